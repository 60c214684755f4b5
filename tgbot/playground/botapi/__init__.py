"""A Bot API server on loopback that is as strict as Telegram, and the people who use it.

The bot talks to it over HTTP. Tests and the playground act on the other side, as people can:

    telegram = Telegram("123:abc")
    anna = telegram.person("Anna")
    async with serve(telegram) as url:
        ...  # start the bot with this root URL
        anna.start()
"""

from tgbot.playground.botapi.calls import Fault
from tgbot.playground.botapi.chat import Chat
from tgbot.playground.botapi.files import Document
from tgbot.playground.botapi.keyboard import Button
from tgbot.playground.botapi.message import Message, Tap, Version
from tgbot.playground.botapi.person import Person
from tgbot.playground.botapi.server import serve
from tgbot.playground.botapi.user import User
from tgbot.playground.botapi.world import Telegram

__all__ = [
    "Button",
    "Chat",
    "Document",
    "Fault",
    "Message",
    "Person",
    "Tap",
    "Telegram",
    "User",
    "Version",
    "serve",
]
