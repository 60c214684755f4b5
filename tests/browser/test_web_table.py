"""The web table in Chromium, beside players in Telegram."""

import itertools
import re
from types import SimpleNamespace

import pytest
import pytest_asyncio
from playwright.async_api import expect

from locales.materials import materials
from tests.browser.tab import tabs
from tests.e2e.browser import invitation_link, table_links, web_party
from tests.e2e.fishbowl import Fishbowl
from tests.e2e.wordforge import Wordforge
from tests.faults.rig import PREFIX, set_up_rig
from tgbot.playground.reading import has, line, tip_rows
from tgbot.store.documents import StoredGame

pytestmark = pytest.mark.asyncio(loop_scope="session")

TELEVISION = {"viewport": {"width": 640, "height": 360}}
NO_CONNECTION = "^Failed to load resource: net::ERR_"
MARKUP_NAME = "<i>Tim</i>&amp;"
MARKUP_CARD = "<img src=x onerror=alert(1)><b>hi</b>"
BUZZES = "sounds.filter(type => type === 'sawtooth').length"


@pytest_asyncio.fixture(loop_scope="session")
async def table(browser, redis):
    """A Fishbowl lobby of two in Telegram, who write one card each."""
    async with web_party(redis) as party, tabs(browser, party) as open_tab:
        game = Fishbowl(party, *await party.friends(2))
        await game.open(cards=1)
        big_screen, invitation = await table_links(party, game.host, game.lobby)
        yield SimpleNamespace(
            party=party, game=game, open=open_tab, big_screen=big_screen, invitation=invitation
        )


async def next_giver(game):
    await game.party.until(lambda: has(game.board, "▶️"))
    return line(game.board, "👉").partition(",")[0]


async def shows_points(screen, total):
    scores = "[...document.getElementById('show').shadowRoot.querySelectorAll('.team-score .points')]"
    await screen.until(
        f"{scores}.length && {scores}.reduce((sum, each) => sum + +each.textContent, 0)", total
    )


async def skip_to(screen, selector):
    """Without waiting for the moments that lead up to it."""
    there = f"document.getElementById('show').shadowRoot.querySelector('{selector}') !== null"
    catch_up = "document.querySelector('#show').shadowRoot.querySelector('.skip').click()"
    await screen.until(f"{there} || ({catch_up}, false)", True)


async def assert_no_ids_or_links_of_others(party, screen, seats):
    """The invitation is public: each seat came by it, and its page leads to the big screen."""
    game_id = re.search("#([^.]+)", screen.page.url)[1]
    stored = StoredGame.parse(await party.redis.get(f"{PREFIX}game:{game_id}"))
    accounts, keys = {player.account for player in stored.game.players}, stored.presentation.keys
    links = {keys.big_screen, *map(keys.seat, stored.game.players)}
    assert len(accounts) == 4
    for tab in (screen, *seats):
        [own] = tab.secrets & links
        assert tab is screen or tab.has_received(own)
        private = [
            *(links - {own, keys.big_screen}),
            *(str(abs(each)) for each in accounts),
            keys.links,
            keys.browsers,
            "tg://",
        ]
        assert [each for each in private if tab.has_received(each)] == []


