"""A clock that moves only when a test says so."""

import asyncio

from tgbot.clock import Clock


class ManualClock(Clock):
    def __init__(self, start=1_800_000_000.0):
        self._now = start
        self._sleepers = {}

    def now(self):
        return self._now

    async def sleep(self, seconds, unless=None):
        alarm = unless or asyncio.Event()
        self._sleepers[alarm] = self._now + seconds
        try:
            await alarm.wait()
        finally:
            del self._sleepers[alarm]

    def alarms(self):
        """When each task that is sound asleep will wake."""
        return [at for alarm, at in self._sleepers.items() if not alarm.is_set()]

    def move_to(self, time):
        self._now = max(self._now, time)
        for alarm, at in self._sleepers.items():
            if at <= self._now:
                alarm.set()
