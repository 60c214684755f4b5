"""Every scene of one game.

The room has one live board, and each seat one live scene. Only what people want to keep gets a scene of its
own. Presenters draw from views, never from the state, so they cannot show a secret.
"""

from typing import Any

from engine.actions import Join
from engine.context import Actor
from engine.game import AnyGame, Corrected, Stage
from engine.table.players import Change, Player, Seat, Status
from engine.table.view import AnySharedView
from locales.text import NOTHING, join
from tgbot.presentation import households
from tgbot.presentation.keys import ROOM, link
from tgbot.presentation.state import QUESTION, Panel, Presentation
from tgbot.scenes import board as common
from tgbot.scenes import knocks
from tgbot.scenes.formatter import JOIN, Formatter, Medium, Place, private_url
from tgbot.scenes.lobby import lobby
from tgbot.scenes.panels import panel
from tgbot.scenes.parts import Button, QrCode, Role
from tgbot.scenes.presenter import AnyPresenter, Reader
from tgbot.scenes.result import correction, private_result, result
from tgbot.scenes.scene import Content, Hints, Scene, Urgency
from tgbot.scenes.show import evening
from tgbot.scenes.show.parts import Show


class Composer:
    def __init__(
        self,
        presenter: AnyPresenter,
        game: AnyGame,
        presentation: Presentation,
        place: Place,
        now: float,
        view: Any = None,
    ) -> None:
        self._presenter, self._game, self.presentation = presenter, game, presentation
        self.place, self._now = place, now
        self._view = view or presenter.group_view(game)
        self._rooms: dict[str, list[Scene]] = {}

    def at(self, place: Place) -> "Composer":
        """The same game for another place, without working out its view again."""
        return Composer(self._presenter, self._game, self.presentation, place, self._now, self._view)

    def for_room(self, language: str | None = None) -> list[Scene]:
        """From top to bottom. Everyone who reads one language gets a copy of the same."""
        language = language or self.presentation.language
        if language not in self._rooms:
            self._rooms[language] = [*map(self._hush, self._room(self.formatter(language)))]
        return [screen.copy() for screen in self._rooms[language]]

    def _room(self, fmt: Formatter) -> list[Scene]:
        presenter, view = self._presenter, self._view
        shared, news = view.shared, []
        for announcement in shared.announcements:
            if isinstance(announcement.news, Corrected):
                line = correction(fmt, presenter, view, announcement.news)
                screens = [Scene([line], id=f"news:{announcement.number}", hints=Hints(lasting=True))]
            else:
                screens = presenter.news(fmt, view, announcement)
            for screen in screens:
                screen.hints.announcement = announcement.number
                news.append(screen)
        if shared.stage is Stage.OVER:
            return news + result(fmt, presenter, view)
        board = lobby(fmt, presenter, view) if shared.stage is Stage.LOBBY else presenter.board(fmt, view)
        tidings = common.tidings(fmt)
        if shared.stage is Stage.PLAYING:
            board.add([*tidings])
        if fmt.place.group:
            board.buttons = common.trimmed(fmt, board.buttons)
        board.hints.edition = self.presentation.board_edition
        # Anyone with the link can come and go without end, which must not use up the group's calls.
        of_members = join(common.tidings(fmt, of_browsers=False)) if any(tidings) else ""
        board.hints.gist = f"{fmt.language} {shared.go_on_question} {of_members} {board.hints.gist}"
        if shared.rest:
            board.hints.gist, board.hints.cue = (
                f"resting {board.hints.gist}",
                f"asleep:{shared.wait}" if shared.rest.asleep else None,
            )
        elif shared.resumed and not shared.unhurried:
            board.hints.cue = common.cue_of_wait(fmt)
        return [
            *(each for each in news if each.hints.lasting),
            board,
            *(each for each in news if not each.hints.lasting),
        ]

    def for_big_screen(self, language: str, invitation: QrCode | None = None) -> Show:
        fmt, presenter, view, game = self.formatter(language), self._presenter, self._view, self._game
        if game.stage is Stage.LOBBY:
            busy = {seat for seat in game.seated() if presenter.rules.input.wants_text(game, seat)}
            knocking = any(knock.welcome is None for knock in self.presentation.knocks)
            return evening.lobby(fmt, presenter, view, busy, invitation, knocking)
        if game.stage is Stage.OVER:
            return evening.ending(fmt, presenter, view)
        return evening.playing(fmt, presenter, view, self._explains, invitation)

    @property
    def _explains(self) -> bool:
        return self._now < self.presentation.explains_until

    def for_seat(self, seat: Seat) -> Scene:
        player, presenter = self._view.shared.players[seat], self._presenter
        fmt = self.formatter(player.language, self.presentation.pages.get(seat, 0))
        if fmt.shared.stage is Stage.OVER:
            screen = private_result(fmt, presenter, self._view)
        elif player.status is Status.LEFT:
            screen = _gone(fmt, player)
        else:
            screen = presenter.private(fmt, self._player_view(seat))
            _add_note(fmt, player, screen)
            if fmt.place.group and not screen.buttons:
                screen.buttons = [[common.settings_button(fmt)]]
        screen.hints.edition += self.presentation.editions.get(seat, 0)
        return headed(fmt, self._hush(screen))

    def _hush(self, screen: Scene) -> Scene:
        """In the morning the cue is back, so whoever is still needed then hears of it."""
        if self._game.hushed:
            screen.hints.cue = None
        return screen

    def for_panel(self, account: int, opened: Panel) -> Scene:
        fmt, game = self.formatter(opened.language, opened.page), self._game
        seats = households.seats_on(game, account)
        hosts = game.may_host(
            Actor(account, seat=next(iter(game.seats_of(account)), None), admin=opened.admin)
        )
        own_page = self._seat_link(seats[0]) if seats else None
        reader = Reader(
            self._presenter,
            opened,
            seats,
            hosts,
            self.invitation(),
            own_page,
            self._explains,
            self.presentation.code,
            self._presenter.rules.scoring.standings(game),
        )
        screen = panel(fmt, self._view, reader)
        screen.hints.edition = opened.edition
        if not opened.name.startswith(QUESTION):  # one question at a time
            self.add_knock(screen, account, opened.language)
        return headed(fmt, screen)

    def add_knock(self, screen: Scene, account: int | None, language: str) -> None:
        """For whoever may answer it, unless their clock is running."""
        game = self._game
        if not self.presentation.knocks or game.stage is Stage.OVER or not (own := game.seats_of(account)):
            return
        if (
            game.may_host(Actor(account, seat=own[0]))
            and self._presenter.rules.timing.on_the_clock(game) not in own
        ):
            knocks.add(self.formatter(language), screen, self.presentation.knocks)

    def invitation(self) -> str | None:
        """The one link for newcomers. Its page leads on to Telegram and to the big screen."""
        url, token = self.place.table_url, self.place.invitation
        if url is None:
            return private_url(self.place.bot, JOIN + token) if token else None
        return (
            link(url, ROOM, token) if token else link(url, self._game.id, self.presentation.keys.invitation)
        )

    def _seat_link(self, seat: Seat) -> str | None:
        """A page must never get a seat's link: its reader may be someone else."""
        url, player = self.place.table_url, self._game.players[seat]
        if url is None or self.place.medium is not Medium.CHAT:
            return None
        return link(url, self._game.id, self.presentation.keys.seat(player))

    def seats_on_phone(self, owner: Player) -> tuple[list[Seat], Seat | None]:
        """The seats on this phone, and which of them should have it next."""
        seats = households.seats_on(self._game, owner.account)
        over = self._game.stage is Stage.OVER
        return seats, None if over else households.next_up(self._presenter.rules, self._game, seats)

    def takes_text_unseen(self, seat: Seat) -> bool:
        """Whether text typed on a covered phone counts for this seat."""
        rules = self._presenter.rules
        return rules.input.shares_text(self._game) and rules.input.wants_text(self._game, seat)

    def can_use(self, seats: list[Seat], button: Button) -> bool:
        if button.only_for is not None:
            return any(seat in button.only_for for seat in seats)
        return button.tap is None or households.may_tap(self._presenter.rules, self._game, seats, button.tap)

    def formatter(self, language: str, page: int = 0) -> Formatter:
        return Formatter(language, self._view.shared, self.place, self._now, page)

    def _player_view(self, seat: Seat) -> object:
        if self._game.players[seat].status is Status.LEFT:
            return None
        return self._presenter.player_view(self._game, self._view, seat)


