"""Friends who keep playing whatever goes wrong, and keep the score on paper.

They know only what their phones show. When nothing seems to happen they tap again, now and then on an old
message, but they type nothing twice that Telegram took, and never ask for a screen with /game.
"""

import re
from collections import Counter, defaultdict

from engine.actions import Configure
from tests.e2e.party import from_bot, has, newest, saying
from tests.faults.rig import game_id
from tgbot import buttons

PATIENCE = 6  # seconds before someone taps the same button again


class Evening:
    """One game in one group. `step` is called about once a second."""

    def __init__(self, telegram, chance, count, command, settings):
        self.telegram, self.chance, self.command, self.settings = telegram, chance, command, settings
        self.people = [telegram.person(f"Player{letter}") for letter in "ABCDEFG"[:count]]
        self.host = self.people[0]
        self.group = telegram.group("Friends", self.people)
        self.done = False
        self._last_try = {}
        self._script = self._evening()

    def step(self):
        self.done = next(self._script, True) is True

    def _evening(self):
        for person in self.people:
            person.start()
        self.host.say(f"/newgame@{self.telegram.username} {self.command}", self.group)
        while not (lobby := newest(self.group, "🚪")):
            yield
        yield from self._configure(lobby)
        while absent := [person for person in self.people if not saying(person.chat, "Friends")]:
            for person in absent:
                self.tap(person, self.screen(self.group), "🙋")
            yield
        yield from self.prepare()
        while not newest(self.group, "🔁"):
            board = self.screen(self.group)
            if board and has(board, "🚪"):
                self.tap(self.host, board, "▶️")
            self.play(board)
            yield
        while not saying(self.group, "Leaderboard"):
            if self.dares("/stats", every=60):
                self.host.say(f"/stats@{self.telegram.username}", self.group)
            yield

    def _configure(self, lobby):
        owner = game_id(lobby)
        for setting, value in self.settings.items():
            taps = []
            while not any(tap.text == "👍" for tap in taps):
                if self.dares(setting):
                    taps.append(self.host.forge(lobby, buttons.encode(owner, Configure(setting, value))))
                yield

    def prepare(self):
        yield

    def screen(self, chat):
        """Mostly the message that changed last. Else any with buttons, such as the spare of two copies."""
        live = [message for message in from_bot(chat) if any(button.data for button in message.buttons)]
        if live and self.chance.random() < 0.2:
            return self.chance.choice(live)
        return max(reversed(live), key=lambda message: message.edited_at or message.date, default=None)

    def dares(self, what, every=PATIENCE):
        now = self.telegram.clock.now()
        if now < self._last_try.get(what, 0) + every:
            return False
        self._last_try[what] = now
        return True

    def tap(self, person, message, button):
        if isinstance(button, str):
            button = message and has(message, button) and message.button(button)
        if button and self.dares((person, button.data)):
            return person.tap(message, button)
        return None

    def check(self):
        """Raises unless the result and the leaderboard are what the paper says."""
        winners, points = self.check_result(newest(self.group, "🔁").text)
        lines = re.findall(r"(\w+): won (\d+) of (\d+), (\d+)", saying(self.group, "Leaderboard").text)
        expected = {p.first_name: (int(p in winners), 1, points[p]) for p in self.people}
        assert {name: tuple(map(int, rest)) for name, *rest in lines} == expected, (lines, expected)


class FishbowlEvening(Evening):
    def __init__(self, telegram, chance):
        settings = {"cards": chance.randint(1, 3), "seconds": chance.choice([30, 60])}
        super().__init__(telegram, chance, chance.randint(6, 7), "fishbowl", settings)
        self.cards = []
        self.draws = {}  # by number: the round, the card, the giver and their taps on ✅

    def prepare(self):
        for number in range(self.settings["cards"]):
            for person in self.people:
                self.cards.append(person.say(f"secret {person.first_name} {number}").text)
            yield

    def play(self, board):
        for person in self.people:
            if not (screen := self.screen(person.chat)):
                continue
            self.tap(person, screen, "▶️")
            card, luck = re.search(r"🃏 (.*)", screen.text), self.chance.random()
            if card and luck < 0.02:
                self.tap(person, screen, "🚫")
            elif card and luck < 0.6 and (tap := self.tap(person, screen, "✅")):
                entry = (int(re.search(r"Round (\d)", screen.text)[1]), card[1], person, [])
                taps = self.draws.setdefault(int(tap.data.rpartition(":")[2]), entry)[-1]
                taps += [tap, person.tap(screen, "✅")] if luck < 0.05 else [tap]

    def _accepted(self):
        """By round and card, the giver who won it.

        A toast can get lost. But a card that counted does not come back in that round, and one that did not
        count does, so the accepted ✅ is a card's last. Every toast that did arrive must agree with that.
        """
        tries = defaultdict(list)
        for _, (round_number, card, giver, taps) in sorted(self.draws.items()):
            tries[round_number, card].append((giver, taps))
        assert set(tries) == {(number, card) for number in (1, 2, 3) for card in self.cards}
        for key, (*earlier, (_, last)) in tries.items():
            assert not any(_confirmed(tap) for _, taps in earlier for tap in taps), f"{key} was lost"
            assert sum(map(_confirmed, last)) <= 1, f"{key} counted twice"
            assert any(_confirmed(tap) or not tap.answered for tap in last), f"{key} counted though refused"
        return {key: attempts[-1][0] for key, attempts in tries.items()}

    def check_result(self, result):
        accepted, totals, teams = self._accepted(), {}, {}
        for team in ("Red", "Blue"):
            found = re.search(rf"{team} (\d+) \((.*)\)\n(.*)", result)
            teams[team] = [person for person in self.people if person.first_name in found[3].split(", ")]
            rounds = Counter(number for (number, _), giver in accepted.items() if giver in teams[team])
            totals[team] = rounds.total()
            expected = (str(totals[team]), " + ".join(str(rounds[number]) for number in (1, 2, 3)))
            assert found.group(1, 2) == expected, (result, expected)
        winners = [person for team in teams if totals[team] == max(totals.values()) for person in teams[team]]
        return winners, Counter(accepted.values())


