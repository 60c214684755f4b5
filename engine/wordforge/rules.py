"""Wordforge's rules in one place.

Each round is dealt (`dealing`, from `tasks`), forged (`forging`), tipped (`tipping`) and scored (`scoring`);
`rounds` says when one phase gives way to the next, and `daily` how two rounds overlap.
"""

from collections.abc import Callable, Container, Sequence

from engine.actions import Action, Start, Write
from engine.context import Context
from engine.game import Occasion, Stage
from engine.memory import Memory, Tally
from engine.rules import (
    LONG_WAIT,
    SHORT_WAIT,
    ActionT,
    Awaited,
    Input,
    Moderation,
    Move,
    Outfit,
    Rounds,
    Rules,
    Scoring,
    Setup,
    Timing,
    moves_of,
    on,
)
from engine.table import seats
from engine.table.players import Seat, Status
from engine.wordforge import actions, crowd, daily, dealing, forging, moments, rounds, scoring, tasks, tipping
from engine.wordforge.memory import KIND, WordforgeMemory, part_of
from engine.wordforge.state import FEWEST_PLAYERS, MOST_PLAYERS, Phase, Reveal, Wordforge, WordforgeSettings

# In a slow game the one reminder comes after this share of the deadline.
REMINDER_AFTER = 0.75
# Whoever the game goes on without this many times running loses their seat.
MISSES_TO_LOSE_A_SEAT = 2


def _write(game: Wordforge, action: Write, context: Context) -> None:
    (tasks.add if game.stage is Stage.LOBBY else forging.type_word)(game, action, context)


def _then_advance(move: Move[Wordforge, ActionT]) -> Move[Wordforge, ActionT]:
    def play(game: Wordforge, action: ActionT, context: Context) -> None:
        move(game, action, context)
        rounds.advance(game, context)

    return play


def _start(game: Wordforge, _: Start, context: Context) -> bool:
    tasks.draw_pile(game, context)
    for seat in game.seated():
        dealing.give_colour(game, seat)
    (daily.deal if game.settings.by_day else dealing.deal)(game, context)
    return True


def _arrive(game: Wordforge, seat: Seat, context: Context) -> None:
    dealing.give_colour(game, seat)
    game.missed.pop(seat, None)
    if game.today:
        daily.arrive(game, seat, context)
    elif len(game.seated()) == FEWEST_PLAYERS or game.people() == [seat]:
        game.begin_wait(context.now)
    rounds.advance(game, context)


def _depart(game: Wordforge, _: Seat, context: Context) -> None:
    scoring.strike_flagged(game)
    rounds.advance(game, context)


def _awaited(game: Wordforge) -> Awaited | None:
    if game.short_handed():
        return None
    if game.today:
        return Awaited(rounds.awaited(game), patience=None)
    pace = game.settings.pace
    usual = LONG_WAIT if game.phase in (Phase.FORGING, Phase.TIPPING) else SHORT_WAIT
    return Awaited(rounds.awaited(game), pace * REMINDER_AFTER if pace else usual)


def _then_unseat(step: Callable[[Wordforge, Context], None]) -> Callable[[Wordforge, Context], None]:
    def go_on(game: Wordforge, context: Context) -> None:
        step(game, context)
        for seat in game.seated():
            if game.missed.get(seat, 0) >= MISSES_TO_LOSE_A_SEAT and game.stage is Stage.PLAYING:
                seats.unseat_absentee(RULES.as_any(), game, game.players[seat], context)
        rounds.advance(game, context)

    return go_on


def _expire(game: Wordforge, context: Context) -> None:
    _then_unseat(rounds.expire)(game, context)
    if game.today and game.people() and not game.rest:
        seats.fill_up(RULES.as_any(), game, context)


def _expel(game: Wordforge, seats: Sequence[Seat], context: Context) -> None:
    tasks.expel(game, seats, context)
    scoring.recount(game)


def _seats_on_record(game: Wordforge) -> Container[Seat | None]:
    reveals = [each.news for each in game.announcements if isinstance(each.news, Reveal)]
    return {
        *game.hands,
        *game.forging_hands,
        *(word.inventor for word in game.best_words),
        *game.audience_guesses,
        *(seat for seat, points in game.audience_scores.items() if points),
        *(seat for word in game.words for seat in (word.inventor, *word.others)),
        *(score.seat for reveal in reveals for score in reveal.scores),
    }


def _release(game: Wordforge, seat: Seat, _: Context) -> None:
    for by_seat in (
        game.colours,
        game.bonus,
        game.missed,
        game.audience_scores,
        game.rounds_played,
        game.visits,
    ):
        by_seat.pop(seat, None)
    game.listed_tasks = [t._replace(author=None) if t.author == seat else t for t in game.listed_tasks]


def _entitled(game: Wordforge, action: Action) -> Sequence[Seat]:
    if isinstance(action, actions.Next) and game.settings.slow:
        return [*rounds.awaited(game), *game.seated()]
    playing = game.stage is Stage.PLAYING
    return rounds.awaited(game) if playing and isinstance(action, actions.Show | actions.Next) else ()


def _is_busy(game: Wordforge, seat: Seat) -> bool:
    if game.stage is not Stage.PLAYING:
        return False
    hand = game.hands.get(seat) if game.players[seat].status is Status.SEATED else None
    if game.today and game.players[seat].status is Status.SEATED:
        return daily.is_busy(game, seat)
    if game.phase is Phase.FORGING:
        return hand is not None and not hand.word
    own = hand or tipping.guesses_along(game, seat)
    return game.phase is Phase.TIPPING and own is not None and not own.done


