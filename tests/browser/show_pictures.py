"""`python -m tests.browser.show_pictures DIR` draws the big screen: contact sheets, and strips of frames.

It names every fault that it can measure. With `--film FILE` it records the README's moving picture instead.
"""

import argparse
import asyncio
import contextlib
import io
import sys
from itertools import permutations
from pathlib import Path

from PIL import Image

from engine import actions
from engine.fishbowl import actions as bowl
from engine.notices import Refused
from engine.wordforge import actions as forge
from locales import LANGUAGES
from tests.browser import web_scenes
from tests.browser.chromium import NoChromium, chromium
from tests.browser.show import EXTREMES, LAPTOP, TELEVISION, big_screen, moments_of, screen
from tests.tgbot.scenes import stories

SHEET = (640, 360), 3, 4  # a picture's size, columns and rows
STRIP = (384, 216), 5, 6
FILM, FRAME_MS = (640, 360), 125
# Stops every animation at the time that the page's own clock has reached.
FREEZE = """() => {
  for (const animation of stage.shadowRoot.getAnimations()) {
    animation.began ??= performance.now();
    animation.pause();
    animation.currentTime = performance.now() - animation.began;
  }
}"""


def scenes(only):
    """Each with whether it explains the game. A game without a lobby has no big screen."""
    for story in (story for story in [*web_scenes.STORIES, *EXTREMES] if only in story.__name__):
        for scene in story():
            if scene.table.rules.gathering.lobby:
                yield f"{story.__name__}, {scene.title}", scene, scene.title in ("Writing", "Forging")


