"""The runs. Each has a process, a server and a Redis of its own."""

import json
import time
from collections import Counter
from dataclasses import dataclass

import aiohttp

from tests.bench import phases
from tests.bench.crowd import Crowd
from tests.bench.deadlines import Deadlines
from tests.bench.machine import resident_bytes
from tests.bench.players import FirstButton, Players
from tests.bench.progress import say
from tests.bench.seeding import seed, seed_tables
from tests.bench.stage import set_stage
from tests.bench.tables import Tables
from tgbot.playground.botapi.keyboard import keyboard_json
from tgbot.playground.botapi.sending import send_message

MOST_SCREENS = 1000
BASELINE_CHATS_PER_GROUP = 3
IDLE_GAMES = 9


@dataclass
class Run:
    steady: phases.Phase | None = None
    saturated: phases.Phase | None = None
    resident: tuple[int, int] | None = None
    redis_per_game: float | None = None
    screens: list[dict] | None = None


async def play(options, games, *, saturate=False, profile=None):
    """The bot with that many live games, of which the first `options.groups` are played."""
    name, run = f"bot, {games} games", Run()
    say(f"{name}: seeding")
    async with set_stage(options) as stage:
        groups = (await seed(stage, games))[: options.groups]
        say(f"{name}: first screens")
        await stage.spawn_bot(profile)
        await stage.until_settled()
        chats = [*groups, *(person.chat for group in groups for person in group.members)]
        crowd, deadlines = Crowd(stage.telegram, chats, Players()), Deadlines(stage, groups)
        run.steady = await phases.steady(f"{name}, steady", stage, crowd, deadlines)
        await deadlines.close()
        run.resident = resident_bytes(stage.child.pid)
        run.redis_per_game = (await stage.redis.info("memory"))["used_memory"] / games
        if saturate:
            run.saturated = await phases.saturated(f"{name}, saturated", stage, crowd)
        run.screens = screens_after(crowd.moves)
    return run


def screens_after(moves):
    """What the last taps in private led to. No two are alike, as an edit must change something."""
    screens = {
        str(move.after.keyboard): {
            "text": move.after.html,
            "reply_markup": keyboard_json(move.after.keyboard),
            "toast": move.tap.text,
        }
        for move in moves
        if move.done_at and move.message.chat.private and _starts_with_a_tap(move.after.keyboard)
    }
    return [*screens.values()][-MOST_SCREENS:]


def _starts_with_a_tap(keyboard):
    """A baseline's players tap the first button, and a link never reaches the bot."""
    return bool(keyboard and keyboard[0][0].data)


async def baseline(options, which, screens, *, steady=False, saturate=False):
    run = Run()
    async with set_stage(options) as stage:
        file = stage.folder / "screens.json"
        file.write_text(json.dumps(screens))
        count = options.groups * BASELINE_CHATS_PER_GROUP
        chats = [stage.telegram.person(f"Anna{number}").chat for number in range(count)]
        for chat in chats:
            chat.bot_status = "member"
            screen = screens[chat.id % len(screens)]
            send_message(stage.telegram, {**screen, "chat_id": chat.id, "parse_mode": "HTML"})
        await stage.spawn("tests.bench.baseline", which, file)
        await stage.until_listening()
        crowd = Crowd(stage.telegram, chats, FirstButton())
        if steady:
            run.steady = await phases.steady(f"{which}, steady", stage, crowd)
        if saturate:
            run.saturated = await phases.saturated(f"{which}, saturated", stage, crowd)
    return run


async def limited(options, games, *, bunched=False):
    """Table games at a human pace, with the limit over all chats on in the bot and in the server."""
    say(f"limit, {games} games{', bunched' if bunched else ''}")
    async with set_stage(options, overall_limit=True) as stage:
        groups = await seed_tables(stage.telegram, stage.database, games, bunched=bunched)
        await stage.spawn("tgbot")
        await stage.until_settled()
        tables = Tables(stage.telegram, groups, bunched=bunched)
        await tables.play(options.table_seconds / 10, stage.wait)
        start = time.time()
        await tables.play(options.table_seconds, stage.wait)
        end = time.time()
        # The load stays on until the last taps have had their fate.
        await tables.play(options.table_seconds / 15, stage.wait)
        return tables.outcome(start, end)


async def idle(options):
    """The commands that Redis counts while games rest and /healthz is asked every second."""
    say("idle")
    async with set_stage(options) as stage, aiohttp.ClientSession(raise_for_status=True) as session:
        await seed(stage, IDLE_GAMES)
        await stage.spawn("tgbot")
        await stage.until_settled()
        await stage.wait(1)
        await stage.redis.config_resetstat()
        start = time.monotonic()
        while (left := start + options.idle_seconds - time.monotonic()) > 0:
            async with session.get(f"http://127.0.0.1:{stage.port}/healthz"):
                await stage.wait(min(1, left))
        stats = await stage.redis.info("commandstats")
    commands = Counter({name.removeprefix("cmdstat_"): stat["calls"] for name, stat in stats.items()})
    return commands - Counter(["config|resetstat", "config"])  # ours, by its name since Redis 7 and before


async def start(options):
    """Seconds from the spawn until the reply to a /start that was waiting arrives."""
    say("start")
    async with set_stage(options) as stage:
        stage.telegram.person("Anna").start()
        replies = []
        stage.telegram.watchers.append(lambda _: replies.append(time.monotonic()))
        spawned = time.monotonic()
        await stage.spawn("tgbot")
        await stage.until(lambda: replies)
        return replies[0] - spawned
