"""Opening a game: for a new party, or for the people of the last one."""

import contextlib
import logging
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine import actions, play
from engine.actions import PlayOff, Rematch
from engine.catalog import PARTY_GAMES, RULES
from engine.context import Actor, Context, Venue
from engine.game import AnyGame, Closing
from engine.notices import Notice, Reason, Refused, require
from engine.rules import IN_PERSON
from engine.table import hosting, seats
from engine.table.players import Account, Status
from locales import zones
from locales.materials import materials
from tgbot.presentation.state import Presentation
from tgbot.service import invitations, lasting, moves, people
from tgbot.service.caller import Caller
from tgbot.service.unit_of_work import UnitOfWork, takes_part
from tgbot.store.documents import AnyStoredGame, PrivateRoom, Room, TooNew, Unreadable, stored_game_of

log = logging.getLogger(__name__)

SAME_PARTY_SECONDS = 60 * 60  # after a result


async def is_free(uow: UnitOfWork, room: Room, for_kind: str = "") -> bool:
    """One game per room or topic. A game without a lobby keeps its place only against its own kind."""
    try:
        running = await moves.running_in(uow, room)
        return running is None or running.kind not in (*PARTY_GAMES, for_kind)
    except TooNew:
        raise
    except Unreadable as error:
        log.error("Replacing %s", error)
        return True


async def left_lying(uow: UnitOfWork, room: Room) -> AnyStoredGame | None:
    """The room's game, if it would give way to a new one."""
    stored = await moves.running_in(uow, room)
    return stored if stored and hosting.is_left_lying(stored.rules, stored.game, uow.now) else None


async def own_room(uow: UnitOfWork, account: int) -> Room:
    """Their private room. A game there that they have left plays on, beside the one that they open."""
    person = await uow.person(account)
    person.own_room = person.own_room or 1 + secrets.randbits(62)
    running = await uow.games_in(person.own_room)
    if theirs := next((stored for stored in running if takes_part(account, stored)), None):
        return theirs.room
    taken = {stored.room.topic for stored in running}
    return PrivateRoom(
        id=person.own_room, topic=next(t for t in (None, *range(1, len(taken) + 1)) if t not in taken)
    )


async def open_game(
    uow: UnitOfWork,
    caller: Caller,
    room: Room,
    kind: str,
    preset: Mapping[str, int],
    in_place_of: str = "",  # the id of a game that was left lying
    with_party: bool = True,  # soon after a result, that game's people are in
) -> tuple[AnyStoredGame | None, list[Notice]]:
    try:
        await _require_way(uow, caller, room, kind, preset, in_place_of)
    except Refused as refused:
        return None, [refused.notice]
    actor = await people.introduce(uow, caller)
    last = await _carry_on(uow, room, actor) if with_party and kind in PARTY_GAMES else None
    if last is None:
        context, language = await _context(uow, room, actor, [actor.account])
        game = play.open_game(RULES[kind], _new_id(), secrets.randbits(63), language, preset, context)
        return await _store(uow, kind, game, room), context.notices
    actor = replace(actor, admin=True)  # they may open a game, so they may host it
    stored, notices = await _succeed(uow, last, room, Rematch(kind=kind), preset, actor), []
    with contextlib.suppress(Refused):  # most likely they are in already
        notices = await moves.apply(uow, stored, actions.Join(), actor)
    if (own := stored.game.seats_of(actor.account)) and stored.game.players[own[0]].can_host:
        await moves.apply(uow, stored, actions.HandOver(own[0]), actor)
    return stored, notices


async def open_alone(
    uow: UnitOfWork, caller: Caller, room: Room, kind: str
) -> tuple[AnyStoredGame | None, list[Notice]]:
    """Against computers, and started at once."""
    rules, preset = RULES[kind], RULES[kind].setup.presets.get(IN_PERSON, {})
    if room.group or not rules.computer_names:
        return None, [Notice(Reason.STALE)]
    stored, notices = await open_game(uow, caller, room, kind, preset, with_party=False)
    if stored:
        actor = await people.introduce(uow, caller)
        for step in (*map(actions.AddComputer, range(rules.fewest - 1)), actions.Start()):
            notices = await moves.apply(uow, stored, step, actor)
    return stored, notices


async def _require_way(
    uow: UnitOfWork, caller: Caller, room: Room, kind: str, preset: Mapping[str, int], in_place_of: str
) -> None:
    """Raises `Refused` unless the caller may open this game here."""
    lying = await left_lying(uow, room) if in_place_of else None
    require(await is_free(uow, room, kind) or (lying and lying.game.id == in_place_of), Reason.GAME_RUNNING)
    stored_room = await uow.room(room.id)
    require(caller.account not in stored_room.kept_out, Reason.KEPT_OUT)
    require(not stored_room.policy.admins_host or await caller.is_admin(room), Reason.ADMINS_ONLY)
    needs_chat = kind not in PARTY_GAMES or preset.get(RULES[kind].input.chat_setting)
    require(room.group or not needs_chat, Reason.NEEDS_GROUP)
    require(not await people.is_overbooked(uow, caller.account, apart_from=lying), Reason.TOO_MANY_GAMES)


async def _carry_on(uow: UnitOfWork, room: Room, actor: Actor) -> AnyStoredGame | None:
    """Asks the latest game here for a rematch, if its result is recent. Returns that game if it agrees."""
    last = await uow.last_game_in(room)
    if last is None or uow.now - last.changed_at > SAME_PARTY_SECONDS or await _occupants(uow, room):
        return None
    welcome = actor.account is not None and seats.removal_of(last.game, actor.account) is None
    with contextlib.suppress(Refused):
        require(welcome and last.game.closing in (Closing.PLAYED_OUT, Closing.STOPPED))
        await moves.apply(uow, last, Rematch(), replace(actor, admin=True))
        return last
    return None


