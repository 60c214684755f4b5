"""The ways in which a pasted list or a file can be read. Where there are several, its sender chooses."""

import re
from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from itertools import groupby, zip_longest
from typing import NamedTuple

from engine import lists
from engine.notices import Refused, require
from locales.materials import Box
from tgbot.lists import columns, limits, spreadsheets, text
from tgbot.lists.columns import MOST_TITLE_ROWS, Column, is_among
from tgbot.lists.limits import LARGEST_FILE, LARGEST_FILE_MB, LONGEST_ITEM, MOST_ITEMS, Why, require_at_most
from tgbot.lists.text import Rows
from tgbot.runtime.decoding import decoded

_MOST_OFFERED = 6  # columns, or readings of single sheets
_OTHER_FORMAT = re.compile(r"[\x00-\x08]|\A\s*(?:\{\\rtf|%PDF|<\?xml|<!doctype|<html)", re.IGNORECASE)
# In a CSV file, an apostrophe keeps a spreadsheet from taking a cell for a formula.
_FORMULA_GUARD = re.compile(r"^'(?='*[-=+@])")


class Way(StrEnum):
    COLUMN = auto()
    CELLS = auto()
    CELLS_BELOW = auto()  # the first row holds headings
    LINES = auto()
    TOPS = auto()  # each group of lines is a card, with notes below it
    BELOW_TOPS = auto()  # each group of lines is a heading, with cards below it
    SHEETS = auto()


class Reading(NamedTuple):
    way: Way
    items: list[str]
    titles: list[str]  # what stood above the list, or between its parts
    doubles: list[str]
    too_long: list[str]
    label: str = ""  # its column's heading, or its sheet's name

    @property
    def garbled(self) -> list[str]:
        """The items in which some earlier program has lost a character."""
        return [item for item in self.items if "\ufffd" in item]


def read(source: str | bytes, languages: Collection[Box]) -> list[Reading]:
    """One reading, or several that differ. Raises `Refused` if there is none."""
    require(len(source) <= LARGEST_FILE, Why.FILE_TOO_LARGE, most=LARGEST_FILE_MB)
    reader = _Reader(languages)
    if isinstance(source, str):
        found = reader.of_text(source)
    elif spreadsheets.is_one(source):
        found = reader.of_sheets(spreadsheets.sheets(source))
    elif (content := decoded(source)) is not None:
        found = reader.of_text(str(content))
    else:
        raise Refused(Why.NOT_A_LIST)
    distinct: dict[tuple[str, ...], Reading] = {}
    for reading in found:
        if reading.items:
            distinct.setdefault((*reading.items,), reading)
    require(distinct, Why.LIST_EMPTY, longest=LONGEST_ITEM)
    require(len(next(iter(distinct))) <= MOST_ITEMS, Why.LIST_TOO_LONG, most=MOST_ITEMS)
    return [*distinct.values()]


