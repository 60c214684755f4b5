"""A real big screen that is handed its pages directly, and what can be wrong with a moment on it."""

import asyncio
import contextlib
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

from engine import actions
from engine.fishbowl import actions as bowl
from engine.wordforge import actions as forge
from tests.browser import web_scenes
from tests.browser.web_scenes import as_sent, stored_game
from tests.engine.driver import own
from tests.tgbot.scenes.stories import CARDS, Fishbowl, Wordforge
from tgbot.presentation.keys import PATH
from tgbot.web import files
from tgbot.web.access import Access, Kind

TELEVISION, LAPTOP = (1920, 1080), (1280, 720)
MOST_WORDS, SMALLEST = 25, 30  # pixels on a television

# Whatever is still to come is measured too.
FAULTS = r"""([mostWords, smallest]) => {
  const [show, faults] = [stage.shadowRoot.querySelector(".show"), []];
  const texts = document.createTreeWalker(show, NodeFilter.SHOW_TEXT);
  const [boards, range] = [show.querySelector(".boards").getBoundingClientRect(), document.createRange()];
  let ours = "";
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    range.selectNode(texts.currentNode);
    const lines = [...range.getClientRects()];
    if (!lines.length || parent.closest("svg")) continue;
    if (!parent.closest(".typed")) ours += ` ${data}`;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < smallest) faults.push(`${size} pixels: ${data}`);
    if (parent.matches(".name") && lines.some(({ top }) => top > lines[0].top + size / 2))
      faults.push(`broken: ${data}`);
    const isOnStage = parent.closest(".moment") && !parent.closest(".stamp, .remark");
    const [top, bottom] = isOnStage ? [boards.top - size, boards.bottom + size / 2] : [0, innerHeight];
    if (lines.some((at) => at.left < 0 || at.right > innerWidth || at.top < top || at.bottom > bottom))
      faults.push(`cut off: ${data}`);
    const holder = parent.closest(".gain, .place, .plinth, .plate, .slip, .task, .guess, .team, .call");
    const box = holder?.getBoundingClientRect();
    if (box && lines.some((at) => at.left < box.left || at.right > box.right))
      faults.push(`wider than its box: ${data}`);
    const corner = show.querySelector(".corner").getBoundingClientRect();
    if (!parent.closest(".corner") && lines.some((at) => at.right > corner.left && at.bottom > corner.top))
      faults.push(`under the QR code: ${data}`);
  }
  const count = ours.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length;
  return count > mostWords ? [...faults, `${count} words:${ours}`] : faults;
}"""


def fewest_people():
    table = Fishbowl(4, cards=2)
    table.write(0, *CARDS[:2])
    yield table.start().scene("Four write")
    for seat in (1, 2, 3):
        table.write(seat, f"{CARDS[seat + 1]} I", f"{CARDS[seat + 1]} II")
    yield table.scene("Two against two")
    yield table.play_out().scene("Their result")
    table = Wordforge(3, rounds=2).start()
    yield table.play_out({0: [1, 2], 1: [0]}).scene("Three on the podium")


def fullest_fishbowl():
    table = web_scenes.Fishbowl(40, cards=1).start()
    for seat in range(40):
        if seat == 30:
            yield table.scene("Ten still write")
        table.write(seat, f"Card {seat}")
    yield table.scene("Two teams of twenty")
    table.go().correct(20)
    table.wait(table.turn.ends_at - table.now - 5)
    yield table.scene("The last seconds")
    table.run_out()
    yield table.scene("Twenty cards")


def longest_names():
    table = Fishbowl(40, teams=4, quick=1)
    for player in table.game.players:
        player.name = f"Annemarijke van den Wijngaard {player.seat}"
    yield table.start().scene("Four teams of ten")


