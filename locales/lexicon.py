"""The words of a language: which exist, how they inflect and what they are built from.

simplemma's dictionary does most of the work. Each language's folder adds `lexicon.toml`, and `words.txt`
if there is a list of words that simplemma misses. Nothing is read before it is needed.
"""

import threading
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice, product
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
LONGEST_WORD = 40
MOST_SPELLINGS = 8
MOST_PARTS = 3
# Dictionaries are full of shorter oddities, so a shorter part has to be listed in `short_parts`.
SHORTEST_UNLISTED_PART = 4
SHORTEST_GUESSED_STEM = 5

_loading = threading.Lock()


class FolderLexicon:
    """The engine's `Lexicon`, for the language in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        settings: dict[str, Any] = tomllib.loads((folder / "lexicon.toml").read_text(encoding="utf-8"))

        def listed(key: str) -> frozenset[str]:
            return frozenset(settings.get(key, "").split())

        self.articles = listed("articles")
        self.small_words = listed("small_words") | self.articles
        self.sound_hints: Sequence[str] = tuple(settings["sound_hints"])
        self.spellings: Mapping[str, str] = settings.get("spellings", {})
        self._simplemma_code: str = settings["simplemma"]
        self._capitalises_nouns: bool = settings.get("capitalises_nouns", False)
        self._corrections: Mapping[str, str] = settings.get("corrections", {})
        self._suffixes: Mapping[str, list[str]] = settings.get("suffixes", {})
        self._endings = listed("endings")
        self._joints = listed("joints") | {""}
        self._prefixes = listed("prefixes")
        self._short_parts = listed("short_parts")
        self._never_parts = listed("never_parts") | self.small_words
        self._never_split = listed("never_split")

    def load(self) -> None:
        _ = self._dictionary, self._extra_words

    @cached_property
    def _dictionary(self) -> Mapping[str, str]:
        """Word to lemma: the dictionary behind simplemma's `low_memory=True`, without its guesswork."""
        with _loading:  # simplemma's cache would let two threads build it twice
            from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

            return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(self._simplemma_code)

    @cached_property
    def _extra_words(self) -> frozenset[str]:
        path = self._folder / "words.txt"
        return frozenset(path.read_text(encoding="utf-8").split() if path.exists() else ())

    def is_word(self, word: str) -> bool:
        return word in self.small_words or word in self._extra_words or self.simplemma_knows(word)

    def simplemma_knows(self, word: str) -> bool:
        return bool(self._entries(word))

    def lemmas(self, word: str) -> frozenset[str]:
        """The word itself and whatever it may be an inflection of."""
        owner = word.removesuffix("'s")
        found = self._direct_lemmas(owner)
        # One more step down, as the dictionary takes koekjes only as far as koekje.
        further = {
            lemma for form in found - {owner} for lemma in self._direct_lemmas(form) if form.startswith(lemma)
        }
        return frozenset({word, owner} | found | further)

    def pieces(self, word: str) -> frozenset[str]:
        """The word's lemmas and the words it is built from: swim for swimmer, sun for sunflower."""
        return frozenset(self._pieces(word, MOST_PARTS))

    def _pieces(self, word: str, most_parts: int) -> set[str]:
        lemmas = self.lemmas(word)
        found = set(lemmas)
        if len(word) > LONGEST_WORD or lemmas & self._never_split:
            return found
        # An ending must not pass for a part, so an inflected word is split by its lemma.
        for base in {lemma for lemma in lemmas if len(lemma) < len(word)} or {word}:
            for root in self._roots(base):
                found |= self.lemmas(root)
            for part in self._parts(base, most_parts):
                found |= self._pieces(part, most_parts - 1)
        return found

    def _entries(self, word: str, *, names: bool = True) -> set[str]:
        """The dictionary's lemmas for a word, however it is capitalised or written out."""
        if len(word) > LONGEST_WORD:
            return set()
        keys = list(islice(self._respellings(word), MOST_SPELLINGS))
        if names:
            keys += [key.capitalize() for key in keys]
        lemmas = [lemma for key in keys if (lemma := self._dictionary.get(key))]
        return {lemma.lower() for lemma in lemmas if names or lemma.islower()}

    def _respellings(self, word: str) -> Iterator[str]:
        """The word as typed, then with ß for ss, ä for ae and so on."""
        swaps = [(plain, letter) for letter, plain in self.spellings.items() if plain in word]
        # All, the first or the last: Großstraße, Fußfessel, Schlossstraße.
        for choices in product(("none", "all", "first", "last"), repeat=len(swaps)):
            spelling = word
            for (plain, letter), choice in zip(swaps, choices, strict=True):
                if choice == "last":
                    spelling = letter.join(spelling.rsplit(plain, 1))
                elif choice != "none":
                    spelling = spelling.replace(plain, letter, 1 if choice == "first" else -1)
            yield spelling

    def _direct_lemmas(self, word: str) -> set[str]:
        if word in self._corrections:
            return {self._corrections[word]}
        return self._entries(word) or {
            word.removesuffix(ending)
            for ending in self._endings
            if word.endswith(ending) and len(word) - len(ending) >= SHORTEST_GUESSED_STEM
        }

    def _roots(self, word: str) -> Iterator[str]:
        """What a suffix was added to, allowing for a doubled consonant (swimmer) or an umlaut (Bäcker)."""
        for suffix, replacements in self._suffixes.items():
            stem = word.removesuffix(suffix)
            if stem == word or len(stem) < 3:
                continue
            stems = {stem, without_accents(stem), stem[:-1] if stem[-1] == stem[-2] else stem}
            yield from filter(self._is_part, (a + b for a, b in product(stems, replacements)))

    def _parts(self, word: str, most_parts: int) -> set[str]:
        """The halves of every way to read the word as a compound."""
        found: set[str] = set()
        if most_parts < 2:
            return found
        for cut in range(2, len(word) - 1):
            head, tail = word[:cut], word[cut:]
            if not self._is_part(tail):
                continue
            if (firsts := self._first_parts(head)) or head in self._prefixes:
                found |= firsts | {tail}
        return found

    def _first_parts(self, head: str) -> set[str]:
        """The word that opens a compound, without its joint: zon in zonnebloem."""
        stems = {head.removesuffix(joint) for joint in self._joints}
        undoubled = {stem[:-1] for stem in stems - {head} if stem[-2:] == stem[-1:] * 2}
        return set(filter(self._is_part, stems | undoubled))

    def _is_part(self, word: str) -> bool:
        if word in self._short_parts:
            return True
        if len(word) < SHORTEST_UNLISTED_PART or word in self._never_parts:
            return False
        lemmas = self._entries(word, names=self._capitalises_nouns)
        return any(len(lemma) >= SHORTEST_UNLISTED_PART or lemma in self._short_parts for lemma in lemmas)


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@cache
def lexicon(code: str) -> FolderLexicon:
    """The lexicon of a language. Its dictionary is loaded on first use, or by `warm_up`."""
    if not code.isidentifier() or not (FOLDER / code / "lexicon.toml").is_file():
        raise LookupError(f"There is no lexicon for the language {code!r}.")
    return FolderLexicon(FOLDER / code)


def warm_up(codes: Iterable[str]) -> None:
    """Load the dictionaries now, so that no player waits for them. Safe to call from any thread."""
    for code in codes:
        lexicon(code).load()
