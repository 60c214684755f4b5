"""The moves that change only how a game is shown: which panel is open, which page, whose screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine import lists, typed
from engine.actions import Action
from engine.context import Actor, Context
from engine.notices import Note, Reason, Refused, require
from engine.table import packs, results, seats
from engine.table.players import Account, Seat
from tgbot.lists.limits import LONGEST_ITEM, Why
from tgbot.presentation import actions, households
from tgbot.presentation.state import PASTED, QUESTION, SEATS, Panel
from tgbot.service.phones import phone_of
from tgbot.store.documents import AnyStoredGame

MOST_PASTED = 1000  # they wait in the stored game, which every move reads
_MOST_PAGES = 100
_MOST_ONLOOKERS = 20  # who have a panel open and no seat


def apply(stored: AnyStoredGame, action: Action, context: Context) -> None:
    """After a game, only its panels can be used, and only while its result can change."""
    on_a_panel = isinstance(action, actions.OpenPanel | actions.ClosePanel | actions.TurnPage)
    require(not stored.over or (on_a_panel and results.is_open(stored.game)), Reason.GAME_OVER)
    MOVES[type(action)](stored, action, context)


def _open(stored: AnyStoredGame, action: actions.OpenPanel, context: Context) -> None:
    """Anyone in a group can, to watch or to bring guests. A private room's panels are for its players."""
    game, actor = stored.game, context.actor
    require(stored.rules.gathering.private_screens, Reason.DROP_IN)
    seats.require_admission(context)
    require(actor.admin or seats.removal_of(game, actor.account) is None, Reason.REMOVED)
    here = households.seats_on(game, actor.account) or game.may_host(actor)
    require(here or (stored.room.group and actor.via is Account), Reason.NOT_PLAYING)
    open_panel(stored, actor, action.name, action.subject).admin = actor.admin


def _paste(stored: AnyStoredGame, action: actions.PasteList, context: Context) -> None:
    """Telegram cuts a long paste into several messages, so each adds to the last."""
    panel = _panel_of(stored, context.actor)
    if panel is None:
        raise Refused(Reason.STALE)
    items = panel.pasted + lists.Reader(LONGEST_ITEM, context.materials.values()).items(action.text)
    require(items, Why.LIST_EMPTY, longest=LONGEST_ITEM)
    offer_list(stored, context.actor, list_to_offer(stored, context.actor, items))


def list_to_offer(stored: AnyStoredGame, actor: Actor, items: Sequence[str]) -> list[str]:
    """Raises `Refused` if they could not play with it."""
    require(may_bring_list(stored, actor), Reason.ADMINS_PACKS_ONLY)
    items = [typed.shorten(item, LONGEST_ITEM + 1) for item in lists.distinct(items, known=())[0]]
    require(len(items) <= MOST_PASTED, Reason.PASTE_TOO_LONG, most=MOST_PASTED)
    return items


def may_bring_list(stored: AnyStoredGame, actor: Actor) -> bool:
    return actor.admin or not packs.vets_lists(stored.rules, stored.game, actor)


def offer_list(stored: AnyStoredGame, actor: Actor, items: list[str]) -> None:
    open_panel(stored, actor, PASTED).pasted = items
    stored.presentation.bring_forward(actor.account or 0, stored.game.seats_of(actor.account))


def _close_own_panel(stored: AnyStoredGame, _: actions.ClosePanel, context: Context) -> None:
    require(_panel_of(stored, context.actor))
    _close_panel(stored, context.actor.account)


def _replace_links(stored: AnyStoredGame, _: actions.ReplaceLink, context: Context) -> None:
    stored.game.require_host(context.actor)
    stored.presentation.keys.replace_links()
    context.tell(Note.LINK_REPLACED)


def _answer_knock(stored: AnyStoredGame, action: actions.AnswerKnock, context: Context) -> None:
    stored.game.require_host(context.actor)
    knock = next((each for each in stored.presentation.knocks if each.number == action.number), None)
    if knock is None or knock.welcome is not None:
        raise Refused(Reason.STALE)
    knock.welcome = action.welcome


