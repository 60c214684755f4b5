"""Open pages follow their game, whatever happens to the bot or its store."""

import asyncio
import json
import random
import re

import orjson
import pytest

from tests.e2e.browser import browsers, own_link, table_links, web_party, web_settings
from tests.e2e.fishbowl import Fishbowl
from tests.e2e.wordforge import Wordforge
from tests.faults.rig import eventually, set_up_rig
from tests.fixtures import save
from tests.tgbot.store.test_saved_games import restore
from tests.tgbot.web.tables import NO_MOVE, ask, bare, newcomer, open_table, seat
from tgbot.service import service
from tgbot.store import changes, connection
from tgbot.store.connection import in_memory
from tgbot.web import pages, streaming
from tgbot.web.content import Contents


async def test_a_change_through_one_replica_reaches_a_page_on_another():
    async with set_up_rig(webhook=True) as rig, browsers(rig, rig.replicas[0].settings.port):
        game = await open_table(rig)
        screen, oma = await rig.visit(game.screen_link), await seat(game)
        rig.address = f"{(await rig.start_bot()).url}/table/"

        await oma.type("sauna")
        await seat(game, "Tim")

        await oma.read("sauna")
        await screen.until(lambda: "Tim" in screen.received[-1])
        await rig.kill()
        await oma.until(lambda: oma.status == "closed")
        assert "sauna" in (await oma.open()).text


async def test_pages_catch_up_after_redis_restarts():
    settings = {"public_url": web_settings()["public_url"]}
    async with set_up_rig(**settings) as rig, browsers(rig, rig.settings.port):
        oma = await seat(await open_table(rig))

        rig.server.kill()
        assert (await ask(rig, "act", oma.link, NO_MOVE)).status == 503
        rig.server.start()

        for card in ("sauna", "lighthouse"):  # the first may come before the bot listens again
            await oma.type(card)
            await oma.read(card)


@pytest.mark.parametrize("hanging", [True, False], ids=["hangs", "is read-only"])
async def test_pages_follow_a_failover_from_a_primary_that(hanging, monkeypatch):
    async with set_up_rig(public_url=web_settings()["public_url"]) as rig, browsers(rig, rig.settings.port):
        oma = await seat(await open_table(rig))
        monkeypatch.setattr(connection, "TIMEOUT_SECONDS", 0.5)
        await rig.fail_over(hanging)

        assert (await ask(rig, "act", oma.link, {"text": "sauna"})).status == 503
        await oma.type("sauna")

        await oma.read("sauna")


async def test_a_page_that_only_watches_finds_that_its_primary_hangs(monkeypatch):
    async with set_up_rig(webhook=True) as rig, browsers(rig, rig.replicas[0].settings.port):
        game = await open_table(rig)
        screen = await rig.visit(game.screen_link)
        monkeypatch.setattr(connection, "TIMEOUT_SECONDS", 0.5)
        monkeypatch.setattr(changes, "SILENCE_SECONDS", 0)
        await rig.fail_over(hanging=True)
        rig.address = f"{(await rig.start_bot(settle=False)).url}/table/"
        await eventually(rig.replicas[1].parlour.service.caught_up.is_set)

        await ask(rig, "join", game.invitation, newcomer("Tim"))

        await screen.until(lambda: "Tim" in screen.received[-1])


async def test_taps_that_come_together_queue_up_and_none_is_lost(party, game, monkeypatch):
    links = [(await seat(game, f"Guest{number}")).link for number in range(8)]
    monkeypatch.setattr(service, "_MOST_ATTEMPTS", 2)

    replies = await asyncio.gather(
        *(ask(party, "act", link, {"text": f"{link[-6:]} {card}"}) for link in links for card in "abc")
    )

    assert {(reply.status, reply.answer.get("refused")) for reply in replies} == {(200, False)}


async def test_pages_work_on_the_store_in_memory():
    async with in_memory() as redis, web_party(redis) as party:
        oma = await seat(await open_table(party))

        await oma.type("sauna")

        await oma.read("sauna")


