"""From one phase to the next.

    FORGING --> TIPPING --> REVEALING (word by word) --> SCORES --> the next deal, or the result
       `--fewer than two words: dealt again, once

A phase ends when nobody is awaited, on ⏩, or at a slow game's deadline. A slow game reveals all words at
once and deals again right away; it stops at SCORES only after its last round, to give 🚩 its time.
A daily game goes by the calendar instead: see `daily`.
"""

from engine.context import Context
from engine.game import Closing, Corrected, Stage
from engine.notices import Note, Reason, require
from engine.table import resting
from engine.table.players import Seat
from engine.wordforge import crowd, daily, dealing, scoring, tasks
from engine.wordforge.actions import Next, Show, Why
from engine.wordforge.forging import hand_of
from engine.wordforge.state import FEWEST_PLAYERS, Misdeal, Phase, Reveal, Struck, Wordforge, WordsDown

FEWEST_WORDS = 2


def awaited(game: Wordforge) -> tuple[Seat, ...]:
    if game.today:
        return daily.awaited(game)
    hands = game.seated_hands()
    match game.phase:
        case Phase.FORGING:
            return tuple(seat for seat, hand in hands.items() if not hand.word)
        case Phase.TIPPING:
            # Someone who was skipped while forging may still tip, but is awaited only once they begin.
            return tuple(seat for seat, hand in hands.items() if not hand.done and (hand.word or hand.tips))
        case Phase.REVEALING:
            return tuple(seat for inventor in game.unrevealed()[:1] for seat in _reader(game, inventor))
        case Phase.SCORES if game.settings.slow and not game.last_round:
            return ()  # the host has taken 🏁 back
        case Phase.SCORES if game.settings.slow:
            return tuple(seat for seat, hand in hands.items() if not hand.done and seat in game.people())
        case Phase.SCORES:
            return _person_after(game, next(iter(game.hands)))


def _reader(game: Wordforge, inventor: Seat) -> tuple[Seat, ...]:
    """A computer's word, or a leaver's, is read aloud by the next person."""
    return (inventor,) if inventor in game.people() else _person_after(game, inventor)


def _person_after(game: Wordforge, after: Seat) -> tuple[Seat, ...]:
    return tuple(sorted(game.people(), key=lambda seat: (seat <= after, seat))[:1])


def advance(game: Wordforge, context: Context) -> None:
    while game.stage is Stage.PLAYING and not (game.today or game.short_handed() or awaited(game)):
        go_on(game, context)


def go_on(game: Wordforge, context: Context) -> None:
    game.begin_wait(context.now)
    match game.phase:
        case Phase.FORGING:
            _lay_words_down(game, context)
        case Phase.TIPPING if game.settings.slow:
            _reveal_all(game, context)
        case Phase.TIPPING:
            game.phase, game.open_rounds = Phase.REVEALING, {game.round: None}
            _settle(game)
            while game.alone and game.phase is Phase.REVEALING:  # there is nobody to read aloud to
                go_on(game, context)
        case Phase.REVEALING:
            scoring.reveal(game, game.unrevealed()[0])
            if not game.unrevealed():
                game.phase = Phase.SCORES
        case Phase.SCORES if tied := scoring.still_tied(game):
            game.tied, game.open_rounds = tied, {}
            _settle(game)
            tasks.top_up(game, context)
            dealing.deal(game, context)
        case Phase.SCORES if game.last_round:
            game.close(Closing.PLAYED_OUT)
        case Phase.SCORES:
            game.open_rounds = {number: at for number, at in game.open_rounds.items() if at is not None}
            _settle(game)
            if game.rotates:
                crowd.rotate(game)
            dealing.deal(game, context)


def stop(game: Wordforge) -> None:
    """A reveal that has begun is completed. A round that has not got that far is left out."""
    if game.phase is Phase.REVEALING:
        for inventor in game.unrevealed():
            scoring.reveal(game, inventor)
        game.phase = Phase.SCORES


def play_off(game: Wordforge, context: Context) -> None:
    """Everyone plays one more word, since it takes guessers. Only those who are tied score."""
    wordings, game.tasks_used, game.round = game.own_wordings, 0, game.words[-1].round if game.words else 0
    tasks.draw_pile(game, context)
    game.own_wordings |= wordings
    tasks.top_up(game, context)
    dealing.deal(game, context)


def go_on_without(game: Wordforge, context: Context) -> None:
    if game.phase in (Phase.FORGING, Phase.TIPPING) and not _is_a_quiet_spell(game):
        game.missed |= {seat: game.missed.get(seat, 0) + 1 for seat in awaited(game)}
    go_on(game, context)


