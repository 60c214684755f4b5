"""Filling the bowl."""

from collections.abc import Sequence
from itertools import cycle, zip_longest

from engine import lists, typed
from engine.actions import Write
from engine.context import Context
from engine.fishbowl import deck
from engine.fishbowl.actions import CutCard, Discard, Said, ShowAuthors, Suggest, Why
from engine.fishbowl.state import Authors, Card, Fishbowl, PackedCard
from engine.game import Stage
from engine.notices import Reason, Refused, require
from engine.table import packs
from engine.table.players import Seat

LONGEST_CARD = 60
_QUOTED = 40


def may_write(game: Fishbowl, seat: Seat) -> bool:
    """From joining until play starts; a latecomer adds none."""
    if game.sealed or game.screening or game.settings.quick or game.stage is Stage.OVER:
        return False
    return game.stage is Stage.LOBBY or seat in game.writers


def owed(game: Fishbowl, seat: Seat) -> int:
    return max(0, game.settings.cards - len(game.cards_by(seat)))


def still_writes(game: Fishbowl, seat: Seat) -> bool:
    return may_write(game, seat) and owed(game, seat) > 0


def write(game: Fishbowl, action: Write, context: Context) -> None:
    seat = _writer(game, context)
    own = {card.text: card for card in game.cards_by(seat)}
    gone, texts = lists.read(action, LONGEST_CARD, own, context)
    _take(game, seat, texts, [own[text] for text in gone], context)


def cut(game: Fishbowl, action: CutCard, context: Context) -> None:
    seat = _writer(game, context)
    card = _own_card(game, seat, action.card)
    require(lists.can_be_cut(card.text))
    require(owed(game, seat), Why.CARDS_COMPLETE)
    _take(game, seat, lists.cut(card.text), [card], context)


def _take(game: Fishbowl, seat: Seat, texts: list[str], replaced: list[Card], context: Context) -> None:
    """Takes every text that it can, and names the ones that it cannot.

    What does not fit in this player's share fills those of the others on their phone.
    """
    kept = [card for card in game.cards_by(seat) if card not in replaced]
    room = max(game.settings.cards - len(kept), len(replaced))
    require(room > 0 or not texts, Why.CARDS_COMPLETE)
    too_long = [typed.shorten(text, _QUOTED) for text in texts if len(text) > LONGEST_CARD]
    new, doubles = lists.distinct(
        [text for text in texts if len(text) <= LONGEST_CARD], known=[card.text for card in kept]
    )
    if not new and too_long:
        raise Refused(Why.CARD_TOO_LONG, text=too_long[0], count=len(too_long), most=LONGEST_CARD)
    if not new and doubles:
        raise Refused(Why.CARD_DOUBLED, text=doubles[0])
    place = game.cards.index(replaced[0]) if replaced else len(game.cards)
    cards = [*game.cards[:place], *(_make(game, text, seat) for text in new[:room]), *game.cards[place:]]
    game.cards = [card for card in cards if card not in replaced]
    spare, passed_on = new[room:], []
    for other in game.household(seat):
        while spare and still_writes(game, other):
            game.cards.append(_make(game, spare.pop(0), other))
            passed_on.append(game.name(other))
    if passed_on:
        context.tell(Said.CARDS_PASSED_ON, count=len(passed_on), names=", ".join(dict.fromkeys(passed_on)))
    if too_long:
        context.tell(Said.CARD_TOO_LONG, text=too_long[0], count=len(too_long), most=LONGEST_CARD)
    if doubles:
        context.tell(Said.CARD_DOUBLED, text=doubles[0])
    if spare:
        context.tell(Said.CARDS_SPARE, text=spare[0], count=len(spare))


def suggest(game: Fishbowl, action: Suggest, context: Context) -> None:
    seat = _writer(game, context)
    require(owed(game, seat), Why.CARDS_COMPLETE)
    require(action.after == newest(game.cards_by(seat)))
    [card] = deck.draw(game, 1, context)
    _add_packed(game, card, seat)
    context.tell(Said.CARD_ADDED, text=game.text_of(game.cards_made, seat))


def discard(game: Fishbowl, action: Discard, context: Context) -> None:
    _take_out(game, [_own_card(game, _writer(game, context), action.card)])


def newest(cards: Sequence[Card]) -> int:
    return max((card.id for card in cards), default=0)


