"""Sends one page its content, as server-sent events."""

import asyncio
import contextlib
import socket
from collections.abc import Mapping

from aiohttp import web

from tgbot.runtime.clock import Clock
from tgbot.web import limits
from tgbot.web.pages import Page

HEARTBEAT_SECONDS = 15  # proxies close a silent connection, and the page takes silence for being offline
HURRIED_SECONDS = 1  # the heartbeat while a clock runs
# Nothing tells a handler that its client has gone. A Telegram player's chat must then take over soon.
CHECK_SECONDS, CHECK_SOON_SECONDS = 5, 1
_SEND_BUFFER = 32 * 1024  # the system would otherwise hold megabytes for a page that does not read
_FLUSH_SECONDS = 0.05
_BEAT = b":%g\n\n"  # a comment that says within how many seconds the next will come
_UNBUFFERED = {
    "Content-Type": "text/event-stream",
    "X-Accel-Buffering": "no",  # for nginx
    "Content-Encoding": "none",  # for Fly's proxy, which buffers in order to compress
}
_EVENT = b'data: {"now":%.3f,"version":%.3f,"page":%b}\n\n'


async def stream(
    request: web.Request, page: Page, clock: Clock, headers: Mapping[str, str]
) -> web.StreamResponse:
    """Until the page is closed, goes away, or does not read. Each event has the time, for its clock."""
    response = web.StreamResponse(headers={**headers, **_UNBUFFERED})
    holds_back = _is_webkit(request.headers.get("User-Agent", ""))
    with contextlib.suppress(OSError), contextlib.closing(_Watch(page, clock)) as watch:
        await response.prepare(request)
        if request.transport:
            line = request.transport.get_extra_info("socket")
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        sent = b""
        while await page.changed.wait() and not page.closed:
            page.changed.clear()
            event = b"" if page.content is sent else _EVENT % (clock.now(), page.version, page.content)
            sent, beat = page.content, _BEAT % _heartbeat(page)
            watch.start_writing()
            await response.write(event + beat)
            if event and holds_back:
                await asyncio.sleep(_FLUSH_SECONDS)
                await response.write(beat)
            watch.writing = False
    return response


def _is_webkit(user_agent: str) -> bool:
    """Safari, and any browser on an iPhone, can hold a chunk back until the next one arrives."""
    return "AppleWebKit" in user_agent and "Chrome/" not in user_agent


def _heartbeat(page: Page) -> float:
    return HURRIED_SECONDS if page.hurried else HEARTBEAT_SECONDS


class _Watch:
    """Looks at a page now and then, which is much cheaper than a timeout around each wait and write."""

    def __init__(self, page: Page, clock: Clock) -> None:
        self._page, self._clock, self._loop = page, clock, asyncio.get_running_loop()
        self.writing, self._began = False, self._loop.time()  # the last write
        self._look_at(self._began + min(CHECK_SOON_SECONDS, CHECK_SECONDS))

    def start_writing(self) -> None:
        self.writing, self._began = True, self._loop.time()
        if self._next_look > (beat_at := self._began + _heartbeat(self._page)):
            self._timer.cancel()
            self._look_at(beat_at)

    def close(self) -> None:
        self._timer.cancel()

    def _look_at(self, time: float) -> None:
        self._next_look, self._timer = time, self._loop.call_later(time - self._loop.time(), self._check)

    def _check(self) -> None:
        page, transport, now = self._page, self._page.connection.transport, self._loop.time()
        if transport is None or self._clock.now() > page.ends_at:
            page.close()
        if transport and self.writing and now >= self._began + limits.STALLED_SECONDS:
            page.close()
            transport.abort()
        beat_at = self._began + _heartbeat(page)
        if now + _FLUSH_SECONDS >= beat_at:  # a timer can be a little early
            page.changed.set()
            beat_at = now + _heartbeat(page)
        self._look_at(min(beat_at, now + (CHECK_SOON_SECONDS if page.access.account > 0 else CHECK_SECONDS)))
