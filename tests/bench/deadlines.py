"""How long after a turn's deadline its group is told that time is up.

The screen shows only a rounded time, so each run of the clock is looked up in Redis once. Its ⏸ names it.
"""

import asyncio
import math
import time
from dataclasses import dataclass

from engine.fishbowl.state import ClockState
from tests.bench.players import says_time_is_up
from tgbot.playground.botapi import Message
from tgbot.scenes.buttons import owner_of
from tgbot.store.documents import StoredGame
from tgbot.store.transaction import Transaction


@dataclass(slots=True)
class _Run:
    card: Message
    name: str  # the data of its ⏸
    ends_at: float = math.inf  # until Redis has answered
    stopped: bool = False
    told_at: float | None = None


class Deadlines:
    def __init__(self, stage, groups):
        self._database = stage.database
        self._group_of = {person.chat: group for group in groups for person in group.members}
        self._runs, self._latest, self._lookups = [], {}, set()
        stage.telegram.watchers.append(self._see)

    def delays(self, start, end):
        """Of the deadlines in that span of wall time. An untold one counts with its delay so far."""
        due = [run for run in self._runs if start <= run.ends_at < end]
        return [(run.told_at or time.time()) - run.ends_at for run in due if run.told_at or not run.stopped]

    def _see(self, message):
        if not isinstance(message, Message) or message.deleted:
            return
        if group := self._group_of.get(message.chat):
            self._see_private(message, group)
        elif message.edited_at is None and says_time_is_up(message) and message.chat in self._latest:
            self._latest.pop(message.chat).told_at = time.time()

    def _see_private(self, message, group):
        run = self._latest.get(group)
        if not (message.keyboard and message.keyboard[0][0].text.startswith("✅")):
            # The round ended or the turn was paused. Any later, and it is the deadline that was missed.
            if run and run.card is message and time.time() < run.ends_at + 1:
                run.stopped = True
        elif run and run.name == message.button("⏸").data:
            run.card = message
        elif not says_time_is_up(message):
            self._latest[group] = run = _Run(message, message.button("⏸").data)
            self._runs.append(run)
            lookup = asyncio.create_task(self._look_up(run))
            self._lookups.add(lookup)
            lookup.add_done_callback(self._lookups.discard)

    async def _look_up(self, run):
        game = (await Transaction(self._database).find(StoredGame, owner_of(run.name))).game
        if game.turn and game.turn.clock is not ClockState.STOPPED and run.name.endswith(f":{game.runs}"):
            run.ends_at = game.turn.ends_at

    async def close(self):
        self._group_of = {}
        await asyncio.gather(*self._lookups)
