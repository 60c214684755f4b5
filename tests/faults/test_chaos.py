from tests.faults import chaos


async def test_a_short_chaos_run_ends_with_every_score_right():
    problems, faults = await chaos.run(chaos.nights(games=8, at_once=4), seed=1)

    assert problems == []
    assert {"crash", "429", "5xx", "lost answer", "unknown 400", "junk answer"} <= set(faults)
    assert {"Redis failover", "replayed batch", "tap on a new button"} <= set(faults)
    assert {"refused commits", "Redis hangs", "short restart", "undeliverable webhook"} <= set(faults)


def test_the_shares_of_a_run_make_up_the_whole_and_each_has_both_kinds_of_night():
    first, second = (chaos.nights(110, share=share, shares=2) for share in (1, 2))

    assert first == [(0, 25), (1, 25), (4, 10)]
    assert second == [(2, 25), (3, 25)]
