"""How the process runs and stops: its event loop, its garbage collector and its signals."""

import asyncio
import contextlib
import ctypes
import gc
import logging
import os
import resource
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from typing import Any

import uvloop

log = logging.getLogger(__name__)

# After a signal. Fly, the least patient host, kills at 5 seconds.
CANCEL_AFTER_SECONDS = 3.5
EXIT_AFTER_SECONDS = 4.7
# For glibc's `mallopt`: M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX.
_MALLOC_OPTIONS = {-1: 2 * 2**20, -3: 2**20, -8: 1}


def collect_seldom() -> None:
    """Tunes the interpreter for few and short pauses.

    By default the collector runs several times a tap, and stalls on all that was imported or is cached,
    although a tap leaves next to no cycles behind. A thread that draws a picture would also keep the event
    loop waiting for 5 ms after each system call.
    """
    gc.freeze()
    gc.set_threshold(15_000, 100)
    sys.setswitchinterval(0.001)


def give_memory_back() -> None:
    """By default glibc keeps what a picture or a dictionary needed for a moment, in a heap per thread."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        for option, value in _MALLOC_OPTIONS.items():
            mallopt(option, value)


def allow_open_files(wanted: int) -> int:
    """Raises the limit as far as the system lets a process, and returns it. It is often only 1,024."""
    now, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if now != resource.RLIM_INFINITY and now < wanted:
        now = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (now, ceiling))
    return wanted if now == resource.RLIM_INFINITY else now


def run_until_signal(work: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    """The first signal asks `work` to stop and sets a deadline. Hosts repeat it, which changes nothing."""
    signals = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signals.append(signal.SIGHUP)

    async def supervise() -> None:
        loop = asyncio.get_running_loop()
        stop = asyncio.Event()
        task = asyncio.create_task(work(stop))

        def wind_down() -> None:
            if stop.is_set():
                return
            log.info("Stopping")
            stop.set()
            loop.call_later(CANCEL_AFTER_SECONDS, task.cancel)
            # A thread stuck in a DNS look-up cannot be cancelled. What was confirmed is in Redis already.
            last_resort = threading.Timer(EXIT_AFTER_SECONDS, os._exit, [1])
            last_resort.daemon = True
            last_resort.start()

        # Not loop.add_signal_handler: closing the loop would let a second SIGTERM kill the process.
        for number in signals:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(wind_down))
        try:
            with contextlib.suppress(asyncio.CancelledError):
                await task
        finally:
            for number in signals:
                signal.signal(number, signal.SIG_IGN)

    uvloop.run(supervise())