def _confirmed(tap):
    return tap.text.startswith(("🃏", "✅"))


class WordforgeEvening(Evening):
    def __init__(self, telegram, chance):
        command, settings = chance.choice(["wordforge", "wordforge slow"]), {"rounds": chance.randint(1, 3)}
        super().__init__(telegram, chance, chance.randint(3, 5), command, settings)
        self.tasks = {}  # by deal and inventor
        self.tips = {}  # by deal and guesser: for each inventor the number, and whether it is right

    def play(self, board):
        if board and not has(board, "🚪"):
            for person in self.people if "slow" in self.command else [self.host]:
                self.tap(person, board, "▶️")
        for person in self.people:
            if (screen := self.screen(person.chat)) and has(screen, "🆗"):
                deal = screen.button("🆗").data.rpartition(":")[2]
                (self._forge if has(screen, "⌫") else self._tip)(person, screen, deal)

    def _forge(self, person, rack, deal):
        self.tasks[deal, person] = re.search(r"Invent a word for (.*)\.", rack.text)[1]
        if (
            rack is newest(person.chat, "🆗")
            and " is in." not in rack.text
            and self.dares((person, deal), 30)
        ):
            tiles = re.search(r"<code>(.*)</code>", rack.html)[1].split()
            person.say("".join(self.chance.sample(tiles, 6)))

    def _tip(self, person, grid, deal):
        by_name = {other.first_name: other for other in self.people}
        rows = {
            by_name[label.text.rpartition(" ")[2]]: row
            for [label], row in zip(grid.keyboard[:-1:2], grid.keyboard[1::2], strict=True)
        }
        if not all((deal, inventor) in self.tasks for inventor in rows):
            return
        if (deal, person) not in self.tips:
            self.tips[deal, person] = self._make_up_mind(grid, deal, rows)
        for inventor, (number, _) in self.tips[deal, person].items():
            button = next(button for button in rows[inventor] if button.text.endswith(number))
            if not button.text.startswith("📍"):
                self.tap(person, grid, button)
                return
        if "guesses are in" not in grid.text:
            self.tap(person, grid, "🆗")

    def _make_up_mind(self, grid, deal, rows):
        number = {task: digit for digit, task in re.findall(r"^(\d)\. (.*)", grid.text, re.MULTILINE)}
        right = {inventor: number[self.tasks[deal, inventor]] for inventor in rows}
        tips = {inventor: right[inventor] for inventor in rows if self.chance.random() < 0.6}
        free = [button.text[-1] for button in grid.keyboard[1] if button.text[-1] not in tips.values()]
        self.chance.shuffle(free)
        tips |= {inventor: free.pop() for inventor in rows if inventor not in tips}
        return {inventor: (tip, tip == right[inventor]) for inventor, tip in tips.items()}

    def check_result(self, result):
        assert len(self.tips) == self.settings["rounds"] * len(self.people)
        points, understood = Counter(), Counter()
        for (deal, guesser), tips in self.tips.items():
            for inventor, (_, right) in tips.items():
                points[guesser] += right
                understood[deal, inventor] += right
        for (_, inventor), count in understood.items():
            points[inventor] += min(count, 3)
        shown = {name: int(total) for name, total in re.findall(r"^\d\. . (\w+) (\d+)", result, re.MULTILINE)}
        assert shown == {person.first_name: points[person] for person in self.people}, (result, points)
        return [person for person in self.people if points[person] == max(points.values())], points