def look_of(moment):
    """Moments that are built alike need only one picture."""
    parts = [part for row in moment["rows"] for part in row if part["kind"] != "remark"]
    kinds = [(part["kind"], part.get("name"), part.get("picture"), part.get("title")) for part in parts]
    crowding = str(parts).count("'look'").bit_length() // 2
    return str([moment["id"].partition(":")[0], kinds, crowding, len(str(parts)) // 1500])


def save_sheets(pictures, layout, stem):
    (width, height), columns, rows = layout
    for number, start in enumerate(range(0, len(pictures), columns * rows)):
        some = pictures[start : start + columns * rows]
        sheet = Image.new("RGB", ((width + 6) * columns, (height + 6) * -(-len(some) // columns)), "grey")
        for index, picture in enumerate(some):
            row, column = divmod(index, columns)
            sheet.paste(
                picture.resize((width, height), Image.LANCZOS), (column * (width + 6), row * (height + 6))
            )
        sheet.save(f"{stem}-{number}.png", compress_level=1)


async def shot(shown, kind="jpeg"):
    return Image.open(io.BytesIO(await shown.page.screenshot(type=kind))).convert("RGB")


async def sheets(browser, folder, language, size, scheme, only):
    pictures, measured, drawn = [], set(), set()
    async with screen(browser, size, color_scheme=scheme) as shown:
        for title, scene, explains in scenes(only):
            content = big_screen(scene, language, explains)
            is_extreme = any(title.startswith(story.__name__) for story in EXTREMES)
            for moment in moments_of(content):
                if (key := str(moment | {"id": ""})) in measured:
                    continue
                measured.add(key)
                await shown.hold(content, moment, scene.table.now)
                for fault in await shown.faults():
                    print(f"{language} {title}, {moment['id']}: {fault}")
                if folder and (look := (look_of(moment), is_extreme and title)) not in drawn:
                    drawn.add(look)
                    pictures.append(await shot(shown))
    save_sheets(pictures, SHEET, f"{folder}/{language}-{scheme}-{size[0]}")
    print(f"{language}: {len(measured)} moments, {len(pictures)} pictures")


def fishbowl_evening():
    """Steps of a real game: the strip that each belongs to, the table, and the seconds until the next."""
    table = stories.Fishbowl(3, cards=1, passes=1)
    yield "lobby", table, 0.4
    for number in (3, 4, 5):
        table.do(number, actions.Join())
        yield "lobby", table, 0.5
    for seat in range(6):
        table.write(seat, stories.CARDS[seat])
        yield "lobby", table, 0.2
    yield "round", table.start(), 9
    yield "turn", table.go(), 1
    for _ in range(2):
        table.correct()
        yield "turn", table, 1.6
    table.wait(table.turn.ends_at - table.now - 2)
    yield "time", table, 2
    yield "time", table, 3
    yield "time", table, 5
    yield "foul", table.go(), 0.5
    table.foul(table.opponents[0])
    yield "foul", table, 6.5
    yield "podium", table.play_out(), 8
    table.do(0, bowl.ShowAuthors())
    yield "authors", table, 8


def forge_aloud(table, *seats):
    """Words that can be read aloud: consonants and vowels in turn."""
    for seat in seats:
        for tiles in permutations(table.hand(seat).tiles, 5):
            if [tile in "AEIOUY" for tile in tiles] == [False, True, False, True, False]:
                with contextlib.suppress(Refused):
                    table.do(seat, actions.Write("".join(tiles)))
                    break
    return table


def wordforge_evening():
    table = stories.Wordforge(5).start()
    yield "guessing", table, 0.8
    yield "guessing", forge_aloud(table, 0, 3), 0.8
    yield "guessing", forge_aloud(table, 1, 2, 4), 2
    yield "reveal", table.tip_all({0: [1], 2: [0, 1], 4: [0, 2]}), 1.2
    table.show()
    yield "reveal", table, 14
    yield "points", table, 5
    table.do(1, forge.Flag(1, 0))
    yield "points", table, 1


async def frames(browser, size, step_ms, kind="jpeg", wanted=None, **options):
    """Yields each frame with the name of its strip. Time stands still between frames, so none is dropped."""
    async with screen(browser, size, timeless=True, reduced_motion="no-preference", **options) as shown:
        await shown.page.mouse.click(1, 300)  # for sound
        for evening in (fishbowl_evening, wordforge_evening):
            for strip, table, seconds in evening():
                await shown.follow(big_screen(table.scene(strip)), table.now)
                step = step_ms(strip)
                for _ in range(max(1, round(seconds * 1000 / step))):
                    await shown.page.evaluate(FREEZE)
                    if wanted is None or strip in wanted:
                        yield strip, await shot(shown, kind)
                    await shown.page.clock.run_for(step)
                table.wait(seconds)


async def strips(browser, folder):
    taken = {}
    async for strip, picture in frames(
        browser, (960, 540), lambda strip: 200 if strip in ("lobby", "turn") else 500
    ):
        taken.setdefault(strip, []).append(picture)
    for strip, pictures in taken.items():
        save_sheets(pictures, STRIP, f"{folder}/strip-{strip}")


async def film(browser, path):
    wanted = ("lobby", "turn", "guessing", "reveal")
    shots = frames(
        browser, FILM, lambda strip: FRAME_MS if strip in wanted else 3000, "png", wanted, color_scheme="dark"
    )
    first, *rest = [picture async for _, picture in shots]
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=55, kmax=1000)
    print(f"{path}: {path.stat().st_size // 1000} KB")


async def main(arguments):
    if arguments.folder:
        arguments.folder.mkdir(parents=True, exist_ok=True)
    size, scheme = LAPTOP if arguments.small else TELEVISION, "dark" if arguments.dark else "light"
    async with chromium() as browser:
        if arguments.film:
            await film(browser, arguments.film)
        elif arguments.strips:
            await strips(browser, arguments.folder or Path())
        else:
            for language in arguments.language or LANGUAGES:
                await sheets(browser, arguments.folder, language, size, scheme, arguments.only)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.browser.show_pictures", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="without one, it only measures")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--small", action="store_true", help="1280 x 720")
    parser.add_argument("--only", default="", metavar="TEXT", help="in a story's name, such as crowd")
    parser.add_argument("--strips", action="store_true", help="the animations, in place of the moments")
    parser.add_argument("--film", type=Path, metavar="FILE", help="an animated WebP")
    try:
        asyncio.run(main(parser.parse_args()))
    except NoChromium as missing:
        sys.exit(str(missing))
