"""/pack, its buttons, and the lists and files that people send in private."""

from collections.abc import Awaitable, Callable

from telegram import Document

from engine.notices import Refused
from tgbot.chat.inbound.request import Request
from tgbot.dialogues import packs as dialogue
from tgbot.lists.limits import LARGEST_FILE
from tgbot.scenes.formatter import SHARED_PACK, private_url
from tgbot.scenes.replies import Reply, offers
from tgbot.scenes.replies.menus import ListPacks, PackTap
from tgbot.service import packs
from tgbot.store.documents import AnyStoredGame, PackDraft

_NEARLY_FULL_MESSAGE = 3500  # Telegram cuts a longer paste into several messages


async def command(request: Request) -> None:
    """With a list after it, it makes a pack at once. With only a name, it asks for the list."""
    if not request.origin.private:
        return await request.reply(lambda t: offers.with_private_link(t, "only-in-private", request.bot))
    command_line, _, below = (request.message.text or "").partition("\n")
    beside = command_line.partition(" ")[2]
    await request.uow.store.delete(PackDraft, request.account)
    if below.strip():
        return await _answer(request, lambda asker: dialogue.take_text(asker, PackDraft(name=beside), below))
    if any(separator in beside for separator in ",;\t"):
        return await _answer(request, lambda asker: dialogue.take_text(asker, PackDraft(), beside))
    if beside.strip():
        return await _answer(request, lambda asker: dialogue.ask_for_list(asker, beside))
    return await _answer(request, dialogue.listing)


async def take_awaited(request: Request, text: str, asking: list[AnyStoredGame]) -> bool:
    """Whether this text was the list or the name that a button asked for. `asking` games want text too."""
    if (draft := await dialogue.awaited(request.uow, request.account)) is None:
        return False
    if any(packs.asked_since(request.account, stored) for stored in asking):
        await request.uow.store.delete(PackDraft, request.account)
        return False
    await _answer(request, lambda asker: dialogue.answer(asker, draft, text))
    return True


async def take_file(request: Request, document: Document, caption: str | None) -> None:
    file = dialogue.File(document.file_id, document.file_name or "", document.file_size or 0)
    await _answer(request, lambda asker: dialogue.take_file(asker, file, caption))


async def follow_link(request: Request, link: str) -> None:
    await _answer(request, lambda asker: dialogue.follow_link(asker, link))


async def tap(request: Request, action: ListPacks | PackTap, menu: int) -> None:
    """Raises `Refused`, for a toast."""
    reply = await dialogue.tap(asker := await _asker(request), action)
    await request.reply_now(reply, None if reply.file else menu)
    await dialogue.relist(asker)


async def _answer(request: Request, work: Callable[[dialogue.Asker], Awaitable[Reply]]) -> None:
    asker = await _asker(request)
    try:
        await request.reply_now(await work(asker))
    except Refused as refused:
        await request.tell([refused.notice])
    await dialogue.relist(asker)


async def _asker(request: Request) -> dialogue.Asker:
    return dialogue.Asker(
        request.uow,
        request.account,
        await request.own_words(),
        lambda file_id: request.lookups.download(file_id, LARGEST_FILE),
        private_url(request.bot, SHARED_PACK),
        _NEARLY_FULL_MESSAGE,
    )