def _is_reminded(shared: AnySharedView, seat: Seat) -> bool:
    return seat in shared.reminded and seat in shared.awaited and not shared.rest


def _offers_a_seat(shared: AnySharedView) -> bool:
    """Not in the last round, where it would only end their guessing along, unless the game needs them."""
    rounds_to_come = shared.stage is Stage.LOBBY or (shared.may_finish and not shared.finishing)
    return not shared.full and (rounds_to_come or len(shared.having(Status.SEATED)) < shared.fewest)


def _gone(fmt: Formatter, player: Player) -> Scene:
    if player.removed:
        return Scene([fmt("private-removed")], hints=Hints(gist="gone", urgency=Urgency.REPLY))
    readmitted = player.change is Change.READMIT
    why = fmt("private-absent") if player.absent else fmt("private-left")
    by_group = fmt.place.group or (fmt.place.beside_group and not player.in_browser)
    way_back = fmt("private-way-back", group=int(by_group))
    return Scene(
        [[fmt("private-readmitted") if readmitted else why, way_back]],
        [] if by_group else [[fmt.button("🙋", "button-join", Join())]],
        hints=Hints(
            gist="gone",
            urgency=Urgency.REPLY,
            cue="readmitted" if readmitted else f"absent:{player.since}" if player.absent else None,
        ),
    )


