"""Does a clue break the round's rule? When in doubt it does not: a false foul is worse than a missed one."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from itertools import groupby, islice

import regex

from engine.words.emoji import distinct_emoji, has_writing
from engine.words.lexicon import Lexicon
from engine.words.text import bare, clean, is_small, main_words, words, written_out

# Taking a word apart costs many look-ups, so a very long clue gets that for its likeliest words only.
MOST_WORDS_TAKEN_APART = 12
# Merry-go-round is one word; a sentence strung together with hyphens is not.
MOST_MAIN_WORDS_HYPHENATED = 3

_CLAUSE_END = regex.compile(r"[,;!?]|\.\s")
_SINGLE_WORD = regex.compile(r"(?:\p{L}\.){2,}\p{L}?|\w+(?:(?:[-'&]|(?<=\d)[.,:/](?=\d))\w+)*")
_DOUBLED = regex.compile(r"(.)\1+")


class ClueRule(StrEnum):
    TABOO = "taboo"
    ONE_WORD = "one_word"
    EMOJI = "emoji"
    ONE_EMOJI = "one_emoji"


class Breach(StrEnum):
    PART = "part"
    SOUND = "sound"
    SECOND_WORD = "second_word"
    NOT_EMOJI = "not_emoji"
    SECOND_EMOJI = "second_emoji"
    MEDIA = "media"  # a sticker, picture or voice clue: the game calls it, as there is no text to judge


def judge_clue(
    clue: str, card: str, rule: ClueRule, earlier: Sequence[str], lexicon: Lexicon
) -> Breach | None:
    """The breach, if any. `earlier` holds the giver's earlier clues for this same card."""
    match rule:
        case ClueRule.TABOO:
            if _uses_part(clue, card, lexicon):
                return Breach.PART
            if _hints_at_sound(clue, lexicon):
                return Breach.SOUND
        case ClueRule.ONE_WORD:
            if _adds_a_second(clue, earlier, lambda text: _distinct_words(text, lexicon)):
                return Breach.SECOND_WORD
            if _uses_part(clue, card, lexicon):
                return Breach.PART
        case ClueRule.EMOJI | ClueRule.ONE_EMOJI:
            if has_writing(clue):
                return Breach.NOT_EMOJI
            if rule == ClueRule.ONE_EMOJI and _adds_a_second(clue, earlier, distinct_emoji):
                return Breach.SECOND_EMOJI
    return None


def _adds_a_second(clue: str, earlier: Sequence[str], distinct: Callable[[str], set[str]]) -> bool:
    """Repeating is always fine, even after a foul that was overruled."""
    now = distinct(clue)
    before = {item for text in set(earlier) for item in distinct(text)}
    return not now <= before and len(now | before) > 1


def _distinct_words(text: str, lexicon: Lexicon) -> set[str]:
    found: list[str] = []
    for word in set(_SINGLE_WORD.findall(clean(text).replace("_", " "))):
        strung = main_words(words(word), lexicon) if "-" in word else []
        found += strung if len(strung) > MOST_MAIN_WORDS_HYPHENATED else [word]
    return {written_out(word, lexicon.spellings) for word in found} - {""}


def _uses_part(clue: str, card: str, lexicon: Lexicon) -> bool:
    def keys(forms: Iterable[str]) -> set[str]:
        return {written_out(form, lexicon.spellings) for form in forms}

    on_card, typed = words(card), words(clue)
    if all(is_small(word, lexicon) for word in on_card):
        return bool(keys([*on_card, "".join(on_card)]) & keys(typed))

    pieces = {piece for word in main_words(on_card, lexicon) for piece in lexicon.pieces(word)}
    pieces = {piece for piece in pieces if not is_small(piece, lexicon)} | {"".join(on_card)}
    taboo = keys(pieces)
    said = [word for word in dict.fromkeys(typed + _spelled_out(typed)) if not is_small(word, lexicon)]
    if any(taboo & keys(lexicon.lemmas(word)) for word in said):
        return True

    without_accents = {bare(piece) for piece in pieces}
    if any(word in without_accents and not lexicon.is_word(word) for word in said):
        return True  # Kase is Käse, but Bar is not Bär

    openings = {_skeleton(piece)[:3] for piece in pieces | taboo}
    suspects = (word for word in said if any(map(_skeleton(word).__contains__, openings)))
    return any(taboo & keys(lexicon.pieces(word)) for word in islice(suspects, MOST_WORDS_TAKEN_APART))


def _skeleton(word: str) -> str:
    """What stays the same when a stem changes its spelling: boot and boten, Haus and Häuser."""
    return _DOUBLED.sub(r"\1", bare(word))


def _spelled_out(typed: list[str]) -> list[str]:
    """The words that runs of single letters make: c-a-t."""
    return ["".join(run) for single, run in groupby(typed, lambda word: len(word) == 1) if single]


def _hints_at_sound(clue: str, lexicon: Lexicon) -> bool:
    """A hint's words in order within one clause, with only small words between: sounds a bit like."""
    hints = [[written_out(word, lexicon.spellings) for word in words(hint)] for hint in lexicon.sound_hints]
    for clause in set(_CLAUSE_END.split(clean(clue))):
        said = [(written_out(word, lexicon.spellings), is_small(word, lexicon)) for word in words(clause)]
        if any(_has_phrase(said, hint) for hint in hints):
            return True
    return False


def _has_phrase(said: list[tuple[str, bool]], phrase: list[str]) -> bool:
    matched = 0
    for word, small in said:
        if word == phrase[matched]:
            matched += 1
        elif not small:
            matched = 1 if word == phrase[0] else 0
        if matched == len(phrase):
            return True
    return False
