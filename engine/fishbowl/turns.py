"""Turns and rounds.

A turn ends when its time is up, on a foul, or when its giver leaves, and then the next team is up. The last
card of a round only stops the clock: the same turn goes on in the next round.

With equal turns, the last bowl is filled again for as long as a team has had fewer whole turns than another.
A play-off goes on in the same way, in legs of one turn for each tied team, until one of them leads.
"""

import math

from engine.actions import Configure
from engine.context import Context
from engine.fishbowl import cards, clock, deck
from engine.fishbowl.actions import Did, Drop, Go, Hold, Said, Why
from engine.fishbowl.state import (
    PLAY_OFF_SECONDS,
    ClockState,
    Dropped,
    Ending,
    Fishbowl,
    Pause,
    Recap,
    Ruling,
    Team,
    Turn,
)
from engine.game import Closing
from engine.notices import Note, Reason, Refused, require
from engine.table.events import Reach
from engine.table.players import Seat
from engine.table.results import leaders

# A deadline that is noticed later than this passed while the bot was down.
OUTAGE_SECONDS = 5
_PLAY_OFF_CARDS = 60
CHILDS_TURN = 1.5  # times the usual length


def begin_turn(game: Fishbowl, team: Team, now: float) -> None:
    number = game.turn.number + 1 if game.turn else game.leg or 1
    length = game.settings.turn_seconds
    game.turn = Turn(number=number, team=team, length=length, left=length)
    next_giver(game, now)


def next_giver(game: Fishbowl, now: float) -> None:
    """Nobody gives twice before the whole team has given once."""
    turn = game.current_turn()
    if turn.team not in game.teams_in_play():
        begin_turn(game, game.team_after(turn.team), now)
        return
    team = game.teams[turn.team]
    if all(seat in game.given for seat in team):
        game.given = [seat for seat in game.given if seat not in team]
    fresh = [seat for seat in team if seat not in game.given]
    turn.giver = next((seat for seat in fresh if seat != turn.giver), fresh[0] if fresh else None)
    if turn.giver is not None:
        game.given.append(turn.giver)
    if not turn.has_begun:
        clock.set_length(turn, _length(game, game.settings.turn_seconds))
    turn.card, turn.clues = None, []
    game.appointments += 1
    game.begin_wait(now)


def _length(game: Fishbowl, seconds: int) -> int:
    seconds = min(seconds, PLAY_OFF_SECONDS) if game.play_offs else seconds
    return round(seconds * CHILDS_TURN) if game.is_child(game.current_turn().giver) else seconds


def reconfigure(game: Fishbowl, action: Configure) -> None:
    """A turn that has begun keeps its time, and its way of passing."""
    if action.setting == "passes":
        require(
            not game.turn or (game.turn.clock is ClockState.STOPPED and not game.turn.pause),
            Why.TURN_UNDER_WAY,
        )
        return
    if action.setting == "equal_turns":
        require(not game.lap, Why.ROUND_BEGUN)
        return
    require(action.setting == game.settings.turn_setting, Reason.ALREADY_STARTED)
    if turn := game.turn:
        require(turn.clock is ClockState.STOPPED, Why.CLOCK_RUNNING)
        if not turn.has_begun:
            clock.set_length(turn, _length(game, action.value))


def require_giver(game: Fishbowl, context: Context) -> Seat:
    giver = game.current_turn().giver
    if giver is None or game.seat_of(context.actor) != giver:
        raise Refused(Why.NOT_GIVER, giver=game.name(giver))
    return giver


def require_running(turn: Turn) -> None:
    why = Why.TIME_IS_UP if turn.clock is ClockState.GRACE else Why.PAUSED
    require(turn.clock is ClockState.RUNNING, why)


