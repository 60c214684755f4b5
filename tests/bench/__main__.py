"""The benchmark: the real bot process and a real Redis, played through the local Bot API server.

Updates reach the bot and both baselines by long polling. That is python-telegram-bot's own way in, so the
baselines are the library as it comes, and it costs the driver least, which shares the machine with what it
measures. `--webhook` switches all three. Process figures come from /proc, so this runs on Linux only.
"""

import asyncio
import json
import signal
import sys

from tests.bench import report
from tests.bench.figures import measure
from tests.bench.options import parse
from tests.bench.progress import say


async def main(options):
    # Cancelling unwinds the stage, which stops the children.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    print(report.conditions(options), flush=True)
    figures, runs = [], []
    try:
        async with asyncio.timeout(options.give_up_after):
            await measure(options, figures, runs)
    finally:  # a run that fails must not lose the figures before it
        phases = [phase for run in runs for phase in (run.steady, run.saturated) if phase]
        print(f"\n{report.phases(phases)}\n\n{report.figures(figures)}\n")
        options.output.parent.mkdir(parents=True, exist_ok=True)
        options.output.write_text(json.dumps([figure.to_json() for figure in figures], indent=2) + "\n")
        say(f"wrote {options.output}")


try:
    asyncio.run(main(parse()))
except TimeoutError:
    sys.exit("The benchmark gave up: see --give-up-after.")
except ChildProcessError as error:
    sys.exit(str(error))
except (KeyboardInterrupt, asyncio.CancelledError):
    sys.exit("Stopped.")
