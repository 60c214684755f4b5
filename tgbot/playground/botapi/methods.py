"""Every method that the server knows. Those that write in a chat are in `sending`."""

import re
from collections.abc import Callable
from functools import partial

from tgbot.playground.botapi import sending
from tgbot.playground.botapi.calls import ApiError, Json
from tgbot.playground.botapi.world import Telegram

MAX_TOAST = 200
MAX_COMMANDS = 100
SCOPES = ("default", "all_private_chats", "all_group_chats")
WEBHOOK_ACTIVE = (
    "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"
)


def get_me(telegram: Telegram, params: Json) -> Json:
    abilities = {"can_join_groups": True, "supports_inline_queries": False}
    return {**telegram.bot, **abilities, "can_read_all_group_messages": not telegram.privacy}


async def get_updates(telegram: Telegram, params: Json, connected: Callable[[], bool]) -> list[Json]:
    if telegram.webhook.url:
        raise ApiError(409, WEBHOOK_ACTIVE)
    _note_allowed_updates(telegram, params)
    limit = min(max(params.get("limit", 100), 1), 100)
    return await telegram.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0), connected)


def set_webhook(telegram: Telegram, params: Json) -> bool:
    telegram.webhook.set(
        params.get("url", ""), params.get("secret_token", ""), params.get("max_connections", 40)
    )
    _note_allowed_updates(telegram, params)
    return True


def delete_webhook(telegram: Telegram, params: Json) -> bool:
    telegram.webhook.delete()
    return True


def get_webhook_info(telegram: Telegram, params: Json) -> Json:
    return telegram.webhook.info()


def answer_callback_query(telegram: Telegram, params: Json) -> bool:
    text, url = params.get("text", ""), params.get("url") or None
    if len(text) > MAX_TOAST:
        raise ApiError(400, "MESSAGE_TOO_LONG")
    if url and not telegram.start_payload(url):
        raise ApiError(400, "URL_INVALID")
    tap = telegram.take_tap(params.get("callback_query_id", ""))
    if tap is None:
        raise ApiError(400, "query is too old and response timeout expired or query ID is invalid")
    tap.settle(text, alert=params.get("show_alert", False), url=url)
    return True


def get_chat_member(telegram: Telegram, params: Json) -> Json:
    chat = sending.reachable_chat(telegram, params)
    if params.get("user_id") == telegram.bot["id"]:
        return chat.bot_json()
    person = telegram.people.get(params.get("user_id", 0))
    if person is None:
        raise ApiError(400, "user not found")
    return chat.member_json(person)


def get_chat_administrators(telegram: Telegram, params: Json) -> list[Json]:
    chat = sending.reachable_chat(telegram, params)
    if chat.private:
        raise ApiError(400, "there are no administrators in the private chat")
    bot = [chat.bot_json()] if chat.bot_status == "administrator" else []
    return [*map(chat.member_json, chat.admins), *bot]


def get_file(telegram: Telegram, params: Json) -> Json:
    return telegram.files.prepare(params.get("file_id", ""))


def set_my_commands(telegram: Telegram, params: Json) -> bool:
    commands = params.get("commands", [])
    if len(commands) > MAX_COMMANDS:
        raise ApiError(400, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not isinstance(command, dict) or not re.fullmatch(
            r"[a-z0-9_]{1,32}", str(command.get("command", ""))
        ):
            raise ApiError(400, "BOT_COMMAND_INVALID")
        if not 1 <= len(str(command.get("description", "")).strip()) <= 256:
            raise ApiError(400, "BOT_COMMAND_DESCRIPTION_INVALID")
    if (scope := params.get("scope", {}).get("type", "default")) not in SCOPES:
        raise ApiError(400, "can't parse BotCommandScope: Unsupported type specified")
    telegram.commands[scope, _language(params)] = commands
    return True


def set_my_description(telegram: Telegram, params: Json) -> bool:
    description = params.get("description", "")
    if len(description) > 512:
        raise ApiError(400, "BOT_DESC_INVALID")
    telegram.descriptions[_language(params)] = description
    return True


def set_my_short_description(telegram: Telegram, params: Json) -> bool:
    description = params.get("short_description", "")
    if len(description) > 120:
        raise ApiError(400, "BOT_SHARETEXT_INVALID")
    telegram.short_descriptions[_language(params)] = description
    return True


def get_my_description(telegram: Telegram, params: Json) -> Json:
    return {"description": telegram.descriptions.get(_language(params), "")}


def get_my_short_description(telegram: Telegram, params: Json) -> Json:
    return {"short_description": telegram.short_descriptions.get(_language(params), "")}


def _note_allowed_updates(telegram: Telegram, params: Json) -> None:
    """The choice persists when a later call leaves it out."""
    telegram.updates.allowed = params.get("allowed_updates", telegram.updates.allowed)


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    if not re.fullmatch(r"(?:[a-z]{2})?", language):
        raise ApiError(400, "invalid language code specified")
    return language


# All but getUpdates, which alone has to wait.
METHODS: dict[str, Callable[[Telegram, Json], object]] = {
    "getMe": get_me,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "sendDocument": sending.send_document,
    "getFile": get_file,
    "editMessageText": sending.edit_message_text,
    "editMessageReplyMarkup": sending.edit_message_reply_markup,
    "pinChatMessage": partial(sending.pin_message, pinned=True),
    "unpinChatMessage": partial(sending.pin_message, pinned=False),
    "deleteMessages": sending.delete_messages,
    "answerCallbackQuery": answer_callback_query,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
    "getMyDescription": get_my_description,
    "getMyShortDescription": get_my_short_description,
    "setMyCommands": set_my_commands,
    "setMyDescription": set_my_description,
    "setMyShortDescription": set_my_short_description,
}
