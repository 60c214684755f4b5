"""A page can go away, and its reader can come back in another browser."""

from engine import typed
from engine.actions import HostsPage, Reclaim
from engine.context import Context
from engine.game import AnyGame, Stage
from engine.memory import Memory
from engine.notices import Reason, require
from engine.rules import AnyRules
from engine.table import seats
from engine.table.events import Happened
from engine.table.players import Browser, Guest, Player, Status


def namesake(game: AnyGame, name: str) -> Player | None:
    """The player in a browser that a newcomer with this name may be."""
    wanted = typed.shorten(typed.tidy(name)).casefold()
    # Whoever has left a lobby has nothing there to come back to, and gives up their name.
    known = (p for p in game.players if p.status is not Status.LEFT or game.stage is not Stage.LOBBY)
    return next((p for p in known if _can_move(p) and p.name.casefold() == wanted), None)


def _can_move(player: Player) -> bool:
    return isinstance(player.controller, Browser) and not player.removed


def reclaim(rules: AnyRules, game: AnyGame, action: Reclaim, context: Context) -> None:
    """The seat, its guests and its scores move. The old browser keeps its packs and its other seats."""
    seats.require_welcome(rules, game, context)
    require(not game.seats_of(context.actor.account), Reason.ALREADY_IN)
    require(_can_move(game.require_player(action.seat)))
    owner = context.actor.controller
    for seat in game.seats_of(game.players[action.seat].account):
        player = game.players[seat]
        before, player.controller = player.record, Guest(owner=owner) if player.guest else owner
        player.language = context.actor.language
        _move_scores(context.room_memory, before, player)
        game.emit(Happened.SEAT_REASSIGNED, seat)


def _move_scores(memory: Memory, old: int | None, player: Player) -> None:
    """The old record stays, empty: without it, the room would drop the words that they invented."""
    if old is not None and (record := memory.records.get(old)):
        tallies, record.games = record.games, {}
        for kind, tally in tallies.items():
            memory.credit(player, kind, tally)


def note_hosts_page(_: AnyRules, game: AnyGame, action: HostsPage, context: Context) -> None:
    if action.is_open and game.host_gone_at is not None:
        game.host_gone_at, game.anyone_may_host = None, False
    elif not action.is_open:
        game.host_gone_at = game.host_gone_at or context.now
