"""A real Redis server for tests, which can be killed and brought back with its data."""

import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tgbot.store.server import find_program


class RedisServer:
    """Use as a context manager. `options` go to the server's command line."""

    def __init__(self, *options):
        self.options = [str(option) for option in options]
        self.folder = tempfile.TemporaryDirectory(prefix="redis-", dir="/tmp")  # short enough for a socket
        self.socket = Path(self.folder.name, "redis.sock")
        self.url = f"unix://{self.socket}"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()

    def start(self):
        program = find_program()
        assert program, "The tests need redis-server or valkey-server on PATH; `make test` installs one."
        # Without fsync the file still outlives a killed server, only not the machine.
        storage = ["--save", "", "--appendonly", "yes", "--appendfsync", "no"]
        self.process = subprocess.Popen(
            [program, "--port", "0", "--unixsocket", self.socket, *storage, *self.options],
            cwd=self.folder.name,
            stdout=subprocess.DEVNULL,
        )
        while not self._ready():
            assert self.process.poll() is None, f"{program} did not start"
            time.sleep(0.005)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def _ready(self):
        with socket.socket(socket.AF_UNIX) as client:
            try:
                client.connect(str(self.socket))
                client.sendall(b"PING\r\n")
                return client.recv(100).startswith((b"+PONG", b"-NOAUTH"))
            except OSError:
                return False
