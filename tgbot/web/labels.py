"""The page's own words, which go with everything that it is sent."""

from functools import cache

from locales.translator import Translator

LABELS = (
    "busy",
    "click-for-sound",
    "full-screen",
    "join",
    "mute",
    "name",
    "no-records",
    "offline",
    "skip",
    "send",
    "type-here",
    "unknown-link",
    "unmute",
    "erase",
    "how-to-play",
    "look-up",
    "outdated",
    "shuffle",
    "space",
    "swipe",
    "time-is-up",
    "too-late",
    "your-move",
    "your-task",
    "your-tiles",
    "your-word",
)


@cache
def labels(language: str) -> dict[str, str]:
    return {"language": language, **{name: Translator(language).plain(f"page-{name}") for name in LABELS}}
