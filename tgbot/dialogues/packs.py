"""Someone's own packs: their buttons, and the lists and files that they send. All may raise `Refused`."""

import zlib
from collections.abc import Awaitable, Callable
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.game import Stage
from engine.notices import Reason, Refused, require
from locales.translator import Translator
from tgbot.lists import apart
from tgbot.lists.limits import LARGEST_FILE, LARGEST_FILE_MB, Why
from tgbot.lists.reading import Reading
from tgbot.presentation.state import PackEntry
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import Reply, own_packs
from tgbot.scenes.replies.menus import ListPacks, PackTap
from tgbot.scenes.replies.own_packs import Do
from tgbot.service import games, packs
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, PackDraft

_LIST_FILES = ("", ".txt", ".text", ".csv", ".tsv", ".md", ".json", ".xlsx", ".ods")
_UNFINISHED = "\n"  # ends a draft's list while the rest of it may follow


class File(NamedTuple):
    id: str
    name: str
    size: int


class Asker(NamedTuple):
    """Whose packs they are, and what their front end does in its own way."""

    uow: UnitOfWork
    account: int
    t: Translator
    fetch: Callable[[str], Awaitable[bytes | None]]  # a file, by its id
    share_url: str  # the start of a pack's link
    nearly_full: float = float("inf")  # after a text this long, the rest of it may follow


async def tap(asker: Asker, action: ListPacks | PackTap) -> Reply:
    if isinstance(action, PackTap) and action.do == Do.READ:
        return await _take_answer(asker, action)
    await asker.uow.store.delete(PackDraft, asker.account)
    return await (listing(asker, action.page) if isinstance(action, ListPacks) else _do(asker, action))


async def awaited(uow: UnitOfWork, account: int) -> PackDraft | None:
    """The draft that waits for a list or a name."""
    draft = await uow.store.find(PackDraft, account)
    waits = draft and not draft.file and (draft.text is None or draft.text.endswith(_UNFINISHED))
    return draft if waits else None


async def answer(asker: Asker, draft: PackDraft, text: str) -> Reply:
    take = _rename if draft.renaming else _search if draft.searching else take_text
    return await take(asker, draft, text)


async def follow_link(asker: Asker, link: str) -> Reply:
    return await _details(asker, await packs.copy_from_link(asker.uow, asker.account, link))


