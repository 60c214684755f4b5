"""What only Telegram knows. It is asked only when it matters, and about an admin once per update."""

import contextlib
import logging

from telegram import Bot, ChatMember
from telegram.error import TelegramError

log = logging.getLogger(__name__)

# The chat's later updates wait for the answer.
_TIMEOUT_SECONDS = 3


class Lookups:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.admins: dict[tuple[int, int], bool] = {}

    async def is_admin(self, chat: int, account: int) -> bool:
        if (chat, account) not in self.admins:
            try:
                status = (
                    await self._bot.get_chat_member(chat, account, read_timeout=_TIMEOUT_SECONDS)
                ).status
            except TelegramError as error:
                log.warning("Cannot tell who is an admin of chat %s: %s", chat, error.message)
                status = ChatMember.MEMBER
            self.admins[chat, account] = status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
        return self.admins[chat, account]

    async def hears(self, chat: int) -> bool:
        """In privacy mode, only an admin bot gets the group's ordinary messages."""
        if self._bot.bot.can_read_all_group_messages or await self.is_admin(chat, self._bot.id):
            return True
        # The mode may have been switched off since the bot started. PTB remembers the answer.
        with contextlib.suppress(TelegramError):
            await self._bot.get_me(read_timeout=_TIMEOUT_SECONDS)
        return bool(self._bot.bot.can_read_all_group_messages)