def _turn_page(stored: AnyStoredGame, action: actions.TurnPage, context: Context) -> None:
    require(0 <= action.page < _MOST_PAGES)
    if panel := _panel_of(stored, context.actor):
        panel.page = action.page
    else:
        stored.presentation.pages[_require_screen(stored, context.actor)] = action.page


def _show_own(stored: AnyStoredGame, _: actions.ShowOwn, context: Context) -> None:
    stored.presentation.show_again(_require_screen(stored, context.actor))
    phone_of(stored, context.actor.account).cover()
    _close_panel(stored, context.actor.account)


def _show_board(stored: AnyStoredGame, *_: object) -> None:
    stored.presentation.board_edition += 1


def _skip_how_to(stored: AnyStoredGame, _: actions.SkipHowTo, context: Context) -> None:
    stored.game.require_host(context.actor)
    stored.presentation.explains_until = 0
    _close_panel(stored, context.actor.account)


def _uncover(stored: AnyStoredGame, action: actions.Uncover, context: Context) -> None:
    actor = context.actor
    own, on_phone = _require_screen(stored, actor), households.seats_on(stored.game, actor.account)
    if action.seat < 0 and len(on_phone) > 1:
        open_panel(stored, actor, SEATS)
        return None
    require(action.seat < 0 or action.seat in on_phone)
    phone = phone_of(stored, actor.account)
    phone.cover()
    phone.holder = own if action.seat < 0 else action.seat
    return _close_panel(stored, actor.account)


def _cover(stored: AnyStoredGame, action: actions.Cover, context: Context) -> None:
    _require_screen(stored, context.actor)
    phone = phone_of(stored, context.actor.account)
    phone.cover()
    phone.board = bool(action.board)


MOVES: Mapping[type[Action], Callable[[AnyStoredGame, Any, Context], None]] = {
    actions.OpenPanel: _open,
    actions.PasteList: _paste,
    actions.ClosePanel: _close_own_panel,
    actions.ReplaceLink: _replace_links,
    actions.AnswerKnock: _answer_knock,
    actions.TurnPage: _turn_page,
    actions.ShowOwn: _show_own,
    actions.ShowBoard: _show_board,
    actions.SkipHowTo: _skip_how_to,
    actions.Uncover: _uncover,
    actions.Cover: _cover,
}


def _require_screen(stored: AnyStoredGame, actor: Actor) -> Seat:
    if actor.seat is None or actor.seat not in households.seats_on(stored.game, actor.account):
        raise Refused(Reason.NOT_PLAYING)
    return actor.seat


def _panel_of(stored: AnyStoredGame, actor: Actor) -> Panel | None:
    return stored.presentation.panels.get(actor.account or 0)


def open_panel(stored: AnyStoredGame, actor: Actor, name: str, subject: int = -1) -> Panel:
    if actor.account is None:
        raise Refused(Reason.NOT_PLAYING)
    panels, game = stored.presentation.panels, stored.game
    language = actor.language or game.players[actor.seat or 0].language
    old = panels.pop(actor.account, None) or Panel(language=language)
    onlookers = [account for account in panels if not game.seats_of(account)]
    for account in onlookers[:-_MOST_ONLOOKERS]:
        del panels[account]
    panels[actor.account] = Panel(
        language=old.language,
        name=name,
        subject=subject,
        back=old.back if old.name.startswith(QUESTION) else old.name,
        admin=old.admin,
        edition=old.edition or int(actor.reachable or bool(households.seats_on(game, actor.account))),
    )
    if actor.seat is not None:
        phone_of(stored, actor.account).cover()
    return panels[actor.account]


def _close_panel(stored: AnyStoredGame, account: int | None) -> None:
    stored.presentation.panels.pop(account or 0, None)
