"""A call's parameters, the same whether they came as JSON, a form or multipart."""

import json
from typing import Any
from urllib.parse import parse_qsl

from aiohttp import web

from tgbot.playground.botapi.calls import ApiError, Json
from tgbot.playground.botapi.files import Document

MAX_UPLOAD = 50 * 2**20

# A form carries all of these as JSON text.
TYPES: dict[str, type] = {
    **dict.fromkeys(["chat_id", "user_id", "message_id", "message_thread_id"], int),
    **dict.fromkeys(["offset", "limit", "timeout", "max_connections"], int),
    **dict.fromkeys(["disable_notification", "show_alert"], bool),
    **dict.fromkeys(["reply_markup", "reply_parameters", "link_preview_options", "scope"], dict),
    **dict.fromkeys(["allowed_updates", "commands", "message_ids"], list),
}


async def read_params(request: web.Request) -> Json:
    try:
        fields = await _read_body(request)
    except (ValueError, web.HTTPClientError) as error:
        raise ApiError(400, "can't parse the request's body") from error
    return {name: _typed(name, value) for name, value in fields.items() if value is not None}


async def _read_body(request: web.Request) -> Json:
    if request.content_type == "multipart/form-data":
        form = await request.clone(client_max_size=MAX_UPLOAD).post()
        return {name: _content(name, part) for name, part in form.items()}
    body = await request.read()
    if request.content_type != "application/json" or not body:
        return dict(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    fields = json.loads(body)
    if not isinstance(fields, dict):
        raise ValueError("not an object")
    return fields


def _content(name: str, part: str | bytes | bytearray | web.FileField) -> str | bytes | Document:
    if isinstance(part, web.FileField):
        with part.file:
            content = part.file.read()
        return Document(part.filename, content) if name == "document" else content
    return part if isinstance(part, str) else bytes(part)


def _typed(name: str, value: Any) -> Any:
    expected = TYPES.get(name)
    if expected is None:
        return value if isinstance(value, str | Document) or name == "photo" else str(value)
    if isinstance(value, str):
        try:
            value = json.loads(value.lower() if expected is bool else value)
        except ValueError:
            value = None
    if expected is int and isinstance(value, float) and abs(value) < 2**53:
        return int(value)
    if expected is bool:
        return bool(value)
    if not isinstance(value, expected):
        raise ApiError(400, "chat not found" if name == "chat_id" else f'can\'t parse field "{name}"')
    return value
