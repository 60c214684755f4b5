"""DATA_DIR: the lock that keeps a second bot out, and which kind of store the folder holds."""

import contextlib
import fcntl
from collections.abc import Iterator
from pathlib import Path

from tgbot.runtime.settings import SetupError

FILE = "parlour.sqlite"
_REDIS_FILES = ("appendonlydir", "appendonly.aof")  # since Redis 7, and before


class DataDirBusy(SetupError):
    pass


@contextlib.contextmanager
def claim(data_dir: Path) -> Iterator[Path]:
    """The lock dies with the process."""
    folder = data_dir.absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (folder / "bot.lock").open("a")
    except OSError as error:
        raise SetupError(
            f"Cannot write in {folder} ({error.strerror}): set DATA_DIR to a folder of your own."
        ) from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise DataDirBusy(
                f"Another bot is running on {folder}: stop it, or give this one its own DATA_DIR."
            ) from None
        yield folder


def has_file(folder: Path) -> bool:
    return _has(folder, FILE)


def has_redis_files(folder: Path) -> bool:
    return any(_has(folder, name) for name in _REDIS_FILES)


def _has(folder: Path, name: str) -> bool:
    with contextlib.suppress(PermissionError):
        return (folder / name).exists()
    return False
