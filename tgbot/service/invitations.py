"""A private room's link and any room's code. They last from game to game, until the host replaces them."""

import secrets

from engine.actions import Action
from engine.context import Actor
from engine.notices import Notice, Reason, Refused
from tgbot.presentation import codes
from tgbot.service import moves
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import AnyStoredGame, Invitation, RoomCode


async def renew(uow: UnitOfWork, stored: AnyStoredGame) -> None:
    """Gives a new game its room's link, which then lasts for its whole lifetime again."""
    tokens = (await uow.room(stored.room.id)).invitations
    token = stored.presentation.invitation = tokens.setdefault(stored.room.topic or 0, secrets.token_hex(16))
    await uow.store.put(token, Invitation(room=stored.room, renewed_at=uow.now))


async def give_code(uow: UnitOfWork, stored: AnyStoredGame) -> None:
    """Gives the game its room's code, or a new one if that has expired and gone to another room."""
    if not uow.has_pages or stored.presentation.code or stored.over:
        return
    known, place = (await uow.room(stored.room.id)).codes, (stored.room.id, stored.room.topic)
    code = known.get(stored.room.topic or 0) or codes.draw()
    while (taken := await uow.store.find(RoomCode, code)) and (taken.room.id, taken.room.topic) != place:
        code = codes.draw()
    stored.presentation.code = known[stored.room.topic or 0] = code
    await uow.store.put(code, RoomCode(room=stored.room, renewed_at=uow.now))


async def replace(uow: UnitOfWork, stored: AnyStoredGame, action: Action, actor: Actor) -> list[Notice]:
    notices = await moves.apply(uow, stored, action, actor)
    if old := (await uow.room(stored.room.id)).invitations.pop(stored.room.topic or 0, None):
        await uow.store.delete(Invitation, old)
        await renew(uow, stored)
    if code := stored.presentation.code:
        await uow.store.delete(RoomCode, code)
        (await uow.room(stored.room.id)).codes.pop(stored.room.topic or 0, None)
        stored.presentation.code, stored.presentation.knocks = None, []
        await give_code(uow, stored)
    return notices


async def game_behind(uow: UnitOfWork, token: str) -> AnyStoredGame:
    """The latest game in the link's room, which may be over. Raises `Refused` if there is none."""
    invitation = await uow.store.find(Invitation, token)
    if invitation is None:
        raise Refused(Reason.DEAD_LINK)
    stored = await moves.running_in(uow, invitation.room) or await uow.last_game_in(invitation.room)
    if stored is None:
        raise Refused(Reason.NO_GAME_BEHIND_LINK)
    return stored
