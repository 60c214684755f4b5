"""What the benchmark prints."""

from locales import LANGUAGES
from tests.bench.crowd import PATIENCE
from tests.bench.machine import hardware
from tests.bench.options import is_full_size
from tests.bench.phases import percentile
from tests.bench.stage import CALLS_PER_SECOND, LATENCY
from tests.bench.tables import THINKING_SECONDS

BUSY = 0.85  # of a core


def conditions(options):
    lines = [
        f"{hardware()}.",
        f"{options.groups} groups play Fishbowl and Wordforge in {', '.join(LANGUAGES)}. "
        f"Updates come by {'webhook' if options.webhook else 'long polling'}.",
        f"The local Bot API server adds {1000 * LATENCY:.0f} ms to each call. "
        "Each chat's limits hold; the limit over all chats is off, except where a figure names it.",
        f"Redis is on a unix socket, append-only without fsync; the bot's pool size is {options.pool}.",
        "A is python-telegram-bot with concurrent_updates(256) on its default transport, B the same on ours.",
    ]
    if "limit" in options.only:
        lines.append(
            f"Under that limit, {CALLS_PER_SECOND} calls a second, only Fishbowl is played: at the table, "
            f"with a tap every {THINKING_SECONDS[0]} to {THINKING_SECONDS[1]} s."
        )
    if "web" in options.only:
        lines.append("On the web table every seat is in a browser, and each game's group keeps its board.")
    if not is_full_size(options):
        lines.append("This run is smaller than the targets ask for.")
    if options.profile:
        lines.append("Sampling slows the bot: do not quote the figures from it.")
    return "\n".join(lines)


def phases(measured):
    if not measured:
        return "No phase under load."
    head = ["Phase", "Wall s", "CPU s", "Redis s", "Driver s", "Taps", "Lost", "Taps/s", "In flight"]
    head += ["CPU ms/tap", "Redis ms/tap", "✅ p99 ms"]
    rows = [
        [
            phase.name,
            *(f"{seconds:.1f}" for seconds in (phase.seconds, *phase.cpu.values())),
            *(f"{count:.0f}" for count in (phase.taps, phase.lost, phase.rate, phase.in_flight)),
            *(f"{1000 * phase.cpu_per_tap(process):.2f}" for process in ("bot", "redis")),
            f"{1000 * percentile(phase.next_card, 99):.0f}",
        ]
        for phase in measured
    ]
    return "\n".join([_table(head, rows), *(doubt for phase in measured for doubt in _doubts(phase))])


def _doubts(phase):
    bot, driver = (phase.cpu[process] / phase.seconds for process in ("bot", "driver"))
    if phase.lost > phase.taps / 100:
        yield f"{phase.name}: {phase.lost} taps were not done within {PATIENCE} s."
    if driver > BUSY:
        yield f"{phase.name}: the driver used {driver:.0%} of a core, so it may be what set the pace."
    if phase.name.endswith("saturated") and bot < BUSY:
        yield f"{phase.name}: it used only {bot:.0%} of a core, so something besides its CPU set the pace."


def figures(measured):
    rows = [
        [f.figure, f"{f.value:,.2f} {f.unit}", f.target, "met" if f.met else "MISSED", f.detail]
        for f in measured
    ]
    return _table(["Figure", "Value", "Target", "", "Detail"], rows)


def _table(head, rows):
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    lines = [head, ["-" * width for width in widths], *rows]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
