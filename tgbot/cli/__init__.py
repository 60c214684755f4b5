"""The `parlourbot` command. Each command imports what it needs, so that the others start fast."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tgbot.runtime.process import run_until_signal

if TYPE_CHECKING:
    from tgbot.runtime.settings import Settings

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        if arguments.version:
            print(f"parlourbot {_version()}")
            return 0
        return _run_command(arguments)
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlourbot",
        description="Host party games in browsers and on Telegram. With no command, run the bot.",
        epilog="For Telegram, set TELEGRAM_BOT_TOKEN, also in .env. docs/configuration.md has the rest.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="try the Telegram bot with simulated players; needs no token")
    demo.add_argument("--port", type=_port, default=0, metavar="N", help="on loopback; default: any free one")
    commands.add_parser("check", help="try the token, Redis, privacy mode and webhook, and say what to mend")
    status = commands.add_parser("status", help="list the groups and running games")
    status.add_argument("--json", action="store_true", help="as JSON")
    backup = commands.add_parser("backup", help="save everything to a file; safe beside a running bot")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help="bring a backup into an empty store; stop the bot first")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--force", action="store_true", help="replace the data that this bot has there")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("parlourbot")
    except PackageNotFoundError:
        return "(from source, not installed)"


def _run_command(arguments: argparse.Namespace) -> int:
    from tgbot.runtime.logs import configure_logging, redact, secrets_of
    from tgbot.runtime.settings import SetupError, load_settings

    configure_logging()
    secrets: list[str] = []
    try:
        if arguments.command == "demo":
            from tgbot.playground.demo import run_demo

            run_until_signal(partial(run_demo, arguments.port))
            return 0
        settings = load_settings()
        secrets = secrets_of(settings)
        configure_logging(settings)
        if arguments.command == "check":
            from tgbot.cli.check import report

            return 0 if asyncio.run(report(settings)) else 1
        if arguments.command:
            asyncio.run(_tend_data(settings, arguments))
        else:
            from tgbot.cli.run import run_bot

            run_until_signal(partial(run_bot, settings))
    except SetupError as error:
        print(redact(str(error), secrets), file=sys.stderr)
        return 1
    except Exception:
        log.exception("Stopped by an error")  # Python's own traceback could show the token
        return 1
    return 0


async def _tend_data(settings: "Settings", arguments: argparse.Namespace) -> None:
    from tgbot.cli import backup, status

    if arguments.command == "status":
        await status.report(settings, arguments.json)
    elif arguments.command == "backup":
        await backup.backup(settings, arguments.file)
    else:
        await backup.restore(settings, arguments.file, arguments.force)