async def test_fishbowl_to_the_end_and_on_to_the_rematch(table):
    party, game = table.party, table.game
    screen = await table.open(table.big_screen, **TELEVISION)
    seats = {
        "Oma": await table.open(table.invitation, locale="nl-NL"),
        MARKUP_NAME: await table.open(table.invitation),
    }
    everyone, people = [screen, *seats.values()], {person.first_name: person for person in game.people}
    authors = dict(zip(["stroopwafel", MARKUP_CARD], seats.values(), strict=True))
    for name, (card, tab) in zip(seats, authors.items(), strict=True):
        await tab.join(name)
        await tab.type(card)
    await screen.shows(MARKUP_NAME, ".show")
    await game.write(1)
    await game.start()
    cards = {*authors, *game.cards}
    unplayed, held, givers, points = set(cards), set(), set(), 0

    while points < 12:
        name = await next_giver(game)
        giver = seats.get(name)
        await (giver.tap("▶️") if giver else party.tap(people[name], "▶️"))
        for tab in everyone:
            await expect(tab.page.get_by_role("timer")).to_be_visible()
        watching = {tab: len(tab.proxy.received) for tab in everyone if tab is not giver}
        # A first turn has one point, so that everybody gets one.
        for scored in range(4 - points % 4 if name in givers else 1):
            if giver:
                await giver.shows(re.compile(rf"✅\D*{scored}"))
            else:
                await party.until(lambda name=name: game.card(people[name]))
            card = await giver.focus() if giver else game.card(people[name])
            assert card in cards
            held.add((giver, card))
            for tab, since in watching.items():
                await (shows_points(screen, points) if tab is screen else tab.shows_points(points))
                assert not tab.has_received(card, since)
            for tab, other in itertools.product(everyone, unplayed):
                if tab is not authors.get(other):
                    assert tab.has_received(other) == ((tab, other) in held)
            await (giver.tap("✅") if giver else party.tap(people[name], "✅"))
            unplayed.discard(card)
            points += 1
        givers.add(name)
        if giver and points % 4:  # they are left holding the next card
            await giver.shows(re.compile(r"✅\D*1"))
            held.add((giver, await giver.focus()))
        await game.run_out_of_time()
        for tab in everyone:
            await expect(tab.page.get_by_role("timer")).to_be_hidden()
            await expect(tab.page.locator("#text :is(img, b, i), .show img")).to_have_count(0)

    assert givers == {*seats, *people}
    await skip_to(screen, ".plinth")
    for tab in seats.values():
        await expect(tab.page.locator("#show .plinth")).to_have_count(0)  # the big screen has the podium
        await tab.shows("Fishbowl!")
        await tab.shows_points(12)
    async with seats["Oma"].page.expect_download() as saving:
        await seats["Oma"].page.locator(".keepsake canvas").click()
    assert (await (await saving.value).path()).read_bytes().startswith(b"\xff\xd8")  # a JPEG
    if has(game.board, "🥊"):  # a tie
        await seats["Oma"].tap("🥊")
    await seats["Oma"].tap("⚙️")
    await seats["Oma"].tap("✍️")
    await expect(seats["Oma"].page.get_by_text(MARKUP_CARD).first).to_be_visible()
    await seats["Oma"].tap("🔁")
    for tab in everyone:
        await expect(tab.page.locator(".lobby :is(.names li, .person)")).to_have_count(4)
    await seats["Oma"].shows("Oma", "#who")
    await expect(seats["Oma"].page.locator("html")).to_have_attribute("lang", "nl")
    await assert_no_ids_or_links_of_others(party, screen, seats.values())


async def forge_from_tiles(tab):
    tiles = tab.page.locator(".shelf .tile")
    for first in range(5):
        for index in range(first, first + 5):
            await tab.tap(tiles.nth(index))
        await expect(tab.page.locator(".tableau .tile")).to_have_count(5)
        word = await tab.page.locator(".tableau").text_content()
        await tab.tap("🆗")
        if not tab.answer["refused"]:
            return word
        for _ in range(5):  # it was a real word
            await tab.tap(tab.page.get_by_label("Take the last tile back"))
    raise AssertionError("no word was taken")


async def test_wordforge_to_the_end_across_two_replicas_of_which_one_is_killed(browser):
    async with (
        set_up_rig(webhook=True, public_url="http://127.0.0.1:1") as rig,
        tabs(browser, rig) as open_tab,
    ):
        await rig.start_bot()
        first, last = (lambda: rig.replicas[0].settings.port), (lambda: rig.replicas[-1].settings.port)
        game = Wordforge(rig, *await rig.friends(2))
        await game.open(rounds=1)
        invitation = await invitation_link(rig, game.host, game.lobby)
        screen = await open_tab(invitation, first, **TELEVISION)
        await screen.page.get_by_role("link", name="Be the big screen").click()
        seats = {"Oma": await open_tab(invitation, first), "Tim": await open_tab(invitation, last)}
        oma, tim = seats.values()
        everyone = [screen, oma, tim]
        for name, tab in seats.items():
            await tab.join(name)
        await game.start()

        tasks = {tab: await tab.focus() for tab in (oma, tim)}
        words = {tab: await forge_from_tiles(tab) for tab in (oma, tim)}
        words[game.host] = await game.forge(game.host)
        tasks |= {person: materials()["en"].tasks[await game.task(person)] for person in game.people}
        await oma.shows(re.compile(r"⏳\sWaiting for Bram\b(?!,)"))
        await skip_to(screen, ".person.busy")
        await expect(screen.page.locator(".person.busy")).to_contain_text(["Bram"])
        for tab, (owner, secret) in itertools.product(everyone, [*tasks.items(), *words.items()]):
            assert tab.has_received(secret) == (tab is owner)

        screen.expected_error = oma.expected_error = NO_CONNECTION
        await rig.kill(rig.replicas[0])
        words[game.people[1]] = await game.forge(game.people[1])
        await expect(screen.page.locator(".spread .laid")).to_have_count(4)

        for person in game.people:
            for row in range(3):
                rows = tip_rows(await game.grid(person))
                await rig.tap(person, rows[row].numbers[row], await game.grid(person))
            await rig.tap(person, "🆗", await game.grid(person))
        for tab, others in ((oma, everyone), (tim, [screen, tim])):  # each gets every word right
            await expect(tab.page.locator("#text s")).to_be_visible()
            assert not any(other.has_received("📍") for other in others)
            for owner in (owner for owner in words if owner is not tab):
                await tab.page.locator(".tray .word", has_text=words[owner]).click()
                await tab.tap(tab.page.locator(".target-task", has_text=tasks[owner]))
            await tab.tap("🆗")

        for revealed in range(4):
            name = await next_giver(game)
            owner = seats.get(name) or next(person for person in game.people if person.first_name == name)
            for tab in (oma, tim):
                await expect(tab.page.locator(f'#text [aria-label="{words[owner]}"]')).to_be_attached()
            assert revealed or not any(tab.has_received("is no. ") for tab in everyone)
            assert not any(tab.has_received(f" for {name}.") for tab in everyone)
            await (owner.tap("▶️") if name in seats else rig.tap(owner, "▶️", game.board))
            await screen.shows(tasks[owner], ".truth")
            await rig.until(lambda word=words[owner]: f"{word}\nis no. " in game.board.text)
            await oma.shows(f" for {name}.")
            assert oma.has_received(f" for {name}.")
        await rig.tap(game.host, "▶️", game.board)

        await skip_to(screen, ".plinth")
        for tab in (oma, tim):
            await tab.shows("That was Wordforge")
            await tab.shows("3 for guessing", ".scores li:has-text('Oma')")
        assert not screen.has_received("📍")
        await assert_no_ids_or_links_of_others(rig, screen, seats.values())


