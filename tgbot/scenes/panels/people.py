"""👥: everyone in the game, and what the host can do about one of them."""

from engine.actions import Readmit
from engine.table.players import Player, Status
from tgbot.presentation.actions import OpenPanel
from tgbot.scenes import board
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import rows_of
from tgbot.scenes.presenter import AnyGroupView, Reader
from tgbot.scenes.scene import Scene

PEOPLE_A_PAGE = 10


def everyone(fmt: Formatter, _: AnyGroupView, __: Reader) -> Scene:
    shown, turns = fmt.paged([p for p in fmt.shared.players if _is_listed(fmt, p)], PEOPLE_A_PAGE)
    picks = [fmt.key(f"{_mark(fmt, p)}{fmt.name(p.seat)}", OpenPanel("person", p.seat)) for p in shown]
    replace = [fmt.asking("🔒", "replace-link")] if fmt.place.has_link else []
    return Scene([fmt("panel-people")], [*rows_of(picks, 2), turns, [*board.computer_button(fmt), *replace]])


def _is_listed(fmt: Formatter, player: Player) -> bool:
    """A person who has left stays listed, since removing them also takes out what they wrote."""
    if player.removed:
        owners = (p for p in fmt.shared.players if p.account == player.account and not p.guest)
        return player.traceable and not (player.guest and any(owner.removed for owner in owners))
    return player.status is not Status.LEFT or not (player.guest or player.computer)


def _mark(fmt: Formatter, player: Player) -> str:
    if player.status is Status.LEFT:
        return "❌ " if player.removed else "🚪 "
    return "👑 " if player.seat == fmt.shared.host else "👤 " if player.guest else ""


def person(fmt: Formatter, view: AnyGroupView, reader: Reader) -> Scene | None:
    shared, seat = fmt.shared, reader.panel.subject
    if not 0 <= seat < len(shared.players):
        return None
    player = shared.players[seat]
    if not _is_listed(fmt, player):
        return everyone(fmt, view, reader)
    title = fmt("panel-person", name=fmt.name(seat))
    if player.removed:
        return Scene([title, fmt("panel-removed")], [[fmt.button("↩️", "button-readmit", Readmit(seat))]])
    here = player.status is not Status.LEFT
    may_host = player.can_host and seat != shared.host and not shared.policy.admins_host
    return Scene(
        [title, "" if here else fmt("panel-left" if player.traceable else "panel-forgotten")],
        [
            reader.presenter.person(fmt, view, seat),
            [fmt.asking("👑", "hand-over", seat)] if may_host else [],
            [] if [seat] == reader.seats[:1] else [fmt.asking("❌", "remove", seat)],
        ],
    )
