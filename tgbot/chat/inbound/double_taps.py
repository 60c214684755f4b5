"""Tells a double tap from two taps.

The first tap redraws the screen, so the second lands on whatever has moved under the thumb. A tap that
follows another this closely counts only if its button was in that place before.
"""

import zlib
from datetime import UTC, datetime
from typing import Any, NamedTuple

from telegram import CallbackQuery

from engine.actions import Keystroke, Tap, Toggle
from tgbot.chat.inbound.request import Request
from tgbot.store.documents import LastTap

WITHIN_SECONDS = 0.7
SEEN = "seen"

Layout = list[list[str]]


class Seen(NamedTuple):
    """The message as it was when it was tapped."""

    layout: Layout
    drawn_at: int  # by Telegram's clock; 0 if the bot cannot access the message


def seen(raw_message: dict[str, Any]) -> Seen:
    rows = raw_message.get("reply_markup", {}).get("inline_keyboard", ())
    layout = [[button.get("callback_data", "") for button in row] for row in rows]
    return Seen(layout, raw_message.get("edit_date") or raw_message["date"])


async def is_slip(request: Request, query: CallbackQuery, action: Tap) -> bool:
    uow = request.uow
    if isinstance(action, Keystroke) or query.message is None:
        return False
    last = await uow.store.open(LastTap, query.from_user.id)
    message = zlib.crc32(f"{query.message.chat.id}:{query.message.message_id}".encode())
    data, (layout, drawn_at) = query.data or "", query.api_kwargs[SEEN]
    if not 0 <= uow.now - last.at < WITHIN_SECONDS:
        slip = False
    elif data == last.data:
        slip = isinstance(action, Toggle)  # any other button acts once, however often it is tapped
    elif message == last.message:
        slip = _place(data, layout) is None or _place(data, layout) != _place(data, last.layout)
    else:
        # With a second to spare, since Telegram's dates are in whole seconds.
        slip = request.lookups.in_our_time(datetime.fromtimestamp(drawn_at, UTC)) > last.at - 1
    last.at = uow.now
    if not slip:
        last.message, last.data, last.layout = message, data, layout
    return slip


def _place(data: str, layout: Layout) -> tuple[int, int, int, int] | None:
    """Row and column, each with its count: a button also moves when a row or a neighbour comes or goes."""
    places = ((y, len(layout), row.index(data), len(row)) for y, row in enumerate(layout) if data in row)
    return next(places, None)
