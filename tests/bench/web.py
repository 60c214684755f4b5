"""The web table under load: taps from pages at a set pace, each followed to the pages that it changes.

Deadlines change pages too. So an event counts for a tap by its version, which is when the game changed.
"""

import asyncio
import contextlib
import math
import random
import time
from collections import deque
from dataclasses import dataclass, field

from tests.bench.crowd import PATIENCE
from tests.bench.machine import resident_bytes
from tests.bench.phases import without_collection
from tests.bench.progress import say
from tests.bench.seeding import BROWSERS, seed_web_tables
from tests.bench.stage import set_stage
from tests.bench.web_pages import Page, choose, name_of
from tgbot.runtime.process import allow_open_files

PAGES = 1 + BROWSERS
REST_SECONDS = 0.5  # for a table after each answer, in which its players read their pages
_ROUNDING = 0.001  # of a version


@dataclass
class Tap:
    name: str
    page: Page
    pages: list[Page]
    made_at: float = field(default_factory=time.time)
    answered_at: float = math.inf
    accepted: bool | None = None

    @property
    def is_done(self):
        return self.accepted is False or self.page.arrivals[-1][0] >= self.made_at - _ROUNDING

    def delays(self):
        """To each page that it changed. A bot that is behind may show it as part of a later version."""
        since = self.made_at - _ROUNDING
        shown_in = next((version for version, _ in self.page.arrivals if version >= since), 0)
        until = max(self.answered_at + _ROUNDING, shown_in)
        firsts = (
            next((at for version, at in page.arrivals if since <= version <= until), None)
            for page in self.pages
        )
        return [at - self.made_at for at in firsts if at]


class Table:
    def __init__(self, stored, port, chance):
        keys, game = stored.presentation.keys, stored.game
        secrets = [keys.big_screen, *(keys.seat(player) for player in game.players)]
        self.pages = [Page(port, f"{game.id}.{secret}") for secret in secrets]
        self.taps, self._chance, self._seats = [], chance, deque(self.pages[1:])

    def choose(self):
        """Who taps what, if anyone has something to do."""
        for _ in range(len(self._seats)):
            page = self._seats[0]
            if button := choose(page.shown, self._chance):
                if name_of(button) != "Correct":  # a giver goes on, and others take turns
                    self._seats.rotate()
                return page, button
            self._seats.rotate()
        return None

    async def tap(self, page, button):
        self.taps.append(tap := Tap(name_of(button), page, self.pages))
        tap.accepted = await page.tap(button["data"])
        tap.answered_at = time.time()


@dataclass
class Outcome:
    pages: int
    rate: float  # of the taps that were accepted and shown
    delays: list[float]  # for each tap that was not refused, to the last of its pages
    lost: int
    refused: int
    pages_a_tap: float
    cpu_per_tap: dict[str, float]
    resident: tuple[int, int]


@contextlib.asynccontextmanager
async def set_tables(stage, count):
    """The bot is running and every page is open."""
    allow_open_files(2 * PAGES * count + 1000)
    chance = random.Random(0)
    tables = [Table(stored, stage.port, chance) for stored in await seed_web_tables(stage, count)]
    await stage.spawn_bot(stage.options.profile, PUBLIC_URL=f"http://127.0.0.1:{stage.port}")
    await stage.until_settled()

    async def open_pages(some):
        for table in some:
            for page in table.pages:
                await page.open()

    try:
        await asyncio.gather(*(open_pages(tables[first::40]) for first in range(40)))
        yield tables
    finally:
        for table in tables:
            for page in table.pages:
                page.close()


async def play(options):
    say("web: seeding, and opening pages")
    async with set_stage(options) as stage, set_tables(stage, options.web_tables) as tables:
        say("web, steady")
        with without_collection():
            load = asyncio.create_task(_tap_steadily(tables, options.rate))
            try:
                await stage.wait(options.seconds / 4)
                start, cpu, end = time.time(), await stage.cpu_during(options.seconds), time.time()
                taps = [tap for table in tables for tap in table.taps if start <= tap.made_at < end]
                # The load stays on until the last taps have had their fate.
                await stage.until(lambda: all(tap.is_done for tap in taps) or time.time() > end + PATIENCE)
                await stage.wait(1)
                if load.done():
                    load.result()
            finally:
                load.cancel()
                await asyncio.wait([load])
        resident = resident_bytes(stage.child.pid)
    reached = [tap.delays() if tap.accepted else [] for tap in taps if tap.accepted is not False]
    done = sum(map(bool, reached))
    return Outcome(
        pages=PAGES * len(tables),
        rate=done / (end - start),
        delays=[max(delays, default=PATIENCE) for delays in reached],
        lost=len(reached) - done,
        refused=len(taps) - len(reached),
        pages_a_tap=sum(map(len, reached)) / (done or math.nan),
        cpu_per_tap={name: seconds / (done or math.nan) for name, seconds in cpu.items()},
        resident=resident,
    )


async def _tap_steadily(tables, rate):
    """At random moments, however slow the answers are. Tables take turns, with one tap under way each."""
    chance, due, loop = random.Random(0), time.monotonic(), asyncio.get_running_loop()
    ready = deque(chance.sample(tables, len(tables)))

    async def tap(table, choice):
        await table.tap(*choice)
        loop.call_later(REST_SECONDS, ready.append, table)

    async with asyncio.TaskGroup() as under_way:
        while True:
            due += chance.expovariate(rate)
            await asyncio.sleep(max(0, due - time.monotonic()))
            while ready:
                table = ready.popleft()
                if choice := table.choose():
                    under_way.create_task(tap(table, choice))
                    break
                loop.call_later(REST_SECONDS, ready.append, table)
