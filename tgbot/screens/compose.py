"""Everything that one game shows, chat by chat."""

from typing import Any

from engine.game import AnyGame, Stage, Status
from tgbot.screens.lobby import lobby, panel
from tgbot.screens.pen import Pen, Place
from tgbot.screens.presenter import AnyPresenter
from tgbot.screens.result import result
from tgbot.screens.screen import Display, Screen


def compose(presenter: AnyPresenter, game: AnyGame, place: Place) -> tuple[Display, dict[int, Display]]:
    """The group's display, and the private ones by account. The state goes no further than the views."""
    view = presenter.group_view(game)
    table = view.table
    group = Display(
        _group(Pen(game.group_language, table, place), presenter, view), presenter.leisure_calls(view)
    )
    private: dict[int, Display] = {}
    if table.stage is Stage.OVER:
        return group, private
    for player in table.players:
        if player.status is Status.SEATED and player.account is not None:
            pen = Pen(player.language, table, place)
            screens = presenter.private(pen, presenter.player_view(game, view, player.seat))
            for screen in screens:
                screen.edition = player.recalls
            if table.reminded and player.seat in table.awaited:
                screens.append(Screen(f"reminder:{table.wait}", pen.private(pen("reminder"))))
            private[player.account] = Display(screens)
    for account, opened in table.panels.items():
        if not opened.recalls:
            continue
        screen = panel(Pen(opened.language, table, place), presenter, view)
        screen.edition = opened.recalls
        private.setdefault(account, Display([])).screens.append(screen)
    return group, private


def _group(pen: Pen, presenter: AnyPresenter, view: Any) -> list[Screen]:
    screens = []
    for announcement in pen.table.announcements:
        for screen in presenter.news(pen, view, announcement.number, announcement.news):
            screen.announcement = None if announcement.live else announcement.number
            screens.append(screen)
    if pen.table.stage is Stage.OVER:
        return screens + result(pen, presenter, view)
    board = lobby(pen, presenter, view) if pen.table.stage is Stage.LOBBY else presenter.board(pen, view)
    board.edition = pen.table.recalls
    return [*screens, board]
