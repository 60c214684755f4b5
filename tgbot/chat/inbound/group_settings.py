"""/settings and its buttons. They are in private, since they list what the group need not see."""

from engine import typed
from engine.notices import Notice, Reason, require
from tgbot.chat.inbound.request import Request
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import Reply, group_settings
from tgbot.scenes.replies.group_settings import Do, SettingsMenu
from tgbot.scenes.replies.menus import SettingsTap
from tgbot.service import moderation
from tgbot.service.unit_of_work import UnitOfWork
from tgbot.store.documents import Group, StoredRoom


async def command(request: Request) -> None:
    if (room := request.origin.group) is None:
        return await request.say("settings-in-group")
    if not await request.caller.is_admin(room):
        return await request.tell([Notice(Reason.ADMINS_ONLY)])
    (await request.uow.room(room.id)).title = typed.shorten(room.title.partition(" › ")[0])
    return await request.reply(lambda t: group_settings.way_there(t, room.id, request.bot))


async def follow_link(request: Request, room_id: str) -> None:
    if room_id[1:].isdecimal() and await _is_admin(request, -int(room_id[1:])):
        return await request.reply_now(await _page(request, SettingsTap(-int(room_id[1:]), Do.SHOW)))
    return await request.tell([Notice(Reason.ADMINS_ONLY)])


async def tap(request: Request, action: SettingsTap, menu: int) -> None:
    """Raises `Refused`, for a toast."""
    require(await _is_admin(request, action.room), Reason.ADMINS_ONLY)
    await _change(request.uow, action)
    await request.reply_now(await _page(request, action), menu)


async def _is_admin(request: Request, room_id: int) -> bool:
    """Telegram is asked only about a group that the bot knows."""
    if room_id >= 0 or not await request.uow.store.find(StoredRoom, room_id):
        return False
    return await request.caller.is_admin(Group(id=await request.uow.current_id(room_id)))


async def _change(uow: UnitOfWork, action: SettingsTap) -> None:
    match action.do:
        case Do.ON | Do.OFF:
            await moderation.set_switch(uow, action.room, action.value, action.do == Do.ON)
        case Do.KEEP_OUT:
            await moderation.keep_out(uow, action.room, _account(action))
        case Do.LET_IN:
            await moderation.let_in(uow, action.room, _account(action))
        case Do.DISCARD:
            await moderation.discard(uow, action.room, action.value.replace(".", ":"))
        case Do.ERASE:
            await moderation.erase_memory(uow, action.room)


def _account(action: SettingsTap) -> int:
    require(action.value.isdecimal())
    return int(action.value)


async def _page(request: Request, action: SettingsTap) -> Reply:
    """What the menu shows after this tap."""
    uow, t, room_id = request.uow, await request.own_words(), action.room
    room = await uow.room(room_id)
    menu = SettingsMenu(t, room_id, room.title)
    match action.do:
        case Do.PEOPLE:
            people = await moderation.known_people(uow, room_id)
            others = {a: name for a, name in people.items() if a not in (*room.kept_out, request.account)}
            return menu.people(others, action.page)
        case Do.KEEP_OUT:
            return menu.kept_out(room.kept_out, 0)
        case Do.KEPT_OUT | Do.LET_IN:
            return menu.kept_out(room.kept_out, action.page)
        case Do.WRITTEN | Do.DISCARD:
            memory = await uow.memory(room_id)
            parts = (game.remembered(t, memory) for game in PRESENTERS.values())
            return menu.written({item: text for part in parts for item, text in part.items()}, action.page)
        case Do.ASK_ERASE:
            return menu.erase_question()
    note = t("settings-erased") if action.do == Do.ERASE else ""
    return menu.main(await moderation.switches(uow, room_id), note)
