"""Who an update is from, and where."""

from dataclasses import dataclass

from telegram import Chat, Message, Update, User

from engine import typed
from tgbot.chat.outbox import Address
from tgbot.store.documents import Group


@dataclass(frozen=True, slots=True)
class Origin:
    group: Group | None  # None in a private chat
    address: Address  # for replies
    user: User | None  # None for an anonymous admin or a channel
    sender: int
    anonymous_admin: bool = False
    comment: bool = False  # under a channel's post, by someone who may not see the group

    @property
    def private(self) -> bool:
        return self.group is None

    @property
    def chat(self) -> int:
        return self.address.chat

    @property
    def room(self) -> Group:
        """Only for an update from a group."""
        assert self.group is not None
        return self.group


def origin_of(update: Update) -> Origin | None:
    chat, user = update.effective_chat, update.effective_user
    if chat is None or user is None or chat.type == Chat.CHANNEL:
        return None
    found = update.callback_query.message if update.callback_query else update.effective_message
    message = found if isinstance(found, Message) else None
    room = None if chat.type == Chat.PRIVATE else _group(chat, message)
    # Reply chains in ordinary supergroups carry a thread id too, and so do a channel's comments.
    in_thread = message and message.message_thread_id and room and not room.topic
    address = Address(chat.id, room.topic if room else None, message.id if message and in_thread else None)
    comment = bool(message and message.reply_to_message and message.reply_to_message.is_automatic_forward)
    # A tap always carries a real user; a message on behalf of a chat carries a shared fake one.
    if message and message.sender_chat and not update.callback_query:
        return Origin(room, address, None, message.sender_chat.id, message.sender_chat.id == chat.id, comment)
    return Origin(room, address, user, user.id, comment=comment)


def _group(chat: Chat, message: Message | None) -> Group:
    title = typed.shorten(typed.tidy(chat.title or ""))
    if not (message and message.is_topic_message):
        return Group(id=chat.id, title=title)
    if message.reply_to_message and (topic := message.reply_to_message.forum_topic_created):
        title = f"{title} › {typed.shorten(typed.tidy(topic.name))}"
    return Group(id=chat.id, topic=message.message_thread_id, title=title)
