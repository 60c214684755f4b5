"""The one source of time, so that tests can put their own in its place."""

import asyncio
import contextlib
import time


class Clock:
    def now(self) -> float:
        """Seconds since the epoch: deadlines are stored, and shared between replicas."""
        return time.time()

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        """Wait that long, or until the event is set."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await (unless or asyncio.Event()).wait()
