"""Flood control. Sends and edits count together, and a call that is turned away costs nothing."""

import math
from collections import deque
from collections.abc import Sequence

from tgbot.playground.botapi.calls import too_many_requests

ROUNDING = 1e-4  # sums of epoch seconds are not exact


class Bucket:
    """Allows a burst of `size` calls and refills at `per_second`."""

    def __init__(self, size: int, per_second: float) -> None:
        self._size = size
        self._per_second = per_second
        self._tokens = float(size)
        self._counted_at = -math.inf

    def wait(self, now: float) -> float:
        return (1 - self._tokens_at(now)) / self._per_second

    def spend(self, now: float) -> None:
        self._tokens, self._counted_at = self._tokens_at(now) - 1, now

    def _tokens_at(self, now: float) -> float:
        return min(self._size, self._tokens + max(now - self._counted_at, 0) * self._per_second)


class Window:
    """Allows `size` calls in any span of `seconds`."""

    def __init__(self, size: int, seconds: float) -> None:
        self._seconds = seconds
        self._calls: deque[float] = deque(maxlen=size)

    def wait(self, now: float) -> float:
        return self._calls[0] + self._seconds - now if len(self._calls) == self._calls.maxlen else 0

    def spend(self, now: float) -> None:
        self._calls.append(now)


Limit = Bucket | Window


def chat_limits(*, group: bool) -> list[Limit]:
    return [Bucket(5, per_second=1), Window(20, seconds=60)] if group else [Bucket(5, per_second=1)]


def overall_limits() -> list[Limit]:
    return [Bucket(30, per_second=30)]


def admit(limits: Sequence[Limit], now: float) -> None:
    wait = max(limit.wait(now) for limit in limits) - ROUNDING
    if wait > 0:
        raise too_many_requests(math.ceil(wait))
    for limit in limits:
        limit.spend(now)
