"""Which screens a game's latest events have left behind, so that only those are drawn again."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel

from engine.game import AnyGame
from engine.table import events
from engine.table.events import Event, Reach
from engine.table.players import Seat
from tgbot.presentation.state import Presentation

# These decide how a changed screen is sent, and never whether it has changed.
_UNSEEN = {"chatter", "private_chatter", "last_message", "checksums", "serials"}
_NOT_SHARED = {*_UNSEEN, "editions", "pages", "phones", "panels"}


class Version(NamedTuple):
    event: Event | None  # the latest
    shared: int  # a digest of the presentation, as far as it is everyone's
    own: frozenset[tuple[Seat, str, int]]  # the rest of it


class Changes:
    """Compares a game as it is now with the versions at which its screens were last drawn."""

    def __init__(self, game: AnyGame, presentation: Presentation, room: object) -> None:
        own = frozenset(
            [
                *((seat, "edition", number) for seat, number in presentation.editions.items()),
                *((seat, "page", number) for seat, number in presentation.pages.items()),
                *((seat, "phone", _digest(phone)) for seat, phone in presentation.phones.items()),
                *(
                    (seat, "panel", _digest(panel))
                    for account, panel in presentation.panels.items()
                    for seat in game.seats_of(account)
                ),
            ]
        )
        shared = presentation.__pydantic_serializer__.to_json(presentation, exclude=_NOT_SHARED)
        self.version = Version(game.events[-1] if game.events else None, hash((shared, room)), own)
        self._events = game.events
        self._since: dict[Version | None, tuple[Reach, set[Seat]]] = {}

    def reach(self, drawn: Version | None, seats: Iterable[Seat] = ()) -> Reach:
        """What may differ from that version for these seats: ALL if their own screens may."""
        if drawn not in self._since:
            self._since[drawn] = self._reach_since(drawn)
        reach, named = self._since[drawn]
        return reach if named.isdisjoint(seats) else Reach.ALL

    def _reach_since(self, drawn: Version | None) -> tuple[Reach, set[Seat]]:
        same = drawn is not None and drawn.shared == self.version.shared
        missed = events.since(self._events, drawn.event) if drawn and same else None
        if drawn is None or missed is None:
            return Reach.ALL, set()
        named = {seat for each in missed for seat in each.seats} | {
            own[0] for own in drawn.own ^ self.version.own
        }
        return max((each.reach for each in missed), default=Reach.OWN), named


def _digest(value: BaseModel) -> int:
    return hash(value.__pydantic_serializer__.to_json(value))
