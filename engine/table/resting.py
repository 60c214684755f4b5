"""When no time passes in a slow game: at night, on holiday, and asleep after a quiet spell."""

from engine.actions import Holiday, SetZone, Wake
from engine.context import Context
from engine.game import AnyGame, Rest, Stage
from engine.notices import Reason, require
from engine.rules import AnyRules
from engine.table.events import Happened

SLEEP_SECONDS = 7 * 24 * 60 * 60
HOLIDAY_SECONDS = 4 * SLEEP_SECONDS


def set_zone(_: AnyRules, game: AnyGame, action: SetZone, context: Context) -> None:
    game.require_host_in_lobby(context.actor)
    zone = context.calendar.find_zone(action.zone, game.language) if context.calendar else action.zone
    require(zone, Reason.UNKNOWN_ZONE)
    game.zone = str(zone)


def keep_calendar(rules: AnyRules, game: AnyGame, context: Context) -> None:
    if context.calendar and (game.nights or rules.timing.pace(game)):
        zone = context.calendar.zone_or_likely(game.zone, game.language)
        hours = rules.timing.quiet_hours(game)
        if game.stage is Stage.PLAYING:
            game.zone = zone  # starting the game accepts the zone that the lobby suggested
        game.nights = context.calendar.nights_around(context.now, zone, *hours) if hours else []


def holiday(rules: AnyRules, game: AnyGame, _: Holiday, context: Context) -> None:
    require(game.stage is Stage.PLAYING and rules.timing.pace(game) and not game.rest)
    game.require_host(context.actor)
    game.rest = Rest(asleep=False, until=context.now + HOLIDAY_SECONDS)


def wake(rules: AnyRules, game: AnyGame, _: Wake, context: Context) -> None:
    require(game.rest)
    require(game.seat_of(context.actor) is not None or game.may_host(context.actor), Reason.NOT_PLAYING)
    wake_up(rules, game, context)


def fall_asleep(game: AnyGame, now: float) -> None:
    game.rest = Rest(asleep=True, until=now + SLEEP_SECONDS)
    game.begin_wait(now)


def wake_up(rules: AnyRules, game: AnyGame, context: Context) -> None:
    """The step gets its whole time again."""
    game.rest = None
    game.begin_wait(context.now)
    game.woke_into = game.wait.number
    rules.timing.resume(game, context)


def note_night(game: AnyGame, now: float) -> None:
    if game.nights:
        hushed = game.stage is not Stage.LOBBY and any(dusk <= now < dawn for dusk, dawn in game.nights)
        if hushed != game.hushed:
            game.emit(Happened.CHANGED)
        game.hushed, game.looked_at = hushed, now


def next_dusk_or_dawn(game: AnyGame) -> float | None:
    return min((at for night in game.nights for at in night if at > game.looked_at), default=None)
