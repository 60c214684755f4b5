"""A Redis server of the bot's own, for when REDIS_URL is not set.

It listens on a unix socket in DATA_DIR and nowhere else. A lock that dies with the bot keeps a second bot
out, so a server that answers while the lock is free was left by a crash, and is adopted.
"""

import asyncio
import contextlib
import itertools
import logging
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from urllib.parse import quote

from tgbot.runtime.background import back_off, keep_trying
from tgbot.runtime.settings import SetupError
from tgbot.store.diagnosis import diagnose

log = logging.getLogger(__name__)

FETCHED_BY_MAKE = Path(__file__).parents[2] / ".tools" / "bin"  # in a clone
SOCKET = "redis.sock"
LOG = "redis.log"
LONGEST_SOCKET_PATH = 100  # bytes; the limit is 103 on macOS and 107 on Linux
START_SECONDS = 60  # a long append-only file takes a while to load
STOP_SECONDS = 1
LONGEST_RETRY = 60
STEADY_SECONDS = 60  # a server that lasts this long has recovered
OPTIONS = [
    *("--port", "0"),
    *("--unixsocket", SOCKET),  # relative to the working directory, so never too long
    *("--unixsocketperm", "600"),
    *("--appendonly", "yes"),
    *("--appendfsync", "always"),  # on disk before the reply, and so before Telegram is told
    *("--save", ""),
    *("--logfile", LOG),
    *("--loglevel", "warning"),
]


def find_program() -> str | None:
    path = os.pathsep.join([*os.get_exec_path(), str(FETCHED_BY_MAKE)])
    return shutil.which("redis-server", path=path) or shutil.which("valkey-server", path=path)


@contextlib.asynccontextmanager
async def private_server(program: str, folder: Path) -> AsyncIterator[str]:
    """Keep a server running on a folder whose lock the caller holds, and yield its URL."""
    with _short_path(folder / SOCKET) as socket:
        server = _Server(program, folder, socket)
        try:
            await server.start()
            watching = asyncio.create_task(server.restart_when_gone())
            try:
                yield _url(socket)
            finally:
                watching.cancel()
                await asyncio.wait([watching])
        finally:
            await server.stop()


@contextlib.contextmanager
def running_server(data_dir: Path) -> Iterator[str]:
    """The URL of the server that another bot keeps on `data_dir`."""
    with _short_path(data_dir.absolute() / SOCKET) as socket:
        yield _url(socket)


class _Server:
    def __init__(self, program: str, folder: Path, socket: Path) -> None:
        self.program, self.folder, self.socket = program, folder, socket
        self.child: subprocess.Popen[bytes] | None = None
        self.log_start = 0  # where the latest server's part of the log begins

    async def start(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS):
                if await self._ask(b"PING"):
                    log.info("Adopting the Redis server that was left running in %s", self.folder)
                else:
                    self._spawn()
                while await self._ask(b"PING") != b"+PONG":
                    if self.child and self.child.poll() is not None:
                        break
                    await asyncio.sleep(0.01)
                else:
                    return
        await self.stop()
        raise SetupError(f"{self.program} did not start: {self._diagnose()}, or set REDIS_URL.")

    async def restart_when_gone(self) -> None:
        """On a full disk a server starts and dies at its first write, so a short life is a failure too."""

        def pause(error: SetupError, _: int) -> float:
            log.error("%s", error)
            return back_off(next(failures), LONGEST_RETRY)

        failures = itertools.count()
        while True:
            started = time.monotonic()
            await self._ask(b"")  # says nothing, so this ends only when the server does
            log.error("The bot's own Redis server stopped, and will be started again: %s.", self._diagnose())
            if time.monotonic() - started > STEADY_SECONDS:
                failures = itertools.count()
            await self.stop()
            await asyncio.sleep(back_off(next(failures), LONGEST_RETRY))
            await keep_trying(self.start, SetupError, pause)

    async def stop(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(STOP_SECONDS):
                await self._ask(b"SHUTDOWN")
        if self.child:
            self.child.kill()  # if it is still there; every write is on disk already
            self.child.wait()
            self.child = None

    def _diagnose(self) -> str:
        return diagnose(self.folder / LOG, self.log_start)

    def _spawn(self) -> None:
        try:
            with (self.folder / LOG).open("ab") as output:
                self.log_start = output.tell()
                self.child = subprocess.Popen(
                    [Path(self.program).absolute(), *OPTIONS],
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    umask=0o077,
                    restore_signals=False,  # so a limit on file size is an error in its log, not a silent end
                    start_new_session=True,  # Ctrl-C must not stop it before the bot's last commits
                )
        except OSError as error:
            raise SetupError(
                f"Cannot run {self.program} in {self.folder} ({error.strerror}): mend that, or set REDIS_URL."
            ) from None
        log.info("Started a Redis server that keeps the games in %s", self.folder)

    async def _ask(self, command: bytes) -> bytes:
        """The first line of the reply, or nothing when no server is there."""
        with contextlib.suppress(OSError):
            reader, writer = await asyncio.open_unix_connection(self.socket)
            with contextlib.closing(writer):
                writer.write(command + b"\r\n")
                return (await reader.readline()).strip()
        return b""


def _url(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


@contextlib.contextmanager
def _short_path(socket: Path) -> Iterator[Path]:
    if len(os.fsencode(socket)) <= LONGEST_SOCKET_PATH:
        yield socket
        return
    with tempfile.TemporaryDirectory(prefix="parlour-", dir="/tmp") as folder:  # TMPDIR may be long too
        link = Path(folder, SOCKET)
        link.symlink_to(socket)
        yield link
