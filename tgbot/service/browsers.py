"""What only a person in a browser does: typing their name, hosting from a page, and keeping things alive."""

from collections.abc import Awaitable, Callable

from engine import typed
from engine.actions import HostsPage, Join, Rematch
from engine.game import Stage
from engine.notices import Notice, Refused, refusal
from engine.table.players import Browser
from tgbot.presentation.households import seats_on
from tgbot.service import games, moves, opening
from tgbot.service.caller import Caller
from tgbot.service.rate_limit import RateLimited
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, Pack, StoredMemory, week_of


def caller(account: int, name: str, language: str) -> Caller:
    return Caller(account, typed.shorten(typed.tidy(name)), language=language, via=Browser, sender=account)


async def join(uow: UnitOfWork, who: Caller, stored: AnyStoredGame) -> None:
    """At a full table they join the audience, if the game has one. Raises `Refused` if they are not in."""
    if not seats_on(stored.game, who.account):
        await _under_name(uow, who, lambda: games.act(uow, who, stored, Join()))


async def open_game(uow: UnitOfWork, who: Caller, kind: str, in_place_of: str = "") -> AnyStoredGame:
    """In their own room. A lobby that they have there already is taken again. Raises `Refused`."""
    assert who.account is not None
    room = await opening.own_room(uow, who.account)
    lobby = await moves.running_in(uow, room)
    if lobby is None or lobby.game.stage is not Stage.LOBBY:

        async def open_afresh() -> list[Notice]:
            return (await opening.open_game(uow, who, room, kind, {}, in_place_of))[1]

        await _under_name(uow, who, open_afresh)
    elif lobby.kind != kind:
        await _under_name(uow, who, lambda: games.act(uow, who, lobby, Rematch(kind=kind)))
    # With a date of its last visit, a room expires when it is no longer used.
    (await uow.room(room.id)).visited = week_of(uow.now)
    (await uow.store.open(StoredMemory, room.id)).visited = week_of(uow.now)
    stored = await moves.running_in(uow, room)
    assert stored is not None
    return stored


async def _under_name(uow: UnitOfWork, who: Caller, act: Callable[[], Awaitable[list[Notice]]]) -> None:
    """The name that they have typed is theirs from now on, unless they are refused."""
    assert who.account is not None
    person = await uow.person(who.account)
    before, person.name = person.name, who.first_name
    try:
        raise_refusal(await act())
    except (Refused, RateLimited):
        person.name = before
        raise


def raise_refusal(notices: list[Notice]) -> None:
    if reason := refusal(notices):
        raise Refused(reason, **notices[0].details)


async def note_visit(uow: UnitOfWork, account: int) -> None:
    person = await uow.person(account)
    if person.note_visit(uow.now):
        for entry in person.packs:
            if pack := await uow.store.find(Pack, entry.id):
                pack.note_visit(uow.now)


async def note_page(uow: UnitOfWork, account: int, stored: AnyStoredGame, is_open: bool) -> None:
    """A page of a browser's seat has opened, or its last one has closed."""
    game = stored.game
    if is_open:
        await note_visit(uow, account)
    if game.host in game.seats_of(account) and is_open != (game.host_gone_at is None):
        await moves.tell(uow, stored, HostsPage(is_open))
