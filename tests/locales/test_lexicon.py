import subprocess
import sys
from pathlib import Path

import pytest

from locales import FOLDER
from locales.cut_word_lists import cut
from locales.lexicon import FolderLexicon, lexicon


def run_fresh(program):
    """Run in a new interpreter, where nothing is loaded yet."""
    command = [sys.executable, "-c", program]
    return subprocess.run(command, cwd=FOLDER.parent, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("code", "word", "lemma"),
    [("en", "leaves", "leaf"), ("nl", "koekjes", "koek"), ("nl", "katten", "kat"), ("de", "fuesse", "fuß")],
)
def test_an_inflection_leads_to_its_lemma(code, word, lemma):
    assert {word, lemma} <= lexicon(code).lemmas(word)


@pytest.mark.parametrize(
    ("code", "word", "inside", "not_inside"),
    [
        ("en", "sunglasses", {"sun", "glass"}, {"lass"}),
        ("en", "swimmer", {"swim"}, set()),
        ("en", "carpet", set(), {"car", "pet"}),
        ("nl", "zonnebloem", {"zon", "bloem"}, set()),
        ("nl", "slaapkamer", {"slapen", "kamer"}, {"sla", "kam"}),
        ("de", "feuerwehrmann", {"feuer", "mann"}, set()),
        ("de", "geburtstag", {"geburt", "tag"}, {"stag"}),
    ],
)
def test_a_word_comes_apart_at_its_joints(code, word, inside, not_inside):
    pieces = lexicon(code).pieces(word)
    assert inside <= pieces
    assert not not_inside & pieces


@pytest.mark.parametrize("code", ["xx", "", "../locales/en"])
def test_an_unknown_language_is_named(code):
    with pytest.raises(LookupError, match="no lexicon"):
        lexicon(code)


def test_a_new_language_is_only_a_folder(tmp_path):
    (tmp_path / "lexicon.toml").write_text('simplemma = "ga"\nsound_hints = []\n')
    assert FolderLexicon(tmp_path).is_word("madra")


def test_no_dictionary_is_loaded_before_it_is_needed():
    program = "import sys, locales.lexicon as m; m.lexicon('de'); print('simplemma' in sys.modules)"
    assert run_fresh(program) == "False\n"


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="reads resident memory from /proc")
def test_three_languages_stay_under_60_mb_even_when_threads_race():
    program = """
import os, threading
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
before = resident()
from locales.lexicon import lexicon, warm_up
threads = [threading.Thread(target=warm_up, args=(["de", "nl", "en"],)) for _ in range(3)]
for thread in threads:
    thread.start()
assert lexicon("de").is_word("eimer")
for thread in threads:
    thread.join()
print(resident() - before)
"""
    assert int(run_fresh(program)) < 60_000_000


def test_the_cut_keeps_only_unknown_words_that_tiles_can_spell():
    entries = ["genoeg", "café", "cafe", "ĳl", "huis", "Lottum", "NAVO", "mfg", "auto's", "a", "buitengewoon"]
    assert cut(entries, is_known={"huis"}.__contains__) == ["cafe", "genoeg", "ijl"]


@pytest.mark.parametrize(("code", "owner"), [("en", "Kevin Atkinson"), ("nl", "OpenTaal")])
def test_a_word_list_comes_with_its_notice(code, owner):
    assert owner in (FOLDER / code / "words.LICENSE.txt").read_text(encoding="utf-8")
