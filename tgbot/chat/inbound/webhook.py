"""A webhook that confirms an update only after its commit."""

import asyncio
import contextlib
import hashlib
import hmac
import logging
import time
from functools import partial

import pydantic_core
from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, RetryAfter, TelegramError

from tgbot.chat.inbound.dispatch import ALLOWED_UPDATES, Inbound
from tgbot.chat.inbound.reach import Reach, Undeliverable
from tgbot.chat.transport import patiently
from tgbot.runtime.background import back_off, keep_trying
from tgbot.runtime.settings import SetupError
from tgbot.service.service import Service
from tgbot.store.database import CommandRefused, StoreDown

log = logging.getLogger(__name__)

PATH = "/telegram"
LARGEST_BODY = 256 * 1024
_CONNECTIONS = 100
_LONGEST_CATCH_UP = 5
WATCH_SECONDS = 30
BUSY_WATCH_SECONDS = 3  # while a turn may be running


class Webhook:
    def __init__(self, bot: Bot, inbound: Inbound, service: Service) -> None:
        self._bot, self._inbound, self._service = bot, inbound, service
        # The secret follows from the token, so replicas agree on it with nothing to configure.
        self._secret = hmac.new(bot.token.encode(), b"parlour webhook", hashlib.sha256).hexdigest()
        self._ready, self._fell_behind = asyncio.Event(), service.caught_up.fell_behind
        self.reach = Reach(bot, service.database, service.clock)
        self.complaint: str | None = None  # why Telegram cannot deliver

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            return web.Response(status=403)
        if (request.content_length or 0) > LARGEST_BODY:
            return web.Response(status=413)
        try:
            update = pydantic_core.from_json(await request.read())
        except ValueError:
            return web.Response(status=400)
        if not (isinstance(update, dict) and isinstance(update.get("update_id"), int)):
            return web.Response(status=400)
        self.reach.arrived.set()
        await self._ready.wait()
        try:
            await self._inbound.handle(update)
        except StoreDown:
            return web.Response(status=503)
        return web.Response()

    async def register(self, root: str) -> None:
        self._ready.set()
        set_webhook = partial(
            self._bot.set_webhook,
            root + PATH,
            secret_token=self._secret,
            allowed_updates=ALLOWED_UPDATES,
            max_connections=_CONNECTIONS,
        )

        def pause(error: BadRequest, failures: int) -> float:
            refusal = f"Telegram refuses the webhook ({error.message})"
            # A host often starts the process before its public name is in the DNS.
            if "resolve" not in error.message.lower():
                raise SetupError(f"{refusal}: check WEBHOOK_URL.") from None
            log.warning("%s; trying again. If this lasts, check WEBHOOK_URL.", refusal)
            return back_off(failures, longest=60)

        await keep_trying(partial(patiently, set_webhook), BadRequest, pause)

    async def keep_up(self) -> None:
        """After a start or an outage, give the updates that waited a moment to come in."""
        while True:
            self._fell_behind.clear()
            while not await self._service.database.healthy():  # noqa: ASYNC110 - Redis sends no signal
                await asyncio.sleep(0.5)
            if await self._let_updates_in() and not self._fell_behind.is_set():
                self._service.caught_up.set()
                await self._watch_telegram()

    async def _let_updates_in(self) -> bool:
        """False if updates have stopped arriving again."""
        failures = 0
        while (pending := await self._pending()) is None:
            failures += 1
            if self.reach.arrived.is_set():  # so the fault is not the webhook's, and an update cannot end it
                await asyncio.sleep(back_off(failures, longest=10))
            else:
                await _wait(self.reach.arrived, back_off(failures, longest=10))
        give_up_at = time.monotonic() + _LONGEST_CATCH_UP
        while pending and time.monotonic() < give_up_at:
            await asyncio.sleep(0.25)
            pending = await self._pending()
        return pending is not None

    async def _watch_telegram(self) -> None:
        """Keeps asking Telegram until the bot falls behind, since an outage looks like a quiet day."""
        asked_at = time.monotonic()
        while not await _wait(self._fell_behind, min(BUSY_WATCH_SECONDS, WATCH_SECONDS)):
            if self._service.uptime.busy or time.monotonic() - asked_at >= WATCH_SECONDS:
                asked_at = time.monotonic()
                if await self._pending() is None:
                    self._service.caught_up.clear()

    async def _pending(self) -> int | None:
        """How many updates wait at Telegram. None if they cannot get here."""
        pending, complaint = None, None
        try:
            pending = await self.reach.pending()
        except Undeliverable as error:
            complaint = f"Telegram cannot deliver to the webhook ({error}); chats wait. Check WEBHOOK_URL."
        except (BadRequest, RetryAfter, CommandRefused):  # no news, so the last verdict stands
            return None if self.complaint and not self.reach.arrived.is_set() else 0
        except TelegramError as error:
            log.warning("Cannot reach Telegram (%s); chats wait until it is back", error.message)
            return None
        except StoreDown:
            return None
        if complaint and complaint != self.complaint:
            log.warning("%s", complaint)
        self.complaint = complaint
        return pending


async def _wait(event: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()
