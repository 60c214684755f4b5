"""People and their packs."""

from tgbot.presentation.state import PackEntry
from tgbot.store.documents.base import DAY, MINUTE, Document, Lasting, Visited

_PASSER_BY_SECONDS = 30 * DAY


class Pack(Lasting, Visited):
    """A person's own list of cards or tasks."""

    NAME = "pack"

    name: str
    kind: str  # of the game that it is for
    items: list[str]
    token: str  # in the link that shares it

    def lifetime(self) -> int | None:
        return self.lifetime_unvisited()


class PackDraft(Document):
    """What a person's next message, or their answer to a question, does to their packs."""

    NAME = "draft"

    pack: str | None = None  # None for a new one
    renaming: bool = False
    searching: bool = False  # for an item to take out
    name: str = ""
    # A list that can be read in several ways, as it was pasted or as Telegram's id of its file.
    # Both are None while a message is awaited.
    text: str | None = None
    file: str | None = None

    def lifetime(self) -> int:
        return 60 * MINUTE


class Person(Lasting, Visited):
    NAME = "person"

    language: str | None = None  # if they chose one
    name: str | None = None  # likewise
    reachable: bool = False
    games: list[str] = []
    past_games: list[str] = []  # over, left, or with no private screens: a message need not read them
    rooms: list[int] = []  # the latest last
    own_room: int | None = None
    private_room: int | None = None  # the latest that they played in with others, whoever owns it
    packs: list[PackEntry] = []  # the newest first
    once_was: dict[int, list[int]] = {}  # by room, the browsers from which they took their seat back
    left_rooms: dict[int, float] = {}  # the latest few, and when, so that no rematch seats them there

    def lifetime(self) -> int | None:
        """Someone of whom the bot knows only that it can write to them has nothing to lose."""
        known = any(value for field, value in self if field not in ("format", "reachable"))
        return self.lifetime_unvisited() if known else _PASSER_BY_SECONDS
