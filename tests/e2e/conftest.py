import logging

import pytest

from tests.e2e.party import throw_party


@pytest.fixture
async def rough_party(redis):
    """For tests in which Telegram refuses calls, or the bot has errors to log."""
    async with throw_party(redis) as party:
        yield party


@pytest.fixture
async def party(rough_party, caplog):
    """Afterwards, the server has refused no call and the bot has logged no error."""
    yield rough_party
    assert [(refusal.method, refusal.error) for refusal in rough_party.telegram.refused] == []
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
