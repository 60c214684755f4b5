"""The web table beside the chats: links, seats, and who gets to see what."""

import asyncio

import pytest

from tests.e2e.browser import invitation_link, own_link, table_links, web_party
from tests.e2e.evening import Evening
from tests.e2e.fishbowl import Fishbowl
from tests.e2e.party import everything_shown, last_word
from tests.e2e.wordforge import Wordforge
from tgbot.playground.reading import has, lobby_of


@pytest.fixture
async def party(redis):
    async with web_party(redis) as party:
        yield party
        assert party.telegram.refused == []


async def lobby(party, kind=Fishbowl, count=2, mode=""):
    game = kind(party, *await party.friends(count))
    game.group.promote_bot()
    await game.open(mode)
    game.screen_link, game.invitation = await table_links(party, game.host, game.lobby)
    return game


async def seat(game, name, language="en"):
    page = await game.party.visit(game.invitation, language)
    await page.join(name)
    return page


async def own_page(party, person):
    return await party.visit(await own_link(party, person))


async def test_without_a_public_address_a_group_is_offered_neither_link_nor_page(rough_party):
    game = Fishbowl(rough_party, *await rough_party.friends(1))
    await game.open()

    menu = await rough_party.panel(game.host, where=game.lobby)

    assert has(menu, "🚪")
    assert not has(menu, "📱", "🔗")
    assert not has(game.lobby, "🔗")


async def test_any_player_gets_the_one_invitation_and_its_qr_code_in_private(party):
    game = await lobby(party)
    bram = game.people[1]

    await party.tap(bram, "🔗", game.lobby)

    assert (await party.read(bram.chat, game.invitation)).text.count("://") == 1
    assert (await party.until(lambda: last_word(bram.chat).photo)).startswith(b"\xff\xd8")
    assert "/table/" not in everything_shown(game.group)
    assert '"qr": ["0' in (await party.visit(game.screen_link)).received[-1]


async def test_one_link_leads_to_a_seat_in_the_browser_to_telegram_and_to_the_big_screen(party):
    evening = await Evening.in_private(party, "🔨")
    link = await invitation_link(party, evening.host)
    oma, other = await party.visit(link), await party.visit(link)
    ways = other.now["ways"]

    await oma.join("Oma")
    await evening.follow(party.telegram.person("Zoe"), ways["Play in Telegram"])
    screen = await party.visit(ways["📺 Be the big screen"])

    await party.read(evening.host.chat, "Players (3): Anna, Oma, Zoe")
    assert (oma.now["kind"], screen.now["kind"]) == ("seat", "big_screen")
    assert [name in screen.received[-1] for name in ("Anna", "Oma", "Zoe")] == [True] * 3


@pytest.mark.parametrize("in_group", [True, False], ids=["group", "private"])
async def test_pages_big_screen_and_link_follow_from_game_to_game(party, in_group):
    opening = Evening.in_group(party, "fishbowl quick", 3) if in_group else Evening.in_private(party, "🐠")
    evening = await opening
    anna, room = evening.host, evening.group or evening.host.chat
    screen_link, link = await table_links(party, anna, evening.group)
    screen, oma = await party.visit(screen_link), await party.visit(link)
    await oma.join("Oma")
    await party.say(anna, "/guest Pip, Lot")

    for title, newcomer in (("🔨 Wordforge", "Tim"), ("🐠 Fishbowl", None)):
        await party.wait(62)  # for the group's budget
        await evening.start()
        await party.command(anna, "/endgame", room)
        await party.tap(anna, "🎮", room)
        for page in (screen, oma):
            await page.follow()
            assert (page.now["title"], page.now["stage"]) == (title, "lobby")
        late = await party.visit(link)
        while "moved" in late.now:
            await late.follow()
        assert (late.now["title"], late.now["joins"]) == (title, True)
        if newcomer:
            await late.join(newcomer)

    assert oma.now["name"] == "Oma"
    assert "Oma, Pip, Lot, Tim" in (await party.until(lambda: lobby_of(room))).text.replace("👤\xa0", "")


async def test_a_private_rooms_link_dies_when_it_is_replaced_and_the_new_one_outlasts_the_game(party):
    evening = await Evening.in_private(party, "🔨")
    anna, old = evening.host, await invitation_link(party, evening.host)
    oma = await party.visit(old)
    in_telegram = oma.now["ways"]["Play in Telegram"]
    await oma.join("Oma")

    await party.panel(anna, "👥", "🔒", "🔒", "✖️")

    new = await invitation_link(party, anna)
    assert (await party.visit(old)).status == 404
    assert "doesn't work" in (await evening.follow(party.telegram.person("Zoe"), in_telegram)).text
    await party.panel(anna, "🎮", "🎮")
    assert (await oma.follow()).now["name"] == "Oma"
    assert await invitation_link(party, anna) == new
    assert (await party.visit(new)).now["title"] == "🐠 Fishbowl"


