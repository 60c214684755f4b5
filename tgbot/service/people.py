"""What happens to one person, in all their games."""

from engine import catalog
from engine.actions import Forget, Leave, Lost, Reached, Rename, Report, SetLanguage, SetRoomLanguage
from engine.context import Actor
from engine.memory import Tally
from engine.notices import Notice
from engine.table.players import Account, Browser, Status
from locales import DEFAULT_LANGUAGE
from tgbot.presentation import households
from tgbot.service import moves, packs
from tgbot.service.caller import Caller
from tgbot.service.unit_of_work import UnitOfWork, takes_part
from tgbot.store import damaged
from tgbot.store.documents import (
    AnyStoredGame,
    Invitation,
    Pack,
    Person,
    RoomCode,
    StoredMemory,
    StoredRoom,
    Typed,
    Unsent,
)

MOST_GAMES = 20  # per person at once, since each of their private messages loads them all
_DEPARTURES_KEPT = 10


async def introduce(uow: UnitOfWork, caller: Caller) -> Actor:
    """The caller as an actor without a seat: their language, and whether the bot can reach them."""
    person = Person() if caller.account is None else await uow.person(caller.account)
    language = person.language or caller.language or DEFAULT_LANGUAGE
    return Actor(
        caller.account,
        person.name or caller.first_name,
        "" if person.name else caller.last_name,
        language,
        person.reachable or caller.via is Browser,
        via=caller.via,
    )


async def rename(uow: UnitOfWork, stored: AnyStoredGame, action: Rename, actor: Actor) -> list[Notice]:
    """A person's own new name is theirs in later games too."""
    notices = await moves.apply(uow, stored, action, actor)
    if isinstance(controller := stored.game.players[action.seat].controller, Account | Browser):
        (await uow.person(controller.account)).name = stored.game.name(action.seat)
    return notices


async def playing(uow: UnitOfWork, account: int) -> list[AnyStoredGame]:
    """The running games in which they play or watch, and so have a screen of their own."""
    games = [stored for stored in await uow.games_of(account) if stored.rules.gathering.private_screens]
    for stored in games:
        await moves.pass_time(uow, stored)
    return [each for each in games if not each.over and households.seats_on(each.game, account)]


async def is_overbooked(
    uow: UnitOfWork, account: int | None, apart_from: AnyStoredGame | None = None
) -> bool:
    games = [] if account is None else await uow.games_of(account)
    return sum(stored is not apart_from for stored in games) >= MOST_GAMES


async def reach(uow: UnitOfWork, account: int) -> None:
    """They have written to the bot in private, so it can write to them."""
    (await uow.person(account)).reachable = True
    for stored in await _tell_games(uow, account, Reached()):
        stored.presentation.nudges += 1
        if panel := stored.presentation.panels.get(account):
            panel.edition = max(panel.edition, 1)


async def lose(uow: UnitOfWork, account: int) -> None:
    (await uow.person(account)).reachable = False
    await _tell_games(uow, account, Lost())


async def set_language(uow: UnitOfWork, account: int, language: str) -> None:
    (await uow.person(account)).language = language
    for stored in await _tell_games(uow, account, SetLanguage(language)):
        if not stored.room.group and stored.game.host in stored.game.seats_of(account):
            await moves.tell(uow, stored, SetRoomLanguage(language))


async def follow_app(uow: UnitOfWork, caller: Caller) -> None:
    """Their app has changed its language, which counts unless they chose one."""
    if caller.account is not None and caller.language and (await uow.person(caller.account)).language is None:
        await _tell_games(uow, caller.account, SetLanguage(caller.language))


async def leave_room(uow: UnitOfWork, account: int, room_id: int) -> None:
    for stored in await uow.games_in(room_id):
        await moves.pass_time(uow, stored)
        stored.presentation.panels.pop(account, None)
        for seat in stored.game.seats_of(account):
            if not stored.over and stored.game.players[seat].status is not Status.LEFT:
                await moves.apply(uow, stored, Leave(), Actor(account, seat=seat))
    person = await uow.person(account)
    if person.rooms:
        person.left_rooms.pop(room_id, None)
        person.left_rooms = dict([*person.left_rooms.items(), (room_id, uow.now)][-_DEPARTURES_KEPT:])


async def has_left(uow: UnitOfWork, account: int, room_id: int, since: float) -> bool:
    for left, at in (await uow.person(account)).left_rooms.items():
        if at >= since and await uow.current_id(left) == await uow.current_id(room_id):
            return True
    return False