def _add_note(fmt: Formatter, player: Player, screen: Scene) -> None:
    """The note also shows when the board or a cover stands in for the screen."""
    shared = fmt.shared
    if _is_reminded(shared, player.seat):
        screen.own.note = fmt("reminder")
        screen.hints.cue, screen.hints.urgency = f"reminder:{shared.wait}", Urgency.STEP
    elif shared.resumed and player.seat in shared.awaited:
        screen.own.note, screen.hints.cue = fmt("private-resumed"), common.cue_of_wait(fmt)
    elif player.seat == shared.host and shared.host_since == shared.wait:
        screen.own.note, screen.hints.cue = fmt("private-new-host"), screen.hints.cue or f"host:{shared.wait}"
    elif player.sits_out:
        screen.own.note = fmt("private-sitting-out") if shared.stage is Stage.LOBBY else NOTHING
    elif player.status is Status.WATCHING and _offers_a_seat(shared):
        screen.own.note = fmt("private-seat-free")
        screen.own.offer = [fmt.button("🙋", "button-take-seat", Join(), Role.PRIMARY)]
        screen.buttons = [*screen.buttons, screen.own.offer]
        if shared.vacated_during == shared.wait:
            screen.hints.cue = f"seat:{shared.wait}"
    elif player.seat in shared.skipped:
        screen.own.note = fmt("private-skipped")
    if shared.rest and (fmt.place.group or screen.own.content is Content.SECRET):
        screen.add([fmt("private-asleep" if shared.rest.asleep else "private-holiday")], first=True)
    elif screen.own.note:
        screen.add([screen.own.note], first=True)


def headed(fmt: Formatter, screen: Scene) -> Scene:
    """A private screen names its room: one person may play in several."""
    screen.heading = fmt("private-heading", group=fmt.place.room, game=fmt.game_name())
    return screen
