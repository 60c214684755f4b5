"""`python -m tests.browser.screenshots` makes the README's pictures; `--all DIR` takes every screen."""

import argparse
import asyncio
import contextlib
import itertools
import sys
from pathlib import Path

from locales import LANGUAGES
from tests.browser import parties, plays, web_screenshots
from tests.browser.chromium import NoChromium, chromium
from tests.browser.visitor import Visitor, visit
from tests.e2e.party import from_bot, transcript
from tgbot.playground.reading import live
from tgbot.playground.table import MAX_SEATS, OFFERS
from tgbot.store.connection import in_memory

IMAGES = Path(__file__).parents[2] / "docs" / "images"
DESK = {"width": 860, "height": 720}
README = {"fishbowl": ("table", "giver-later"), "wordforge": ("table", "tips")}
# The fullest screens: game, mode and players.
GAMES = [
    ("wordforge", "table", 7),
    ("wordforge", "slow", 7),
    ("fishbowl", "table", 6),
    ("fishbowl", "text", 6),
    ("fishbowl", "table", MAX_SEATS),
    ("quickfire", "text", 4),
]
EXCESS_HEIGHT = "node => node.offsetHeight - node.closest('.log').clientHeight"
CUT_LABELS = "keys => keys.filter(key => key.scrollWidth > key.clientWidth).map(key => key.textContent)"


class Photographer(Visitor):
    """Takes each kind of screen once, if `path_for` has a place for it."""

    def __init__(self, page, evening):
        super().__init__(page, evening)
        self.path_for, self.taken = None, set()

    async def open(self, *wish):
        await super().open(*wish)
        await self.pane(self.group)
        if await self.page.locator("#note").is_visible():
            await self.page.locator("#note button").click()

    async def sees(self, name, message=None):
        path = None if name in self.taken else self.path_for(name, len(self.taken))
        if path is None:
            return
        self.taken.add(name)
        if message:
            bubble = await self.bubble(message)
            await bubble.evaluate("node => node.scrollIntoView({block: 'nearest'})")
            is_live = message.buttons and (message.chat.private or message is self.evening.board)
            if is_live and (excess := await bubble.evaluate(EXCESS_HEIGHT)) > 0:
                print(f"{path.name}: the screen with its buttons is {excess} pixels too tall")
        if name == "tips" and await self.page.locator("#group").is_visible():  # show the tiles beside them
            tiles = self.page.locator("#group .message:has(img)").last
            await tiles.evaluate("node => node.scrollIntoView()")
        await self.page.mouse.move(0, 0)
        await self.page.locator("img").evaluate_all("images => Promise.all(images.map(i => i.decode()))")
        await self.page.locator("#toast").evaluate("toast => toast.replaceChildren()")
        await self.page.screenshot(path=path)
        for label in await self.page.locator(".key:visible").evaluate_all(CUT_LABELS):
            print(f"{path.name}: the label {label!r} is cut off")

    async def ask(self, command, chat):
        """Returns the bot's answer."""
        await self.evening.wait(15)
        before = chat.messages[-1].id
        await self.type(command, chat)
        answer = await self.evening.until(lambda: (last := from_bot(chat)[-1]).id > before and last)
        await self.sees(command[1:] + ("-private" if chat.private else ""), answer)
        return answer


@contextlib.asynccontextmanager
async def photograph(browser, **options):
    async with in_memory() as redis, visit(browser, redis, Photographer, **options) as visitor:
        yield visitor


async def play(visitor, game, mode, language="en", players=0):
    await visitor.open(game, mode, language, players)
    await getattr(plays, game)(visitor)


async def tour(visitor, game):
    """What is not part of a game: records, rules, the picker and the pages of ⚙️."""
    group, private = visitor.group, visitor.me.chat
    await visitor.ask("/stats", group)
    await visitor.ask("/stats", private)
    if game == "wordforge":
        await visitor.ask("/words", group)
    else:
        await visitor.ask("/help", private)
        rules = await visitor.ask("/rules", private)
        for tab in range(1, len(rules.buttons)):
            await visitor.tap(rules, rules.buttons[tab])
            await visitor.evening.wait(3)
            await visitor.sees(f"rules-{tab}", rules)
    picker = await visitor.ask("/newgame", group)
    await visitor.tap(picker, picker.buttons[list(OFFERS).index(game)])
    await visitor.tap(await visitor.all_are_in(), "⚙️")
    for symbol, name in parties.PAGES.items():
        menu = await visitor.evening.until(lambda: live(visitor.me, "🎉"))
        await visitor.sees("menu", menu)
        await visitor.tap(menu, symbol)
        await visitor.evening.party.wait(2)
        await visitor.sees(name, page := live(visitor.me, "✖️"))
        await visitor.tap(page, "⚙️")
        await visitor.evening.party.wait(2)


async def for_the_readme(browser):
    IMAGES.mkdir(exist_ok=True)
    for game, (mode, moment) in README.items():
        async with photograph(browser, viewport=DESK, device_scale_factor=1.5) as visitor:
            paths = {moment: IMAGES / f"{game}.png"}
            visitor.path_for = lambda name, _, paths=paths: paths.get(name)
            await play(visitor, game, mode)
    await web_screenshots.picture_for_the_readme(browser, IMAGES / "web-table.png")


async def every_screen(browser, folder, only):
    folder.mkdir(parents=True, exist_ok=True)
    for language, (game, mode, players) in itertools.product(LANGUAGES, GAMES):
        start = f"{language}-{game}-{mode}-{players}"
        if only not in start:
            continue
        async with photograph(browser) as visitor:
            visitor.path_for = lambda name, count, start=start: folder / f"{start}-{count:02}-{name}.png"
            await play(visitor, game, mode, language, players)
            await visitor.evening.wait(60)
            chats = [transcript(chat) for chat in (visitor.group, visitor.me.chat)]
            (folder / f"{start}.txt").write_text("\n\n=== In private\n\n".join(chats), encoding="utf-8")
            if mode == "table" and players < MAX_SEATS:
                await tour(visitor, game)


async def every_party(browser, folder, only):
    for language, party in itertools.product(LANGUAGES, parties.PARTIES):
        game, place, people, guests, computers = party
        start = f"{language}-party-{game}-{place}-{people + guests + computers}"
        if only not in start:
            continue
        async with photograph(browser) as visitor:
            visitor.path_for = lambda name, count, start=start: folder / f"{start}-{count:02}-{name}.png"
            await parties.play(visitor, language, *party)


async def main(folder, only):
    async with chromium() as browser:
        if folder:
            await every_screen(browser, folder, only)
            await every_party(browser, folder, only)
        else:
            await for_the_readme(browser)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.browser.screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="in every language, at phone width")
    parser.add_argument(
        "--only", default="", metavar="TEXT", help="such as de-wordforge, from the file names"
    )
    arguments = parser.parse_args()
    try:
        asyncio.run(main(arguments.all, arguments.only))
    except NoChromium as missing:
        sys.exit(str(missing))
