"""Quickfire's rules in one place."""

from engine.actions import Say, Start
from engine.context import Context
from engine.game import ChosenPack, GameSettings
from engine.memory import Memory, Tally, add_to_record
from engine.quickfire import turns
from engine.quickfire.actions import Look, Swap, Take
from engine.quickfire.memory import QuickfireMemory
from engine.quickfire.state import KIND, OPENERS_CLAIM, Deck, Quickfire
from engine.rules import DROP_IN, Input, Moderation, Rules, Timing, moves_of, on
from engine.table import results
from engine.table.players import Seat

_PACKS_OF, _USUAL_PACK = "fishbowl", "everyday"  # it has no lobby in which to choose its own


def _start(game: Quickfire, _: Start, context: Context) -> bool:
    memory = context.room_memory
    game.packs = [ChosenPack(id=name) for name in memory.packs.get(_PACKS_OF) or [_USUAL_PACK]]
    game.deck = (memory.of(KIND, QuickfireMemory).deck or Deck(order=game.seed)).model_copy()
    game.claimant, game.played_at = game.host, context.now
    game.claimed_until = 0 if game.host is None else context.now + OPENERS_CLAIM
    return True


def _look(game: Quickfire, action: Look | Take | Swap, context: Context) -> None:
    turns.look(RULES.as_any(), game, action, context)


def _say(game: Quickfire, action: Say, context: Context) -> None:
    turns.say(RULES.as_any(), game, action, context)


def _seats_on_record(game: Quickfire) -> set[Seat | None]:
    return {*game.points, *(each.news.giver for each in game.announcements)}


def _wind_up(game: Quickfire, memory: Memory, _: Context) -> None:
    """It has no last round, so it counts however it ends."""
    own, standings = memory.of(KIND, QuickfireMemory), game.standings()
    own.deck, game.turn, game.announcements, winners = game.deck, None, [], results.leaders(standings)
    for seat, points in reversed(standings.items()):
        if (account := game.players[seat].account) is not None:
            tally = Tally(played=1, won=int(seat in winners), points=points)
            add_to_record(own.records, account, game.name(seat), KIND, tally)


RULES: Rules[Quickfire] = Rules(
    kind=KIND,
    state=Quickfire,
    settings=GameSettings,
    memory=QuickfireMemory,
    fewest=0,  # an anonymous admin can open it, and has no seat
    most=300,
    gathering=DROP_IN,
    moves=moves_of(on(Look, _look), on(Take, _look), on(Swap, _look), on(Say, _say)),
    start=_start,
    depart=turns.depart,
    wind_up=_wind_up,
    timing=Timing(
        deadline=turns.deadline,
        expire=turns.expire,
        postpone=turns.postpone,
        on_the_clock=lambda game: game.turn.giver if game.turn else None,
    ),
    input=Input(listens=lambda game: game.turn is not None),
    moderation=Moderation(seats_on_record=_seats_on_record),
)
