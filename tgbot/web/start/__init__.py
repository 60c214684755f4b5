"""The start page's one route. It has no stream: each request gets the next screen, or a link to go to."""

from functools import partial

from aiohttp import web

from tgbot.runtime.settings import Settings
from tgbot.service.queues import Queues
from tgbot.service.service import Service
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.web import limits
from tgbot.web.pages import Pages
from tgbot.web.renderer import Json, to_json
from tgbot.web.requests import HEADERS, Denied, body_of, language_of
from tgbot.web.senders import Senders, sender_of
from tgbot.web.start import screens
from tgbot.web.start.visitor import Form, Visitor

_BYTES_A_VISIT = 32 * 1024


class StartPage:
    def __init__(self, service: Service, settings: Settings, senders: Senders, pages: Pages) -> None:
        self._service, self._settings, self._senders, self._pages = service, settings, senders, pages
        self._queues = Queues()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        senders, sender = self._senders, sender_of(self._settings, request)
        if not senders.allow(sender, limits.VISITS):
            raise Denied(429)
        size = min(request.content_length or 0, limits.LARGEST_UPLOAD)
        senders.charge(sender, limits.VISITS, 1 + size // _BYTES_A_VISIT)
        form = await body_of(request, Form, limits.LARGEST_UPLOAD)
        allows = partial(senders.allow, sender)
        attempts: list[tuple[Visitor, Json]] = []

        async def work(uow: UnitOfWork) -> None:
            visitor = Visitor(uow, form, language_of(request), self._settings, self._pages, allows)
            attempts.append((visitor, await screens.answer(visitor)))

        # In turn, so that a sender's allowance is charged before their next request is held against it.
        async with self._queues.front_of(sender):
            await self._service.run(work)
            visitor, answer = attempts[-1]
            for kind in visitor.used:
                senders.charge(sender, kind)
            for kind in visitor.stores:
                senders.charge(sender, kind, visitor.uow.store.added / 1024)
        return web.Response(body=to_json(answer), content_type="application/json", headers=HEADERS)