async def test_a_host_pastes_a_list_on_their_page_and_small_talk_there_is_no_card(party):
    game = await lobby(party)
    host, oma = await own_page(party, game.host), await seat(game, "Oma")

    assert (await oma.type("Hi!"))["notice"].startswith("Hi! You're in")
    await host.type("\n".join(f"thing {number}" for number in range(30)))
    await host.tap("📃 Play with these 30")

    await party.read(game.group, "My pack (30, Anna)")


async def test_chats_and_browsers_play_fishbowl_together_and_each_page_gets_only_its_own(party):
    game = await lobby(party)
    screen = await party.visit(game.screen_link)
    pages = {
        "Oma": await seat(game, "Oma", "nl-BE,fr"),
        "<b>Tim</b>": await seat(game, "<b>Tim</b>", "fr,de"),
    }
    await party.read(game.group, "Oma, <b>Tim</b>")
    for number, page in enumerate(pages.values()):
        await page.type("; ".join(f"hidden {number}{letter}" for letter in "abc"))
    await game.write()
    await game.start()
    pages |= {person.first_name: await own_page(party, person) for person in game.people}
    await screen.until(lambda: screen.now["stage"] == "playing")
    assert not any(card in text for card in ("hidden ", *game.cards) for text in screen.received)

    while not has(game.board, "🔁"):
        await party.until(lambda: has(game.board, "▶️"))
        giver = next(page for name, page in pages.items() if f"👉 {name}," in game.board.text)
        await giver.tap("▶️")
        await screen.until(lambda: screen.on_show("clock"))
        card = await giver.until(lambda giver=giver: giver.button("✅") and giver.focus)
        assert [page for page in (screen, *pages.values()) if card in page.received[-1]] == [giver]
        for _ in range(12):
            await giver.until(lambda giver=giver: giver.button("✅"))
            tapped = giver.button("✅")
            await giver.tap("✅")
            await giver.until(lambda giver=giver, tapped=tapped: giver.button("✅") != tapped)
        await party.until(lambda: has(game.board, "▶️", "🔁"))

    await screen.until(lambda: screen.now["stage"] == "over")
    assert sum(side["points"] for side in screen.on_show("podium")[0]["sides"]) == 36
    assert [page.now["labels"]["language"] for page in pages.values()] == ["nl", "de", "en", "en"]
    for page in (screen, *pages.values()):
        others = [other.link.partition(".")[2] for other in pages.values() if other is not page]
        private = [*others, *(str(person.id) for person in game.people), "tg://"]
        assert [each for each in private if each in "".join(page.received)] == []
    assert len(await party.redis.keys("*:person:-*")) == 2  # a browser is a person too


async def test_a_givers_chat_is_left_alone_while_their_page_shows_the_card_and_takes_over_after(party):
    game = await Fishbowl.started(party, 4)
    giver = await game.giver()
    page = await own_page(party, giver)
    await party.wait(10)
    before = everything_shown(giver.chat)

    await page.tap("▶️")
    await page.tap("✅")
    await party.wait(20)

    assert everything_shown(giver.chat) == before
    assert has(game.board, "⏸")
    await page.close()
    async with asyncio.timeout(5):
        while not game.card(giver):
            await asyncio.sleep(0.1)
            await party.quiet()
    assert game.card(giver) == page.focus


async def test_over_https_a_players_own_page_opens_inside_telegram(redis):
    async with web_party(redis, "https") as party:
        game = await Wordforge.started(party)

        assert (await party.panel(game.host, where=game.board)).button("📱").web_app


async def test_joining_twice_gives_one_seat_and_a_nameless_join_none(party):
    game = await lobby(party)
    first, second, third = [await party.visit(game.invitation) for _ in range(3)]

    answers = [await page.join("Oma", "a" * 32) for page in (first, second)]

    assert answers[0]["seat"] == answers[1]["seat"]
    assert "type a name" in (await third.join(" \u200b"))["notice"]
    await party.read(game.group, "Players (3)")


