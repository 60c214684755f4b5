"""Correct, pass and foul, and taking the last of them back."""

from engine.context import Context
from engine.fishbowl import clock, pace, turns
from engine.fishbowl.actions import Correct, Did, Foul, Pass, Said, Undo, Why
from engine.fishbowl.state import (
    ClockState,
    Ending,
    Fishbowl,
    Passing,
    Pause,
    Penalty,
    Point,
    Ruling,
    Undoable,
    Undone,
)
from engine.notices import Refused, require
from engine.table.events import Reach
from engine.table.players import Seat
from engine.words import Breach

OVERRULE_SECONDS = 10


def correct(game: Fishbowl, action: Correct, context: Context) -> None:
    giver = _require_card(game, action.draw, context)
    score(game, giver, context.now)
    if game.current_turn().clock is ClockState.RUNNING:
        turns.show_card(game, context)
    else:
        context.tell(Said.SCORED)


def score(game: Fishbowl, by: Seat | None, now: float) -> None:
    """One point for the giver's team. Only a running clock draws the next card."""
    turn = game.current_turn()
    assert turn.card is not None
    assert turn.giver is not None
    undoable = _remember(game, Ruling.CORRECT, by, now)
    timed = turn.handed_at and turn.clock is ClockState.RUNNING
    tenths = max(1, round(10 * (turn.handed_at - turn.left))) if timed else 0
    game.points.append(Point(game.round, turn.card, turn.team, turn.giver, turn.number, game.lap, tenths))
    turn.guessed.append(turn.card)
    turn.card = None
    game.emit(Did.SCORED, turn.giver, reach=_reach_of_a_draw(game))
    if turn.clock is ClockState.GRACE:
        undoable.time_is_up = True
        if not game.unguessed() and game.last_round:
            turns.end_turn(game, Ending.TIME, now)
    elif pace.has_had_share(game):
        undoable.ended_turn = True
        turns.end_turn(game, Ending.SHARE, now)
    elif not game.unguessed():
        undoable.ended_turn = True
        turns.carry_over(game, now)
    elif turn.clock is ClockState.RUNNING:
        turns.hand(game, turns.draw(game))


def _reach_of_a_draw(game: Fishbowl) -> Reach:
    """At the table, one board lasts for as long as the clock runs. By text, each card has its own."""
    is_running = game.current_turn().clock is ClockState.RUNNING
    return Reach.DETAIL if is_running and not game.settings.text else Reach.BOARD


def pass_card(game: Fishbowl, action: Pass, context: Context) -> None:
    """The card goes back, and a different one is drawn."""
    giver = _require_card(game, action.draw, context)
    turn = game.current_turn()
    turns.require_running(turn)
    passes = game.settings.passes
    require(passes > Passing.ONCE or (passes is Passing.ONCE and not turn.passes_used), Why.NO_PASS_LEFT)
    require(len(game.unguessed()) > 1, Why.LAST_CARD)
    _remember(game, Ruling.PASS, giver, context.now)
    turn.passes_used += 1
    game.misses += [turn.card] if turn.card is not None else []
    if passes is Passing.COSTLY:
        turn.paid += 1
        game.penalties.append(Penalty(game.round, turn.team, turn.number))
    game.emit(Did.PASSED, giver, reach=_reach_of_a_draw(game))
    turns.hand(game, turns.draw(game, but_not=turn.card))
    turns.show_card(game, context)


def foul(game: Fishbowl, action: Foul, context: Context) -> None:
    turn = game.current_turn()
    require(action.run == game.runs and turn.card is not None)
    require(turn.clock is not ClockState.GRACE, Why.TIME_IS_UP)
    by = game.require_seat(context.actor)
    require(by == turn.giver or by in game.opponents(turn.team), Why.NOT_YOUR_CALL)
    call_foul(game, by, context.now)


def call_foul(
    game: Fishbowl, by: Seat | None, now: float, breach: Breach | None = None, clue: str = ""
) -> None:
    """A foul ends the turn; points already won stay."""
    _remember(game, Ruling.FOUL, by, now).ended_turn = True
    game.emit(Did.FOULED)
    recap = turns.end_turn(game, Ending.FOUL, now)
    recap.caller, recap.breach, recap.clue = by, breach, clue
    if by is None:
        game.overrule_until = now + OVERRULE_SECONDS


