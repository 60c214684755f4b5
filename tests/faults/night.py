"""One night of the chaos run: some games on one bot, and all that goes wrong meanwhile."""

import asyncio
import contextlib
from collections import deque
from unittest import mock

from engine.fishbowl.state import ClockState
from tests.faults.fishbowl_players import FishbowlEvening, HouseEvening, TextEvening
from tests.faults.players import Company
from tests.faults.quickfire_players import QuickfireEvening
from tests.faults.rig import PREFIX, QUOTA, WRITES, eventually, is_commit
from tests.faults.wordforge_players import WordforgeEvening
from tgbot.playground.botapi import Fault
from tgbot.store.documents import StoredGame

LONGEST_NIGHT = 3600
TIDYING_SECONDS = 300  # after the last game, for deletions that must be tried again
# The first eight have every game and every kind of company between them, for a short run.
KINDS = (
    (FishbowlEvening, Company(private=True, guests=True, early=True)),
    (WordforgeEvening, Company(audience=True, early=True, house=True)),
    (TextEvening, Company()),
    (WordforgeEvening, Company(private=True, guests=True, computers=True)),
    (FishbowlEvening, Company(teams=True, early=True)),
    (HouseEvening, Company(house=True)),
    (QuickfireEvening, Company(early=True)),
    (WordforgeEvening, Company()),
    (FishbowlEvening, Company()),
    (WordforgeEvening, Company(private=True, computers=True)),
    (FishbowlEvening, Company(guests=True, teams=True)),
    (WordforgeEvening, Company(guests=True, computers=True, audience=True)),
    (TextEvening, Company(teams=True, early=True)),
    (FishbowlEvening, Company(private=True, teams=True)),
    (WordforgeEvening, Company(private=True, guests=True, early=True)),
    (HouseEvening, Company(private=True, house=True)),
    (QuickfireEvening, Company()),
)
LOOK_UPS = ("getChatMember", "getChatAdministrators")
CALL_FAULTS = {
    "429": [Fault.flood(3)],
    "5xx": [Fault.server_error()],
    "slow answer": [Fault.slow(0.01)],
    "lost answer": [Fault.lost_answer()],
    "unknown 400": [Fault.refusal(400, "SOMETHING_NEW")],
    "junk answer": [Fault.junk(503, b'"down"'), Fault.junk(200, b'{"ok":true}'), Fault.junk(200, b"<html>")],
}


