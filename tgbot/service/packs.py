"""A person's own packs: making, changing and sharing them, and bringing them to a game."""

import secrets
from collections.abc import Sequence
from enum import auto

from engine import lists, typed
from engine.actions import PackChanged, PackGone
from engine.notices import Reason, Refusal, Refused, require
from tgbot.lists.limits import MOST_ITEMS, Why
from tgbot.presentation.state import PackEntry
from tgbot.service import moves
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, Pack, PackDraft

MOST_PACKS = 20
_ID_LENGTH = 12
_MOST_COMPARED = 3  # a commit sends Redis all that it has read, and a pack can be 600 KB


class WhyNot(Refusal):
    DEAD_PACK_LINK = auto()
    PACK_GONE = auto()
    PACK_NAME_LENGTH = auto()
    TOO_MANY_PACKS = auto()


async def require_room(uow: UnitOfWork, account: int) -> None:
    require(len((await uow.person(account)).packs) < MOST_PACKS, WhyNot.TOO_MANY_PACKS, most=MOST_PACKS)


async def await_text(uow: UnitOfWork, account: int, draft: PackDraft) -> None:
    """Their next message is for this draft, unless a game asks them for text in the meantime."""
    await uow.store.put(str(account), draft)
    for stored in await uow.games_of(account):
        stored.presentation.turned_away[account] = stored.game.wait.number


def asked_since(account: int, stored: AnyStoredGame) -> bool:
    """Whether this game has moved on, or they have gone back to it, since a draft began to await text."""
    return stored.presentation.turned_away.get(account) != stored.game.wait.number


async def create(uow: UnitOfWork, account: int, name: str, kind: str, items: Sequence[str]) -> str:
    """Returns its id. The same list sent twice makes one pack."""
    person = await uow.person(account)
    require(len(items) <= MOST_ITEMS, Why.LIST_TOO_LONG, most=MOST_ITEMS)
    alike = [entry.id for entry in person.packs if entry.size == len(items)]
    for pack_id in alike[:_MOST_COMPARED]:
        if (await own(uow, account, pack_id)).items == items:
            return pack_id
    await require_room(uow, account)
    pack_id = secrets.token_hex(_ID_LENGTH // 2)
    name = typed.unused((entry.name for entry in person.packs), typed.shorten(typed.tidy(name)))
    pack = Pack(name=name, kind=kind, items=[*items], token=secrets.token_hex(16), visited=person.visited)
    uow.store.add(pack_id, pack)
    person.packs.insert(0, _entry(pack_id, pack))
    return pack_id


async def own(uow: UnitOfWork, account: int, pack_id: str) -> Pack:
    listed = any(entry.id == pack_id for entry in (await uow.person(account)).packs)
    pack = await uow.store.find(Pack, pack_id) if listed else None
    if pack is None:
        raise Refused(WhyNot.PACK_GONE)
    return pack


async def extend(uow: UnitOfWork, account: int, pack_id: str, items: Sequence[str]) -> list[str]:
    """Returns the items that it had already."""
    pack = await own(uow, account, pack_id)
    new, doubles = lists.distinct(items, known=pack.items)
    require(len(pack.items) + len(new) <= MOST_ITEMS, Why.LIST_TOO_LONG, most=MOST_ITEMS)
    pack.items += new
    await _relist(uow, account, pack_id, pack)
    return doubles


async def take_out(uow: UnitOfWork, account: int, pack_id: str, item: str) -> None:
    """A pack keeps its last item."""
    pack = await own(uow, account, pack_id)
    require(item in pack.items and len(pack.items) > 1)
    pack.items.remove(item)
    await _relist(uow, account, pack_id, pack)


async def rename(uow: UnitOfWork, account: int, pack_id: str, name: str) -> None:
    pack, name = await own(uow, account, pack_id), typed.tidy(name)
    require(0 < len(name) <= typed.LONGEST_NAME, WhyNot.PACK_NAME_LENGTH, most=typed.LONGEST_NAME)
    pack.name = typed.unused((e.name for e in (await uow.person(account)).packs if e.id != pack_id), name)
    await _relist(uow, account, pack_id, pack)


async def make_title(uow: UnitOfWork, account: int, pack_id: str, size: int) -> None:
    """Its first item was no card but the list's title. `size` keeps a double tap from taking a second."""
    pack = await own(uow, account, pack_id)
    require(len(pack.items) == size > 1, Reason.STALE)
    await rename(uow, account, pack_id, typed.shorten(pack.items.pop(0)))


async def set_kind(uow: UnitOfWork, account: int, pack_id: str, kind: str) -> None:
    pack = await own(uow, account, pack_id)
    if pack.kind != kind:
        pack.kind = kind
        await _relist(uow, account, pack_id, pack)
        await _withdraw(uow, account, pack_id)


async def delete(uow: UnitOfWork, account: int, pack_id: str) -> None:
    person = await uow.person(account)
    require(any(entry.id == pack_id for entry in person.packs), WhyNot.PACK_GONE)
    person.packs = [entry for entry in person.packs if entry.id != pack_id]
    await uow.store.delete(Pack, pack_id)
    await _withdraw(uow, account, pack_id)


async def delete_all(uow: UnitOfWork, account: int) -> None:
    for entry in (await uow.person(account)).packs:
        await delete(uow, account, entry.id)
    await uow.store.delete(PackDraft, account)


def link_to(pack_id: str, pack: Pack) -> str:
    return pack_id + pack.token


async def copy_from_link(uow: UnitOfWork, account: int, link: str) -> str:
    """The copy is theirs, and stays when the original goes. Returns its id."""
    pack_id, token = link[:_ID_LENGTH], link[_ID_LENGTH:]
    shared = await uow.store.find(Pack, pack_id)
    if shared is None or not secrets.compare_digest(token.encode(), shared.token.encode()):
        raise Refused(WhyNot.DEAD_PACK_LINK)
    return await create(uow, account, shared.name, shared.kind, shared.items)


async def _relist(uow: UnitOfWork, account: int, pack_id: str, pack: Pack) -> None:
    person = await uow.person(account)
    person.packs = [_entry(pack_id, pack) if entry.id == pack_id else entry for entry in person.packs]
    await _tell_games(uow, account, PackChanged(pack_id, pack.name, len(pack.items)))


async def _withdraw(uow: UnitOfWork, account: int, pack_id: str) -> None:
    for stored in await uow.games_knowing(account):
        for panel in stored.presentation.panels.values():
            panel.packs = [entry for entry in panel.packs if entry.id != pack_id]
    await _tell_games(uow, account, PackGone(pack_id))


async def _tell_games(uow: UnitOfWork, account: int, report: PackChanged | PackGone) -> None:
    """Also the games that are over, whose packs a rematch takes."""
    for stored in await uow.games_knowing(account):
        if any(chosen.id == report.pack for chosen in stored.game.packs):
            await moves.pass_time(uow, stored)
            await moves.apply(uow, stored, report)


def _entry(pack_id: str, pack: Pack) -> PackEntry:
    return PackEntry(id=pack_id, name=pack.name, kind=pack.kind, size=len(pack.items))
