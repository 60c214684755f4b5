"""Pages of the web table on bare sockets, and what their readers tap. The driver shares the machine."""

import asyncio
import json
import re
import time

WORD_LENGTH = 6
_VERSION = re.compile(rb'"version":([\d.]+)')
_LENGTH = re.compile(rb"Content-Length: (\d+)")


class Page(asyncio.Protocol):
    """Like a browser, it has one connection for events and keeps another for its files and taps."""

    def __init__(self, port, link):
        self.arrivals = []  # of each event: the game's version, and when it was here
        self._port = port
        self._head = f"HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAuthorization: Bearer {link}\r\n"
        self._rest = self._event = b""
        self._shown = self._opened = self._stream = self._reader = self._writer = None

    async def open(self):
        """Again for as long as the bot says that it is busy."""
        loop = asyncio.get_running_loop()
        while not self._event:
            self.close()
            self._rest, self._opened = b"", asyncio.Event()
            self._stream, _ = await loop.create_connection(lambda: self, "127.0.0.1", self._port)
            self._stream.write(f"GET /table/events {self._head}\r\n".encode())
            await self._opened.wait()
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        await self._ask(f"GET /table/ {self._head}\r\n")

    def close(self):
        for connection in filter(None, (self._stream, self._writer)):
            connection.close()

    def data_received(self, data):
        """An event is one chunk, so the chunks' framing lies between events."""
        *events, self._rest = (self._rest + data).split(b"\n\n")
        for event in events:
            if version := _VERSION.search(event):
                self.arrivals.append((float(version[1]), time.time()))
                self._event, self._shown = event, None
        if self._event or self._rest.startswith((b"HTTP/1.1 429", b"HTTP/1.1 503")):
            self._opened.set()

    @property
    def shown(self):
        """Parsed only when someone looks."""
        self._shown = self._shown or json.loads(self._event.partition(b"data: ")[2])["page"]
        return self._shown

    async def tap(self, data):
        """Whether the game took it."""
        body = json.dumps({"data": data})
        answer = await self._ask(f"POST /table/act {self._head}Content-Length: {len(body)}\r\n\r\n{body}")
        return json.loads(answer).get("refused") is False

    async def _ask(self, request):
        self._writer.write(request.encode())
        head = await self._reader.readuntil(b"\r\n\r\n")
        return await self._reader.readexactly(int(_LENGTH.search(head)[1]))


def name_of(button):
    return button["data"].split(":")[1]


def choose(shown, chance):
    """The button that a seat's player taps next, or None to wait."""
    screen = shown["screens"][-1]
    rows, parts = screen["buttons"], [part for parts in screen["paragraphs"] for part in parts]
    named = {name_of(button): button for row in rows for button in row}
    if "Correct" in named:
        return named["Correct"] if any("clock" in part for part in parts) else None
    if "HandIn" in named:
        tiles = [button for row in rows for button in row if name_of(button) == "Tile"]
        free = [tile for tile in tiles if tile["label"] != "·"]
        return chance.choice(free) if len(tiles) - len(free) < WORD_LENGTH else named["HandIn"]
    if "TipsIn" in named:
        return _tip(next(part for part in parts if part["kind"] == "matching"), chance) or named["TipsIn"]
    go = next((button for button in named.values() if button["label"].startswith("▶️")), None)
    is_asked = go and (shown["move"] or re.search(rf"👉.*{shown['name']}\b", _text(parts)))
    return go if is_asked else None


def _tip(matching, chance):
    """The next word goes on a free task."""
    taken = {word["on"] for word in matching["words"]}
    free = [task["number"] for task in matching["tasks"] if not (task["own"] or task["number"] in taken)]
    word = next((word for word in matching["words"] if word["on"] is None), None)
    return word and {"data": f"{matching['move']}:{word['key']}:{chance.choice(free)}"}


def _text(parts):
    return "\n".join("".join(text for text, _ in part["text"]) for part in parts if "text" in part)
