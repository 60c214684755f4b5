"""Games of Fishbowl at the table, played at a human pace under Telegram's overall limit.

Givers act only on what their phones show: ✅ 2 to 8 seconds after a card arrives, and ▶️ as long after they
are asked. It follows the server's clock, so the benchmark plays it in real time and a test on a manual one.
"""

import heapq
import itertools
import random
from dataclasses import dataclass

from locales import LANGUAGES
from locales.translator import Translator
from tests.bench.players import says_time_is_up
from tgbot.playground.botapi import Message, Tap
from tgbot.playground.reading import offered

THINKING_SECONDS = (2, 8)
_FORCED_PAUSE = [Translator(language).plain("fishbowl-paused-undelivered") for language in LANGUAGES]


@dataclass(slots=True)
class _Guess:
    tap: Tap
    replaced_at: float | None = None  # when the giver's screen no longer had that ✅


@dataclass
class Outcome:
    games: int
    cards_a_second: float
    next_card: list[float]  # seconds, for each ✅ that drew one
    too_late: int  # taps on ✅ that were refused: the giver had not been told that the turn was over
    forced_pauses: int


class Tables:
    def __init__(self, telegram, groups, *, bunched=False):
        """Bunched, every first ▶️ is tapped at the same moment."""
        self._clock, self._games = telegram.clock, len(groups)
        self._chance, self._order = random.Random(0), itertools.count()
        self._offered = {person.chat: None for group in groups for person in group.members}
        self._planned, self._guesses, self._unanswered, self._pauses = [], [], {}, set()
        for chat in self._offered:
            self._see(chat.messages[-1], at_once=bunched)
        telegram.watchers.append(self._see)

    async def play(self, seconds, wait):
        """`wait` lets that many seconds pass."""
        end = self._clock.now() + seconds
        while (now := self._clock.now()) < end:
            while self._planned and self._planned[0][0] <= now:
                self._tap(*heapq.heappop(self._planned)[2:])
            # What is planned during a wait is at least the shortest thought away.
            soonest = [end, now + THINKING_SECONDS[0], *(at for at, *_ in self._planned[:1])]
            await wait(min(soonest) - now)

    def outcome(self, start, end):
        """Of the taps in that span, and of every pause. A missing card counts with its delay so far."""
        guesses = [guess for guess in self._guesses if start <= guess.tap.time < end]
        drew = [guess for guess in guesses if guess.tap.text.startswith("»") or not guess.tap.answered]
        scored = sum(guess.tap.text.startswith(("»", "✅")) for guess in guesses)
        return Outcome(
            self._games,
            cards_a_second=scored / (end - start),
            next_card=[(guess.replaced_at or self._clock.now()) - guess.tap.time for guess in drew],
            too_late=sum(guess.tap.answered for guess in guesses) - scored,
            forced_pauses=len(self._pauses),
        )

    def _see(self, message, at_once=False):
        if not isinstance(message, Message) or message.chat not in self._offered or message.deleted:
            return
        chat, now = message.chat, self._clock.now()
        button = offered(message, "✅", "▶️")
        if button and any(words in message.text for words in _FORCED_PAUSE):
            self._pauses.add(button.data)
        offer = (
            button.data
            if button and not (button.text.startswith("✅") and says_time_is_up(message))
            else None
        )
        if offer == self._offered[chat]:
            return
        self._offered[chat] = offer
        if guess := self._unanswered.pop(chat, None):
            guess.replaced_at = now
        if offer:
            at = now if at_once else now + self._chance.uniform(*THINKING_SECONDS)
            heapq.heappush(self._planned, (at, next(self._order), message, button))

    def _tap(self, message, button):
        chat = message.chat
        if self._offered[chat] == button.data:
            tap = chat.members[0].tap(message, button)
            if button.text.startswith("✅"):
                self._unanswered[chat] = guess = _Guess(tap)
                self._guesses.append(guess)
