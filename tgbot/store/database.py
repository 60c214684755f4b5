"""One bot's corner of Redis, and whether it can be reached."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from redis import exceptions
from redis.asyncio import Redis

from tgbot.background import back_off
from tgbot.store.batches import Batches, Word

log = logging.getLogger(__name__)

T = TypeVar("T")
# Redis is there, but takes no writes for now. Any other error reply is a fault of one command.
_PASSING = ("OOM", "READONLY", "MISCONF", "BUSY", "NOREPLICAS", "MASTERDOWN", "LOADING", "max ")
_SCRIPTS = {path.stem: path.read_bytes() for path in Path(__file__).parent.glob("*.lua")}
_DIGESTS = {name: hashlib.sha1(code, usedforsecurity=False).hexdigest() for name, code in _SCRIPTS.items()}


class StoreDown(Exception):
    """Trying again later can help."""


class Database:
    def __init__(self, redis: Redis, bot_id: int) -> None:
        self.redis = redis
        self.prefix = f"parlour:{bot_id}:"
        self.due = f"{self.prefix}due"
        self.up = True
        self.on_down: Callable[[], None] = lambda: None
        self.batches = Batches(redis)

    async def read(self, name: str) -> bytes:
        """Empty if it is missing. By MGET, as a key of the wrong type then reads as missing too."""
        [value] = await self.ask(self.batches.send("MGET", self.prefix + name))
        return value or b""

    async def script(self, name: str, keys: Sequence[str], arguments: Sequence[Word]) -> Any:
        rest = (len(keys), *keys, *arguments)
        try:
            return await self.ask(self.batches.send("EVALSHA", _DIGESTS[name], *rest))
        except exceptions.NoScriptError:
            return await self.ask(self.batches.send("EVAL", _SCRIPTS[name], *rest))

    async def ask(self, command: Awaitable[T]) -> T:
        try:
            reply = await command
        except (exceptions.RedisError, OSError) as error:
            if _is_own_fault(error):
                raise
            if self.up:
                log.warning("Redis is unavailable (%s); games wait until it is back", type(error).__name__)
            self.up = False
            self.on_down()
            raise StoreDown from error
        if not self.up:
            log.info("Redis is back")
            self.up = True
        return reply

    async def healthy(self) -> bool:
        """Costs no command while all is well: outbound asks Redis something every ten seconds anyway."""
        pool: Any = self.redis.connection_pool
        try:
            if not self.up:
                await self.ask(self.redis.exists(self.due))
            await pool.release(await self.ask(pool.get_connection()))
        except StoreDown:
            return False
        return True


async def insist(attempt: Callable[[], Awaitable[None]]) -> None:
    """Tries until Redis is back."""
    failures = 0
    while True:
        try:
            return await attempt()
        except StoreDown:
            failures += 1
            await asyncio.sleep(back_off(failures, longest=2))


def _is_own_fault(error: Exception) -> bool:
    passing = isinstance(error, exceptions.OutOfMemoryError | exceptions.ReadOnlyError)
    return isinstance(error, exceptions.ResponseError) and not (
        passing or any(w in str(error) for w in _PASSING)
    )
