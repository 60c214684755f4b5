"""Getting in with the host's consent: by the room's code, which can be guessed, or back to one's own seat."""

import contextlib
from enum import auto

from engine.actions import Reclaim
from engine.notices import Reason, Refusal, Refused, require
from engine.table import returning, seats
from engine.table.players import Seat
from tgbot.presentation.state import Knock
from tgbot.service import browsers, games, moves
from tgbot.service.caller import Caller
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, RoomCode

MOST_KNOCKS = 20
KNOCK_SECONDS = 5 * 60  # for which a knock waits, and for which a no stands
_BROWSERS_KEPT = 10


class NoEntry(Refusal):
    UNKNOWN_CODE = auto()
    BETWEEN_GAMES = auto()
    TOO_MANY_KNOCKS = auto()
    NOT_LET_IN = auto()
    NO_ANSWER = auto()
    TOO_OFTEN = auto()
    ONLY_JOINS = auto()
    NAME_MISSING = auto()


async def game_behind(uow: UnitOfWork, code: str | None) -> AnyStoredGame:
    found = await uow.store.find(RoomCode, code) if code else None
    if found is None:
        raise Refused(NoEntry.UNKNOWN_CODE)
    stored = await moves.running_in(uow, found.room)
    if stored and stored.rules.gathering.private_screens:  # where the host would answer the knock
        return stored
    raise Refused(NoEntry.BETWEEN_GAMES)


def knock_of(stored: AnyStoredGame, browser: int, now: float) -> Knock | None:
    return next((each for each in _recent(stored, now) if each.browser == browser), None)


async def knock(
    uow: UnitOfWork,
    stored: AnyStoredGame,
    browser: int,
    name: str = "",
    returns: bool = False,
    in_use: bool = False,
) -> None:
    """A knock without a name is a big screen's. A browser's new knock replaces its earlier one."""
    now, shown = uow.now, stored.presentation
    earlier = knock_of(stored, browser, now)
    require(earlier is None or earlier.welcome is not False, NoEntry.NOT_LET_IN)
    require(seats.removal_of(stored.game, browser) is None, Reason.REMOVED)
    require(not stored.rules.is_played_in_chat(stored.game) or not name, Reason.BROWSER_CANNOT_HEAR)
    own = returning.namesake(stored.game, name) if returns else None
    name, seat = (own.name, own.seat) if own else (name, None)
    if earlier and (earlier.name, earlier.seat) == (name, seat):
        return
    others = [each for each in _recent(stored, now) if each is not earlier]
    require(sum(each.welcome is None for each in others) < MOST_KNOCKS, NoEntry.TOO_MANY_KNOCKS)
    shown.knocked += 1
    shown.knocks = [
        *others,
        Knock(number=shown.knocked, browser=browser, at=now, name=name, seat=seat, in_use=in_use),
    ]
    if name:
        await uow.link_room(browser, stored.room.id)


def withdraw(stored: AnyStoredGame, browser: int) -> None:
    shown = stored.presentation
    shown.knocks = [each for each in shown.knocks if each.browser != browser or each.welcome is False]


async def enter(uow: UnitOfWork, browser: int, language: str, stored: AnyStoredGame) -> Knock | None:
    """Their knock, once it has let them in, and None while it waits. Raises `Refused` otherwise."""
    mine = knock_of(stored, browser, uow.now)
    if mine is None:
        withdraw(stored, browser)
        raise Refused(NoEntry.NO_ANSWER)
    require(mine.welcome is not False, NoEntry.NOT_LET_IN)
    if mine.welcome is None:
        return None
    withdraw(stored, browser)
    who = browsers.caller(browser, mine.name, language)
    if mine.seat is not None:
        await _reclaim(uow, who, stored, mine.seat)
    elif mine.name:
        await browsers.join(uow, who, stored)
    return mine


async def _reclaim(uow: UnitOfWork, who: Caller, stored: AnyStoredGame, seat: Seat) -> None:
    own = returning.namesake(stored.game, who.first_name)
    if own is None or own.seat != seat or who.account is None:
        raise Refused(Reason.STALE)
    old = own.account or 0
    browsers.raise_refusal(await games.act(uow, who, stored, Reclaim(own.seat)))
    stored.presentation.panels.pop(old, None)
    await uow.link(who.account, stored)
    (await uow.person(who.account)).name = own.name
    await _move_room(uow, stored.room.id, old, who.account)
    with contextlib.suppress(Refused):  # they had left the table, which has filled up since
        await browsers.join(uow, who, stored)


async def _move_room(uow: UnitOfWork, room_id: int, old: int, new: int) -> None:
    """The new browser becomes what the old one was to this room: its owner, and a reader of its records."""
    before, person = await uow.person(old), await uow.person(new)
    earlier = [old, *before.once_was.get(room_id, ()), *person.once_was.get(room_id, ())]
    person.once_was[room_id] = [*dict.fromkeys(earlier)][:_BROWSERS_KEPT]
    if before.private_room == room_id:
        before.private_room, person.private_room = None, room_id
    if before.own_room == room_id:
        if person.own_room:  # a person has one room, and the one that they give up expires unvisited
            (await uow.room(person.own_room)).owner = None
        before.own_room, person.own_room, (await uow.room(room_id)).owner = None, room_id, new


def _recent(stored: AnyStoredGame, now: float) -> list[Knock]:
    return [each for each in stored.presentation.knocks if now - each.at < KNOCK_SECONDS]