def go(game: Fishbowl, action: Go, context: Context) -> None:
    turn = game.current_turn()
    require(action.run == game.runs and turn.clock is ClockState.STOPPED)
    require(not game.short_handed(), Why.TEAM_TOO_SMALL)
    giver = require_giver(game, context)
    require(action.giver == giver)
    to_wait = game.overrule_until - context.now
    require(to_wait <= 0, Why.OVERRULE_TIME, seconds=math.ceil(to_wait))
    # Once the bowl is in play, only the screens of this giver and the last one change, besides the board.
    reach, last = Reach.BOARD if game.sealed else Reach.ALL, game.undoable and game.undoable.turn.giver
    if not game.sealed:
        cards.seal(game, context)
    game.runs, game.begun = game.runs + 1, game.round
    game.undoable = game.undone = None
    game.settle_announcements()
    clock.start(turn, context.now)
    turn.latecomers = []
    resumed = turn.card is not None
    hand(game, turn.card if turn.card is not None else draw(game), timed=not resumed)
    turn.seen, turn.seen_at, turn.started_by = True, context.now, giver
    game.emit(Did.TURN_BEGAN, giver, *(() if last is None else [last]), reach=reach)
    show_card(game, context)
    if not game.settings.text:
        context.tell(Note.GO_PRIVATE)


def draw(game: Fishbowl, but_not: int | None = None) -> int:
    return game.chance().choice([card for card in game.unguessed() if card != but_not])


def hand(game: Fishbowl, card: int, timed: bool = True) -> None:
    """Every card that comes to hand gets a new number for ✅ and ⏭. One that comes back is not `timed`."""
    turn = game.current_turn()
    cards.swap_in(game, card)
    game.draws += 1
    turn.card, turn.seen, turn.handed_at = card, not game.settings.text, turn.left if timed else 0


def show_card(game: Fishbowl, context: Context) -> None:
    turn = game.current_turn()
    if turn.card is not None and turn.seen:
        context.tell(Said.CARD, popup=game.settings.text, text=game.text_of(turn.card, turn.giver))
    else:
        context.tell(Said.LOOK)


def hold(game: Fishbowl, action: Hold, context: Context) -> None:
    turn = game.current_turn()
    require(action.run == game.runs and turn.clock is ClockState.RUNNING)
    if game.seat_of(context.actor) != turn.giver:
        require(game.may_host(context.actor), Why.NOT_YOUR_PAUSE)
    pause(game, Pause.ASKED, context.now)


def pause(game: Fishbowl, why: Pause, now: float) -> None:
    clock.stop(game.current_turn(), why, now)
    game.begin_wait(now)


def rewind(game: Fishbowl, why: Pause, now: float) -> None:
    clock.rewind(game.current_turn(), why)
    game.begin_wait(now)


def expire(game: Fishbowl, context: Context) -> None:
    turn, now = game.current_turn(), context.now
    if turn.clock is ClockState.GRACE:
        end_turn(game, Ending.TIME, now)
    elif turn.ends_at <= context.down_until or now > turn.ends_at + OUTAGE_SECONDS:
        rewind(game, Pause.OUTAGE, now)
    else:
        clock.run_out(turn)
        limit_undo(game)
        game.emit(Did.TIME_RAN_OUT, _open_recap(game, Ending.TIME).giver, reach=Reach.BOARD)


def limit_undo(game: Fishbowl) -> None:
    """The turn cannot resume any more, so ↩️ can only take back a point."""
    if game.undoable and game.undoable.step is Ruling.CORRECT:
        game.undoable.time_is_up = True
    else:
        game.undoable = None


def end_turn(game: Fishbowl, ending: Ending, now: float) -> Recap:
    """The card in hand goes back unrevealed, and the next team is up."""
    turn = game.current_turn()
    if turn.card is not None:
        note_failure(game, turn.team)
        game.misses.append(turn.card)
    news = recap(game, ending)
    game.emit(Did.TURN_ENDED, news.giver, detail=ending)
    all_even = game.team_after(turn.team) <= turn.team
    if game.lap and all_even:
        _after_equal_turns(game, now)
    elif game.unguessed() or next_round(game, all_even):
        begin_turn(game, game.team_after(turn.team), now)
    return news


