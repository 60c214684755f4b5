"""Who plays, who watches and who hosts."""

import zlib
from dataclasses import replace

from engine import typed
from engine.actions import AddComputer, Forget, Join, Leave, Lost, Reached, Readmit, Remove, SitOut, Watch
from engine.context import Actor, Context
from engine.game import AnyGame, Closing, Stage
from engine.notices import Note, Reason, Refused, require
from engine.rules import AnyRules
from engine.table import names
from engine.table.events import Happened
from engine.table.players import (
    AT_THE_TABLE,
    TRANSITIONS,
    Account,
    Change,
    Computer,
    Controller,
    Forgotten,
    Player,
    Seat,
    Status,
)

_LEAVERS_KEPT = 20
_OUTSIDE = (Status.LEFT, Status.RESERVED_TO_WATCH)


def set_status(game: AnyGame, player: Player, how: Change) -> None:
    """The one way in which a seat changes."""
    before = player.status
    player.status, player.change, player.since = TRANSITIONS[how][before], how, game.wait.number
    game.emit(Happened.SEAT_CHANGED, player.seat, detail=before)
    if player.seat in game.skipped:
        game.skipped.remove(player.seat)


def change(rules: AnyRules, game: AnyGame, player: Player, how: Change, context: Context) -> None:
    """Changes a seat, and lets the game's own rules and the host's role follow."""
    before, was_full = player.status, not free_seats(rules, game)
    set_status(game, player, how)
    if player.status is Status.SEATED:
        if game.stage is Stage.PLAYING:
            rules.arrive(game, player.seat, context)
    elif before is Status.SEATED or (player.status is Status.LEFT and before is not Status.LEFT):
        _hand_on_hosting(game, player)
        deserted = all(each.computer for each in game.present()) and not any(p.sits_out for p in game.players)
        if game.stage is Stage.LOBBY and deserted:
            game.close(Closing.CALLED_OFF)
        elif game.stage is Stage.PLAYING and before is Status.SEATED:
            rules.depart(game, player.seat, context)
        player.since = game.wait.number  # the departure may have begun a new wait
        if was_full and free_seats(rules, game):
            game.vacated_during = game.wait.number


def _hand_on_hosting(game: AnyGame, player: Player) -> None:
    if game.host == player.seat and not player.sits_out:
        after = game.players[player.seat + 1 :] + game.players[: player.seat + 1]
        able = [each for each in after if not (each.guest or each.computer or game.policy.admins_host)]
        heirs = [p.seat for wanted in (Status.SEATED, Status.RESERVED) for p in able if p.status is wanted]
        # With nobody else to host, someone whose guests play on does so from the audience.
        game.host = heirs[0] if heirs else player.seat if player.status is Status.WATCHING else None


def require_admission(context: Context) -> None:
    """To any game in this room."""
    require(context.actor.account not in context.venue.kept_out, Reason.KEPT_OUT)
    require(not context.actor.overbooked, Reason.TOO_MANY_GAMES)


def require_welcome(rules: AnyRules, game: AnyGame, context: Context) -> None:
    """To a seat or the audience of this game."""
    actor = context.actor
    require(actor.account is not None, Reason.NOT_PLAYING)
    require_admission(context)
    require(actor.via is Account or not rules.is_played_in_chat(game), Reason.BROWSER_CANNOT_HEAR)
    require(removal_of(game, actor.account) is None, Reason.REMOVED)


def join(rules: AnyRules, game: AnyGame, _: Join, context: Context) -> None:
    """Joining reserves a seat, or at a full table a place in the audience, until the bot can reach them."""
    if game.seat_of(context.actor) is not None and take_charge(game, context.actor):
        context.tell(Note.HOSTING)
        return
    known = game.find(context.actor)
    if rules.most_watching and not _has_room(rules, game) and (not known or known.status in _OUTSIDE):
        watch(rules, game, Watch(), context)
        return
    take_seat(rules, game, context)
    context.tell(Note.JOINED if context.actor.reachable else Note.GO_PRIVATE)


