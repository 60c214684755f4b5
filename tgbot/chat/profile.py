"""The command menu and the bot's description, in each language."""

import hashlib
import logging
from functools import partial

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from locales import DEFAULT_LANGUAGE, LANGUAGES
from locales.translator import Translator
from tgbot.chat.transport import patiently, post

log = logging.getLogger(__name__)

_ANYWHERE = "newgame game guest rules leave endgame stats words language"
_MENUS = (
    (BotCommandScopeAllGroupChats(), f"{_ANYWHERE} settings help"),
    (BotCommandScopeAllPrivateChats(), f"{_ANYWHERE} pack forgetme help"),
)
# Every description that a release has set, in any language. Any other text is the operator's.
# When one changes in locales/, add its fingerprint and keep the old.
OUR_DESCRIPTIONS = frozenset(
    {
        "d88b54d018ef",
        "2c41212acb8f",
        "ac74093f5061",
        "d35d9c0194e9",
        "9e1deef8436e",
        "12b3d18cd9af",
        "989f7be35ec5",
        "95f9b05000ec",
        "7b474f0145b5",
        "37affb168418",
        "6f00dc7c784d",
        "cfbc497e21fa",
        "5ed67c8693fe",
        "900306716e06",
        "aa44e51da736",
    }
)


async def publish(bot: Bot) -> None:
    try:
        for code in (None, *LANGUAGES):
            t = Translator(code or DEFAULT_LANGUAGE)
            for scope, names in _MENUS:
                commands = [BotCommand(name, t.plain(f"command-{name}")) for name in names.split()]
                await patiently(partial(bot.set_my_commands, commands, scope, code))
        await _describe(bot, "Description", "description")
        await _describe(bot, "ShortDescription", "short_description")
    except TelegramError as error:
        log.warning("Cannot set the command menu and the description: %s", error.message)


def fingerprint(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:12]


async def _describe(bot: Bot, method: str, field: str) -> None:
    """An operator's text stays. If it is for all languages, ours go, since they would hide it."""
    make_way = False
    for code in (None, *LANGUAGES):
        language = {"language_code": code}
        current = (await patiently(partial(post, bot, f"getMy{method}", language)))[field]
        text = Translator(code or DEFAULT_LANGUAGE).plain(f"bot-{field.replace('_', '-')}")
        if current and current != text and fingerprint(current) not in OUR_DESCRIPTIONS:
            make_way = make_way or code is None
        elif (wanted := "" if make_way else text) != current:
            await patiently(partial(post, bot, f"setMy{method}", {field: wanted, **language}))
