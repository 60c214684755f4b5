"""A page of the web table, without a browser: it reads the stream of events, and posts taps."""

import asyncio
import contextlib
import json
import re
import secrets

import aiohttp

from tests.e2e.party import throw_party
from tests.ports import free_port
from tgbot.playground.reading import has, live, newest


def web_settings(scheme="http"):
    return {"public_url": f"{scheme}://127.0.0.1:{free_port()}", "listen_host": "127.0.0.1"}


@contextlib.asynccontextmanager
async def web_party(redis, scheme="http"):
    """A party whose bot serves the web table."""
    async with throw_party(redis, **web_settings(scheme)) as party, browsers(party, party.settings.port):
        yield party


@contextlib.asynccontextmanager
async def browsers(party, port):
    """`party.visit` opens a link, and every request goes to `party.address`."""
    async with contextlib.AsyncExitStack() as stack:
        party.address = f"http://127.0.0.1:{port}/table/"
        party.http = await stack.enter_async_context(
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        )

        async def visit(link, language="en"):
            page = Page(party, link, language)
            stack.push_async_callback(page.close)
            return await page.open()

        party.visit = visit
        yield party


async def invitation_link(party, person, where=None):
    """From 🔗 on the lobby, or later from 🔗 under ⚙️."""
    if has(board := where if hasattr(where, "buttons") else newest(where or person.chat), "🔗"):
        await party.tap(person, "🔗", board)
    else:
        await party.panel(person, "🔗", where=board)
    panel = await party.until(lambda: live(person, "✖️"))
    link = re.search(r"https?://\S+", panel.text)[0]
    await party.tap(person, "✖️", panel)
    return link


async def own_link(party, person, where=None):
    """From 📱 under ⚙️."""
    await party.panel(person, where=where)
    link = (await party.until(lambda: live(person, "📱"))).button("📱").url
    await party.tap(person, "✖️", live(person, "📱"))
    return link


async def table_links(party, host, where=None):
    """The big screen's link, which the invitation's page offers, and the invitation."""
    invitation = await invitation_link(party, host, where)
    page = await party.visit(invitation)
    [screen] = [link for link in page.now["ways"].values() if link.startswith("#")]
    await page.close()
    return invitation.partition("#")[0] + screen, invitation


class Page:
    def __init__(self, party, link, language):
        self.party, self.link, self.language = party, link.partition("#")[2], language
        self.status = self.now = self._reading = None
        self.received, self._news = [], asyncio.Event()

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.link}", "Accept-Language": self.language}

    async def open(self):
        await self.close()
        response = await self.party.http.get(self.party.address + "events", headers=self.headers)
        self.status, self.now = response.status, None
        if response.ok:
            self._reading = asyncio.create_task(self._read(response))
            await self.until(lambda: self.now)
            if "secret" in self.now:  # a room's invitation leads to its game's
                self.link = f"{self.now['moved']}.{self.now['secret']}"
                await self.open()
        else:
            await response.read()
        return self

    async def _read(self, response):
        with contextlib.closing(response), contextlib.suppress(aiohttp.ClientError):
            async for line in response.content:
                if line.startswith(b"data: "):
                    self.now = json.loads(line[6:])["page"]
                    self.received.append(json.dumps(self.now, ensure_ascii=False))
                    self._news.set()
        self.status = "closed"
        self._news.set()

    async def close(self):
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])

    async def until(self, condition):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(10):
                while not condition():
                    self._news.clear()
                    await self._news.wait()
        assert condition(), f"the page still shows:\n{self.now}"
        return condition()

    async def post(self, path, **body):
        async with self.party.http.post(
            self.party.address + path, json=body, headers=self.headers
        ) as response:
            answer = await response.json()
        self.received.append(json.dumps(answer, ensure_ascii=False))
        await self.party.wait(1)
        return answer

    async def join(self, name, nonce=None):
        answer = await self.post("join", name=name, nonce=nonce or secrets.token_hex(16))
        if "seat" in answer:
            self.link = f"{self.link.partition('.')[0]}.{answer['seat']}"
            await self.open()
        return answer

    def parts(self, kind):
        screens = (self.now or {}).get("screens", ())
        return [part[kind] for s in screens for parts in s["paragraphs"] for part in parts if kind in part]

    def on_show(self, kind):
        moments = [*self.now["show"]["interludes"], *self.now["show"]["standing"]]
        return [part for moment in moments for row in moment["rows"] for part in row if part["kind"] == kind]

    @property
    def text(self):
        return "\n".join("".join(text for text, _ in runs) for runs in self.parts("text"))

    @property
    def focus(self):
        return next(iter(self.parts("value")), None)

    def button(self, symbol):
        rows = [row for screen in (self.now or {}).get("screens", ()) for row in screen["buttons"]]
        return next((button for row in rows for button in row if button["label"].startswith(symbol)), None)

    async def tap(self, symbol):
        return await self.post("act", data=(await self.until(lambda: self.button(symbol)))["data"])

    async def walk(self, *symbols):
        """Each tap leads to another screen, which may have a button with the same symbol."""
        for symbol in symbols:
            before = await self.until(lambda symbol=symbol: self.button(symbol))
            await self.tap(symbol)
            await self.until(lambda symbol=symbol, before=before: self.button(symbol) != before)

    async def leave(self):
        await self.walk("⚙️", "🚪", "🚪")

    async def follow(self):
        """On to the room's next game, as the page's script does."""
        moved = await self.until(lambda: self.now.get("moved"))
        self.link = f"{moved}.{self.link.partition('.')[2]}"
        return await self.open()

    async def type(self, text):
        return await self.post("act", text=text)

    async def read(self, text):
        await self.until(lambda: text in self.text)