async def tallies(uow: UnitOfWork, account: int) -> dict[str, Tally]:
    totals: dict[str, Tally] = {}
    for room_id in {await uow.current_id(room_id) for room_id in (await uow.person(account)).rooms}:
        memory = await uow.memory(room_id)
        leaderboards = memory.records, *catalog.records_apart(memory).values()
        for record in (records[account] for records in leaderboards if account in records):
            for kind, tally in record.games.items():
                totals[kind] = totals.get(kind, Tally()) + tally
    return {kind: total for kind, total in totals.items() if total.played}


async def forget(uow: UnitOfWork, account: int) -> None:
    await packs.delete_all(uow, account)
    await _follow_damaged_record(uow, await uow.person(account))
    for stored in await uow.games_knowing(account):
        await _forget_in_game(uow, account, stored)
    # After their games, since one that ends by this writes to its room's memory.
    for room_id in (await uow.person(account)).rooms:
        await _forget_in_room(uow, account, room_id)
    for room_id, browsers in (await uow.person(account)).once_was.items():
        for browser in browsers:
            await _forget_earlier_browser(uow, browser, room_id)
    if own_room := (await uow.person(account)).own_room:
        (await uow.room(own_room)).owner = None
        await _close_if_unused(uow, own_room)
    for model in (Person, Typed, Unsent):
        await uow.store.delete(model, account)


async def forget_seat(uow: UnitOfWork, account: int, stored: AnyStoredGame) -> None:
    """For someone who has only a seat's link, which gives no say over its person's other rooms or packs."""
    await _forget_room_and_games(uow, account, stored.room.id)


async def _forget_earlier_browser(uow: UnitOfWork, browser: int, room_id: int) -> None:
    """It keeps what it has elsewhere, and everything if someone plays in this room with it again."""
    if not any(takes_part(browser, stored) for stored in await uow.games_in(room_id)):
        await _forget_room_and_games(uow, browser, room_id)
        if (person := await uow.person(browser)).rooms == [room_id]:
            person.name = None


async def _forget_room_and_games(uow: UnitOfWork, account: int, room_id: int) -> None:
    for stored in await uow.games_knowing(account):
        if await uow.current_id(stored.room.id) == await uow.current_id(room_id):
            await _forget_in_game(uow, account, stored)
    await _forget_in_room(uow, account, room_id)


async def _forget_in_game(uow: UnitOfWork, account: int, stored: AnyStoredGame) -> None:
    await moves.pass_time(uow, stored)
    shown, own = stored.presentation, stored.game.seats_of(account)
    shown.knocks = [each for each in shown.knocks if each.seat not in own]  # they bear the seat's name
    await moves.apply(uow, stored, Forget(), Actor(account))


async def _forget_in_room(uow: UnitOfWork, account: int, room_id: int) -> None:
    if account in (kept_out := (await uow.room(room_id)).kept_out):
        kept_out[account] = f"#{account}"  # they stay out, but their name goes
    await _erase_from_damaged_copies(uow, room_id, account)
    reports = catalog.forget(await uow.memory(room_id), account)
    for stored in (*await uow.games_in(room_id), *await uow.past_games_in(room_id)):
        stored.presentation.knocks = [each for each in stored.presentation.knocks if each.browser != account]
    for stored in await uow.games_in(room_id):
        if report := reports.get(stored.kind):
            await moves.tell(uow, stored, report)


async def _follow_damaged_record(uow: UnitOfWork, person: Person) -> None:
    """Some of their rooms, games and packs may be named only in a damaged copy of their record."""
    rooms, games_or_packs = damaged.ids_in(person.damaged)
    person.rooms += rooms
    person.past_games += games_or_packs
    for pack_id in games_or_packs:
        await uow.store.delete(Pack, pack_id)


async def _erase_from_damaged_copies(uow: UnitOfWork, room_id: int, account: int) -> None:
    room = await uow.room(room_id)
    damaged.erase(room.damaged, account)
    damaged.erase((await uow.memory(room_id)).damaged, account)
    if room.moved_from:
        damaged.erase((await uow.store.open(StoredRoom, room.moved_from)).damaged, account)


async def _close_if_unused(uow: UnitOfWork, room_id: int) -> None:
    """A private room outlives its owner only for the sake of others' games and records."""
    memory = await uow.memory(room_id)
    if not (await uow.games_in(room_id) or memory.records or damaged.has_records(memory.damaged)):
        for token in (await uow.room(room_id)).invitations.values():
            await uow.store.delete(Invitation, token)
        for code in (await uow.room(room_id)).codes.values():
            await uow.store.delete(RoomCode, code)
        for model in (StoredRoom, StoredMemory):
            await uow.store.delete(model, room_id)


async def _tell_games(uow: UnitOfWork, account: int, report: Report) -> list[AnyStoredGame]:
    games = await uow.games_of(account)
    for stored in games:
        await moves.tell(uow, stored, report, account)
    return games
