"""What someone who reads a screen taps next. Buttons start with the same symbol in every language."""

import random

from locales import LANGUAGES
from locales.translator import Translator
from tgbot.playground.reading import asked, is_lobby, laid_numbers, next_page, offered, tip_rows

CARDS_EACH = 3
WORD_LENGTH = 6
ERASES = 0.25
_TIME_IS_UP = [Translator(language).plain("fishbowl-ending-time") for language in LANGUAGES]


def says_time_is_up(message):
    return any(words in message.text for words in _TIME_IS_UP)


class Players:
    def __init__(self):
        self._chance = random.Random(0)

    def choose(self, message, last):
        """Who taps which button, or None to wait. `last` is the previous move in this chat."""
        if not message.chat.private:
            return _in_group(message)
        button = self._in_private(message, last)
        return button and (message.chat.members[0], button)

    def _in_private(self, message, last):
        # One pass over the buttons, since the driver shares the machine. A rack's ⌫ comes before its 🆗.
        button = offered(message, "✅", "🎲", "⌫", "🆗", "▶️")
        if button is None or button.text.startswith("▶️"):
            return button
        if button.text.startswith("✅"):
            return None if says_time_is_up(message) else button
        if button.text.startswith("🎲"):
            return button if len(message.keyboard) <= CARDS_EACH else None
        hand_in = message.keyboard[-1][-1]
        handed_in = last and last.message is message and last.button == hand_in
        if handed_in and last.done_at:
            return None
        return (
            self._tip(message) if button is hand_in else self._forge(message, button, handed_in)
        ) or hand_in

    def _forge(self, rack, erase, refused):
        tiles = [button for row in rack.keyboard[:3] for button in row]
        free = [tile for tile in tiles if tile.text != "·"]
        used = len(tiles) - len(free)
        if used and (refused or self._chance.random() < ERASES):
            return erase
        return self._chance.choice(free) if used < WORD_LENGTH else None

    def _tip(self, grid):
        """A card on each word of this page, then on to the next page."""
        row = next((row for row in tip_rows(grid) if not row.laid), None)
        if row is None:
            return next_page(grid)
        laid = laid_numbers(grid)
        return self._chance.choice([button for button in row.numbers if button.text not in laid])


def _in_group(message):
    host = message.chat.members[0]
    if again := offered(message, "🔁"):
        return host, again
    go = offered(message, "▶️")
    if go and is_lobby(message):
        return host, go
    # A Fishbowl's giver taps ▶️ in private.
    if go and ":Go:" not in go.data and (user_id := asked(message)):
        return message.chat.telegram.people[user_id], go
    return None


class FirstButton:
    """For the baselines, whose screens mean nothing."""

    def choose(self, message, last):
        return message.chat.members[0], message.keyboard[0][0]
