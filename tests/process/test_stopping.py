"""The bot ends itself with status 1 just before 5 seconds are up, so status 0 says that it was in time."""

import asyncio
import signal

import pytest

from tgbot.playground.botapi import Fault


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
async def test_a_repeated_signal_stops_the_bot_and_its_redis_cleanly(launch, telegram, tmp_path, number):
    bot = await launch()
    await bot.until(lambda: telegram.polling)
    while bot.child.returncode is None:
        bot.child.send_signal(number)
        await asyncio.sleep(0.02)
    assert bot.child.returncode == 0
    assert "Traceback" not in bot.output
    assert not (tmp_path / "data/redis.sock").exists()


@pytest.mark.parametrize("method", ["getMe", "sendMessage"])
async def test_the_bot_stops_while_telegram_does_not_answer(launch, telegram, method):
    telegram.fault = lambda called, _: Fault(hang=True) if called == method else None
    telegram.person("Anna").start()
    bot = await launch()
    await bot.until(lambda: any(call.method == method for call in telegram.calls))
    assert await bot.stop() == 0
