"""Says what the benchmark is at."""

import time

_BEGAN = time.monotonic()


def say(text):
    print(f"{time.monotonic() - _BEGAN:5.0f} s  {text}", flush=True)