async def test_a_reload_a_lost_connection_and_a_second_scan_all_lead_to_the_same_seat(table):
    oma = await table.open(table.invitation)
    oma.expected_error = f"{NO_CONNECTION}|status of 404"
    await oma.join("Oma")
    await oma.type("stroopwafel")
    await oma.tap("⚙️")
    await oma.tap("👁")
    seat = oma.page.url

    await oma.page.reload()
    await oma.shows("stroopwafel")

    oma.proxy.cut()
    await oma.shows("You're offline", "#status")
    oma.proxy.is_up = True
    await expect(oma.page.locator("#status")).to_be_hidden()
    await oma.tap("❌")
    await expect(oma.page.locator("#text")).not_to_contain_text("stroopwafel")

    await oma.open(table.invitation)
    await oma.shows("Oma", "#who")
    assert oma.page.url == seat
    await table.party.read(table.game.group, "Players (3)")

    await oma.open(f"{seat[:-32]}{'0' * 32}")
    await oma.shows("This link doesn't work")
    await expect(oma.page.locator("button:visible, input:visible")).to_have_count(0)


async def test_a_turn_by_keyboard_with_a_double_tap_reduced_motion_and_the_buzzer(table):
    party, game = table.party, table.game
    screen = await table.open(table.big_screen, **TELEVISION, reduced_motion="no-preference")
    oma = await table.open(table.invitation, reduced_motion="reduce")
    keyboard = oma.page.keyboard

    async def enter(control, text=""):
        await oma.tab_to(control)
        await keyboard.type(text)
        async with oma.acting():
            await keyboard.press("Enter")

    await enter(oma.page.get_by_label("Your name"), "Oma")
    await enter(oma.page.get_by_label("Type here"), "stroopwafel")
    game.people += [party.telegram.person("Cleo", "en")]
    game.people[-1].start()
    game.group.add(game.people[-1])
    await party.tap(game.people[-1], "🙋", game.lobby)
    await game.write(1)
    await game.start()
    while await next_giver(game) != "Oma":
        await game.begin_turn()
        await game.run_out_of_time()
    await enter(oma.button("▶️"))

    await enter(oma.button("✅"))
    await oma.shows(re.compile(r"✅\D*1"))
    await keyboard.press("Enter")  # on the next card, with no time in between
    await enter(oma.button("⏸"))
    await expect(screen.page.get_by_role("timer")).to_be_hidden()
    await oma.shows(re.compile(r"✅\D*1"))
    await enter(oma.button("▶️"))

    for _ in range(2):  # sound on, and off again
        await screen.page.locator("#mute").click()
    await expect(screen.page.get_by_role("button", name="Sound on")).to_be_visible()
    for tab, moves in ((screen, True), (oma, False)):
        await expect(tab.page.get_by_role("timer")).to_be_visible()
        buzzes = await tab.page.evaluate(BUZZES)
        tab.expected_error = NO_CONNECTION
        tab.proxy.cut()  # or the server's time, which stands still, would set the clock back
        await tab.let_pass(60)
        await expect(tab.page.get_by_role("timer")).to_have_text(re.compile("^0(:00)?$"))
        root = "document.getElementById('show').shadowRoot" if tab is screen else "document"
        assert await tab.page.evaluate(f"{root}.getAnimations().length > 0") == moves
        assert await tab.page.evaluate(BUZZES) - buzzes == (tab is oma)
    await oma.shows("Time is up!", "#spoken")
