"""A private chat or a group, and what can happen to it."""

from __future__ import annotations

import html
import itertools
from collections.abc import Iterable, Iterator
from typing import Protocol

from tgbot.playground.botapi import flood
from tgbot.playground.botapi.calls import Json
from tgbot.playground.botapi.markup import command_entities
from tgbot.playground.botapi.membership import member_json
from tgbot.playground.botapi.message import Message, MessageServer
from tgbot.playground.botapi.updates import Updates
from tgbot.playground.botapi.user import User

CHANNEL = {"id": -1009999999999, "type": "channel", "title": "A channel"}
# The bot's status before and after, for each `my_chat_member` that a new supergroup may report.
PROMOTION_SIGNALS = {
    "member": ("left", "administrator"),
    "joined": ("left", "member"),
    "promoted": ("member", "administrator"),
}


class ChatServer(MessageServer, Protocol):
    """What a chat needs of `Telegram`."""

    username: str
    privacy: bool
    updates: Updates
    chats: dict[int, Chat]
    message_ids: Iterator[int]
    anonymous_admin: User
    channel_voice: User
    service_account: User

    def group(
        self, title: str, members: Iterable[User], *, admins: Iterable[User], supergroup: bool, forum: bool
    ) -> Chat: ...


class Chat:
    def __init__(
        self,
        telegram: ChatServer,
        chat_id: int,
        chat_type: str,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        *,
        forum: bool = False,
    ) -> None:
        self.telegram = telegram
        self.id = chat_id
        self.type = chat_type
        self.title = title
        self.forum = forum
        self.admins = list(admins)  # the first is the owner
        self.members = list(dict.fromkeys([*members, *self.admins]))
        self.messages: list[Message] = []  # without service messages and deleted ones
        self.history: list[Message] = []  # with the deleted ones, if the server keeps history
        self.topics: dict[int, str] = {}
        self.closed_topics: set[int | None] = set()  # None is General
        self.bot_status = "left" if self.private else "member"
        self.privacy = telegram.privacy  # as it was when the bot was added
        self.bot_muted = False
        self.photos_forbidden = False
        self.bot_posted_last = False
        self.disbanded = False
        self.upgraded_to: Chat | None = None
        self.upgraded_from: Chat | None = None
        self.limits = flood.chat_limits(group=not self.private)
        self._by_id: dict[int, Message] = {}
        self._message_ids = itertools.count(1) if chat_type == "supergroup" else telegram.message_ids
        telegram.chats[chat_id] = self

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.title!r}>"

    @property
    def private(self) -> bool:
        return self.type == "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")

    # People

    def add(self, person: User) -> None:
        if person not in self.members:
            self.members.append(person)
        self._service(person, new_chat_members=[person.to_json()])

    def remove(self, person: User) -> None:
        self.members.remove(person)
        if person in self.admins:
            self.admins.remove(person)
        self._service(person, left_chat_member=person.to_json())

    # The bot's standing

    def add_bot(self, by: User | None = None) -> None:
        self.bot_muted = self.bot_posted_last = False
        self.privacy = self.telegram.privacy
        self.set_bot_status("member", by)
        self._service(by or self._someone(), new_chat_members=[self.telegram.bot])

    def remove_bot(self) -> None:
        self._service(self._someone(), left_chat_member=self.telegram.bot)
        self.set_bot_status("kicked")

    def promote_bot(self) -> None:
        self.set_bot_status("administrator")

    def mute_bot(self, muted: bool = True) -> None:
        before = self.bot_json()
        self.bot_muted = muted
        self._report_change(before, self.bot_json())

    def forbid_photos(self, forbidden: bool = True) -> None:
        before = self.bot_json()
        self.photos_forbidden = forbidden
        self._report_change(before, self.bot_json())

    def set_bot_status(self, status: str, by: User | None = None) -> None:
        before = self.bot_json()
        self.bot_status = status
        self._report_change(before, self.bot_json(), by)

    def another_bot_posts(self) -> None:
        """From now until this bot posts, privacy mode keeps a bare /command from it."""
        self.bot_posted_last = False

    def disband(self) -> None:
        """The group is deleted, and nobody tells the bot."""
        self.disbanded = True

    # Topics

    def open_topic(self, name: str) -> int:
        if not self.forum:
            raise ValueError(f"{self!r} is not a forum")
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.post(Message(self, self._someone(), kind="service", extra=created))
        opening.topic = opening.id
        self.topics[opening.id] = name
        self.tell_bot(opening)
        return opening.id

    def close_topic(self, topic: int | None) -> None:
        self.closed_topics.add(topic)
        self._service(self._someone(), topic, forum_topic_closed={})

    def reopen_topic(self, topic: int | None) -> None:
        self.closed_topics.discard(topic)
        self._service(self._someone(), topic, forum_topic_reopened={})

    def delete_topic(self, topic: int) -> None:
        del self.topics[topic]
        for message in [message for message in self.messages if message.topic == topic]:
            self.delete(message)

    # Becoming a supergroup

    def upgrade(self, signals: Iterable[str] = ("to", "from"), *, forum: bool = False) -> Chat:
        """Return the supergroup that takes over. Signals left out can follow by `signal_upgrade`."""
        if self.type != "group" or self.upgraded_to:
            raise ValueError(f"{self!r} is not a basic group")
        new = self.telegram.group(self.title, self.members, admins=self.admins, supergroup=True, forum=forum)
        new.bot_status, new.bot_posted_last = self.bot_status, self.bot_posted_last
        new.bot_muted, new.photos_forbidden = self.bot_muted, self.photos_forbidden
        new.privacy = self.privacy
        self.upgraded_to, new.upgraded_from = new, self
        for which in signals:
            self.signal_upgrade(which)
        return new

    def upgrade_by_promotion(self, signals: Iterable[str] = ("to", "from", "member")) -> Chat:
        """Make the bot an admin with some rights unticked, which only a supergroup can have."""
        new = self.upgrade(signals=())
        new.bot_status = "administrator"
        for which in signals:
            self.signal_upgrade(which)
        return new

    def signal_upgrade(self, which: str) -> None:
        """Send "to" in the old chat, or "from" or one of PROMOTION_SIGNALS in the new. Ask either chat."""
        old, new = self.upgraded_from or self, self.upgraded_to or self
        if old is new or which not in ("to", "from", *PROMOTION_SIGNALS):
            raise ValueError(f"{self!r} has no upgrade signal {which!r}")
        if which == "to":
            old._service(old._someone(), migrate_to_chat_id=new.id)
        elif which in PROMOTION_SIGNALS:
            before, after = (member_json(self.telegram.bot, status) for status in PROMOTION_SIGNALS[which])
            new._report_change(before, after)
        else:
            new._service(
                self.telegram.anonymous_admin, migrate_from_chat_id=old.id, sender_chat=new.to_json()
            )

    # Messages

    def say_as_channel(self, text: str, *, topic: int | None = None) -> Message:
        sender, entities = self.telegram.channel_voice, command_entities(text)
        message = Message(self, sender, text, html.escape(text, quote=False), entities, topic=topic)
        message.extra["sender_chat"] = CHANNEL
        self.tell_bot(self.post(message))
        return message

    def channel_post(self, text: str) -> Message:
        """A channel's post, copied into its discussion group. A reply to it is a comment."""
        if self.type != "supergroup" or self.forum:
            raise ValueError(f"{self!r} cannot be a channel's discussion group")
        sender, entities = self.telegram.service_account, command_entities(text)
        post = self.post(Message(self, sender, text, html.escape(text, quote=False), entities))
        origin = {"type": "channel", "chat": CHANNEL, "message_id": post.id, "date": int(post.date)}
        post.extra = {"sender_chat": CHANNEL, "is_automatic_forward": True, "forward_origin": origin}
        self.tell_bot(post)
        return post

    def comments(self, post: Message) -> list[Message]:
        """What the channel's readers see under that post."""
        return [message for message in self.messages if message.reply_to and message.thread is post]

    def delete(self, message: Message) -> None:
        """Bots are not told of deletions."""
        self.messages.remove(message)
        del self._by_id[message.id]
        message.deleted = True
        self.telegram.announce(message)

    def find(self, message_id: int) -> Message | None:
        return self._by_id.get(message_id)

    def post(self, message: Message) -> Message:
        message.id, message.date = next(self._message_ids), self.telegram.clock.now()
        self._by_id[message.id] = message
        if message.sender is None:
            self.bot_posted_last = True
        if message.kind != "service":
            self.messages.append(message)
            if self.telegram.keep_history:
                self.history.append(message)
            self.telegram.announce(message)
        return message

    def tell_bot(self, message: Message, kind: str = "message") -> None:
        if self._bot_hears(message):
            self.telegram.updates.add({kind: message.to_json()})

    # As the Bot API shows it

    def to_json(self) -> Json:
        if self.private:
            return {"id": self.id, "type": "private", "first_name": self.members[0].first_name}
        fields: Json = {"id": self.id, "type": self.type, "title": self.title}
        return {**fields, "is_forum": True} if self.forum else fields

    def member_json(self, person: User) -> Json:
        if person in self.admins:
            return member_json(person.to_json(), "creator" if person is self.admins[0] else "administrator")
        return member_json(person.to_json(), "member" if person in self.members else "left")

    def bot_json(self) -> Json:
        if self.has_bot and self.type == "supergroup" and (self.bot_muted or self.photos_forbidden):
            return member_json(self.telegram.bot, "restricted", can_send_messages=not self.bot_muted)
        return member_json(self.telegram.bot, self.bot_status)

    def _bot_hears(self, message: Message) -> bool:
        if not self.has_bot:
            return False
        if self.private or not self.privacy or self.bot_status == "administrator":
            return True
        if message.kind == "service" or (message.reply_to and message.reply_to.sender is None):
            return True
        if not message.entities or message.entities[0]["offset"] > 0:
            return False
        _, _, addressee = message.text[: message.entities[0]["length"]].partition("@")
        return addressee.lower() == self.telegram.username.lower() if addressee else self.bot_posted_last

    def _someone(self) -> User:
        return next(iter(self.admins or self.members), self.telegram.anonymous_admin)

    def _service(self, by: User, topic: int | None = None, **fields: object) -> None:
        self.tell_bot(self.post(Message(self, by, kind="service", topic=topic, extra=fields)))

    def _report_change(self, before: Json, after: Json, by: User | None = None) -> None:
        """Of the bot's status. A basic group restricts all its members at once, which changes no status."""
        if before != after:
            sender, now = (by or self._someone()).to_json(), int(self.telegram.clock.now())
            change = {"from": sender, "date": now, "old_chat_member": before, "new_chat_member": after}
            self.telegram.updates.add({"my_chat_member": {"chat": self.to_json(), **change}})
