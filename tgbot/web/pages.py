"""The pages that are open in this process, each kept up to date with its game."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from aiohttp.web import RequestHandler

from tgbot.presentation.versions import Version
from tgbot.runtime.background import Background
from tgbot.service.service import Service
from tgbot.store.changes import Listener
from tgbot.store.database import insist
from tgbot.store.documents import AnyStoredGame, Unreadable
from tgbot.web.access import Access, Link, access_among, links_end, secret_of, secrets_of
from tgbot.web.content import Contents, Drawn
from tgbot.web.lookups import Lookups
from tgbot.web.renderer import Json, to_json

log = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Page:
    """It holds only the latest content, so a slow reader skips versions and costs no memory."""

    link: Link
    access: Access
    language: str
    connection: RequestHandler
    opener: int | str
    content: bytes = b""
    drawn: Version | None = None
    version: float = 0  # when the game changed to give this content
    ends_at: float = math.inf  # nothing is published when a link runs out
    hurried: bool = False  # a clock runs in its game
    closed: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_open(self) -> bool:
        return self.connection.transport is not None and not self.closed

    def show(self, content: bytes, version: float) -> None:
        if content != self.content:
            self.content, self.version = content, version
            self.changed.set()

    def close(self) -> None:
        self.closed = True
        self.changed.set()


@dataclass(slots=True)
class _Watched:
    """A game that has open pages."""

    pages: list[Page] = field(default_factory=list)
    stored: AnyStoredGame | None = None  # as those pages have it
    secrets: dict[Access, str] = field(default_factory=dict)  # likewise
    drawn: Drawn = field(default_factory=dict)
    answered: Contents | None = None  # the work that went into the answer to a tap, for the other pages
    is_stale: bool = False
    is_being_shown: bool = False


class Pages:
    def __init__(self, service: Service, lookups: Lookups, table_url: str, bot: Callable[[], str]) -> None:
        self._service, self._lookups, self._table_url, self._bot = service, lookups, table_url, bot
        self._games: dict[str, _Watched] = {}
        self._work, self._listening = Background(), False
        self.connections: set[RequestHandler] = set()

    def of(self, game_id: str) -> list[Page]:
        return self._watched(game_id).pages

    def opened_by(self, opener: int | str) -> int:
        """How many pages that person's games have."""
        return sum(
            page.opener == opener and page.is_open for game in self._games.values() for page in game.pages
        )

    def game_shown(self, game_id: str) -> AnyStoredGame | None:
        """As its open pages have it, which may be a moment behind. It is shared, so nobody may change it."""
        return self._watched(game_id).stored

    def access_shown(self, link: Link) -> Access | None:
        """In the game as its open pages have it."""
        return access_among(self._watched(link.game).secrets, link.secret)

    def as_event(self, stored: AnyStoredGame, link: Link, access: Access, language: str = "") -> Json:
        """What a page shows of a game that has just been committed."""
        now, watched = self._service.clock.now(), self._watched(link.game)
        if secret_of(stored, access, now) != link.secret:
            return {}
        watched.answered = contents = self._contents(watched, stored, now)
        return {"now": now, "page": contents.of(access, language or stored.presentation.language)}

    def _watched(self, game_id: str) -> _Watched:
        return self._games.get(game_id) or _Watched()

    def _contents(self, watched: _Watched, stored: AnyStoredGame, now: float) -> Contents:
        fresh = Contents(stored, self._table_url, now, self._bot(), watched.drawn)
        answered, watched.answered = watched.answered, None
        return answered if answered and answered.is_same_as(fresh) else fresh

    @contextlib.contextmanager
    def opened(self, page: Page) -> Iterator[None]:
        game_id = page.link.game
        if not self._listening:
            self._listening = True
            database, any_open = self._service.database, lambda: bool(self._games)
            self._work.start(Listener(database, self._on_change, self._refresh_all, any_open).run())
        watched = self._games.setdefault(game_id, _Watched())
        watched.pages.append(page)
        watched.drawn.clear()  # their wording may depend on the hour
        self.connections.add(page.connection)
        self._refresh(game_id)
        try:
            yield
        finally:
            self.connections.discard(page.connection)
            watched.pages.remove(page)
            if not watched.pages:
                del self._games[game_id]

    async def stop(self) -> None:
        for watched in self._games.values():
            for page in watched.pages:
                page.close()
        await self._work.stop()

    def _on_change(self, name: str) -> None:
        self._refresh(name.partition(":")[2])

    def _refresh_all(self) -> None:
        for game_id in self._games:
            self._refresh(game_id)

    def _refresh(self, game_id: str) -> None:
        """One refresh of a game runs at a time, and changes that come meanwhile merge into the next."""
        if watched := self._games.get(game_id):
            if not watched.is_being_shown:
                self._work.start(self._keep_up(game_id, watched))
            watched.is_stale = watched.is_being_shown = True

    async def _keep_up(self, game_id: str, watched: _Watched) -> None:
        try:
            while watched.is_stale:
                watched.is_stale = False
                await insist(lambda: self._show(game_id, watched))
        finally:
            watched.is_being_shown = False

    async def _show(self, game_id: str, watched: _Watched) -> None:
        try:
            stored = await self._lookups.read(game_id)
        except Unreadable:  # its pages connect again, perhaps to a newer release
            stored = None
        now = self._service.clock.now()
        watched.stored, watched.secrets = stored, secrets_of(stored, now) if stored else {}
        for page in watched.pages:
            if watched.secrets.get(page.access) != page.link.secret:
                page.close()
        if stored is None:
            return
        contents, ends_at = self._contents(watched, stored, now), links_end(stored)
        hurried = stored.rules.timing.on_the_clock(stored.game) is not None
        for page in (page for page in watched.pages if not page.closed):
            page.ends_at, page.hurried = ends_at, hurried
            try:
                _bring_up_to_date(page, contents, stored.changed_at)
            except Exception:  # one page's error must not hide the game from the others
                log.exception("Cannot show game %s on a page", game_id)


def _bring_up_to_date(page: Page, contents: Contents, version: float) -> None:
    if contents.differs(page.access, page.drawn):
        page.show(to_json(contents.of(page.access, page.language)), version)
    page.drawn = contents.changes.version
