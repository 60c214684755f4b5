"""The figures: which runs each one needs, and its target."""

import math
from typing import NamedTuple

from tests.bench import frames, runs, scanning, web
from tests.bench.phases import percentile

STARTS = 3
BUNCHED = ", turn changes bunched"


class Figure(NamedTuple):
    figure: str
    value: float  # NaN when there was nothing to measure, which meets no target
    unit: str
    target: str
    met: bool
    detail: str

    def to_json(self):
        value = round(self.value, 3) if math.isfinite(self.value) else None
        return {"figure": self.figure, "value": value, "target": self.target, "met": self.met}


async def measure(options, figures, done):
    """Adds the figures that were asked for, and the runs that they come from, as each is done."""
    saturation, latency, scale = (part in options.only for part in ("saturation", "latency", "scale"))
    if saturation or latency or scale:
        done.append(
            bot := await runs.play(options, options.groups, saturate=saturation, profile=options.profile)
        )
    if saturation or latency:
        done.append(b := await runs.baseline(options, "B", bot.screens, steady=latency, saturate=saturation))
    if saturation:
        done.append(a := await runs.baseline(options, "A", bot.screens, saturate=True))
        figures += [taps_a_second(bot.saturated, a.saturated), cpu_per_tap(bot.saturated, b.saturated)]
    if latency:
        figures += [next_card(options, bot.steady, b.steady), time_up(bot.steady)]
    if scale:
        done.append(many := await runs.play(options, options.many))
        figures += [growth(options, bot, many), resident(options, many), redis_memory(options, bot, many)]
    if "idle" in options.only:
        figures.append(idle_commands(options, await runs.idle(options)))
    if "start" in options.only:
        figures.append(first_update([await runs.start(options) for _ in range(STARTS)]))
    if "limit" in options.only:
        spread = await runs.limited(options, options.tables)
        bunched = await runs.limited(options, options.tables, bunched=True)
        overloaded = await runs.limited(options, options.tables * 3 // 2)
        figures += [forced_pauses(spread), limited_next_card(spread)]
        figures += [forced_pauses(bunched, BUNCHED), limited_next_card(bunched, BUNCHED)]
        figures += [forced_pauses(overloaded), cards_a_second(overloaded, spread)]
    if "web" in options.only:
        tables = await web.play(options)
        figures += [tap_to_pages(options, tables), web_resident(tables)]
    if "scan" in options.only:
        figures += scan_to_seat(await scanning.scans(options))
    if "show" in options.only:
        figures.append(dropped_frames(*await frames.in_a_reveal()))


def taps_a_second(bot, a):
    """A is credited with the taps that it answers too late as well. The bot is not."""
    theirs = (a.taps + a.lost) / a.seconds
    times = bot.rate / theirs if theirs else math.nan
    target, detail = f"at least 4 times A: {4 * theirs:.0f}", f"{times:.1f} times A's {theirs:.0f}"
    return Figure("Taps a second at saturation", bot.rate, "/s", target, times >= 4, detail)


def cpu_per_tap(bot, b):
    ours, floor = 1000 * bot.cpu_per_tap(), 1000 * b.cpu_per_tap()
    target = f"at most 2 times B: {2 * floor:.2f} ms"
    detail = f"{ours / floor:.2f} times B's {floor:.2f} ms, both at saturation"
    return Figure("CPU per tap, commit and screens included", ours, "ms", target, ours <= 2 * floor, detail)


def next_card(options, bot, b):
    ours, floor = (1000 * percentile(phase.next_card, 99) for phase in (bot, b))
    name = f"✅ to the giver's next card, p99, at {options.rate} taps a second"
    # A delay under less load than was asked for proves nothing.
    met = ours <= floor + 100 and bot.rate >= 0.9 * options.rate
    detail = f"{_spread(bot.next_card)}, at {bot.rate:.0f} taps a second"
    return Figure(name, ours, "ms", f"at most B + 100 ms: {floor + 100:.0f} ms", met, detail)


def time_up(bot):
    value, name = 1000 * percentile(bot.time_up, 99), 'Deadline to "time is up" sent, p99, at that load'
    return Figure(name, value, "ms", "under 250 ms", value < 250, _spread(bot.time_up))


def growth(options, few, many):
    before, after = (1000 * run.steady.cpu_per_tap() for run in (few, many))
    change = 100 * (after / before - 1)
    name = f"CPU per tap with {options.many:,} live games against {options.groups:,}"
    detail = f"{after:.2f} against {before:.2f} ms, both steady"
    return Figure(name, change, "%", "within 20 %", abs(change) <= 20, detail)


def resident(options, many):
    now, peak = (size / 1e6 for size in many.resident)
    name = f"Resident memory, three languages loaded, {options.many:,} games"
    return Figure(name, now, "MB", "under 200 MB", now < 200, f"peak {peak:.0f} MB")


def redis_memory(options, few, many):
    """The larger of the two: a game that is being played also has budgets and the marks of its updates."""
    played, resting = few.redis_per_game / 1000, many.redis_per_game / 1000
    value = max(played, resting)
    detail = f"{played:.1f} with {options.groups:,} games, {resting:.1f} with {options.many:,}"
    return Figure("Redis per live game", value, "KB", "under 20 KB", value < 20, detail)


def idle_commands(options, commands):
    value = 10 * commands.total() / options.idle_seconds
    seen = ", ".join(f"{count} {name}" for name, count in commands.items()) or "none"
    name, target = "Redis commands when idle, health checks included", "at most one per 10 s per process"
    return Figure(name, value, "per 10 s", target, value <= 1, f"{seen} in {options.idle_seconds} s")


def first_update(seconds):
    value, detail = max(seconds), f"slowest of {', '.join(f'{each:.2f}' for each in seconds)}"
    return Figure("Start to first update handled", value, "s", "under 2 s", value < 2, detail)


def forced_pauses(run, how=""):
    name = f"Forced pauses, {run.games} games under the overall limit{how}"
    detail = f"{run.cards_a_second:.1f} cards a second; {run.too_late} ✅ came after the turn"
    return Figure(name, run.forced_pauses, "", "none", run.forced_pauses == 0 < run.cards_a_second, detail)


def limited_next_card(run, how=""):
    value = 1000 * percentile(run.next_card, 95)
    name = f"✅ to the next card, p95, {run.games} games under the overall limit{how}"
    return Figure(name, value, "ms", "at most 1,500 ms", value <= 1500, _spread(run.next_card))


def cards_a_second(many, few):
    name, value = f"Cards a second, {many.games} games under the overall limit", many.cards_a_second
    target = f"no fewer than with {few.games}: {few.cards_a_second:.2f}"
    detail = f"next card p95 {1000 * percentile(many.next_card, 95):.0f} ms, {_spread(many.next_card)}"
    return Figure(name, value, "/s", target, value >= few.cards_a_second > 0, detail)


def tap_to_pages(options, run):
    value = 1000 * percentile(run.delays, 95)
    name = f"A tap to every page that it changes, p95, {options.web_tables} tables of {web.PAGES} pages"
    cpu = ", ".join(f"{process} {1000 * seconds:.2f}" for process, seconds in run.cpu_per_tap.items())
    detail = (
        f"{_spread(run.delays)}, at {run.rate:.0f} taps a second; {run.lost} lost, {run.refused} refused; "
        f"{run.pages_a_tap:.1f} pages a tap; CPU ms a tap: {cpu}"
    )
    return Figure(
        name, value, "ms", "at most 100 ms", value <= 100 and run.rate >= 0.9 * options.rate, detail
    )


def web_resident(run):
    now, peak = (size / 1e6 for size in run.resident)
    name = f"Resident memory at its peak, {run.pages:,} pages open"
    return Figure(name, peak, "MB", "under 300 MB", peak < 300, f"{now:.0f} MB at the end")


def scan_to_seat(scans):
    name = f"Scanning to a usable seat, at {scanning.MEGABITS} Mbit/s and {scanning.ROUND_TRIP_MS} ms"
    seconds, size = percentile([scan.seconds for scan in scans], 50), max(scan.size for scan in scans) / 1000
    detail = f"median of {', '.join(f'{scan.seconds:.2f}' for scan in scans)}"
    return [
        Figure(name, seconds, "s", "under 2 s", seconds < 2, detail),
        Figure("Sent to that phone until then", size, "KB", "under 150 KB", size < 150, "headers included"),
    ]


def _spread(delays):
    median, worst = (1000 * percentile(delays, rank) for rank in (50, 100))
    return f"median {median:.0f}, worst {worst:.0f}, of {len(delays)}"


def dropped_frames(drawn, due):
    share, detail = 100 * (due - drawn) / due, f"{drawn} of {due} drawn, without a graphics card"
    name = f"Frames dropped in a reveal, CPU slowed {frames.SLOWER} times"
    return Figure(name, share, "%", "under 5 %", share < 5, detail)
