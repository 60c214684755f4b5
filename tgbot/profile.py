"""The command menu and the bot's description, in each language."""

import logging
from functools import partial

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from locales import DEFAULT_LANGUAGE, LANGUAGES
from locales.translator import Translator
from tgbot.transport import patiently

log = logging.getLogger(__name__)

_MENUS = (
    (BotCommandScopeAllGroupChats(), "newgame game rules leave endgame stats words language help"),
    (BotCommandScopeAllPrivateChats(), "game rules leave stats language forgetme help"),
)


async def publish(bot: Bot) -> None:
    try:
        for code in (None, *LANGUAGES):
            t = Translator(code or DEFAULT_LANGUAGE)
            for scope, names in _MENUS:
                commands = [BotCommand(name, t.plain(f"command-{name}")) for name in names.split()]
                await patiently(partial(bot.set_my_commands, commands, scope, code))
            await patiently(partial(bot.set_my_description, t.plain("bot-description"), code))
            await patiently(partial(bot.set_my_short_description, t.plain("bot-short-description"), code))
    except TelegramError as error:
        log.warning("Cannot set the command menu and the description: %s", error.message)
