"""A seat on a real phone: a line that dies, fingers on the pieces, a keyboard and a screen reader."""

import contextlib
import re

import pytest
from playwright.async_api import expect

from tests.browser.tab import tabs
from tests.e2e.browser import own_link, table_links, web_party
from tests.e2e.fishbowl import Fishbowl
from tests.e2e.wordforge import Wordforge

pytestmark = pytest.mark.asyncio(loop_scope="session")

NO_CONNECTION = "^Failed to load resource: net::ERR_"


@contextlib.asynccontextmanager
async def giving(browser, redis):
    """A Fishbowl turn, whose giver has just tapped ▶️ on their page."""
    async with web_party(redis) as party, tabs(browser, party) as open_tab:
        game = Fishbowl(party, *await party.friends(4))
        await game.open(cards=2)
        await party.tap(game.host, "⏭", game.lobby)
        await game.write(2)
        await game.start()
        tab = await open_tab(await own_link(party, giver := await game.giver(), game.board))
        tab.expected_error = NO_CONNECTION
        await tab.tap("▶️")
        await tab.shows("8 cards left")
        yield game, giver, tab


async def test_a_tap_counts_once_whatever_the_line_does_or_is_said_to_be_too_late(browser, redis):
    async with giving(browser, redis) as (game, giver, tab):
        page, proxy = tab.page, tab.proxy

        async def tap_correct():
            await tab.let_pass(1)
            await tab.button("✅").click()

        # The line dies without a word, while the game goes on.
        proxy.fall_silent()
        await game.party.tap(giver, "⏸", game.board)
        await tab.let_pass(2.1)
        await expect(page.get_by_role("timer")).to_be_hidden()
        await expect(page.locator("#status")).to_be_hidden()
        await tab.tap("▶️")

        # A tap that is made offline goes when the line is back, however often it was made.
        proxy.cut()
        await tap_correct()
        await tap_correct()
        await tab.shows("You're offline", "#status")
        proxy.is_up = True
        await tab.shows("7 cards left")
        await expect(page.locator("#status")).to_be_hidden()

        # The tap arrives and its answer does not, so it is sent again.
        await page.evaluate("Promise.all([1, 2].map((each) => fetch('icon.svg?' + each)))")
        proxy.fall_silent(answers_only=True)
        await tap_correct()
        async with page.expect_response(re.compile("/act$")):
            await tab.let_pass(2.1)
        await tab.shows("6 cards left")
        await expect(page.locator("#notice")).to_be_hidden()

        proxy.cut()
        await tap_correct()
        await tab.let_pass(60)
        await tab.shows("Time is up!", "#alarm")
        assert (await page.evaluate("sessions"))[0] == "playback"
        await game.run_out_of_time()
        proxy.is_up = True
        await tab.shows("came too late", "#notice")
        await tab.shows_points(2)


