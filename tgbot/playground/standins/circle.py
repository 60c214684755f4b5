"""What the stand-ins of one group know between them, and the moves that they can make."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from tgbot.playground.botapi import Button, Chat, Message, Person, User
from tgbot.playground.reading import board_of, has, is_lobby, newest
from tgbot.playground.table import Table, labels

FISHBOWL = "🐠"
WORDFORGE = "🔨"
QUICKFIRE = "⚡"
TRY_AGAIN_SECONDS = 8


class Move(NamedTuple):
    name: Hashable
    after: float
    make: Callable[[], object]
    again: float | None = None  # if it is still called for that much later; None is never


class Invitation(NamedTuple):
    url: str
    sender: User


@dataclass(eq=False)
class Hand:
    """A card that a giver holds, seen over their shoulder."""

    giver: Person
    card: str
    draw: str | None  # at the table, the data of its ✅
    since: int  # the group's last message at that moment
    luck: float
    by_text: bool


@dataclass(eq=False)
class Game:
    """What they forget when the next lobby opens."""

    symbol: str = ""
    id: str = ""  # the data of its buttons starts with this
    over: bool = False
    opened_at: float = 0
    listed: set[User] = field(default_factory=set)  # by the last board that listed the players
    gone: set[User] = field(default_factory=set)
    sharing: set[User] = field(default_factory=set)  # who has guests on their phone
    written: set[str] = field(default_factory=set)
    teams: dict[Person, str] = field(default_factory=dict)  # by their symbols
    with_guests: set[str] = field(default_factory=set)  # teams
    giving: str | None = None  # the team whose turn it is
    begun: bool = False  # the first turn, after which the teams stand
    redraws: int = 0
    redrawing: bool = False  # the organiser has opened ⚙️ for it
    redraw_until: float | None = None
    challenges: int = 0
    cards_alone: int = 0  # in Quickfire, since a person last said something

    @property
    def running(self) -> bool:
        return bool(self.id) and not self.over


@dataclass
class Circle:
    """For the games of the group, or for those of a private room. They talk in the group either way."""

    table: Table
    group: Chat
    chance: Random
    private: bool = False
    invitation: Invitation | None = None
    shortened: set[str] = field(default_factory=set)  # games, by symbol
    game: Game = field(default_factory=Game)
    # By data: when a tap is answered, its button may be gone.
    labels: dict[str | None, str] = field(default_factory=dict)
    round: str = ""  # its name, as the board has it
    giver: Person | None = None
    hand: Hand | None = None
    draw: str | None = None  # by text, the data of the board's ✅ or ⏭

    @property
    def now(self) -> float:
        return self.table.telegram.clock.now()

    @property
    def people(self) -> list[Person]:
        """Without those who have left the game or the group."""
        return [self.person(member.id) for member in self.group.members if member not in self.game.gone]

    @property
    def stand_ins(self) -> list[Person]:
        people = set(self.people)
        return [seat.person for seat in self.table.seats if seat.stand_in and seat.person in people]

    @property
    def humans(self) -> list[Person]:
        stand_ins = set(self.stand_ins)
        return [person for person in self.people if person not in stand_ins]

    @property
    def organiser(self) -> Person | None:
        """A stand-in who, as an admin of the group, may do what the host may."""
        admins = (self.person(admin.id) for admin in reversed(self.group.admins))
        return next((person for person in admins if person in self.stand_ins and not self.private), None)

    @property
    def board(self) -> Message | None:
        return board_of(self.group)

    @property
    def script(self) -> dict[str, Any]:
        script: dict[str, Any] = labels()[self.table.language]["stand-ins"]
        return script

    def is_board(self, message: Message) -> bool:
        """In a private room everyone has a copy, whenever their own screen does not take its place."""
        if not self.private:
            return message is self.board
        if not message.chat.private or (self.invitation and not self._is_invited_to(message)):
            return False
        return is_lobby(message) or (has(message, "⚙️", "🔁") and self._is_of_this_game(message))

    def in_view(self, me: Person) -> Message | None:
        """Where they follow the game."""
        if not self.private:
            return self.board
        screen = newest(me.chat)
        return screen if screen and self._is_of_this_game(screen) else None

    def _is_invited_to(self, message: Message) -> bool:
        inviter = self.invitation and self.invitation.sender.id
        return message.chat.id == inviter or self._is_of_this_game(message)

    def _is_of_this_game(self, message: Message) -> bool:
        return bool(self.game.id) and any((b.data or "").startswith(self.game.id) for b in message.buttons)

    def person(self, user_id: int) -> Person:
        """A private chat has its owner's id."""
        return self.table.telegram.people[user_id]

    def phrase(self, occasion: str, **blanks: object) -> str:
        return str(self.chance.choice(self.script[occasion])).format(**blanks)

    def remark(self, me: Person, about: Hashable, after: float, occasion: str, **blanks: object) -> Move:
        return Move((occasion, about), after, lambda: me.say(self.phrase(occasion, **blanks), self.group))


def tap(me: Person, message: Message, button: Button | str, after: float, *, once: bool = False) -> Move:
    pressed = message.button(button) if isinstance(button, str) else button
    return Move(pressed.data, after, lambda: me.tap(message, pressed), None if once else TRY_AGAIN_SECONDS)
