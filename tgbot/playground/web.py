"""Serves the playground's page, and the photos and files in its chats."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from tgbot.playground.botapi import Message
from tgbot.playground.live import MAX_FILE, OpenPage
from tgbot.playground.table import OFFERS, Table, labels

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

PAGE = Path(__file__).parent / "page"
CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
LOOPBACK = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def page_routes(table: Table) -> list[web.RouteDef]:
    """Mount them beside the Bot API: `serve(telegram, also=page_routes(table))`."""
    files = {path.name: path for path in PAGE.iterdir() if path.suffix in CONTENT_TYPES}

    async def file(request: web.Request) -> web.StreamResponse:
        path = files.get(request.match_info.get("name", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        content_type = f"{CONTENT_TYPES[path.suffix]}; charset=utf-8"
        return web.FileResponse(path, headers={**HEADERS, "Content-Type": content_type})

    async def setup(request: web.Request) -> web.StreamResponse:
        games = {game: offer._asdict() for game, offer in OFFERS.items()}
        return web.json_response({"labels": labels(), "games": games, "max_file": MAX_FILE}, headers=HEADERS)

    def named_message(request: web.Request) -> Message | None:
        chat = table.telegram.chats.get(int(request.match_info["chat"]))
        return chat.find(int(request.match_info["message"])) if chat else None

    async def document(request: web.Request) -> web.StreamResponse:
        message = named_message(request)
        if message is None or message.document is None:
            raise web.HTTPNotFound
        disposition = f"attachment; filename*=UTF-8''{quote(message.document.name, safe='')}"
        return web.Response(
            body=message.document.content, headers={**HEADERS, "Content-Disposition": disposition}
        )

    async def photo(request: web.Request) -> web.StreamResponse:
        message = named_message(request)
        if message is None or message.photo is None:
            raise web.HTTPNotFound
        return web.Response(body=message.photo, content_type="image/jpeg", headers=HEADERS)

    async def live(request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(max_msg_size=2 * MAX_FILE)  # a file comes as Base64
        await socket.prepare(request)
        await OpenPage(table, socket).run()
        return socket

    handlers = {
        "/": file,
        "/page/{name}": file,
        "/setup": setup,
        "/photo/{chat:-?[0-9]{1,16}}/{message:[0-9]{1,16}}": photo,
        "/document/{chat:-?[0-9]{1,16}}/{message:[0-9]{1,16}}": document,
        "/live": live,
    }
    return [web.get(path, _for_this_page_only(handler)) for path, handler in handlers.items()]


def _for_this_page_only(handler: Handler) -> Handler:
    """Another site can reach loopback through the browser, directly or by a DNS name of its own."""

    async def guarded(request: web.Request) -> web.StreamResponse:
        own = f"http://{request.host}"
        if request.host.partition(":")[0] not in LOOPBACK or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden
        return await handler(request)

    return guarded