async def _do(asker: Asker, action: PackTap) -> Reply:
    uow, account, t = asker.uow, asker.account, asker.t
    if action.do == Do.ADD and not action.pack:
        return await ask_for_list(asker)
    pack, entry = await packs.own(uow, account, action.pack), await _entry(asker, action.pack)
    match action.do:
        case Do.ADD:
            await packs.await_text(uow, account, PackDraft(pack=entry.id))
            return own_packs.prompt(t, t("pack-send-more", name=entry.name))
        case Do.RENAME:
            await packs.await_text(uow, account, PackDraft(pack=entry.id, renaming=True))
            return own_packs.prompt(t, t("pack-send-name", name=entry.name))
        case Do.BROWSE:
            return await _browse(asker, entry.id, int(action.value) if action.value.isdecimal() else 0)
        case Do.TAKE_OUT:
            marks = [*map(own_packs.mark_of, pack.items)]
            require(action.value in marks)
            item = pack.items[place := marks.index(action.value)]
            await packs.take_out(uow, account, entry.id, item)
            return await _browse(asker, entry.id, place // own_packs.ITEMS_A_PAGE, item)
        case Do.EXPORT:
            return own_packs.export(t, entry, pack.items)
        case Do.SHARE:
            return own_packs.sharing(t, entry, asker.share_url + packs.link_to(entry.id, pack))
        case Do.ASK_DELETE:
            return own_packs.delete_question(t, entry)
        case Do.DELETE:
            await packs.delete(uow, account, entry.id)
            return await listing(asker)
        case Do.TITLE if action.value.isdecimal():
            await packs.make_title(uow, account, entry.id, int(action.value))
        case Do.KIND if action.value in PRESENTERS and PRESENTERS[action.value].rules.setup.packs:
            await packs.set_kind(uow, account, entry.id, action.value)
    return await _details(asker, entry.id)


async def ask_for_list(asker: Asker, name: str = "") -> Reply:
    await packs.require_room(asker.uow, asker.account)
    await packs.await_text(asker.uow, asker.account, PackDraft(name=name))
    return own_packs.prompt(asker.t, asker.t("pack-send-list"))


async def relist(asker: Asker) -> None:
    for stored in await asker.uow.games_of(asker.account):
        await games.list_packs(asker.uow, asker.account, stored)


async def take_file(asker: Asker, file: File, caption: str | None = None) -> Reply:
    """Whatever can be refused unseen is refused before it is downloaded."""
    path = PurePosixPath(file.name)
    require(path.suffix.casefold() in _LIST_FILES, Why.NOT_A_LIST)
    require(file.size <= LARGEST_FILE, Why.FILE_TOO_LARGE, most=LARGEST_FILE_MB)
    awaited = await asker.uow.store.find(PackDraft, asker.account)
    is_for_list = awaited and not (awaited.text or awaited.file or awaited.renaming or awaited.searching)
    draft = awaited if awaited and is_for_list else PackDraft()
    if draft.pack is None:
        await packs.require_room(asker.uow, asker.account)
    name = (caption or "").removeprefix("/pack").strip() or draft.name or path.stem.replace("_", " ")
    return await _take(asker, PackDraft(pack=draft.pack, name=name, file=file.id))


async def take_text(asker: Asker, draft: PackDraft, text: str) -> Reply:
    more_may_follow = len(text) >= asker.nearly_full
    whole = (draft.text or "") + text + (_UNFINISHED if more_may_follow else "")
    draft = draft.model_copy(update={"text": whole})
    try:
        return await _take(asker, draft, more_may_follow=more_may_follow)
    except Refused as refused:
        if not (more_may_follow and refused.reason is Why.BROKEN_JSON):
            raise
    await packs.await_text(asker.uow, asker.account, draft)
    return own_packs.prompt(asker.t, asker.t("pack-send-rest"))


async def _take_answer(asker: Asker, answer: PackTap) -> Reply:
    draft = await asker.uow.store.find(PackDraft, asker.account)
    if draft is None or answer.pack != _checksum(draft) or not answer.value.isdecimal():
        raise Refused(Reason.STALE)
    return await _take(asker, draft, choice=int(answer.value))


async def _take(
    asker: Asker, draft: PackDraft, choice: int | None = None, more_may_follow: bool = False
) -> Reply:
    """Stores the draft's list, or asks how to read it. For the answer, a file is downloaded again."""
    source = await asker.fetch(draft.file) if draft.file else draft.text
    if source is None:
        return Reply(asker.t("pack-download-failed"))
    readings = await apart.read(source)
    if choice is None and len(readings) > 1:
        await packs.await_text(asker.uow, asker.account, draft)
        return own_packs.question(asker.t, readings, _checksum(draft))
    require((choice or 0) < len(readings))
    return await _store(asker, draft, readings[choice or 0], more_may_follow)


async def _store(asker: Asker, draft: PackDraft, read: Reading, more_may_follow: bool) -> Reply:
    uow, account, t = asker.uow, asker.account, asker.t
    if pack_id := draft.pack:
        read = read._replace(doubles=[*read.doubles, *await packs.extend(uow, account, pack_id, read.items)])
    else:
        name = draft.name.strip() or next(iter(read.titles), "") or t.plain("pack-default-name")
        pack_id = await packs.create(uow, account, name, await _likely_kind(asker), read.items)
    await uow.store.delete(PackDraft, account)
    if more_may_follow:
        await packs.await_text(uow, account, PackDraft(pack=pack_id))
    return await _details(asker, pack_id, read)


async def _likely_kind(asker: Asker) -> str:
    """The kind of their latest game that takes packs, or else of the first game that does."""
    kinds = [stored.kind for stored in reversed(await asker.uow.games_of(asker.account))]
    return next(kind for kind in (*kinds, *PRESENTERS) if PRESENTERS[kind].rules.setup.packs)


async def _rename(asker: Asker, draft: PackDraft, name: str) -> Reply:
    assert draft.pack is not None
    await packs.rename(asker.uow, asker.account, draft.pack, name)
    await asker.uow.store.delete(PackDraft, asker.account)
    return await _details(asker, draft.pack)


async def _browse(asker: Asker, pack_id: str, page: int, taken: str = "") -> Reply:
    items = (await packs.own(asker.uow, asker.account, pack_id)).items
    if len(items) == 1:
        return await _details(asker, pack_id)
    await packs.await_text(asker.uow, asker.account, PackDraft(pack=pack_id, searching=True))
    return own_packs.browsing(asker.t, await _entry(asker, pack_id), items, page, taken)


async def _search(asker: Asker, draft: PackDraft, wanted: str) -> Reply:
    assert draft.pack is not None
    items = (await packs.own(asker.uow, asker.account, draft.pack)).items
    return own_packs.search(asker.t, await _entry(asker, draft.pack), items, wanted)


async def listing(asker: Asker, page: int = 0) -> Reply:
    listed = (await asker.uow.person(asker.account)).packs
    return own_packs.listing(asker.t, listed, PRESENTERS, page)


async def _details(asker: Asker, pack_id: str, just_read: Reading | None = None) -> Reply:
    items = (await packs.own(asker.uow, asker.account, pack_id)).items
    entry, lobby = await _entry(asker, pack_id), await lobby_for(asker, pack_id)
    return own_packs.details(asker.t, entry, items, PRESENTERS, just_read, lobby.game.id if lobby else None)


async def lobby_for(asker: Asker, pack_id: str) -> AnyStoredGame | None:
    """The latest lobby that they host for this pack's kind of game."""
    kind = (await packs.own(asker.uow, asker.account, pack_id)).kind
    hosted = (
        stored
        for stored in reversed(await asker.uow.games_of(asker.account))
        if stored.kind == kind
        and stored.game.stage is Stage.LOBBY
        and stored.game.host in stored.game.seats_of(asker.account)
    )
    return next(hosted, None)


async def _entry(asker: Asker, pack_id: str) -> PackEntry:
    return next(entry for entry in (await asker.uow.person(asker.account)).packs if entry.id == pack_id)


def _checksum(draft: PackDraft) -> str:
    return str(zlib.crc32((draft.file or draft.text or "").encode()))
