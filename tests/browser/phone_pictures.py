"""`python -m tests.browser.phone_pictures DIR` draws every scene on a phone, as contact sheets.

It also prints what does not fit. The real page gets the real content of each scene.
"""

import argparse
import asyncio
import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from locales import LANGUAGES
from tests.browser.chromium import NoChromium, chromium
from tests.browser.web_scenes import STORIES, pages_of
from tests.browser.web_screenshots import PHONE, projector

COLUMNS, ROWS, SCALE, CAPTION = 7, 2, 0.75, 16
FAULTS = """() => {
  const [main, faults] = [document.querySelector("main"), []];
  const excess = main.firstChild.offsetHeight - main.clientHeight;
  if (excess > 1 && !document.body.matches(".over")) faults.push(`scrolls by ${excess} pixels`);
  for (const node of document.querySelectorAll("html, main, .row button, .tiles, .roster, .slip, .tableau"))
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`too wide: ${node.textContent.slice(0, 40)}`);
  for (const word of main.querySelectorAll(".value span"))
    if (word.offsetHeight > 1.5 * parseFloat(getComputedStyle(word).fontSize))
      faults.push(`breaks: ${word.textContent}`);
  return faults;
}"""


def shape_of(page):
    """The same for pages that differ only in their words."""
    live = page["screens"][-1]
    parts = [part for parts in live["paragraphs"] for part in parts]
    kinds = {part["kind"] + "!" * bool(part.get("picture")) for part in parts}
    kinds |= {"laid" for part in parts for word in part.get("words", ()) if word["on"]}
    kinds |= {live["gist"]} if live["gist"].startswith("panel") else set()
    actions = {button["data"].split(":")[1] for row in live["buttons"] for button in row}
    return (
        page["kind"],
        page.get("move"),
        page.get("types"),
        bool(page.get("show", {}).get("interludes")),
        *sorted(kinds | actions),
    )


def phone_pages(language, only="", one_of_each=False):
    """Each with a title and the time."""
    seen = set()
    for story in (story for story in STORIES if only in story.__name__):
        for scene in story():
            for page in pages_of(scene, language):
                extreme = story.__name__.endswith(("crowd", "fewest")) and (story, scene.title)
                shape = extreme, page["kind"] == "big_screen" or shape_of(page)
                if page["kind"] != "big_screen" and not (one_of_each and shape in seen):
                    seen.add(shape)
                    title, now = f"{story.__name__}: {scene.title}", scene.table.now
                    yield title, page, now
                    told = (
                        []
                        if page["screens"][-1]["gist"].startswith("panel")
                        else page.get("show", {}).get("interludes", [])
                    )
                    for moment in told[-1:]:  # as it ends
                        yield title, page | {"show": page["show"] | {"standing": [moment]}}, now


def save_sheets(pictures, size, stem):
    width, height = (round(side * SCALE) for side in size)
    columns = COLUMNS * PHONE[0] // size[0]
    for number, start in enumerate(range(0, len(pictures), columns * ROWS)):
        sheet = Image.new("RGB", ((width + 6) * columns, (height + CAPTION) * ROWS), "white")
        for index, (title, picture) in enumerate(pictures[start : start + columns * ROWS]):
            left, top = index % columns * (width + 6), index // columns * (height + CAPTION)
            sheet.paste(Image.open(io.BytesIO(picture)).resize((width, height)), (left, top + CAPTION))
            ImageDraw.Draw(sheet).text((left, top + 3), title[:52], "black")
        sheet.save(f"{stem}-{number:02}.png", compress_level=1)


async def main(arguments):
    arguments.folder.mkdir(parents=True, exist_ok=True)
    size, scheme = tuple(arguments.size), "dark" if arguments.dark else "light"
    async with chromium() as browser, projector(browser, size, color_scheme=scheme) as show:
        for language in arguments.language or LANGUAGES:
            pictures = []
            for title, content, now in phone_pages(language, arguments.only, arguments.one_of_each):
                page = await show(content, now)
                for fault in await page.evaluate(FAULTS):
                    print(f"{language} {title}: {fault}")
                pictures.append((title, await page.screenshot(type="jpeg")))
            save_sheets(pictures, size, arguments.folder / f"{language}-{scheme}-{size[0]}x{size[1]}")
            print(f"{language}: {len(pictures)} screens")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.browser.phone_pictures", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--size", type=int, nargs=2, default=PHONE, metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--only", default="", metavar="TEXT", help="in a story's name, such as crowd")
    parser.add_argument("--one-of-each", action="store_true", help="of screens that differ only in words")
    try:
        asyncio.run(main(parser.parse_args()))
    except NoChromium as missing:
        sys.exit(str(missing))
