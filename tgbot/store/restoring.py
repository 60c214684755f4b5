"""Finds a bot's keys, and puts a backup's in their place, a few at a time.

The key `restoring` exists from before the first change until after the last, so that no bot starts on the
data of an interrupted restore.
"""

import contextlib
from collections.abc import AsyncIterator, Iterable

from tgbot.runtime.settings import NO_BOT, SetupError
from tgbot.store.archive import Key, as_bytes, as_text
from tgbot.store.database import Database
from tgbot.store.documents import MODELS, Unreadable

_MARK, _OWNER = "restoring", "owner"
# What a bot writes although nobody has played.
_BOOKKEEPING = ("alive", "probe", "outages:", "trial:", "pace", "window:", "seen:", "release")
_COMMANDS_AT_A_TIME = 500
_BYTES_AT_A_TIME = 2**19


async def find_data(database: Database, adopt: bool = False) -> None:
    """Points a bot that has no data of its own to the keys of the games that were hosted without a token.

    With `adopt` it also becomes their owner, so that no other bot on this Redis takes them.
    """
    hosted, bot = Database(database.redis, NO_BOT), str(database.bot_id).encode()
    owner, used = await database.redis.mget(hosted.prefix + _OWNER, f"{hosted.prefix}alive")
    if used and not owner and database.has_chats and not await holds_data(database):
        if adopt:
            await database.redis.set(hosted.prefix + _OWNER, bot, nx=True)
        owner = await database.redis.get(hosted.prefix + _OWNER) or bot
    if owner == bot:
        database.prefix = hosted.prefix


async def require_finished(database: Database) -> None:
    if await database.redis.get(database.prefix + _MARK):
        raise SetupError("A restore has not finished: let it, or run `parlourbot restore` again.")


async def holds_data(database: Database) -> bool:
    """What an interrupted restore has left does not count."""
    if not await database.redis.get(database.prefix + _MARK):
        async for names in _names(database):
            if not all(
                as_text(name).removeprefix(database.prefix).startswith(_BOOKKEEPING) for name in names
            ):
                return True
    return False


async def replace_all(database: Database, keys: Iterable[Key]) -> None:
    redis, mark, owner = database.redis, as_bytes(database.prefix + _MARK), as_bytes(database.prefix + _OWNER)
    await redis.set(mark, 1)
    async for names in _names(database):
        if old := [name for name in names if name not in (mark, owner)]:
            await redis.unlink(*old)
    async with redis.pipeline(transaction=False) as commands:
        size = 0
        for key in keys:
            for command in _in_current_format(key).commands(as_bytes(database.prefix + key.name)):
                commands.execute_command(*command)
            size += sum(map(len, key.values))
            if size >= _BYTES_AT_A_TIME or len(commands) >= _COMMANDS_AT_A_TIME:
                await commands.execute()
                size = 0
        await commands.execute()
    await redis.delete(mark)


async def _names(database: Database) -> AsyncIterator[list[bytes]]:
    cursor = None
    while cursor != 0:
        cursor, names = await database.redis.scan(cursor or 0, f"{database.prefix}*", _COMMANDS_AT_A_TIME)
        yield [name for name in names if isinstance(name, bytes)]


def _in_current_format(key: Key) -> Key:
    """A document that cannot be read stays as it is, for the bot to deal with as it would have."""
    if key.type == "string" and (model := MODELS.get(key.name.partition(":")[0])):
        with contextlib.suppress(Unreadable):
            return key._replace(values=[as_text(model.parse(as_bytes(key.values[0])).dump())])
    return key
