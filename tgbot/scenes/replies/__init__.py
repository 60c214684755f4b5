"""Answers that belong to no game."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from engine.actions import Tap
from engine.notices import Notice, Refusal
from locales.text import Mark, Text, join, marked, paragraphs
from locales.translator import Translator
from tgbot.scenes.formatter import page_turns
from tgbot.scenes.parts import Button, Role, Row

T = TypeVar("T")


class Reply(NamedTuple):
    text: Text
    keyboard: Sequence[Row] = ()
    sound: bool = False  # off by default: whoever has just asked is looking already
    file: tuple[str, str] | None = None  # its name and content; the text is then its caption

    @property
    def checksum(self) -> int:
        return zlib.crc32(str(self.text).encode())


def labelled(
    t: Translator, symbol: str, label: str, tap: Tap, role: Role | None = None, **words: str
) -> Button:
    return Button(f"{symbol} {t.plain(label, **words)}", tap, role)


def paged(items: Sequence[T], size: int, page: int, turn: Callable[[int], Tap]) -> tuple[Sequence[T], Row]:
    """The items on that page or the nearest, and the buttons that lead to its neighbours."""
    count = max(1, -(-len(items) // size))
    page = min(max(page, 0), count - 1)
    return items[page * size :][:size], [Button(to, turn(at)) for at, to in page_turns(page, count).items()]


def notice_text(t: Translator, notice: Notice) -> Text:
    return t(f"{'refused' if isinstance(notice.what, Refusal) else 'said'}-{notice.what}", **notice.details)


def notices(t: Translator, told: Iterable[Notice]) -> Reply:
    return Reply(paragraphs(*(notice_text(t, notice) for notice in told)))


def headed(heading: str, reply: Reply) -> Reply:
    """In private, it says which group or game it is about."""
    return reply._replace(text=join([marked(Mark.ITALIC, heading), reply.text]))
