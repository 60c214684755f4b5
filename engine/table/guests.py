"""Guests: people without an account, who play on the phone of whoever brought them."""

import re
from collections.abc import Iterable

from engine import lists, typed
from engine.actions import AddChildren, AddGuests, DismissGuest, MarkChild, OfferGuest, TakeGuest
from engine.context import Context, Materials
from engine.game import AnyGame
from engine.notices import Note, Reason, Refused, require
from engine.rules import AnyRules
from engine.table import seats
from engine.table.events import Happened
from engine.table.players import AT_THE_TABLE, Change, Guest, Player, Seat, Status


def add(rules: AnyRules, game: AnyGame, action: AddGuests, context: Context) -> None:
    """All of them or none. Their sender takes a seat too, and a guest who has gone comes back by name."""
    actor, owner = context.actor, game.find(context.actor)
    seats.require_welcome(rules, game, context)
    names = _names(action.names, context.materials.values())
    known = {player.name.casefold(): player for player in game.players}
    # A guest in play cannot move to a phone that the bot cannot reach.
    taken = [
        n for n, p in known.items() if not is_free(p) or (p.status is Status.SEATED and not actor.reachable)
    ]
    new, doubles = lists.distinct(names, known=taken)
    if doubles:
        raise Refused(Reason.GUEST_DOUBLED, name=doubles[0])
    joins = owner is None or owner.status not in AT_THE_TABLE
    free = seats.free_seats(rules, game) - joins
    at_the_table = {player.name.casefold() for player in game.present()}
    needed = sum(name.casefold() not in at_the_table for name in new)
    require(needed <= free, Reason.TOO_FEW_SEATS, free=max(0, free), most=rules.most)
    # The guests sit down first, or those whom their sender brought earlier might take their seats.
    # Of them, those who come back go first, or a new one might be given the seat that they left.
    for name in sorted(new, key=lambda name: name.casefold() not in known):
        guest = known.get(name.casefold()) or seats.add_player(
            rules, game, Guest(owner=actor.controller), name, actor.language, context
        )
        _move_in(rules, game, guest, context)
    if owner is None or owner.status is not Status.SEATED:
        seats.take_seat(rules, game, context)
    context.tell(Note.GUESTS_SEATED if actor.reachable else Note.GO_PRIVATE, names=", ".join(new))


def add_children(rules: AnyRules, game: AnyGame, action: AddChildren, context: Context) -> None:
    game.require_host(context.actor)
    names = {name.casefold(): name for name in _names(action.names, context.materials.values())}
    here = {player.name.casefold() for player in game.players if player.status is not Status.LEFT}
    if new := [name for key, name in names.items() if key not in here]:
        add(rules, game, AddGuests("\n".join(new)), context)
    for player in game.players:
        player.child |= player.name.casefold() in names


def mark_child(_: AnyRules, game: AnyGame, action: MarkChild, context: Context) -> None:
    game.require_host(context.actor)
    game.require_player(action.seat).child = bool(action.child)


def dismiss(rules: AnyRules, game: AnyGame, action: DismissGuest, context: Context) -> None:
    seats.change(rules, game, _own_guest(game, action.guest, context), Change.DISMISS, context)


def offer(_: AnyRules, game: AnyGame, action: OfferGuest, context: Context) -> None:
    guest = _own_guest(game, action.guest, context)
    guest.controller = guest.controller.model_copy(update={"offered": bool(action.offered)})


def take_over(rules: AnyRules, game: AnyGame, action: TakeGuest, context: Context) -> None:
    game.require_seat(context.actor)
    guest = game.require_player(action.guest)
    require(is_free(guest))
    require(guest.status in AT_THE_TABLE or seats.free_seats(rules, game), Reason.TABLE_FULL, most=rules.most)
    _move_in(rules, game, guest, context)
    context.tell(Note.GUESTS_SEATED, names=guest.name)


def is_free(player: Player) -> bool:
    """A guest in play changes phones only with their owner's consent: their secrets go along."""
    controller = player.controller
    offered = isinstance(controller, Guest) and (controller.offered or player.status is Status.LEFT)
    return offered and not player.removed


def _move_in(rules: AnyRules, game: AnyGame, guest: Player, context: Context) -> None:
    guest.controller, guest.language = Guest(owner=context.actor.controller), context.actor.language
    game.emit(Happened.SEAT_REASSIGNED, guest.seat)
    if guest.status is not Status.SEATED:
        seats.sit_down(rules, game, guest, context)


def _own_guest(game: AnyGame, seat: Seat, context: Context) -> Player:
    require(seat in game.seats_of(context.actor.account))
    guest = game.players[seat]
    require(guest.guest and guest.status is not Status.LEFT)
    return guest


def _names(text: str, languages: Iterable[Materials]) -> list[str]:
    """One a line, or with commas or "and" between them. A name has a letter, a digit or an emoji."""
    joiners = "|".join(re.escape(box.conjunction) for box in languages)
    separator = re.compile(rf"[,;&+]|(?<!\S)(?:{joiners})(?!\S)")
    parts = (
        typed.tidy(part).strip(' .!"“”„') for line in lists.lines(text) for part in separator.split(line)
    )
    names = [name for name in parts if any(letter.isalnum() or ord(letter) > 0x2300 for letter in name)]
    require(names, Reason.GUEST_NAMELESS)
    require(max(map(len, names)) <= typed.LONGEST_NAME, Reason.GUEST_NAME_TOO_LONG, most=typed.LONGEST_NAME)
    return names
