"""The presentation as it is stored: open panels, shared phones, pages, editions and message counts."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, Field

from engine.table.players import Seat
from tgbot.presentation.keys import Keys

SCROLLED_AWAY = 4
"""After this many other messages, a phone no longer shows the live screen."""


EXPLAINING_SECONDS = 25

MENU, SEATS, GUESTS, PASTED = "menu", "seats", "guests", "pasted"
"""The panels that the service opens itself. `tgbot.scenes.panels` lists them all."""
QUESTION = "sure-"  # starts the name of a panel that asks before it acts


class PackEntry(BaseModel):
    """A person's own pack, as it is listed."""

    id: str
    name: str
    kind: str
    size: int


class Panel(BaseModel):
    """Controls that take the place of their owner's private screen while they are open."""

    language: str
    name: str = MENU
    subject: int = -1
    back: str = MENU  # where the answer to a question leads
    admin: bool = False
    answered: bool = False  # it asked for text, and took it
    edition: int = 0  # 0 until the bot can reach the panel's owner
    page: int = 0
    packs: list[PackEntry] = []  # the owner's own packs that suit the game
    pasted: list[str] = []


class Answer(NamedTuple):
    """A notice, as it is stored."""

    refused: bool
    what: str
    details: dict[str, str | int]


class Phone(BaseModel):
    """A chat that shows several screens in turn: those of guests, or in a private room also the board."""

    holder: Seat | None = None  # whose own screen is uncovered
    board: bool = False
    on_page: bool = False  # they last played on the web table, and not in their chat
    # On a shared phone nothing secret may stay in the chat. So what is typed there is deleted, and the
    # answer to it is part of the screen.
    typed: list[int] = []  # in the order in which the game took them
    answers: list[Answer] = []

    def cover(self) -> None:
        self.holder, self.board, self.answers = None, False, []


class Knock(BaseModel):
    """Someone who needs the host's consent: they came by the room's code, or want a seat that is taken."""

    number: int
    browser: int
    at: float
    name: str = ""  # empty for a big screen
    seat: Seat | None = None  # the one that they say is theirs
    in_use: bool = False  # that seat had a page open
    welcome: bool | None = None  # None until the host has answered


class Serial(NamedTuple):
    """Of a page's move. A page sends a move until it is answered, so the same one may arrive twice."""

    page: int  # chosen at random when the page loads
    number: int


class Presentation(BaseModel):
    language: str  # of the board
    # Raising an edition sends that screen afresh.
    board_edition: int = 0
    editions: dict[Seat, int] = {}
    pages: dict[Seat, int] = {}
    panels: dict[int, Panel] = {}  # by account: an admin needs no seat to have one
    phones: dict[Seat, Phone] = {}  # by their owner's seat
    serials: dict[Seat, Serial] = {}  # by the same seat: its page's last move that counted
    keys: Keys = Field(default_factory=Keys)  # of the web table's links
    has_big_screen: bool = False  # one is open, so phones leave the show to it
    rematch: str | None = None  # the id of the game that open pages move on to
    invitation: str | None = None  # in a private room, the token of its link
    code: str | None = None  # the room's
    knocks: list[Knock] = []  # the oldest first
    knocked: int = 0  # how many there have been
    # By account: the wait in which that person turned to /pack, whose prompt then gets what they type.
    turned_away: dict[int, int] = {}
    explains_until: float = 0  # a big screen shows how to play, in a room's first game of a kind
    nudges: int = 0  # raised to try a chat again that had been given a rest

    pins: bool = False  # the board, in its group
    hears_group: bool = True  # whether the bot gets the group's ordinary messages
    picker: int | None = None  # the message that asked which game, and becomes the lobby
    # How many other messages have pushed the live screens up; never what they said.
    chatter: int = 0
    private_chatter: dict[Seat, int] = {}
    last_message: int = 0  # the newest in the group that has been dealt with
    # Checksums of the latest messages in a text turn, by id, to tell whether an edit has changed one.
    checksums: dict[int, int] = {}

    def show_again(self, seat: Seat) -> None:
        self.editions[seat] = self.editions.get(seat, 0) + 1

    def bring_forward(self, account: int, own: Sequence[Seat]) -> None:
        """Sends someone's panel, or their own screen, afresh to the bottom of their chat."""
        if (panel := self.panels.get(account)) and panel.edition:
            panel.edition += 1
        if own:
            self.show_again(own[0])

    def forget_message_ids(self) -> None:
        self.picker, self.last_message, self.checksums = None, 0, {}