async def test_open_pages_cost_an_idle_process_no_redis_command_but_a_ping(party, game, monkeypatch):
    monkeypatch.setattr(streaming, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(streaming, "HEARTBEAT_SECONDS", 0.01)
    own = await own_link(party, game.host)
    opened = [await seat(game), await party.visit(game.screen_link), await party.visit(own)]
    await party.wait(400)  # the bot beats faster for a while after any play

    for _ in range(2):  # the first minute lets it settle after that jump
        await party.redis.config_resetstat()
        for _ in range(6):
            party.clock.move_to(party.clock.now() + 10)
            await party.quiet()
            await asyncio.sleep(0.02)

    stats = await party.redis.info("commandstats")
    assert sum(stat["calls"] for name, stat in stats.items() if not re.search("config|ping", name)) <= 6
    assert {page.status for page in opened} == {200}


async def test_a_game_stored_in_format_1_gets_its_links():
    saved = json.loads((save.FOLDER / "format-1" / "fishbowl-lobby.json").read_bytes())
    async with (
        set_up_rig(start=False, public_url=web_settings()["public_url"]) as rig,
        browsers(rig, rig.settings.port),
    ):
        group, people = await restore(rig, saved)
        await rig.start_bot()
        game = Fishbowl(rig, group, people)
        await rig.command(game.host, "/game", group)

        screen_link, game.invitation = await table_links(rig, game.host, await rig.until(lambda: game.lobby))

        screen = await rig.visit(screen_link)
        await seat(game)
        await screen.until(lambda: "Oma" in screen.received[-1])


@pytest.mark.parametrize("kind", [Fishbowl, Wordforge])
async def test_a_page_is_skipped_only_if_it_would_show_the_same(party, monkeypatch, kind):
    bring_up_to_date, differing = pages._bring_up_to_date, []

    def compare(page, contents, version):
        bring_up_to_date(page, contents, version)
        whole = Contents(contents._stored, contents._table_url, contents._now, contents._bot)
        afresh = json.loads(orjson.dumps(whole.of(page.access, page.language)))
        shown = json.loads(page.content)
        differing.append(
            {
                key: (shown.get(key), afresh.get(key))
                for key in shown | afresh
                if shown.get(key) != afresh.get(key)
            }
        )

    monkeypatch.setattr(pages, "_bring_up_to_date", compare)
    game, chance = await open_table(party, kind), random.Random(0)
    await party.visit(game.screen_link)
    seats = [await seat(game, name) for name in ("Oma", "Tim", "Lena")]
    for page in seats if kind is Fishbowl else ():
        await page.type("; ".join(f"{page.now['name']} {letter}" for letter in "abc"))
    if kind is Fishbowl:
        await game.write()
    await game.start()

    for _ in range(80):
        page = chance.choice(seats)
        buttons = [
            button["data"] for screen in page.now["screens"] for row in screen["buttons"] for button in row
        ]
        await page.post("act", data=chance.choice(buttons or [":Nothing"]))

    await eventually(lambda: len(differing) > 100)
    assert [*filter(None, differing)] == []


async def test_a_stream_gets_past_what_holds_events_back_and_beats_faster_while_a_clock_runs(party):
    game = await Fishbowl.started(party, 4, cards=1)
    link = bare(await own_link(party, game.host, game.board))
    headers = {"Authorization": f"Bearer {link}", "User-Agent": "iPhone AppleWebKit/605.1.15 Safari/604.1"}

    async with party.http.post(party.address + "events", headers=headers) as stream:

        async def blocks(count):
            return [(await stream.content.readuntil(b"\n\n"))[:5].strip() for _ in range(count)]

        assert stream.headers["Content-Encoding"] == "none"
        assert await blocks(3) == [b"data:", b":15", b":15"]  # the last pushes the event through Safari
        await game.begin_turn()
        async with asyncio.timeout(10):
            while await blocks(1) != [b":1"]:
                pass


async def test_a_move_that_arrives_twice_counts_once_and_its_answer_carries_the_page(party, game):
    oma = await seat(game)
    await oma.close()

    for text, serial in (("sauna", [7, 2]), ("again", [7, 2]), ("older", [7, 1]), ("igloo", [8, 1])):
        answer = await oma.post("act", text=text, serial=serial)
        assert not answer["refused"]

    oma.now = answer["page"]
    assert re.findall("• (.+)", oma.text) == ["sauna", "igloo"]