def undo(game: Fishbowl, action: Undo, context: Context) -> None:
    last = game.undoable
    if last is None or action.run != game.runs:
        raise Refused(Why.NOTHING_TO_UNDO)
    require(action.call == game.calls)
    seat = game.seat_of(context.actor)
    require(seat in undoers(game) or game.may_host(context.actor), Why.NOT_YOUR_UNDO)
    # This button appears as the last moment ends, so a giver's thumb may still be on its way to ✅.
    just_ended = last.time_is_up and last.turn.number != game.current_turn().number
    require(
        not (just_ended and seat == last.turn.giver) or context.now >= game.wait.since + 1, Why.TIME_IS_UP
    )
    game.undoable, game.undone, game.overrule_until = None, Undone(step=last.step, by=seat), 0
    if last.step is Ruling.CORRECT:
        game.points.pop()
    if not last.time_is_up:
        del game.penalties[last.penalties :], game.misses[last.misses :]
    game.lap = last.lap
    if last.time_is_up:
        _take_point_back(game, last, context.now)
    elif last.ended_turn:
        _reopen_turn(game, last, context.now)
    else:
        _take_card_back(game, last, context)


def undoers(game: Fishbowl) -> list[Seat]:
    """Who may tap ↩️ besides the host: whoever made the call. Any other team may overrule the bot."""
    last = game.undoable
    if last is None:
        return []
    if last.by is not None:
        return [last.by]
    opponents = [seat for team, seats in enumerate(game.teams) if team != last.turn.team for seat in seats]
    return opponents if last.step is Ruling.FOUL or last.turn.giver is None else [*opponents, last.turn.giver]


def _take_card_back(game: Fishbowl, last: Undoable, context: Context) -> None:
    turn = game.current_turn()
    turn.guessed, turn.passes_used, turn.paid = last.turn.guessed, last.turn.passes_used, last.turn.paid
    if turn.giver == last.turn.giver and last.turn.card is not None:
        turns.hand(game, last.turn.card, timed=False)
        if turn.clock is ClockState.RUNNING and game.seat_of(context.actor) == turn.giver:
            clock.read(turn, context.now)
            turns.show_card(game, context)


def _reopen_turn(game: Fishbowl, last: Undoable, now: float) -> None:
    """The turn resumes on ▶️ with the time that it had."""
    game.turn, game.round, game.given, game.failed = last.turn, last.round, last.given, last.failed
    turns.rewind(game, Pause.UNDONE, now)
    game.draws += 1
    if recap := game.open_recap():
        recap.ending, recap.cards, recap.round_over = Ending.TAKEN_BACK, [], False
        recap.scores, recap.breach, recap.caller, recap.scorers = game.scores(), None, None, []
        recap.clue, recap.refilled = "", False
    if last.turn.giver not in game.teams[last.turn.team]:
        turns.next_giver(game, now)


def _take_point_back(game: Fishbowl, last: Undoable, now: float) -> None:
    turn = game.current_turn()
    game.round, game.failed = last.round, last.failed
    turns.note_failure(game, last.turn.team)
    if turn.number == last.turn.number:
        turn.guessed, turn.card = last.turn.guessed, None
        return
    game.begin_wait(now)
    if recap := game.open_recap():
        recap.cards, recap.scores, recap.round_over = recap.cards[:-1], game.scores(), False
        recap.scorers, recap.refilled = turns.last_scorers(game, len(recap.cards)), False


def _require_card(game: Fishbowl, draw: int, context: Context) -> Seat:
    turn = game.current_turn()
    require(draw == game.draws and turn.card is not None, Why.CARD_GONE)
    giver = turns.require_giver(game, context)
    require(turn.seen, Why.LOOK_FIRST)
    return giver


def _remember(game: Fishbowl, step: Ruling, by: Seat | None, now: float) -> Undoable:
    turn = game.current_turn()
    clock.read(turn, now)
    before = turn.model_copy(update={"guessed": [*turn.guessed], "clues": [*turn.clues], "latecomers": []})
    game.calls, game.undone = game.calls + 1, None
    game.undoable = Undoable(
        step=step,
        by=by,
        turn=before,
        round=game.round,
        given=game.given,
        failed=game.failed,
        lap=game.lap,
        penalties=len(game.penalties),
        misses=len(game.misses),
    )
    return game.undoable
