"""Hosting from a browser: the start page, codes and knocks, coming back, and what a sender may use up."""

import base64
import logging
import re
from urllib.parse import parse_qsl

import pytest
from aiohttp.test_utils import make_mocked_request

from tests.e2e.start_page import Starter, by_link, tokenless_party, ways_in
from tests.faults.rig import contents
from tests.ports import free_port
from tests.tgbot.web.tables import NO_MOVE, ask
from tgbot.lists import spreadsheets
from tgbot.presentation import codes
from tgbot.runtime.settings import FixedSettings
from tgbot.service.knocking import KNOCK_SECONDS, MOST_KNOCKS
from tgbot.store.documents import DAY
from tgbot.web import limits
from tgbot.web.senders import sender_of

FRUIT = ["apple", "pear", "plum", "fig", "lime", "kiwi", "mango", "peach"]


@pytest.fixture
async def home(redis, caplog):
    async with tokenless_party(redis, trusted_proxies="127.0.0.1") as party:
        party.anna = Starter(party, "Anna")
        party.host = await party.anna.host()
        party.link, party.code = await ways_in(party.host)
        yield party
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


def via_proxy(number):
    """How a proxy names a sender. The address is one for documentation, and is never called."""
    return {"X-Forwarded-For": f"203.0.113.{number}"}


async def knock(party, name, symbol="🙋", headers=()):
    visitor = await Starter(party, name, headers).type_code(party.code)
    return await visitor.tap(symbol)


async def ask_for_seat(party, name):
    """With the invitation, in another browser."""
    visitor = Starter(party, name)
    visitor.form["link"] = (await party.visit(party.link)).link
    return await (await visitor.visit("returning")).tap("▶️")


async def menu(page, *symbols):
    for symbol in ("⚙️", *symbols):
        answer = await page.tap(symbol)
    return answer


async def play_out_fishbowl(pages):
    """Whoever has a way forward takes it, and every card is guessed."""
    while not pages[0].button("🔁"):
        for page in pages:
            await page.open()
            if button := page.button("✅") or page.button("▶️"):
                await page.post("act", data=button["data"])


async def test_a_code_is_taken_however_it_is_typed_and_its_typist_knocks(home):
    assert set(home.code) <= set(codes.LETTERS)
    bram = await Starter(home, "Bram").type_code(f" {home.code[:3].lower()} - {home.code[3:]} ")
    await (await bram.tap("🙋")).look()
    assert "Knock" in bram.text
    assert not re.search("Anna|[0-9a-f]{32}", "".join(bram.received))
    await home.host.read("Bram is knocking")
    await home.host.tap("🔓")
    seat = await (await bram.look()).go()
    assert seat.now["name"] == "Bram"
    await home.host.until(lambda: not home.host.button("🔓"))
    await (await bram.type_code(home.code)).tap("🙋")
    assert bram.answer["go"] == seat.link  # whoever is in need not knock again


async def test_a_television_knocks_too_and_only_the_host_can_open(home):
    [bram] = await by_link(home, home.link, "Bram")
    await home.host.tap("🔗")  # the host is reading the code aloud
    television = await knock(home, "", "📺")
    await home.host.read("A big screen is knocking")
    assert home.code in home.host.text
    assert not bram.button("🔓")
    assert (await bram.post("act", data=home.host.button("🔓")["data"]))["refused"]
    assert "go" not in (await television.look()).answer
    await home.host.tap("🔓")
    screen = await (await television.look()).go()
    assert screen.now["kind"] == "big_screen"


async def test_a_host_whose_laptop_is_the_big_screen_loses_their_seat_only_by_their_own_consent(home):
    await home.host.tap("🔗")
    [way] = (await home.host.until(lambda: home.host.now["ways"])).values()
    assert (await home.visit(way)).now["kind"] == "big_screen"

    stranger, phone = [await ask_for_seat(home, "Anna") for _ in range(2)]
    assert "Knock" in stranger.text
    await home.host.read("after that: 1")
    await home.host.tap("✖️ No")
    await home.host.until(lambda: "after that" not in home.host.text)
    await home.host.tap("🔓")

    assert "hasn't let you in" in (await stranger.look()).notice
    assert (await (await phone.look()).go()).button("▶️")


async def test_a_host_who_moves_to_another_browser_takes_their_room_along(home):
    players = await by_link(home, home.link, "Bram", "Cleo", "Dirk")
    await home.anna.send(text=", ".join(FRUIT[:2]))
    await home.anna.tap("📃")
    await play_out_fishbowl([home.host, *players])
    for page in (home.host, *players):
        await (page.tap("🔁") if page is home.host else page.open())
        await page.follow()
    phone = await ask_for_seat(home, "Anna")
    await home.host.tap("🔓")
    anna = await (await phone.look()).go()

    assert "Bram" in (await phone.visit("record")).text
    await anna.post("act", data=":HandOver:1")
    assert "Anna" in (await players[0].post("act", data=":Remove:0"))["notice"]
    assert (await ways_in(await phone.host()))[1] == home.code
    assert (await ways_in(await home.anna.host()))[1] != home.code