def _wants_text(game: Wordforge, seat: Seat) -> bool:
    forges = game.stage is Stage.PLAYING and seat in game.forging_hands and not game.has_to_guess(seat)
    return tasks.takes_own_tasks(game) or forges


def _rounds_to_come(game: Wordforge) -> int:
    """A daily game always has tomorrow."""
    return 1 if game.today else 0 if game.play_offs else game.settings.rounds - game.round


def _postpone(game: Wordforge, seconds: float) -> None:
    if game.today:
        daily.postpone(game, seconds)
    else:
        game.open_rounds = {number: at and game.after(at, seconds) for number, at in game.open_rounds.items()}


def _resume(game: Wordforge, context: Context) -> None:
    if game.today:
        daily.resume(game, context)
    else:
        game.open_rounds = dict.fromkeys(game.open_rounds, game.after(context.now, game.settings.pace or 0))


def _tallies(game: Wordforge) -> dict[Seat, Tally]:
    scores = scoring.scores(game)
    return {s.seat: Tally(played=1, won=int(s.total == scores[0].total), points=s.total) for s in scores}


def _wind_up(game: Wordforge, memory: Memory, context: Context) -> None:
    game.open_rounds = {}
    tasks.give_back(game, part_of(memory), context)
    for word in scoring.understood(game):  # the dictionary has its inventors' names from the records
        if (player := game.players[word.inventor]).record not in memory.records:
            memory.credit(player, KIND, Tally())
    part_of(memory).learn(scoring.dictionary_entries(game))


RULES: Rules[Wordforge] = Rules(
    kind=KIND,
    state=Wordforge,
    settings=WordforgeSettings,
    memory=WordforgeMemory,
    fewest=FEWEST_PLAYERS,
    most=MOST_PLAYERS,
    most_watching=33,
    computer_names=("Beepbot", "Cogbot", "Dotbot", "Fizzbot", "Hexbot", "Zapbot"),
    moves=moves_of(
        on(Write, _then_advance(_write)),
        on(actions.Withdraw, tasks.withdraw),
        on(actions.DropTask, tasks.drop),
        on(actions.CutTask, tasks.cut),
        on(actions.ApproveTasks, tasks.approve),
        on(actions.Tile, forging.tile),
        on(actions.Space, forging.space),
        on(actions.Erase, forging.erase),
        on(actions.LayTiles, forging.lay_tiles),
        on(actions.Shuffle, forging.shuffle),
        on(actions.HandIn, _then_advance(forging.hand_in)),
        on(actions.Improvise, _then_advance(forging.improvise)),
        on(actions.LayTip, tipping.tip),
        on(actions.Inspect, tipping.inspect),
        on(actions.TipsIn, _then_advance(tipping.tips_in)),
        on(actions.Show, _then_advance(rounds.show)),
        on(actions.Next, _then_advance(rounds.next_round)),
        on(actions.Flag, scoring.flag),
    ),
    start=_start,
    arrive=_arrive,
    depart=_depart,
    awaited=_awaited,
    go_on=_then_unseat(rounds.go_on_without),
    go_on_warning=rounds.go_on_warning,
    tallies=_tallies,
    wind_up=_wind_up,
    setup=Setup(
        presets={
            "slow": {"slow": True, "daily": False},
            "daily": {"slow": True, "daily": True},
            "table": {"slow": False},
        },
        fills_up=lambda game: game.settings.by_day,
        packs=tasks.BUILT_IN,
        unwritten={"own_tasks": False},
        occasions={
            Occasion.FRIENDS: Outfit(packs=()),
            Occasion.CHILDREN: Outfit(packs=[tasks.CHILDREN]),
            Occasion.CROWD: Outfit(),
            Occasion.DAYS: Outfit({"slow": True}),
        },
        habits=("quiet", "dusk", "dawn"),
        plan=crowd.plan,
        minutes=crowd.minutes,
        recollect=lambda game, memory: tasks.list_in_lobby(game, part_of(memory)),
    ),
    rounds=Rounds(
        to_come=_rounds_to_come,
        follow_finish=rounds.advance,
        are_between=lambda game: game.phase is Phase.SCORES or game.today is not None,
        can_stop=lambda game: bool(game.contenders()) and (bool(game.words) or game.phase is Phase.REVEALING),
        stop=rounds.stop,
    ),
    scoring=Scoring(
        standings=scoring.standings,
        recount=scoring.recount,
        is_present=lambda game, seat: seat in game.seated() and bool(game.people()) and not game.today,
        play_off=rounds.play_off,
        moments=moments.moments,
    ),
    timing=Timing(
        deadline=rounds.deadline,
        expire=_expire,
        postpone=_postpone,
        pace=lambda game: game.settings.pace,
        quiet_hours=lambda game: game.settings.quiet_hours,
        resume=_resume,
    ),
    input=Input(
        entitled=_entitled,
        is_busy=_is_busy,
        wants_text=_wants_text,
        texts_wanted=lambda game, _: tasks.MOST_OWN_TASKS if tasks.takes_own_tasks(game) else 0,
        shares_text=lambda game: game.stage is Stage.LOBBY,
    ),
    moderation=Moderation(expel=_expel, seats_on_record=_seats_on_record, release=_release),
)
