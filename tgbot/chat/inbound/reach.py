"""Whether Telegram reaches the webhook. If it does not, nobody in a chat can play.

Telegram tells only when its last failure was, and never that it has succeeded since. Two things show that a
failure is over: an update arrives, or Telegram's queue is empty too soon for its taps to have expired.
An update arrives at one replica only, so the date of the last failure that is over is kept in Redis.
"""

import asyncio

from telegram import Bot, WebhookInfo

from tgbot.runtime.clock import Clock
from tgbot.store.database import Database

_KEY = "alive:webhook"
# A tap expires after 150 seconds, and Telegram may have tried it for a minute before it reports a failure.
_NO_TAP_EXPIRES_WITHIN = 90


class Undeliverable(Exception):
    pass


class Reach:
    def __init__(self, bot: Bot, database: Database, clock: Clock) -> None:
        self._bot, self._database, self._clock = bot, database, clock
        self.arrived = asyncio.Event()  # set if an update has arrived since Telegram was last asked
        self._over = b""  # the date of the last failure that is known to be over
        self._worked_at: float | None = None

    async def pending(self) -> int:
        """How many updates wait at Telegram. Raises `Undeliverable` if they cannot get here."""
        info = await self._bot.get_webhook_info()
        if not info.url:
            self.arrived.clear()
            raise Undeliverable("it has been removed, and the bot sets it only when it starts")
        failure = str(info.last_error_date or "").encode()
        if failure not in (b"", self._over):
            if self.arrived.is_set() or self._has_delivered_all(info):
                await self._database.write({_KEY: failure})
            elif await self._database.read(_KEY) != failure:
                raise Undeliverable(info.last_error_message)
        self.arrived.clear()
        self._over, self._worked_at = failure, self._clock.now()
        return info.pending_update_count

    def _has_delivered_all(self, info: WebhookInfo) -> bool:
        """A process that has just started has most likely ended the failure by starting."""
        lately = self._worked_at is None or self._clock.now() - self._worked_at < _NO_TAP_EXPIRES_WITHIN
        return lately and not info.pending_update_count
