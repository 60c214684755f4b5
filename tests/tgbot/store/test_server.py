import asyncio
import contextlib
import os
import signal
import sys
from pathlib import Path

import pytest
from redis import exceptions

from tgbot.settings import FixedSettings, SetupError
from tgbot.store.connection import connect
from tgbot.store.server import private_server

CRASH = """
import asyncio, os, sys
from tgbot.settings import FixedSettings
from tgbot.store.connection import connect

async def crash():
    async with connect(FixedSettings(telegram_bot_token="1:a", data_dir=sys.argv[1])) as redis:
        await redis.set("server", (await redis.info())["run_id"])
        os._exit(0)

asyncio.run(crash())
"""


def own_redis(folder):
    return connect(FixedSettings(telegram_bot_token="1:a", data_dir=folder))


@pytest.mark.parametrize("name", ["games", "spëlle #1? 100%", "deep/" * 40])
async def test_games_outlive_the_bot_and_the_server_does_not(tmp_path, name):
    async with own_redis(tmp_path / name) as redis:
        await redis.set("game", "on")
        pid = (await redis.info())["process_id"]
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    async with own_redis(tmp_path / name) as redis:
        assert await redis.get("game") == b"on"


async def test_it_is_closed_to_others_and_writes_before_it_replies(tmp_path):
    async with own_redis(tmp_path / "data") as redis:
        assert await redis.config_get("port") == {"port": "0"}
        assert await redis.config_get("appendfsync") == {"appendfsync": "always"}
        assert (tmp_path / "data/redis.sock").stat().st_mode & 0o077 == 0
    assert (tmp_path / "data").stat().st_mode & 0o077 == 0


async def test_a_server_left_by_a_crash_is_adopted_and_stopped(tmp_path):
    crashing = await asyncio.create_subprocess_exec(
        sys.executable, "-c", CRASH, tmp_path, cwd=Path(__file__).parents[3]
    )
    assert await crashing.wait() == 0
    async with own_redis(tmp_path) as redis:
        assert (await redis.get("server")).decode() == (await redis.info())["run_id"]
    assert not (tmp_path / "redis.sock").exists()


async def test_a_killed_server_comes_back_with_every_confirmed_write(tmp_path):
    async with own_redis(tmp_path) as redis:
        await redis.set("game", "on")
        first = now = (await redis.info())["process_id"]
        os.kill(first, signal.SIGKILL)
        async with asyncio.timeout(30):
            while now == first:
                await asyncio.sleep(0.01)
                with contextlib.suppress(exceptions.ConnectionError):
                    assert await redis.get("game") == b"on"
                    now = (await redis.info())["process_id"]


async def test_a_second_bot_on_the_same_folder_is_refused_and_harms_nothing(tmp_path):
    async with own_redis(tmp_path) as redis:
        with pytest.raises(SetupError, match=r"Another bot is running .* DATA_DIR"):
            async with own_redis(tmp_path):
                pass
        assert await redis.ping()


async def test_a_folder_that_cannot_be_made_names_the_variable(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="set DATA_DIR"):
        async with own_redis(tmp_path / "file"):
            pass


async def test_a_server_that_does_not_start_points_to_its_log(tmp_path):
    program = tmp_path / "redis-server"
    program.write_text("#!/bin/sh\necho broken; exit 1\n")
    program.chmod(0o700)
    with pytest.raises(SetupError, match=r"did not start: see .*redis\.log"):
        async with private_server(str(program), tmp_path):
            pass
    assert (tmp_path / "redis.log").read_text() == "broken\n"
