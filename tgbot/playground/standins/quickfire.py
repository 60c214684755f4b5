"""Taking cards, describing them and guessing. `fishbowl.notice` sees the card over the giver's shoulder."""

from collections.abc import Iterator

from tgbot.playground.botapi import Message, Person, Tap
from tgbot.playground.reading import has, mentions, said_since
from tgbot.playground.standins import clues
from tgbot.playground.standins.circle import QUICKFIRE, Circle, Game, Hand, Move

MOST_CARDS_ALONE = 6  # then they fall quiet, so that the game can end

# Seconds
BEFORE_LOOKING = 2
BEFORE_TAKING = 24  # longer than anyone's first claim
BEFORE_GUESSING = 4
HEAD_START = 6  # for a person


def notice(circle: Circle, event: Message | Tap) -> None:
    if isinstance(event, Tap) or circle.private or event.chat is not circle.group:
        return
    if event.sender:
        if event.sender in circle.humans:
            circle.game.cards_alone = 0
    elif event.text.startswith(QUICKFIRE) and has(event, "⏭"):
        game_id = (event.button("⏭").data or "").partition(":")[0]
        if game_id != circle.game.id:
            circle.game, circle.hand, circle.round = Game(symbol=QUICKFIRE, id=game_id), None, ""
    elif circle.game.symbol == QUICKFIRE and has(event, "⏭", "🔁") and event.edited_at is None:
        circle.hand, circle.game.over = None, has(event, "🔁")
        circle.game.cards_alone += 1


def moves(circle: Circle, me: Person, board: Message) -> Iterator[Move]:
    if not has(board, "⏭"):
        return
    if hand := circle.hand:
        yield from clues.moves(circle, hand) if me is hand.giver else _guess(circle, me, hand)
    elif circle.game.cards_alone < MOST_CARDS_ALONE:
        if mentions(board, me):
            yield Move(("look", board.id), BEFORE_LOOKING, lambda: me.tap(board, "👁"))
        elif me is circle.stand_ins[-1]:
            yield Move(("take", board.id), BEFORE_TAKING, lambda: me.tap(board, "🙋"))


def _guess(circle: Circle, me: Person, hand: Hand) -> Iterator[Move]:
    """They take it in turns."""
    people, guessers = circle.people, circle.stand_ins
    after_giver = people.index(hand.giver) + 1 if hand.giver in people else 0
    first = next(each for each in people[after_giver:] + people[:after_giver] if each in guessers)
    if me is first and any(said.sender is hand.giver for said in said_since(circle.group, hand.since)):
        head_start = HEAD_START if any(each is not hand.giver for each in circle.humans) else 0
        yield Move(("guess", hand), BEFORE_GUESSING + head_start, lambda: me.say(hand.card, circle.group))