def _lacks_words(game: Wordforge) -> bool:
    """In a slow game the computers' words are no reason to go on, as nobody is there to guess them."""
    hands = game.seated_hands()
    peoples = [hand.word for seat, hand in hands.items() if not game.players[seat].computer]
    deserted = game.settings.slow and bool(peoples) and not any(peoples)
    return deserted or sum(bool(hand.word) for hand in hands.values()) < FEWEST_WORDS


def _is_a_quiet_spell(game: Wordforge) -> bool:
    """A slow game's deal that got too few words. That is nobody's fault, so it costs nobody their seat."""
    return game.settings.slow and game.phase is Phase.FORGING and _lacks_words(game)


def go_on_warning(game: Wordforge) -> Note | None:
    hands = game.seated_hands()
    peoples = [hand for seat, hand in hands.items() if not game.players[seat].computer]
    match game.phase:
        case Phase.FORGING if _lacks_words(game):
            return Note.WOULD_END if game.misdealt else Note.WOULD_SKIP
        case Phase.FORGING if not any(hand.word for hand in peoples):
            return Note.WOULD_SKIP
        case Phase.TIPPING if not any(hand.done for hand in peoples):
            return Note.WOULD_SKIP
        case Phase.SCORES if game.last_round and not scoring.still_tied(game):
            return Note.WOULD_END
    return None


def show(game: Wordforge, action: Show, context: Context) -> None:
    require(action.deal == game.deal and game.phase is Phase.REVEALING)
    require(action.inventor == game.unrevealed()[0])
    _require_players(game)
    _require_awaited(game, Why.NOT_INVENTOR, context)
    go_on(game, context)


def next_round(game: Wordforge, action: Next, context: Context) -> None:
    require(action.deal == game.deal and game.phase is Phase.SCORES)
    if game.settings.slow:
        hand_of(game, action.deal, Phase.SCORES, context)
        for seat in set(game.household(game.require_seat(context.actor))) & set(game.hands):
            game.hands[seat].done = True
        return
    _require_players(game)
    _require_awaited(game, Why.NOT_STARTER, context)
    go_on(game, context)


def phase_deadline(game: Wordforge) -> float | None:
    pace = game.settings.pace
    if pace is None or game.stage is not Stage.PLAYING or game.short_handed() or game.rest:
        return None
    return game.today.ends_at if game.today else game.after(game.wait.since, pace)


def deadline(game: Wordforge) -> float | None:
    return min(
        (at for at in (phase_deadline(game), *game.open_rounds.values()) if at is not None), default=None
    )


def expire(game: Wordforge, context: Context) -> None:
    game.open_rounds = {
        number: at for number, at in game.open_rounds.items() if at is None or at > context.now
    }
    _settle(game)
    if (at := phase_deadline(game)) is not None and at <= context.now:
        if game.today:
            daily.turn(game, context)
        elif game.misdealt and _is_a_quiet_spell(game):
            resting.fall_asleep(game, context.now)
        else:
            game.skip(awaited(game))
            go_on_without(game, context)


def _settle(game: Wordforge) -> None:
    """The words stay live while they are tipped on, and their reveal while they can be challenged."""
    for announcement in game.announcements:
        match announcement.news:
            case WordsDown(round=number):
                announcement.live &= number == game.round and game.phase is Phase.TIPPING
            case Reveal(round=number) | Struck(round=number):
                announcement.live &= number in game.open_rounds
            case Corrected():
                announcement.live = False


def _lay_words_down(game: Wordforge, context: Context) -> None:
    """The task of a player without a word stays among the number cards, as a decoy."""
    seated = game.seated()
    for seat, hand in game.hands.items():
        if seat not in seated:
            hand.word = None
    if not _lacks_words(game):
        game.phase = Phase.TIPPING
        game.announce(WordsDown(round=game.round, words=game.inventions()), live=True)
        return
    if game.misdealt:
        game.announce(Misdeal(last=True))
        game.close(Closing.STOPPED)
    else:
        dealing.deal(game, context, again=True)


def _reveal_all(game: Wordforge, context: Context) -> None:
    assert game.settings.pace is not None
    for inventor in game.unrevealed():
        scoring.reveal(game, inventor)
    game.open_rounds[game.round] = game.after(context.now, game.settings.pace)
    if game.last_round:
        game.phase = Phase.SCORES
        for hand in game.hands.values():
            hand.done = False
    else:
        dealing.deal(game, context)
    _settle(game)


def _require_players(game: Wordforge) -> None:
    require(not game.short_handed(), Reason.TOO_FEW, missing=max(1, FEWEST_PLAYERS - len(game.seated())))


def _require_awaited(game: Wordforge, otherwise: Why, context: Context) -> None:
    seat = next(iter(awaited(game)), None)
    require(
        game.seat_of(context.actor) == seat or game.may_host(context.actor), otherwise, name=game.name(seat)
    )
