"""`python -m tests.bench.profiled FILE` is the bot, with its stack sampled from SIGUSR1 until SIGUSR2.

It samples from within, since py-spy cuts deep stacks short. The file has folded stacks, as for a flame graph.
"""

import signal
import sys
import traceback
from collections import Counter
from pathlib import Path

from tgbot.cli import main

stacks = Counter()


def sample(_, frame):
    names = [
        f"{Path(f.f_code.co_filename).stem}:{f.f_code.co_qualname}" for f, _ in traceback.walk_stack(frame)
    ]
    stacks[";".join(reversed(names))] += 1


def save(*_):
    signal.setitimer(signal.ITIMER_PROF, 0)
    Path(sys.argv[1]).write_text("".join(f"{stack} {count}\n" for stack, count in stacks.items()))


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, sample)
    signal.signal(signal.SIGUSR1, lambda *_: signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004))
    signal.signal(signal.SIGUSR2, save)
    sys.exit(main([]))
