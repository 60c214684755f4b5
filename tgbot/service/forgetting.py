"""Erasing a person: from their games, their rooms' records and their own documents."""

from engine import catalog
from engine.actions import Forget
from engine.context import Actor
from tgbot.service import moves, packs
from tgbot.service.unit_of_work import UnitOfWork, takes_part
from tgbot.store import damaged, documents
from tgbot.store.documents import AnyStoredGame, Pack, Person, StoredMemory, StoredRoom


async def forget(uow: UnitOfWork, account: int) -> None:
    await packs.delete_all(uow, account)
    await _follow_damaged_record(uow, await uow.person(account))
    for stored in await uow.games_knowing(account):
        await _forget_in_game(uow, account, stored)
    # After their games, since one that ends by this writes to its room's memory.
    for room_id in (await uow.person(account)).rooms:
        await _erase_from_room(uow, account, room_id)
    for room_id, browsers in (await uow.person(account)).once_was.items():
        for browser in browsers:
            await _forget_earlier_browser(uow, browser, room_id)
    if own_room := (await uow.person(account)).own_room:
        (await uow.room(own_room)).owner = None
        await _close_if_unused(uow, own_room)
    for model in (Person, documents.Typed, documents.Unsent):
        await uow.store.delete(model, account)


async def _forget_earlier_browser(uow: UnitOfWork, browser: int, room_id: int) -> None:
    """A browser from which they took their seat back. It is spared if someone plays here with it again."""
    if not any(takes_part(browser, stored) for stored in await uow.games_in(room_id)):
        await forget_in(uow, browser, room_id)
        if (person := await uow.person(browser)).rooms == [room_id]:
            person.name = None


async def forget_in(uow: UnitOfWork, account: int, room_id: int) -> None:
    """Only in this room and its games: a seat's link gives no say over its person's other rooms or packs."""
    for stored in await uow.games_knowing(account):
        if await uow.current_id(stored.room.id) == await uow.current_id(room_id):
            await _forget_in_game(uow, account, stored)
    await _erase_from_room(uow, account, room_id)


async def _forget_in_game(uow: UnitOfWork, account: int, stored: AnyStoredGame) -> None:
    await moves.pass_time(uow, stored)
    shown, own = stored.presentation, stored.game.seats_of(account)
    shown.knocks = [each for each in shown.knocks if each.seat not in own]  # they bear the seat's name
    await moves.apply(uow, stored, Forget(), Actor(account))


async def _erase_from_room(uow: UnitOfWork, account: int, room_id: int) -> None:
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
            await uow.store.delete(documents.Invitation, token)
        for code in (await uow.room(room_id)).codes.values():
            await uow.store.delete(documents.RoomCode, code)
        for model in (StoredRoom, StoredMemory):
            await uow.store.delete(model, room_id)