def seal(game: Fishbowl, context: Context) -> None:
    """Everyone's share goes into the bowl; what was never written comes from the packs."""
    settings, size = game.settings, deck.bowl_size(game, len(game.writers))
    written = [] if settings.quick else [game.cards_by(p.seat)[: settings.cards] for p in game.players]
    if settings.bowl:
        game.cards = _evenly(game, written, size)
        missing = size - len(game.cards)
    else:
        game.cards = [card for cards in written for card in cards]
        missing = size - sum(settings.cards - owed(game, seat) for seat in game.writers)
    for card in deck.draw(game, missing, context):
        _add_packed(game, card, None)
    game.stock, game.packed = [], {c.id: game.packed[c.id] for c in game.cards if c.id in game.packed}


def add_fresh(game: Fishbowl, fresh: Sequence[PackedCard]) -> list[int]:
    for card in fresh:
        _add_packed(game, card, None)
    return [card.id for card in game.cards[-len(fresh) :]]


def clear_fresh(game: Fishbowl) -> None:
    """Takes out the play-off's cards that nobody guessed, so that the room does not count them as seen."""
    unused = {*game.fresh} - {point.card for point in game.points}
    _take_out(game, [card for card in game.cards if card.id in unused])
    game.fresh = [card for card in game.fresh if card not in unused]


def _evenly(game: Fishbowl, written: list[list[Card]], most: int) -> list[Card]:
    """Nobody has a second card in the bowl before everyone has one."""
    chance = game.chance()
    hands = [chance.sample(cards, len(cards)) for cards in chance.sample(written, len(written))]
    return [card for layer in zip_longest(*hands) for card in layer if card][:most]


def expel(game: Fishbowl, seats: Sequence[Seat], context: Context) -> None:
    """In a bowl that is in play, cards from the packs stand in for theirs, so that no count changes."""
    dropped = packs.just_dropped(game, context)
    brought = {card_id for card_id, packed in game.packed.items() if packed.pack in dropped}
    theirs = [card for card in game.cards if card.author in seats or card.id in brought]
    if dropped and game.stock:
        deck.lay_in_stock(game, context)
    if game.sealed:
        stand_ins = cycle(deck.draw(game, len(theirs), context))
        game.stand_ins |= {card.id: stand_in for card, stand_in in zip(theirs, stand_ins, strict=False)}


def swap_in(game: Fishbowl, card_id: int) -> None:
    """An expelled card is replaced only as it comes to hand: until then a recap may need its text."""
    if stand_in := game.stand_ins.get(card_id):
        game.cards = [Card(card_id, stand_in.text, None) if c.id == card_id else c for c in game.cards]
        game.packed[card_id] = stand_in


def withdraw(game: Fishbowl, seats: Sequence[Seat]) -> None:
    """Takes their cards, and those of any pack that is gone, out of a bowl that is not yet in play."""
    if game.sealed:
        return
    game.stock = [card for card in game.stock if deck.is_at_hand(game, card)]
    orphans = [card_id for card_id, card in game.packed.items() if not deck.is_at_hand(game, card)]
    _take_out(game, [card for card in game.cards if card.author in seats or card.id in orphans])


def _take_out(game: Fishbowl, gone: Sequence[Card]) -> None:
    game.cards = [card for card in game.cards if card not in gone]
    for card in gone:
        game.packed.pop(card.id, None)


def show_authors(game: Fishbowl, _: ShowAuthors, context: Context) -> None:
    """Lists only the cards that were guessed: the group never sees any other."""
    require(game.stage is Stage.OVER and game.points and not game.authors_shown)
    require(game.find(context.actor), Reason.NOT_PLAYING)
    guessed = {point.card for point in game.points} - game.stand_ins.keys()
    game.authors_shown = True
    game.announce(Authors(cards=[card for card in game.cards if card.id in guessed]))


def _writer(game: Fishbowl, context: Context) -> Seat:
    seat = game.require_seat(context.actor)
    require(may_write(game, seat), Why.BOWL_SEALED if game.sealed or game.screening else Why.NO_CARDS_WANTED)
    return seat


def _own_card(game: Fishbowl, seat: Seat, card_id: int) -> Card:
    card = next((card for card in game.cards_by(seat) if card.id == card_id), None)
    if card is None:
        raise Refused(Reason.STALE)
    return card


def _make(game: Fishbowl, text: str, author: Seat | None) -> Card:
    game.cards_made += 1
    return Card(game.cards_made, text, author)


def _add_packed(game: Fishbowl, card: PackedCard, author: Seat | None) -> None:
    game.cards.append(_make(game, card.text, author))
    game.packed[game.cards_made] = card