async def rematch(uow: UnitOfWork, old: AnyStoredGame, action: Rematch, actor: Actor) -> list[Notice]:
    """Raises `Refused` with nothing changed."""
    require(action.kind in ("", *PARTY_GAMES))
    require(old.game.rematched or not old.over or await is_free(uow, old.room), Reason.GAME_RUNNING)
    notices = await moves.apply(uow, old, action, actor)
    await _succeed(uow, old, old.room, action, {}, actor)
    return notices


async def _succeed(
    uow: UnitOfWork, old: AnyStoredGame, room: Room, action: Rematch, preset: Mapping[str, int], actor: Actor
) -> AnyStoredGame:
    """The next game, with the same links and the same people, except any who have gone since."""
    context, language = await _context(uow, room, actor, [player.account for player in old.game.players])
    kind, seed = action.kind or old.kind, secrets.randbits(63)
    game = play.open_rematch(
        RULES[kind], old.game, _new_id(), seed, language, context, action.same_teams, preset
    )
    stored = await _store(uow, kind, game, room)
    old.presentation.rematch = game.id
    stored.presentation.keys = old.presentation.keys.model_copy(deep=True)
    stored.presentation.knocks = [each for each in old.presentation.knocks if each.seat is None]
    stored.presentation.knocked, old.presentation.knocks = old.presentation.knocked, []
    await _catch_up(uow, stored, actor, since=old.game.active_at)
    return stored


async def play_off(uow: UnitOfWork, stored: AnyStoredGame, action: PlayOff, actor: Actor) -> list[Notice]:
    """The game takes its place in the room again."""
    require(stored.over, Reason.STALE)
    require(await is_free(uow, stored.room), Reason.GAME_RUNNING)
    ended_at = stored.game.active_at
    notices = await moves.apply(uow, stored, action, actor)
    if not stored.over:  # or else too few of them were left
        await _take_place(uow, stored)
        await _catch_up(uow, stored, actor, since=ended_at)
    return notices


async def _catch_up(uow: UnitOfWork, stored: AnyStoredGame, actor: Actor, since: float) -> None:
    """A game that is over hears nothing of its people. This tells it, or its successor, what has changed."""
    here = [player for player in stored.game.players if player.status is not Status.LEFT]
    for account in [p.controller.account for p in here if isinstance(p.controller, Account)]:
        person = await uow.person(account)
        if person.language:
            await moves.tell(uow, stored, actions.SetLanguage(person.language), account)
        if account != actor.account and await _is_gone(uow, account, stored.room, since) and not stored.over:
            await moves.apply(uow, stored, actions.Leave(), Actor(account))
        else:
            await moves.tell(uow, stored, actions.Reached() if person.reachable else actions.Lost(), account)


async def _is_gone(uow: UnitOfWork, account: int, room: Room, since: float) -> bool:
    if account in (await uow.room(room.id)).kept_out:
        return True
    too_busy = len(await uow.games_of(account)) > people.MOST_GAMES
    return too_busy or await people.has_left(uow, account, room.id, since)


async def _context(
    uow: UnitOfWork, room: Room, actor: Actor, accounts: Sequence[int | None]
) -> tuple[Context, str]:
    """A group takes the language of whoever opens its first game, and a private room that of each opener."""
    stored_room = await uow.room(room.id)
    stored_room.language = (stored_room.language if room.group else None) or actor.language
    for account in () if room.group or stored_room.owner else filter(None, accounts):
        if (await uow.person(account)).own_room == room.id:
            stored_room.owner = account
    memory, venue = await uow.memory(room.id), Venue(owner=stored_room.owner)
    return Context(uow.now, materials(), actor, memory, venue=venue, calendar=zones), stored_room.language


async def _store(uow: UnitOfWork, kind: str, game: AnyGame, room: Room) -> AnyStoredGame:
    room = room.model_copy(update={"id": await uow.current_id(room.id)})
    presentation = Presentation(language=game.language)
    stored = stored_game_of(kind)(
        kind=kind, room=room, changed_at=uow.now, presentation=presentation, game=game
    )
    uow.store.add(game.id, stored)
    await _take_place(uow, stored)
    stored.presentation.pins = (stored_room := await uow.room(room.id)).pins
    await moves.apply(uow, stored, stored_room.policy)
    if not room.group:
        await invitations.renew(uow, stored)
    await invitations.give_code(uow, stored)
    await lasting.note_visit(uow, room.id)
    return stored


async def _take_place(uow: UnitOfWork, stored: AnyStoredGame) -> None:
    """In its room, from a game that must give way, and on its people's lists of games."""
    for other in await _occupants(uow, stored.room):
        await moves.tell(uow, other, actions.GiveWay())
    room, game = await uow.room(stored.room.id), stored.game
    room.games[stored.room.topic or 0] = game.id
    room.past_games = [each for each in room.past_games if each != game.id]
    known = (player for player in game.players if player.status is not Status.LEFT or player.removed)
    for account in dict.fromkeys(player.account for player in known if player.account):
        await uow.link(account, stored)


async def _occupants(uow: UnitOfWork, room: Room) -> list[AnyStoredGame]:
    """Unlike `moves.running_in`, it passes over a game that cannot be read."""
    return [stored for stored in await uow.games_in(room.id) if stored.room.topic == room.topic]


def _new_id() -> str:
    return secrets.token_urlsafe(9)
