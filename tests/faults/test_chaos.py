from tests.faults import chaos


async def test_a_short_chaos_run_ends_with_every_score_right():
    problems, faults = await chaos.run(games=4, seed=1, at_once=2)

    assert problems == []
    assert {"crash", "429", "5xx", "lost answer"} <= set(faults)
