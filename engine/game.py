"""The state that every game has: players, a host, chance, a wait and announcements."""

import random
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar, cast

from pydantic import BaseModel

from engine.actions import Policy
from engine.context import Actor
from engine.notices import Reason, Refused, require
from engine.table.events import Event, Happened, Happening, Reach
from engine.table.players import AT_THE_TABLE, Player, Seat, Status


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Closing(StrEnum):
    PLAYED_OUT = auto()
    STOPPED = auto()
    IDLE = auto()
    GAVE_WAY = auto()
    NEVER_WOKEN = auto()
    CALLED_OFF = auto()
    NEVER_STARTED = auto()


class Occasion(StrEnum):
    FRIENDS = auto()
    CHILDREN = auto()
    CROWD = auto()
    CHAT = auto()
    DAYS = auto()


class ChosenPack(BaseModel):
    id: str  # a built-in pack's id is its name, such as `children`
    name: str = ""
    size: int = 0
    brought_by: Seat | None = None
    by_admin: bool = False  # looked up only in a group where nobody but an admin may bring a pack

    @property
    def built_in(self) -> bool:
        return not self.size


class Question(BaseModel):
    """Someone tapped ⏩ and was asked "are you sure?". Only they can confirm it."""

    seat: Seat | None  # None for an admin who does not play
    until: float


class Wait(BaseModel):
    """The stretch since play last moved on. A ⏩ names its number, so that a late tap skips nobody else."""

    number: int = 0
    since: float = 0
    reminded: bool = False
    reminded_seats: list[Seat] = []
    question: Question | None = None


class Rest(BaseModel):
    """A slow game in which no time passes: the host has paused it, or it has fallen asleep."""

    asleep: bool
    until: float  # when it is closed


class GameSettings(BaseModel):
    """What the host can choose. `CHOICES` lists the values that each field may take."""

    CHOICES: ClassVar[dict[str, tuple[int, ...]]] = {}

    WRITTEN: ClassVar[set[str]] = set()  # fields with people's text, which the game's own memory keeps

    occasion: Occasion = Occasion.FRIENDS
    minutes: int = 0  # a crowd's time. The other settings are fitted to it, until the host changes one


class Corrected(BaseModel):
    """The host has changed the score. Every game's news includes this."""

    kind: Literal["corrected"] = "corrected"
    by: Seat | None  # None for an admin who has no seat
    side: int
    points: int
    card: str = ""  # that was struck or put back


class Moment(NamedTuple):
    """Something that happened and singles someone or something out. Its kind is the id of its wording."""

    kind: str
    seats: tuple[Seat, ...] = ()
    number: int = 0
    text: str = ""  # a card or a word
    task: str = ""  # that the word was for
    side: int | None = None


SWITCH = (False, True)


SettingsT = TypeVar("SettingsT", bound=GameSettings, covariant=True)
NewsT = TypeVar("NewsT", covariant=True)
KindT = TypeVar("KindT")


class Announcement(BaseModel, Generic[NewsT]):
    """Something public. A live one may still be corrected; a settled one stays until the room has had it."""

    number: int
    news: NewsT
    live: bool = False


