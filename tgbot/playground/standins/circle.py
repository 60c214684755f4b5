"""What the stand-ins of one group know between them, and the moves that they can make."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from tgbot.playground.botapi import Button, Chat, Message, Person
from tgbot.playground.standins.reading import newest
from tgbot.playground.table import Table, labels

TRY_AGAIN_SECONDS = 8


class Move(NamedTuple):
    name: Hashable
    after: float
    make: Callable[[], object]
    again: float | None = None  # if it is still called for that much later; None is never


@dataclass(eq=False)
class Hand:
    """A card that a giver holds, seen over their shoulder."""

    giver: Person
    card: str
    source: Hashable  # what showed it: by text a board, at the table a ✅
    since: int  # the group's last message at that moment
    luck: float
    by_text: bool


@dataclass
class Circle:
    table: Table
    group: Chat
    chance: Random
    shortened: set[str] = field(default_factory=set)  # games, by symbol
    lobby: Message | None = None
    written: set[str] = field(default_factory=set)
    round: int = 1
    giver: Person | None = None
    hand: Hand | None = None
    tips: dict[Message, list[Button]] = field(default_factory=dict)  # what each means to lay, by grid

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.table.seats]

    @property
    def stand_ins(self) -> list[Person]:
        return [seat.person for seat in self.table.seats if seat.stand_in]

    @property
    def board(self) -> Message | None:
        return newest(self.group, "🙋", "👁", "🔁")

    @property
    def script(self) -> dict[str, Any]:
        script: dict[str, Any] = labels()[self.table.language]["stand-ins"]
        return script

    def phrase(self, occasion: str, **blanks: object) -> str:
        return str(self.chance.choice(self.script[occasion])).format(**blanks)

    def remark(self, me: Person, about: Hashable, after: float, occasion: str, **blanks: object) -> Move:
        return Move((occasion, about), after, lambda: me.say(self.phrase(occasion, **blanks), self.group))


def tap(me: Person, message: Message, button: Button | str, after: float, *, once: bool = False) -> Move:
    pressed = message.button(button) if isinstance(button, str) else button
    return Move(pressed.data, after, lambda: me.tap(message, pressed), None if once else TRY_AGAIN_SECONDS)
