"""The methods that write in a chat, and what stands in their way."""

import html
import io

from PIL import Image

from tgbot.playground.botapi import flood
from tgbot.playground.botapi.calls import ApiError, Json
from tgbot.playground.botapi.chat import Chat
from tgbot.playground.botapi.files import PLACEHOLDER, Document
from tgbot.playground.botapi.keyboard import parse_keyboard
from tgbot.playground.botapi.markup import parse_html, trim
from tgbot.playground.botapi.message import Message
from tgbot.playground.botapi.person import MAX_CAPTION, MAX_TEXT
from tgbot.playground.botapi.world import Telegram

MAX_ENTITIES = 100
MAX_DELETIONS = 100
DELETABLE_SECONDS = 48 * 3600
MAX_PHOTO_BYTES = 10 * 2**20
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)

Content = tuple[str, str, list[Json]]  # plain text, HTML, entities


def send_message(telegram: Telegram, params: Json) -> Json:
    chat = _writable_chat(telegram, params)
    if chat.bot_muted:
        raise ApiError(400, "not enough rights to send text messages to the chat")
    return _send(telegram, chat, Message(chat, None, *_text(telegram, params)), params)


def send_photo(telegram: Telegram, params: Json) -> Json:
    chat = _writable_chat(telegram, params)
    if chat.bot_muted or chat.photos_forbidden:
        raise ApiError(400, "not enough rights to send photos to the chat")
    photo = params.get("photo")
    if not isinstance(photo, bytes):
        raise ApiError(400, "there is no photo in the request")
    caption = _caption(telegram, params)
    extra = {"photo": [_photo_size(photo)]}
    return _send(
        telegram, chat, Message(chat, None, *caption, kind="photo", photo=photo, extra=extra), params
    )


def send_document(telegram: Telegram, params: Json) -> Json:
    """The local server takes only an upload."""
    chat = _writable_chat(telegram, params)
    if chat.bot_muted:
        raise ApiError(400, "not enough rights to send documents to the chat")
    document = params.get("document")
    if not isinstance(document, Document):
        raise ApiError(400, "there is no document in the request")
    if not document.content:
        raise ApiError(400, "file must be non-empty")
    message = Message(chat, None, *_caption(telegram, params), kind="document", document=document)
    message.extra["document"] = telegram.files.add(document)
    return _send(telegram, chat, message, params)


def edit_message_text(telegram: Telegram, params: Json) -> Json:
    message = _editable_message(telegram, params)
    if message.kind != "text":
        raise ApiError(400, "there is no text in the message to edit")
    return _edit(telegram, message, _text(telegram, params), params)


def edit_message_reply_markup(telegram: Telegram, params: Json) -> Json:
    message = _editable_message(telegram, params)
    return _edit(telegram, message, (message.text, message.html, message.entities), params)


def delete_messages(telegram: Telegram, params: Json) -> bool:
    """Messages that are gone already are skipped. One that may not be deleted fails the whole batch."""
    chat, wanted = _writable_chat(telegram, params), params.get("message_ids", [])
    if not 1 <= len(wanted) <= MAX_DELETIONS:
        raise ApiError(400, "too many message identifiers specified" if wanted else "message_ids is empty")
    found = [message for message_id in set(wanted) if (message := chat.find(message_id))]
    others = not chat.private and any(message.sender is not None for message in found)
    if others or any(message.date <= telegram.clock.now() - DELETABLE_SECONDS for message in found):
        raise ApiError(400, "message can't be deleted")
    _admit(telegram, chat)
    for message in found:
        chat.delete(message)
    return True


def pin_message(telegram: Telegram, params: Json, pinned: bool) -> bool:
    chat = _writable_chat(telegram, params)
    if not chat.private and chat.bot_status != "administrator":
        raise ApiError(400, "not enough rights to manage pinned messages in the chat")
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise ApiError(400, "message to pin not found")
    _admit(telegram, chat)
    message.pinned = pinned
    return True


def reachable_chat(telegram: Telegram, params: Json) -> Chat:
    if "chat_id" not in params:
        raise ApiError(400, "chat_id is empty")
    chat = telegram.chats.get(params["chat_id"])
    if chat is None:
        raise ApiError(400, "chat not found")
    if chat.private:
        return chat
    if chat.upgraded_to:
        new_id = chat.upgraded_to.id
        raise ApiError(400, "group chat was upgraded to a supergroup chat", migrate_to_chat_id=new_id)
    if chat.disbanded:
        raise ApiError(403, "the group chat was deleted")
    if chat.bot_status == "kicked":
        raise ApiError(403, f"bot was kicked from the {chat.type} chat")
    if chat.bot_status == "left":
        raise ApiError(403, f"bot is not a member of the {chat.type} chat")
    return chat


