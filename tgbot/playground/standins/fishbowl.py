"""Writing cards, giving clues and guessing. At the table, the group chat stands in for the room."""

from collections.abc import Iterator

from engine.words import is_right_guess
from locales.lexicon import lexicon
from tgbot.playground.botapi import Message, Person, Tap
from tgbot.playground.reading import (
    asks,
    card_shown,
    card_told,
    has,
    in_turn,
    line,
    live,
    offered,
    round_named,
    said_since,
)
from tgbot.playground.standins import clues, teams
from tgbot.playground.standins.circle import TRY_AGAIN_SECONDS, Circle, Hand, Move, tap

STUMPED = 0.3  # how often a first clue is not enough

# Seconds. A card by text costs the group one of its 20 calls a minute.
BEFORE_A_TURN = 3
GUESS_AT_THE_TABLE = 2
GUESS_BY_TEXT = 5
HEAD_START = 5  # for a person in the guessing team
UNHEARD_CLUE = 6  # a person at the table may give their clues aloud


def notice(circle: Circle, event: Message | Tap) -> None:
    """Keeps track of the round and of the card in hand."""
    if isinstance(event, Tap):
        if event.message.chat is circle.group and event.alert and (card := card_told(event)):
            _see(circle, circle.person(event.person.id), card, None)
    elif circle.is_board(event):
        _read_board(circle, event)
    elif event.chat.private and (card := card_shown(event)):
        _see(circle, circle.person(event.chat.id), card, event.button("✅").data)


def _see(circle: Circle, giver: Person, card: str, draw: str | None) -> None:
    hand, circle.giver = circle.hand, giver
    if hand is None or (hand.giver, hand.card, hand.draw) != (giver, card, draw):
        last = circle.group.messages[-1].id if circle.group.messages else 0
        circle.hand = Hand(giver, card, draw, last, circle.chance.random(), by_text=draw is None)


def _read_board(circle: Circle, board: Message) -> None:
    """By text, a card may be seen before the board shows its draw, so not every new draw ends the hand."""
    circle.round = round_named(board) or circle.round
    ruling = offered(board, "✅", "⏭") if has(board, "👁") else None
    before, circle.draw = circle.draw, ruling.data if ruling else None
    if (hand := circle.hand) and hand.by_text and circle.draw != before:
        look_again = line(board, "↩️") and hand.giver in circle.stand_ins
        if circle.draw is None or line(board, "✅") == hand.card or look_again:
            circle.hand = None


def moves(circle: Circle, me: Person, board: Message) -> Iterator[Move]:
    if sheet := live(me, "🎲"):
        yield Move(("write", sheet.text), 1.5, lambda: _write(circle, me, sheet), TRY_AGAIN_SECONDS)
    yield from teams.moves(circle, me, board)
    if asks(board, me) and not teams.unsettled(circle):
        yield tap(me, board, "▶️", BEFORE_A_TURN)
    hand = circle.hand
    if in_turn(board) and has(board, "👁") and me is circle.giver and hand is None:
        yield tap(me, board, "👁", 1)
    if hand and (hand.by_text or live(hand.giver, "✅")):
        if me is hand.giver:
            yield from _give(circle, me, hand)
        yield from _guess(circle, me, hand)


def _write(circle: Circle, me: Person, sheet: Message) -> None:
    if unused := [card for card in circle.script["cards"] if card not in circle.game.written]:
        card = circle.chance.choice(unused)
        circle.game.written.add(card)
        me.say(card)
    else:
        me.tap(sheet, "🎲")


def _give(circle: Circle, me: Person, hand: Hand) -> Iterator[Move]:
    yield from clues.moves(circle, hand)
    if not hand.by_text and (screen := live(me, "✅")):
        words = lexicon(circle.table.language)
        for said in said_since(circle.group, hand.since):
            if said.sender in teams.teammates(circle, me) and is_right_guess(said.text, hand.card, words):
                yield tap(me, screen, "✅", 0.5)


def _guess(circle: Circle, me: Person, hand: Hand) -> Iterator[Move]:
    team = teams.teammates(circle, hand.giver)
    guessers = [person for person in team if person in circle.stand_ins]
    guessers = [person for person in guessers if person is not hand.giver] or guessers
    if me not in guessers or me is not guessers[hand.since % len(guessers)]:
        return
    heard = sum(said.sender is hand.giver for said in said_since(circle.group, hand.since))
    stumped = hand.luck < STUMPED
    seconds: float = GUESS_BY_TEXT if hand.by_text else GUESS_AT_THE_TABLE
    if hand.giver in circle.stand_ins and any(person in circle.humans for person in team):
        seconds += HEAD_START

    if heard == 1 and stumped:
        yield circle.remark(me, hand, 1.5, "stumped")
        seconds += 2 if hand.giver in circle.stand_ins else 6
    if heard or not hand.by_text:
        wait = UNHEARD_CLUE if not heard else seconds if heard == 1 else 2.5
        # A card such as /leave is not for saying.
        guess = hand.card.lstrip("/") or hand.card
        yield Move(("guess", hand, min(heard, 2)), wait, lambda: _call(circle, me, hand, guess))


def _call(circle: Circle, me: Person, hand: Hand, guess: str) -> None:
    if not any(said.text == guess and said.sender is me for said in said_since(circle.group, hand.since)):
        me.say(guess, circle.group)
