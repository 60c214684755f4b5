"""The links that people pass on: those in a text, and those that ask the app to share something."""

import re
from urllib.parse import parse_qs, urlsplit

from tgbot.playground.botapi.calls import Json
from tgbot.playground.botapi.markup import utf16_length

_LINK = re.compile(r"https://t\.me/[\w/?=-]+|http://127\.0\.0\.1:\d+/table/#[\w-]+\.\w+", re.ASCII)


def links_in(text: str) -> list[str]:
    return _LINK.findall(text)


def ways_into_rooms(text: str, bot: str) -> list[str]:
    """The t.me link of each private room's invitation, as the page of a web link offers it."""
    tokens = (re.search(r"(?:start=join-|#join\.)(.+)", url) for url in links_in(text))
    return [f"https://t.me/{bot}?start=join-{token[1]}" for token in tokens if token]


def link_entities(text: str) -> list[Json]:
    """Telegram's apps make a bare address tappable."""
    return [
        {"type": "url", "offset": utf16_length(text[: link.start()]), "length": len(link[0])}
        for link in _LINK.finditer(text)
    ]


def shared_text(url: str) -> str | None:
    """The message that a share link has the app write, or None for any other link."""
    if not url.startswith("https://t.me/share/url?"):
        return None
    query = parse_qs(urlsplit(url).query)
    return "\n".join(query["url"][:1] + query.get("text", [])[:1]) if "url" in query else None
