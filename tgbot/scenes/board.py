"""The parts that every game's board has."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from engine.actions import AddComputer, GoOn, Join, Wake
from engine.catalog import PARTY_GAMES
from engine.game import Stage
from engine.table.events import Happened
from engine.table.players import OUT_OF_REACH, Change, Player, Status
from engine.table.waiting import HOSTS_PAGE_GONE_MINUTES
from locales.text import NOTHING, Piece, Text, join
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Button, Role, Row

INVITATION = "invitation"
_MOST_BUTTONS = 4  # besides ⏩


def waiting_for(fmt: Formatter) -> Text:
    awaited = () if fmt.shared.rest else fmt.shared.awaited
    return fmt("board-waiting-for", names=fmt.mentions(awaited)) if awaited else NOTHING


def small_print(fmt: Formatter) -> Text:
    shared = fmt.shared
    return join(
        [
            rest(fmt),
            fmt("board-finishing") if shared.finishing else "",
            fmt("board-anyone-may-go-on") if shared.awaited and shared.anyone_may_go_on else "",
            fmt(f"board-{shared.go_on_question}") if shared.go_on_question else "",
            host_gone(fmt) or (fmt("board-anyone-may-host") if shared.anyone_may_host else ""),
            unconfirmed(fmt),
        ]
    )


def host_gone(fmt: Formatter) -> Text:
    """In play a host's phone is often locked, so that is said only once others can take over."""
    shared = fmt.shared
    if not shared.host_is_gone or not (shared.anyone_may_host or shared.stage is Stage.LOBBY):
        return NOTHING
    minutes = 0 if shared.anyone_may_host else HOSTS_PAGE_GONE_MINUTES
    return fmt("board-host-gone", name=fmt.name(shared.host), minutes=minutes)


def rest(fmt: Formatter) -> Text:
    if resting := fmt.shared.rest:
        until = datetime.fromtimestamp(resting.until, ZoneInfo(fmt.zone))
        date = fmt.plain("date", day=until.day, month=until.month, time=f"{until:%H:%M}")
        return fmt("board-asleep" if resting.asleep else "board-holiday", date=date)
    resumed = fmt("board-resumed") if fmt.shared.resumed else ""
    return join([resumed, fmt("board-night") if fmt.shared.hushed else ""])


def cue_of_wait(fmt: Formatter) -> str:
    """Screens that share it sound once in this wait, whichever of them a chat shows."""
    return f"wait:{fmt.shared.wait}"


def tidings(fmt: Formatter, *, of_browsers: bool = True) -> list[Text]:
    """Who has come or gone, and who hosts now: for the rest of this step, or in a lobby for one move."""
    shared = fmt.shared
    if shared.kind not in PARTY_GAMES:
        return []
    if shared.stage is Stage.LOBBY:
        latest = [event for event in shared.events if event.at == shared.events[-1].at]
        seats = {seat for event in latest if event.what == Happened.SEAT_CHANGED for seat in event.seats}
        changed = [shared.players[seat] for seat in seats if shared.players[seat].status is Status.LEFT]
        new_host = any(event.what == Happened.HOST_CHANGED for event in latest)
    else:
        changed = [player for player in shared.players if 0 < player.since == shared.wait]
        new_host = 0 < shared.host_since == shared.wait
    named: dict[str, list[int]] = {}
    for player in changed:
        if (message := _tiding(player)) and (of_browsers or not player.in_browser):
            named.setdefault(message, []).append(player.seat)
    lines = [fmt(message, names=fmt.names(seats), count=len(seats)) for message, seats in named.items()]
    has_host = new_host and shared.host is not None
    return [join(lines), fmt("board-new-host", name=fmt.name(shared.host)) if has_host else NOTHING]


def _tiding(player: Player) -> str | None:
    if player.absent:
        return "board-absent"
    if player.change is Change.LEAVE and player.guest:
        return "board-guests-gone"
    if player.change in (Change.LEAVE, Change.DISMISS, Change.REMOVE):
        return None if player.computer else "board-left"
    return (
        "board-come"
        if player.change is Change.SIT or (player.change is Change.WATCH and player.in_browser)
        else None
    )


def unconfirmed(fmt: Formatter) -> Piece:
    reserved = [p.seat for p in fmt.shared.players if p.status in OUT_OF_REACH and not p.guest]
    return fmt("board-unconfirmed", names=fmt.mentions(reserved)) if reserved and fmt.place.group else ""


def keyboard(fmt: Formatter, onwards: Row = (), left: Row = (), right: Row = ()) -> list[Row]:
    """Every board has this shape. A chat shows it from the bottom up, so no button slides under a thumb."""
    shared = fmt.shared
    late = shared.go_on_question or (shared.awaited and shared.reminded and not shared.rest)
    return [
        [go_on_button(fmt)] if late else [],
        [*left, way_in(fmt)._replace(spare=True), *right],
        [
            settings_button(fmt),
            *([fmt.button("▶️", "button-wake", Wake(), Role.PRIMARY)] if shared.rest else onwards),
        ],
    ]


def trimmed(fmt: Formatter, rows: Sequence[Row]) -> list[Row]:
    """A lobby has room for all its buttons."""
    count = sum(not isinstance(button.tap, GoOn) for row in rows for button in row)
    crowded = count > _MOST_BUTTONS and fmt.shared.stage is not Stage.LOBBY
    return [[button for button in row if not (crowded and button.spare)] for row in rows if row]


def go_on_button(fmt: Formatter) -> Button:
    asked = fmt.shared.go_on_question is not None
    return fmt.button(
        "⏩", "button-go-on-anyway" if asked else "button-go-on", GoOn(fmt.shared.wait, anyway=asked)
    )


def way_in(fmt: Formatter) -> Button:
    """How a newcomer gets in: from a group by taking a seat, and otherwise by link."""
    return fmt.button("🙋", "button-join", Join()) if fmt.place.group else invite_button(fmt)


def invite_button(fmt: Formatter) -> Button:
    return fmt.to_panel("🔗", "button-invite", INVITATION)


def computer_button(fmt: Formatter) -> list[Button]:
    shared = fmt.shared
    present = sum(player.computer and player.status is Status.SEATED for player in shared.players)
    return (
        [fmt.button("🤖", "button-computer", AddComputer(present))]
        if shared.seats_computers and not shared.full
        else []
    )


def settings_button(fmt: Formatter) -> Button:
    return fmt.to_panel("⚙️", "button-settings")