class _Reader:
    def __init__(self, languages: Collection[Box]) -> None:
        self._parser = lists.Reader(LONGEST_ITEM, languages)
        self._known = {word for box in languages for word in (*box.list_titles, *box.column_titles)}
        self._sums = {word for box in languages for word in box.sum_titles}

    def of_text(self, content: str) -> list[Reading]:
        require(not _OTHER_FORMAT.search(content), Why.NOT_A_LIST)
        content = text.unwrapped(content)
        require_at_most(sum(map(content.count, "\n\t;,|")))
        if columns.is_json(content):
            return self._of_columns(columns.of_json(content, self._known), [])
        table = text.table(content)
        if table is None:
            return self._of_lines(text.lines(content))
        separator, rows = table
        found = self._of_rows(rows)
        if len(found) > 1 and separator == ",":
            found.append(self._reading(Way.LINES, text.lines(content)))
        return found

    def of_sheets(self, sheets: dict[str, Rows]) -> list[Reading]:
        each = {name: [r for r in self._of_rows(rows) if r.items] for name, rows in sheets.items()}
        each = {name: found for name, found in each.items() if found}
        if len(each) < 2:
            return next(iter(each.values()), [])
        labelled = ([reading._replace(label=name) for reading in found] for name, found in each.items())
        in_turn = [reading for rank in zip_longest(*labelled) for reading in rank if reading]
        firsts = [found[0] for found in each.values()]
        items, doubles = lists.distinct((item for first in firsts for item in first.items), known=())
        together = Reading(
            Way.SHEETS,
            items,
            [title for first in firsts for title in first.titles],
            [double for first in firsts for double in first.doubles] + doubles,
            [item for first in firsts for item in first.too_long],
        )
        return [*in_turn[:_MOST_OFFERED], together]

    def _of_rows(self, rows: Rows) -> list[Reading]:
        if len({place for row in rows for place, cell in enumerate(row) if cell}) == 1:
            return self._of_lines(["".join(row) for row in rows])
        titles, rows = columns.below_titles(columns.above_sums(rows, self._sums), self._known)
        if len(rows) == 1:
            return [self._reading(Way.CELLS, rows[0], titles)]
        found = columns.of_rows(rows, self._known)
        readings = self._of_columns(found, titles)
        if len(readings) > 1 and not any(column.heading for column in found):
            headed = [Column(cells[0], cells[1:]) for _, cells in self._with_cards(found)]
            readings.insert(-1, self._every_cell(Way.CELLS_BELOW, headed, titles))
        return readings

    def _of_columns(self, found: list[Column], titles: list[str]) -> list[Reading]:
        found, readings = self._with_cards(found), []
        for heading, cells in found:
            reading = self._reading(Way.COLUMN, cells, [*titles, heading])
            readings += [reading._replace(label=heading)] if reading.items else []
            if len(readings) == _MOST_OFFERED:
                break
        return [*readings, self._every_cell(Way.CELLS, found, titles)] if len(found) > 1 else readings

    def _with_cards(self, found: list[Column]) -> list[Column]:
        """The columns under a known heading, or else the columns that hold more than numbers."""
        named = [column for column in found if is_among(column.heading, self._known)]
        worded = [column for column in found if any(column.cells) and not columns.are_numbers(column.cells)]
        return [column for column in named if not columns.are_numbers(column.cells)] or worded or found

    def _every_cell(self, way: Way, found: list[Column], titles: list[str]) -> Reading:
        require_at_most(len(found) * max(len(column.cells) for column in found) // 2)
        cells = [cell for row in zip_longest(*(column.cells for column in found)) for cell in row if cell]
        return self._reading(way, cells, [*titles, *(column.heading for column in found)])

    def _of_lines(self, lines: list[str]) -> list[Reading]:
        titles, lines = self._below_heading(lines)
        whole = self._reading(Way.LINES, lines, titles)
        groups = _groups(lines)
        if not groups:
            return [whole]
        tops, below = [group[0] for group in groups], [line for group in groups for line in group[1:]]
        return [
            self._reading(Way.TOPS, tops, titles),
            self._reading(Way.BELOW_TOPS, below, [*titles, *tops]),
            whole,
        ]

    def _below_heading(self, lines: list[str]) -> tuple[list[str], list[str]]:
        """A heading is a known word, what stands above one, or a line that alone is set apart or unmarked."""
        places = [place for place, line in enumerate(lines) if line]
        filled = [lines[place] for place in places]
        named = [n for n, line in enumerate(filled[:MOST_TITLE_ROWS]) if is_among(line, self._known)]
        if named and (places[named[0]] - places[0] > named[0] or all(map(_is_remark, filled[: named[0]]))):
            count = named[0] + 1
        elif len(filled) > 3:
            set_apart = places[1] > places[0] + 1 and places[-1] - places[1] == len(places) - 2
            count = int(
                set_apart or (not lists.is_marked(filled[0]) and all(map(lists.is_marked, filled[1:])))
            )
        else:
            count = 0
        return filled[:count], lines[places[count - 1] + 1 :] if count else lines

    def _reading(self, way: Way, cells: Sequence[str], titles: Sequence[str] = ()) -> Reading:
        parts, headings = self._parser.parts(cells, whole_lines=len(cells) > 1)
        found = [_FORMULA_GUARD.sub("", lists.unquoted(part)) for part in parts if part.strip("-–—_=*.~,; ")]
        fitting, too_long = limits.by_length(found)
        items, doubles = lists.distinct(fitting, known=())
        bare = [title.strip("#:* ") for title in (*titles, *headings)]
        return Reading(way, items, [*filter(None, bare)], doubles, too_long)


def _groups(lines: list[str]) -> list[list[str]]:
    """Groups each plain line with the bullets below it, or else by blank lines. Empty for a flat list."""
    filled = [*filter(None, lines)]
    marked = [*map(lists.is_marked, filled)]
    if any(marked) and not marked[0] and 2 * sum(marked) >= len(marked):
        starts = [place for place, is_marked in enumerate(marked) if not is_marked]
        groups = [filled[start:end] for start, end in zip_longest(starts, starts[1:])]
    else:
        groups = [[*block] for is_filled, block in groupby(lines, bool) if is_filled]
    plain = [group for group in groups if len(group) > 1 and not lists.is_heading(group[0])]
    return groups if len(plain) > 1 and 2 * len(plain) > len(groups) else []


def _is_remark(line: str) -> bool:
    """Whether the line is a note such as "Exported: Monday", which programs put above a header."""
    return line.startswith("#") or ":" in line
