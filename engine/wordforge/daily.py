"""One visit a day. Two rounds overlap, so a visit at any hour has words to guess and a word to invent.

`Wordforge.hands` hold yesterday's words, which are being guessed, and `Wordforge.today` the deal that is
being forged. Only dawn moves the game on: it reveals the one, lays the other down, and deals.
"""

import math

from engine.context import Context
from engine.table import resting
from engine.table.players import Seat
from engine.wordforge import dealing, scoring, tasks
from engine.wordforge.state import DAY, WEEK, Day, Phase, Wordforge

SHORTEST_DAY = 6 * 60 * 60  # a day that would be shorter lasts until the dawn after
_BEST_WORDS_KEPT = 15
_NEWS_KEPT = 10  # for a chat that takes no messages, and for a room that has only pages


def awaited(game: Wordforge) -> tuple[Seat, ...]:
    """Who has not finished today's visit."""
    return tuple(seat for seat in game.seated() if is_busy(game, seat))


def is_busy(game: Wordforge, seat: Seat) -> bool:
    hand = game.forging_hands.get(seat)
    return game.has_to_guess(seat) or (hand is not None and not hand.word)


def deal(game: Wordforge, context: Context) -> None:
    tasks.recycle(game, context)
    hands, cards = dealing.draw(game, game.seated(), context)
    game.today = Day(hands=hands, number_cards=cards, ends_at=_next_dawn(game, context))
    game.deal += 1
    game.begin_wait(context.now)


def arrive(game: Wordforge, seat: Seat, context: Context) -> None:
    """A latecomer invents at once, and guesses from tomorrow."""
    if game.today and seat not in game.today.hands:
        dealing.deal_in(game, game.today, seat, context)
    if not game.players[seat].computer:
        game.last_visit = game.day


def turn(game: Wordforge, context: Context) -> None:
    """Begins the next day. If nobody has come for a week, the game falls asleep instead."""
    if game.day - game.last_visit >= WEEK:
        resting.fall_asleep(game, context.now)
        return
    assert game.today is not None
    game.settle_announcements()
    del game.announcements[:-_NEWS_KEPT]
    if game.round % WEEK == 1:
        _begin_week(game)
    for inventor in game.unrevealed():
        scoring.reveal(game, inventor)
    revealed = [game.round] if game.inventions() else []
    if game.host is not None and game.day - game.visits.get(game.host, (0, 0))[0] >= WEEK:
        game.anyone_may_host = not game.policy.admins_host  # nobody loses a seat, so the role never passes on
    _lay_words_down(game, game.today)
    deal(game, context)
    game.open_rounds = dict.fromkeys(revealed, game.today.ends_at)


def _begin_week(game: Wordforge) -> None:
    game.best_words = scoring.understood(game)[:_BEST_WORDS_KEPT]
    game.words, game.bonus, game.corrections, game.audience_scores = [], {}, 0, {}


def _lay_words_down(game: Wordforge, day: Day) -> None:
    """Even one word is worth guessing. Whoever has no word still has a hand to guess with."""
    for seat in day.hands.keys() - game.seated():
        day.hands[seat].word = None
    game.round, game.audience_guesses = game.day, {}
    if any(hand.word for hand in day.hands.values()):
        game.hands, game.number_cards, game.phase = day.hands, day.number_cards, Phase.TIPPING
    else:
        game.hands, game.number_cards, game.phase = {}, [], Phase.FORGING


def resume(game: Wordforge, context: Context) -> None:
    game.last_visit = game.day
    _end_day_at(game, _next_dawn(game, context))


def postpone(game: Wordforge, seconds: float) -> None:
    """After a short outage the day still turns at dawn. A long one must cost nobody their visit."""
    if game.today and seconds >= SHORTEST_DAY:
        _end_day_at(game, game.today.ends_at + DAY * math.ceil(seconds / DAY))


def _end_day_at(game: Wordforge, at: float) -> None:
    assert game.today is not None
    game.today.ends_at, game.open_rounds = at, dict.fromkeys(game.open_rounds, at)


def _next_dawn(game: Wordforge, context: Context) -> float:
    if context.calendar is None:
        return context.now + DAY
    zone = context.calendar.zone_or_likely(game.zone, game.language)
    nights = context.calendar.nights_around(context.now, zone, game.settings.dusk, game.settings.dawn)
    return min(dawn for _, dawn in nights if dawn >= context.now + SHORTEST_DAY)
