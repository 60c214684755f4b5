"""The referee against model-labelled clues. Run with -s to see the figures.

Only totals are shown for the held-out clues, so that nobody tunes on them by accident.
"""

from collections import Counter
from pathlib import Path

import pytest

from engine.words import ClueRule, judge_clue
from locales.lexicon import lexicon

RULES = {"1": ClueRule.TABOO, "2": ClueRule.ONE_WORD, "3": ClueRule.EMOJI}


def verdicts(name, code):
    """(label, whether a foul was called, row) for each clue in a set."""
    lines = (Path(__file__).parent / "clues" / f"{name}_{code}.tsv").read_text(encoding="utf-8").splitlines()
    for line in lines[2:]:
        round_number, card, clue, label = line.split("\t")
        yield label, judge_clue(clue, card, RULES[round_number], [], lexicon(code)) is not None, line


def assert_meets_the_aim(name, code):
    tally = Counter((label, called) for label, called, _ in verdicts(name, code))
    false, caught = tally["fair", True], tally["foul", True]
    fair, fouls = false + tally["fair", False], caught + tally["foul", False]
    print(f"\n{name} {code}: {false}/{fair} false fouls, {caught}/{fouls} fouls caught")
    assert fair + fouls >= 90
    assert false / fair < 0.02
    assert caught / fouls > 0.85


@pytest.mark.parametrize("code", ["en", "nl", "de"])
def test_tuning_clues_meet_the_aim(code):
    print(*(row for label, called, row in verdicts("tuning", code) if called != (label == "foul")), sep="\n")
    assert_meets_the_aim("tuning", code)


@pytest.mark.parametrize("code", ["en", "nl", "de"])
def test_held_out_clues_meet_the_aim(code):
    assert_meets_the_aim("held_out", code)
