"""From a stored document to what each of its chats should show."""

from dataclasses import dataclass

from tgbot.games import GAMES
from tgbot.screens.compose import compose
from tgbot.screens.pen import Place
from tgbot.screens.screen import Display, Screen
from tgbot.store.documents import AnyTable, Mail

# The channel whose chat may change. A private chat's channel is its id.
MAIN = "main"


@dataclass(slots=True)
class Audience:
    chat: int
    topic: int | None
    display: Display


def of_table(table: AnyTable, bot: str) -> dict[str, Audience]:
    group, private = compose(GAMES[table.kind], table.game, Place(bot, table.title, table.picker))
    audiences = {str(account): Audience(account, None, display) for account, display in private.items()}
    return {MAIN: Audience(table.chat, table.topic, group), **audiences}


def of_mail(mail: Mail, now: float) -> dict[str, Audience]:
    screens = [
        Screen(letter.key, letter.text, letter.keyboard, takes_over=letter.replaces)
        for letter in mail.fresh(now)
    ]
    return {MAIN: Audience(mail.chat, mail.topic, Display(screens, replies=True))}
