"""The `koloda` command.

Each subcommand imports what it needs when it runs: thinking processes import this module too,
and must start quickly and stay small.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from bot.cli import simulate
from bot.runtime import logs
from bot.runtime.errors import Fatal


class _Parser(argparse.ArgumentParser):
    """A parser whose errors are printed as one line, like every other `Fatal`."""

    def error(self, message: str) -> NoReturn:
        raise Fatal(f"{message}. See: {self.prog} --help")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    # On Windows, a file or a pipe would get a code page that has no suits, and maybe no Russian.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        options = _parser().parse_args(arguments)
        return int(options.run(options) or 0)
    except Fatal as error:
        print(f"koloda: {logs.redact(' '.join(str(error).split()))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    # The reader has gone, as in `koloda replay FILE | head`.
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="koloda",
        description="A Telegram bot for card games. With no command, runs the bot; "
        "it reads BOT_TOKEN and its other settings from the environment or .env.",
    )
    parser.add_argument("--version", action="version", version=f"koloda {version('koloda')}")
    parser.set_defaults(run=_run_bot)
    commands = parser.add_subparsers(metavar="COMMAND")

    setup = commands.add_parser("setup", help="ask a few questions, and write .env")
    setup.set_defaults(run=_run_setup)

    doctor = commands.add_parser("doctor", help="check the set-up, changing nothing")
    doctor.add_argument(
        "--send", type=int, metavar="CHAT_ID", help="also try each kind of message in that chat"
    )
    doctor.set_defaults(run=_run_doctor)

    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--port", type=int, metavar="N", help="default: 8765, or any free one")
    demo.set_defaults(run=_run_demo)

    simulate.add_arguments(
        commands.add_parser("simulate", help="play computers against each other")
    )

    replay = commands.add_parser("replay", help="check a match's record and print the game")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.set_defaults(run=_replay)

    stats = commands.add_parser("stats", help="count the matches and people of the last 30 days")
    stats.add_argument("--json", action="store_true", help="print one JSON object")
    stats.set_defaults(run=_count_usage)

    backup = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    backup.add_argument("path", metavar="PATH")
    backup.set_defaults(run=_back_up)

    copy = commands.add_parser("copy-db", help="move everything from SQLite to PostgreSQL")
    copy.add_argument("source", type=Path, metavar="FROM", help="the SQLite file")
    copy.add_argument("target", metavar="TO", help="the postgresql:// URL of an empty database")
    copy.set_defaults(run=_copy_database)
    return parser


def _speak_the_owners_language() -> None:
    from bot.runtime import console, settings

    console.use_language(settings.given_language())


def _run_bot(_: argparse.Namespace) -> int:
    import logging

    from bot import app
    from bot.runtime import settings
    from bot.runtime.clock import Clock

    _speak_the_owners_language()
    loaded = settings.load()
    if not loaded.token:
        raise Fatal(settings.why_no_token())
    logs.set_up(loaded.log_level)
    for caution in settings.cautions(loaded):
        logging.getLogger(__name__).warning(caution)
    try:
        app.run_until_signalled(app.serve(loaded, Clock()))
    except Fatal:
        raise
    except Exception:
        # The error goes through the log, because Python's own traceback would print secrets.
        logging.getLogger(__name__).exception("The bot stopped on an unexpected error")
        return 1
    return 0


def _run_setup(_: argparse.Namespace) -> None:
    from bot.cli import setup

    _speak_the_owners_language()
    setup.run()


def _run_doctor(options: argparse.Namespace) -> int:
    import asyncio

    from bot import doctor
    from bot.runtime.clock import Clock

    _speak_the_owners_language()
    return 0 if asyncio.run(doctor.report(Clock(), options.send)) else 1


def _run_demo(options: argparse.Namespace) -> None:
    from bot import app
    from bot.cli import demo

    _speak_the_owners_language()
    logs.set_up("WARNING")
    app.run_until_signalled(demo.serve(options.port))


def _replay(options: argparse.Namespace) -> int:
    from games import record, transcript

    try:
        with options.file.open("rb") as file:
            data = file.read(record.MAX_BYTES + 1)
    except OSError as error:
        raise Fatal(
            f"Cannot read {options.file}: {error.strerror}. Name a file from /replay."
        ) from None
    try:
        print("\n".join(transcript.tell(record.read(data))))
    except record.BadRecord as error:
        print(f"koloda: {options.file} does not hold together: {error}.", file=sys.stderr)
        return 1
    return 0


def _count_usage(options: argparse.Namespace) -> None:
    import asyncio
    import gc

    from bot.cli import usage
    from bot.runtime import settings

    # The collector would scan half a million rows again and again.
    gc.disable()
    print(asyncio.run(usage.report(settings.load().database, as_json=options.json)))


def _back_up(options: argparse.Namespace) -> None:
    import asyncio

    from bot.runtime import settings
    from bot.storage import connect, transfer

    database = settings.load().database
    if connect.is_postgres(database):
        raise Fatal("BOT_DATABASE is PostgreSQL. Back it up with pg_dump.")
    asyncio.run(transfer.back_up(Path(database).expanduser(), options.path))
    print(f"Backed up {database} to {options.path}")


def _copy_database(options: argparse.Namespace) -> None:
    import asyncio

    from bot.storage import transfer
    from bot.storage.database import Unavailable

    try:
        counts = asyncio.run(transfer.copy_to_postgres(options.source, options.target))
    except Unavailable as error:
        raise Fatal(
            f"Nothing was copied. {error}. Check the URL and that the server is up."
        ) from None
    print(
        f"Copied and checked {sum(counts.values())} rows, with {counts['tables']} tables "
        f"and {counts['people']} people. Now set BOT_DATABASE to the new URL."
    )
