"""What anyone in the room may see of any game. Screens get views, never the state."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from engine.actions import Policy
from engine.game import (
    Announcement,
    ChosenPack,
    Closing,
    Game,
    GameSettings,
    Moment,
    NewsT,
    Occasion,
    Rest,
    SettingsT,
    Stage,
)
from engine.notices import Note
from engine.rules import AnyRules
from engine.table import occasions, packs, results, waiting
from engine.table.events import Event
from engine.table.players import AT_THE_TABLE, Player, Seat, Status


@dataclass(frozen=True, slots=True)
class SharedView(Generic[SettingsT, NewsT]):
    id: str
    kind: str
    stage: Stage
    closing: Closing | None
    settings: SettingsT
    language: str
    players: Sequence[Player]
    fewest: int
    most: int
    host: Seat | None
    host_since: int
    anyone_may_host: bool
    host_is_gone: bool  # their page is, and others can take over for that reason
    alone: bool
    occasion: Occasion
    evening: int
    events: Sequence[Event]
    policy: Policy
    awaited: Sequence[Seat]
    wait: int
    reminded: Sequence[Seat]
    skipped: Sequence[Seat]
    anyone_may_go_on: bool
    go_on_question: Note | None
    announcements: Sequence[Announcement[NewsT]]
    announced: int
    rematched: bool
    most_watching: int
    seats_computers: bool
    vacated_during: int | None
    minutes: float | None  # in the lobby, about how long the game will take
    may_finish: bool  # early
    finishing: bool
    between_rounds: bool
    may_correct: bool  # the score. A game in play can then also be finished at once
    corrections: int
    bonus: Mapping[int, int]
    play_offs: int
    tied: Sequence[int]  # the sides that are in a play-off, or that the result offers one
    moments: Sequence[Moment]
    packs: Sequence[ChosenPack]  # in the lobby
    written: bool  # the players write cards or tasks
    zone: str
    hushed: bool
    rest: Rest | None
    resumed: bool  # this wait began with the end of a rest
    unhurried: bool  # nobody can be skipped
    slow: bool
    by_chat: bool
    mood: int  # picks among ways to say a thing

    @property
    def full(self) -> bool:
        return sum(player.status in AT_THE_TABLE for player in self.players) >= self.most

    def having(self, status: Status) -> list[Seat]:
        return [player.seat for player in self.players if player.status is status]

    def missing(self, wanted: int = 0) -> int:
        """How many more players it takes to start. A game's settings can want more than its rules do."""
        return max(0, max(self.fewest, wanted) - len(self.having(Status.SEATED)))


AnySharedView = SharedView[GameSettings, object]


def shared_view(rules: AnyRules, game: Game[SettingsT, NewsT]) -> SharedView[SettingsT, NewsT]:
    return SharedView(
        id=game.id,
        kind=rules.kind,
        stage=game.stage,
        closing=game.closing,
        settings=game.settings,
        language=game.language,
        players=game.players,
        fewest=rules.fewest_to_start(game),
        most=rules.most,
        host=game.host,
        host_since=game.host_since,
        alone=game.alone,
        occasion=occasions.current(rules, game),
        evening=game.evening,
        events=game.events,
        written=packs.are_written(rules, game),
        anyone_may_host=game.anyone_may_host,
        host_is_gone=game.host_gone_at is not None
        and not (game.policy.admins_host or rules.timing.pace(game)),
        policy=game.policy,
        awaited=waiting.awaited_seats(rules, game),
        wait=game.wait.number,
        reminded=game.wait.reminded_seats,
        skipped=game.skipped,
        anyone_may_go_on=waiting.anyone_may_go_on(rules, game),
        go_on_question=waiting.open_question(rules, game),
        announcements=game.announcements,
        announced=game.announced,
        rematched=game.rematched,
        most_watching=rules.most_watching,
        seats_computers=bool(rules.computer_names),
        vacated_during=game.vacated_during,
        minutes=rules.setup.minutes(game) if game.stage is Stage.LOBBY else None,
        may_finish=game.stage is Stage.PLAYING and rules.rounds.to_come(game) > 0,
        finishing=game.finishing,
        between_rounds=game.stage is Stage.PLAYING and rules.rounds.are_between(game),
        may_correct=results.may_correct(rules, game),
        corrections=game.corrections,
        bonus=game.bonus,
        play_offs=game.play_offs,
        tied=results.tie(rules, game) if game.stage is Stage.OVER else game.tied,
        moments=results.moments(rules, game),
        packs=packs.in_use(rules.setup.packs, game) if game.stage is Stage.LOBBY else (),
        mood=mood_of(game.seed),
        zone=game.zone,
        hushed=game.hushed,
        rest=game.rest,
        resumed=game.woke_into == game.wait.number and not game.rest,
        unhurried=waiting.is_unhurried(rules, game),
        by_chat=rules.is_played_in_chat(game),
        slow=rules.timing.pace(game) is not None,
    )


def mood_of(seed: int) -> int:
    """Six bits at most, which is too little to tell the seed by."""
    return zlib.crc32(f"{seed}".encode()) % 60
