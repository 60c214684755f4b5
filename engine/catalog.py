"""The games that Parlour hosts, and the changes to a room's memory that involve every game's part."""

from collections.abc import Mapping

from pydantic import ValidationError

from engine.actions import Report
from engine.fishbowl.rules import RULES as FISHBOWL
from engine.memory import GameMemory, Memory, Record
from engine.quickfire.rules import RULES as QUICKFIRE
from engine.rules import AnyRules, Strategy
from engine.wordforge.computer.player import COMPUTER as WORDFORGE_COMPUTER
from engine.wordforge.rules import RULES as WORDFORGE

RULES: Mapping[str, AnyRules] = {
    rules.kind: rules for rules in (FISHBOWL.as_any(), WORDFORGE.as_any(), QUICKFIRE.as_any())
}
PARTY_GAMES = [kind for kind, rules in RULES.items() if rules.gathering.lobby]
COMPUTERS: Mapping[str, Strategy] = {WORDFORGE.kind: WORDFORGE_COMPUTER}


def forget(memory: Memory, account: int) -> dict[str, Report]:
    """Erases the account and its guests. Returns, by kind of game, what running games must be told."""
    memory.records = {
        key: record for key, record in memory.records.items() if account not in (key, record.brought_by)
    }
    reports = {kind: report for kind, part in _parts(memory).items() if (report := part.forget(account))}
    tidy(memory)
    return reports


def records_apart(memory: Memory) -> dict[str, Mapping[int, Record]]:
    """By kind, for the games that keep their own."""
    return {kind: records for kind, part in _parts(memory).items() if (records := part.own_records())}


def all_records(memory: Memory) -> list[tuple[int, Record]]:
    """Of every leaderboard, each from whoever played last. One person can have a record on each."""
    leaderboards = memory.records, *records_apart(memory).values()
    return [each for records in leaderboards for each in reversed([*records.items()])]


def discard(memory: Memory, item: str | None) -> list[tuple[str, Report]]:
    """Deletes one thing that people wrote, or with None all. Returns what each kind of game must be told."""
    return [
        (kind, report)
        for kind, part in _parts(memory).items()
        for each in part.items()
        if item in (None, each) and (report := part.discard(each))
    ]


def absorb(memory: Memory, older: Memory) -> None:
    """Add what the same room remembered under its earlier id."""
    memory.settings, memory.packs = older.settings | memory.settings, older.packs | memory.packs
    memory.last_kind = memory.last_kind or older.last_kind
    memory.zone, memory.damaged = memory.zone or older.zone, older.damaged + memory.damaged
    for account, record in older.records.items():
        name = memory.records.get(account, record).name
        for kind, tally in record.games.items():
            memory.count(account, name, kind, tally, record.brought_by)
    for kind, part in _parts(older).items():
        memory.of(kind, RULES[kind].memory).absorb(part)


def tidy(memory: Memory) -> None:
    for part in _parts(memory).values():
        part.tidy(memory.records)


def faults(memory: Memory) -> list[tuple[str | int, ...]]:
    """The paths of the values that their game would refuse: in its last settings, and in its own part."""
    paths: list[tuple[str | int, ...]] = []
    for kind, rules in RULES.items():
        try:
            if kind in memory.settings:
                rules.settings.model_validate(memory.settings[kind])
        except ValidationError as error:
            paths += [("settings", kind, *fault["loc"]) for fault in error.errors()]
        try:
            if kind in memory.games:
                memory.of(kind, rules.memory)
        except ValidationError as error:
            paths += [("games", kind, *fault["loc"]) for fault in error.errors()]
    return paths


def _parts(memory: Memory) -> dict[str, GameMemory]:
    return {kind: memory.of(kind, rules.memory) for kind, rules in RULES.items() if kind in memory.games}