async def test_forgetting_reaches_a_knock_and_what_was_done_in_the_browser_that_had_the_seat_before(home):
    players = await by_link(home, home.link, "Bram", "Cleo", "Dirk")
    await home.anna.send(text=", ".join(FRUIT[:2]))
    await home.anna.tap("📃")
    await play_out_fishbowl([home.host, *players])
    await home.host.tap("🔁")
    await home.host.follow()
    bram = await ask_for_seat(home, "Bram")
    await home.host.tap("🔓")
    await (await bram.look()).go()
    await ask_for_seat(home, "Bram")

    for visitor in (bram, await knock(home, "Zelda")):
        await (await visitor.visit("forget")).tap("🗑")

    left = await contents(home.redis)
    assert [key for key in left if re.search("Bram|Zelda", left[key])] == []
    assert "Cleo" in "".join(left.values())


async def test_a_knock_that_has_waited_in_vain_leaves_the_hosts_screen(home):
    eve = await knock(home, "Eve")
    await home.host.read("Eve is knocking")
    await home.wait(KNOCK_SECONDS)
    assert (await eve.look()).notice
    await home.host.until(lambda: not home.host.button("🔓"))


async def test_a_no_stands_for_a_while_and_a_code_is_no_invitation(home):
    eve = await knock(home, "Eve")
    await home.host.until(lambda: home.host.button("🔓"))
    await home.host.tap("✖️")
    assert "hasn't let you in" in (await eve.look()).notice
    assert "hasn't let you in" in (await (await eve.type_code(home.code)).tap("🙋")).notice
    await home.wait(KNOCK_SECONDS)
    assert "Knock" in (await eve.tap("🙋")).text
    await eve.tap("✖️")
    await home.host.until(lambda: not home.host.button("🔓"))
    assert (await ask(home, "events", f"join.{home.code}")).status == 404


async def test_knocks_come_one_at_a_time_and_a_new_link_ends_them_and_the_code(home):
    burst = limits.KNOCKS.sender.burst
    notices = [(await knock(home, f"Guest {n}", headers=via_proxy(1))).notice for n in range(burst + 1)]
    assert [bool(notice) for notice in notices] == [False] * burst + [True]
    others = [await knock(home, f"Other {n}", headers=via_proxy(2)) for n in range(MOST_KNOCKS - burst + 1)]
    assert "Too many people" in others[-1].notice
    await home.host.read(f"after that: {MOST_KNOCKS - 1}")
    assert home.host.text.count("is knocking") == 1
    await menu(home.host, "👥", "🔒")
    await home.host.until(lambda: home.host.button("🔒 Yes"))
    await home.host.tap("🔒")
    assert not (await home.host.open()).button("🔓")
    assert "No game has that code" in (await others[0].look()).notice


async def test_wrong_codes_are_limited_by_sender(home):
    guesser = Starter(home, headers=via_proxy(1))
    for _ in range(limits.WRONG_CODES.sender.burst):
        assert "No game has that code" in (await guesser.type_code("AAAAAA")).notice
    assert "too often" in (await guesser.type_code(home.code)).notice
    assert "Fishbowl" in (await Starter(home, headers=via_proxy(2)).type_code(home.code)).text
    await home.wait(60)
    assert "Fishbowl" in (await guesser.type_code(home.code)).text


