"""From the start page into a game: one's own, one behind a code, or one's seat from another browser."""

from engine.game import Stage
from engine.notices import Reason, Refused, require
from engine.table import returning
from tgbot.presentation import codes
from tgbot.presentation.households import seats_on
from tgbot.scenes import buttons
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import offers, start
from tgbot.scenes.replies.menus import Enter, PickGame
from tgbot.scenes.replies.start import Way
from tgbot.service import browsers, knocking, opening
from tgbot.service.knocking import NoEntry
from tgbot.store.documents import AnyStoredGame
from tgbot.web import limits
from tgbot.web.access import Kind
from tgbot.web.renderer import Json
from tgbot.web.start.visitor import Visitor, shown, to_seat


async def open_game(visitor: Visitor, pick: PickGame) -> Json:
    uow, account = visitor.uow, visitor.account
    require(visitor.settings.allowed_chats is None, NoEntry.ONLY_JOINS)
    who = visitor.caller(account)
    visitor.store_within(limits.STORED)
    has_room = (await uow.person(account)).own_room is not None
    if not has_room:
        visitor.require(limits.ROOMS)
    lying = await opening.left_lying(uow, await opening.own_room(uow, account))
    if lying and lying.game.stage is Stage.PLAYING and lying.game.id != pick.ends:
        minutes = int((uow.now - lying.game.active_at) // 60)
        games = offers.playable(PRESENTERS, in_group=False)
        return shown(offers.make_way_question(visitor.t, games, lying.game.id, minutes, pick))
    stored = await browsers.open_game(uow, who, pick.kind, pick.ends)
    visitor.used |= set() if has_room else {limits.ROOMS}
    require(stored.game.seats_of(account), Reason.GAME_RUNNING)
    require(stored.presentation.keys.browser(visitor.form.nonce) == account, Reason.GAME_RUNNING)
    return to_seat(stored, account)


async def door(visitor: Visitor) -> Json:
    stored, _ = await _game(visitor)
    return shown(start.door(visitor.t, PRESENTERS[stored.kind]), ["name"])


async def enter(visitor: Visitor, way: str) -> Json:
    """An invitation gives a new seat. All else takes the host's consent."""
    uow, (stored, invited) = visitor.uow, await _game(visitor)
    account = stored.presentation.keys.browser(visitor.form.nonce)
    is_in = bool(seats_on(stored.game, account))
    if way == Way.WATCH and (is_in or invited):
        return _to_big_screen(stored)
    if way == Way.WAIT and (knocking.knock_of(stored, account, uow.now) or not is_in):
        visitor.stores.add(limits.STORED)
        if (knock := await knocking.enter(uow, account, visitor.language, stored)) is None:
            return _waiting(visitor)
        return to_seat(stored, account) if knock.name else _to_big_screen(stored)
    if is_in:
        return to_seat(stored, account)
    name = "" if way == Way.WATCH else visitor.caller(account).first_name
    own = returning.namesake(stored.game, name) if not stored.game.seats_of(account) else None
    if own and way == Way.PLAY:
        return shown(start.same_person(visitor.t, own.name))
    visitor.store_within(limits.STORED)
    own = own if way == Way.RETURN else None
    if invited and own is None:
        await browsers.join(uow, visitor.caller(account), stored)
        return to_seat(stored, account)
    visitor.require(limits.KNOCKS)
    pages = visitor.pages.of(stored.game.id)
    in_use = own is not None and any(page.is_open and page.access.account == own.account for page in pages)
    await knocking.knock(uow, stored, account, name, own is not None, in_use)
    visitor.used.add(limits.KNOCKS)
    return _waiting(visitor)


async def give_up(visitor: Visitor) -> None:
    stored, _ = await _game(visitor)
    knocking.withdraw(stored, stored.presentation.keys.browser(visitor.form.nonce))


async def _game(visitor: Visitor) -> tuple[AnyStoredGame, bool]:
    """The game that they want to enter, and whether they have its invitation rather than its code."""
    if not visitor.form.code:
        if (linked := await visitor.linked(Kind.INVITATION)) is None:
            raise Refused(NoEntry.UNKNOWN_CODE)
        require(not linked[0].over, NoEntry.BETWEEN_GAMES)
        return linked[0], True
    visitor.require(limits.WRONG_CODES)
    try:
        return await knocking.game_behind(visitor.uow, codes.read(visitor.form.code)), False
    except Refused as refused:
        visitor.used |= {limits.WRONG_CODES} if refused.reason is NoEntry.UNKNOWN_CODE else set()
        raise


def _waiting(visitor: Visitor) -> Json:
    return shown(start.waiting(visitor.t)) | {"waits": buttons.encode("", Enter(Way.WAIT))}


def _to_big_screen(stored: AnyStoredGame) -> Json:
    return {"go": f"{stored.game.id}.{stored.presentation.keys.big_screen}"}
