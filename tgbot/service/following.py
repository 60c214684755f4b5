"""What the rules' events do to a game's presentation."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from engine.actions import Action, Attend, Forget, GoOn, Preparation, Report, SetZone, Tap, Write
from engine.context import Actor
from engine.game import Occasion
from engine.table import waiting
from engine.table.events import Event, Happened
from engine.table.players import OUT_OF_REACH, Change, Status
from tgbot.presentation import households
from tgbot.presentation.actions import AnswerKnock
from tgbot.presentation.state import GUESTS, QUESTION
from tgbot.store.documents import AnyStoredGame


def follow(stored: AnyStoredGame, action: Action, actor: Actor, events: Iterable[Event]) -> None:
    shown = stored.presentation
    if isinstance(action, Write) and actor.seat is not None:
        if not households.is_shared(stored.game, actor.account):
            shown.show_again(actor.seat)  # below what they typed
        shown.pages.pop(actor.seat, None)
    # A panel covers its owner's screen, so it closes when they play.
    only_asked = isinstance(action, GoOn) and stored.game.wait.question
    if isinstance(action, Forget) or not (isinstance(action, Preparation | Attend | Report) or only_asked):
        shown.panels.pop(actor.account or 0, None)
    if stored.game.rematched:
        _close_all_panels(stored)
    for event in events:
        for handler in _HANDLERS.get(event.what, ()):
            handler(stored, event, actor)


def follow_panel(stored: AnyStoredGame, action: Action, actor: Actor) -> None:
    """An answered question leads back. A panel that took text stays open, so that a typo can be mended."""
    shown, account = stored.presentation, actor.account or 0
    if (panel := shown.panels.get(account)) is None or not isinstance(action, Preparation):
        return
    if isinstance(action, AnswerKnock):  # it stands beside whatever the panel shows
        return
    if panel.name.startswith(QUESTION):
        panel.name = panel.back
    elif isinstance(action, SetZone) or not isinstance(action, Tap):  # a zone is tapped or typed
        panel.answered = True
        shown.bring_forward(account, stored.game.seats_of(account))
        if panel.name == GUESTS:  # the lobby lists them, and their cards come next
            del shown.panels[account]


def _ask_for_details(stored: AnyStoredGame, event: Event, actor: Actor) -> None:
    panel = stored.presentation.panels.get(actor.account or 0)
    if panel and event.detail in (Occasion.CHILDREN, Occasion.CROWD, Occasion.DAYS):
        panel.name = event.detail


def _send_board_afresh(stored: AnyStoredGame, *_: object) -> None:
    stored.presentation.board_edition += 1  # people chat while they gather, which the bot may not see


def _close_all_panels(stored: AnyStoredGame, *_: object) -> None:
    stored.presentation.panels = {}


def _close_awaited_panels(stored: AnyStoredGame, _: Event, actor: Actor) -> None:
    awaited = waiting.awaited_seats(stored.rules, stored.game) if stored.presentation.panels else ()
    for account in {stored.game.players[seat].account for seat in awaited} - {actor.account}:
        stored.presentation.panels.pop(account or 0, None)


def _start_afresh(stored: AnyStoredGame, *_: object) -> None:
    stored.presentation.pages = {}
    for phone in stored.presentation.phones.values():
        phone.cover()


def _cover_for_the_departed(stored: AnyStoredGame, *_: object) -> None:
    game = stored.game
    for owner, phone in stored.presentation.phones.items():
        if phone.holder not in (None, *households.seats_on(game, game.players[owner].account)):
            phone.cover()


def _tell_of_new_status(stored: AnyStoredGame, event: Event, _: Actor) -> None:
    player = stored.game.players[event.seats[0]]
    if player.status != event.detail:
        if player.status not in OUT_OF_REACH:
            stored.presentation.show_again(player.seat)
        if not player.guest and player.status is not Status.SEATED and player.change is not Change.RESERVE:
            stored.presentation.panels.pop(player.account or 0, None)


def _tell_the_skipped(stored: AnyStoredGame, event: Event, _: Actor) -> None:
    for seat in {*event.seats}.intersection(stored.game.skipped):
        stored.presentation.show_again(seat)


def _drop_phone(stored: AnyStoredGame, event: Event, _: Actor) -> None:
    stored.presentation.phones.pop(event.seats[0], None)  # what was typed there is another chat's


def _translate_panel(stored: AnyStoredGame, event: Event, actor: Actor) -> None:
    if panel := stored.presentation.panels.get(actor.account or 0):
        panel.language = event.detail


def _translate_board(stored: AnyStoredGame, event: Event, _: Actor) -> None:
    stored.presentation.language = event.detail


_HANDLERS: Mapping[str, Sequence[Callable[[AnyStoredGame, Event, Actor], None]]] = {
    Happened.STARTED: [_send_board_afresh, _close_all_panels, _start_afresh],
    Happened.ENDED: [_close_all_panels, _start_afresh],
    Happened.MOVED_ON: [_close_awaited_panels, _start_afresh],
    Happened.REMINDED: [_close_awaited_panels],
    Happened.OCCASION_SET: [_ask_for_details],
    Happened.SEAT_CHANGED: [_tell_of_new_status, _cover_for_the_departed],
    Happened.SEAT_REASSIGNED: [_drop_phone, _cover_for_the_departed],
    Happened.SKIPPED: [_tell_the_skipped],
    Happened.LANGUAGE_CHANGED: [_translate_panel],
    Happened.ROOM_LANGUAGE_CHANGED: [_translate_board],
}
