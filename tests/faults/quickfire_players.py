"""The chaos run's Quickfire players."""

import re
from collections import Counter
from pathlib import Path

import locales
from tests.e2e.party import saying
from tests.faults.players import Evening, ever_shown
from tgbot.playground.reading import card_told, from_bot, newest

GUESSED = re.compile(r"✅ (?P<card>.+)! (?P<guesser>\w+) got it from (?P<giver>\w+)\.")
LOST = re.compile(r"It was (?P<card>.+)\.$", re.MULTILINE)
WORDING = " ".join(path.read_text() for path in (Path(locales.__file__).parent / "en").glob("*.ftl"))
LONGEST_WAIT = 150  # seconds, for the news of a card that they may have swapped without seeing the next


class QuickfireEvening(Evening):
    """A round is a guessed card. The game ends by itself, or early with /endgame."""

    def __init__(self, telegram, chance, company):
        super().__init__(telegram, chance, company, chance.randint(3, 5), "quickfire", {}, rounds=6)
        self.hears = chance.random() < 0.5
        if self.hears:
            self.group.promote_bot()
        self.looks = []  # every tap that could show a card
        self.guesses = {}  # by card, the names of its guesser and its giver

    def _evening(self):
        self._command(self.host, "/newgame quickfire")
        while not newest(self.group, "👁"):
            yield
        giver = self.host
        while len(self._guessed()) < self.rounds and not newest(self.group, "🔁"):
            guesser = self.chance.choice([person for person in self.people if person is not giver])
            yield from self._play_a_card(giver, guesser)
            giver = self.chance.choice([guesser, *self.people])
        if self.company.early:
            self._command(self.host, "/endgame")
        while not newest(self.group, "🔁"):
            yield
        yield from self._ask_for_records()

    def _play_a_card(self, giver, guesser):
        card = yield from self._look(giver, "🙋")
        if self.chance.random() < 0.2:
            card = yield from self._look(giver, "⏭")
        if card is None:
            return
        self._tap(guesser, "👁")
        yield
        if self.chance.random() < 0.15:
            self._say(giver, card)
        else:
            self._say(giver, "🤔")
            self._say(guesser, card)
            self.guesses[card] = guesser.first_name, giver.first_name
        until = self.telegram.clock.now() + LONGEST_WAIT
        while card not in (*self._guessed(), *self._lost()) and self.telegram.clock.now() < until:
            yield

    def _look(self, giver, symbol):
        """The card in the answer to their latest tap, or None if the game is over."""
        tap = None
        while not (tap and card_told(tap)) and not newest(self.group, "🔁"):
            if again := self._tap(giver, symbol):
                tap, symbol = again, "🙋"
            yield
        return tap and card_told(tap)

    def _tap(self, person, symbol):
        tap = self.tap(person, self.screen(self.group), symbol)
        self.looks += [tap] if tap else []
        return tap

    def tapped_twice(self, tap):
        self.looks.append(tap)

    def _say(self, person, text):
        person.say(text, self.group, reply_to=None if self.hears else from_bot(self.group)[-1])

    def _told(self, pattern):
        return [found for screen in ever_shown(self.group) if (found := pattern.search(screen.text))]

    def _guessed(self):
        return {found["card"]: found.group("guesser", "giver") for found in self._told(GUESSED)}

    def _lost(self):
        return {found["card"] for found in self._told(LOST)}

    def _records(self):
        return saying(self.group, "🏆 Quickfire")

    def check(self):
        """A guess can come too late, so the news decides. Without any, the paper allows for both."""
        guessed, lost = self._guessed(), self._lost()
        assert guessed, "no guess counted"
        assert guessed.items() <= self.guesses.items(), (guessed, self.guesses)
        assert not lost & {*guessed}, lost
        surely = Counter(name for names in guessed.values() for name in names)
        maybe = Counter(name for card, names in self.guesses.items() if card not in lost for name in names)
        standings = re.findall(r"^\d\. (\w+): (\d+) point", newest(self.group, "🔁").text, re.MULTILINE)
        points = Counter({name: int(total) for name, total in standings})
        assert surely <= points <= maybe, (surely, points, maybe)
        assert self.listed() == {name: (int(n == max(points.values())), 1, n) for name, n in points.items()}
        self._check_cards()

    def _check_cards(self):
        """Each is shown to one person, and stands in the group only in the news of how it ended."""
        seers = {}
        for tap in filter(card_told, self.looks):
            assert seers.setdefault(card_told(tap), tap.person) == tap.person, card_told(tap)
        for screen in ever_shown(self.group):
            rest = LOST.sub("", GUESSED.sub("", screen.text))
            assert not [card for card in seers if card in rest and card not in WORDING], screen
        assert not any(ever_shown(person.chat) for person in self.people)