class Game(BaseModel, Generic[SettingsT, NewsT]):
    id: str
    seed: int
    settings: SettingsT
    language: str
    active_at: float
    rolls: int = 0
    stage: Stage = Stage.LOBBY
    closing: Closing | None = None
    players: list[Player] = []
    host: Seat | None = None
    host_since: int = -1  # the wait in which the host got that role, unless they took it themselves
    anyone_may_host: bool = False
    host_gone_at: float | None = None  # when the page of a host who has no chat closed
    wait: Wait = Wait()
    announcements: list[Announcement[NewsT]] = []
    announced: int = 0
    events: list[Event] = []  # the latest few
    skipped: list[Seat] = []  # the game went on without these players, and has not needed them since
    rematched: bool = False
    evening: int = 0  # how many games these people have played out in a row
    packs: list[ChosenPack] = []  # an empty list stands for the game's first built-in pack
    policy: Policy = Policy()
    zone: str = ""  # the room's time zone; empty until someone has chosen one or started a slow game
    nights: list[tuple[float, float]] = []  # from dusk to dawn, for some days around now
    hushed: bool = False  # it is night, so nothing may sound
    looked_at: float = 0  # when `hushed` was last brought up to date
    rest: Rest | None = None
    woke_into: int | None = None  # the wait with which the latest rest ended
    finishing: bool = False  # the host has made this round the last
    bonus: dict[int, int] = {}  # the points that the host has given or taken, by side: a team or a seat
    corrections: int = 0
    play_offs: int = 0  # times that a tie has reopened the game
    tied: list[int] = []  # the sides that are in the play-off
    vacated_during: int | None = None  # the wait in which a seat last came free at a full table

    def chance(self) -> random.Random:
        """Fresh dice that follow from the seed, so that a game replays."""
        self.rolls += 1
        return random.Random(f"{self.seed}:{self.rolls}")

    def seated(self) -> list[Seat]:
        return [player.seat for player in self.players if player.status is Status.SEATED]

    def present(self) -> list[Player]:
        return [player for player in self.players if player.status in AT_THE_TABLE]

    def seats_of(self, account: int | None) -> list[Seat]:
        """Every seat that the account controls, also one that it has left: its own, then its guests'."""
        if account is None:
            return []
        own = [player.seat for player in self.players if player.controller.account == account]
        return sorted(own, key=lambda seat: self.players[seat].guest) if len(own) > 1 else own

    def household(self, seat: Seat) -> list[Seat]:
        """The seats in play that one account controls together with this seat, itself included."""
        seats = self.seats_of(self.players[seat].account)
        return [each for each in seats if self.players[each].status is Status.SEATED]

    def people(self) -> list[Seat]:
        """Whoever is seated and is not the computer."""
        return [seat for seat in self.seated() if not self.players[seat].computer]

    @property
    def alone(self) -> bool:
        """Whether one person has the game to themselves."""
        return sum(not p.computer and p.status is not Status.LEFT for p in self.players) == 1

    @property
    def was_played(self) -> bool:
        """Whether it is over, and had started."""
        return self.closing not in (None, Closing.CALLED_OFF, Closing.NEVER_STARTED)

    def is_child(self, seat: Seat | None) -> bool:
        return self.settings.occasion is Occasion.CHILDREN and seat is not None and self.players[seat].child

    def find(self, actor: Actor) -> Player | None:
        return None if actor.seat is None else self.players[actor.seat]

    def seat_of(self, actor: Actor) -> Seat | None:
        player = self.find(actor)
        return player.seat if player and player.status is Status.SEATED else None

    def require_seat(self, actor: Actor) -> Seat:
        seat = self.seat_of(actor)
        if seat is None:
            raise Refused(Reason.NOT_PLAYING)
        return seat

    def may_host(self, actor: Actor) -> bool:
        if actor.admin:
            return True
        player = self.find(actor)
        if player is None or (player.status not in AT_THE_TABLE and player.seat != self.host):
            return False
        return self.in_hosts_household(player) or self.anyone_may_host

    def in_hosts_household(self, player: Player) -> bool:
        if self.host is None or player.account is None:
            return player.seat == self.host
        return player.account == self.players[self.host].account

    def require_host(self, actor: Actor) -> None:
        require(actor.admin or self.host is not None or self.may_host(actor), Reason.ADMINS_ONLY)
        require(self.may_host(actor), Reason.NOT_HOST, host=self.name(self.host))

    def require_host_in_lobby(self, actor: Actor) -> None:
        require(self.stage is Stage.LOBBY, Reason.ALREADY_STARTED)
        self.require_host(actor)

    def require_player(self, seat: int) -> Player:
        """For a seat that a button names, which may be forged."""
        require(0 <= seat < len(self.players))
        return self.players[seat]

    def name(self, seat: Seat | None) -> str:
        return "" if seat is None else self.players[seat].name

    def after(self, since: float, seconds: float) -> float:
        """When that many seconds will have passed, not counting the nights."""
        end = since + seconds
        for dusk, dawn in self.nights:
            if dusk <= end and since < dawn:
                end += dawn - max(dusk, since)
        return end

    def emit(self, what: Happening, *seats: Seat, reach: Reach = Reach.ALL, detail: str = "") -> None:
        self.events.append(
            Event(self.events[-1].number + 1 if self.events else 1, what, seats, reach, detail)
        )

    def begin_wait(self, now: float) -> None:
        self.wait = Wait(number=self.wait.number + 1, since=now)
        self.emit(Happened.MOVED_ON)

    def skip(self, seats: Iterable[Seat]) -> None:
        if anew := [seat for seat in seats if seat not in self.skipped]:
            self.skipped += anew
            self.emit(Happened.SKIPPED, *anew)

    def announce(self, news: BaseModel, *, live: bool = False) -> None:
        self.announced += 1
        # Validation would copy the news, which its author may still amend.
        own = cast(NewsT, news)
        self.announcements.append(Announcement.model_construct(number=self.announced, news=own, live=live))

    def live_news(self, kind: type[KindT]) -> list[KindT]:
        """Oldest first."""
        return [a.news for a in self.announcements if a.live and isinstance(a.news, kind)]

    def settle_announcements(self) -> None:
        for announcement in self.announcements:
            announcement.live = False

    def close(self, closing: Closing) -> None:
        """However a play-off ends, its game has been played out."""
        self.stage, self.closing = Stage.OVER, Closing.PLAYED_OUT if self.play_offs else closing
        self.settle_announcements()
        self.emit(Happened.ENDED)


AnyGame = Game[GameSettings, object]