def fullest_wordforge():
    """The longest words and tasks, and no two guesses alike."""
    table = web_scenes.Wordforge(7, rounds=1)
    for number in range(7, 40):
        table.do(number, actions.Watch())
    yield table.scene("Forty people")
    table.start()
    for seat in range(7):
        table.rig(seat, "WMOKAZUGE", own(f"die Geschwindigkeitsbegrenzung für Weinbergschnecken, Nr. {seat}"))
        table.do(seat, actions.Write("WMOKAZUGE"[seat:] + "WMOKAZUGE"[:seat]))
    table.lay_tips(0, right=[1])
    table.do(0, forge.TipsIn(table.game.deal))
    yield table.scene("One has guessed")
    for seat in range(1, 7):
        spare = [number for number in range(1, 9) if number != table.number(seat)]
        for inventor in (other for other in range(7) if other != seat):
            table.tip(seat, inventor, spare.pop(seat % len(spare)))
        table.do(seat, forge.TipsIn(table.game.deal))
    table.show()
    table.do(1, forge.Flag(1, 0))
    yield table.scene("A flag")
    yield table.reveal_all().next().scene("Seven places")


def rarer_rounds():
    for name in ("sounds", "puppet", "sheet", "drawing", "own"):
        table = Fishbowl(4, quick=1, bowl=10)
        table.do(
            0, bowl.WriteRound(f"Rückwärts und geflüstert: {' '.join(['Flüstere alles rückwärts.'] * 4)}")
        )
        table.do(0, bowl.ChooseRound(name, True))
        table.do(0, bowl.MoveRound(name, 0))
        yield table.start().scene("A rarer round")
    yield table.go().scene("A turn of their own round")


EXTREMES = [fewest_people, rarer_rounds, fullest_fishbowl, fullest_wordforge, longest_names]


def big_screen(scene, language="en", explains=False):
    stored = stored_game(scene, language)
    stored.presentation.code = "KXMTWB"
    stored.presentation.explains_until = scene.table.now + explains
    return as_sent(stored, scene.table.now, Access(Kind.BIG_SCREEN), language)


def moments_of(content):
    return [*content["show"]["interludes"], *content["show"]["standing"]]


class Screen:
    def __init__(self, page):
        self.page = page

    async def follow(self, content, now):
        """As a page that has been open all along."""
        await self.page.evaluate(
            "json => director.present(stage, ...JSON.parse(json))", json.dumps([content, now])
        )

    async def join(self, content, now):
        await self.page.evaluate("director.interrupt(stage)")
        await self.follow(content, now)

    async def hold(self, content, moment, now):
        """Shows one moment as it ends."""
        await self.join(content | {"show": content["show"] | {"standing": [moment], "interludes": []}}, now)

    async def faults(self):
        smallest = SMALLEST * self.page.viewport_size["height"] / TELEVISION[1]
        return await self.page.evaluate(FAULTS, [MOST_WORDS, smallest])

    async def moment(self):
        return await self.page.locator(".show").get_attribute("data-moment")


@contextlib.asynccontextmanager
async def screen(browser, size=TELEVISION, timeless=False, **options):
    """If `timeless`, the page's timers wait for `page.clock.run_for`."""
    lobby = big_screen(Fishbowl(1).scene("Lobby"))
    first, closing = {"now": 0, "page": lobby}, asyncio.Event()

    async def stream(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        if first["page"]:
            await response.write(f"data: {json.dumps(first)}\n\n".encode())
        await closing.wait()
        return response

    application, errors = web.Application(), []
    application.add_routes([web.route("*", f"{PATH}events", stream), *files.routes()])
    options = {"viewport": {"width": size[0], "height": size[1]}, "reduced_motion": "reduce"} | options
    async with TestServer(application) as server, await browser.new_context(**options) as context:
        page = await context.new_page()
        page.on("pageerror", errors.append)
        if timeless:
            await page.clock.install(time=0)
        try:
            await page.goto(str(server.make_url(f"{PATH}#game.secret")))
            await page.locator(".show").wait_for(timeout=15_000)
            if timeless:
                await page.clock.pause_at(60)
            # From here on only the caller says what is shown, also if the page connects again.
            first["page"] = None
            await page.evaluate("""async () => {
              window.director = await import("./show.js");
              document.getElementById("status").hidden = true;
              window.stage = document.getElementById("show").cloneNode();
              document.getElementById("show").replaceWith(stage);
            }""")
            shown = Screen(page)
            await shown.follow(lobby, 0)
            await page.locator(".show").wait_for()
            yield shown
        finally:
            closing.set()
            assert errors == []
