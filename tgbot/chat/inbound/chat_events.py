"""What Telegram reports about a chat: who came and went, the bot's rights, an upgrade."""

from telegram import Chat, ChatMember

from tgbot.chat import outbox
from tgbot.chat.inbound import acting
from tgbot.chat.inbound.request import Request
from tgbot.scenes.presenters import PRESENTERS
from tgbot.scenes.replies import offers
from tgbot.service import people, rooms

OUT = (ChatMember.LEFT, ChatMember.BANNED)


async def own_membership(request: Request) -> None:
    change = request.update.my_chat_member
    assert change is not None
    status = change.new_chat_member.status
    if request.origin.private:
        if status in OUT:
            await people.lose(request.uow, request.account)
        return
    await rooms.set_abandoned(request.uow, change.chat.id, status in OUT)
    if status in OUT:
        return
    await acting.check_hearing(request, change.chat.id, status)
    await rooms.nudge(request.uow, change.chat.id)
    # An upgrade to a supergroup also looks like being added, so `service_message` greets supergroups.
    if change.old_chat_member.status in OUT and change.chat.type == Chat.GROUP:
        await _greet(request)


async def service_message(request: Request) -> None:
    message, uow, chat = request.message, request.uow, request.origin.chat
    bot_was_added = any(member.username == request.bot for member in message.new_chat_members)
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        new_chat = message.migrate_to_chat_id or chat
        await rooms.move(uow, message.migrate_from_chat_id or chat, new_chat)
        await acting.check_hearing(request, new_chat)  # making the bot an admin is one way to upgrade a group
    elif message.left_chat_member:
        await people.leave_room(uow, message.left_chat_member.id, chat)
    elif message.forum_topic_reopened or message.general_forum_topic_unhidden:
        await rooms.nudge(uow, chat)
    elif bot_was_added and message.chat.type == Chat.SUPERGROUP:
        await _greet(request)
    else:
        uow.keeps_mark = False


async def _greet(request: Request) -> None:
    """Welcomes a group, unless it has played before."""
    if (await request.uow.room(request.origin.chat)).language is None:
        welcome = offers.group_welcome(await request.chat_words(), PRESENTERS)
        await outbox.post(request.uow, request.origin.address, welcome._replace(sound=True))
