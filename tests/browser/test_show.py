"""The big screen in a browser: what can be read, and what is shown when."""

import pytest
from playwright.async_api import expect

from engine.wordforge import actions as forge
from tests.browser import web_scenes
from tests.browser.show import big_screen, fullest_wordforge, longest_names, moments_of, screen
from tests.tgbot.scenes.stories import Fishbowl, Wordforge
from tgbot.scenes.show.parts import Cue

pytestmark = pytest.mark.asyncio(loop_scope="session")

COUNT_VISIBLE = """(parts) => parts.map((part) => [...stage.shadowRoot.querySelectorAll(part)]
  .filter((node) => getComputedStyle(node).visibility === "visible").length)"""
BYTES_LOADED = "performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0)"
COUNT_NOTES = """() => {
  const { createOscillator } = AudioContext.prototype;
  window.notes = 0;
  AudioContext.prototype.createOscillator = function () { notes += 1; return createOscillator.call(this); };
}"""
# Each cue's peak and energy.
RENDER_SOUNDS = """async () => {
  const [{ TUNES, perform }, sounds] = [await import("./sound.js"), {}];
  for (const [cue, tune] of Object.entries(TUNES)) {
    const tape = new OfflineAudioContext(1, 2 * 22050, 22050);
    perform(tune, tape);
    const wave = (await tape.startRendering()).getChannelData(0).map(Math.abs);
    sounds[cue] = [wave.reduce((a, b) => Math.max(a, b)), wave.reduce((sum, level) => sum + level ** 2, 0)];
  }
  return sounds;
}"""


async def follow(shown, table, explains=False):
    await shown.follow(big_screen(table.scene(""), explains=explains), table.now)


async def test_a_small_page_has_forty_long_names_in_german_large_whole_and_in_view(browser):
    faults = []
    async with screen(browser) as shown:
        for scene in (
            each for story in [*web_scenes.STORIES[:2], fullest_wordforge, longest_names] for each in story()
        ):
            content = big_screen(scene, "de", explains=scene.title in ("Writing", "Forging"))
            for moment in moments_of(content)[:5]:
                await shown.hold(content, moment, scene.table.now)
                faults += [(scene.title, fault) for fault in await shown.faults()]
            if scene.title == "Lobby":
                await expect(shown.page.locator(".show .people .name:visible")).to_have_count(
                    len(scene.table.game.players)
                )
        assert 20_000 < await shown.page.evaluate(BYTES_LOADED) < 150_000
    assert faults == []


async def test_a_reveal_comes_in_beats_also_without_motion_and_a_page_that_returns_replays_nothing(browser):
    table = Wordforge(3).start().forge().tip_all({1: [0]})
    async with screen(browser, timeless=True) as shown:
        page, seen = shown.page, []
        await follow(shown, table)
        table.show()
        await follow(shown, table)
        for step in range(28):
            if step == 4:
                table.do(1, forge.Flag(1, 0))
                await follow(shown, table)
                await expect(page.locator(".flagged")).to_contain_text("1/2")
            state = await page.evaluate(COUNT_VISIBLE, [".guess", ".pause", ".truth", ".verdict", ".ladder"])
            seen += [] if seen[-1:] == [state] else [state]
            await page.clock.run_for(500)
        assert seen == [
            [0] * 5,
            [1, 0, 0, 0, 0],
            [2, 0, 0, 0, 0],
            [2, 1, 0, 0, 0],
            [2, 0, 1, 2, 0],
            [0, 0, 0, 0, 1],
        ]
        assert await page.evaluate("stage.shadowRoot.getAnimations().length") == 0

        table.show()
        await shown.join(big_screen(table.scene("")), table.now)
        await expect(page.locator(".show .word")).to_contain_text("Cleo")


async def test_a_turn_cuts_the_how_to_short_a_card_flies_and_the_last_seconds_tick(browser):
    table = Fishbowl.filled()
    async with screen(browser, timeless=True, reduced_motion="no-preference") as shown:
        page, clock = shown.page, shown.page.locator(".show").get_by_role("timer")
        await page.evaluate(COUNT_NOTES)
        await follow(shown, table, explains=True)
        await page.clock.run_for(7500)
        assert await shown.moment() == "how:1"
        assert await page.evaluate("notes") == 0
        await page.get_by_text("Click for sound").click(force=True)
        await page.clock.run_for(100)
        await expect(page.get_by_text("Click for sound")).to_have_count(0)

        await follow(shown, table.go(), explains=True)
        await expect(clock).to_have_text("60")
        [card] = table.correct()
        await follow(shown, table)
        await expect(page.locator(".flying")).to_have_text(card)
        await expect(page.locator(".in-bowl:not(.gone)")).to_have_count(5)
        await shown.join(big_screen(table.scene("")), table.now)
        await expect(page.locator(".flying")).to_have_count(0)

        await page.clock.fast_forward(49_500)
        notes = await page.evaluate("notes")
        await page.clock.run_for(5000)
        await page.locator("#mute").click()
        await page.clock.run_for(3000)
        assert await page.evaluate("notes") - notes == 5
        await expect(clock).to_have_text("3")
        await expect(clock.locator(".dial-face")).to_have_css("fill", "rgb(214, 47, 59)")


async def test_the_podium_shows_no_runner_up_and_asks_for_no_rematch_before_it_names_the_winner(browser):
    table = Fishbowl.filled()
    async with screen(browser, timeless=True) as shown:
        await follow(shown, table)
        await follow(shown, table.play_out())
        seen = set()
        for _ in range(10):
            seen.add((*await shown.page.evaluate(COUNT_VISIBLE, [".pause", ".step", ".call"]),))
            await shown.page.clock.run_for(500)
        assert seen == {(1, 0, 0), (0, 2, 0), (0, 2, 1)}


async def test_every_sound_is_audible_does_not_clip_and_is_like_no_other(browser):
    async with screen(browser) as shown:
        sounds = await shown.page.evaluate(RENDER_SOUNDS)
    assert {*Cue} <= {*sounds}
    assert {cue: peak for cue, (peak, _) in sounds.items() if not 0.1 < peak < 1} == {}
    assert len({energy for _, energy in sounds.values()}) == len(sounds)
