"""Telegram's HTML, as far as the bot uses it: source in, plain text and entities out. The rest is refused.

Offsets count UTF-16 units.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from tgbot.playground.botapi.calls import ApiError, Json

UserLookup = Callable[[int], Json | None]

ENTITY_OF_TAG = {
    "b": "bold",
    "i": "italic",
    "s": "strikethrough",
    "code": "code",
    "a": "text_mention",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
TAG = re.compile(r'<(/?)([\w-]+)((?: [\w-]+(?:="[^"]*")?)*)>')
ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
MENTION = re.compile(r"tg://user\?id=([0-9]{1,16})")
BLANK = " \n"


class OpenTag(NamedTuple):
    name: str
    attributes: dict[str, str]
    offset: int


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def command_entities(text: str) -> list[Json]:
    return [
        {"type": "bot_command", "offset": utf16_length(text[: found.start()]), "length": len(found[0])}
        for found in COMMAND.finditer(text)
    ]


def parse_html(source: str, find_user: UserLookup) -> tuple[str, list[Json]]:
    first, *rest = TAG.split(source)
    text, entities, stack = _unescape(first), list[Json](), list[OpenTag]()
    for closes, name, attributes, after in zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True):
        offset = utf16_length(text)
        if name not in ENTITY_OF_TAG:
            raise _unparsable(f'Unsupported tag "{name}"')
        if not closes:
            stack.append(OpenTag(name, dict(ATTRIBUTE.findall(attributes)), offset))
        elif not stack or (tag := stack.pop()).name != name:
            raise _unparsable(f'Unmatched end tag "{name}"')
        elif offset > tag.offset and (details := _describe(tag, find_user)):
            entities.append({**details, "offset": tag.offset, "length": offset - tag.offset})
        text += _unescape(after)
    if stack:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    entities.reverse()  # of two entities over the same span, the outer one comes first
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return text, entities


def trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Drop blanks at both ends, as Telegram does, keeping entities on their words."""
    trimmed = text.strip(BLANK)
    if len(trimmed) == len(text):
        return text, entities
    shift, size = len(text) - len(text.lstrip(BLANK)), utf16_length(trimmed)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, size)
        if end > start:
            kept.append({**entity, "offset": start, "length": end - start})
    return trimmed, kept


def _unescape(text: str) -> str:
    """An escape that Telegram does not know, such as `&nbsp;`, shows as typed."""
    if "<" in text:
        raise _unparsable("Unclosed tag")
    return ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    name, decimal, hexadecimal = escape.groups()
    if name:
        return NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return chr(code) if 0 < code < 0x10FFFF else escape[0]


def _describe(tag: OpenTag, find_user: UserLookup) -> Json | None:
    """The entity that a tag stands for. A mention of nobody leaves just its text."""
    entity = {"type": ENTITY_OF_TAG[tag.name]}
    if tag.name == "a":
        if not (mention := MENTION.fullmatch(tag.attributes.get("href", ""))):
            raise _unparsable("The local server takes no link but a mention")
        user = find_user(int(mention[1]))
        return {**entity, "user": user} if user else None
    if tag.name == "tg-time":
        unix = tag.attributes.get("unix", "")
        if not re.fullmatch(r"[0-9]{1,10}", unix) or tag.attributes.get("format") != "r":
            raise _unparsable("The local server takes no time but a countdown")
        return {**entity, "unix_time": int(unix), "date_time_format": "r"}
    return {"type": "expandable_blockquote"} if "expandable" in tag.attributes else entity


def _unparsable(problem: str) -> ApiError:
    return ApiError(400, f"can't parse entities: {problem}")
