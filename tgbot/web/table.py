"""The web table's routes. They are on the open internet, so each checks origin, link and limits."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Annotated, NamedTuple
from urllib.parse import urlsplit

from aiohttp import web
from pydantic import BaseModel, Field

from engine.notices import Refused
from locales.translator import Translator
from tgbot.presentation.keys import PATH, ROOM
from tgbot.presentation.state import Serial
from tgbot.runtime.settings import Settings
from tgbot.scenes.pictures import draw_aside
from tgbot.service import browsers, invitations, phones
from tgbot.service.service import Service
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.database import StoreDown
from tgbot.store.documents import AnyStoredGame, Invitation, Unreadable
from tgbot.web import connections, files, limits, moves, streaming
from tgbot.web.access import Access, Kind, Link, Standing, access_to, opener_of, secret_of, standing_of
from tgbot.web.content import Contents
from tgbot.web.labels import labels
from tgbot.web.lookups import Lookups
from tgbot.web.pages import Page, Pages
from tgbot.web.renderer import Json, to_json
from tgbot.web.requests import HEADERS, Denied, Handler, Name, Nonce, body_of, language_of
from tgbot.web.senders import Senders, sender_of
from tgbot.web.start import StartPage

_REFUSAL_SECONDS = 1  # a refusal is slow, so that a client which asks again at once costs little


class _Joining(BaseModel):
    name: Name
    nonce: Nonce


_Count = Annotated[int, Field(ge=0, lt=2**32)]


class _Move(BaseModel):
    data: str | None = Field(default=None, max_length=64)
    text: str = Field(default="", max_length=limits.LONGEST_TEXT)
    serial: tuple[_Count, _Count] | None = None


class _Sender(NamedTuple):
    """Someone whose link works, and its game as it was then."""

    link: Link
    access: Access
    stored: AnyStoredGame
    opener: int | str


class WebTable:
    def __init__(self, service: Service, settings: Settings, bot: Callable[[], str] = str) -> None:
        url = settings.table_url or ""
        self._service, self._settings, self._url = service, settings, url
        self._senders = Senders(service.clock)
        self._limiter = limits.Limiter()
        self._lookups = Lookups(service)
        self._most_connections = connections.most_connections()
        self.pages = Pages(service, self._lookups, url, bot)
        self._start = StartPage(service, settings, self._senders, self.pages)

    def make_room(self, open_now: list[web.RequestHandler]) -> None:
        connections.make_room(open_now, self._most_connections, kept=self.pages.connections)

    def routes(self) -> list[web.RouteDef]:
        return [
            *files.routes(),
            web.post(PATH + "start", self._guarded(self._start.handle)),
            web.get(PATH + "events", self._guarded(self._events), allow_head=False),
            web.post(PATH + "events", self._guarded(self._events)),  # some tunnels hold a GET's events back
            web.post(PATH + "picture", self._guarded(self._picture)),
            web.post(PATH + "join", self._guarded(self._join)),
            web.post(PATH + "act", self._guarded(self._act)),
        ]

    def _guarded(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            try:
                if self._is_foreign(request):
                    raise Denied(403)
                return await handler(request)
            except (StoreDown, Unreadable):  # after a 404 the page would give up its seat
                status = 503
            except Denied as refusal:
                status = refusal.status
            if status in (404, 429):
                await asyncio.sleep(_REFUSAL_SECONDS)
            return web.json_response({"labels": labels(language_of(request))}, status=status, headers=HEADERS)

        return guarded

    def _is_foreign(self, request: web.Request) -> bool:
        origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
        if site in ("cross-site", "same-site"):
            return True
        # Under our referrer policy, some browsers withhold the page's own origin.
        if origin is None or (origin, site) == ("null", "same-origin"):
            return False
        return _host(origin.partition("://")[2]) not in map(_host, (urlsplit(self._url).netloc, request.host))

    async def _lead_to_game(self, invitation: Link, language: str) -> web.StreamResponse:
        """A private room's invitation moves the page on to that of the room's latest game."""
        moved: Json = {}

        async def find(uow: UnitOfWork) -> None:
            with contextlib.suppress(Refused):
                stored = await invitations.game_behind(uow, invitation.secret)
                moved.update(moved=stored.game.id, secret=stored.presentation.keys.invitation)
                link = Link(stored.game.id, stored.presentation.keys.invitation)
                moved["meanwhile"] = self.pages.as_event(stored, link, Access(Kind.INVITATION), language)

        if await self._lookups.has_for_a_stranger(Invitation, invitation.secret):
            if not self._limiter.take(self._service.clock.now(), (invitation, limits.OPENINGS.link)):
                raise Denied(429)
            await self._service.run(find)
        if not moved:
            raise Denied(404)
        event = b"data: %b\n\n" % to_json({"page": moved})
        return web.Response(body=event, content_type="text/event-stream", headers=HEADERS)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        if (named := Link.from_header(request.headers.get("Authorization", ""))) and named.game == ROOM:
            return await self._lead_to_game(named, language_of(request))
        page, in_browser = await self._admit(request)
        try:
            with self.pages.opened(page):
                await self._note_page(page, in_browser, is_open=True)
                return await streaming.stream(request, page, self._service.clock, HEADERS)
        finally:
            is_last = not any(each.link == page.link for each in self.pages.of(page.link.game))
            if is_last and page.access.kind is not Kind.INVITATION:
                with contextlib.suppress(StoreDown, Unreadable):
                    await self._note_page(page, in_browser, is_open=False)

    async def _admit(self, request: web.Request) -> tuple[Page, bool]:
        """With whether its seat has no chat. A stream lasts for hours, so it must not hold on to the game."""
        link, access, stored, opener = sender = await self._identify(request)
        self._charge(sender, limits.OPENINGS)
        page = Page(link, access, language_of(request), request.protocol, opener)
        self._find_place(page, stored)
        return page, any(
            stored.game.players[seat].in_browser for seat in stored.game.seats_of(access.account)
        )

    def _find_place(self, page: Page, stored: AnyStoredGame) -> None:
        """A seat's oldest page gives way, as it is most likely a connection that was lost.

        When there is no room, so does the page of someone who has left the game.
        """
        in_game = [each for each in self.pages.of(page.link.game) if each.is_open]
        alike = [each for each in in_game if each.link == page.link]
        if page.access.kind is Kind.SEAT and len(alike) >= limits.PAGES_A_SEAT:
            alike[0].close()
        elif len(alike) >= limits.PAGES_A_SHARED_LINK:
            raise Denied(429)
        elif (
            len(in_game) >= limits.PAGES_A_GAME
            or self.pages.opened_by(page.opener) >= limits.PAGES_AN_OPENER
            or len(self.pages.connections) >= min(limits.PAGES_A_PROCESS, self._most_connections * 2 // 3)
        ):
            spare = [each for each in in_game if standing_of(stored, each.access) is Standing.GONE]
            if not spare or standing_of(stored, page.access) is Standing.GONE:
                raise Denied(429)
            spare[0].close()

    async def _note_page(self, page: Page, in_browser: bool, is_open: bool) -> None:
        link, access = page.link, page.access
        latest = self.pages.game_shown(link.game)
        may_host = latest is None or latest.game.host in latest.game.seats_of(access.account)

        async def note(uow: UnitOfWork) -> None:
            stored = await uow.game(link.game)
            if is_open:
                _confirm(link, access, stored, uow.now)
            if stored:
                stored.presentation.keys.opened = True
                if access.kind is Kind.BIG_SCREEN:
                    stored.presentation.has_big_screen = is_open
                phones.note_where(stored, access.account, on_page=is_open)
                await invitations.give_code(uow, stored)
                if in_browser:
                    await browsers.note_page(uow, access.account, stored, is_open)

        if is_open or may_host or not in_browser:
            await self._service.run(note)

    async def _join(self, request: web.Request) -> web.StreamResponse:
        sender = await self._identify(request, Kind.INVITATION)
        self._charge(sender, limits.JOINS)
        body, language = await body_of(request, _Joining), language_of(request)
        if not body.name:
            answer = {
                "notice": Translator(language).plain("refused-name_missing"),
                "refused": True,
                "stays": True,
            }
            return web.json_response(answer, headers=HEADERS)
        return await self._do(
            sender,
            self._with_room_to_store(request),
            lambda uow, game: moves.join(uow, game, body.name, body.nonce, language),
        )

    async def _act(self, request: web.Request) -> web.StreamResponse:
        _, access, stored, _ = sender = await self._identify(request, Kind.SEAT)
        gone = standing_of(stored, access) is Standing.GONE
        self._charge(sender, limits.ACTIONS_AFTER_LEAVING if gone else limits.ACTIONS)
        body = await body_of(request, _Move)
        address = self._with_room_to_store(request) if moves.stores(stored, body.data) else None
        serial = body.serial and Serial(*body.serial)
        return await self._do(
            sender,
            address,
            lambda uow, game: moves.act_once(uow, game, access.account, body.data, body.text, serial),
        )

    def _with_room_to_store(self, request: web.Request) -> str:
        address = sender_of(self._settings, request)
        if not self._senders.allow(address, limits.STORED):
            raise Denied(429)
        return address

    async def _picture(self, request: web.Request) -> web.StreamResponse:
        _, access, stored, _ = sender = await self._identify(request, Kind.SEAT)
        self._charge(sender, limits.OPENINGS)
        picture = Contents(stored, self._url, self._service.clock.now()).picture(access.account)
        if picture is None:
            raise Denied(404)
        return web.Response(body=await draw_aside(picture), content_type="image/jpeg", headers=HEADERS)

    async def _do(
        self,
        sender: _Sender,
        address: str | None,
        move: Callable[[UnitOfWork, AnyStoredGame], Awaitable[Json]],
    ) -> web.StreamResponse:
        """The link is checked again within the commit, since the host may just have replaced it.

        What the move adds to the store is charged to `address`. A seat's answer carries its page, which then
        does not depend on the stream of events.
        """
        link, access, stored, _ = sender
        answer: Json = {}
        attempts: list[UnitOfWork] = []

        async def work(uow: UnitOfWork) -> None:
            nonlocal answer, stored
            attempts.append(uow)
            stored = _confirm(link, access, await uow.game(link.game), uow.now)
            answer = await move(uow, stored)

        await self._service.run(work, game_id=link.game)
        if address:
            self._senders.charge(address, limits.STORED, attempts[-1].store.added / 1024)
        if (seat := answer.get("seat")) and (seated := access_to(stored, seat, self._service.clock.now())):
            link, access = Link(link.game, seat), seated
        if access.kind is Kind.SEAT:
            answer |= self.pages.as_event(stored, link, access)
        return web.Response(body=to_json(answer), content_type="application/json", headers=HEADERS)

    async def _identify(self, request: web.Request, wanted: Kind | None = None) -> _Sender:
        """It comes before any limit, so a link that does not work uses up nothing that others need."""
        link, now = Link.from_header(request.headers.get("Authorization", "")), self._service.clock.now()
        if link is None:
            raise Denied(404)
        stored, access = self.pages.game_shown(link.game), self.pages.access_shown(link)
        # The link may be newer than what the pages show, or have run out since.
        if stored is None or access is None or stored.over:
            stored = await self._lookups.read_for_a_stranger(link.game)
            access = access_to(stored, link.secret, now) if stored else None
        if stored is None or access is None or wanted not in (None, access.kind):
            raise Denied(404)
        return _Sender(link, access, stored, opener_of(stored, sender_of(self._settings, request)))

    def _charge(self, sender: _Sender, rates: limits.Rates) -> None:
        link, access, stored, _ = sender
        shared = rates, standing_of(stored, access)
        if not self._limiter.take(
            self._service.clock.now(),
            ((rates, link), rates.link),
            ((shared, link.game), rates.game),
            ((shared, sender.opener), rates.opener),
            (shared, rates.process),
        ):
            raise Denied(429)


def _confirm(link: Link, access: Access, stored: AnyStoredGame | None, now: float) -> AnyStoredGame:
    if stored is None or secret_of(stored, access, now) != link.secret:
        raise Denied(404)
    return stored


def _host(netloc: str) -> str:
    """As a browser writes it."""
    return netloc.lower().removesuffix(":443").removesuffix(":80")
