"""The tasks, suggestions, tiles and dictionary of each language."""

import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from locales import FOLDER, LANGUAGES
from locales.lexicon import FolderLexicon, lexicon


@dataclass(frozen=True)
class Bag:
    consonants: str
    vowels: str
    awkward: str


@dataclass(frozen=True)
class Box:
    """Reads each file when it is first needed."""

    code: str

    @cached_property
    def name(self) -> str:
        return str(self._toml("language.toml")["name"])

    @cached_property
    def tasks(self) -> dict[str, str]:
        return self._toml("tasks.toml")

    @cached_property
    def suggestions(self) -> list[str]:
        lines = (line.strip() for line in self._read("suggestions.txt").splitlines())
        return [line for line in lines if line and not line.startswith("#")]

    @cached_property
    def bag(self) -> Bag:
        bag = self._toml("language.toml")["bag"]
        return Bag(_tiles(bag["consonants"]), _tiles(bag["vowels"]), bag["awkward"])

    @property
    def lexicon(self) -> FolderLexicon:
        return lexicon(self.code)

    def _toml(self, name: str) -> dict[str, Any]:
        return tomllib.loads(self._read(name))

    def _read(self, name: str) -> str:
        # Editors on Windows put a byte order mark in front.
        return (FOLDER / self.code / name).read_text(encoding="utf-8-sig")


@cache
def materials() -> dict[str, Box]:
    return {code: Box(code) for code in LANGUAGES}


def _tiles(counts: dict[str, int]) -> str:
    return "".join(letter * count for letter, count in counts.items())
