"""The lobby: who is in, what is not as usual, and the one thing to do next."""

from engine.actions import Start
from engine.game import ChosenPack, Occasion
from engine.table.occasions import CROWD_ABOVE
from engine.table.players import Seat, Status
from locales.text import Mark, Piece, Text, join, marked
from tgbot.scenes import board
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.parts import Entry, Role, Roster, Row
from tgbot.scenes.presenter import AnyGroupView, AnyPresenter, LobbyPart
from tgbot.scenes.scene import Hints, Scene

_MOST_NAMES_UNFOLDED = 11
_MOST_PACKS_NAMED = 2


def lobby(fmt: Formatter, presenter: AnyPresenter, view: AnyGroupView) -> Scene:
    setup, title = (
        presenter.setup(fmt, view),
        fmt("lobby-title", symbol=presenter.symbol, game=fmt.game_name()),
    )
    computers = sum(player.computer and player.status is Status.SEATED for player in fmt.shared.players)
    tidings = board.tidings(fmt)
    return Scene(
        [
            title if fmt.in_chat else "",  # a page has the game's name above every screen
            [_roster(fmt), setup.teams, *tidings, board.host_gone(fmt)],
            [summary(fmt, setup), _cards(fmt, presenter, setup)],
            setup.warning or board.unconfirmed(fmt) or _next_step(fmt, setup),
        ],
        _keyboard(fmt, setup),
        hints=Hints(
            gist=f"{[each.label for each in setup.button]}{setup.warning}{computers or ''}", cue="lobby"
        ),
    )


def _keyboard(fmt: Formatter, setup: LobbyPart) -> list[Row]:
    place = fmt.place
    join_ = [board.way_in(fmt)._replace(role=Role.PRIMARY)] if place.group else []
    start = fmt.button(
        "▶️", "button-start-anyway" if setup.start_anyway else "button-start", Start(setup.start_anyway)
    )
    gathering = fmt.shared.missing(setup.fewest) > 0
    start = start._replace(role=None if place.group or gathering else Role.PRIMARY)
    invite = board.invite_button(fmt)._replace(role=Role.PRIMARY if gathering and not place.group else None)
    return [
        setup.button,
        [*join_, start],
        [board.settings_button(fmt), *([invite] if place.has_link else [])],
    ]


def _roster(fmt: Formatter) -> Roster:
    seated, watching = fmt.shared.having(Status.SEATED), fmt.shared.having(Status.WATCHING)
    players = fmt("lobby-players", count=len(seated), names=join((_listed(fmt, s) for s in seated), ", "))
    if watching:
        players = join([players, fmt("lobby-audience", names=fmt.names(watching))])
    if len(seated) + len(watching) > _MOST_NAMES_UNFOLDED:
        players = marked(Mark.FOLDED, players)
    entries = (
        *(Entry(_listed(fmt, seat), look=fmt.shared.players[seat].figure) for seat in seated),
        *(Entry(f"👀 {fmt.name(s)}", look=fmt.shared.players[s].figure) for s in watching),
    )
    return Roster(entries, players)


def _listed(fmt: Formatter, seat: Seat) -> str:
    player = fmt.shared.players[seat]
    is_child = player.child and fmt.shared.occasion is Occasion.CHILDREN
    return ("🧒\xa0" if is_child else "👤\xa0" if player.guest else "") + fmt.name(seat)


def summary(fmt: Formatter, setup: LobbyPart) -> Text:
    shared = fmt.shared
    occasion = "" if shared.occasion is Occasion.FRIENDS else fmt("occasion", kind=shared.occasion.value)
    can_tell = shared.minutes and not shared.missing()
    duration = fmt("lobby-duration", minutes=max(5, 5 * round((shared.minutes or 0) / 5))) if can_tell else ""
    return join([marked(Mark.BOLD, occasion), *setup.choices, duration], " · ")


def _cards(fmt: Formatter, presenter: AnyPresenter, setup: LobbyPart) -> Piece:
    packs = fmt.shared.packs
    if fmt.shared.written or not packs:
        return setup.writing
    usual = [pack.id for pack in packs] == [*presenter.rules.setup.packs[:1]]
    if usual and presenter.rules.setup.unwritten.items() <= presenter.rules.settings().model_dump().items():
        return ""
    more = f"+{len(packs) - _MOST_PACKS_NAMED}" if len(packs) > _MOST_PACKS_NAMED else ""
    return join(
        ["🗂", join([*(_with_owner(fmt, pack) for pack in packs[:_MOST_PACKS_NAMED]), more], ", ")], " "
    )


def _with_owner(fmt: Formatter, pack: ChosenPack) -> str:
    """So that someone's own pack cannot pass for a built-in one."""
    owner = "" if pack.brought_by is None else f", {fmt.name(pack.brought_by)}"
    return fmt.plain(f"button-pack-{pack.id}") if pack.built_in else f"📃\xa0{pack.name} ({pack.size}{owner})"


def suggests_crowd(fmt: Formatter) -> bool:
    here = sum(player.status is not Status.LEFT for player in fmt.shared.players)
    return here > CROWD_ABOVE and fmt.shared.occasion is Occasion.FRIENDS


def _next_step(fmt: Formatter, setup: LobbyPart) -> Text:
    shared = fmt.shared
    missing = shared.missing(setup.fewest)
    if missing > 0:
        way_in = fmt.here("lobby-way-in") if fmt.in_chat or not shared.by_chat else ""
        step = join([fmt("lobby-needs-more", missing=missing), way_in], " ")
    elif shared.host is None and shared.policy.admins_host:
        step = fmt("lobby-admin-starts")
    elif shared.anyone_may_host or shared.host is None:
        step = fmt("lobby-anyone-starts")
    else:
        step = fmt("lobby-crowd" if suggests_crowd(fmt) else "lobby-host-starts", host=fmt.name(shared.host))
    return join(["👉", step], " ")
