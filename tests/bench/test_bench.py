"""The benchmark's pieces work together. Nothing here depends on how fast they are."""

import asyncio
import math
from types import SimpleNamespace

import pytest

from tests.bench import runs, web
from tests.bench.crowd import Crowd
from tests.bench.deadlines import Deadlines
from tests.bench.options import parse
from tests.bench.players import Players, says_time_is_up
from tests.bench.seeding import seed
from tests.bench.stage import set_stage


@pytest.mark.parametrize("text", ["Time is up!", "De tijd is om!", "Die Zeit ist um!"])
def test_the_end_of_a_turn_is_noticed_in_every_language(text):
    assert says_time_is_up(SimpleNamespace(text=f"{text} ✅"))


def done(crowd):
    return {move.button.data.split(":")[1] for move in crowd.moves if move.done_at}


@pytest.mark.thorough
async def test_seeded_games_of_both_kinds_are_played_and_a_baseline_replays_their_screens():
    options = parse(["--groups", "9", "--seconds", "1"])
    async with asyncio.timeout(120):
        async with set_stage(options) as stage:
            groups = await seed(stage, options.groups)
            await stage.spawn("tgbot")
            await stage.until_settled()
            crowd = Crowd(stage.telegram, [p.chat for group in groups for p in group.members], Players())
            deadlines = Deadlines(stage, groups)
            load = asyncio.create_task(crowd.saturate(options.in_flight))
            await stage.until(lambda: "Correct" in done(crowd) and {"Tile", "LayTip"} & done(crowd))
            await deadlines.close()
            load.cancel()
            assert stage.complaints() == []
        assert stage.child.returncode == 0
        assert deadlines.delays(0, math.inf), "a running clock was found"
        replay = await runs.baseline(options, "B", runs.screens_after(crowd.moves), steady=True)

    assert replay.steady.lost == 0
    assert replay.steady.in_flight > 0


async def test_taps_from_the_pages_of_both_games_are_followed_to_the_pages_that_they_change():
    async with asyncio.timeout(120), set_stage(parse([])) as stage, web.set_tables(stage, 3) as tables:
        for _ in range(4):
            await asyncio.gather(*(table.tap(*table.choose()) for table in tables))
            await stage.until(lambda: all(table.taps[-1].is_done for table in tables))
        assert stage.complaints() == []

    taps = [tap for table in tables for tap in table.taps]
    assert all(tap.accepted for tap in taps)
    assert {"Go", "Correct"} < {tap.name for tap in taps}
    assert max(len(tap.delays()) for tap in taps) == web.PAGES
