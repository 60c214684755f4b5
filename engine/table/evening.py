"""The people stay when the game changes."""

from engine.context import Context
from engine.game import AnyGame
from engine.rules import AnyRules
from engine.table.players import AT_THE_TABLE, OUT_OF_REACH, TRANSITIONS, Change, Player, Seat, Status

# By whether there is a seat for them, and whether the bot can reach them.
_PLACES = {
    (True, True): Change.SIT,
    (True, False): Change.RESERVE,
    (False, True): Change.WATCH,
    (False, False): Change.RESERVE_TO_WATCH,
}


def carry_over(rules: AnyRules, old: AnyGame, game: AnyGame, context: Context) -> dict[Seat, Seat]:
    """Seats the old game's people in the new one, and returns the new seat of each old one.

    In the same game the audience stays the audience. In another, everyone has a seat as far as there are any.
    """
    same = type(old) is type(game)
    staying = [p for p in old.players if _stays(old, p) and (rules.computer_names or not p.computer)]
    here = [player for player in staying if player.status is not Status.LEFT]
    able = [player for player in here if player.can_host]
    chiefs = [
        p for account in (context.venue.owner, context.actor.account) for p in able if p.account == account
    ]
    host = next(iter(chiefs or ([] if old.policy.admins_host else able)), None)
    sitting = [p for p in here if p.status in AT_THE_TABLE or not (same or p.sits_out)]
    sitting = sorted(sitting, key=lambda player: player is not host)[: rules.most]
    for player in staying:
        twin = player.model_copy(update={"seat": len(game.players), "since": 0, "look": player.figure})
        if player in here:
            place = _PLACES[player in sitting, player.status not in OUT_OF_REACH]
            twin.change = Change.SIT_OUT if player.sits_out else place
            twin.status = TRANSITIONS[twin.change][Status.LEFT]
        game.players.append(twin)
    moved = {player.seat: seat for seat, player in enumerate(staying)}
    game.host, game.evening = moved[host.seat] if host else None, old.evening
    return moved


def _stays(game: AnyGame, player: Player) -> bool:
    """A removed player stays, so that they cannot join. A guest never stays without their owner."""
    owner = game.players[game.seats_of(player.account)[0]] if player.guest else player
    if owner is not player and not _stays(game, owner):
        return False
    return player.traceable and (player.status is not Status.LEFT or player.removed)
