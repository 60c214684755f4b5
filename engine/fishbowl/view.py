"""What the group, and each player alone, may see of a game of Fishbowl."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.fishbowl import calls, cards, rounds, screening, teams, turns
from engine.fishbowl.rules import RULES, is_small
from engine.fishbowl.state import (
    Card,
    ClockState,
    Fishbowl,
    FishbowlSettings,
    News,
    Passing,
    Pause,
    Point,
    Recap,
    Ruling,
    Screening,
    Team,
    Undone,
)
from engine.game import Stage
from engine.table.players import Seat
from engine.table.view import SharedView, shared_view


@dataclass(frozen=True, slots=True)
class TurnView:
    number: int
    team: Team
    giver: Seat | None
    appointment: int
    started_by: Seat | None
    clock: ClockState
    pause: Pause | None
    has_begun: bool
    may_pass: bool  # by the house rule
    pass_costs: bool
    left: float
    ends_at: float
    run: int
    draw: int
    scored: int
    heard_nothing: bool  # by text: no clue has reached the bot since the clock last started
    last_ruling: Ruling | None
    last_giver: Seat | None
    last_call: int
    undoers: Sequence[Seat]  # besides the host
    undone: Undone | None
    last_guessed: str | None


@dataclass(frozen=True, slots=True)
class ResultView:
    may_show_authors: bool


@dataclass(frozen=True, slots=True)
class GroupView:
    shared: SharedView[FishbowlSettings, News]
    offer_small_game: bool
    teams: Sequence[Sequence[Seat]]  # in the lobby, whoever has picked each
    team_names: Mapping[Team, str]
    shuffle: int
    handpicked: bool
    screening: bool
    sealed: bool
    short_handed: bool
    round: int
    rounds: int
    overtime: bool  # the last round's bowl has been emptied
    fixed_rounds: int  # that can no longer change
    points: Sequence[Point]
    card_texts: Mapping[int, str]  # the cards of those points
    scores: Sequence[int]
    round_scores: Sequence[Sequence[int]]
    in_bowl: int
    guessed: int  # in this round
    may_drop: bool
    turn: TurnView | None
    recap: Recap | None  # of the last turn, until the next clock starts
    result: ResultView | None


@dataclass(frozen=True, slots=True)
class OwnTurn:
    """For whoever gives the clues, or gave the last ones."""

    turn: TurnView
    round: int
    rounds: int
    recap: Recap | None
    short_handed: bool
    may_undo: bool
    in_bowl: int


@dataclass(frozen=True, slots=True)
class PlayerView:
    """Only what their own screen needs, so that it stays the same while others play."""

    seat: Seat
    stage: Stage
    settings: FishbowlSettings
    turns_have_begun: bool
    team: Team | None
    team_names: Mapping[Team, str]
    own_cards: Sequence[Card] | None  # None once they cannot be changed; those beyond their share are spare
    cards_set_aside: bool  # because the bowl is ready-made
    to_screen: Mapping[int, str] | None  # for a host who screens: the next few cards by id, without authors
    unscreened: int
    own_turn: OwnTurn | None
    card: str | None
    picture: str  # of that card


def group_view(game: Fishbowl) -> GroupView:
    round_scores, guessed = game.round_scores(), {point.card for point in game.points}
    shows_authors = bool(guessed) and not game.authors_shown and not game.settings.quick
    return GroupView(
        shared=shared_view(RULES.as_any(), game),
        offer_small_game=game.asked_to_play_small and RULES.fewest <= len(game.seated()) and is_small(game),
        teams=teams.picked(game) if game.stage is Stage.LOBBY else game.teams,
        team_names=game.team_names,
        shuffle=game.shuffles,
        handpicked=game.handpicked,
        screening=game.screening is Screening.UNDER_WAY,
        sealed=game.sealed,
        short_handed=game.short_handed(),
        round=game.round,
        rounds=game.round if game.last_round else len(game.settings.rounds),
        overtime=game.lap > 0,
        fixed_rounds=rounds.fixed(game),
        points=game.points,
        card_texts={c.id: "…" if c.id in game.stand_ins else c.text for c in game.cards if c.id in guessed},
        scores=game.scores(),
        round_scores=round_scores,
        in_bowl=len(game.unguessed()) if game.sealed else 0,
        guessed=sum((point.round, point.lap) == (game.round, game.lap) for point in game.points),
        may_drop=turns.may_drop(game),
        turn=_turn_view(game),
        recap=game.open_recap(),
        result=ResultView(shows_authors) if game.stage is Stage.OVER else None,
    )


def player_view(game: Fishbowl, group: GroupView, seat: Seat) -> PlayerView:
    turn = game.turn
    card = turn.card if turn and turn.giver == seat and turn.clock is not ClockState.STOPPED else None
    screens = seat == screening.screener(game)
    return PlayerView(
        seat=seat,
        stage=game.stage,
        settings=game.settings,
        turns_have_begun=turn is not None,
        to_screen={card.id: card.text for card in screening.on_the_page(game)} if screens else None,
        unscreened=len(screening.unread(game)) if screens else 0,
        own_turn=_own_turn(group, seat),
        team=game.team_of(seat),
        team_names=game.team_names,
        own_cards=_own_cards(game, seat) if cards.may_write(game, seat) else None,
        cards_set_aside=bool(game.settings.quick and game.stage is Stage.LOBBY and game.cards_by(seat)),
        card=None if card is None else game.text_of(card, seat),
        picture=game.packed[card].picture if card in game.packed else "",
    )


def _own_cards(game: Fishbowl, seat: Seat) -> list[Card]:
    return [card._replace(text=game.text_of(card.id, seat)) for card in game.cards_by(seat)]


def _own_turn(group: GroupView, seat: Seat) -> OwnTurn | None:
    turn, shared = group.turn, group.shared
    if turn is None or seat not in (turn.giver, turn.last_giver):
        return None
    may_undo = turn.last_giver == seat and (seat in (*turn.undoers, shared.host) or shared.anyone_may_host)
    return OwnTurn(turn, group.round, group.rounds, group.recap, group.short_handed, may_undo, group.in_bowl)


def _turn_view(game: Fishbowl) -> TurnView | None:
    turn, last = game.turn, game.undoable
    if turn is None:
        return None
    just_scored = last and last.step is Ruling.CORRECT and turn.guessed
    return TurnView(
        number=turn.number,
        team=turn.team,
        giver=turn.giver,
        appointment=game.appointments,
        started_by=turn.started_by,
        clock=turn.clock,
        pause=turn.pause,
        has_begun=turn.has_begun,
        may_pass=game.settings.passes is not Passing.OFF,
        pass_costs=game.settings.passes is Passing.COSTLY,
        left=turn.left,
        ends_at=turn.ends_at,
        run=game.runs,
        draw=game.draws,
        scored=len(turn.guessed),
        heard_nothing=game.settings.text and game.clued_run != game.runs,
        last_ruling=last.step if last else None,
        last_giver=last.turn.giver if last else None,
        last_call=game.calls,
        undoers=calls.undoers(game),
        undone=game.undone,
        last_guessed=game.text_of(turn.guessed[-1]) if just_scored else None,
    )
