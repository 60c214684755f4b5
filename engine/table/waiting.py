"""Time passing: no game waits for ever, on one person or on all."""

from collections.abc import Callable, Iterator

from engine.actions import GoOn, Heard, Postpone, Tick
from engine.context import Context
from engine.game import AnyGame, Closing, Question, Stage
from engine.notices import Note, Reason, Refused, require
from engine.rules import AnyRules, Awaited
from engine.table import resting
from engine.table.events import Happened, Reach
from engine.table.players import Seat

ANYONE_HOSTS_AFTER = 5 * 60
HOSTS_PAGE_GONE_MINUTES = 2  # long enough to send the link from another app
LOBBY_CLOSES_AFTER = 30 * 60
GAME_CLOSES_AFTER = 24 * 60 * 60
QUESTION_SECONDS = 30

_Timer = tuple[float, Callable[[AnyRules, AnyGame, Context], None]]


def awaited(rules: AnyRules, game: AnyGame) -> Awaited | None:
    return rules.awaited(game) if game.stage is Stage.PLAYING else None


def awaited_seats(rules: AnyRules, game: AnyGame) -> tuple[Seat, ...]:
    waiting = awaited(rules, game)
    return waiting.seats if waiting else ()


def open_question(rules: AnyRules, game: AnyGame) -> Note | None:
    """The warning that a ⏩ got, while it waits to be confirmed and is still true."""
    return rules.go_on_warning(game) if game.wait.question and awaited(rules, game) else None


def is_unhurried(rules: AnyRules, game: AnyGame) -> bool:
    waiting = awaited(rules, game)
    return waiting is not None and waiting.patience is None


def anyone_may_go_on(rules: AnyRules, game: AnyGame) -> bool:
    return game.wait.reminded and rules.timing.pace(game) is None


def next_deadline(rules: AnyRules, game: AnyGame) -> float | None:
    return min((at for at, _ in _timers(rules, game)), default=None)


def tick(rules: AnyRules, game: AnyGame, _: Tick, context: Context) -> None:
    while timer := next((timer for timer in _timers(rules, game) if timer[0] <= context.now), None):
        earlier = len(game.events)
        timer[1](rules, game, context)
        if len(game.events) == earlier:
            game.emit(Happened.CHANGED)


def drop_announcements(_: AnyRules, game: AnyGame, action: Heard, __: Context) -> None:
    """A live one stays, since it may still be corrected."""
    game.announcements = [
        each for each in game.announcements if each.live or each.number not in action.numbers
    ]
    game.emit(Happened.HEARD, reach=Reach.BOARD)


def postpone(rules: AnyRules, game: AnyGame, action: Postpone, context: Context) -> None:
    def later(since: float) -> float:
        """In waking hours, or a night would swallow the time. No wait gets more than its whole length."""
        return max(since + action.seconds, min(game.after(since, action.seconds), context.now))

    game.wait.since, game.active_at = later(game.wait.since), later(game.active_at)
    if game.host_gone_at is not None:
        game.host_gone_at = later(game.host_gone_at)
    if game.rest:
        game.rest.until += action.seconds
    rules.timing.postpone(game, action.seconds)


def go_on(rules: AnyRules, game: AnyGame, action: GoOn, context: Context) -> None:
    """The host can always go on without someone; after the reminder, any player can."""
    waiting = awaited(rules, game)
    if waiting is None or waiting.patience is None or action.wait != game.wait.number:
        raise Refused(Reason.STALE)
    if not game.may_host(context.actor):
        if game.seat_of(context.actor) is None or rules.timing.pace(game):
            game.require_host(context.actor)
        seconds = max(1, round(game.wait.since + waiting.patience - context.now))
        require(game.wait.reminded, Reason.NOT_YET, host=game.name(game.host), seconds=seconds)
    asked, seat = game.wait.question, game.seat_of(context.actor)
    if (warning := rules.go_on_warning(game)) and not (action.anyway and asked and asked.seat == seat):
        game.wait.question = Question(seat=seat, until=context.now + QUESTION_SECONDS)
        context.tell(warning, popup=True)
        return
    game.skip(waiting.seats)
    rules.go_on(game, context)


def _timers(rules: AnyRules, game: AnyGame) -> Iterator[_Timer]:
    """In order of precedence: a game's own deadline is activity, and so puts off the others."""
    if game.stage is Stage.OVER:
        return
    if game.rest:
        yield game.rest.until, _close_unwoken
        return
    pace, playing = rules.timing.pace(game), game.stage is Stage.PLAYING
    deadline = rules.timing.deadline(game) if playing else None
    if deadline is not None:
        yield deadline, _expire
    in_company = bool(pace) or not (playing and game.alone)  # nobody waits for someone who plays alone
    waiting = awaited(rules, game) if in_company and not game.wait.reminded else None
    if waiting and waiting.patience is not None:
        yield game.after(game.wait.since, waiting.patience), _remind
    if game.wait.question:
        yield game.wait.question.until, _drop_question
    if in_company and not (game.anyone_may_host or game.policy.admins_host):
        yield game.after(game.active_at, pace or ANYONE_HOSTS_AFTER), _open_host_rights
        if game.host_gone_at is not None and not pace:
            yield game.host_gone_at + 60 * HOSTS_PAGE_GONE_MINUTES, _open_host_rights
    if deadline is None:  # a game that will go on by itself is not idle
        limit = GAME_CLOSES_AFTER if playing else pace or LOBBY_CLOSES_AFTER
        yield game.after(game.active_at, limit), _fall_asleep if playing and pace else _close_idle
    if playing and game.nights and (turn_of_day := resting.next_dusk_or_dawn(game)):
        yield turn_of_day, _note_night


def _expire(rules: AnyRules, game: AnyGame, context: Context) -> None:
    game.active_at = context.now
    rules.timing.expire(game, context)


def _remind(rules: AnyRules, game: AnyGame, _: Context) -> None:
    game.wait.reminded, game.wait.reminded_seats = True, [*awaited_seats(rules, game)]
    game.emit(Happened.REMINDED, *game.wait.reminded_seats)


def _drop_question(_: AnyRules, game: AnyGame, __: Context) -> None:
    game.wait.question = None


def _open_host_rights(_: AnyRules, game: AnyGame, __: Context) -> None:
    game.anyone_may_host = True


def _close_idle(_: AnyRules, game: AnyGame, __: Context) -> None:
    game.close(Closing.NEVER_STARTED if game.stage is Stage.LOBBY else Closing.IDLE)


def _fall_asleep(_: AnyRules, game: AnyGame, context: Context) -> None:
    resting.fall_asleep(game, context.now)


def _close_unwoken(_: AnyRules, game: AnyGame, __: Context) -> None:
    game.close(Closing.NEVER_WOKEN)


def _note_night(_: AnyRules, game: AnyGame, context: Context) -> None:
    resting.note_night(game, context.now)
