import gc
import logging
import os
from collections import defaultdict
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.harness")

from bot.app import GARBAGE_THRESHOLD  # noqa: E402
from bot.runtime import console  # noqa: E402
from bot.sandbox.server import Sandbox  # noqa: E402
from bot.storage import tables as stored  # noqa: E402
from bot.storage.connect import is_postgres  # noqa: E402
from bot.telegram.screens import pictures  # noqa: E402
from bot.timers import loop  # noqa: E402
from tests.harness import postgres, secrecy, shortcuts  # noqa: E402
from tests.harness.browser import browser, each_browser, page  # noqa: E402, F401
from tests.harness.clock import VirtualClock  # noqa: E402
from tests.harness.desk import desk  # noqa: E402, F401
from tests.harness.evening import Evening  # noqa: E402
from tests.harness.pages import site  # noqa: E402, F401
from tests.harness.posts import inline  # noqa: E402, F401
from tests.harness.showdown import showdown  # noqa: E402, F401
from tests.harness.webkit import webkit_driver  # noqa: E402, F401

# Refusals that only a mistake of ours can earn.
MALFORMED = (
    "parse",
    "too long",
    "TOO_LONG",
    "DATA_INVALID",
    "URL_INVALID",
    "COMMAND_",
    "unknown param",
    "argument",
    "Not Found",
)


# What the command prints depends on the system's language, and on whether make or uv ran it.
os.environ["LANGUAGE"] = "en"
for name in ("MAKELEVEL", "UV"):
    os.environ.pop(name, None)

# Flushing each commit to a real disk would only slow the suite.
if Path("/dev/shm").is_dir():
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")


def pytest_addoption(parser):
    parser.addoption("--rewrite-transcripts", action="store_true")
    parser.addoption(
        "--thorough",
        action="store_true",
        help="repeat on PostgreSQL, run the long tests, and skip nothing",
    )


def pytest_collection_modifyitems(config, items):
    def is_extra(item):
        on_postgres = getattr(item, "callspec", None) and item.callspec.params.get("server")
        repeat = on_postgres == "postgres" and not item.get_closest_marker("not_a_repeat")
        return repeat or item.get_closest_marker("long")

    if not config.getoption("--thorough"):
        config.hook.pytest_deselected(items=[item for item in items if is_extra(item)])
        items[:] = [item for item in items if not is_extra(item)]


def pytest_collection_finish():
    gc.freeze()  # as the bot does once it has imported everything
    gc.set_threshold(GARBAGE_THRESHOLD)


@pytest.fixture(autouse=True)
def english_console(monkeypatch):
    # Windows does not take its language from a variable.
    if os.name != "posix":
        monkeypatch.setattr(console, "_system_language", lambda: "en")
    yield
    console.use_language("en")


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    """The place of `.env` in an empty working folder, with no settings in the environment."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("BOT_")]:
        monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.fixture(scope="session")
def lacking(pytestconfig):
    """Skip for want of a program, unless skips are forbidden, as they are in CI."""
    return pytest.fail if pytestconfig.getoption("--thorough") else pytest.skip


@pytest.fixture(scope="session")
def postgres_server(lacking):
    if not postgres.find_programs():
        lacking("PostgreSQL's server for Unix is not installed: apt-get install postgresql")
    # Autovacuum comes by the real clock, and changes the order of rows that a query leaves open.
    with postgres.Server(fsync=False, autovacuum=False) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def server(request):
    return request.getfixturevalue("postgres_server") if request.param == "postgres" else None


@pytest.fixture
async def database(server, tmp_path):
    """Where an empty database of each kind is."""
    return await server.emptied_database() if server else str(tmp_path / "koloda.db")


@pytest.fixture
async def clock(monkeypatch):
    return VirtualClock(monkeypatch)


@pytest.fixture
async def sandbox(clock):
    async with Sandbox(clock) as running:
        yield running


@pytest.fixture
def move_times(clock, monkeypatch):
    times, log_move = defaultdict(dict), stored.log_move

    async def note(session, table_id, number, *rest):
        times[table_id][number] = clock.now()
        await log_move(session, table_id, number, *rest)

    monkeypatch.setattr(stored, "log_move", note)
    return times


@pytest.fixture
def end_times(clock, monkeypatch):
    """By the true clock: the date that the bot stores may be wrong on purpose."""
    times, update = {}, stored.update

    async def note(session, row):
        # A table that has ended is updated again whenever it is repainted.
        still_open = "SELECT 1 FROM tables WHERE id = $1 AND ended_at IS NULL"
        if row.ended_at is not None and await session.run(still_open, row.id):
            times[row.id] = clock.now()
        await update(session, row)

    monkeypatch.setattr(stored, "update", note)
    return times


@pytest.fixture
async def quick_start(request, database, monkeypatch):
    """Take the shortcuts. A test does without them by asking for `no_shortcuts`."""
    if request.config.getoption("--thorough") or "no_shortcuts" in request.fixturenames:
        return
    monkeypatch.setattr(pictures, "draw", shortcuts.blank_picture)
    monkeypatch.setattr(loop, "ProcessPoolExecutor", shortcuts.threads)
    if not is_postgres(database) and not Path(database).exists():
        await shortcuts.make_database(Path(database))


@pytest.fixture
def no_shortcuts():
    """Have an evening migrate, draw and think as the real bot does, even in the quick suite."""


@pytest.fixture
async def evening(sandbox, clock, database, caplog, move_times, end_times, quick_start):
    """A running bot. Whatever the test does, it is audited afterwards."""
    caplog.set_level(logging.INFO, "bot")
    evening = Evening(sandbox, clock, database)
    await evening.start()
    try:
        yield evening
        await evening.stop()
        # Slow mode is found only by meeting it.
        assert sandbox.flood_refusals == sandbox.slow_mode_refusals
        assert not [text for text in sandbox.refusals if any(word in text for word in MALFORMED)]
        if not evening.expects_errors:
            errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
            assert not errors
        if not evening.expects_errors and not evening.is_rigged:
            await evening.ledger.check_logs()
            await secrecy.check_no_leaks(evening.ledger, evening.history, move_times, end_times)
    finally:
        await evening.stop()
        await evening.ledger.close()
