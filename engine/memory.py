"""What a room remembers from one game to the next."""

from collections.abc import Container, Mapping
from typing import Self, TypeVar

from pydantic import BaseModel, ConfigDict, SerializeAsAny

from engine.actions import Report
from engine.table.players import Player

MOST_RECORDS = 300


class Tally(BaseModel):
    played: int = 0
    won: int = 0
    points: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        return self.won, self.points

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            played=self.played + other.played, won=self.won + other.won, points=self.points + other.points
        )


class Record(BaseModel):
    name: str
    brought_by: int | None = None  # a guest's record goes when this account is forgotten
    games: dict[str, Tally] = {}

    @property
    def total(self) -> Tally:
        return sum(self.games.values(), Tally())


def add_to_record(
    records: dict[int, Record], key: int, name: str, kind: str, tally: Tally, brought_by: int | None = None
) -> None:
    """A full leaderboard makes room by dropping whoever has not played for the longest."""
    if key not in records and len(records) >= MOST_RECORDS:
        del records[next(iter(records))]
    record = records[key] = records.pop(key, Record(name=name, brought_by=brought_by))
    record.name = name
    record.games[kind] = record.games.get(kind, Tally()) + tally


class GameMemory(BaseModel):
    """What a game remembers besides settings and records.

    Every game's part is loaded as this base, which keeps unknown fields, until `Memory.of` gives it its type.
    """

    model_config = ConfigDict(extra="allow")

    def forget(self, account: int) -> Report | None:
        """Erase what is theirs. Returns what the room's running games of this kind must be told."""
        return None

    def own_records(self) -> Mapping[int, Record]:
        """By account, if the game keeps its records apart from the room's leaderboard."""
        return {}

    def items(self) -> list[str]:
        """The ids of what people have written, each of which an admin can delete."""
        return []

    def discard(self, item: str) -> Report | None:
        """Delete one of those. Returns what running games must be told."""
        return None

    def absorb(self, older: Self) -> None:
        """Add what the same room remembered under its earlier id."""

    def tidy(self, on_record: Container[int]) -> None:
        """Drop what refers to something that is gone, such as an account that has no record any more."""


GameMemoryT = TypeVar("GameMemoryT", bound=GameMemory)


class Memory(BaseModel):
    """The settings, the packs and the games' own parts are by kind of game."""

    settings: dict[str, dict[str, bool | int | str | list[str]]] = {}
    last_kind: str = ""  # the game whose settings hold the room's occasion
    started: list[str] = []  # the kinds of game that the room has met
    zone: str = ""
    packs: dict[str, list[str]] = {}  # the built-in ones that were chosen last
    records: dict[int, Record] = {}  # by `Player.record`, from whoever played longest ago
    games: dict[str, SerializeAsAny[GameMemory]] = {}
    damaged: list[str] = []  # copies of this memory from when it could not be read whole

    def of(self, kind: str, model: type[GameMemoryT]) -> GameMemoryT:
        """One game's part, as its own model. Changes to it are changes to this memory."""
        found = self.games.get(kind, GameMemory())
        if not isinstance(found, model):
            found = model.model_validate(found.model_dump())
        self.games[kind] = found
        return found

    def credit(self, player: Player, kind: str, tally: Tally) -> None:
        if player.record is not None:
            self.count(player.record, player.name, kind, tally, player.account if player.guest else None)

    def take_back(self, player: Player, kind: str, tally: Tally) -> None:
        """The record may have been erased since it was credited."""
        record = None if player.record is None else self.records.get(player.record)
        if record and (old := record.games.get(kind)) and old.played:
            record.games[kind] = Tally(
                played=old.played - tally.played,
                won=max(0, old.won - tally.won),
                points=old.points - tally.points,
            )

    def count(self, account: int, name: str, kind: str, tally: Tally, brought_by: int | None = None) -> None:
        add_to_record(self.records, account, name, kind, tally, brought_by)
