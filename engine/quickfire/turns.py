"""Taking a card, describing it and guessing it."""

import math
import random

from engine.actions import Say
from engine.context import Context
from engine.game import Closing
from engine.notices import Refused, require
from engine.quickfire.actions import Did, Look, Said, Swap, Take, Why
from engine.quickfire.state import CLAIM, LONGEST_TURN, QUIET, SILENCE, Ending, Outcome, Quickfire, Turn
from engine.rules import AnyRules
from engine.table import seats
from engine.table.events import Reach
from engine.table.players import Seat
from engine.words import Breach, ClueRule, is_right_guess, judge_clue

_CLUES_KEPT = 20
_DATE_SLACK = 1  # a message is dated in whole seconds


def look(rules: AnyRules, game: Quickfire, action: Look | Take | Swap, context: Context) -> None:
    """Each of the three buttons shows the giver their card, and makes a giver of whoever may be one."""
    seat, turn, now = game.seat_of(context.actor), game.turn, context.now
    if turn:
        require(seat == turn.giver, Why.DESCRIBING, giver=game.name(turn.giver))
        if isinstance(action, Swap):  # it buys no time, or one person could keep the turn for ever
            turn = _draw(game, turn.giver, turn.ends_at, context)
    else:
        if seat is None or seat != game.claimant:
            seconds = math.ceil(game.claimed_until - now)
            require(seconds <= 0, Why.CLAIMED, name=game.name(game.claimant), seconds=seconds)
            require(isinstance(action, Take), Why.TAKE_FIRST)
        turn = _draw(game, seats.walk_in(rules, game, context), now + LONGEST_TURN, context)
    game.turn, game.played_at = turn, now
    game.emit(Did.LOOKED, turn.giver, reach=Reach.OWN)
    context.tell(Said.CARD, popup=True, text=turn.card)


def _draw(game: Quickfire, giver: Seat, ends_at: float, context: Context) -> Turn:
    box, deck = context.materials[game.language], game.deck
    cards = [*{c.text.casefold(): (pack.id, c) for pack in game.packs for c in box.pack(pack.id)}.values()]
    lap, place = divmod(deck.drawn, len(cards))
    random.Random(f"{deck.order}:{lap}").shuffle(cards)
    deck.drawn += 1
    pack, card = cards[place]
    # A card that every language has can be guessed in any of them.
    twins = [c for each in context.materials.values() for c in each.pack(pack) if card.id and c.id == card.id]
    return Turn(
        giver=giver,
        card=card.text,
        aliases=[*card.aliases, *(text for twin in twins for text in (twin.text, *twin.aliases))],
        drawn_at=context.now,
        ends_at=ends_at,
        overheard=context.venue.hears_chat,
    )


def say(rules: AnyRules, game: Quickfire, action: Say, context: Context) -> None:
    turn, lexicon = game.turn, context.materials[game.language].lexicon
    if turn is None or action.sent_at < turn.drawn_at - _DATE_SLACK:
        raise Refused(Why.CHATTER)
    names = [player.name for player in game.players]
    if game.seat_of(context.actor) != turn.giver:
        is_right = action.text and is_right_guess(action.text, turn.card, lexicon, turn.aliases, names)
        require(is_right, Why.CHATTER)
        guesser = seats.walk_in(rules, game, context)
        for seat in (guesser, turn.giver):
            game.points[seat] = game.points.get(seat, 0) + 1
        _end_turn(game, turn, Ending.GUESSED, context.now, guesser=guesser)
    else:
        require(not action.edited or action.id in turn.clues, Why.CHATTER)
        turn.clues = [*turn.clues, action.id][-_CLUES_KEPT:]
        game.emit(Did.CLUED, turn.giver, reach=Reach.OWN)
        if action.text is None:
            _end_turn(game, turn, Ending.FOUL, context.now, breach=Breach.MEDIA)
        elif breach := judge_clue(action.text, turn.card, ClueRule.TABOO, (), lexicon, names):
            _end_turn(game, turn, Ending.FOUL, context.now, breach=breach)
    game.played_at = context.now


def _end_turn(
    game: Quickfire,
    turn: Turn,
    ending: Ending,
    now: float,
    guesser: Seat | None = None,
    breach: Breach | None = None,
) -> None:
    game.turn, game.claimant = None, turn.giver if breach else guesser
    game.claimed_until = now if game.claimant is None else now + CLAIM
    game.announcements = []  # only the latest is worth a call
    outcome = Outcome(ending=ending, card=turn.card, giver=turn.giver, guesser=guesser, breach=breach)
    game.announce(outcome, live=True)
    game.begin_wait(now)


def depart(game: Quickfire, seat: Seat, context: Context) -> None:
    if game.turn and game.turn.giver == seat:
        _end_turn(game, game.turn, Ending.UNGUESSED, context.now)
    elif game.claimant == seat:
        game.claimant, game.claimed_until = None, context.now


def deadline(game: Quickfire) -> float:
    if turn := game.turn:
        return min(turn.ends_at, game.played_at + SILENCE) if turn.overheard else turn.ends_at
    return game.played_at + QUIET


def expire(game: Quickfire, context: Context) -> None:
    if game.turn:
        _end_turn(game, game.turn, Ending.UNGUESSED, context.now)
    else:
        game.close(Closing.PLAYED_OUT)


def postpone(game: Quickfire, seconds: float) -> None:
    game.played_at += seconds
    if game.turn:
        game.turn.ends_at += seconds