async def test_a_giver_swipes_hears_each_card_and_keeps_a_late_enter_from_undo(browser, redis):
    async with giving(browser, redis) as (game, _, tab):
        page, slip = tab.page, tab.page.locator(".slip")
        await expect(page.locator("body.move h1")).to_have_text("Your move!")
        told = dict(await page.evaluate("toTelegram"))
        assert told["web_app_ready"] == told["web_app_expand"] == {}
        assert told["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}

        assert await page.evaluate("isAwake")

        first = await tab.focus()
        await tab.drag(slip, 210, 300)  # not far enough
        async with tab.acting():
            await tab.drag(slip, 10, 300)
        await expect(page.locator(".value")).not_to_have_text(first)
        await tab.shows("8 cards left")
        async with tab.acting():
            await tab.drag(slip, 350, 300)
        await tab.shows("7 cards left")
        await expect(page.locator("#spoken")).to_contain_text(await tab.focus())

        # With no stream at all, the answer to a tap brings the next card.
        await page.route("**/events", lambda route: route.abort())
        await page.evaluate("dispatchEvent(new Event('online'))")
        await tab.tap("✅")
        await tab.shows("6 cards left")
        await page.unroute("**/events")
        await page.evaluate("dispatchEvent(new Event('online'))")

        await tab.button("✅").focus()
        await game.run_out_of_time()
        await expect(tab.button("↩️")).to_be_visible()
        await expect(page.locator("main")).to_be_focused()
        await expect(page.locator("body.move")).to_have_count(0)
        await tab.shows("Time is up", "#spoken")


async def test_tiles_are_tapped_dragged_or_typed_and_words_laid_on_tasks(browser, redis):
    async with web_party(redis) as party, tabs(browser, party) as open_tab:
        game = Wordforge(party, *await party.friends(3))
        await game.open(rounds=2)
        tab = await open_tab(await own_link(party, game.host, game.lobby))
        page, box = tab.page, tab.page.locator("#input")
        shelf, tableau = page.locator(".shelf .tile"), page.locator(".tableau")
        await tab.tap(page.get_by_role("button", name="How to play"))
        await tab.shows("nine tiles")
        await tab.tap("✖")
        await game.start()
        await expect(page.locator("body.move")).to_be_visible()
        assert await page.evaluate("vibrations") == 1
        assert "web_app_trigger_haptic_feedback" in dict(await page.evaluate("toTelegram"))

        game.tasks[game.host] = await game.task(game.host)
        a, b, c, *_ = letters = await shelf.all_text_contents()
        await tab.tap(shelf.nth(0))
        await tab.tap(shelf.nth(1))
        place = await tableau.bounding_box()
        async with tab.acting():
            await tab.drag(shelf.nth(2), place["x"] + 5, place["y"] + 20)
        await page.reload()
        await expect(tableau).to_have_text(c + a + b)
        await tab.tap(tableau.locator(".tile").nth(1))
        await expect(tableau).to_have_text(c + b)

        for width, height in ((360, 340), (720, 330), (360, 720)):  # a keyboard, on its side, upright
            await page.set_viewport_size({"width": width, "height": height})
            for each in (page.locator(".value"), tableau, shelf.last, box, tab.button("🆗")):
                await expect(each).to_be_in_viewport(ratio=0.99)

        word = game.words[game.host] = "".join(reversed(letters))
        await box.fill(word.lower())
        await expect(tableau).to_have_text(word)
        await tab.tap("🆗")
        await tab.shows("Waiting for")
        await tab.tap("👁")
        await tab.shows(f"{word} is in")
        await expect(box).to_have_value("")

        await box.fill("half a word")
        for person in game.people[1:]:
            await game.forge(person)
        words, tasks = page.locator(".tray .word"), page.locator(".target-task")
        await expect(words).to_have_count(2)
        first, second = await words.locator("strong").all_text_contents()
        await tab.tap(tasks.nth(0))
        place = await tasks.nth(0).bounding_box()
        async with tab.acting():
            await tab.drag(words.nth(1), place["x"] + 50, place["y"] + 20)
        await tab.tap(tasks.nth(1))
        await page.reload()
        await expect(page.locator(".place .word")).to_have_text([second, first])
        await tab.tap("🆗")
        assert not tab.answer["refused"]
        await expect(page.locator("body.move")).to_have_count(0)

        # The phone tells a reveal itself, until the room has a big screen.
        for person in game.people[1:]:
            await game.tip(person)
        await tab.tap("▶️")
        await expect(page.locator("#show .reveal")).to_be_visible()
        await expect(page.locator("main")).to_be_hidden()
        await page.get_by_role("button", name="Skip").press("Enter")
        await expect(page.locator("main")).to_be_visible()
        await expect(page.locator("main")).to_be_focused()
        await party.visit((await table_links(party, game.people[1], game.board))[0])
        await page.locator("#curtain").click()
        await tab.tap("▶️")
        await tab.shows("Eyes on the big screen", "#curtain")
        await expect(page.locator("main")).to_be_hidden()
        await page.locator("#curtain").click()
        await tab.shows("is no.")


async def test_an_error_in_drawing_leaves_the_line_alone_and_the_game_playable(browser, redis):
    async with giving(browser, redis) as (_, _, tab):
        tab.expected_error = "broken component"
        await tab.page.evaluate("""async () => (await import("./parts.js")).register("card", {
          create() { throw new Error("broken component"); },
        })""")
        streams = sum(url.endswith("/events") for url in tab.requests)

        for scored in (1, 2):
            await tab.tap("✅")
            await tab.shows(f"{scored} so far")

        assert sum(url.endswith("/events") for url in tab.requests) == streams
        await expect(tab.page.locator("#status")).to_be_hidden()
        assert tab.errors
