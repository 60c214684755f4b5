import sys
from pathlib import Path

import aiohttp

from tests.redis_server import RedisServer

PROCFILE = Path(__file__).parents[2] / "Procfile"


async def health(root):
    async with aiohttp.request("GET", f"{root}/healthz") as response:
        return response.status


async def test_the_procfile_serves_a_webhook_and_its_health(launch, telegram, port):
    root = f"http://127.0.0.1:{port}"
    with RedisServer() as redis:
        honcho = await launch(
            *("--procfile", PROCFILE, "start"),
            program=(sys.executable, "-m", "honcho"),
            PORT=port,
            DYNO="web.1",
            WEBHOOK_URL=root,
            REDIS_URL=redis.url,
        )
        await honcho.until(lambda: telegram.webhook.url)
        assert telegram.webhook.url == f"{root}/telegram"

        anna = telegram.person("Anna")
        anna.start()
        await honcho.until(lambda: len(anna.chat.messages) > 1)
        assert await health(root) == 200

        await honcho.stop()
    assert "Stopping" in honcho.output
    assert "SIGKILL" not in honcho.output
    assert telegram.webhook.url, "the next deploy's updates must keep coming"
