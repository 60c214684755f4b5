"""What the group, and each player alone, may see of a game of Wordforge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.game import Stage
from engine.table.players import Seat, Status
from engine.table.view import SharedView, shared_view
from engine.wordforge import rounds, scoring, tasks, tipping
from engine.wordforge.rules import RULES
from engine.wordforge.state import (
    Guesses,
    Hand,
    ListedTask,
    News,
    Phase,
    Reveal,
    Score,
    Wordforge,
    WordforgeSettings,
)


@dataclass(frozen=True, slots=True)
class OpenWord:
    """A word that can be challenged."""

    round: int
    inventor: Seat
    text: str
    raised: int
    needed: int
    struck: bool


@dataclass(frozen=True, slots=True)
class DealView:
    """What lies on the table in this round, for the group and for each player."""

    settings: WordforgeSettings
    colours: Mapping[Seat, int]
    round: int
    rounds: int
    day: int  # 0 unless the game is daily
    deal: int
    phase: Phase
    misdealt: bool
    short_handed: bool
    deadline: float | None
    words: Mapping[Seat, str]  # empty until all are down
    number_cards: Sequence[str]  # likewise
    own_wordings: Mapping[str, str]  # of the room's own tasks that this viewer may know


@dataclass(frozen=True, slots=True)
class GroupView(DealView):
    shared: SharedView[WordforgeSettings, News]
    unscreened: int  # own tasks
    last_round: bool
    up_next: Seat | None
    reveal: Reveal | None  # of this round
    open_words: Sequence[OpenWord]
    open_until: Mapping[int, float | None]  # by round; None for the next deal, or during a rest
    scores: Sequence[Score]  # between rounds, at the end, and all week in a daily game
    audience: Mapping[Seat, int]  # likewise
    round_scores: Sequence[Mapping[Seat, int]]
    streaks: Mapping[Seat, int]


@dataclass(frozen=True, slots=True)
class PlayerView(DealView):
    """Only what their own screen needs, so that it stays the same while others play."""

    seat: Seat
    stage: Stage
    awaited: bool
    watching: bool
    hand: Hand | None  # in a daily game, today's
    forging: bool
    has_to_guess: bool
    rotated: bool
    streak: int
    latest_reveal: Reveal | None  # in a daily game
    guesses: Guesses | None  # a player's hand, or what someone in the audience has laid
    first_hand: bool
    guessed_along: Mapping[str, bool]  # in the audience: whether they were right, by revealed word
    own_number: int | None
    listed_tasks: Sequence[ListedTask]
    to_screen: Sequence[ListedTask]  # for a host who screens: the next few
    unscreened: int
    screens: bool  # they may take out anyone's task


def group_view(game: Wordforge) -> GroupView:
    down = game.phase is not Phase.FORGING
    secret = {*game.pile[game.tasks_used :], *game.secret_cards}
    scored = game.phase is Phase.SCORES or game.stage is Stage.OVER
    first = game.words[0].round if game.today and game.words else 1
    played = range(first, game.words[-1].round + 1) if scored and game.words else ()
    return GroupView(
        shared=shared_view(RULES.as_any(), game),
        settings=game.settings,
        colours=game.colours,
        round=game.round,
        rounds=game.round if game.last_round else game.settings.rounds,
        day=game.day if game.today else 0,
        streaks={seat: game.streak(seat) for seat in game.people()},
        unscreened=len(game.unread_tasks),
        last_round=game.last_round and not (scored and scoring.still_tied(game)),
        deal=game.deal,
        phase=game.phase,
        misdealt=game.misdealt,
        short_handed=game.short_handed(),
        deadline=rounds.phase_deadline(game),
        words=game.inventions() if down else {},
        number_cards=game.number_cards if down else (),
        own_wordings={task: text for task, text in game.own_wordings.items() if task not in secret},
        up_next=game.unrevealed()[0] if game.phase is Phase.REVEALING else None,
        reveal=game.reveal_of(game.round),
        open_words=[
            OpenWord(word.round, word.inventor, word.text, *scoring.count_flags(game, word), word.struck)
            for word in scoring.open_words(game)
        ],
        open_until=dict.fromkeys(game.open_rounds) if game.rest else game.open_rounds,
        scores=scoring.scores(game) if scored or game.today else (),
        audience=scoring.audience(game) if scored else {},
        round_scores=[{s.seat: s.total - s.bonus for s in scoring.scores(game, [n])} for n in played],
    )


def player_view(game: Wordforge, group: GroupView, seat: Seat) -> PlayerView:
    watching = game.players[seat].status is Status.WATCHING
    held = None if watching else game.hands.get(seat)
    hand = game.today.hands.get(seat) if game.today and not watching else held
    along = game.audience_guesses.get(seat) or Guesses()
    # A slow game deals again as it reveals, so its audience hears of the round before.
    guessed_in = game.round - (game.settings.slow and game.phase is Phase.FORGING)
    return PlayerView(
        settings=group.settings,
        colours=group.colours,
        round=group.round,
        rounds=group.rounds,
        day=group.day,
        deal=group.deal,
        phase=group.phase,
        misdealt=group.misdealt,
        short_handed=group.short_handed,
        deadline=group.deadline,
        words=group.words,
        number_cards=group.number_cards,
        seat=seat,
        stage=game.stage,
        awaited=seat in group.shared.awaited,
        watching=watching,
        hand=hand,
        forging=not watching and seat in game.forging_hands,
        has_to_guess=not watching and game.has_to_guess(seat),
        rotated=seat in game.rotated,
        streak=game.streak(seat),
        latest_reveal=game.reveal_of(game.round - 1) if game.today else None,
        guesses=held or tipping.guesses_along(game, seat),
        first_hand=not any(seat == word.inventor or seat in word.others for word in game.words),
        guessed_along={
            word.text: seat in word.along
            for word in game.words
            if word.round == guessed_in and (seat in word.along or word.inventor in along.tips)
        },
        own_number=game.number_of(seat) if held and group.number_cards else None,
        own_wordings={
            task: text
            for task, text in game.own_wordings.items()
            if task in group.own_wordings or (hand and task == hand.task)
        },
        listed_tasks=tasks.listed_for(game, seat),
        to_screen=tasks.on_the_page(game) if tasks.screens(game, seat) else (),
        unscreened=len(game.unread_tasks),
        screens=tasks.screens(game, seat),
    )
