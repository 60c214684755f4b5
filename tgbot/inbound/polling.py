"""Long polling that confirms an update only after its commit."""

import asyncio
import logging
from typing import Any

from telegram import Bot
from telegram.error import Conflict, RetryAfter, TelegramError

from tgbot.background import back_off
from tgbot.inbound.dispatch import ALLOWED_UPDATES, Inbound
from tgbot.settings import SetupError
from tgbot.store.database import StoreDown
from tgbot.transport import TIMEOUT_SECONDS, patiently, seconds_to_wait

log = logging.getLogger(__name__)

_WAIT_SECONDS = 25
_FULL_BATCH = 100


async def make_way(bot: Bot, drop_webhook: bool) -> None:
    """Removing a webhook would unhook whichever deployment has the same token."""
    if not (await patiently(bot.get_webhook_info)).url:
        return
    if not drop_webhook:
        raise SetupError(
            "This bot has a webhook, so it probably runs elsewhere: "
            "use another token, or set DROP_WEBHOOK=true to remove the webhook and poll here."
        )
    await patiently(bot.delete_webhook)
    log.warning("Removed the bot's webhook, as DROP_WEBHOOK asks")


async def poll(bot: Bot, inbound: Inbound, caught_up: asyncio.Event) -> None:
    offset, failures = None, 0
    while True:
        wait = _WAIT_SECONDS if caught_up.is_set() else 0
        request = {"offset": offset, "timeout": wait, "allowed_updates": ALLOWED_UPDATES}
        try:
            updates = await bot.do_api_request("getUpdates", request, read_timeout=wait + TIMEOUT_SECONDS)
            await _handle(inbound, updates)
        except (TelegramError, StoreDown) as error:
            failures += 1
            await _sit_out(error, failures, caught_up)
            continue
        # Ids can start afresh after a quiet week, so an offset that has done its work is dropped.
        offset, failures = updates[-1]["update_id"] + 1 if updates else None, 0
        if len(updates) < _FULL_BATCH:
            caught_up.set()


async def _sit_out(error: Exception, failures: int, caught_up: asyncio.Event) -> None:
    if isinstance(error, Conflict):
        log.warning("Another process takes this bot's updates: %s", error.message)
        caught_up.set()
    else:
        caught_up.clear()
        if isinstance(error, TelegramError):
            log.warning("Cannot get updates: %s", error.message)
    longest = 2 if isinstance(error, StoreDown) else 10
    await asyncio.sleep(
        seconds_to_wait(error) if isinstance(error, RetryAfter) else back_off(failures, longest)
    )


async def _handle(inbound: Inbound, updates: list[dict[str, Any]]) -> None:
    """In order within a chat, and side by side across chats."""
    queues: dict[object, list[dict[str, Any]]] = {}
    for update in updates:
        queues.setdefault(_chat_of(update), []).append(update)

    async def drain(queue: list[dict[str, Any]]) -> None:
        for update in queue:
            await inbound.handle(update)

    for failure in filter(None, await asyncio.gather(*map(drain, queues.values()), return_exceptions=True)):
        raise failure


def _chat_of(update: dict[str, Any]) -> object:
    try:
        [content] = [value for value in update.values() if isinstance(value, dict)]
        return str(content.get("message", content)["chat"]["id"])
    except (ValueError, LookupError, TypeError):
        return None
