"""What the players of any game share: a group, its board, and a host."""

import re

from tests.e2e.party import board, has


class Friends:
    def __init__(self, party, group, people, topic=None):
        self.party, self.group, self.people, self.topic = party, group, people, topic

    @property
    def host(self):
        return self.people[0]

    @property
    def board(self):
        return board(self.group, self.topic)

    async def asked(self):
        """Whom the board asks to tap ▶️."""
        return await self.party.until(self._asked)

    def _asked(self):
        asked = has(self.board, "▶️") and re.search(r"👉[^\n]*?tg://user\?id=(\d+)", self.board.html)
        return asked and self.party.telegram.people[int(asked[1])]

    async def step_setting(self, row, steps):
        """The host taps ➕, or for negative steps ➖, in that row of the panel."""
        if steps:
            await self.party.tap(self.host, "⚙️", self.lobby)
            panel = board(self.host.chat)
            for _ in range(abs(steps)):
                await self.party.tap(self.host, panel.keyboard[row][0 if steps < 0 else 2], panel)
