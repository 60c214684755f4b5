"""The state of a game of Fishbowl."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, Field, field_validator

from engine.game import SWITCH, Closing, Corrected, Game, GameSettings
from engine.notices import Reason, Refused
from engine.table.players import Seat
from engine.words import Breach, ClueRule

Team = int
FEWEST_TEAMS, MOST_TEAMS = 2, 4
SMALLEST_TEAM = 2


class Round(NamedTuple):
    """A way of giving clues. Its name is the id of its wording."""

    name: str
    by_text: ClueRule | None = None  # what the referee holds a clue to, if it can judge this round
    title: str = ""  # of the table's own round
    rule: str = ""  # likewise


PRINTED_ROUNDS = (
    Round("taboo", ClueRule.TABOO),
    Round("password", ClueRule.ONE_WORD),
    Round("charades", ClueRule.EMOJI),
)
STATUE = Round("statue", ClueRule.ONE_EMOJI)
OWN = "own"
ROUNDS = {
    each.name: each
    for each in (*PRINTED_ROUNDS, STATUE, *map(Round, ("sounds", "puppet", "sheet", "drawing", OWN)))
}


MOST_ROUNDS = 6
PLAY_OFF_ROUND = PRINTED_ROUNDS[0]  # nobody knows its cards
PLAY_OFF_SECONDS = 30


class OwnRound(NamedTuple):
    title: str
    rule: str
    author: int  # an account


class Passing(IntEnum):
    OFF = 0
    ONCE = 1  # a turn
    FREE = 2
    COSTLY = 3  # a point each


_PRINTED_ORDER = tuple(each.name for each in PRINTED_ROUNDS)


class FishbowlSettings(GameSettings):
    CHOICES: ClassVar[dict[str, tuple[int, ...]]] = {
        "text": SWITCH,
        "passes": tuple(Passing),
        "seconds": (20, 30, 45, 60, 75, 90, 120),
        "text_seconds": (30, 45, 60, 75, 90, 120),
        "cards": tuple(range(1, 11)),
        "equal_turns": SWITCH,
        "quick": SWITCH,
        "teams": tuple(range(FEWEST_TEAMS, MOST_TEAMS + 1)),
        "bowl": (0, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100),
    }
    WRITTEN: ClassVar[set[str]] = {"own_round"}

    text: bool = False
    passes: Passing = Passing.OFF
    seconds: int = 60
    text_seconds: int = 90
    cards: int = 3
    order: tuple[str, ...] = _PRINTED_ORDER  # of the rounds, by name
    own_round: OwnRound | None = None
    equal_turns: bool = False
    quick: bool = False  # the whole bowl comes from the packs
    teams: int = FEWEST_TEAMS
    bowl: int = 0  # how many cards the bowl holds; 0 for every player's share

    @property
    def turn_setting(self) -> str:
        return "text_seconds" if self.text else "seconds"

    @property
    def turn_seconds(self) -> int:
        return self.text_seconds if self.text else self.seconds

    @property
    def rounds(self) -> tuple[Round, ...]:
        """By text, without any that the referee cannot judge."""
        if self.order == _PRINTED_ORDER:
            return PRINTED_ROUNDS
        return tuple(self.round_named(name) for name in self.order if self.can_play(name)) or PRINTED_ROUNDS

    def round_named(self, name: str) -> Round:
        own = self.own_round
        return Round(OWN, None, own.title, own.rule) if own and name == OWN else ROUNDS[name]

    def can_play(self, name: str) -> bool:
        return not self.text or ROUNDS[name].by_text is not None

    @field_validator("order")
    @classmethod
    def _is_playable(cls, order: tuple[str, ...]) -> tuple[str, ...]:
        if not 0 < len(order) <= MOST_ROUNDS or not ROUNDS.keys() >= {*order}:
            raise ValueError("not one to six known rounds")
        return order


class Card(NamedTuple):
    id: int
    text: str
    author: Seat | None  # None when the bot filled it in


class PackedCard(NamedTuple):
    pack: str
    checksum: int  # a room remembers the cards that it has seen by their checksums
    text: str
    aliases: tuple[str, ...] = ()  # other right answers
    translations: tuple[tuple[str, str], ...] = ()  # by language
    picture: str = ""  # an emoji, for those who cannot read


class Point(NamedTuple):
    round: int
    card: int
    team: Team
    giver: Seat
    turn: int = 0  # its number
    lap: int = 0  # see `Fishbowl.lap`
    tenths: int = 0  # of a second, that the card took; 0 if the clock cannot tell
    struck: bool = False  # by the host. The card stays out of the bowl


class Penalty(NamedTuple):
    """A pass that cost a point."""

    round: int
    team: Team
    turn: int


class Clue(NamedTuple):
    id: int
    card: int
    text: str


class ClockState(StrEnum):
    STOPPED = auto()
    RUNNING = auto()
    GRACE = auto()  # time is up, but a last-moment ✅ still counts


class Pause(StrEnum):
    ASKED = auto()
    OUTAGE = auto()
    UNDELIVERED = auto()
    SHORT_HANDED = auto()
    UNDONE = auto()


class Ending(StrEnum):
    TIME = auto()
    FOUL = auto()
    LAST_CARD = auto()
    SHARE = auto()  # in a crowd, the giver has had their share of the cards
    GIVER_GONE = auto()
    TAKEN_BACK = auto()


class Screening(StrEnum):
    UNDER_WAY = auto()
    DONE = auto()


class Turn(BaseModel):
    number: int
    team: Team
    giver: Seat | None = None  # None while the team is empty
    clock: ClockState = ClockState.STOPPED
    started_by: Seat | None = None  # the giver who last ran the clock
    pause: Pause | None = None
    length: int  # in seconds, which the host can change until the turn has begun
    left: float  # seconds; while the clock runs, as of the last action
    ends_at: float = 0
    card: int | None = None
    seen: bool = False  # by text, a card is live only once the giver has looked at it
    seen_at: float = 0
    passes_used: int = 0
    paid: int = 0  # for passes, since the last recap
    handed_at: float = 0  # what was `left` when the card came to hand
    guessed: list[int] = []  # since the last recap
    clues: list[Clue] = []
    latecomers: list[Seat] = []

    @property
    def has_begun(self) -> bool:
        return self.clock is not ClockState.STOPPED or self.pause is not None or self.left < self.length


class Ruling(StrEnum):
    CORRECT = auto()
    PASS = auto()
    FOUL = auto()


class Undoable(BaseModel):
    """The last ✅, ⏭ or 🚫, with the state just before it."""

    step: Ruling
    by: Seat | None  # None for the bot as referee
    turn: Turn
    round: int
    given: list[Seat]
    failed: list[Team]
    lap: int = 0
    penalties: int = 0  # how many there were
    misses: int = 0  # likewise
    ended_turn: bool = False
    time_is_up: bool = False


class Undone(BaseModel):
    step: Ruling
    by: Seat | None  # None for an admin who has no seat


class Recap(BaseModel):
    kind: Literal["recap"] = "recap"
    round: int
    team: Team
    giver: Seat
    ending: Ending
    breach: Breach | None = None
    clue: str = ""  # in which the referee found that breach
    caller: Seat | None = None  # of a foul, unless that was the bot
    scorers: list[Seat] = []  # the givers who won the cards: a paused turn can change hands
    counted: bool = False  # False during the last-moment seconds
    cards: list[str] = []
    scores: tuple[int, ...] = (0, 0)
    round_over: bool = False
    paid: int = 0  # for passes
    refilled: bool = False  # the last bowl was empty, and play goes on


class Dropped(BaseModel):
    kind: Literal["dropped"] = "dropped"
    round: int


class Authors(BaseModel):
    kind: Literal["authors"] = "authors"
    cards: list[Card]


News = Annotated[Recap | Dropped | Authors | Corrected, Field(discriminator="kind")]


class Fishbowl(Game[FishbowlSettings, News]):
    asked_to_play_small: bool = False
    cards: list[Card] = []
    cards_made: int = 0
    packed: dict[int, PackedCard] = {}  # by id, the cards that came from a pack
    stock: list[PackedCard] = []  # the packs' cards to draw from, between Start and the first turn
    stand_ins: dict[int, PackedCard] = {}  # by id, for the cards of people who were removed during play
    screened: list[int] = []  # the cards that the host has let through
    screening: Screening | None = None  # None until the cards are in, and where the host screens none
    writers: list[Seat] = []  # whose share of cards the bowl must hold
    teams: list[list[Seat]] = [[], []]
    picks: dict[Seat, Team] = {}  # made in the lobby; the others are drawn
    handpicked: bool = False  # people chose these teams, and not chance alone
    team_names: dict[Team, str] = {}
    named_by: dict[Team, Seat] = {}
    shuffles: int = 0
    former_team: dict[Seat, Team] = {}
    given: list[Seat] = []  # who has had their turn in their team's rotation
    appointments: int = 0  # times that someone has been made giver
    round: int = 1  # the place of the current round in `settings.rounds`, counted from 1
    begun: int = 0  # the last round in which the clock has run
    lap: int = 0  # times that the bowl was filled again after the last round: for equal turns, or a play-off
    fresh: list[int] = []  # the cards of the play-off
    leg: int = 0  # the number of the turn from which each tied team has one more
    line_up: dict[Seat, Team] = {}  # when the tie came about, so that leaving a play-off costs no record
    turn: Turn | None = None  # None until the cards are in
    runs: int = 0  # times that the clock has started
    clued_run: int = 0  # by text, the last run of the clock in which a clue was heard
    draws: int = 0
    points: list[Point] = []
    penalties: list[Penalty] = []
    misses: list[int] = []  # the cards, each time that one went back unguessed
    dropped: list[int] = []
    failed: list[Team] = []  # the teams that did not guess this round's last card
    calls: int = 0  # every ✅, ⏭ and 🚫 so far
    undoable: Undoable | None = None
    undone: Undone | None = None  # until play moves on
    overrule_until: float = 0  # after a foul that the bot called, no clock starts before this time
    authors_shown: bool = False

    @property
    def sealed(self) -> bool:
        """Play has started: cards can no longer change."""
        return self.runs > 0

    @property
    def last_round(self) -> bool:
        return self.finishing or self.lap > 0 or self.round == len(self.settings.rounds)

    @property
    def current_round(self) -> Round:
        return PLAY_OFF_ROUND if self.play_offs else self.settings.rounds[self.round - 1]

    def close(self, closing: Closing) -> None:
        """In a play-off that is broken off, not every team has had its turn, so those turns do not count."""
        if self.leg:
            self.points = [p._replace(struck=True) if p.turn >= self.leg else p for p in self.points]
            self.penalties = [penalty for penalty in self.penalties if penalty.turn < self.leg]
        self.leg, self.tied = 0, []
        super().close(closing)

    def current_turn(self) -> Turn:
        if self.turn is None:
            raise Refused(Reason.STALE)
        return self.turn

    def unguessed(self) -> list[int]:
        """The bowl, with the card in hand."""
        out = {p.card for p in self.points if p.round == self.round and p.lap == self.lap}.union(self.dropped)
        return [card for card in self.fresh or (each.id for each in self.cards) if card not in out]

    def public_text(self, card_id: int) -> str:
        """Of a guessed card. An expelled one shows as dots, since its replacement may still be secret."""
        return "…" if card_id in self.stand_ins else self.text_of(card_id)

    def text_of(self, card_id: int, reader: Seat | None = None) -> str:
        """In the reader's language if the card has one, and else in the game's."""
        text = next(card.text for card in self.cards if card.id == card_id)
        if reader is None or card_id not in self.packed:
            return text
        return dict(self.packed[card_id].translations).get(self.players[reader].language, text)

    def cards_by(self, seat: Seat) -> list[Card]:
        return [card for card in self.cards if card.author == seat]

    def team_of(self, seat: Seat | None) -> Team | None:
        return next((team for team, seats in enumerate(self.teams) if seat in seats), None)

    def playing(self, team: Team) -> list[Seat]:
        """The team without those who came in while this clock was running."""
        late = self.turn.latecomers if self.turn else []
        return [seat for seat in self.teams[team] if seat not in late]

    def opponents(self, team: Team) -> list[Seat]:
        return [seat for other in range(len(self.teams)) if other != team for seat in self.playing(other)]

    def teams_in_play(self) -> list[Team]:
        """A team that has lost all its players sits out, as long as two others are left."""
        teams = self.tied or [*range(len(self.teams))]
        manned = [team for team in teams if self.teams[team]]
        return manned if len(manned) >= FEWEST_TEAMS else teams

    def team_after(self, team: Team) -> Team:
        return min(self.teams_in_play(), key=lambda other: (other <= team, other))

    def short_handed(self) -> bool:
        return any(len(self.teams[team]) < SMALLEST_TEAM for team in self.teams_in_play())

    def scores(self) -> tuple[int, ...]:
        """The guessed cards, less penalties, plus corrections."""
        by_team = enumerate(zip(*self.round_scores(), strict=True))
        return tuple(sum(rounds) + self.bonus.get(team, 0) for team, rounds in by_team)

    def round_scores(self) -> list[tuple[int, ...]]:
        scores = [[0] * len(self.teams) for _ in range(self.round)]
        for point in self.points:
            scores[point.round - 1][point.team] += not point.struck
        for penalty in self.penalties:
            scores[penalty.round - 1][penalty.team] -= 1
        return [*map(tuple, scores)]

    def open_recap(self) -> Recap | None:
        """The recap that ↩️ would correct."""
        return next(reversed(self.live_news(Recap)), None)