def _writable_chat(telegram: Telegram, params: Json) -> Chat:
    chat = reachable_chat(telegram, params)
    if chat.private:
        person = chat.members[0]
        if person.deactivated:
            raise ApiError(403, "user is deactivated")
        if chat.bot_status == "kicked":
            raise ApiError(403, "bot was blocked by the user")
        # Telegram has two answers for someone who never started the bot, and a bot must know both.
        if chat.bot_status == "left" and person.has_tapped:
            raise ApiError(403, "bot can't initiate conversation with a user")
        if chat.bot_status == "left":
            raise ApiError(400, "chat not found")
    return chat


def _editable_message(telegram: Telegram, params: Json) -> Message:
    chat = _writable_chat(telegram, params)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise ApiError(400, "message to edit not found")
    if message.sender is not None:
        raise ApiError(400, "message can't be edited")
    if chat.bot_muted:
        raise ApiError(400, "have no write access to the chat")
    return message


def _send(telegram: Telegram, chat: Chat, message: Message, params: Json) -> Json:
    message.keyboard = parse_keyboard(params.get("reply_markup"))
    message.silent = params.get("disable_notification", False)
    message.reply_to = _replied_to(chat, params)
    message.topic = params.get("message_thread_id") or (message.reply_to.topic if message.reply_to else None)
    if message.topic is not None and message.topic not in chat.topics:
        raise ApiError(400, "message thread not found")
    if message.topic in chat.closed_topics:
        raise ApiError(400, "TOPIC_CLOSED")
    _admit(telegram, chat)
    return chat.post(message).to_json()


def _edit(telegram: Telegram, message: Message, content: Content, params: Json) -> Json:
    """An edit that names no keyboard takes the old one away."""
    text, source, entities = content
    keyboard = parse_keyboard(params.get("reply_markup"))
    _admit(telegram, telegram.chats[message.chat.id])
    if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
        raise ApiError(400, NOT_MODIFIED)
    message.rewrite(text, source, entities, keyboard)
    return message.to_json()


def _admit(telegram: Telegram, chat: Chat) -> None:
    flood.admit(chat.limits + telegram.limits, telegram.clock.now())


def _replied_to(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters", {})
    message_id = reply.get("message_id")
    if message_id is None:
        return None
    message = chat.find(message_id) if isinstance(message_id, int) else None
    if message is None and not reply.get("allow_sending_without_reply"):
        raise ApiError(400, "message to be replied not found")
    return message


def _text(telegram: Telegram, params: Json) -> Content:
    content = _content(telegram, params.get("text", ""), params)
    if not content[0].strip():
        raise ApiError(400, "message text is empty")
    if len(content[0]) > MAX_TEXT:
        raise ApiError(400, "message is too long")
    return content


def _caption(telegram: Telegram, params: Json) -> Content:
    content = _content(telegram, params.get("caption", ""), params)
    if len(content[0]) > MAX_CAPTION:
        raise ApiError(400, "message caption is too long")
    return content


def _content(telegram: Telegram, source: str, params: Json) -> Content:
    mode = params.get("parse_mode", "").lower()
    if mode not in ("", "html"):
        raise ApiError(400, "unsupported parse_mode")
    if "entities" in params or "caption_entities" in params:
        raise ApiError(400, "the local server takes formatting as HTML only")
    text, entities = trim(*parse_html(source, telegram.user_json)) if mode else trim(source, [])
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise ApiError(400, "text must be encoded in UTF-8") from error
    if len(entities) > MAX_ENTITIES:  # Telegram would silently drop the rest
        raise ApiError(400, "ENTITIES_TOO_LONG")
    return text, source if mode else html.escape(text, quote=False), entities


def _photo_size(photo: bytes) -> Json:
    if len(photo) > MAX_PHOTO_BYTES:
        raise ApiError(400, f"file of size {len(photo)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(photo), formats=["PNG", "JPEG", "WEBP"]) as image:
            width, height = image.size
    except (OSError, Image.DecompressionBombError) as error:
        raise ApiError(400, "IMAGE_PROCESS_FAILED") from error
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise ApiError(400, "PHOTO_INVALID_DIMENSIONS")
    return {**PLACEHOLDER, "width": width, "height": height}
