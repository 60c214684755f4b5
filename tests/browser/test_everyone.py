"""Everyone can use the pages: with a screen reader, with poor eyes, and on an old television."""

import os
import subprocess
from pathlib import Path

import playwright
import pytest
from playwright.async_api import expect

from tests.browser.phone_pictures import FAULTS, phone_pages
from tests.browser.show import LAPTOP, big_screen, moments_of, screen
from tests.browser.show_pictures import scenes
from tests.browser.tab import tabs
from tests.browser.web_screenshots import PHONE, projector
from tests.e2e.browser import web_party
from tests.thorough import THOROUGH

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools" / "page"
NODE = Path(playwright.__file__).with_name("driver") / "node"
SERIOUS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id} ${html} ${any[0]?.message}`));
}"""
# Text on a gradient has no contrast that axe can measure, so the colour under the gradient stands in for it.
FLAT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, .shelf, .show { background-image: none !important }");
  for (const root of [document, document.getElementById("show").shadowRoot ?? {}])
    root.adoptedStyleSheets = [sheet];
}"""

in_browser = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def tools():
    if not (TOOLS / "versions").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run .ci/provide page_tools")
    return TOOLS


async def serious(page, tools):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate((tools / "node_modules/axe-core/axe.min.js").read_text())
    await page.evaluate(FLAT)
    return await page.evaluate(SERIOUS)


def pieces_of(page):
    """Each with the colour of the table that it lies on."""
    kinds = {part["kind"] for each in page["screens"] for parts in each["paragraphs"] for part in parts}
    roles = {button["role"] for row in page["screens"][-1]["buttons"] for button in row}
    moments = {moment["id"].partition(":")[0] for moment in page.get("show", {}).get("standing", ())}
    return {(each, page.get("move")) for each in (*kinds, *roles, *moments, len(page["screens"]) > 1)}


async def schemes(page, number):
    """Scenes take turns at light and dark."""
    for scheme in ("light", "dark") if THOROUGH else [("light", "dark")[number % 2]]:
        await page.emulate_media(color_scheme=scheme)
        yield scheme


@in_browser
async def test_axe_finds_nothing_serious_on_a_phone(browser, tools):
    found, seen = {}, set()
    async with projector(browser, PHONE) as show:
        for title, content, now in phone_pages("en", one_of_each=not THOROUGH):
            if THOROUGH or pieces_of(content) - seen:
                seen |= pieces_of(content)
                page = await show(content, now)
                async for scheme in schemes(page, len(seen)):
                    found |= dict.fromkeys(await serious(page, tools), f"{title}, {scheme}")
    assert len(seen) > 20
    assert found == {}


@in_browser
async def test_a_long_word_on_a_card_shrinks_rather_than_breaks(browser):
    _, content, now = next(each for each in phone_pages("de", "fishbowl_crowd") if "Clock" in each[0])
    async with projector(browser, PHONE) as show:
        page = await show(content, now)

        await expect(page.locator(".value span").first).to_have_text("Donaudampfschifffahrtsgesellschaft")
        assert await page.evaluate(FAULTS) == []


@in_browser
async def test_a_full_screen_fits_once_the_reveal_in_front_of_it_has_ended(browser):
    pages = [each for each in phone_pages("de", "wordforge_crowd") if each[0].endswith("Scores")]
    _, telling, now = next(each for each in pages if each[1]["show"]["standing"])
    async with projector(browser, PHONE) as show:
        await show(telling, now)
        page = await show(telling, now)  # drawn behind the reveal

        await page.locator("#show").evaluate("show => { show.hidden = true; }")

        await page.wait_for_function(f"() => !({FAULTS})().length")


@in_browser
async def test_axe_finds_nothing_serious_on_the_big_screen(browser, tools):
    found, seen = {}, set()
    async with screen(browser, LAPTOP) as shown:
        for title, scene, explains in scenes(""):
            content = big_screen(scene, "en", explains)
            for moment in moments_of(content):
                kinds = {part["kind"] for row in moment["rows"] for part in row}
                if new := ({str(moment | {"id": ""})} if THOROUGH else kinds) - seen:
                    seen |= new
                    await shown.hold(content, moment, scene.table.now)
                    async for scheme in schemes(shown.page, len(seen)):
                        found |= dict.fromkeys(await serious(shown.page, tools), f"{title}, {scheme}")
    assert len(seen) > 10
    assert found == {}


def lacking(tools, files):
    check = subprocess.run(
        [NODE, ROOT / ".ci/old-browsers.mjs", tools, *files], capture_output=True, text=True, check=False
    )
    assert check.stderr == ""
    return check.stdout.splitlines()


def test_chromium_87_has_all_that_the_pages_use(tools):
    files = [path for path in (ROOT / "tgbot/web/page").iterdir() if path.suffix in (".js", ".css")]

    assert lacking(tools, files) == []


def test_the_check_for_chromium_87_tells_what_is_too_new_from_what_is_not(tools, tmp_path):
    lines = {
        "a.js": (
            [
                "x.at(-1);",
                "await x;",
                "Object.hasOwn(x, y);",
                "structuredClone(x);",
                "AbortSignal.timeout(1);",
            ],
            ["x.replaceChildren();", "AbortSignal.timeout?.(1);", "x ??= class { #a() {} };"],
        ),
        "a.css": (
            [
                "a:has(b) {}",
                "a:not(.b, .c) {}",
                "a { height: 1dvh }",
                "a { aspect-ratio: 1 }",
                "a { overflow: clip }",
                "a { color: color-mix(in srgb, red, blue) }",
                "a { & b { color: red } }",
                "@container (min-width: 1px) {}",
            ],
            ["a:not(.b) { inset: 0; width: min(1vw, 1em) }", "@supports (scale: 1) { a { scale: 1 } }"],
        ),
    }
    for name, (new, old) in lines.items():
        (tmp_path / name).write_text("\n".join(new + old))

    found = {line.partition(": ")[0] for line in lacking(tools, tmp_path.iterdir())}

    assert found == {f"{name}:{n + 1}" for name, (new, _) in lines.items() for n in range(len(new))}


@in_browser
async def test_an_older_browser_gets_a_plain_sentence_in_its_language(browser, redis):
    async with web_party(redis) as party, tabs(browser, party) as open_tab:
        tab = await open_tab("#game.secret", locale="de-DE")
        tab.expected_error = "status of 404|Unexpected"
        await tab.page.route(
            "**/main.js", lambda route: route.fulfill(body="x ?! y", content_type="text/javascript")
        )

        await tab.page.reload()

        await expect(tab.page.locator("body")).to_have_text(
            "Dieser Browser ist zu alt für das Spiel. Nimm bitte einen neueren oder ein anderes Gerät."
        )
