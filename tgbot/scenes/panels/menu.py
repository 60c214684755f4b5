"""⚙️ itself, and the host's pages that have only a few buttons."""

from engine.actions import Finish, Holiday, Join, Rematch, SitOut, Watch
from engine.catalog import PARTY_GAMES
from engine.game import Occasion, Stage
from engine.table.players import Seat, Status
from tgbot.presentation.actions import SkipHowTo, Uncover
from tgbot.scenes import board, lobby
from tgbot.scenes.formatter import Formatter
from tgbot.scenes.panels import occasions
from tgbot.scenes.parts import Button, Role, Row, rows_of
from tgbot.scenes.presenter import AnyGroupView, Reader
from tgbot.scenes.result import PLAY_OFF
from tgbot.scenes.scene import Scene


def menu(fmt: Formatter, view: AnyGroupView, reader: Reader) -> Scene:
    shared = fmt.shared
    title = fmt("panel-menu-no-host" if shared.host is None else "panel-menu", host=fmt.name(shared.host))
    own = [*reader.presenter.menu(fmt, view, reader), *(_own(fmt, reader) if reader.seats else _ways_in(fmt))]
    if not reader.hosts:
        return Scene([title], rows_of(own, 2))
    may_be_crowd = shared.stage is Stage.LOBBY and Occasion.CROWD in reader.presenter.rules.setup.occasions
    is_crowd = may_be_crowd and lobby.suggests_crowd(fmt)
    is_late = shared.awaited and not (shared.alone or shared.rest or shared.unhurried)
    warning = fmt(f"board-{shared.go_on_question}") if shared.go_on_question else ""
    skip = fmt.button("📺", "button-skip-how-to", SkipHowTo())
    return Scene(
        [title, fmt("panel-crowd") if is_crowd else "", warning],
        [
            occasions.minutes(fmt) if is_crowd else [],
            [skip] if reader.explaining and fmt.place.table_url else [],
            [board.go_on_button(fmt)] if is_late else [],
            *rows_of(_hosts_pages(fmt, view, reader), 2),
            *rows_of(own, 2),
        ],
    )


def afterwards(fmt: Formatter, view: AnyGroupView, reader: Reader) -> Scene:
    """⚙️ on a result."""
    shared = fmt.shared
    return Scene(
        [fmt("panel-afterwards", host=fmt.name(shared.host), hosts=int(reader.hosts or shared.host is None))],
        [
            [fmt.to_panel("🥊", "button-play-off", PLAY_OFF)] if shared.tied else [],
            [fmt.to_panel("⚖️", "button-score", "score")] if reader.hosts and shared.may_correct else [],
            reader.presenter.finale(fmt, view).extras if reader.seats else [],
        ],
    )


def _hosts_pages(fmt: Formatter, view: AnyGroupView, reader: Reader) -> list[Button]:
    shared, setup = fmt.shared, reader.presenter.rules.setup
    in_lobby = shared.stage is Stage.LOBBY
    pages = [
        ("🎉", "occasion", in_lobby and setup.occasions),
        ("🗂", "packs", in_lobby and setup.packs),
        ("🎛", "rules", reader.presenter.house_rules(fmt, view)),
        ("👥", "people", True),
        ("🎮", "games", in_lobby),
        ("⚖️", "score", shared.may_correct),
        ("🏁", "finish", True),
    ]
    buttons = [fmt.to_panel(symbol, f"button-{name}", name) for symbol, name, shown in pages if shown]
    if shared.slow and not (in_lobby or shared.rest):
        buttons.append(fmt.button("⏸", "button-holiday", Holiday()))
    return buttons


def _own(fmt: Formatter, reader: Reader) -> Row:
    shared, in_lobby = fmt.shared, fmt.shared.stage is Stage.LOBBY
    buttons = [fmt.to_panel("✏️", "button-name", "name", reader.seats[0])]
    if in_lobby and shared.written and not fmt.place.group:
        buttons.append(fmt.button("👁", f"button-written-{shared.kind}", Uncover()))
    if fmt.place.has_link and not in_lobby:
        buttons.append(board.invite_button(fmt))
    if reader.own_page:
        buttons.append(Button(f"📱 {fmt.plain('button-own-page')}", url=reader.own_page, own_page=True))
    return [*buttons, *_playing_or_not(fmt, reader.seats[0]), fmt.asking("🚪", "leave")]


def _playing_or_not(fmt: Formatter, seat: Seat) -> Row:
    shared = fmt.shared
    if shared.players[seat].sits_out:
        return [] if shared.full else [fmt.button("🙋", "button-join", Join())]
    may = seat == shared.host and shared.stage is Stage.LOBBY and seat in shared.having(Status.SEATED)
    return [fmt.button("🎤", "button-sit-out", SitOut())] if may and not fmt.in_chat else []


def _ways_in(fmt: Formatter) -> Row:
    seat = [] if fmt.shared.full else [fmt.button("🙋", "button-join", Join(), Role.PRIMARY)]
    return [*seat, *([fmt.button("👀", "button-watch", Watch())] if fmt.shared.most_watching else [])]


def house_rules(fmt: Formatter, view: AnyGroupView, reader: Reader) -> Scene:
    kind = fmt.shared.kind if fmt.shared.stage is Stage.LOBBY else ""  # in play, few rules can change
    return Scene([fmt("panel-rules", kind=kind)], reader.presenter.house_rules(fmt, view))


def other_games(fmt: Formatter, _: AnyGroupView, __: Reader) -> Scene:
    others = [kind for kind in PARTY_GAMES if kind != fmt.shared.kind]
    return Scene(
        [fmt("panel-games")], [[fmt.button("🎮", f"game-{kind}", Rematch(kind=kind))] for kind in others]
    )


def finish(fmt: Formatter, _: AnyGroupView, __: Reader) -> Scene:
    shared = fmt.shared
    early = fmt.button(
        "🏁", "button-play-on" if shared.finishing else "button-last-round", Finish(not shared.finishing)
    )
    after_round = shared.may_finish and (shared.finishing or not shared.between_rounds)
    may_stop = shared.stage is Stage.PLAYING and shared.may_correct
    is_daily = shared.slow and shared.unhurried  # ending a daily game is the same as finishing it
    about = fmt("board-finishing" if shared.finishing else "panel-finish", early=int(after_round or may_stop))
    return Scene(
        [about],
        [
            [early] if after_round else [],
            [fmt.asking("🏁", "finish-now")] if may_stop else [],
            [] if may_stop and is_daily else [fmt.asking("🛑", "end")],
        ],
    )