def _after_equal_turns(game: Fishbowl, now: float) -> None:
    """The call that ends a leg of a play-off is final, like the one that ends the game."""
    scores = game.scores()
    game.tied = leaders({team: scores[team] for team in game.tied if game.teams[team]})
    game.undoable, game.leg = None, 0
    if len(game.tied) < 2:
        game.close(Closing.PLAYED_OUT)
    elif game.unguessed() or next_round(game):
        game.leg = game.current_turn().number + 1
        begin_turn(game, game.tied[0], now)


def play_off(game: Fishbowl, context: Context) -> None:
    game.line_up |= {seat: team for team, seats in enumerate(game.teams) for seat in seats}
    game.dropped += [card for card in game.fresh if card not in game.dropped]  # of an earlier play-off
    game.fresh += cards.add_fresh(game, deck.unplayed(game, context)[:_PLAY_OFF_CARDS])
    game.lap, game.failed, game.undone, game.overrule_until = game.lap + 1, [], None, 0
    game.leg = 1 + max([0, *(point.turn for point in game.points), *(each.turn for each in game.penalties)])
    begin_turn(game, game.tied[0], context.now)


def note_failure(game: Fishbowl, team: Team) -> None:
    """The team did not guess the card in hand. That only matters for a round's last one."""
    if len(game.unguessed()) == 1 and team not in game.failed:
        game.failed.append(team)


def carry_over(game: Fishbowl, now: float) -> None:
    """The last card stops the clock; the giver takes the unused seconds into the next round."""
    turn = game.current_turn()
    recap(game, Ending.LAST_CARD)
    clock.stop(turn, None, now)
    turn.guessed, turn.clues, turn.paid = [], [], 0
    if next_round(game):
        game.begin_wait(now)


def next_round(game: Fishbowl, all_even: bool = False) -> bool:
    """False if the game is over, which ↩️ cannot undo. `all_even`: every team has had as many turns."""
    game.failed = []
    has_cards = not {*game.dropped}.issuperset(game.fresh or (card.id for card in game.cards))
    if has_cards and not game.last_round:
        game.round += 1
    elif has_cards and (game.tied or game.settings.equal_turns) and not all_even:
        game.lap += 1
        if news := game.open_recap():
            news.round_over, news.refilled = False, True
    else:
        game.undoable = None
        game.close(Closing.PLAYED_OUT)
    return game.closing is None


def may_drop(game: Fishbowl) -> bool:
    turn = game.turn
    if turn is None or turn.clock is not ClockState.STOPPED or turn.pause or not game.failed:
        return False
    return all(team in game.failed for team in game.teams_in_play())


def drop(game: Fishbowl, action: Drop, context: Context) -> None:
    """A last card that all teams failed on leaves the game, unrevealed and unscored."""
    require(action.round == game.round and may_drop(game), Reason.STALE)
    game.require_host(context.actor)
    game.dropped += game.unguessed()
    game.undoable = game.undone = None
    game.settle_announcements()
    game.announce(Dropped(round=game.round))
    turn = game.current_turn()
    if next_round(
        game, all_even=not turn.has_begun and turn.team == game.teams_in_play()[0] and not game.tied
    ):
        game.begin_wait(context.now)


def recap(game: Fishbowl, ending: Ending) -> Recap:
    turn = game.current_turn()
    news = (game.open_recap() if turn.clock is ClockState.GRACE else None) or _open_recap(game, ending)
    count_up(game, news)
    return news


def count_up(game: Fishbowl, news: Recap) -> None:
    news.counted, news.paid = True, game.current_turn().paid
    news.cards = [game.text_of(card) for card in game.current_turn().guessed]
    news.scores, news.round_over = game.scores(), not (game.unguessed() or game.lap)
    news.scorers = last_scorers(game, len(news.cards))


def last_scorers(game: Fishbowl, points: int) -> list[Seat]:
    return [*dict.fromkeys(point.giver for point in game.points[len(game.points) - points :])]


def _open_recap(game: Fishbowl, ending: Ending) -> Recap:
    turn = game.current_turn()
    assert turn.giver is not None
    news = Recap(round=game.round, team=turn.team, giver=turn.giver, ending=ending)
    game.announce(news, live=True)
    game.undone = None
    return news
