"""Renders a show as data for the page: each part's own fields, by their names."""

from collections.abc import Iterator
from typing import Any

import orjson

from locales.text import Mark, Piece, Text, isolated
from tgbot.scenes.parts import QrCode
from tgbot.scenes.show.parts import Moment, Show
from tgbot.web.renderer import qr_code, to_json


def render_show(show: Show) -> orjson.Fragment:
    return orjson.Fragment(to_json(show, _data))


def for_phones(show: Show) -> Show:
    standing, interludes = (
        [each for each in moments if each.on_phones] for moments in (show.standing, show.interludes)
    )
    return Show(standing, interludes)


def _data(value: Any) -> object:
    """For what orjson does not know."""
    if isinstance(value, Text):
        return [*_runs(value, is_ours=False)]
    if isinstance(value, range):
        return [*value]
    fields = dict(zip(value._fields, value, strict=True), kind=type(value).__name__.lower())
    if isinstance(value, Moment):
        fields["rows"] = [*filter(None, ([*filter(None, row)] for row in value.rows))]
    return fields | {"qr": qr_code(value.url)} if isinstance(value, QrCode) else fields


def _runs(text: Piece, is_ours: bool) -> Iterator[tuple[str, str]]:
    """The page keeps a name whole, so what someone typed is marked. It has no use for other marks."""
    if isinstance(text, str):
        yield isolated(text), "" if is_ours else "t"
    else:
        for piece in text.pieces:
            yield from _runs(piece, text.mark is Mark.OURS)
