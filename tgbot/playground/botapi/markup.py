"""Telegram's HTML: source in, plain text and entities out. Offsets count UTF-16 units."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tgbot.playground.botapi.calls import ApiError, Json

UserLookup = Callable[[int], Json | None]

ENTITY_OF_TAG = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **dict.fromkeys(["tg-spoiler", "span"], "spoiler"),
    "code": "code",
    "pre": "pre",
    "a": "text_link",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
START_TAG = re.compile(rf"<([^\s>]*)((?:{ATTRIBUTE.pattern})*)\s*>")
END_TAG = re.compile(r"</([^\s>]*)\s*>")
ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
MENTION = re.compile(r"tg://user\?id=([0-9]{1,16})")
LINK = re.compile(r"(?:https?://[^\s/.]+\.\S+|tg://\S+)")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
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
    pieces: list[str] = []
    entities: list[Json] = []
    stack: list[OpenTag] = []
    position = offset = 0
    while True:
        tag_at = source.find("<", position)
        piece = _unescape(source[position:] if tag_at < 0 else source[position:tag_at])
        pieces.append(piece)
        offset += utf16_length(piece)
        if tag_at < 0:
            break
        if source.startswith("</", tag_at):
            tag, position = _read_end_tag(source, tag_at, stack)
            if offset > tag.offset and (details := _describe(tag, find_user)):
                entities.append({**details, "offset": tag.offset, "length": offset - tag.offset})
        else:
            name, attributes, position = _read_start_tag(source, tag_at)
            stack.append(OpenTag(name, attributes, offset))
    if stack:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    entities.reverse()  # of two entities over the same span, the outer one comes first
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return "".join(pieces), entities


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
    return ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    name, decimal, hexadecimal = escape.groups()
    if name:
        return NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return chr(code) if 0 < code < 0x10FFFF else escape[0]


def _read_start_tag(source: str, at: int) -> tuple[str, dict[str, str], int]:
    found = START_TAG.match(source, at)
    if not found:
        raise _unparsable("Unclosed start tag", source[:at])
    name = found[1].lower()
    if name not in ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}"', source[:at])
    attributes = {key.lower(): _unescape("".join(value)) for key, *value in ATTRIBUTE.findall(found[2])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', source[:at])
    return name, attributes, found.end()


def _read_end_tag(source: str, at: int, stack: list[OpenTag]) -> tuple[OpenTag, int]:
    if not stack:
        raise _unparsable("Unexpected end tag", source[:at])
    found = END_TAG.match(source, at)
    if not found:
        raise _unparsable("Unclosed end tag", source[:at])
    tag = stack.pop()
    if found[1].lower() not in (tag.name, ""):
        expected = f', expected "</{tag.name}>", found "</{found[1]}>"'
        raise _unparsable("Unmatched end tag", source[:at], expected)
    return tag, found.end()


def _describe(tag: OpenTag, find_user: UserLookup) -> Json | None:
    """The entity that a tag stands for. A link to nowhere leaves just its text."""
    if tag.name == "a":
        url = tag.attributes.get("href", "")
        if mention := MENTION.fullmatch(url):
            user = find_user(int(mention[1]))
            return {"type": "text_mention", "user": user} if user else None
        return {"type": "text_link", "url": url} if LINK.fullmatch(url) else None
    if tag.name == "tg-time":
        unix, form = tag.attributes.get("unix", ""), tag.attributes.get("format", "")
        if not re.fullmatch(r"[0-9]{1,10}", unix):
            raise _unparsable("Invalid Unix time specified")
        if not TIME_FORMAT.fullmatch(form):
            raise _unparsable("Invalid date format used")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": form}
    if tag.name == "blockquote" and "expandable" in tag.attributes:
        return {"type": "expandable_blockquote"}
    return {"type": ENTITY_OF_TAG[tag.name]}


def _unparsable(problem: str, before: str | None = None, more: str = "") -> ApiError:
    where = "" if before is None else f" at byte offset {len(before.encode(errors='replace'))}"
    return ApiError(400, f"can't parse entities: {problem}{where}{more}")
