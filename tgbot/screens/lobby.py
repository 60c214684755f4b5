"""The lobby in the group, and the host's panel in private."""

from typing import Any

from engine.actions import Configure, Join, Leave, OpenPanel, Remove, Start
from engine.game import Stage, Status
from locales.translator import join
from tgbot.screens import board
from tgbot.screens.pen import Pen, paragraphs
from tgbot.screens.presenter import AnyPresenter
from tgbot.screens.screen import Button, Row, Screen, rows_of


def lobby(pen: Pen, presenter: AnyPresenter, view: Any) -> Screen:
    table, setup = pen.table, presenter.setup(pen, view)
    seated = table.having(Status.SEATED)
    title = pen("lobby-title", symbol=presenter.symbol, game=pen.game_name())
    players = pen("lobby-players", count=len(seated), names=pen.names(seated))
    switches = [_switch(pen, setting, symbol) for setting, symbol in presenter.switches.items()]
    start = "button-start-anyway" if setup.start_anyway else "button-start"
    return Screen(
        key="lobby",
        text=paragraphs(
            join([title, pen(f"pitch-{table.kind}")]),
            join([players, board.unconfirmed(pen)]),
            setup.summary,
            setup.warning,
            _next_step(pen, missing=table.fewest - len(seated)),
        ),
        keyboard=[
            [pen.button("🙋", "button-join", Join(), "primary"), pen.button("🚪", "button-leave", Leave())],
            *rows_of(switches, 1),
            [pen.button("⚙️", "button-settings", OpenPanel()), pen.private_link("button-private")],
            [pen.button("▶️", start, Start(int(setup.start_anyway)))],
        ],
        gist=f"{switches}{setup.warning}",
        afterwards=title,
        takes_over=pen.place.picker,
    )


def _next_step(pen: Pen, missing: int) -> str:
    if missing > 0:
        return pen("lobby-needs-more", missing=missing)
    if pen.table.anyone_may_host or pen.table.host is None:
        return pen("lobby-anyone-starts")
    return pen("lobby-host-starts", host=pen.name(pen.table.host))


def panel(pen: Pen, presenter: AnyPresenter, view: Any) -> Screen:
    table = pen.table
    present = [player for player in table.players if player.status is not Status.LEFT]
    removals = {player.seat: pen.key(f"❌ {player.name}", Remove(player.seat)) for player in present}
    if table.stage is Stage.LOBBY:
        settings = presenter.panel_settings(table.settings)
        rows = [_setting(pen, setting, symbol) for setting, symbol in settings.items()]
        text = paragraphs(pen("panel-lobby"), pen(f"panel-{table.kind}"))
        return Screen("settings", pen.private(text), [*rows, *rows_of([*removals.values()], 2)])
    rows = [[*presenter.panel_row(pen, view, seat), removal] for seat, removal in removals.items()]
    return Screen("players", pen.private(pen("panel-playing")), rows)


def _setting(pen: Pen, setting: str, symbol: str) -> Row:
    choices = pen.table.settings.CHOICES[setting]
    if len(choices) == 2:
        return [_switch(pen, setting, symbol)]
    value = getattr(pen.table.settings, setting)
    lower = max((choice for choice in choices if choice < value), default=value)
    higher = min((choice for choice in choices if choice > value), default=value)
    return [
        pen.key("➖", Configure(setting, lower)),
        _setting_button(pen, setting, symbol, value),
        pen.key("➕", Configure(setting, higher)),
    ]


def _switch(pen: Pen, setting: str, symbol: str) -> Button:
    """It shows the value, and names the other one: two taps at once switch it once."""
    value = getattr(pen.table.settings, setting)
    other = next(choice for choice in pen.table.settings.CHOICES[setting] if choice != value)
    return _setting_button(pen, setting, symbol, other)


def _setting_button(pen: Pen, setting: str, symbol: str, sets: int) -> Button:
    label = f"setting-{pen.table.kind}-{setting}"
    return pen.button(symbol, label, Configure(setting, sets), value=getattr(pen.table.settings, setting))