class Night:
    """The bot is a poller, or two replicas behind a webhook."""

    def __init__(self, rig, chance, faults, without=()):
        self.rig, self.chance, self.faults = rig, chance, faults
        self.evenings = []
        self._call_faults = [name for name in CALL_FAULTS if name not in without]
        self._mishaps = []
        self._recent = deque(maxlen=3)  # the updates of each of the last seconds
        self._slow_look_ups = False

    async def run(self, games, first=0):
        """`first` says where in `KINDS` it begins."""
        rig = self.rig
        if rig.webhook:
            await rig.start_bot()
        rig.telegram.fault, rig.lag, rig.has_passers_by = self._fault, self._lag, True
        kinds = [KINDS[(first + number) % len(KINDS)] for number in range(games)]
        self.evenings = [kind(rig.telegram, self.chance, company) for kind, company in kinds]
        end = rig.clock.now() + LONGEST_NIGHT
        while rig.clock.now() < end and not all(evening.done for evening in self.evenings):
            if self.chance.random() < 0.25:
                await self._next_mishap()()
            self._play(1)
            await self._recover()
        end = rig.clock.now() + TIDYING_SECONDS
        while rig.clock.now() < end and any(evening.left_on_shared_phones() for evening in self.evenings):
            self._play(1)
            await self._recover()

    def _play(self, seconds):
        for _ in range(seconds):
            self.rig.advance(1)
            for evening in self.evenings:
                evening.step()
            self._recent.append([queued.update for queued in self.rig.telegram.updates.queue])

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
        if self._slow_look_ups and method in LOOK_UPS:
            self.faults["slow look-up"] += 1
            return Fault.slow(0.2)
        name = self.chance.choice(self._call_faults)
        # The bot would sit out a 429 in real time, and a second setWebhook on a clock that stands still.
        spared = method == "setWebhook" or (name == "429" and method.startswith("get"))
        # A 400 to the first calls stops a starting bot, as it should.
        spared |= name == "unknown 400" and method in ("getMe", "getWebhookInfo")
        if spared or self.chance.random() >= 0.08:
            return None
        self.faults[name] += 1
        return self.chance.choice(CALL_FAULTS[name])

    def _lag(self, *_):
        if self.chance.random() >= 0.02:
            return 0
        seconds = self.chance.choice([2, 5, 10])
        self.faults["no answer" if seconds == 10 else "slow answer"] += 1
        return seconds

    # Mishaps

    def _next_mishap(self):
        """Dealt from a deck, with one of each kind on top, so that a short night has them all."""
        if not self._mishaps:
            self._mishaps = [self._light_a_fuse] * 8 + [self._tap_twice] * 7
            self._mishaps += [self._repeat_an_update, self._replay_a_batch] * 2
            self._mishaps += [self._fail_over, self._slow_down_look_ups]
            self._mishaps += [self._restart_redis, self._lose_redis, self._lose_telegram, self._store_junk]
            self._mishaps += [self._refuse_commits, self._hang_redis, self._restart_briefly]
            self._mishaps += [self._cut_off_the_webhook] * self.rig.webhook
            self.chance.shuffle(self._mishaps)
            repeats = [each for at, each in enumerate(self._mishaps) if each in self._mishaps[:at]]
            self._mishaps = [*repeats, *dict.fromkeys(self._mishaps)]
        return self._mishaps.pop()

    async def _light_a_fuse(self):
        if all(replica.fuse is None for replica in self.rig.replicas):
            self.chance.choice(self.rig.replicas).fuse = self.chance.randrange(100)

    async def _repeat_an_update(self):
        self.faults["repeated update"] += 1
        self._play(1)
        self.rig.telegram.repeat_last_update()

    async def _replay_a_batch(self):
        """Updates of the last seconds, some handled and some not yet, all come again."""
        self.faults["replayed batch"] += 1
        self._play(1)
        for update in {update["update_id"]: update for second in self._recent for update in second}.values():
            self.rig.telegram.inject(update)

    async def _tap_twice(self):
        """No crash comes in between: a tap has no time of its own, so one that is held up is a new tap."""
        with self._no_crashes():
            self._play(1)
            await self._recover()
            self.rig.advance(self.chance.uniform(0.1, 0.4))
            for evening in self.evenings:
                taps = evening.tap_again()
                self.faults.update("tap on a new button" if new else "double tap" for new in taps)
            await self._recover()

    async def _slow_down_look_ups(self):
        """They are slow in real time, and play goes on meanwhile."""
        self._slow_look_ups = True
        for evening in self.evenings:
            evening.be_nosy()
        for _ in range(3):
            await asyncio.sleep(0.05)
            self._play(1)
        await self._recover()
        self._slow_look_ups = False

    async def _fail_over(self):
        self.faults["Redis failover"] += 1
        await self._get_busy()
        await self.rig.fail_over()

    async def _hang_redis(self):
        self.faults["Redis hangs"] += 1
        with mock.patch("tgbot.store.connection.TIMEOUT_SECONDS", 0.3):
            await self._get_busy()
            await self.rig.fail_over(hanging=True)
            await self._recover()

    async def _refuse_commits(self):
        self.faults["refused commits"] += 1
        await self._get_busy()
        words = self.chance.choice([QUOTA, "Something new"])
        self.rig.refusal = lambda command: is_commit(command) and words
        for _ in range(10):
            self._play(1)
            await asyncio.sleep(0.01)
        self.rig.refusal = lambda _: None

    async def _restart_briefly(self):
        self.faults["short restart"] += 1
        async with self._downtime() as seconds:
            count = len(self.rig.replicas)
            while self.rig.replicas:
                await self.rig.kill()
            self.rig.advance(seconds)
            for _ in range(count):
                await self.rig.start_bot()

    async def _cut_off_the_webhook(self):
        self.faults["undeliverable webhook"] += 1
        rig = self.rig
        async with self._downtime() as seconds:
            await rig.cut_off_the_webhook()
            rig.telegram.person("Passer-by").start()
            await eventually(lambda: all(each.parlour.chats.webhook.complaint for each in rig.replicas))
            rig.advance(seconds)
            await asyncio.sleep(0.05)
            rig.telegram.webhook.reachable = True

    @contextlib.asynccontextmanager
    async def _downtime(self):
        """Yields how long it must last to end just after a turn's deadline."""
        with self._no_crashes():
            await self._recover()
            self.rig.advance(1)  # Telegram dates a webhook's failures in whole seconds
            await self._recover()
            now = self.rig.clock.now()
            running = {
                key: turn for key, turn in (await self._turns()).items() if turn.clock is ClockState.RUNNING
            }
            deadline = min((turn.ends_at for turn in running.values()), default=now)
            yield deadline - now + self.chance.uniform(0.1, 3)
            await self._recover()
            for key, turn in (await self._turns()).items():
                if key in running and running[key].ends_at == deadline:
                    self.faults["turn that ran out in a downtime"] += 1
                    assert turn.clock is not ClockState.GRACE, f"a turn was forfeited in {key}"

    async def _turns(self):
        """By the key of their game."""
        keys = [f"{PREFIX}game:{each.game}" for each in self.evenings if isinstance(each, FishbowlEvening)]
        stored = {key: await self.rig.redis.get(key) for key in keys}
        turns = {key: StoredGame.parse(raw).game.turn for key, raw in stored.items() if raw}
        return {key: turn for key, turn in turns.items() if turn}

    @contextlib.contextmanager
    def _no_crashes(self):
        fuses = {replica: replica.fuse for replica in self.rig.replicas}
        for replica in fuses:
            replica.fuse = None
        yield
        for replica, fuse in fuses.items():
            replica.fuse = fuse

    async def _get_busy(self):
        self._play(1)
        await asyncio.sleep(self.chance.random() * 0.02)  # into the thick of it

    async def _restart_redis(self, away=0):
        self.faults["Redis away" if away else "Redis restart"] += 1
        await self._get_busy()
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
