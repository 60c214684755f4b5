"""Reads all of a bot's keys for a backup, a few at a time, while games go on.

A room is read at one moment with its memory, links and games, and a game with its delivery records and due
time. People are read after the rooms, so each of them knows every game and room that the backup has them in.
"""

import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice
from typing import Any

import orjson

from tgbot.store import census
from tgbot.store.archive import Key, as_bytes, as_text
from tgbot.store.database import Database, script_text
from tgbot.store.migrations import MISFITS, room_id

# Redis serves nobody else while it reads a batch.
_ROOMS_AT_A_TIME = 20
_PACKS_AT_A_TIME = 5
_OTHERS_AT_A_TIME = 200


class Snapshot:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read: dict[str, bool] = {}  # by name, for every key that is known
        self._running: dict[str, int] = {}  # by game id, a hash of each game that a room was playing

    async def __aiter__(self) -> AsyncIterator[Key]:
        """A key made during the backup is read only if it is a person, or a room or person names it."""
        self._read = dict.fromkeys(await census.names_in(self._database), False)
        self._read |= {"due": True, "queue": True}  # each job's entry is read with the job
        # Finding no `release` after a restore, the bot works out every game's deadline afresh.
        self._read |= {"deadlines": True, "release": True, "owner": True}
        for rooms in _batches(await self._rooms(), _ROOMS_AT_A_TIME):
            keys = await self._together(name for room in rooms for name in room)
            self._note_running(keys)
            for key in keys:
                yield key
        for name in await census.names_in(self._database, "person:"):
            self._read.setdefault(name, False)
        for names in _batches(self._unread("person:"), _OTHERS_AT_A_TIME):
            for key in await self._together(names):
                yield await self._as_in_the_rooms(key)
                with contextlib.suppress(*MISFITS):
                    for pack in _content(key)["packs"]:
                        self._read.setdefault(f"pack:{pack['id']}", False)
        for start, size in (
            ("pack:", _PACKS_AT_A_TIME),
            ("mail:", _ROOMS_AT_A_TIME),
            ("", _OTHERS_AT_A_TIME),
        ):
            for names in _batches(self._unread(start), size):
                for key in await self._together(names):
                    yield key

    def _unread(self, start: str) -> list[str]:
        return [name for name, read in self._read.items() if not read and name.startswith(start)]

    async def _rooms(self) -> Iterator[list[str]]:
        """The names of each room's keys. A room does not list its finished games, so each game is asked."""
        games: dict[str, list[str]] = defaultdict(list)
        for names in _batches(self._unread("game:"), _ROOMS_AT_A_TIME):
            for name, raw in (await self._database.read_all(names)).items():
                room = name  # a damaged game is read by itself, or with the room that lists it
                with contextlib.suppress(*MISFITS):
                    room = str(room_id(orjson.loads(raw)))
                games[room] += [name, f"sent:{name}"]
        rooms = {name.partition(":")[2] for start in ("group:", "memory:") for name in self._unread(start)}
        return ([f"group:{room}", f"memory:{room}", *games.get(room, ())] for room in rooms | games.keys())

    async def _together(self, names: Iterable[str]) -> list[Key]:
        """Reads again, with more names, until what it has read refers to nothing else."""
        wanted: set[str] = set()
        keys: list[Key] = []
        while more := {name for name in names if not self._read.get(name)} - wanted:
            wanted |= more
            keys = await self._at_one_moment(wanted)
            names = [name for key in keys for name in _references(key)]
        self._read |= dict.fromkeys(wanted, True)
        return keys

    async def _at_one_moment(self, names: Iterable[str]) -> list[Key]:
        database, keys, due = self._database, [], list[str]()
        found: Any = await database.redis.eval(
            script_text("snapshot"), 0, database.prefix, *map(as_bytes, names)
        )
        for name, kind, lifetime, values, due_at in found:
            keys.append(Key(as_text(name), as_text(kind), lifetime, [*map(as_text, values)]))
            due += [as_text(name), as_text(due_at)] if due_at else []
        return [*keys, Key("due", "zset", -1, due)] if due else keys

    def _note_running(self, keys: list[Key]) -> None:
        listed = {name for key in keys if key.name.startswith("group:") for name in _references(key)}
        for key in keys:
            if key.name in listed and key.name.startswith("game:"):
                self._running[key.name.removeprefix("game:")] = hash(as_bytes(key.values[0]))

    async def _as_in_the_rooms(self, key: Key) -> Key:
        """A game that a person has finished or left since its room was read stays on their list."""
        with contextlib.suppress(*MISFITS):
            person = _content(key)
            for game in self._running.keys() & person["past_games"]:
                if hash(await self._database.read(f"game:{game}")) != self._running[game]:
                    person["games"] = [*dict.fromkeys([*person["games"], game])]
                    key = key._replace(values=[orjson.dumps(person).decode()])
        return key


def _references(key: Key) -> Iterator[str]:
    """The keys that must be read at the same moment as this one."""
    kind = key.name.partition(":")[0]
    if kind in ("game", "mail"):
        yield f"sent:{key.name}"
    with contextlib.suppress(*MISFITS):
        if kind == "game" and (rematch := _content(key)["presentation"]["rematch"]):
            yield f"game:{rematch}"
        if kind == "group":
            room = _content(key)
            yield from (f"game:{game}" for game in room["games"].values())
            for other in filter(None, (room.get("moved_to"), room.get("moved_from"))):
                yield from (f"group:{other}", f"memory:{other}")
            yield from (f"invitation:{token}" for token in room["invitations"].values())


def _content(key: Key) -> Any:
    """As plain JSON, so that a damaged or newer document is saved too."""
    return orjson.loads(key.values[0])


def _batches(items: Iterable[Any], size: int) -> Iterator[list[Any]]:
    remaining = iter(items)
    while batch := [*islice(remaining, size)]:
        yield batch
