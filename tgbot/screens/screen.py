"""What a chat should show. Outbound makes it so."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tgbot.screens.pictures import Picture

# Of a group's 20 calls a minute, what can wait never uses the last 8.
LEISURE_CALLS = 12


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


Row = Sequence[Button]


@dataclass(slots=True)
class Screen:
    """One message. A new key is a new message, a known key an edit; a key that goes loses its buttons."""

    key: str
    text: str = ""
    keyboard: Sequence[Row] = ()
    picture: Picture | None = None
    # An edit that leaves the gist as it was is mere status, and can wait. None: every edit matters.
    gist: str | None = None
    # What the message shrinks to once its key is gone.
    afterwards: str | None = None
    # Raising this sends the screen again, at the bottom of the chat.
    edition: int = 0
    # A message that is already there, to be edited instead of sending a new one.
    takes_over: int | None = None
    announcement: int | None = None
    # The account of a player whose clock is running and who cannot play without this screen.
    needed_by: int | None = None


@dataclass(slots=True)
class Display:
    screens: list[Screen]
    leisure_calls: int = LEISURE_CALLS
    # Replies wait their turn behind a game, and keep their buttons.
    replies: bool = False


def rows_of(buttons: Sequence[Button], width: int) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
