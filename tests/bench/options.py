"""The command line. Its defaults are the full size."""

import argparse
from pathlib import Path

from tgbot.runtime.settings import Settings

ROOT = Path(__file__).parents[2]
PARTS = ("saturation", "latency", "scale", "idle", "start", "limit", "web", "scan", "show")
SIZES = {
    "groups": (500, "groups that play"),
    "many": (5000, "live games in the second run, those that play included"),
    "rate": (100, "taps a second in the steady phase"),
    "in_flight": (256, "taps under way at once at saturation"),
    "seconds": (45, "length of a steady phase; saturation lasts half of it, each warm-up a quarter"),
    "idle_seconds": (30, "how long the idle bot is watched"),
    "tables": (100, "games under the limit over all chats; the overloaded run has half as many again"),
    "table_seconds": (150, "length of each run under that limit, after a tenth of it to warm up"),
    "web_tables": (200, "games on the web table, each with a big screen and seven seats in browsers"),
}


def parse(arguments=None):
    parser = argparse.ArgumentParser(
        prog="python -m tests.bench",
        description="Measure the bot against its targets.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    for name, (default, about) in SIZES.items():
        add(f"--{name.replace('_', '-')}", type=_positive, default=default, metavar="N", help=about)
    pool = Settings.model_fields["redis_pool_size"].default
    add("--pool", type=_positive, default=pool, metavar="N", help="the bot's REDIS_POOL_SIZE")
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="which figures to measure")
    add("--webhook", action="store_true", help="by webhook, for the bot and the baselines alike")
    add("--profile", type=_file, metavar="FILE", help="write samples of the bot's stack in a steady phase")
    add("--output", type=_file, default=ROOT / "build/bench.json", metavar="FILE", help="for the figures")
    add("--give-up-after", type=_positive, default=2400, metavar="SECONDS", help="for the whole run")
    options = parser.parse_args(arguments)
    if "scale" in options.only and options.many < options.groups:
        parser.error("--many must be at least --groups")
    if options.profile and [*options.only] not in (["latency"], ["web"]):
        parser.error("--profile covers one steady phase: add --only latency or --only web")
    return options


def is_full_size(options):
    return all(getattr(options, name) >= default for name, (default, _) in SIZES.items())


def _positive(text):
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number of 1 or more")
    return int(text)


def _file(text):
    return Path(text).resolve()
