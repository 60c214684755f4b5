"""What only Telegram knows. It is asked only when it matters, since the chat's later updates wait for it."""

import contextlib
import logging
from datetime import datetime
from typing import cast

from cachetools import TLRUCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from tgbot.chat.transport import AiohttpRequest
from tgbot.runtime.clock import Clock

log = logging.getLogger(__name__)

_ADMINS_KEPT_SECONDS = 60
_FAILURE_KEPT_SECONDS = 15
_TIMEOUT_SECONDS = 3


def _kept_until(_: int, admins: frozenset[int], now: float) -> float:
    return now + (_ADMINS_KEPT_SECONDS if admins else _FAILURE_KEPT_SECONDS)


class Lookups:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._admins = bot, TLRUCache[int, frozenset[int]](10_000, _kept_until, clock.now)

    def in_our_time(self, date: datetime) -> float:
        return cast(AiohttpRequest, self._bot.request).in_our_time(date)

    async def admins(self, chat: int) -> frozenset[int]:
        """Empty if Telegram does not say."""
        if (admins := self._admins.get(chat)) is None:
            try:
                members = await self._bot.get_chat_administrators(chat, read_timeout=_TIMEOUT_SECONDS)
            except TelegramError as error:
                log.warning("Cannot tell who is an admin of chat %s: %s", chat, error.message)
                members = ()
            self._admins[chat] = admins = frozenset(member.user.id for member in members)
        return admins

    async def download(self, file_id: str, most: int) -> bytes | None:
        """None if Telegram does not hand the file over."""
        try:
            file = await self._bot.get_file(file_id, read_timeout=_TIMEOUT_SECONDS)
            return await cast(AiohttpRequest, self._bot.request).download(file.file_path or "", most)
        except TelegramError as error:
            log.warning("Cannot download a file: %s", error.message)
            return None

    async def hears(self, chat: int, own_status: str | None = None) -> bool:
        """In privacy mode, only an admin bot gets the group's ordinary messages."""
        if self._bot.bot.can_read_all_group_messages:
            return True
        if (own_status or await self._own_status(chat)) == ChatMember.ADMINISTRATOR:
            return True
        # The mode may have been switched off since the bot started. PTB remembers the answer.
        with contextlib.suppress(TelegramError):
            await self._bot.get_me(read_timeout=_TIMEOUT_SECONDS)
        return bool(self._bot.bot.can_read_all_group_messages)

    async def _own_status(self, chat: int) -> str:
        try:
            return (await self._bot.get_chat_member(chat, self._bot.id, read_timeout=_TIMEOUT_SECONDS)).status
        except TelegramError as error:
            log.warning("Cannot tell whether the bot is an admin of chat %s: %s", chat, error.message)
            return ChatMember.MEMBER
