import asyncio
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from tgbot.playground.botapi import Fault


def ids(reply):
    return [update["update_id"] for update in reply["result"]]


@pytest.fixture
async def hook():
    """A webhook that notes what it accepts, and answers 503 to what `refuses` picks."""
    hook = SimpleNamespace(accepted=[], refuses=lambda update: False, refusals=0)

    async def receive(request):
        update = await request.json()
        if hook.refuses(update):
            hook.refusals += 1
            return web.Response(status=503)
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        hook.accepted.append(SimpleNamespace(id=update["update_id"], path=request.path, secret=secret))
        return web.Response()

    app = web.Application()
    app.router.add_post("/{replica}", receive)
    async with Server(app) as server:
        hook.url = str(server.make_url("/a"))
        yield hook


async def test_updates_stay_until_an_offset_confirms_them(call, telegram, anna):
    anna.say("a")
    anna.say("b")
    assert ids(await call("getUpdates", limit=1)) == [1]
    assert ids(await call("getUpdates")) == [1, 2]
    assert ids(await call("getUpdates", offset=2)) == [2]
    assert telegram.pending == 1


async def test_a_second_poller_ends_the_first_and_wakes_for_the_next_update(call, telegram, until, anna):
    first = asyncio.create_task(call("getUpdates", timeout=30))
    await until(lambda: telegram.polling)
    second = asyncio.create_task(call("getUpdates", timeout=30))
    assert (await first)["description"].startswith("Conflict: terminated by other getUpdates")
    anna.say("a")
    assert not telegram.polling
    assert ids(await second) == [1]


async def test_a_poller_that_died_is_not_polling_and_conflicts_with_nobody(call, telegram, until):
    poll = asyncio.create_task(call("getUpdates", timeout=30))
    await until(lambda: telegram.polling)
    poll.cancel()
    await until(lambda: not telegram.polling)
    await call("getUpdates")
    assert telegram.refused == []


async def test_a_repeat_arrives_although_its_id_is_confirmed(call, telegram, anna):
    anna.say("a")
    await call("getUpdates")
    telegram.repeat_last_update()
    assert ids(await call("getUpdates", offset=2)) == [1]
    assert ids(await call("getUpdates", offset=2)) == []


async def test_update_ids_can_restart_below_the_offset(call, telegram, anna):
    telegram.inject({"update_id": 5000, "novelty": {}})
    await call("getUpdates")
    await call("getUpdates", offset=5001)
    telegram.updates.next_id = 7
    anna.say("a")
    assert ids(await call("getUpdates", offset=5001)) == [7]


async def test_the_choice_of_updates_persists(call, anna):
    await call("getUpdates", allowed_updates=["message"])
    await call("getUpdates")
    anna.edit(anna.say("a"), "b")
    assert ids(await call("getUpdates")) == [1]


async def test_taps_expire_long_before_messages(call, clock, anna):
    anna.forge(anna.say("a"), "data")
    clock.time += 151
    assert ids(await call("getUpdates")) == [1]
    clock.time += 24 * 3600
    assert ids(await call("getUpdates")) == []


async def test_a_webhook_takes_over_from_polling_until_deleted(bot, call, telegram, until, hook, anna):
    anna.say("waiting")
    await bot.set_webhook(hook.url, secret_token="s3cret")
    assert (await call("setWebhook", url=hook.url))["error_code"] == 429
    assert "webhook is active" in (await call("getUpdates"))["description"]
    await until(lambda: telegram.pending == 0)
    assert [(update.id, update.secret) for update in hook.accepted] == [(1, "s3cret")]
    await bot.delete_webhook()
    anna.say("polled")
    assert ids(await call("getUpdates")) == [2]


async def test_a_refused_update_blocks_its_own_lane_only(bot, call, telegram, until, hook, anna, ben):
    hook.refuses = lambda update: update["update_id"] == 2
    await call("setWebhook", url=hook.url)
    message = anna.say("a")
    for person in (anna, anna, ben):
        person.forge(message, "data")
    await until(lambda: hook.refusals >= 2 and telegram.pending == 2)
    assert sorted(update.id for update in hook.accepted) == [1, 4]
    assert "503" in (await bot.get_webhook_info()).last_error_message
    hook.refuses = lambda update: False
    await until(lambda: telegram.pending == 0)
    assert [update.id for update in hook.accepted[2:]] == [2, 3]


async def test_replicas_share_the_deliveries_in_order(call, telegram, until, hook, anna):
    telegram.balance = [hook.url, hook.url + "2"]
    await call("setWebhook", url=hook.url)
    for _ in range(20):
        anna.say("a")
    await until(lambda: telegram.pending == 0)
    assert [update.id for update in hook.accepted] == list(range(1, 21))
    assert {update.path for update in hook.accepted} == {"/a", "/a2"}


async def test_a_webhook_needs_a_url_and_a_plain_secret(call, hook):
    assert "HTTPS" in (await call("setWebhook", url="nonsense"))["description"]
    assert "secret token" in (await call("setWebhook", url=hook.url, secret_token="a b"))["description"]


async def test_wrong_tokens_methods_and_bodies_are_refused(call, http, url, telegram):
    assert (await http.post(f"{url}/bot123:wrong/getMe")).status == 401
    assert (await call("sendPigeon"))["error_code"] == 404
    junk = await http.post(f"{url}/bot{telegram.token}/getMe", json=[1])
    assert junk.status == 400
    assert (await call("sendMessage", chat_id="@nobody", text="a"))["description"].endswith("chat not found")
    assert (await call("getMe"))["result"]["username"] == telegram.username


@pytest.mark.parametrize(("fault", "code"), [(Fault.flood(7), 429), (Fault.server_error(), 502)])
async def test_an_injected_error_does_nothing_and_is_no_refusal(call, telegram, group, fault, code):
    telegram.fault = lambda method, params: fault
    reply = await call("sendMessage", chat_id=group.id, text="a")
    assert (reply["error_code"], reply.get("parameters", {}).get("retry_after")) == (code, fault.retry_after)
    assert (group.messages, telegram.refused) == ([], [])
    assert [made.method for made in telegram.calls] == ["sendMessage"]


async def test_a_call_whose_answer_is_lost_was_carried_out(call, telegram, group):
    telegram.fault = lambda method, params: Fault.lost_answer()
    with pytest.raises(aiohttp.ClientError):
        await call("sendMessage", chat_id=group.id, text="a")
    assert len(group.messages) == 1


async def test_a_slow_call_lands_after_the_bot_gave_up_and_an_unanswered_one_never(
    call, telegram, until, group
):
    faults = {"never": Fault.no_answer(), "slow": Fault.slow(0.05)}
    telegram.fault = lambda method, params: faults[params["text"]]
    calls = [asyncio.create_task(call("sendMessage", chat_id=group.id, text=text)) for text in faults]
    await until(lambda: len(telegram.calls) == 2)
    for task in calls:
        task.cancel()
    await until(lambda: group.messages)
    assert [message.text for message in group.messages] == ["slow"]
