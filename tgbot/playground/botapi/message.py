"""Messages and button taps, as people see them and as the bot is told of them."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, Self

from tgbot.playground.botapi.calls import Json
from tgbot.playground.botapi.files import Document
from tgbot.playground.botapi.keyboard import Button, Keyboard, keyboard_json
from tgbot.playground.botapi.user import User
from tgbot.runtime.clock import Clock


class MessageServer(Protocol):
    """What a message needs of `Telegram`."""

    clock: Clock
    bot: Json
    keep_history: bool

    def announce(self, event: Message | Tap) -> None: ...


class Place(Protocol):
    """What a message needs of its `Chat`."""

    id: int
    type: str
    title: str

    @property
    def telegram(self) -> MessageServer: ...
    @property
    def private(self) -> bool: ...
    def find(self, message_id: int) -> Message | None: ...
    def tell_bot(self, message: Message, kind: str) -> None: ...
    def to_json(self) -> Json: ...


class Version(NamedTuple):
    """What a message said before an edit."""

    text: str
    keyboard: Keyboard
    html: str

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]


@dataclass(eq=False, repr=False, slots=True)
class Message:
    chat: Place
    sender: User | None  # None is the bot
    text: str = ""  # a caption too
    html: str = ""
    entities: list[Json] = field(default_factory=list)
    keyboard: Keyboard = field(default_factory=list)
    kind: str = "text"  # or photo, document, sticker, voice, dice, service
    photo: bytes | None = None
    document: Document | None = None
    topic: int | None = None
    reply_to: Message | None = None
    silent: bool = False
    extra: Json = field(default_factory=dict)  # further Bot API fields: an attachment, `sender_chat`
    id: int = 0
    date: float = 0.0
    edited_at: float | None = None
    deleted: bool = False
    pinned: bool = False
    versions: list[Version] = field(default_factory=list)

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id} in {self.chat.title!r}: {self.text or self.kind!r} {labels}>"

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def thread(self) -> Message:
        """The start of its chain of replies: for a comment, the channel's post."""
        message = self
        while message.reply_to:
            message = message.reply_to
        return message

    def button(self, label: str) -> Button:
        """The first button with that label, or else the first whose label starts with it."""
        found = [button for button in self.buttons if button.text.startswith(label)]
        if not found:
            raise LookupError(f"no button {label!r} on {self!r}")
        return next((button for button in found if button.text == label), found[0])

    def rewrite(self, text: str, html: str, entities: list[Json], keyboard: Keyboard) -> None:
        telegram = self.chat.telegram
        if telegram.keep_history:
            self.versions.append(Version(self.text, self.keyboard, self.html))
        self.text, self.html, self.entities, self.keyboard = text, html, entities, keyboard
        self.edited_at = telegram.clock.now()
        telegram.announce(self)

    def touch(self) -> None:
        """Tell the bot of an edit that changes nothing, as a reaction or a late link preview can."""
        if self.sender is None:
            raise ValueError("a bot is not told of edits to its own messages")
        self.edited_at = self.chat.telegram.clock.now()
        self.chat.tell_bot(self, "edited_message")

    def to_json(self, *, quoted: bool = False) -> Json:
        fields: Json = {
            "message_id": self.id,
            "from": self.sender.to_json() if self.sender else self.chat.telegram.bot,
            "chat": self.chat.to_json(),
            "date": int(self.date),
            **self.extra,
        }
        if self.text:
            fields["text" if self.kind == "text" else "caption"] = self.text
        if self.entities:
            fields["entities" if self.kind == "text" else "caption_entities"] = self.entities
        if self.keyboard:
            fields["reply_markup"] = keyboard_json(self.keyboard)
        if self.edited_at is not None:
            fields["edit_date"] = int(self.edited_at)
        if self.topic:
            fields |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.reply_to and self.chat.type == "supergroup":
            fields["message_thread_id"] = self.thread.id
        # In a topic, a plain message looks like a reply to the message that opened the topic.
        parent = self.reply_to or (self.chat.find(self.topic) if self.topic else None)
        if parent and parent is not self and not parent.deleted and not quoted:
            fields["reply_to_message"] = parent.to_json(quoted=True)
        return fields


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    person: User
    message: Message
    data: str | None
    time: float
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str | None = None
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    async def answer(self, patience: float | None = 10.0) -> Self:
        """Wait for the bot's answer, for at most that many real seconds."""
        async with asyncio.timeout(patience):
            await self._answered.wait()
        return self

    def settle(self, text: str = "", *, alert: bool = False, url: str | None = None) -> None:
        self.answered, self.text, self.alert, self.url = True, text, alert, url
        self._answered.set()
        self.message.chat.telegram.announce(self)
