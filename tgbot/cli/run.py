"""`parlourbot` with no command: runs the bot."""

import asyncio
import contextlib
import logging

from tgbot.runtime.process import collect_seldom, give_memory_back
from tgbot.runtime.settings import Settings
from tgbot.store.connection import connect, left_behind

log = logging.getLogger(__name__)


async def run_bot(settings: Settings, stop: asyncio.Event) -> None:
    async with connect(settings) as redis:
        from tgbot.app import run  # slow to import, so a store that cannot be reached is reported first

        if warning := left_behind(settings):
            log.warning("%s", warning)
        collect_seldom()
        give_memory_back()
        await run(settings, redis, stop, on_ready=lambda: _invite(settings))


def _invite(settings: Settings) -> None:
    """With no token, nothing else tells anyone where the party is."""
    if settings.telegram_bot_token:
        return
    import segno

    print(f"\nParlour is ready. Open {settings.table_url}/ in a browser, or scan this with a phone:\n")
    with contextlib.suppress(UnicodeEncodeError):  # a terminal without block characters
        segno.make(f"{settings.table_url}/", micro=False).terminal(compact=True, border=2)
    print(
        "\nTo add Telegram, set TELEGRAM_BOT_TOKEN (ask @BotFather), and PUBLIC_URL to this address.\n",
        flush=True,
    )
