"""What players are called. No two in a game have the same name."""

import re

from engine import typed
from engine.actions import Rename
from engine.context import Context
from engine.game import AnyGame
from engine.notices import Reason, require
from engine.rules import AnyRules
from engine.table.players import Status

_NUMBERED = re.compile(r"(.+) \(\d+\)")


def distinct(game: AnyGame, *wanted: str) -> str:
    return typed.unused((player.name for player in game.players), *wanted)


def rename(_: AnyRules, game: AnyGame, action: Rename, context: Context) -> None:
    require(action.seat in game.seats_of(context.actor.account), Reason.NOT_PLAYING)
    player, name = game.players[action.seat], typed.tidy(action.name)
    require(player.status is not Status.LEFT, Reason.NOT_PLAYING)
    require(0 < len(name) <= typed.LONGEST_NAME, Reason.NAME_LENGTH, most=typed.LONGEST_NAME)
    namesakes = [p for p in game.players if p is not player and p.name.casefold() == name.casefold()]
    require(all(other.status is Status.LEFT for other in namesakes), Reason.NAME_TAKEN, name=name)
    for other in namesakes:
        other.name = distinct(game, name)
    player.name = name


def drop_numbers(game: AnyGame) -> None:
    """The only Anouk who is still here is not "Anouk (2)". A namesake who has left gets that number."""
    for player in game.players:
        if player.status is not Status.LEFT and (numbered := _NUMBERED.fullmatch(player.name)):
            namesakes = [other for other in game.players if other.name.casefold() == numbered[1].casefold()]
            if all(other.status is Status.LEFT for other in namesakes):
                for other in namesakes:
                    other.name = player.name
                player.name = numbered[1]
