"""Makes text as phones type it equal to clean text."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

import regex

LONGEST_NAME = 32

# Control characters, zero-width spaces, fillers, and the marks that would turn the rest of a message around.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\u2800\u3164\ufeff\uffa0]"
)
# Emoji and some scripts need joiners, tags and marks, but alone those show nothing.
_VISIBLE = regex.compile(r"[^\p{Default_Ignorable_Code_Point}\p{M}\p{Z}\p{Cf}\ufffc\U0001d159]")
_PILE_OF_MARKS = regex.compile(r"([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+")
_LIGATURES = str.maketrans({"ĳ": "ij", "Ĳ": "IJ"})


def trim_marks(text: str) -> str:
    """Normalising a pile of accents takes time that grows with its square, and no script stacks this many."""
    return _PILE_OF_MARKS.sub(r"\1", text)


def tidy(text: str) -> str:
    visible = trim_marks(_INVISIBLE.sub("", text))
    tidied = " ".join(unicodedata.normalize("NFC", visible).translate(_LIGATURES).split())
    return tidied if _VISIBLE.search(tidied) else ""


def shorten(text: str, longest: int = LONGEST_NAME) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def unused(taken: Iterable[str], *wanted: str) -> str:
    """The first of these names that is not taken, in whatever letter case, or else a numbered one."""
    folded, numbered = {*map(str.casefold, taken)}, (f"{wanted[0]} ({number})" for number in count(2))
    return next(name for name in chain(wanted, numbered) if name.casefold() not in folded)
