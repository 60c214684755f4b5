"""How large a list may be, and the reasons to refuse one."""

from collections.abc import Sequence
from enum import auto

from engine.notices import Refusal, Refused

MOST_ITEMS = 10_000
LONGEST_ITEM = 60
MOST_CELLS = 20 * MOST_ITEMS  # blank ones too
LARGEST_FILE_MB = 1
LARGEST_FILE = LARGEST_FILE_MB * 2**20
LARGEST_UNPACKED = 20 * 2**20  # a spreadsheet is a zip file


class Why(Refusal):
    BROKEN_JSON = auto()
    FILE_TOO_LARGE = auto()
    LIST_EMPTY = auto()
    LIST_TOO_LONG = auto()
    NOT_A_LIST = auto()
    SHEET_TOO_LARGE = auto()


def by_length(items: Sequence[str]) -> tuple[list[str], list[str]]:
    """The items that fit on a card, and those that are too long."""
    return [i for i in items if len(i) <= LONGEST_ITEM], [i for i in items if len(i) > LONGEST_ITEM]


def require_at_most(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Refused(Why.LIST_TOO_LONG, most=MOST_ITEMS)
