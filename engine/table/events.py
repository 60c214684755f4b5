"""What the rules say has happened, and whose screens it concerns."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

EVENTS_KEPT = 8


class Happening(StrEnum):
    """Base of each game's kinds of event."""


class Happened(Happening):
    ATTENDED = auto()
    CHANGED = auto()  # for a move that says nothing more exact
    CORRECTED = auto()
    ENDED = auto()
    HEARD = auto()
    HOST_CHANGED = auto()
    HOST_RETURNED = auto()  # the host's rights, which had opened to every player, are the host's again
    LANGUAGE_CHANGED = auto()  # the event's detail is the new language
    MOVED_ON = auto()  # a new wait has begun
    OCCASION_SET = auto()  # the event's detail is the occasion
    REMINDED = auto()
    ROOM_LANGUAGE_CHANGED = auto()
    SEAT_CHANGED = auto()  # the event's detail is the seat's earlier status
    SEAT_REASSIGNED = auto()  # the seat has another controller
    SKIPPED = auto()
    STARTED = auto()


class Reach(IntEnum):
    """Which screens an event can change."""

    OWN = 0  # only those of the seats that it names
    DETAIL = 1  # also details of the board, such as a score: not its gist, its news or who may tap what
    BOARD = 2  # anything on the board
    ALL = 3


class Event(NamedTuple):
    number: int
    what: str
    seats: tuple[int, ...]
    reach: Reach
    detail: str = ""
    at: float = 0


def since(events: Sequence[Event], last_seen: Event | None) -> Sequence[Event] | None:
    """None if the game no longer keeps the event that was last seen, so that anything may have happened."""
    return events[events.index(last_seen) + 1 :] if last_seen and last_seen in events else None
