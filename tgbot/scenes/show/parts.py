"""What a show is made of. Each part has one component in the page, and a chat shows none of them."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from locales.text import NOTHING, Text
from tgbot.scenes.parts import Part, QrCode


class Person(NamedTuple):
    name: str
    look: int  # picks their colour and their figure
    done: bool | None = None  # None if nothing is asked of them
    watching: bool = False


class Side(NamedTuple):
    """A team, or one player, with their points."""

    name: str
    people: Sequence[Person]
    team: int | None = None  # picks its colour and its sign
    points: int | None = None
    gained: int = 0  # just now
    place: int = 0
    active: bool = False


class Picture(NamedTuple):
    """One of the page's drawings. It has a stand-in for a name that it does not know."""

    name: str
    caption: Sequence[Text] = ()  # a heading, and lines under it


class Steps(NamedTuple):
    at: int
    of: int


class Stamp(NamedTuple):
    """It fills the screen, so that nobody can miss it."""

    picture: str
    text: Text
    detail: Text = NOTHING


class People(NamedTuple):
    people: Sequence[Person]
    vacant: int = 0  # seats that must be filled before the game can start


class Posed(NamedTuple):
    """Large figures without names, for a moment that is about them."""

    people: Sequence[Person]
    mood: Literal["cheers", "sulks"] = "cheers"
    prop: str = ""  # a picture's name


class Spotlight(NamedTuple):
    person: Person
    text: Text
    team: int | None = None


class Teams(NamedTuple):
    sides: Sequence[Side]


class Scores(NamedTuple):
    sides: Sequence[Side]


class Flight(NamedTuple):
    """A card that flies from the bowl to a team, or back. Only a page that sees the event come shows it."""

    event: int
    text: str
    team: int | None


class Slips(NamedTuple):
    cards: Sequence[str]
    more: int = 0
    author: Person | None = None  # comes after the cards, so that the room can guess


class Word(NamedTuple):
    person: Person
    word: str


class Spread(NamedTuple):
    """Words beside the numbered tasks."""

    words: Sequence[Word]
    tasks: Sequence[str]


class Guess(NamedTuple):
    number: int
    task: str
    people: Sequence[Person]


class Reveal(NamedTuple):
    """Told in beats: the word, each guess, a pause, the true task and the points."""

    word: Word
    guesses: Sequence[Guess]
    pause: Text
    truth: Guess
    points: int  # for the inventor


class Flag(NamedTuple):
    word: str
    raised: int
    needed: int
    struck: bool


class Flags(NamedTuple):
    flags: Sequence[Flag]
    text: Text


class Podium(NamedTuple):
    sides: Sequence[Side]
    pause: Text
    headline: Text


class Remark(NamedTuple):
    """The goldfish's last word on a moment that asks for no tap."""

    text: Text


class Call(NamedTuple):
    """What to do on a phone, and whose. The text names them, or says that it is for anyone."""

    text: Text
    people: Sequence[Person] = ()


ShowPart = (
    Part | Picture | Steps | Stamp | People | Spotlight | Teams | Scores | Flight | Slips | Word | Spread
    | Posed | Reveal | Flags | Podium | Remark
)  # fmt: skip


class Cue(StrEnum):
    """The sound with which a moment opens."""

    TURN_PAGE = auto()
    FANFARE = auto()
    UP_NEXT = auto()
    GO = auto()
    TIME = auto()
    FOUL = auto()
    CHEER = auto()


class Moment(NamedTuple):
    """One thing to look at, in at most 25 words. While its id stays the same, its parts change in place."""

    id: str
    rows: Sequence[Sequence[ShowPart | None]]
    heading: Text = NOTHING
    call: Call | None = None
    cue: Cue | None = None
    seconds: float = 8  # that it stays after its last beat, if another follows
    may_skip: bool = False
    on_phones: bool = False  # too, where the room has no big screen


class Show(NamedTuple):
    """A page plays each interlude once, if it was open when that came, and never while a clock runs."""

    standing: Sequence[Moment]  # the present. If there are several, they take turns
    interludes: Sequence[Moment] = ()
    invitation: QrCode | None = None  # in a corner, for latecomers
