"""One run's surroundings: a fresh local Bot API server and Redis, and the process under test."""

import asyncio
import contextlib
import os
import re
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from redis.asyncio import Redis

from locales import LANGUAGES
from tests.bench.machine import cpu_seconds
from tests.bench.options import ROOT
from tests.bench.progress import say
from tests.ports import free_port
from tests.redis_server import RedisServer
from tgbot.playground.botapi import Telegram, serve
from tgbot.store.database import Database

BOT_ID = 4242
LATENCY = 0.05
CALLS_PER_SECOND = 30  # where the limit over all chats is on
STOPS_WITHIN = 5
_NUMBERS = re.compile(r"^[-\d :,]+|-?\d{6,}")  # times and ids, so that like lines count together


class Stage:
    def __init__(self, options, telegram, url, server, redis, folder):
        self.options, self.telegram, self.redis, self.folder = options, telegram, redis, folder
        self.database = Database(redis, BOT_ID)
        self.child, self._is_profiled = None, False
        self._url, self._server, self._log = url, server, folder / "log"
        self.port = free_port()

    async def spawn(self, module, *arguments, **variables):
        """Outside the checkout and with no inherited variables, so that no real setting reaches it."""
        environment = {
            "PYTHONPATH": ROOT,
            "TELEGRAM_BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self._url,
            "TELEGRAM_CALLS_PER_SECOND": CALLS_PER_SECOND if self.telegram.limits else 0,
            "REDIS_URL": self._server.url,
            "REDIS_POOL_SIZE": self.options.pool,
            "LISTEN_HOST": "127.0.0.1",
            "PORT": self.port,
            "WEBHOOK_URL": f"http://127.0.0.1:{self.port}" if self.options.webhook else "",
            "LOG_LEVEL": "WARNING",
            **variables,
        }
        with self._log.open("wb") as log:
            self.child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", module, *arguments),
                cwd=self.folder,
                env={name: str(value) for name, value in environment.items()},
                stdout=log,
                stderr=log,
            )

    async def spawn_bot(self, profile=None, **variables):
        self._is_profiled = profile is not None
        await self.spawn(*(("tests.bench.profiled", profile) if profile else ("tgbot",)), **variables)

    async def cpu_during(self, seconds):
        """By process. The first such stretch is the one that a profile covers."""
        is_profiled, self._is_profiled = self._is_profiled, False
        if is_profiled:
            self.child.send_signal(signal.SIGUSR1)
        before = self.cpu_seconds()
        await self.wait(seconds)
        after = self.cpu_seconds()
        if is_profiled:
            self.child.send_signal(signal.SIGUSR2)
        return {process: after[process] - before[process] for process in after}

    @property
    def output(self):
        return self._log.read_text()

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        if self.child.returncode is not None:
            raise ChildProcessError(f"The process under test ended:\n{self._log.read_text()[-3000:]}")

    async def until(self, condition):
        while not condition():
            await self.wait(0.02)

    async def until_listening(self):
        await self.until(lambda: self.telegram.polling or self.telegram.webhook.url)

    async def until_settled(self):
        """The dictionaries are loaded (the descriptions are set after that), and no chat is owed a call."""
        await self.until(lambda: len(self.telegram.short_descriptions) > len(LANGUAGES))
        while await self.redis.zcount(self.database.due, 0, time.time() + 60):
            await self.wait(0.25)

    def cpu_seconds(self):
        pids = {"bot": self.child.pid, "redis": self._server.process.pid, "driver": os.getpid()}
        return {name: cpu_seconds(pid) for name, pid in pids.items()}

    def complaints(self):
        """Calls that the server refused, and what the process logged."""
        refused = Counter(f"refused {call.method}: {call.error}" for call in self.telegram.refused)
        lines = (
            self.output.rpartition("to this address.")[2].splitlines() if self.child else []
        )  # after any banner
        logged = Counter(f"logged {_NUMBERS.sub('', line)[:160]}" for line in lines if line[:1].strip())
        return [f"{count} × {what}" for what, count in refused.most_common(3) + logged.most_common(5)]

    async def stop_child(self):
        if self.child and self.child.returncode is None:
            self.child.terminate()
            try:
                await asyncio.wait_for(self.child.wait(), STOPS_WITHIN)
            except TimeoutError:
                self.child.kill()
                await self.child.wait()


@contextlib.asynccontextmanager
async def set_stage(options, *, overall_limit=False):
    telegram = Telegram(f"{BOT_ID}:bench", latency=LATENCY, overall_limit=overall_limit, keep_history=False)
    # A rewrite of the append-only file would be one more process on the cores, at a random moment.
    with RedisServer("--auto-aof-rewrite-percentage", 0) as server, tempfile.TemporaryDirectory() as folder:
        async with serve(telegram) as url, Redis.from_url(server.url) as redis:
            stage = Stage(options, telegram, url, server, redis, Path(folder))
            try:
                yield stage
            finally:
                for complaint in stage.complaints():
                    say(f"  {complaint}")
                await stage.stop_child()
                await asyncio.sleep(4 * LATENCY)  # aiohttp stumbles over calls that end while it stops
