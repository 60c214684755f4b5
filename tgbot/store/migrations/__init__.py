"""Reads what earlier releases stored.

A document is rewritten when it is next used, and a room's memory can rest for years: no conversion ever goes.
The conversions work on plain JSON and import no model, so that later changes to the code leave them true.
"""

from tgbot.store.migrations import from_format_1, from_format_2
from tgbot.store.migrations.from_format_1 import MISFITS, Json, delivery_record, room_id

__all__ = ["MISFITS", "delivery_record", "room_id", "upgrade"]

_STEPS = (from_format_1.CONVERSIONS, from_format_2.CONVERSIONS)


def upgrade(name: str, document: Json) -> Json:
    """Changes the document in place, one format at a time."""
    for conversions in _STEPS[document["format"] - 1 :]:
        if convert := conversions.get(name):
            convert(document)
    document["format"] = len(_STEPS) + 1
    return document
