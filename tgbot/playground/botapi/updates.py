"""The updates that the bot has yet to confirm, and long polling for them."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from tgbot.playground.botapi.calls import ApiError, Json
from tgbot.runtime.clock import Clock

TAP_LIFETIME = 150
MESSAGE_LIFETIME = 24 * 3600
OFFSET_SLACK = 10  # Telegram ignores an offset further ahead of its own numbering than this
OTHER_POLLER = "terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False, slots=True)
class Queued:
    update: Json
    expires: float
    owed: bool  # out of sequence, so no offset confirms it before the bot has seen it
    handed_out: bool = False


@dataclass
class Poll:
    woken: asyncio.Event
    connected: Callable[[], bool]
    conflict: str = ""


class Updates:
    def __init__(self, clock: Clock) -> None:
        self.allowed: list[str] = []
        self.next_id = 1
        self.deliver: Callable[[Queued], None] | None = None  # set while a webhook is
        self.queue: OrderedDict[Queued, None] = OrderedDict()
        self._clock = clock
        self._last: Json | None = None
        self._poll: Poll | None = None

    @property
    def polling(self) -> bool:
        return self._poll is not None and not self._poll.woken.is_set() and self._poll.connected()

    def add(self, update: Json) -> None:
        """Queue an update, if it is of a kind that the bot asked for."""
        [kind] = update
        if kind in self.allowed or not self.allowed:
            self.inject(update)

    def inject(self, update: Json) -> None:
        numbered = {"update_id": self.next_id, **update}
        self.next_id = max(self.next_id, numbered["update_id"] + 1)
        lifetime = TAP_LIFETIME if "callback_query" in update else MESSAGE_LIFETIME
        queued = Queued(numbered, self._clock.now() + lifetime, owed="update_id" in update)
        self.queue[queued] = None
        self._last = numbered
        if self.deliver:
            self.deliver(queued)
        elif self._poll:
            self._poll.woken.set()

    def repeat_last(self) -> None:
        if self._last is None:
            raise ValueError("there has been no update yet")
        self.inject(self._last)

    def confirm(self, queued: Queued) -> None:
        self.queue.pop(queued, None)

    def is_due(self, queued: Queued) -> bool:
        return queued in self.queue and self._clock.now() <= queued.expires

    def interrupt_poll(self, conflict: str) -> None:
        if self._poll and self._poll.connected():
            self._poll.conflict = conflict
        if self._poll:
            self._poll.woken.set()

    async def poll(self, offset: int, limit: int, wait: float, connected: Callable[[], bool]) -> list[Json]:
        self.interrupt_poll(OTHER_POLLER)
        self._confirm_before(offset)
        batch = self._hand_out(limit)
        if batch or wait <= 0:
            return batch
        poll = self._poll = Poll(asyncio.Event(), connected)
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await poll.woken.wait()
        finally:
            if self._poll is poll:
                self._poll = None
        if poll.conflict:
            raise ApiError(409, poll.conflict)
        return self._hand_out(limit) if connected() else []

    def _confirm_before(self, offset: int) -> None:
        confirmed = []
        if offset <= self.next_id + OFFSET_SLACK:
            for queued in self.queue:
                if queued.update["update_id"] < offset and (queued.handed_out or not queued.owed):
                    confirmed.append(queued)
                elif not queued.handed_out:
                    break
        for queued in confirmed:
            self.confirm(queued)

    def _hand_out(self, limit: int) -> list[Json]:
        now = self._clock.now()
        batch, expired = [], []
        for queued in self.queue:
            if now > queued.expires:
                expired.append(queued)
                continue
            queued.handed_out = True
            batch.append(queued.update)
            if len(batch) == limit:
                break
        for queued in expired:
            self.confirm(queued)
        return batch
