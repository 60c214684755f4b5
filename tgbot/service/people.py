"""What happens to one person, in all their games."""

from engine import catalog
from engine.actions import Leave, Lost, Reached, Rename, Report, SetLanguage, SetRoomLanguage
from engine.context import Actor
from engine.memory import Tally
from engine.notices import Notice
from engine.table.players import Account, Browser, Status
from locales import DEFAULT_LANGUAGE
from tgbot.presentation import households
from tgbot.service import moves
from tgbot.service.caller import Caller
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, Person

MOST_GAMES = 20  # per person at once, since each of their private messages loads them all
_DEPARTURES_KEPT = 10


async def introduce(uow: UnitOfWork, caller: Caller) -> Actor:
    """The caller as an actor without a seat: their language, and whether the bot can reach them."""
    person = Person() if caller.account is None else await uow.person(caller.account)
    language = person.language or caller.language or DEFAULT_LANGUAGE
    return Actor(
        caller.account,
        person.name or caller.first_name,
        "" if person.name else caller.last_name,
        language,
        person.reachable or caller.via is Browser,
        via=caller.via,
    )


async def rename(uow: UnitOfWork, stored: AnyStoredGame, action: Rename, actor: Actor) -> list[Notice]:
    """A person's own new name is theirs in later games too."""
    notices = await moves.apply(uow, stored, action, actor)
    if isinstance(controller := stored.game.players[action.seat].controller, Account | Browser):
        (await uow.person(controller.account)).name = stored.game.name(action.seat)
    return notices


async def playing(uow: UnitOfWork, account: int) -> list[AnyStoredGame]:
    """The running games in which they play or watch, and so have a screen of their own."""
    games = await uow.games_of(account)
    for stored in games:
        await moves.pass_time(uow, stored)
    return [each for each in games if not each.over and households.seats_on(each.game, account)]


async def is_overbooked(
    uow: UnitOfWork, account: int | None, apart_from: AnyStoredGame | None = None
) -> bool:
    games = [] if account is None else await uow.games_of(account)
    return sum(stored is not apart_from for stored in games) >= MOST_GAMES


async def reach(uow: UnitOfWork, account: int) -> None:
    """They have written to the bot in private, so it can write to them."""
    (await uow.person(account)).reachable = True
    for stored in await _tell_games(uow, account, Reached()):
        stored.presentation.nudges += 1
        if panel := stored.presentation.panels.get(account):
            panel.edition = max(panel.edition, 1)


async def lose(uow: UnitOfWork, account: int) -> None:
    (await uow.person(account)).reachable = False
    await _tell_games(uow, account, Lost())


async def set_language(uow: UnitOfWork, account: int, language: str) -> None:
    (await uow.person(account)).language = language
    for stored in await _tell_games(uow, account, SetLanguage(language)):
        if not stored.room.group and stored.game.host in stored.game.seats_of(account):
            await moves.tell(uow, stored, SetRoomLanguage(language))


async def follow_app(uow: UnitOfWork, caller: Caller) -> None:
    """Their app has changed its language, which counts unless they chose one."""
    if caller.account is not None and caller.language and (await uow.person(caller.account)).language is None:
        await _tell_games(uow, caller.account, SetLanguage(caller.language))


async def leave_room(uow: UnitOfWork, account: int, room_id: int) -> None:
    for stored in await uow.games_in(room_id):
        await moves.pass_time(uow, stored)
        stored.presentation.panels.pop(account, None)
        for seat in stored.game.seats_of(account):
            if not stored.over and stored.game.players[seat].status is not Status.LEFT:
                await moves.apply(uow, stored, Leave(), Actor(account, seat=seat))
    person = await uow.person(account)
    if person.rooms:
        person.left_rooms.pop(room_id, None)
        person.left_rooms = dict([*person.left_rooms.items(), (room_id, uow.now)][-_DEPARTURES_KEPT:])


async def has_left(uow: UnitOfWork, account: int, room_id: int, since: float) -> bool:
    for left, at in (await uow.person(account)).left_rooms.items():
        if at >= since and await uow.current_id(left) == await uow.current_id(room_id):
            return True
    return False


async def tallies(uow: UnitOfWork, account: int) -> dict[str, Tally]:
    totals: dict[str, Tally] = {}
    for room_id in {await uow.current_id(room_id) for room_id in (await uow.person(account)).rooms}:
        records = catalog.all_records(await uow.memory(room_id))
        for record in (each for key, each in records if key == account):
            for kind, tally in record.games.items():
                totals[kind] = totals.get(kind, Tally()) + tally
    return {kind: total for kind, total in totals.items() if total.played}


async def _tell_games(uow: UnitOfWork, account: int, report: Report) -> list[AnyStoredGame]:
    games = await uow.games_of(account)
    for stored in games:
        await moves.tell(uow, stored, report, account)
    return games
