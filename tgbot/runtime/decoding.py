"""Turns a file that someone saved into text."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch


def decoded(raw: bytes) -> "CharsetMatch | None":
    """Editors and spreadsheets in western Europe write these three. Left to choose, it garbles Dutch."""
    from charset_normalizer import from_bytes  # 2 MB, which a bot that reads no file can do without

    return from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