async def test_rooms_are_limited_by_sender_and_in_all(home, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", limits.Allowance(limits.Rate(1e-4, 2), limits.Rate(1e-4, 3)))

    async def opens(sender):
        return "go" in (await (await Starter(home, "Eve", via_proxy(sender)).visit()).tap("🐠")).answer

    assert [await opens(sender) for sender in (1, 1, 1, 2, 3)] == [True, True, False, True, False]
    assert (await home.anna.host("🔨")).now["title"] == "🔨 Wordforge"  # a room that is there stays of use


async def test_what_a_sender_stores_is_limited_and_all_of_it_expires(home, redis, monkeypatch):
    monkeypatch.setattr(limits, "PACKS", limits.Allowance(limits.Rate(1e-4, 2)))
    eve = Starter(home, "Eve", via_proxy(1))
    await eve.send(text="\n".join(f"card number {n}" for n in range(200)))
    assert "too often" in (await eve.send(text="one, more, list")).notice
    assert "3 cards" in (await home.anna.send(text="one, more, list")).text
    await menu(home.host, "🎮", "🎮")
    lasting = {key.split(b":")[2] for key in await redis.keys() if not 0 < await redis.ttl(key) <= 90 * DAY}
    assert lasting <= {b"deadlines", b"alive", b"release", b"outages", b"format"}

    monkeypatch.setattr(limits, "STORED", limits.Allowance(limits.Rate(1e-4, 1)))
    await by_link(home, home.link, "Bram")
    page = await home.visit(home.link)
    assert (await ask(home, "join", page.link, {"name": "Cleo", "nonce": "0" * 32})).status == 429


async def test_many_rooms_give_a_sender_no_more_actions(home):
    hosts = [await Starter(home, "Eve").host() for _ in range(6)]
    statuses = [
        (await ask(home, "act", host.link, NO_MOVE, via_proxy(1))).status for host in hosts for _ in range(15)
    ]
    assert statuses.count(200) == limits.ACTIONS.opener.burst
    assert (await ask(home, "act", home.host.link, NO_MOVE, via_proxy(2))).status == 200


async def test_without_the_web_table_there_is_no_start_page(redis):
    async with tokenless_party(redis, web_table=False, port=free_port()) as party:
        reply = await party.http.get(party.address.removesuffix("table/"))
        assert (reply.status, await reply.text()) == (404, "404: Not Found")


async def test_a_visit_keeps_a_browsers_packs_from_expiring(home, redis):
    await home.anna.send(text=", ".join(FRUIT))
    [pack] = await redis.keys("*:pack:*")
    await redis.expire(pack, 100)
    await home.wait(8 * DAY)
    await home.anna.visit()
    assert await redis.ttl(pack) > 89 * DAY


@pytest.mark.parametrize(
    ("settings", "peer", "headers", "sender"),
    [
        ({}, "127.0.0.1", {"X-Forwarded-For": "203.0.113.1"}, "127.0.0.1"),
        ({"trusted_proxies": "10.0.0.0/8"}, "203.0.113.9", {"X-Forwarded-For": "203.0.113.1"}, "203.0.113.9"),
        (
            {"trusted_proxies": "10.0.0.0/8"},
            "10.0.0.1",
            {"X-Forwarded-For": "a, 203.0.113.1, 10.0.0.2"},
            "203.0.113.1",
        ),
        ({"trusted_proxies": "10.0.0.0/8"}, "10.0.0.1", {"X-Forwarded-For": "nonsense"}, "10.0.0.1"),
        ({"dyno": "web.1"}, "10.0.0.1", {"X-Forwarded-For": "203.0.113.7, 203.0.113.1"}, "203.0.113.1"),
        ({"fly_app_name": "a"}, "10.0.0.1", {"Fly-Client-IP": "203.0.113.1"}, "203.0.113.1"),
        ({}, "2001:db8:0:1::5", {"Fly-Client-IP": "203.0.113.1"}, "2001:db8::/56"),
        ({}, "::ffff:203.0.113.1", {}, "203.0.113.1"),
    ],
)
def test_only_a_known_proxy_is_believed(settings, peer, headers, sender):
    request = make_mocked_request("POST", "/", headers).clone(remote=peer)
    assert sender_of(FixedSettings(listen_host="127.0.0.1", **settings), request) == sender


async def test_with_allowed_chats_the_start_page_only_joins(redis):
    async with tokenless_party(redis, allowed_chats="-5") as party:
        eve = await Starter(party, "Eve").visit()
        assert eve.screen["asks"] == ["code"]
        assert "only join" in (await eve.send(data=":PickGame:fishbowl::")).notice
        assert "only join" in (await eve.send(text="a, b, c")).notice
        assert await redis.keys("*:person:*") == []


async def test_someone_in_another_browser_gets_their_own_seat_back_if_the_host_agrees(home):
    [old] = await by_link(home, home.link, "Bram")
    await old.type("zebra")
    answer = await (await home.visit(home.link)).join("bram ")
    page, _, query = answer["go"].partition("#")[2].partition("?")
    new = Starter(home)
    new.form |= dict(parse_qsl(query))
    assert "Is that you?" in (await new.visit(page)).text
    await new.tap("▶️")
    await home.host.read("play on as Bram")
    assert "still seems to be open" in home.host.text
    assert "go" not in (await new.look()).answer
    await home.host.tap("🔓")
    seat = await (await new.look()).go()
    assert seat.now["name"] == "Bram"
    assert "2 cards to write" in seat.text
    await old.until(lambda: old.status == "closed")
    assert (await old.open()).status == 404

    namesake = Starter(home)
    namesake.form |= dict(parse_qsl(query))
    await (await namesake.visit(page)).tap("🙋")
    assert (await namesake.go()).now["name"] == "bram (2)"


async def test_when_the_hosts_page_has_gone_the_others_are_told_and_take_over(home):
    [bram] = await by_link(home, home.link, "Bram")
    await home.host.close()
    await bram.read("After 2 minutes, any player can run the game")
    assert (await bram.post("act", data=":AddComputer:0"))["refused"]
    await home.wait(120)
    await bram.read("Any player can run the game now")
    await knock(home, "Cleo")
    await bram.tap("🔓")
    await home.host.open()
    await bram.until(lambda: "is away" not in bram.text)
    assert "Only the host" in (await bram.post("act", data=":Start:1"))["notice"]


async def test_a_host_who_does_not_play_runs_the_evening_and_the_players_keep_records(home, redis):
    await menu(home.host, "🎤")
    await home.host.read("without playing")
    bram = Starter(home, "Bram")
    players = [await home.visit(home.link), *await by_link(home, home.link, "Cleo", "Dirk", "Elif")]
    await players[0].join("Bram", bram.form["nonce"])
    await home.anna.send(text=", ".join(FRUIT))
    await home.anna.tap("📃")
    await play_out_fishbowl([home.host, *players])
    await bram.visit("record")
    assert all(name in bram.text for name in ("Bram", "Cleo", "Dirk", "Elif"))
    assert "Anna" not in bram.text

    await home.host.tap("🎮")
    await home.host.until(lambda: "moved" in home.host.now)
    host = await home.anna.host("🔨")
    assert "without playing" in host.text
    assert await ways_in(host) == (home.link, home.code)
    assert not (await host.tap("▶️"))["refused"]

    await (await bram.visit("forget")).tap("🗑")
    assert bram.answer["forgotten"]
    stored = [await redis.get(key) for key in await redis.keys() if await redis.type(key) == b"string"]
    assert [raw for raw in stored if b"Bram" in raw] == []


async def test_a_browser_keeps_its_name_language_and_room(home):
    await (await home.anna.visit("language")).tap("Nederlands")
    await home.host.until(lambda: home.host.now["labels"]["language"] == "nl")
    home.anna.form |= {"name": "", "link": ""}
    assert (await home.anna.visit()).answer["name"] == "Anna"
    assert (await home.anna.tap("▶️")).answer["go"] == home.host.link
    assert "naam" in (await home.anna.tap("🐠")).notice
    await home.anna.visit("rules")
    for tab in [label for label, data in home.anna.buttons.items() if "PickRules" in data]:
        assert "/newgame" not in (await home.anna.send(data=home.anna.buttons.get(tab, ":Visit:rules"))).text


async def test_packs_come_from_a_file_and_can_be_shared_and_exported(home):
    rows = "English,Dutch\n" + "".join(f"{fruit},{fruit}je\n" for fruit in FRUIT)
    file = {"name": "our_fruit.csv", "content": base64.b64encode(rows.encode()).decode()}
    anna = await home.anna.visit("upload")
    assert anna.screen["asks"] == ["text", "file"]
    assert "can't read that file" in (await anna.send(file=file | {"name": "fruit.exe"})).notice
    await (await anna.send(file=file)).tap("1", file=file)
    assert "our fruit" in anna.text
    sheet = base64.b64decode((await anna.tap("📤")).answer["download"]["content"])
    [exported] = spreadsheets.sheets(sheet).values()
    assert ["apple"] in exported
    shared = re.search(r"/#(\S+)", (await anna.tap("🔗")).text)[1]
    assert "our fruit" in (await Starter(home).visit(shared)).text


async def test_a_seats_link_forgets_that_seat_and_nothing_else_of_its_person(home):
    await home.anna.send(text=", ".join(FRUIT))
    await by_link(home, home.link, "Bram")
    holder = Starter(home)
    holder.form["link"] = home.host.link
    assert "no packs" in (await holder.visit("packs")).text
    await (await holder.visit("forget")).tap("🗑")
    await home.host.until(lambda: home.host.status == "closed")
    assert "Your packs" in (await home.anna.visit("packs")).text


@pytest.mark.parametrize(
    "form", [{"nonce": "x"}, {"file": {"name": "a", "content": "*a"}}, {"data": "x" * 200}]
)
async def test_a_bad_form_is_refused(home, form):
    assert (await home.anna.send(**form)).status == 400


async def test_a_telegram_host_lets_a_knocker_into_the_groups_game(party, game):
    await party.tap(game.host, "🔗", game.lobby)
    party.code = await party.until(lambda: re.search(r"\b[A-Z]{6}\b", game.host.chat.messages[-1].text))
    party.code = party.code[0]
    oma = await knock(party, "Oma")
    await party.until(lambda: "Oma is knocking" in game.host.chat.messages[-1].text)
    await party.tap(game.host, "🔓", game.host.chat.messages[-1])
    await (await oma.look()).go()
    await party.until(lambda: "Oma" in game.lobby.text)
