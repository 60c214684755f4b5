"""One stretch of load, and what was measured in it."""

import asyncio
import contextlib
import gc
import math
import time
from dataclasses import dataclass

from tests.bench.progress import say


@dataclass
class Phase:
    name: str
    seconds: float
    cpu: dict[str, float]  # seconds, by process
    taps: int  # answered, and their edit arrived
    lost: int  # made in the phase, and without one of the two for good
    in_flight: float  # on average
    next_card: list[float]
    time_up: list[float]

    @property
    def rate(self):
        return self.taps / self.seconds

    def cpu_per_tap(self, process="bot"):
        return self.cpu[process] / self.taps if self.taps else math.nan


def percentile(values, rank):
    """By nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.nan


async def steady(name, stage, crowd, deadlines=None):
    options = stage.options
    return await _measure(name, stage, crowd, crowd.tap_steadily(options.rate), 1, deadlines)


async def saturated(name, stage, crowd):
    return await _measure(name, stage, crowd, crowd.saturate(stage.options.in_flight), 1 / 2)


async def _measure(name, stage, crowd, tapping, share, deadlines=None):
    say(name)
    with without_collection():
        load = asyncio.create_task(tapping)
        try:
            await stage.wait(stage.options.seconds / 4)
            start, wall_start = time.monotonic(), time.time()
            cpu = await stage.cpu_during(stage.options.seconds * share)
            end, wall_end = time.monotonic(), time.time()
            # The load stays on until the phase's last taps have had their fate.
            await stage.wait(1)
            await stage.until(lambda: all(move.made_at > end for move in crowd.under_way.values()))
        finally:
            load.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await load
    made = [move for move in crowd.moves if start <= move.made_at < end]
    return Phase(
        name,
        seconds=end - start,
        cpu=cpu,
        taps=sum(start <= move.done_at < end for move in crowd.moves if move.done_at),
        lost=sum(not move.done_at for move in made),
        in_flight=sum(move.took for move in made) / (end - start),
        next_card=[move.took_to_show for move in made if move.scores],
        time_up=deadlines.delays(wall_start, wall_end) if deadlines else [],
    )


@contextlib.contextmanager
def without_collection():
    """A collection over thousands of chats would stall the driver, and show as the bot's delay."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
