"""Reading a chat in any language, by the symbols that start its buttons and lines.

The stand-ins and the players in the tests all read this way, and tap what they find with `Person.tap`.
"""

import html
import re
from typing import NamedTuple

from tgbot.playground.botapi import Button, Chat, Message, Person, Tap, User

TEAMS = "🔴🔵🟢🟡"
GAMES = ("🐠", "🔨")
LAID = "📍"
_ASKED = re.compile(r"👉[^\n]*?tg://user\?id=(\d+)")
_LAID_NUMBER = re.compile(rf"^(\d)\. .*{LAID}", re.MULTILINE)


# Buttons


def offered(message: Message | None, *symbols: str) -> Button | None:
    """The first button that starts with one of the symbols."""
    for row in message.keyboard if message else ():
        for button in row:
            if button.text.startswith(symbols):
                return button
    return None


def has(message: Message | None, *symbols: str) -> bool:
    return offered(message, *symbols) is not None


# Finding a screen


def from_bot(chat: Chat, topic: int | None = None) -> list[Message]:
    return [message for message in chat.messages if message.sender is None and message.topic == topic]


def newest(chat: Chat, *symbols: str, topic: int | None = None) -> Message | None:
    """The newest message with one of those buttons, or without symbols, with any button."""
    symbols = symbols or ("",)
    return next((m for m in reversed(chat.messages) if m.topic == topic and has(m, *symbols)), None)


def screen_of(chat: Chat, game_id: str) -> Message | None:
    """The newest message with a button of that game's."""
    own = (m for m in reversed(from_bot(chat)) if any((b.data or "").startswith(game_id) for b in m.buttons))
    return next(own, None)


def board_of(group: Chat) -> Message | None:
    """Every board has one of these buttons, and so has a result."""
    return newest(group, "🙋", "⚙️", "👁", "🔁")


def is_lobby(message: Message | None) -> bool:
    return message is not None and message.text.startswith(GAMES) and has(message, "⚙️")


def lobby_of(chat: Chat, topic: int | None = None) -> Message | None:
    return next(filter(is_lobby, reversed(from_bot(chat, topic))), None)


def live(person: Person, symbol: str) -> Message | None:
    """Their private screen, if it has that button. An older one may be waiting to be deleted."""
    screen = newest(person.chat)
    return screen if has(screen, symbol) else None


def cover_of(person: Person) -> Message | None:
    """On a shared phone, the screen that asks for it to be handed on."""
    screen = live(person, "🤲")
    return screen if has(screen, "👁") else None


# Lines


def line(message: Message, symbol: str) -> str:
    """What follows the symbol on the last line that starts with it."""
    found = [text for text in message.text.split("\n") if text.startswith(symbol)]
    return found[-1].removeprefix(symbol).strip() if found else ""


def number(text: str) -> int:
    found = re.search(r"\d+", text)
    return int(found[0]) if found else 0


def names(text: str, person: User) -> bool:
    """At a full table, Ada 2 is not Ada."""
    name = person.first_name
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w| \d)", text))


def mentions(board: Message, person: User) -> bool:
    """Whether the board waits for them. In a long list, only the first few names are links."""
    mention = rf'^👉.*"tg://user\?id={person.id}"'
    return bool(re.search(mention, board.html, re.MULTILINE)) or names(
        line(board, "👉") if not has(board, "▶️") else "", person
    )


def asks(board: Message, person: User) -> bool:
    """Whether the board waits for their ▶️."""
    return has(board, "▶️") and mentions(board, person)


def asked(board: Message) -> int | None:
    """The id of the first person whom the board asks for a ▶️."""
    found = _ASKED.search(board.html) if has(board, "▶️") else None
    return int(found[1]) if found else None


def players_listed(lobby: Message | None) -> str:
    """Such as "Players (2): Ada, Ben"."""
    found = re.search(r"^\w+ \(\d+\):.*", lobby.text, re.MULTILINE) if lobby else None
    return found[0] if found else ""


