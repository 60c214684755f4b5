"""Plays many games at once while everything breaks, and checks each score against the players' own notes.

    python -m tests.faults.chaos --games 200 --seed 1

The seed fixes the players' and the faults' dice. The order in which requests meet is up to the machine.
"""

import argparse
import asyncio
import logging
import random
import sys
import time
import traceback
from collections import Counter

import uvloop

from tests.e2e.party import transcript
from tests.faults.players import FishbowlEvening, WordforgeEvening
from tests.faults.rig import PREFIX, WRITES, set_up_rig
from tgbot.playground.botapi import Fault

GAMES_AT_ONCE = 25
LONGEST_NIGHT = 3 * 3600
CALL_FAULTS = {
    "429": Fault.flood(3),
    "5xx": Fault.server_error(),
    "slow answer": Fault.slow(0.01),
    "lost answer": Fault.lost_answer(),
}


class Night:
    """Some games on one bot: a poller, or two replicas behind a webhook."""

    def __init__(self, rig, chance, faults):
        self.rig, self.chance, self.faults = rig, chance, faults
        self.evenings = []
        self._mishaps = []

    async def run(self, games):
        rig = self.rig
        if rig.webhook:
            await rig.start_bot()
        rig.telegram.fault, rig.lag = self._fault, self._lag
        kinds = (FishbowlEvening, WordforgeEvening)
        self.evenings = [kinds[number % 2](rig.telegram, self.chance) for number in range(games)]
        end = rig.clock.now() + LONGEST_NIGHT
        while rig.clock.now() < end and not all(evening.done for evening in self.evenings):
            if self.chance.random() < 0.1:
                await self._next_mishap()()
            self._play(1)
            await self._recover()

    def _play(self, seconds):
        for _ in range(seconds):
            self.rig.advance(1)
            for evening in self.evenings:
                evening.step()

    async def _recover(self):
        await self.rig.quiet()
        while dead := next((replica for replica in self.rig.replicas if replica.dead), None):
            self.faults["crash"] += 1
            await self.rig.kill(dead)
            for _ in range(self.chance.choice([0, 2, 8, 70])):
                self._play(1)
                await self.rig.quiet()
            await self.rig.start_bot()

    def _fault(self, method, _):
        name = self.chance.choice([*CALL_FAULTS])
        # The bot would sit out a 429 in real time, and a second setWebhook on a clock that stands still.
        spared = method == "setWebhook" or (name == "429" and method.startswith("get"))
        if spared or self.chance.random() >= 0.06:
            return None
        self.faults[name] += 1
        return CALL_FAULTS[name]

    def _lag(self, *_):
        if self.chance.random() >= 0.02:
            return 0
        seconds = self.chance.choice([2, 5, 10])
        self.faults["no answer" if seconds == 10 else "slow answer"] += 1
        return seconds

    # Mishaps

    def _next_mishap(self):
        """Dealt from a deck, so that a short night has every kind."""
        if not self._mishaps:
            self._mishaps = [self._light_a_fuse] * 8 + [self._repeat_an_update] * 3
            self._mishaps += [self._restart_redis, self._lose_redis, self._lose_telegram, self._store_junk]
            self.chance.shuffle(self._mishaps)
        return self._mishaps.pop()

    async def _light_a_fuse(self):
        if all(replica.fuse is None for replica in self.rig.replicas):
            self.chance.choice(self.rig.replicas).fuse = self.chance.randrange(100)

    async def _repeat_an_update(self):
        self.faults["repeated update"] += 1
        self._play(1)
        self.rig.telegram.repeat_last_update()

    async def _restart_redis(self, away=0):
        self.faults["Redis away" if away else "Redis restart"] += 1
        self._play(1)
        await asyncio.sleep(self.chance.random() * 0.02)  # into the thick of it
        self.rig.server.kill()
        for _ in range(away):
            self._play(1)
            await asyncio.sleep(0.002)
        self.rig.server.start()

    async def _lose_redis(self):
        await self._restart_redis(away=60)

    async def _lose_telegram(self):
        self.faults["Telegram down"] += 1
        self.rig.fail(Fault.server_error(), methods=[*WRITES, "answerCallbackQuery"])
        for _ in range(20):
            self._play(1)
            await self._recover()
        self.rig.telegram.fault = self._fault

    async def _store_junk(self):
        self.faults["junk"] += 1
        await self.rig.redis.set(f"{PREFIX}game:junk", b'{"format":1,"kind":"fishbowl"', ex=3600)
        await self.rig.redis.zadd(f"{PREFIX}due", {"game:junk": 0})
        self.rig.telegram.inject({"message": {"text": "from nobody, in no chat"}})


class Errors(logging.Handler):
    """Faults are worth a warning. An error is a bug, unless it is about the junk."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        if "game:junk" not in record.getMessage():
            self.found.append(self.format(record))


async def run(games, seed, at_once=GAMES_AT_ONCE):
    """What went wrong, and how often each fault struck."""
    problems, faults, errors = [], Counter(), Errors()
    logging.getLogger().addHandler(errors)
    try:
        for number, first in enumerate(range(0, games, at_once)):
            async with set_up_rig(webhook=number % 2 == 1) as rig:
                night = Night(rig, random.Random(f"{seed}:{number}"), faults)
                await night.run(min(at_once, games - first))
            problems += filter(None, map(_problem, night.evenings))
    finally:
        logging.getLogger().removeHandler(errors)
    return problems + errors.found, faults


def _problem(evening):
    try:
        assert evening.done, "the game got stuck"
        evening.check()
    except AssertionError:
        return f"{transcript(evening.group)[-2000:]}\n{traceback.format_exc()}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options, began = parser.parse_args(), time.monotonic()
    problems, faults = uvloop.run(run(options.games, options.seed))
    print(*problems, sep="\n\n")
    print(", ".join(f"{name}: {count}" for name, count in faults.most_common()))
    seconds = time.monotonic() - began
    print(f"{options.games} games, seed {options.seed}: {len(problems)} problems in {seconds:.0f} s")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
