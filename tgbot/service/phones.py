"""Phones that show several screens in turn: for which seat they act, and when a screen is covered again."""

from dataclasses import replace

from engine.actions import Action, AddGuests, GoOn, Report, Submission, TakeGuest, Write
from engine.context import Actor
from engine.game import Stage
from engine.notices import Note, Notice, Reason, Refusal, refusal, require
from engine.table.players import Seat, Status
from tgbot.presentation import households
from tgbot.presentation.state import Answer, Phone
from tgbot.store.documents import AnyStoredGame

_MOST_TYPED = 100  # messages a phone, so that typing cannot make a stored game grow without end


def phone_of(stored: AnyStoredGame, account: int | None) -> Phone:
    return stored.presentation.phones.setdefault(stored.game.seats_of(account)[0], Phone())


def acting_seat(
    stored: AnyStoredGame, account: int | None, action: Action, named: Seat | None
) -> Seat | None:
    """Of the seats that an account controls, the one that this action is for."""
    game, own = stored.game, stored.game.seats_of(account)
    seats = households.seats_on(game, account) if len(own) > 1 else own
    if len(seats) <= 1:
        require(named is None or named in own[:1])
        return next(iter(own), None)
    holder = holder_of(stored, account)
    if named is not None:
        require(named == holder)
        return named
    if isinstance(action, Write):
        return _writer(stored, seats) if holder is None else holder
    if type(action) not in stored.rules.moves and not isinstance(action, GoOn):
        return own[0]
    playing = [seat for seat in seats if game.players[seat].status is Status.SEATED]
    entitled = [seat for seat in stored.rules.input.entitled(game, action) if seat in seats]
    return [*entitled, *playing, *seats][0]


def _writer(stored: AnyStoredGame, seats: list[Seat]) -> Seat:
    """The seat that typed text counts for while every screen on the phone is covered."""
    wanting = [seat for seat in seats if stored.rules.input.wants_text(stored.game, seat)]
    require(stored.rules.input.shares_text(stored.game) or not wanting, Reason.HAND_OVER_FIRST)
    return (wanting or seats)[0]


def is_busy(stored: AnyStoredGame, actor: Actor) -> bool:
    return actor.seat is not None and stored.rules.input.is_busy(stored.game, actor.seat)


def follow(stored: AnyStoredGame, action: Action, actor: Actor, was_busy: bool) -> None:
    """Covers the actor's screen once they are done with it."""
    game, account = stored.game, actor.account
    if actor.seat is None or isinstance(action, Report) or not game.seats_of(account):
        return
    is_shared, is_text = households.is_shared(game, account), isinstance(action, Write)
    if stored.room.group and not (stored.published or is_shared):  # this phone only ever shows one screen
        return
    phone = phone_of(stored, account)
    phone.answers = []
    if is_text and not is_shared:
        phone.holder = actor.seat
    elif isinstance(action, AddGuests | TakeGuest):
        phone.cover()
    hands_in = isinstance(action, Submission) or (is_text and game.stage is not Stage.LOBBY)
    if phone.holder == actor.seat and (was_busy or hands_in) and not is_busy(stored, actor):
        phone.cover()


def holder_of(stored: AnyStoredGame, account: int | None) -> Seat | None:
    own = stored.game.seats_of(account)
    return stored.presentation.phones.get(own[0], Phone()).holder if own else None


def answer_text(
    stored: AnyStoredGame, account: int | None, seat: Seat | None, holder: Seat | None, notices: list[Notice]
) -> None:
    """On a shared phone the answer goes on the screen. `holder` is whose screen was uncovered, if any.

    That screen stays uncovered until the answer has been read. Without one, anyone may be looking, so the
    answer says whose text it was taken for, and quotes none of it.
    """
    if not households.is_shared(stored.game, account):
        return
    phone = phone_of(stored, account)
    if holder is None:
        taken = [] if refusal(notices) else [Notice(Note.TAKEN_FOR, {"name": stored.game.name(seat)})]
        notices = [*taken, *(replace(each, details=each.details | {"text": "…"}) for each in notices)]
    elif notices and (not refusal(notices) or stored.rules.input.wants_text(stored.game, holder)):
        phone.holder = holder
    phone.answers = [Answer(isinstance(each.what, Refusal), each.what, each.details) for each in notices]


def erase(stored: AnyStoredGame, account: int, messages: list[int]) -> None:
    """Has these typed messages deleted, if others will hold this phone."""
    if households.is_shared(stored.game, account):
        phone = phone_of(stored, account)
        phone.typed = [*dict.fromkeys([*phone.typed, *messages])][-_MOST_TYPED:]


def note_where(stored: AnyStoredGame, account: int, on_page: bool) -> None:
    """Someone can have both their chat and a page open. A giver's cards go to whichever they used last."""
    seats = stored.game.seats_of(account) if stored.published else ()
    if seats and not stored.game.players[seats[0]].in_browser:
        phone_of(stored, account).on_page = on_page
