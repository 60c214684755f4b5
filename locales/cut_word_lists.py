"""Cuts each language's words.txt from Debian's word lists: `python -m locales.cut_word_lists`.

A language names its Debian packages and their files under `[word_lists]` in its lexicon.toml.
"""

import sys
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from locales import FOLDER, read_toml
from locales.lexicon import lexicon, without_accents

MOST_TILES = 9
VOWELS = set("aeiouy")
NOTICE = """\
words.txt is cut from the word lists in Debian's {packages}. It keeps the words of two to nine letters
that simplemma does not know, without their accents, and no names. The original notice follows.

"""


def cut(entries: Iterable[str], is_known: Callable[[str], bool]) -> list[str]:
    """The words that tiles can spell and that are not known yet.

    Names and abbreviations are left out: the lists hold so many that they would refuse good inventions.
    """
    plain = {without_accents(unicodedata.normalize("NFKC", entry)) for entry in entries}
    spellable = (word for word in plain if word.isalpha() and word.islower() and 2 <= len(word) <= MOST_TILES)
    return sorted(word for word in spellable if VOWELS & set(word) and not is_known(word))


def cut_language(folder: Path, lists: dict[str, str]) -> None:
    try:
        entries = [
            entry
            for name in lists.values()
            for entry in Path("/usr/share/dict", name).read_text(encoding="utf-8").splitlines()
        ]
        notices = [Path("/usr/share/doc", name, "copyright").read_text(encoding="utf-8") for name in lists]
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Install it with: apt-get install {' '.join(lists)}")
    kept = cut(entries, lexicon(folder.name).simplemma_knows)
    (folder / "words.txt").write_text("\n".join(kept) + "\n", encoding="utf-8")
    notice = NOTICE.format(packages=" and ".join(lists)) + "\n".join(dict.fromkeys(notices))
    (folder / "words.LICENSE.txt").write_text(notice, encoding="utf-8")
    print(f"{folder.name}: kept {len(kept)} of {len(entries)} words")


def main() -> None:
    for path in sorted(FOLDER.glob("*/lexicon.toml")):
        if lists := read_toml(path).get("word_lists"):
            cut_language(path.parent, lists)


if __name__ == "__main__":
    main()
