"""Friends who keep playing whatever goes wrong, and keep the score on paper.

They know only what their phones show. When nothing seems to happen they tap again, now and then on an old
message, but they type nothing twice that Telegram took, and never ask for a screen with /game.
"""

import re
from typing import NamedTuple

from engine.actions import Configure, Finish
from tests.e2e.party import everything_shown, saying
from tests.faults.rig import game_id
from tgbot.playground.botapi import Person
from tgbot.playground.links import ways_into_rooms
from tgbot.playground.reading import (
    from_bot,
    is_lobby,
    line,
    lobby_of,
    newest,
    offered,
    players_listed,
    screen_of,
)
from tgbot.scenes import buttons

PATIENCE = 6  # seconds before someone taps the same button again


class Company(NamedTuple):
    """What sets an evening apart from friends in a group who each have a phone."""

    private: bool = False  # no group: they join by link
    guests: bool = False
    computers: bool = False
    teams: bool = False  # three or four
    audience: bool = False
    early: bool = False  # the host finishes with 🏁
    house: bool = False  # house rules, and the host has the last word


class Player(NamedTuple):
    first_name: str
    phone: Person


class Evening:
    """One game in one room. `step` is called about once a second."""

    def __init__(self, telegram, chance, company, count, command, settings, rounds):
        self.telegram, self.chance, self.command, self.settings = telegram, chance, command, settings
        self.company = company
        phones = chance.randint(1, count - 1) if company.guests else count
        self.people = [telegram.person(f"Player{letter}") for letter in "ABCDEFGHI"[:phones]]
        self.players = [Player(person.first_name, person) for person in self.people]
        self.players += [
            Player(f"Guest{n}", chance.choice(self.people)) for n in "STUVWXYZ"[: count - phones]
        ]
        self.audience = [telegram.person(f"Fan{letter}") for letter in "AB" if company.audience]
        self.host = self.people[0]
        self.group = None if company.private else telegram.group("Friends", self.people + self.audience)
        self.room = self.group or self.host.chat  # where the host sees the board
        self.rounds = chance.randint(1, rounds - 1) if company.early else rounds  # that will be played
        self.round = 0  # the latest that anyone has seen
        self.typed = []  # the messages with cards and words
        self.game = None  # its id, from the lobby's buttons
        self.gathered = self.done = False
        self._last_try = {}
        self._thumbs = {}  # where each person tapped in this step
        self._script = self._evening()

    def step(self):
        self._thumbs = {}
        seated = self.people + self.audience if self.gathered else self.people  # 👀 is on a panel
        for person in seated if self.game else ():
            screen = screen_of(person.chat, self.game)
            if (close := offered(screen, "✖️")) and ":ClosePanel" in close.data:  # after 🔗, and see `be_nosy`
                self.tap(person, screen, close)
        self.done = next(self._script, True) is True

    def _evening(self):
        for person in self.people + self.audience if self.group else [self.host]:
            person.start()
        self._command(self.host, f"/newgame {self.command}")
        while not (lobby := lobby_of(self.room)):
            yield
        self.game = game_id(lobby)
        for setting, value in self.settings.items():
            yield from self._insist(lobby, Configure(setting, value))
        yield from self._join_in_the_group() if self.group else self._join_by_link()
        self.gathered = True
        yield from self._bring_guests()
        yield from self.prepare()
        to_finish = self.company.early
        while not all(newest(chat, "🔁") for chat in self._rooms()):
            if to_finish and self.round == self.rounds:
                to_finish = False
                yield from self._insist(lobby, Finish(early=True))
            if is_lobby(board := self.screen(self.room)):
                self.tap(self.host, board, "▶️")
            self.play(board)
            yield
        if self.company.house:
            yield from self.afterwards(lobby)
        yield from self._ask_for_records()

    def _ask_for_records(self):
        while not self._records():
            if self.dares("/stats", every=60):
                self._command(self.host, "/stats")
            yield

    def _command(self, person, text):
        name, _, rest = text.partition(" ")
        person.say(f"{name}@{self.telegram.username} {rest}".strip(), self.group)

    def _insist(self, lobby, action):
        """The host's tap under ⚙️, until it is confirmed."""
        taps = []
        while not any(tap.text == "OK" for tap in taps):
            if self.dares(action):
                taps.append(self.host.forge(lobby, buttons.encode(self.game, action)))
            yield

    def decree(self, lobby, action):
        """A tap that counts only once. If it is out of date, an earlier try has lost only its answer."""
        taps = []
        while not any(tap.text in ("OK", "That button is out of date.") for tap in taps):
            if self.dares(action):
                taps.append(self.host.forge(lobby, buttons.encode(self.game, action)))
            yield

    def result_says(self, words):
        return all((result := newest(chat, "🔁")) and words in result.text for chat in self._rooms())

    def _join_in_the_group(self):
        while absent := [p for p in self.people + self.audience if not self.in_the_lobby(p.first_name)]:
            for person in absent:
                if person not in self.audience:
                    self.tap(person, self.screen(self.group), "🙋")
                elif menu := newest(person.chat, "👀"):
                    self.tap(person, menu, "👀")
                else:
                    self.tap(person, self.screen(self.group), "⚙️")
            yield

    def _join_by_link(self):
        while not (link := ways_into_rooms(everything_shown(self.room), self.telegram.username)):
            self.tap(self.host, self.screen(self.room), "🔗")
            yield
        for person in self.people[1:]:
            person.follow(link[0])
        while not all(lobby_of(person.chat) for person in self.people):
            yield

    def _bring_guests(self):
        for person in self.people:
            if guests := self.on_phone(person)[1:]:
                self._command(person, "/guest " + ", ".join(guest.first_name for guest in guests))
        while self.company.guests and not all(self.in_the_lobby(p.first_name) for p in self.players):
            yield

    def in_the_lobby(self, name):
        """How often it stands in the longest list of players."""
        lobbies = filter(is_lobby, from_bot(self.room))
        return max(((players_listed(each) + line(each, "👀")).count(name) for each in lobbies), default=0)

    def _rooms(self):
        return [self.group] if self.group else [person.chat for person in self.people]

    def _records(self):
        return saying(self.room, "Leaderboard" if self.group else "Your record")

    def on_phone(self, person):
        return [player for player in self.players if player.phone is person]

    def reader(self, person, screen):
        """For whom a secret screen is. On a shared phone it must say so."""
        own = self.on_phone(person)
        if len(own) > 1:
            own = [player for player in own if player.first_name in line(screen, "🤫")]
        return own[0] if own else None

    def type(self, player, text):
        self.typed.append(player.phone.say(text))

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
            button = offered(message, button)
        if button and self.dares((person, button.data)):
            return self.press(person, message, button)
        return None

    def press(self, person, message, button):
        row = next(row for row in message.keyboard if button in row)
        place = message.keyboard.index(row) - len(message.keyboard), row.index(button)
        self._thumbs[person] = message, newest(message.chat), place, button.data
        return person.tap(message, button)

    def tap_again(self):
        """Each thumb of this step comes down again, on whatever is there now. Yields whether that is new.

        Nobody means to tap a new button, so that is not noted: if it counts, the scores will differ.
        """
        for person, (message, lowest, (y, x), data) in self._thumbs.items():
            below = newest(message.chat)
            target = below if below and lowest and below.id > lowest.id else message
            if target.deleted or len(target.keyboard) < -y:
                continue
            button = target.keyboard[y][min(x, len(target.keyboard[y]) - 1)]
            if button.data:
                tap = person.tap(target, button)
                if button.data == data:
                    self.tapped_twice(tap)
                yield button.data != data

    def tapped_twice(self, tap):
        """For a game that keeps such taps on paper."""

    def be_nosy(self):
        """A player taps ⚙️, so the bot asks Telegram whether they are an admin."""
        if self.game:  # or the menu would cover a lobby that they have yet to read, and never be closed
            self.tap(self.people[-1], newest(self.group or self.people[-1].chat), "⚙️")

    def check(self):
        """Raises unless the result and the leaderboard are what the paper says, and every secret was kept."""
        for chat in self._rooms():
            winners, points = self.check_result(newest(chat, "🔁").text)
        expected = {p.first_name: (int(p in winners), 1, points[p]) for p in self.players}
        assert self.listed() == expected, (self.listed(), expected)
        for person in [*self.people, *self.audience, *([None] if self.group else [])]:
            for screen in ever_shown(person.chat if person else self.group):
                self.check_secrets(person, screen)

    def listed(self):
        """By name, what /stats says: games won, games played and points."""
        records = self._records().text
        if len(self.players) == 1:
            lines = [
                (self.host.first_name, *own) for own in re.findall(r"won (\d+) of (\d+)\n(\d+)", records)
            ]
        else:
            lines = re.findall(r"(\w+): won (\d+) of (\d+), (\d+)", records)
        return {name: tuple(map(int, rest)) for name, *rest in lines}

    def left_on_shared_phones(self):
        """Typed secrets, and secret screens. One that was never edited may be a copy unknown to the bot."""
        shared = [person.chat for person in self.people if len(self.on_phone(person)) > 1]
        screens = [
            m for chat in shared for m in from_bot(chat) if m.versions and ("🤫" in m.text or holds_card(m))
        ]
        return [m for m in self.typed if m.chat in shared and not m.deleted] + screens

    def check_secrets(self, person, screen):
        """Raises if it shows what is not for its reader. `person` is None for the group."""
        raise NotImplementedError


def ever_shown(chat):
    """Every version of each of the bot's messages."""
    return [each for message in chat.history if not message.sender for each in (*message.versions, message)]


def holds_card(screen):
    """Also once it has lost its buttons."""
    return "<blockquote><b>" in screen.html