def take_charge(game: AnyGame, actor: Actor) -> bool:
    """Makes a player the host of a game that has none, if they may be that."""
    own = game.seats_of(actor.account)
    if game.host is not None or (game.policy.admins_host and not actor.admin):
        return False
    if own and game.players[own[0]].status in AT_THE_TABLE:
        game.host = own[0]
    return game.host is not None


def take_seat(rules: AnyRules, game: AnyGame, context: Context) -> Player:
    """Whoever comes back brings the guests that left with them, as far as there is room."""
    actor, known = context.actor, game.find(context.actor)
    require_welcome(rules, game, context)
    require(known is None or known.status is not Status.SEATED, Reason.ALREADY_IN)
    if known is None or known.status not in AT_THE_TABLE:
        _make_room(rules, game, context)
    player = known or _add_person(rules, game, context)
    player.language = actor.language or game.language
    if game.host is None and (actor.admin or not game.policy.admins_host):
        game.host = player.seat
    sit_down(rules, game, player, context)
    for guest in guests_of(game, player):
        if (guest.went_along and free_seats(rules, game)) or guest.status is Status.RESERVED:
            sit_down(rules, game, guest, context)
    return player


def walk_in(rules: AnyRules, game: AnyGame, context: Context) -> Seat:
    """The actor's seat, which their first move gives them. Whoever plays in the group is in reach."""
    if (seat := game.seat_of(context.actor)) is not None:
        return seat
    return take_seat(rules, game, replace(context, actor=replace(context.actor, reachable=True))).seat


def watch(rules: AnyRules, game: AnyGame, _: Watch, context: Context) -> None:
    actor, known = context.actor, game.find(context.actor)
    require(rules.most_watching)
    require_welcome(rules, game, context)
    require(known is None or known.status not in AT_THE_TABLE, Reason.ALREADY_IN)
    others = [p for p in game.players if p is not known and p.status not in (*AT_THE_TABLE, Status.LEFT)]
    require(len(others) < rules.most_watching, Reason.TABLE_FULL, most=rules.most + rules.most_watching)
    player = known or _add_person(rules, game, context)
    player.language = actor.language
    change(rules, game, player, Change.WATCH if actor.reachable else Change.RESERVE_TO_WATCH, context)
    context.tell(Note.WATCHING if actor.reachable else Note.GO_PRIVATE)


def sit_out(rules: AnyRules, game: AnyGame, _: SitOut, context: Context) -> None:
    require(game.stage is Stage.LOBBY, Reason.ALREADY_STARTED)
    seat = game.require_seat(context.actor)
    require(seat == game.host, Reason.NOT_HOST, host=game.name(game.host))
    change(rules, game, game.players[seat], Change.SIT_OUT, context)


def add_computer(rules: AnyRules, game: AnyGame, action: AddComputer, context: Context) -> None:
    require(rules.computer_names)
    game.require_host(context.actor)
    require(action.present == sum(player.computer for player in game.present()))
    require(free_seats(rules, game), Reason.TABLE_FULL, most=rules.most)
    _seat_computer(rules, game, context)


def fill_up(rules: AnyRules, game: AnyGame, context: Context) -> None:
    for _ in range(min(rules.fewest - len(game.seated()), free_seats(rules, game))):
        _seat_computer(rules, game, context)


def _seat_computer(rules: AnyRules, game: AnyGame, context: Context) -> None:
    player = next((p for p in game.players if p.computer and p.status is Status.LEFT), None)
    if player is None:
        name = names.distinct(game, *rules.computer_names)
        player = add_player(rules, game, Computer(), name, game.language, context)
    change(rules, game, player, Change.SIT, context)


def reached(rules: AnyRules, game: AnyGame, _: Reached, context: Context) -> None:
    for player in _actors_household(game, context):
        if player.status is Status.RESERVED:
            game.active_at = context.now
        if player.status in TRANSITIONS[Change.REACH]:
            change(rules, game, player, Change.REACH, context)


