"""Reads the game that a link names. Anyone can make up links, so that must stay cheap, and refuse nobody."""

import asyncio

from tgbot.service.service import Service
from tgbot.store.documents import AnyStoredGame, Document, StoredGame
from tgbot.web import limits


class Lookups:
    """What it hands out is shared, so nobody may change it."""

    def __init__(self, service: Service) -> None:
        self._service, self._limiter = service, limits.Limiter()
        self._wanted: set[str] = set()
        self._next_read: asyncio.Task[dict[str, bytes]] | None = None

    async def read(self, game_id: str) -> AnyStoredGame | None:
        name = f"{StoredGame.NAME}:{game_id}"
        return self._parse(name, await self._service.database.read(name))

    async def read_for_a_stranger(self, game_id: str) -> AnyStoredGame | None:
        name = f"{StoredGame.NAME}:{game_id}"
        return self._parse(name, await self._read_sparingly(name))

    async def has_for_a_stranger(self, model: type[Document], key: str) -> bool:
        return bool(await self._read_sparingly(f"{model.NAME}:{key}"))

    async def _read_sparingly(self, name: str) -> bytes:
        """In a flood, all who ask share one command now and then."""
        if self._limiter.take(self._service.clock.now(), ("look up", limits.LOOK_UPS)):
            return await self._service.database.read(name)
        self._wanted.add(name)
        self._next_read = self._next_read or asyncio.create_task(self._read_wanted())
        return (await asyncio.shield(self._next_read))[name]

    async def _read_wanted(self) -> dict[str, bytes]:
        await asyncio.sleep(limits.SHARED_LOOK_UP_SECONDS)
        names, self._wanted, self._next_read = [*self._wanted], set(), None
        return await self._service.database.read_all(names)

    def _parse(self, name: str, raw: bytes) -> AnyStoredGame | None:
        return self._service.latest.read(name, raw) if raw else None
