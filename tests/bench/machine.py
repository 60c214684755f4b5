"""What Linux says of the machine and of its processes."""

import os
import platform
import re
from pathlib import Path


def cpu_seconds(pid):
    """User and system time, over all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_bytes(pid):
    """Now, and at its peak."""
    return _bytes(f"/proc/{pid}/status", "VmRSS"), _bytes(f"/proc/{pid}/status", "VmHWM")


def hardware():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{_bytes('/proc/meminfo', 'MemTotal') / 2**30:.0f} GiB, Python {platform.python_version()}, "
        f"load {os.getloadavg()[0]:.1f} at the start"
    )


def _bytes(file, field):
    return int(re.search(rf"{field}:\s*(\d+) kB", Path(file).read_text())[1]) * 1024