def leave(rules: AnyRules, game: AnyGame, _: Leave, context: Context) -> None:
    player = game.find(context.actor)
    if player is None or player.status is Status.LEFT:
        raise Refused(Reason.NOT_PLAYING)
    go(rules, game, player, context)
    context.tell(Note.LEFT)


def remove(rules: AnyRules, game: AnyGame, action: Remove, context: Context) -> None:
    game.require_host(context.actor)
    player = game.require_player(action.seat)
    owns = not player.guest and player.account is not None and player.account == context.venue.owner
    require(not owns or player.seat == context.actor.seat, Reason.OWNS_THE_ROOM, name=player.name)
    # A computer can simply be added again. Only an admin can keep the host out, not whoever stands in.
    spared = (context.actor.seat, None if context.actor.admin else game.host)
    lasts = not (player.computer or player.seat in spared)
    # Someone who has left can still be removed, or leaving first would be a way to come back.
    require(player.status is not Status.LEFT or (lasts and not player.removed))
    if not lasts:
        return go(rules, game, player, context)
    guests = guests_of(game, player)
    # A guest who had gone for reasons of their own does not come back when the owner is readmitted.
    along = [guest for guest in guests if guest.change not in (Change.DISMISS, Change.REMOVE)]
    going = {each.seat: Change.REMOVE_ALONG if each in along else Change.REMOVE for each in (*guests, player)}
    # All are marked before any gets up, since a departure can end the game and so name its winner.
    for seat, how in going.items():
        game.players[seat].change = how
    game.packs = [pack for pack in game.packs if pack.brought_by != player.seat]
    rules.moderation.expel(game, [*going], context)
    for seat, how in going.items():
        change(rules, game, game.players[seat], how, context)
    return context.tell(Note.REMOVED, name=player.name)


def readmit(rules: AnyRules, game: AnyGame, action: Readmit, context: Context) -> None:
    game.require_host(context.actor)
    player = game.require_player(action.seat)
    require(player.removed)
    kept_out = (removal_of(game, account) for account in context.venue.kept_out)
    require(player.seat not in kept_out, Reason.STILL_KEPT_OUT)
    for guest in guests_of(game, player):
        if guest.change is Change.REMOVE_ALONG:
            change(rules, game, guest, Change.LEAVE, context)
    change(rules, game, player, Change.READMIT, context)
    if isinstance(player.controller, Forgotten):
        player.controller = Forgotten()
    context.tell(Note.READMITTED, name=player.name)


def removal_of(game: AnyGame, account: int | None) -> Seat | None:
    """The seat from which this account was removed, also if it has been forgotten since."""
    own, forgotten = game.seats_of(account)[:1], _forgotten(account)
    return next(
        (p.seat for p in game.players if p.removed and (p.seat in own or p.controller == forgotten)), None
    )


def unseat_absentee(rules: AnyRules, game: AnyGame, player: Player, context: Context) -> None:
    """Someone whose guests play on stays in the audience, since the game needs their phone."""
    hosts_guests = any(guest.status is Status.SEATED for guest in guests_of(game, player))
    change(rules, game, player, Change.STAND_BY if hosts_guests else Change.MISS_OUT, context)


def lost(rules: AnyRules, game: AnyGame, _: Lost, context: Context) -> None:
    """Whoever blocks the bot stops counting, but their seat waits for them."""
    for player in reversed(_actors_household(game, context)):
        if player.status in TRANSITIONS[Change.LOSE]:
            change(rules, game, player, Change.LOSE, context)


def forget(rules: AnyRules, game: AnyGame, _: Forget, context: Context) -> None:
    theirs = _actors_household(game, context)
    for player in reversed(theirs):
        if game.stage is not Stage.OVER and player.status is not Status.LEFT:
            change(rules, game, player, Change.LEAVE, context)
        player.controller = _forgotten(player.account) if player.removed and not player.guest else Forgotten()
        player.name, player.language = _nameless(player.seat), game.language
        game.emit(Happened.SEAT_REASSIGNED, player.seat)
    if theirs:
        rules.moderation.forget(game, [player.seat for player in theirs], context)


