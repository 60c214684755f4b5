"""The result and what can still change it: the host's corrections, and a play-off.

A game that was played out is in the room's records exactly once. Whatever changes its result first takes it
out of them, and it goes back in as it then stands.
"""

from collections.abc import Mapping
from typing import TypeVar

from engine.actions import GivePoint, PlayOff
from engine.context import Context
from engine.game import AnyGame, Closing, Corrected, Moment, Stage
from engine.memory import Memory, Tally
from engine.notices import Reason, require
from engine.rules import AnyRules
from engine.table import seats
from engine.table.events import Happened
from engine.table.players import Change, Seat, Status

KeyT = TypeVar("KeyT")

MOST_MOMENTS = 3
MOST_CORRECTIONS = 100  # each is news, which a stored game may have to keep


def credit(rules: AnyRules, game: AnyGame, memory: Memory) -> None:
    for seat, tally in rules.tallies(game).items():
        memory.credit(game.players[seat], rules.kind, tally)
        game.players[seat].wins += tally.won
    game.evening += 1


def take_back(rules: AnyRules, game: AnyGame, tallies: Mapping[Seat, Tally], memory: Memory) -> None:
    for seat, tally in tallies.items():
        memory.take_back(game.players[seat], rules.kind, tally)
        game.players[seat].wins = max(0, game.players[seat].wins - tally.won)
    game.evening = max(0, game.evening - 1)


def is_open(game: AnyGame) -> bool:
    """Whether there is a result that can still change."""
    return game.closing is Closing.PLAYED_OUT and not game.rematched


def may_correct(rules: AnyRules, game: AnyGame) -> bool:
    if game.stage is Stage.PLAYING:
        return rules.rounds.can_stop(game)
    return is_open(game) and bool(rules.scoring.standings(game))


def require_last_word(rules: AnyRules, game: AnyGame, context: Context) -> None:
    require(may_correct(rules, game), Reason.GAME_OVER if game.stage is Stage.OVER else Reason.STALE)
    game.require_host(context.actor)
    require(game.corrections < MOST_CORRECTIONS, Reason.NO_FURTHER)


def give_point(rules: AnyRules, game: AnyGame, action: GivePoint, context: Context) -> None:
    require_last_word(rules, game, context)
    require(action.after == game.corrections and action.points in (-1, 1))
    require(action.side in rules.scoring.standings(game))
    game.bonus[action.side] = game.bonus.get(action.side, 0) + action.points
    tell(rules, game, Corrected(by=context.actor.seat, side=action.side, points=action.points))


def tell(rules: AnyRules, game: AnyGame, news: Corrected) -> None:
    game.corrections += 1
    rules.scoring.recount(game)
    game.announce(news, live=game.stage is Stage.PLAYING)
    game.emit(Happened.CORRECTED)


def leaders(scores: Mapping[KeyT, int]) -> list[KeyT]:
    best = max(scores.values(), default=0)
    return [key for key, score in scores.items() if score == best]


def sole_leader(scores: Mapping[KeyT, int], at_least: int) -> KeyT | None:
    best = leaders(scores)
    return best[0] if len(best) == 1 and scores[best[0]] >= at_least else None


def tie(rules: AnyRules, game: AnyGame) -> list[int]:
    """The sides that a play-off would be between."""
    best = leaders(rules.scoring.standings(game)) if is_open(game) else []
    present = [side for side in best if rules.scoring.is_present(game, side)]
    return present if len(present) > 1 else []


def play_off(rules: AnyRules, game: AnyGame, action: PlayOff, context: Context) -> None:
    require(action.after == game.play_offs and (tied := tie(rules, game)))
    game.require_host(context.actor)
    take_back(rules, game, rules.tallies(game), context.room_memory)
    game.stage, game.closing, game.finishing, game.rest = Stage.PLAYING, None, False, None
    game.play_offs, game.tied = game.play_offs + 1, tied
    rules.scoring.play_off(game, context)
    game.emit(Happened.STARTED)
    for player in game.players:  # whoever was forgotten since the result has not got up yet
        if not player.traceable and player.status is not Status.LEFT and game.stage is Stage.PLAYING:
            seats.change(rules, game, player, Change.LEAVE, context)


def moments(rules: AnyRules, game: AnyGame) -> list[Moment]:
    found = rules.scoring.moments(game) if game.closing is Closing.PLAYED_OUT else ()
    fit = [each for each in found if each and not any(game.players[seat].removed for seat in each.seats)]
    return fit[:MOST_MOMENTS]
