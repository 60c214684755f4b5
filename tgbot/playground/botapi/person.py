"""Someone with a Telegram app. What the app would not let them do raises ValueError."""

import html
import re
from typing import Protocol

from tgbot.playground.botapi.calls import Json
from tgbot.playground.botapi.chat import Chat, ChatServer
from tgbot.playground.botapi.files import PLACEHOLDER, Document, Files
from tgbot.playground.botapi.keyboard import Button
from tgbot.playground.botapi.markup import command_entities
from tgbot.playground.botapi.message import Message, Tap
from tgbot.playground.botapi.user import User

MAX_TEXT = 4096
MAX_CAPTION = 1024
SQUARE = {**PLACEHOLDER, "width": 512, "height": 512}
ATTACHMENTS: Json = {
    "sticker": {**SQUARE, "type": "regular", "is_animated": False, "is_video": False, "emoji": "🙂"},
    "photo": [SQUARE],
    "voice": {**PLACEHOLDER, "duration": 2},
    "dice": {"emoji": "🎲", "value": 4},
}


class PersonServer(ChatServer, Protocol):
    """What a person needs of `Telegram`."""

    files: Files

    def open_tap(self, person: User, message: Message, data: str) -> Tap: ...
    def start_payload(self, url: str) -> str | None: ...


class Person(User):
    def __init__(
        self,
        telegram: PersonServer,
        user_id: int,
        first_name: str,
        language: str | None = "en",
        last_name: str = "",
    ) -> None:
        super().__init__(user_id, first_name, language, last_name)
        self.telegram = telegram
        self.chat = Chat(telegram, user_id, "private", first_name, [self])

    def say(
        self,
        text: str,
        chat: Chat | None = None,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
    ) -> Message:
        """Write in that chat; by default in that of `reply_to`, or else to the bot in private."""
        chat = chat or (self.telegram.chats[reply_to.chat.id] if reply_to else self.chat)
        if reply_to and reply_to.chat is not chat:
            raise ValueError(f"{reply_to!r} is not in {chat!r}")
        if anonymous and chat.private:
            raise ValueError("nobody is anonymous in a private chat")
        message = Message(chat, self, *_typed(text), topic=topic, reply_to=reply_to)
        if reply_to and topic is None:
            message.topic = reply_to.topic
        if anonymous:
            message.extra = {"from": self.telegram.anonymous_admin.to_json(), "sender_chat": chat.to_json()}
        return self._post(chat, message)

    def send(self, kind: str, chat: Chat | None = None, topic: int | None = None) -> Message:
        """Send a sticker, photo, voice or dice."""
        chat = chat or self.chat
        return self._post(chat, Message(chat, self, kind=kind, topic=topic, extra={kind: ATTACHMENTS[kind]}))

    def send_file(
        self, name: str, content: bytes, chat: Chat | None = None, caption: str | None = None
    ) -> Message:
        """Send a document; by default to the bot in private."""
        if not content:
            raise ValueError("an empty file cannot be sent")
        chat, document = chat or self.chat, Document(name, content)
        typed = _typed(caption, MAX_CAPTION) if caption else ("", "", [])
        message = Message(chat, self, *typed, kind="document", document=document)
        message.extra["document"] = self.telegram.files.add(document)
        return self._post(chat, message)

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{self!r} did not write {message!r}")
        message.rewrite(*_typed(text), keyboard=[])
        message.chat.tell_bot(message, "edited_message")

    def tap(self, message: Message, button: Button | str, *, inaccessible: bool = False) -> Tap:
        """Tap a button, given by its label or as kept from an earlier version of the message.

        A link button does not involve the bot: its tap comes back answered, with the URL to `follow`.
        """
        if isinstance(button, str):
            button = message.button(button)
        if button.data is not None:
            return self.forge(message, button.data, inaccessible=inaccessible)
        tap = Tap("", self, message, None, self.telegram.clock.now())
        tap.settle(url=button.url)
        return tap

    def forge(self, message: Message, data: str, *, inaccessible: bool = False) -> Tap:
        """Send any button data, as a modified app can."""
        self.has_tapped = True
        tap = self.telegram.open_tap(self, message, data)
        if inaccessible or message.deleted:
            shown = {"message_id": message.id, "chat": message.chat.to_json(), "date": 0}
        else:
            shown = message.to_json()
        query = {"id": tap.id, "from": self.to_json(), "message": shown, "data": data}
        self.telegram.updates.add({"callback_query": {**query, "chat_instance": str(message.chat.id)}})
        return tap

    def start(self, payload: str = "") -> Message:
        """Tap Start in the private chat, which also lifts a block."""
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,64}", payload):
            raise ValueError(f"a link cannot carry the payload {payload!r}")
        self.unblock()
        return self.say(f"/start {payload}".strip())

    def follow(self, url: str) -> Message:
        payload = self.telegram.start_payload(url)
        if payload is None:
            raise ValueError(f"{url!r} does not open the bot's private chat")
        return self.start(payload)

    def block(self) -> None:
        self.chat.set_bot_status("kicked")

    def unblock(self) -> None:
        if self.chat.bot_status == "kicked":
            self.chat.set_bot_status("member")

    def deactivate(self) -> None:
        """The account is deleted, and nobody tells the bot."""
        self.deactivated = True

    def _post(self, chat: Chat, message: Message) -> Message:
        # A channel's readers comment without joining its discussion group.
        admitted = self in chat.members or message.thread.extra.get("is_automatic_forward")
        if not admitted or chat.upgraded_to or chat.disbanded:
            raise ValueError(f"{self!r} cannot write in {chat!r}")
        if message.topic is not None and message.topic not in chat.topics:
            raise ValueError(f"{chat!r} has no topic {message.topic}")
        if chat.private:
            if chat.bot_status == "kicked":
                raise ValueError(f"{self!r} has blocked the bot")
            chat.bot_status = "member"
        chat.tell_bot(chat.post(message))
        return message


def _typed(text: str, limit: int = MAX_TEXT) -> tuple[str, str, list[Json]]:
    if not text.strip() or len(text) > limit:
        raise ValueError(f"a message has 1 to {limit} characters")
    return text, html.escape(text, quote=False), command_entities(text)
