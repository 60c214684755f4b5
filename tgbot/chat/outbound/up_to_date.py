"""Remembers which chats needed nothing, so that a tap composes only the screens that its events name."""

import math
from typing import NamedTuple

from cachetools import LRUCache

from tgbot.presentation.versions import Version

_MOST_GAMES = 512


class Quiet(NamedTuple):
    """A chat needs no call for this version of its game."""

    version: Version
    until: float = math.inf  # when it does after all, such as for its clock
    details_at: float = 0  # before which a change to its live screen's details would have to wait


class UpToDate:
    """What is noted counts only with the delivery record that it was noted with.

    So the cache stays right when another replica has sent something, and losing it costs only time.
    """

    def __init__(self) -> None:
        self._jobs: LRUCache[str, dict[str, tuple[int, Quiet]]] = LRUCache(_MOST_GAMES)

    def of(self, job: str) -> dict[str, tuple[int, Quiet]]:
        """By channel, each with a digest of the delivery record."""
        return self._jobs.setdefault(job, {})

    def note(self, job: str, channel: str, record: bytes | None, quiet: Quiet) -> None:
        self.of(job)[channel] = hash(record), quiet
