"""Inline keyboards. Where Telegram would silently cut one short, this server refuses it."""

import re
from typing import Any, NamedTuple

from tgbot.playground.botapi.calls import ApiError, Json

MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
LINK = re.compile(r"(?:https?://[^\s/.]+\.\S+|tg://\S+)")
STYLES = (None, "danger", "success", "primary")


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: bool = False  # its URL opens inside the app


Keyboard = list[list[Button]]


def parse_keyboard(markup: Json | None) -> Keyboard:
    rows = (markup or {}).get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise ApiError(400, 'field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise ApiError(400, "reply markup is too long")
    return [[_parse_button(button) for button in row] for row in rows if row]


def keyboard_json(keyboard: Keyboard) -> Json:
    return {"inline_keyboard": [[_button_json(button) for button in row] for row in keyboard]}


def _parse_button(fields: Any) -> Button:
    text = fields.get("text") if isinstance(fields, dict) else None
    if not isinstance(text, str) or not text:
        raise _unparsable('Field "text" must be a non-empty String')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    if style not in STYLES:
        raise _unparsable("Invalid button style specified")
    if app := fields.get("web_app"):
        if not str(app.get("url")).startswith("https://"):
            raise _unparsable("Web App URL is invalid: Only HTTPS links are allowed")
        return Button(text, None, app["url"], style, web_app=True)
    if url:
        if not isinstance(url, str) or not LINK.fullmatch(url):
            raise ApiError(400, "BUTTON_URL_INVALID")
        return Button(text, None, url, style)
    if not data:
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if not isinstance(data, str) or len(data.encode(errors="replace")) > MAX_DATA_BYTES:
        raise ApiError(400, "BUTTON_DATA_INVALID")
    return Button(text, data, None, style)


def _button_json(button: Button) -> Json:
    text, data, url, style, web_app = button
    link = {"web_app": {"url": url}} if web_app else {"url": url}
    fields: Json = {"text": text, **(link if url else {"callback_data": data})}
    if style:
        fields["style"] = style
    return fields


def _unparsable(problem: str) -> ApiError:
    return ApiError(400, f"can't parse inline keyboard button: {problem}")
