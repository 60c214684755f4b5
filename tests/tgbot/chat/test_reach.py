"""Whether Telegram reaches the webhook."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from telegram import WebhookInfo

from tests.e2e.manual_clock import ManualClock
from tgbot.chat.inbound.reach import Reach, Undeliverable
from tgbot.store.database import Database


class Telegram(SimpleNamespace):
    """All that `Reach` asks of it."""

    def fail(self):
        self.failed_at, self.pending = datetime.fromtimestamp(self.clock.now(), UTC), 1

    def empty_the_queue(self, after):
        self.clock.move_to(self.clock.now() + after)
        self.pending = 0

    async def get_webhook_info(self):
        return WebhookInfo("https://bot.example", False, self.pending, last_error_date=self.failed_at)


@pytest.fixture
def telegram():
    return Telegram(clock=ManualClock(), pending=0, failed_at=None)


@pytest.fixture
async def replicas(telegram, redis):
    """Two that have seen the webhook work, and then fail."""
    both = [Reach(telegram, Database(redis, 1), telegram.clock) for _ in range(2)]
    assert [await each.pending() for each in both] == [0, 0]
    telegram.fail()
    for each in both:
        with pytest.raises(Undeliverable):
            await each.pending()
    return both


async def test_a_short_failure_ends_although_the_replica_that_got_the_update_is_gone(telegram, replicas):
    telegram.empty_the_queue(after=60)

    assert await replicas[0].pending() == 0


async def test_once_taps_may_have_expired_it_takes_an_update_at_any_replica(telegram, replicas):
    one, other = replicas
    telegram.empty_the_queue(after=150)
    with pytest.raises(Undeliverable):
        await one.pending()

    other.arrived.set()
    assert [await other.pending(), await one.pending()] == [0, 0]


async def test_a_failure_that_crosses_with_the_last_update_is_over_too(telegram, replicas):
    telegram.clock.move_to(telegram.clock.now() + 3600)
    replicas[0].arrived.set()
    assert await replicas[0].pending() == 1

    telegram.fail()
    telegram.empty_the_queue(after=1)
    assert await replicas[0].pending() == 0
