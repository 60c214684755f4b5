"""What a group's admins can do, apart from hosting. The front end has made sure that they are admins."""

from dataclasses import asdict, replace

from engine import catalog
from engine.actions import Readmit, Remove, Report
from engine.memory import Memory
from engine.notices import require
from engine.table import seats
from engine.table.players import Account
from tgbot.service import games, moves
from tgbot.service.caller import THE_BOT
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import StoredMemory

PINS = "pins"
MOST_KEPT_OUT = 200


async def switches(uow: UnitOfWork, room_id: int) -> dict[str, bool]:
    room = await uow.room(room_id)
    return {**asdict(room.policy), PINS: room.pins}


async def set_switch(uow: UnitOfWork, room_id: int, name: str, on: bool) -> None:
    require(name in await switches(uow, room_id))
    room = await uow.room(room_id)
    if name == PINS:
        room.pins = on
    else:
        room.policy = replace(room.policy, **{name: on})
    for stored in await uow.games_in(room_id):
        stored.presentation.pins = room.pins
        await moves.tell(uow, stored, room.policy)


async def known_people(uow: UnitOfWork, room_id: int) -> dict[int, str]:
    """Whom the bot can name: those in its running and latest games first, then those on the leaderboard."""
    latest = [*await uow.games_in(room_id), *await uow.past_games_in(room_id)]
    players = [player for stored in latest for player in reversed(stored.game.players)]
    playing = {p.controller.account: p.name for p in players if isinstance(p.controller, Account)}
    records = catalog.all_records(await uow.memory(room_id))
    return playing | {key: each.name for key, each in records if not each.brought_by and key not in playing}


async def memory_on_show(uow: UnitOfWork, room_id: int) -> Memory:
    """A copy for /stats and /words, without the people who are kept out."""
    memory = (await uow.memory(room_id)).model_copy(deep=True)
    for account in (await uow.room(room_id)).kept_out:
        catalog.forget(memory, account)
    return memory


async def keep_out(uow: UnitOfWork, room_id: int, account: int) -> None:
    room, names = await uow.room(room_id), await known_people(uow, room_id)
    require(account in names)
    room.kept_out = dict([*room.kept_out.items(), (account, names[account])][-MOST_KEPT_OUT:])
    for stored in await uow.games_in(room_id):
        seat = games.seat_for(account, stored)
        if seat is not None and not stored.game.players[seat].removed:
            await games.act(uow, THE_BOT, stored, Remove(seat))


async def let_in(uow: UnitOfWork, room_id: int, account: int) -> None:
    """Also into the running games, from which being kept out has removed them."""
    if (await uow.room(room_id)).kept_out.pop(account, None) is None:
        return
    for stored in await uow.games_in(room_id):
        if (seat := seats.removal_of(stored.game, account)) is not None:
            await games.act(uow, THE_BOT, stored, Readmit(seat))


async def discard(uow: UnitOfWork, room_id: int, item: str) -> None:
    await _tell(uow, room_id, catalog.discard(await uow.memory(room_id), item))


async def erase_memory(uow: UnitOfWork, room_id: int) -> None:
    """The admins' own choices stay."""
    await _tell(uow, room_id, catalog.discard(await uow.memory(room_id), None))
    await uow.store.delete(StoredMemory, await uow.current_id(room_id))


async def _tell(uow: UnitOfWork, room_id: int, reports: list[tuple[str, Report]]) -> None:
    for stored in await uow.games_in(room_id):
        for kind, report in reports:
            if kind == stored.kind:
                await moves.tell(uow, stored, report)