async def test_a_game_by_text_seats_no_browser_and_a_seated_browser_keeps_it_at_the_table(party):
    by_text, aloud = await lobby(party, mode="text"), await lobby(party)
    page = await party.visit(by_text.invitation)
    await seat(aloud, "Oma")

    assert not page.now["joins"]
    assert "read the clues" in page.text
    assert "read the clues" in (await page.join("Oma"))["notice"]
    await party.panel(aloud.host, "🎉", where=aloud.lobby)
    assert "read the clues" in (await party.tap(aloud.host, "⌨️")).text


async def test_the_eighth_browser_at_wordforge_guesses_along_and_a_latecomer_is_announced(party):
    game = await lobby(party, Wordforge, 6)
    await game.start()

    await seat(game, "Oma")
    eighth = await seat(game, "Tim")

    await eighth.read("guessing along")
    await party.read(game.group, "Oma, Tim have joined")


async def test_a_removed_browser_cannot_come_back_by_its_seat(party):
    game = await lobby(party)
    page = await seat(game, "Troll")

    await party.panel(game.host, "👥", "Troll", "❌", "❌", where=game.lobby)

    await page.read("taken you out")
    assert (await page.post("act", data=":Join"))["refused"]


async def test_replaced_links_die_at_once_and_seats_in_browsers_stay(party):
    game = await lobby(party)
    screen, oma, bram = (
        await party.visit(game.screen_link),
        await seat(game, "Oma"),
        await own_page(party, game.people[1]),
    )

    await party.panel(game.host, "👥", "🔒", "🔒", "✖️", where=game.lobby)

    await screen.until(lambda: screen.status == "closed")
    opened = await asyncio.gather(screen.open(), bram.open(), party.visit(game.invitation))
    assert [page.status for page in opened] == [404] * 3
    assert not (await oma.type("sauna"))["refused"]
    assert (await own_page(party, game.people[1])).status == 200


@pytest.mark.parametrize("kind", [Fishbowl, Wordforge])
async def test_on_a_page_a_player_brings_a_guest_and_leaves_and_the_host_ends_the_game(party, kind):
    game = await lobby(party, kind, 4)
    oma = await seat(game, "Oma")
    await game.start()
    host = await own_page(party, game.host)

    for symbol in ("✖️", "⚙️", "👤"):
        await oma.tap(symbol)
    assert "Welcome, Tim" in (await oma.type("Tim"))["notice"]
    await oma.walk("✖️", "⚙️")
    await oma.until(lambda: oma.button("🚪"))
    assert not oma.button("🏁")
    await oma.walk("🚪", "🚪")
    await oma.read("You've left")

    await host.tap("✖️")
    await host.read("Also gone: Tim. Another player can take them over under 👤.")
    for symbol in ("⚙️", "🏁", "🛑"):
        await host.tap(symbol)
    await host.read("End the game for everyone?")
    await host.tap("🛑")
    await party.read(game.group, "ended early")
    assert (await host.post("act", data=":End"))["notice"] == "That game is over."


async def test_pages_move_on_to_the_rematch_and_links_die_an_hour_after_the_end(party):
    game = await lobby(party, Wordforge)
    page, screen = await seat(game, "Oma"), await party.visit(game.screen_link)
    await game.start()
    await party.command(game.host, "/endgame", game.group)

    await page.tap("🔁")

    for each in (page, screen):
        assert (await each.follow()).now["stage"] == "lobby"
    await page.tap("▶️")
    await party.command(game.host, "/leave", game.group)
    await page.post("act", data=":End")
    await party.wait(3700)
    assert (await screen.open()).status == 404


async def test_a_page_that_opens_after_the_chats_have_had_the_last_news_shows_it_too(party):
    game = await lobby(party, count=4)
    await game.write()
    await game.start()
    page = await own_page(party, game.host)
    await page.close()
    await party.panel(game.host, "✍️", where=await game.play_out())
    await party.wait(60)

    await page.open()

    assert f"• {game.cards[0]}" in page.text
    assert sum(f"• {game.cards[0]}" in message.text for message in game.group.history) == 1


async def test_a_groups_member_who_leaves_on_a_page_is_sent_back_by_way_of_the_group(party):
    game = await lobby(party, Wordforge, 4)
    page = await own_page(party, game.people[1])

    await page.leave()

    await page.read("Tap 🙋 in the group to come back")
    assert not page.button("🙋")


async def test_the_invitation_that_a_page_opens_is_in_its_players_chat_too(party):
    game = await lobby(party, Wordforge, 3)
    page = await own_page(party, game.people[1])

    await page.tap("🔗")

    await party.read(game.people[1].chat, game.invitation)
