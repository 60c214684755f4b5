"""Who sits at the playground's table, and in which group."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from locales import FOLDER
from tgbot.playground.botapi import Chat, Person, Telegram

MAX_SEATS = 40
MAX_NAME = 64
PEOPLE_TO_INVITE = 3


class Offer(NamedTuple):
    players: int
    modes: tuple[str, ...]  # the first is what a plain /newgame gives


OFFERS = {
    "fishbowl": Offer(6, ("table", "text")),
    "wordforge": Offer(4, ("table", "slow", "daily")),
    "quickfire": Offer(4, ("text",)),
}


class Declined(Exception):
    """The table cannot do that. The argument is the key of the label that says why."""


@cache
def labels() -> dict[str, dict[str, Any]]:
    """The page's wording, by language."""
    paths = sorted(FOLDER.glob("*/playground.json"))
    return {path.parent.name: json.loads(path.read_bytes()) for path in paths}


@dataclass(eq=False)
class Seat:
    person: Person
    stand_in: bool


class Table:
    def __init__(self, telegram: Telegram) -> None:
        self.telegram = telegram
        self.group: Chat | None = None
        self.seats: list[Seat] = []
        self.game = ""
        self.mode = ""
        self.language = "en"
        self.watchers: list[Callable[[], object]] = []  # called when the group or a seat changes

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(seat.person.chat for seat in self.seats)] if self.group else []

    def open(self, game: str, mode: str = "table", language: str = "en") -> Chat:
        """Seat new people in a fresh group, and have the first of them, the visitor, ask for the game."""
        offer = OFFERS.get(game)
        if offer is None or mode not in offer.modes:
            raise Declined("error-request")
        group, visitor = self._seat_people(offer.players, game, mode, language)
        visitor.say(f"/newgame {game}" if mode == offer.modes[0] else f"/newgame {game} {mode}", group)
        return group

    def open_private(self, language: str = "en") -> Chat:
        """The same, but the visitor only starts the bot. The group is where they can share a link."""
        return self._seat_people(PEOPLE_TO_INVITE + 1, "", "private", language)[0]

    def _seat_people(self, count: int, game: str, mode: str, language: str) -> tuple[Chat, Person]:
        if language not in labels():
            raise Declined("error-request")
        self.game, self.mode, self.language = game, mode, language
        wording = labels()[language]
        people = [self.telegram.person(name, language) for name in wording["names"][:count]]
        visitor = people[0]
        self.seats = [Seat(person, stand_in=person is not visitor) for person in people]
        # The second admin is there to set up a short game.
        self.group = self.telegram.group(wording["group-title"], people, admins=people[:2])
        self.group.promote_bot()
        self._changed()
        visitor.start()  # or a hasty ▶️ would start the game without them
        return self.group, visitor

    def add_player(self, name: str = "", *, stand_in: bool = True) -> Seat:
        """Someone joins the group, though not yet the game. Without a name they get a spare one."""
        if self.group is None:
            raise Declined("error-gone")
        if len(self.seats) >= MAX_SEATS:
            raise Declined("error-full")
        name = " ".join(name.split()) or self._spare_name()
        if len(name) > MAX_NAME:
            raise Declined("error-name")
        seat = Seat(self.telegram.person(name, self.language), stand_in)
        self.seats.append(seat)
        self.group.add(seat.person)
        self._changed()
        return seat

    def seat(self, person_id: int) -> Seat:
        for seat in self.seats:
            if seat.person.id == person_id:
                return seat
        raise Declined("error-gone")

    def set_stand_in(self, seat: Seat, stand_in: bool) -> None:
        seat.stand_in = stand_in
        self._changed()

    def set_language(self, seat: Seat, language: str) -> None:
        """The language of their app, which the bot learns from whatever they do next."""
        if language not in labels():
            raise Declined("error-request")
        seat.person.language = language
        self._changed()

    def _spare_name(self) -> str:
        names: list[str] = labels()[self.language]["names"]
        laps, place = divmod(len(self.seats), len(names))
        return f"{names[place]} {laps + 1}" if laps else names[place]

    def _changed(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()
