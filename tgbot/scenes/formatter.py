"""Writes one game's text and buttons in one language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import TypeVar
from urllib.parse import quote
from zoneinfo import ZoneInfo

from engine.actions import Tap
from engine.table.players import Seat
from engine.table.view import AnySharedView
from locales.text import Mark, Text, join
from locales.translator import Argument, Translator
from locales.zones import city_of, zone_or_likely
from tgbot.presentation.actions import OpenPanel, TurnPage, Uncover
from tgbot.presentation.state import MENU, QUESTION
from tgbot.scenes import pictures
from tgbot.scenes.parts import Button, Deadline, Role, Row

T = TypeVar("T")

ANY_GAME = "play"  # in a link, where a game's id would be
JOIN = "join-"  # in a link, before an invitation's token
SHARED_PACK = "pack-"  # likewise, before what finds a pack
GROUP_SETTINGS = "settings"  # likewise, before a group's id
MOST_MENTIONS = 5  # Telegram notifies no more


class Medium(Enum):
    """Where a scene is read. Its value is the endings of the message ids that are worded for it."""

    CHAT = ()
    PAGE = ("-on-page",)  # a seat at the web table, which has the board too, as in a private room
    BIG_SCREEN = ("-on-screen", "-on-page")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game is being shown."""

    bot: str
    room: str  # its title
    hears_group: bool = True
    group: bool = True  # or else a private room, where each player's own chat shows the board
    invitation: str | None = None
    table_url: str | None = None  # where the web table is served, if it is
    medium: Medium = Medium.CHAT
    beside_group: bool = False  # it is a page of a group's game

    @property
    def address(self) -> str:
        """Of the start page, as one would type it."""
        return (self.table_url or "").partition("://")[2]

    @property
    def has_link(self) -> bool:
        """Without the web table, the way into a group's game is the group."""
        return bool(self.table_url or self.invitation)


class Formatter(Translator):
    def __init__(self, language: str, shared: AnySharedView, place: Place, now: float, page: int = 0) -> None:
        super().__init__(language, place.medium.value)
        self.shared, self.place, self.now, self._page = shared, place, now, page

    @property
    def in_chat(self) -> bool:
        return self.place.medium is Medium.CHAT

    def name(self, seat: Seat | None) -> str:
        if seat is None:
            return ""
        player = self.shared.players[seat]
        return f"🤖\xa0{player.name}" if player.computer else player.name

    def names(self, seats: Iterable[Seat]) -> Text:
        return join([self.name(seat) for seat in seats], ", ")

    def mention(self, seat: Seat) -> Text:
        player = self.shared.players[seat]
        return Text(
            self.name(seat), mark=Mark.MENTION, account=0 if player.in_browser else player.account or 0
        )

    def mentions(self, seats: Sequence[Seat]) -> Text:
        return join([*map(self.mention, seats[:MOST_MENTIONS]), self.names(seats[MOST_MENTIONS:])], ", ")

    def picture_name(self, seat: Seat) -> str:
        return pictures.drawable(self.name(seat)) or self.stand_in_name(seat)

    def stand_in_name(self, seat: Seat) -> str:
        return self.plain("picture-player", number=seat + 1)

    def game_name(self) -> str:
        return self.plain(f"game-{self.shared.kind}")

    def button(
        self, symbol: str, label: str, tap: Tap, role: Role | None = None, **arguments: Argument
    ) -> Button:
        return self.key(f"{symbol} {self.plain(label, **arguments)}", tap, role)

    def key(self, text: str, tap: Tap, role: Role | None = None) -> Button:
        """A button whose label needs no translation."""
        return Button(text, tap, role, self.shared.id)

    @property
    def zone(self) -> str:
        return zone_or_likely(self.shared.zone, self.shared.language)

    def deadline(self, at: float) -> Deadline:
        """With its day and its city, so that it stays true however late, and wherever, it is read."""
        local, city = datetime.fromtimestamp(at, ZoneInfo(self.zone)), city_of(self.zone, self.language)
        return Deadline(at, self("until", day=local.weekday(), time=f"{local:%H:%M}", city=city))

    def paged(self, items: Sequence[T], size: int) -> tuple[Sequence[T], Row]:
        """The items on the reader's page, and the buttons that lead to its neighbours."""
        count = max(1, -(-len(items) // size))
        page = min(self._page, count - 1)
        row = [self.key(label, TurnPage(to)) for to, label in page_turns(page, count).items()]
        return items[page * size :][:size], row

    def to_own_screen(self, label: str) -> list[Button]:
        if not self.place.group:
            return [self.button("👁", label, Uncover())]
        return [Button(f"👁 {self.plain(label)}", url=private_url(self.place.bot, self.shared.id))]

    def to_panel(self, symbol: str, label: str, name: str = MENU, subject: int = -1) -> Button:
        return self.button(symbol, label, OpenPanel(name, subject), kind=self.shared.kind)

    def asking(self, symbol: str, name: str, subject: int = -1) -> Button:
        """For something that does harm: it leads to the question of that name."""
        return self.to_panel(symbol, f"button-{name}", QUESTION + name, subject)

    def here(self, message: str, /, **arguments: Argument) -> Text:
        """A message that reads differently in a private room."""
        return self(message, group=int(self.place.group), **arguments)


def page_turns(page: int, count: int) -> dict[int, str]:
    """The neighbours of a page, each with the label of the button that leads there. ➡️ says where one is."""
    turns = {(page - 1) % count: "⬅️", (page + 1) % count: f"➡️ {page + 1}/{count}"}
    return {to: label for to, label in turns.items() if to != page}


def private_url(bot: str, game: str = ANY_GAME) -> str:
    return f"https://t.me/{bot}?start={game}"


def share_url(link: str, words: str) -> str:
    """Opens Telegram's list of chats to send the link to."""
    return f"https://t.me/share/url?url={quote(link, safe='')}&text={quote(words)}"
