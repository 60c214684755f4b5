"""One request to the start page: who it is from, what they may use up, and the ways to answer."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pydantic import Base64Bytes, BaseModel, Field

from engine.notices import require
from locales.translator import Translator
from tgbot.lists import spreadsheets
from tgbot.presentation.keys import browser_of
from tgbot.runtime.settings import Settings
from tgbot.scenes.formatter import Medium
from tgbot.scenes.parts import Row
from tgbot.scenes.replies import Reply
from tgbot.scenes.scene import Scene
from tgbot.service import browsers
from tgbot.service.caller import Caller
from tgbot.service.knocking import NoEntry
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame
from tgbot.web.access import Kind, Link, access_to
from tgbot.web.limits import Allowance
from tgbot.web.pages import Pages
from tgbot.web.renderer import Json, render
from tgbot.web.requests import Name, Nonce


class Upload(BaseModel):
    name: str = Field(max_length=255)
    content: Base64Bytes


class Form(BaseModel):
    """A tap, or else a text or a file, with all that the page holds."""

    nonce: Nonce
    data: str = Field(default="", max_length=100)
    text: str = ""
    file: Upload | None = None
    name: Name = ""
    code: str = Field(default="", max_length=50)
    link: str = Field(default="", max_length=64)  # an invitation, or the seat that this browser had last


@dataclass
class Visitor:
    uow: UnitOfWork
    form: Form
    language: str
    settings: Settings
    pages: Pages
    allows: Callable[[Allowance], bool]
    # Once the work is committed, their address is charged one of each in `used`, and its bytes in `stores`.
    used: set[Allowance] = field(default_factory=set)
    stores: set[Allowance] = field(default_factory=set)

    @property
    def account(self) -> int:
        return browser_of(self.form.nonce)

    @property
    def t(self) -> Translator:
        return Translator(self.language, Medium.PAGE.value)

    def caller(self, account: int) -> Caller:
        require(self.form.name, NoEntry.NAME_MISSING)
        return browsers.caller(account, self.form.name, self.language)

    def require(self, kind: Allowance) -> None:
        require(self.allows(kind), NoEntry.TOO_OFTEN)

    def store_within(self, kind: Allowance) -> None:
        self.require(kind)
        self.stores.add(kind)

    async def linked(self, kind: Kind) -> tuple[AnyStoredGame, int] | None:
        """If the page holds this kind of link: the game that it leads to by now, and whose link it is."""
        link = Link.from_header(f"Bearer {self.form.link}")
        stored = await self.uow.game(link.game) if link else None
        if stored and stored.presentation.rematch:
            stored = await self.uow.game(stored.presentation.rematch)
        access = access_to(stored, link.secret, self.uow.now) if link and stored else None
        return (stored, access.account) if stored and access and access.kind is kind else None


def to_seat(stored: AnyStoredGame, account: int) -> Json:
    player = stored.game.players[stored.game.seats_of(account)[0]]
    return {"go": f"{stored.game.id}.{stored.presentation.keys.seat(player)}"}


def shown(reply: Reply, asks: Sequence[str] = ()) -> Json:
    """`asks` names the fields that the page shows with it."""
    if reply.file:
        name, cells = reply.file
        content = base64.b64encode(spreadsheets.write(cells.split("\n"))).decode()
        return {"download": {"name": name, "content": content}}
    return {"screen": render(Scene([reply.text], reply.keyboard)), "asks": [*asks]}


def buttons(rows: Sequence[Row]) -> list[Json]:
    drawn: list[Json] = render(Scene((), rows))["buttons"]
    return drawn
