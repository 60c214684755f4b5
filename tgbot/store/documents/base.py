"""What all documents share: a format, a lifetime, and how they are read."""

from typing import Any, ClassVar, Self, TypeVar

import pydantic_core
from pydantic import BaseModel

from tgbot.store import migrations

FORMAT = 3
MINUTE = 60
DAY = 24 * 60 * MINUTE
_HEADER_BYTES = 100


class Unreadable(Exception):
    """Its text names the kind of document and never quotes it: it may hold cards."""


class TooNew(Unreadable):
    """Written by a later release, so it must be left as it is."""


class Document(BaseModel):
    NAME: ClassVar[str]
    # Whether outbound must look at it after each change.
    SHOWN: ClassVar[bool] = False

    format: int = FORMAT

    def lifetime(self) -> int | None:
        """Seconds that it is kept after its last change; None to keep it."""
        return None

    @property
    def published(self) -> bool:
        """Whether other processes are told of each change at once."""
        return False

    def damaged_copies(self) -> list[str] | None:
        """Its stored JSON from each time that it was found damaged. None if this kind keeps no copies."""
        return None

    def dump(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self)

    @classmethod
    def parse(cls, raw: bytes) -> Self:
        try:
            header = pydantic_core.from_json(raw[:_HEADER_BYTES], allow_partial=True)
            if "format" not in header or (cls.NAME == "game" and "kind" not in header):
                header = pydantic_core.from_json(raw)  # another program has put the fields in its own order
            if header["format"] > FORMAT:
                raise TooNew(f"{cls.NAME} has format {header['format']}")
            model = cls._model_for(header)
            if header["format"] < FORMAT:
                return model.model_validate(migrations.upgrade(cls.NAME, pydantic_core.from_json(raw)))
            return model.model_validate_json(raw)
        except migrations.MISFITS as error:
            raise Unreadable(f"{cls.NAME}: {type(error).__name__}") from None

    @classmethod
    def _model_for(cls, header: dict[str, Any]) -> type[Self]:
        return cls


DocumentT = TypeVar("DocumentT", bound=Document)


class Visited(BaseModel):
    """Anyone can make up a browser, so what belongs to one expires unless it is used."""

    visited: int | None = None  # the week of the last visit; None unless it is a browser's

    def note_visit(self, now: float) -> bool:
        """Returns whether the week has changed. Writing the new one renews the document's lifetime."""
        stale = self.visited not in (None, week_of(now))
        self.visited = week_of(now) if stale else self.visited
        return stale

    def lifetime_unvisited(self) -> int | None:
        return None if self.visited is None else 90 * DAY


def week_of(now: float) -> int:
    return int(now // (7 * DAY))


class Lasting(Document):
    """It holds what people cannot make again, so damage to it is kept for someone to mend."""

    damaged: list[str] = []

    def damaged_copies(self) -> list[str]:
        return self.damaged


class Outages(Document):
    """When no process could play."""

    NAME = "outages"

    spans: list[tuple[float, float]] = []
