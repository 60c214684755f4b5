"""What a game must tell the shared rules about itself: a core, and the capabilities that it opts into."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar, cast

from engine.actions import Action, Attend, Configure, End, Leave, Readmit, Remove, Report, Start
from engine.context import Context
from engine.game import AnyGame, GameSettings, Moment, Occasion
from engine.memory import GameMemory, Memory, Tally
from engine.notices import Note, Reason, Refused
from engine.table.players import Seat

GameT = TypeVar("GameT", bound=AnyGame)
ActionT = TypeVar("ActionT", bound=Action)

Move = Callable[[GameT, ActionT, Context], None]
"""Carries out one kind of action. It checks first, so that a refusal leaves the game unchanged."""

IN_PERSON = "table"  # the preset for playing together, out loud
SHORT_WAIT = 45
LONG_WAIT = 120


def on(kind: type[ActionT], move: Move[GameT, ActionT]) -> tuple[type[Action], Move[GameT, Action]]:
    """An entry for `moves_of`. It lets mypy check that the move takes this kind of action."""
    return kind, cast(Move[GameT, Action], move)


def moves_of(
    *entries: tuple[type[Action], Move[GameT, Action]],
) -> Mapping[type[Action], Move[GameT, Action]]:
    return dict(entries)


def _nothing(*_: object) -> None:
    return None


def _never(*_: object) -> bool:
    return False


def _nobody(*_: object) -> Sequence[Seat]:
    return ()


def _too_late(*_: object) -> None:
    raise Refused(Reason.ALREADY_STARTED)


@dataclass(frozen=True, slots=True)
class Awaited:
    seats: tuple[Seat, ...]
    patience: float | None  # None if only the calendar moves play on: nobody is reminded or skipped


class Gathering(NamedTuple):
    """How a game gets its players."""

    # A lobby gathers a party, in any room, and the party goes on to the next game that has one. A game
    # without a lobby needs a group, starts as it opens, and gives way to any other.
    lobby: bool
    private_screens: bool  # without them, the bot need not be able to write to a player
    actions: tuple[type[Action], ...]  # of those that games share, the kinds that it takes


PARTY = Gathering(lobby=True, private_screens=True, actions=(Action,))
DROP_IN = Gathering(lobby=False, private_screens=False, actions=(Report, Attend, Leave, Remove, Readmit, End))


class Outfit(NamedTuple):
    """What an occasion sets. Other settings go back to their defaults."""

    settings: Mapping[str, int] = {}
    packs: Sequence[str] | None = None  # None leaves the choice of cards as it is


@dataclass(frozen=True)
class Setup(Generic[GameT]):
    """For a game whose lobby offers more than its settings."""

    # Words after the game's name in /newgame, and the settings that they stand for.
    presets: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    packs: Sequence[str] = ()  # the names of the built-in packs, the default first
    unwritten: Mapping[str, bool] = field(default_factory=dict)  # the switches under which nobody writes
    occasions: Mapping[Occasion, Outfit] = field(default_factory=dict)
    habits: Sequence[str] = ()  # the settings that no occasion touches
    fills_up: Callable[[GameT], bool] = _never  # computers take the seats that the game is short of
    plan: Callable[[GameT], None] = _nothing  # fits the settings to a crowd and its minutes
    minutes: Callable[[GameT], float | None] = _nothing  # about how long the game would take in one go
    recollect: Callable[[GameT, Memory], None] = _nothing  # brings a lobby up to date with the room's memory
    # From the old game to its rematch; the mapping leads from the old seats to the new.
    keep_teams: Callable[[GameT, GameT, Mapping[Seat, Seat]], None] = _nothing
    # Refuses to let a setting change during play, or prepares the game for the setting's new value.
    reconfigure: Callable[[GameT, Configure], None] = _too_late


@dataclass(frozen=True)
class Rounds(Generic[GameT]):
    """For a game that the host can finish early."""

    to_come: Callable[[GameT], int] = _never  # how many rounds the settings have after this one
    follow_finish: Callable[[GameT, Context], None] = _nothing  # `Game.finishing` has changed
    are_between: Callable[[GameT], bool] = _never  # a round is over, and the next has not begun
    can_stop: Callable[[GameT], bool] = _never  # enough has been played to name a winner
    stop: Callable[[GameT], None] = _nothing  # tidies the round that is cut short


@dataclass(frozen=True)
class Scoring(Generic[GameT]):
    """For a game whose score the host can correct. A side is whatever wins: a team, or a seat."""

    standings: Callable[[GameT], Mapping[int, int]] = lambda _: {}  # by side, with `Game.bonus`
    recount: Callable[[GameT], None] = _nothing  # brings its live news up to date after a correction
    is_present: Callable[[GameT, int], bool] = _never  # this side could take part in a play-off
    play_off: Callable[[GameT, Context], None] = _nothing  # begins one, between the sides in `Game.tied`
    moments: Callable[[GameT], Iterable[Moment | None]] = lambda _: ()  # the most remarkable first


@dataclass(frozen=True)
class Timing(Generic[GameT]):
    """For a game with deadlines of its own."""

    deadline: Callable[[GameT], float | None] = _nothing
    expire: Callable[[GameT, Context], None] = _nothing
    on_the_clock: Callable[[GameT], Seat | None] = _nothing  # the player whose seconds are running out
    postpone: Callable[[GameT, float], None] = _nothing  # puts its own deadlines off after an outage
    # A slow game goes on by itself: its pace is the length of a phase, and replaces the usual waits.
    pace: Callable[[GameT], float | None] = _nothing
    quiet_hours: Callable[[GameT], tuple[int, int] | None] = _nothing  # the hours of dusk and dawn
    resume: Callable[[GameT, Context], None] = _nothing  # after a rest, in which no deadline was met


@dataclass(frozen=True)
class Input(Generic[GameT]):
    """For a game whose players have secrets, or type."""

    # Whom an action is for, most likely first. These players need no host's rights for it.
    entitled: Callable[[GameT, Action], Sequence[Seat]] = _nobody
    is_busy: Callable[[GameT, Seat], bool] = _never  # the player has something to do on their own screen
    wants_text: Callable[[GameT, Seat], bool] = _never
    texts_wanted: Callable[[GameT, Seat], int] = _never  # how many a lobby takes from this player's phone
    shares_text: Callable[[GameT], bool] = _never  # a household may type for a seat without seeing its screen
    chat_setting: str = ""  # the switch that has the game played in a group's chat
    listens: Callable[[GameT], bool] = _never  # what is said in that chat matters right now
    overrule_until: Callable[[GameT], float] = _never  # until then the referee's call must stay in view


@dataclass(frozen=True)
class Moderation(Generic[GameT]):
    """For a game that keeps what its players write, or anything else by seat."""

    expel: Callable[[GameT, Sequence[Seat], Context], None] = _nothing  # takes out all that these wrote
    forget: Callable[[GameT, Sequence[Seat], Context], None] = _nothing  # the same, except what is in play
    follow_host: Callable[[GameT, float], None] = _nothing  # the game has another host, or none
    # A seat that was left can go to a newcomer, unless scores, news or the current round still name it.
    seats_on_record: Callable[[GameT], Container[Seat | None]] = _nobody
    release: Callable[[GameT, Seat, Context], None] = _nothing  # so that the newcomer inherits nothing


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[GameT]):
    kind: str
    state: type[GameT]
    settings: type[GameSettings]
    memory: type[GameMemory] = GameMemory
    fewest: int
    most: int
    most_watching: int = 0
    gathering: Gathering = PARTY
    computer_names: Sequence[str] = ()  # a game that has any is also in `catalog.COMPUTERS`

    moves: Mapping[type[Action], Move[GameT, Action]]
    start: Callable[[GameT, Start, Context], bool]  # False to stay in the lobby
    arrive: Callable[[GameT, Seat, Context], None] = _nothing  # a player has sat down during play
    depart: Callable[[GameT, Seat, Context], None]  # a player has got up during play
    awaited: Callable[[GameT], Awaited | None] = _nothing  # who holds play up
    go_on: Callable[[GameT, Context], None] = _nothing  # without whoever is awaited
    go_on_warning: Callable[[GameT], Note | None] = _nothing  # why to ask before going on
    tallies: Callable[[GameT], dict[Seat, Tally]] = lambda _: {}  # for the records, once it is played out
    wind_up: Callable[[GameT, Memory, Context], None] = _nothing  # leaves the room what it should remember

    setup: Setup[GameT] = field(default_factory=Setup)
    rounds: Rounds[GameT] = field(default_factory=Rounds)
    scoring: Scoring[GameT] = field(default_factory=Scoring)
    timing: Timing[GameT] = field(default_factory=Timing)
    input: Input[GameT] = field(default_factory=Input)
    moderation: Moderation[GameT] = field(default_factory=Moderation)

    def as_any(self) -> "AnyRules":
        """For code that serves every game, and only ever hands these rules a game of their own kind."""
        return cast(AnyRules, self)

    def fewest_to_start(self, game: GameT) -> int:
        return 1 if self.setup.fills_up(game) else self.fewest

    def is_played_in_chat(self, game: GameT) -> bool:
        return bool(getattr(game.settings, self.input.chat_setting, False))


AnyRules = Rules[AnyGame]

Strategy = Callable[[AnyGame, Seat, Context], Sequence[Action]]
"""What the computer does now in one seat. It goes by that player's view alone."""
