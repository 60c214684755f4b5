"""`python -m tests.bench.profiled FILE` is the bot, under cProfile from SIGUSR1 until SIGUSR2."""

import cProfile
import signal
import sys

from tgbot.cli import main

if __name__ == "__main__":
    profile = cProfile.Profile()
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    signal.signal(signal.SIGUSR2, lambda *_: profile.dump_stats(sys.argv[1]))
    sys.exit(main([]))