def go(rules: AnyRules, game: AnyGame, player: Player, context: Context) -> None:
    """Their guests go with them."""
    for each in (*guests_of(game, player), player):
        if each.status is not Status.LEFT:
            change(rules, game, each, Change.LEAVE, context)


def guests_of(game: AnyGame, player: Player) -> list[Player]:
    seats = () if player.guest else game.seats_of(player.account)
    return [game.players[seat] for seat in seats if seat != player.seat]


def free_seats(rules: AnyRules, game: AnyGame) -> int:
    return rules.most - len(game.present())


def add_player(
    rules: AnyRules, game: AnyGame, controller: Controller, name: str, language: str, context: Context
) -> Player:
    """The caller must seat this player before adding another, who could otherwise get the same seat."""
    seat = _disused_seat(rules, game, controller)
    if seat is None:
        seat = len(game.players)
    else:
        rules.moderation.release(game, seat, context)
        game.emit(Happened.SEAT_REASSIGNED, seat)
    taken = {player.figure for player in game.players if player.seat != seat}
    look = min({*range(len(taken) + 1)} - taken) if seat in taken else None
    newcomer = Player(seat=seat, controller=controller, name=name, language=language, look=look)
    game.players[seat : seat + 1] = [newcomer]
    return game.players[seat]


def _disused_seat(rules: AnyRules, game: AnyGame, newcomer: Controller) -> Seat | None:
    """Once many have come and gone, their seats go to newcomers, so that a game cannot grow without end.

    An account's removal is never lost that way. Guests and browsers go first: anyone can make up more.
    """
    if len(game.players) < rules.most + rules.most_watching + _LEAVERS_KEPT:
        return None
    on_record, brought = rules.moderation.seats_on_record(game), {pack.brought_by for pack in game.packs}
    owners = {newcomer.account, *(player.account for player in game.players if player.guest)}

    def is_made_up(player: Player) -> bool:
        return player.guest or player.in_browser

    disused = [
        player
        for player in game.players
        if player.status is Status.LEFT
        and not (player.seat in on_record or player.seat in brought)
        and (player.guest or player.account not in owners)
        and (is_made_up(player) or not player.removed)
    ]
    disused.sort(key=lambda player: (not is_made_up(player), player.removed, player.since))
    return disused[0].seat if disused else None


def sit_down(rules: AnyRules, game: AnyGame, player: Player, context: Context) -> None:
    """The player is the actor or their guest, so the seat is only reserved if the actor is out of reach."""
    change(rules, game, player, Change.SIT if context.actor.reachable else Change.RESERVE, context)


def _add_person(rules: AnyRules, game: AnyGame, context: Context) -> Player:
    actor = context.actor
    first = typed.shorten(typed.tidy(actor.first_name)) or _nameless(len(game.players))
    name = names.distinct(game, first, typed.shorten(typed.tidy(f"{first} {actor.last_name}")))
    return add_player(rules, game, actor.controller, name, actor.language, context)


def _has_room(rules: AnyRules, game: AnyGame) -> bool:
    in_lobby = game.stage is Stage.LOBBY
    return bool(free_seats(rules, game)) or (in_lobby and any(player.computer for player in game.present()))


def _make_room(rules: AnyRules, game: AnyGame, context: Context) -> None:
    """In a full lobby, a computer gives up its seat to a person."""
    require(_has_room(rules, game), Reason.TABLE_FULL, most=rules.most)
    if not free_seats(rules, game):
        change(rules, game, [p for p in game.present() if p.computer][-1], Change.LEAVE, context)


def _actors_household(game: AnyGame, context: Context) -> list[Player]:
    return [game.players[seat] for seat in game.seats_of(context.actor.account)]


def _forgotten(account: int | None) -> Forgotten:
    return Forgotten(checksum=zlib.crc32(f"{account}".encode()))


def _nameless(seat: int) -> str:
    return f"#{seat + 1}"
