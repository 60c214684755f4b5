import pytest

from tests.redis_server import RedisServer
from tgbot.settings import FixedSettings, Settings
from tgbot.store.connection import connect


@pytest.fixture(scope="session", autouse=True)
def no_real_settings():
    """Keep the developer's own token, Redis and webhook away from every test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in Settings.model_fields:
            patch.delenv(name.upper(), raising=False)
        yield


@pytest.fixture(scope="session")
def redis_url():
    with RedisServer() as server:
        yield server.url


@pytest.fixture
async def redis(redis_url):
    async with connect(FixedSettings(telegram_bot_token="1:test", redis_url=redis_url)) as client:
        await client.flushall()
        yield client
