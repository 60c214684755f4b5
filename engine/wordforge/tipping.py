"""Laying tip cards on the others' words."""

from engine.context import Context
from engine.game import Seat
from engine.notices import require
from engine.wordforge.actions import Inspect, Said, Tip, TipsIn, Why
from engine.wordforge.forging import hand_of
from engine.wordforge.state import Phase, Wordforge


def tip(game: Wordforge, action: Tip, context: Context) -> None:
    """A card that lies elsewhere moves; one that it displaces returns to the hand."""
    hand = hand_of(game, action.deal, Phase.TIPPING, context)
    seat = game.require_seat(context.actor)
    require(action.inventor in game.inventions() and 1 <= action.number <= len(game.number_cards))
    require(action.inventor != seat, Why.OWN_WORD)
    require(action.number != game.number_of(seat), Why.OWN_NUMBER)
    hand.tips = {inventor: number for inventor, number in hand.tips.items() if number != action.number}
    hand.tips[action.inventor] = action.number
    hand.done = hand.done and not _untipped(game, seat)
    context.tell(Said.TIP, word=game.inventions()[action.inventor], number=action.number)


def inspect(game: Wordforge, action: Inspect, context: Context) -> None:
    hand_of(game, action.deal, Phase.TIPPING, context)
    require(action.inventor in game.inventions())
    context.tell(Said.PICK_NUMBER, word=game.inventions()[action.inventor])


def tips_in(game: Wordforge, action: TipsIn, context: Context) -> None:
    hand = hand_of(game, action.deal, Phase.TIPPING, context)
    missing = _untipped(game, game.require_seat(context.actor))
    require(not missing, Why.TIPS_MISSING, words=", ".join(missing))
    hand.done = True
    context.tell(Said.TIPS_IN)


def _untipped(game: Wordforge, seat: Seat) -> list[str]:
    tips = game.hands[seat].tips
    return [word for inventor, word in game.inventions().items() if inventor != seat and inventor not in tips]
