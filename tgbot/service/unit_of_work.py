"""The stored things that one piece of work reads and changes."""

import logging
from collections.abc import Callable

from engine.memory import Memory
from engine.table.players import Status
from tgbot.presentation.keys import FIRST_BROWSER
from tgbot.service.uptime import Downtime
from tgbot.store.documents import (
    AnyStoredGame,
    PackDraft,
    Person,
    Room,
    StoredGame,
    StoredMemory,
    StoredRoom,
    Unreadable,
    week_of,
)
from tgbot.store.transaction import Transaction

log = logging.getLogger(__name__)


class UnitOfWork:
    """Whatever is read through it is written back if it has changed."""

    def __init__(
        self,
        store: Transaction,
        now: float,
        downtime_of: Callable[[AnyStoredGame], Downtime] = lambda _: Downtime(),
        has_pages: bool = False,
    ) -> None:
        self.has_pages = has_pages  # whether the web table is served
        self.store, self.now, self.downtime_of = store, now, downtime_of
        self.keeps_mark = True  # whether to store the update's id; False for group chatter, to leave no trace

    async def game(self, game_id: str) -> AnyStoredGame | None:
        return await self.store.find(StoredGame, game_id)

    async def current_id(self, room_id: int) -> int:
        """A group that became a supergroup has another id now."""
        return (await self.store.open(StoredRoom, room_id)).moved_to or room_id

    async def room(self, room_id: int) -> StoredRoom:
        return await self.store.open(StoredRoom, await self.current_id(room_id))

    async def memory(self, room_id: int) -> Memory:
        return (await self.store.open(StoredMemory, await self.current_id(room_id))).memory

    async def person(self, account: int) -> Person:
        return await self.store.open(
            Person, account, visited=week_of(self.now) if account <= FIRST_BROWSER else None
        )

    async def games_in(self, room_id: int) -> list[AnyStoredGame]:
        """The running ones, in all its topics."""
        games = await self._readable([*(await self.room(room_id)).games.values()])
        return [stored for stored in games if not stored.over]

    async def past_games_in(self, room_id: int) -> list[AnyStoredGame]:
        """The latest first."""
        return await self._readable((await self.room(room_id)).past_games)

    async def last_game_in(self, room: Room) -> AnyStoredGame | None:
        """Of those in this topic that are over."""
        return next(
            (each for each in await self.past_games_in(room.id) if each.room.topic == room.topic), None
        )

    async def games_of(self, account: int) -> list[AnyStoredGame]:
        """The running games that they are in. Any other game on their list moves to `past_games`."""
        person, current = await self.person(account), []
        for stored in await self._readable(person.games):
            if not stored.over and takes_part(account, stored):
                current.append(stored)
            else:
                person.games.remove(stored.game.id)
                await self._add_to_past(person, stored.game.id)
        return current

    async def games_knowing(self, account: int) -> list[AnyStoredGame]:
        """Every stored game that knows this person, also the ones that are over."""
        person = await self.person(account)
        return await self._readable([*dict.fromkeys(person.games + person.past_games)])

    async def link(self, account: int, stored: AnyStoredGame) -> None:
        """So that /forgetme finds the game, and so do their private messages if it has private screens."""
        person = await self.person(account)
        if stored.rules.gathering.private_screens:
            await self.games_of(account)
            await self.store.delete(PackDraft, account)  # what they type next is for this game
            person.games = [*dict.fromkeys([*person.games, stored.game.id])]
        else:
            await self._add_to_past(person, stored.game.id)
        await self.link_room(account, stored.room.id)

    async def link_room(self, account: int, room_id: int) -> None:
        person = await self.person(account)
        person.rooms = [*(room for room in person.rooms if room != room_id), room_id]

    async def _add_to_past(self, person: Person, game_id: str) -> None:
        """Each addition checks the first two games: expired ones are dropped, and others go to the back."""
        front, rest = person.past_games[:2], person.past_games[2:]
        await self._readable(front)
        person.past_games = [*dict.fromkeys([*rest, *front, game_id])]

    async def _readable(self, game_ids: list[str]) -> list[AnyStoredGame]:
        """Also strikes the games that have expired off the list."""
        games = []
        for game_id in [*game_ids]:
            try:
                if stored := await self.game(game_id):
                    games.append(stored)
                else:
                    game_ids.remove(game_id)
            except Unreadable as error:
                log.error("Cannot read %s", error)
        return games


def takes_part(account: int, stored: AnyStoredGame) -> bool:
    """They play or watch, or have a panel open."""
    here = (player for player in stored.game.players if player.status is not Status.LEFT)
    return account in stored.presentation.panels or any(player.account == account for player in here)
