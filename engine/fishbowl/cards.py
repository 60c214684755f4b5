"""Filling the bowl."""

from itertools import cycle

from engine import typed
from engine.actions import Write
from engine.context import Context
from engine.fishbowl.actions import Discard, Said, ShowAuthors, Suggest, Why
from engine.fishbowl.state import Authors, Card, Fishbowl
from engine.game import Seat, Stage
from engine.notices import Reason, Refused, require

LONGEST_CARD = 60
_QUOTED = 40


def may_write(game: Fishbowl, seat: Seat) -> bool:
    """From joining until play starts; a latecomer adds none."""
    if game.sealed or game.settings.quick or game.stage is Stage.OVER:
        return False
    return game.stage is Stage.LOBBY or seat in game.writers


def owed(game: Fishbowl, seat: Seat) -> int:
    return max(0, game.settings.cards - len(game.cards_by(seat)))


def write(game: Fishbowl, action: Write, context: Context) -> None:
    """Takes every line that it can, and names the ones that it cannot."""
    seat = _writer(game, context)
    lines = typed.lines(action.text)
    require(lines, Reason.NO_TEXT_WANTED)
    room = owed(game, seat)
    require(room, Why.CARDS_COMPLETE)
    fitting = [line for line in lines if len(line) <= LONGEST_CARD]
    if too_long := [line for line in lines if len(line) > LONGEST_CARD]:
        text, count = typed.shorten(too_long[0], _QUOTED), len(too_long)
        require(fitting, Why.CARD_TOO_LONG, text=text, count=count, most=LONGEST_CARD)
        context.tell(Said.CARD_TOO_LONG, text=text, count=count, most=LONGEST_CARD)
    for line in fitting[:room]:
        _add(game, line, seat)
    if spare := fitting[room:]:
        context.tell(Said.CARDS_SPARE, text=spare[0], count=len(spare))
    game.players[seat].recalls += 1


def suggest(game: Fishbowl, action: Suggest, context: Context) -> None:
    seat = _writer(game, context)
    require(owed(game, seat), Why.CARDS_COMPLETE)
    require(action.after == newest(game.cards_by(seat)))
    [text] = _suggestions(game, 1, context)
    _add(game, text, seat)
    context.tell(Said.CARD_ADDED, text=text)


def discard(game: Fishbowl, action: Discard, context: Context) -> None:
    seat = _writer(game, context)
    card = next((card for card in game.cards_by(seat) if card.id == action.card), None)
    if card is None:
        raise Refused(Reason.STALE)
    game.cards.remove(card)


def newest(cards: list[Card]) -> int:
    return cards[-1].id if cards else 0


def seal(game: Fishbowl, context: Context) -> None:
    """Everyone's share goes into the bowl; what was never written comes from the suggestions."""
    share = game.settings.cards
    written = [] if game.settings.quick else [game.cards_by(p.seat)[:share] for p in game.players]
    game.cards = [card for cards in written for card in cards]
    for text in _suggestions(game, sum(owed(game, seat) for seat in game.writers), context):
        _add(game, text, None)


def show_authors(game: Fishbowl, _: ShowAuthors, context: Context) -> None:
    """Only of cards that were guessed: the group never sees another."""
    require(game.stage is Stage.OVER and game.points and not game.authors_shown)
    require(game.find(context.actor), Reason.NOT_PLAYING)
    guessed = {point.card for point in game.points}
    game.authors_shown = True
    game.announce(Authors(cards=[card for card in game.cards if card.id in guessed]))


def _writer(game: Fishbowl, context: Context) -> Seat:
    seat = game.require_seat(context.actor)
    require(may_write(game, seat), Why.BOWL_SEALED if game.sealed else Why.NO_CARDS_WANTED)
    return seat


def _add(game: Fishbowl, text: str, author: Seat | None) -> None:
    game.cards_made += 1
    game.cards.append(Card(game.cards_made, text, author))


def _suggestions(game: Fishbowl, count: int, context: Context) -> list[str]:
    deck = list(context.materials[game.language].suggestions)
    game.chance().shuffle(deck)
    in_bowl = {card.text.casefold() for card in game.cards}
    deck.sort(key=lambda text: text.casefold() in in_bowl)
    return [text for text, _ in zip(cycle(deck), range(count))]
