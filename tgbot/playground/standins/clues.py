"""Clues that keep to the round's rule. The stand-ins' own cards come with theirs; others get a puzzle."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from engine.fishbowl.state import ROUNDS
from engine.words import ClueRule, judge_clue
from engine.words.emoji import distinct_emoji
from locales import LANGUAGES
from locales.lexicon import lexicon
from locales.translator import Translator
from tgbot.playground.standins.circle import Circle, Hand, Move

_JUDGED = [each for each in ROUNDS.values() if each.by_text]
SHRUG = "🤷"
MIME = "🎭"
FIRST_CLUE, SECOND_CLUE = 1, 7  # seconds after they have seen the card


def moves(circle: Circle, hand: Hand) -> Iterator[Move]:
    """The giver's."""

    def hint(index: int) -> None:
        for clue in clues(circle, hand)[index : index + 1]:
            hand.giver.say(clue, circle.group)

    yield Move(("clue", hand), FIRST_CLUE, lambda: hint(0))
    yield Move(("second clue", hand), SECOND_CLUE, lambda: hint(1))


def clues(circle: Circle, hand: Hand) -> list[str]:
    """In the order in which to give them."""
    rule = rule_of(circle.round)
    fair: list[str] = []
    for clue in _ideas(circle, hand, rule):
        if clue and not judge_clue(clue, hand.card, rule, fair, lexicon(circle.table.language)):
            fair.append(clue)
    fair = fair or [SHRUG]
    mimed = not hand.by_text and rule in (ClueRule.EMOJI, ClueRule.ONE_EMOJI)
    return [clue if hand.by_text else f"{MIME if mimed else '🗣'} {clue}" for clue in fair]


@cache
def rule_of(round_name: str) -> ClueRule:
    """By name, since the host may reorder the rounds. In one that no referee can judge, they talk."""
    wordings = product(map(Translator, LANGUAGES), ("fishbowl-round", "fishbowl-round-by-text"))
    rules = {t.plain(name, kind=each.name): each.by_text for t, name in wordings for each in _JUDGED}
    return rules.get(round_name) or ClueRule.TABOO


def _ideas(circle: Circle, hand: Hand, rule: ClueRule) -> list[str]:
    sentence, word, emoji = circle.script["cards"].get(hand.card, ("", "", ""))
    letters = [letter for letter in hand.card.upper() if letter.isalnum()]
    jumble = "".join(Random(hand.luck).sample(letters, len(letters)))
    match rule:
        case ClueRule.TABOO if letters:
            first = circle.phrase("first-letter", letter=letters[0], count=len(letters))
            return [sentence or circle.phrase("jumble", letters=jumble), first]
        case ClueRule.ONE_WORD:
            return [word or jumble]
        case ClueRule.EMOJI:
            return [emoji or f"✍️👀{SHRUG}"]
        case ClueRule.ONE_EMOJI:
            return sorted(distinct_emoji(emoji), key=emoji.find)[:1]
    return []
