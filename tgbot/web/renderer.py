"""Renders a scene as data for the page, which knows the kinds of part and nothing of any game.

Text goes as runs with marks, so the page has no markup to parse. A mention loses its account's id.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import orjson

from engine.actions import Keystroke, Submission
from locales.text import Mark, Piece, isolated
from tgbot.scenes import buttons
from tgbot.scenes.parts import (
    Award,
    Button,
    Card,
    Clock,
    Deadline,
    Keepsake,
    Matching,
    Part,
    QrCode,
    Rack,
    Roster,
    Tiles,
    id_of,
)
from tgbot.scenes.scene import Scene

Json = dict[str, Any]
Run = tuple[str, str]

_MARKS = {Mark.BOLD: "b", Mark.ITALIC: "i", Mark.STRUCK: "s", Mark.CODE: "c"}


def to_json(content: object, default: Callable[[Any], object] | None = None) -> bytes:
    """A copy, since orjson's own bytes hold on to a buffer of up to 64 KB."""
    return bytes(memoryview(orjson.dumps(content, default)))


def render(scene: Scene) -> Json:
    rows = ([_button(button) for button in row if button.tap] for row in scene.buttons)
    return {
        "key": scene.id,
        "gist": scene.hints.gist,
        "cue": scene.hints.cue,
        "heading": _lines(scene.heading)[0],
        "paragraphs": [_paragraph(*parts) for parts in scene.paragraphs],
        "buttons": [row for row in rows if row],
    }


class Update:
    """Brings any screen that begins with a board up to date, when only details of that board have changed."""

    def __init__(self, old: Scene, new: Scene) -> None:
        self._old, self._new = ([_paragraph(*parts) for parts in each.paragraphs] for each in (old, new))
        before, after = ([b for row in each.buttons for b in row if b.tap] for each in (old, new))
        self._is_alike = [each.label for each in before] == [each.label for each in after]
        self._buttons = {
            _button(was)["data"]: _button(now) for was, now in zip(before, after, strict=False) if was != now
        }

    def of(self, screen: Json) -> Json | None:
        """None if it must be composed afresh."""
        count = len(self._old)
        if not (self._is_alike and count and screen["paragraphs"][:count] == self._old):
            return None
        return screen | {
            "paragraphs": [*self._new, *screen["paragraphs"][count:]],
            "buttons": [[self._buttons.get(each["data"], each) for each in row] for row in screen["buttons"]],
        }


@lru_cache(maxsize=4096, typed=True)  # so that all who read one language share the work
def _paragraph(*parts: Part) -> orjson.Fragment:
    drawn, seen = [], Counter[str]()
    for part in parts:
        for each in _part(part):
            seen[name := id_of(part)] += 1
            drawn.append({"id": f"{name}:{seen[name]}", "kind": type(part).__name__.lower(), **each})
    return orjson.Fragment(to_json(drawn))


def _part(part: Part) -> list[Json]:
    """Whatever has words also has `text`, for a page that has no component for its kind."""
    match part:
        case Clock():
            return [{"clock": part.ends_at}]
        case Roster():
            return [{"roster": [entry._asdict() for entry in part.entries]}]
        case QrCode():
            return [{"qr": qr_code(part.url)}]
        case Card(caption, value) | Tiles(caption, value):
            shown = {"caption": str(caption), "value": value, "text": [(f"{caption} ", ""), (value, "b")]}
            if isinstance(part, Tiles):
                return [shown | {"colour": part.colour}]
            pile = part.pile and {"left": part.pile.left, "words": str(part.pile.text)}
            return [shown | {"picture": part.picture, "pile": pile}]
        case Rack():
            held = {"letters": part.letters, "order": part.order, "draft": part.draft, "colour": part.colour}
            return [held | _playable(part) | {"text": [*_runs(part.text, ""), (f" {part.spelled}", "b")]}]
        case Matching():
            words, tasks = ([each._asdict() for each in some] for some in (part.words, part.tasks))
            return [{"words": words, "tasks": tasks, "text": [*_runs(part.text, "")]} | _playable(part)]
        case Keepsake(label, edition):
            return [{"label": label, "edition": edition, "text": []}]
        case Award(title, detail):
            return [{"title": title, "detail": detail, "text": [(f"{title}: ", "b"), (detail, "")]}]
        case Deadline():
            return [{"text": [(f"⏱ {part.text}", "")]}]
    return [{"text": runs} for runs in _lines(part.text)]


def _playable(part: Rack | Matching) -> Json:
    """The start of its taps' data, to which the page adds the other fields."""
    return {"move": f":{part.move}:{part.deal}"}


@lru_cache(maxsize=4096)
def _lines(text: Piece) -> list[list[Run]]:
    """Marks can span lines, so the runs are cut after they are found."""
    lines: list[list[Run]] = [[]]
    for words, marks in _runs(text, ""):
        for place, line in enumerate(words.split("\n")):
            lines += [[]] if place else []
            before = lines[-1].pop()[0] if lines[-1] and lines[-1][-1][1] == marks else ""
            lines[-1] += [(before + line, marks)] if before or line else []
    return lines


def _runs(text: Piece, marks: str) -> Iterator[Run]:
    if isinstance(text, str):
        yield isolated(text), marks
    else:
        for piece in text.pieces:
            yield from _runs(piece, marks + _MARKS.get(text.mark or Mark.OURS, ""))


@lru_cache(maxsize=4096)
def _button(button: Button) -> Json:
    assert button.tap is not None
    rare = {"swipe": button.swipe, "ofPart": button.of_part, "submits": isinstance(button.tap, Submission)}
    return {
        "label": button.label,
        "data": buttons.encode("", button.tap, button.seat),
        "role": button.role,
        "quick": isinstance(button.tap, Keystroke),
    } | {name: value for name, value in rare.items() if value}


@lru_cache(maxsize=512)
def qr_code(url: str) -> list[str]:
    """A row of ones and zeros for each row of modules."""
    import segno  # only once someone uses the web table

    code = segno.make(url, micro=False, mask=2)  # any mask scans, and trying all eight takes 20 ms
    return ["".join(map(str, row)) for row in code.matrix_iter()]