def said_since(chat: Chat, message_id: int) -> list[Message]:
    said = []
    for message in reversed(chat.messages):
        if message.id <= message_id:
            break
        if message.sender:
            said.append(message)
    return said[::-1]


# Fishbowl


_ROUND_HEADING = re.compile(r"^<b>\w+ (\d) \w+ \d: (.*?)</b>", re.MULTILINE)  # "Round 2 of 3: Password"


def round_shown(board: Message) -> int | None:
    found = _ROUND_HEADING.search(board.html)
    return int(found[1]) if found else None


def round_named(board: Message) -> str | None:
    found = _ROUND_HEADING.search(board.html)
    return found[2] if found else None


def in_turn(board: Message | None) -> bool:
    """Whether the clock runs, at the table or by text."""
    return has(board, "🚫") and not has(board, "▶️")


def team_lines(board: Message) -> list[str]:
    return [line(board, dot) for dot in TEAMS]


def team_names(board: Message) -> list[list[str]]:
    """Each in the order in which it gives clues."""
    return [team.partition(": ")[2].split(", ") for team in team_lines(board) if team]


def card_shown(screen: Message | None) -> str | None:
    """At the table, the card on a giver's screen."""
    found = re.search("<blockquote><b>(.*)</b>", screen.html) if screen and has(screen, "✅") else None
    return html.unescape(found[1]) if found else None


def card_told(tap: Tap) -> str | None:
    """The card in the answer to a giver's tap."""
    return tap.text[1:-1] if tap.text.startswith("»") else None


# Wordforge


def tiles_shown(rack: Message) -> list[str]:
    found = re.search("<code>(.*)</code>", rack.html)
    return found[1].split() if found else []


def word_to_read(board: Message) -> str | None:
    found = re.search(": <b>([^<]*)</b>\n👉", board.html)
    return found[1] if found else None


def scores_shown(board: Message | None) -> str:
    """After a round's last reveal, such as "Ada 3 · Ben 2"."""
    found = re.search(r"^(?!👀).* <b>\d+</b> · .* <b>\d+</b>$", board.html, re.MULTILINE) if board else None
    return html.unescape(re.sub("<.*?>", "", found[0])) if found and has(board, "▶️") else ""


class TipRow(NamedTuple):
    """A button that names a word and its inventor, and the numbers under it."""

    heading: Button
    numbers: list[Button]

    @property
    def word(self) -> str:
        return self.heading.text.partition(" · ")[0]

    @property
    def inventor(self) -> str:
        return self.heading.text.partition(" · ")[2]

    @property
    def by_number(self) -> dict[str, Button]:
        return {button.text.removeprefix(LAID): button for button in self.numbers}

    @property
    def laid(self) -> str | None:
        for button in self.numbers:
            if button.text.startswith(LAID):
                return button.text.removeprefix(LAID)
        return None


def tip_rows(grid: Message) -> list[TipRow]:
    """Those of the page that is open."""
    rows = zip(grid.keyboard[::2], grid.keyboard[1::2], strict=False)
    return [TipRow(first[0], numbers) for first, numbers in rows if " · " in first[0].text]


def page_turn(grid: Message) -> Button | None:
    return offered(grid, "➡️")


def next_page(grid: Message) -> Button | None:
    """None on the last page, whose ➡️ leads back to the first."""
    turn = page_turn(grid)
    return turn if turn and not re.search(r" (\d+)/\1$", turn.text) else None


def laid_numbers(grid: Message) -> list[str]:
    """Those of every page."""
    return _LAID_NUMBER.findall(grid.text)


def task_numbers(grid: Message) -> dict[str, str]:
    numbered = re.findall(r"^(\d)\. (.*)", grid.text, re.MULTILINE)
    return {task.partition(f" {LAID}")[0]: digit for digit, task in numbered}
