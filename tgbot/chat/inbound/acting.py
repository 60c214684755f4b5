"""Acting in a game, and opening one, on behalf of whoever sent an update."""

from engine.actions import Action, AddGuests, Rematch, TakeGuest
from engine.catalog import RULES
from engine.notices import Note, Notice, Reason, refusal
from engine.table.players import Seat
from tgbot.chat.inbound.request import Request
from tgbot.presentation.actions import OpenPanel
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import offers
from tgbot.scenes.replies.menus import NewGame, PickGame, PlayAlone
from tgbot.service import games, opening, phones, rate_limit
from tgbot.store.documents import AnyStoredGame, Room, Typed


async def room_of(request: Request) -> Room:
    """Where a game that is opened from this chat takes place."""
    return request.origin.group or await opening.own_room(request.uow, request.account)


async def act(
    request: Request, stored: AnyStoredGame, action: Action, seat: Seat | None = None
) -> list[Notice]:
    uow, caller = request.uow, request.caller
    if caller.account is not None:
        phones.note_where(stored, caller.account, on_page=False)
    notices = await games.act(uow, caller, stored, action, seat)
    if refusal(notices) is Reason.CANNOT_HEAR:  # privacy mode may have been switched off since
        await check_hearing(request, stored.room.id)
        notices = await games.act(uow, caller, stored, action)
    if refusal(notices):
        return notices
    if isinstance(action, OpenPanel) and not request.origin.private:
        stored.presentation.bring_forward(request.account, stored.game.seats_of(request.account))
        notices = [Notice(Note.GO_PRIVATE)]
    if isinstance(action, Rematch) and stored.room.group:
        await check_hearing(request, stored.room.id)
    if isinstance(action, AddGuests | TakeGuest):  # the guests could now read what their owner typed before
        typed = (await uow.store.open(Typed, request.account)).messages
        phones.erase(stored, request.account, [m for m, (game, _) in typed.items() if game == stored.game.id])
    return notices


async def open_game(request: Request, pick: PickGame | NewGame, picker: int | None = None) -> list[Notice]:
    """If the room has a game that nobody has touched for a while, the bot first asks whether to end it."""
    if not request.may_open:
        return [Notice(Reason.NOT_ALLOWED, {"id": str(request.account)})]
    uow, room, presets = request.uow, await room_of(request), RULES[pick.kind].setup.presets
    if isinstance(pick, PlayAlone):
        stored, notices = await opening.open_alone(uow, request.caller, room, pick.kind)
    else:
        words, ends = (pick.presets.split(), pick.ends) if isinstance(pick, PickGame) else ([], "")
        preset = {setting: value for word in words for setting, value in presets.get(word, {}).items()}
        stored, notices = await opening.open_game(uow, request.caller, room, pick.kind, preset, ends)
    if refusal(notices) is Reason.GAME_RUNNING and await offer_to_make_way(request, pick):
        return []
    if stored:
        used = await rate_limit.used_by(uow, request.origin.sender, room)
        rate_limit.require_allowance(used, rate_limit.OPENING, uow.now)
        rate_limit.charge(used, rate_limit.OPENING, uow.now)
        stored.presentation.picker = picker if stored.room.id == room.id else None
    if stored and room.group:
        await check_hearing(request, stored.room.id)
    return notices if room.group or refusal(notices) else []


async def offer_to_make_way(request: Request, pick: PickGame | NewGame | None) -> bool:
    lying = await opening.left_lying(request.uow, await room_of(request))
    if lying:
        minutes = int((request.uow.now - lying.game.active_at) // 60)
        on_offer = offers.playable(PRESENTERS, in_group=not request.origin.private)
        question = offers.make_way_question(
            await request.chat_words(), on_offer, lying.game.id, minutes, pick
        )
        await request.reply_now(question)
    return lying is not None


async def check_hearing(request: Request, chat: int, own_status: str | None = None) -> None:
    if running := await request.uow.games_in(chat):
        hears = await request.lookups.hears(chat, own_status)
        for stored in running:
            stored.presentation.hears_group = hears
