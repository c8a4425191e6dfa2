import logging
import os

import pytest

pytest.register_assert_rewrite("tests.harness")

from bot.sandbox.server import Sandbox  # noqa: E402
from tests.harness import postgres, secrecy  # noqa: E402
from tests.harness.clock import VirtualClock  # noqa: E402
from tests.harness.evening import Evening  # noqa: E402

# Refusals that only a mistake of ours can earn.
MALFORMED = ("parse", "too long", "TOO_LONG", "_INVALID", "unknown param", "argument", "Not Found")


def pytest_addoption(parser):
    parser.addoption("--rewrite-transcripts", action="store_true")


@pytest.fixture(scope="session")
def lacking():
    """Skip for want of a program, unless skips are forbidden, as they are in CI."""
    return pytest.fail if os.environ.get("KOLODA_NO_SKIPS") else pytest.skip


@pytest.fixture(scope="session")
def postgres_server(lacking):
    if not postgres.find_programs():
        lacking("PostgreSQL's server is not installed (no initdb)")
    with postgres.Server(fsync=False) as server:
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
async def evening(sandbox, clock, database, caplog):
    """A running bot. Whatever the test does, it is audited afterwards."""
    caplog.set_level(logging.INFO, "bot")
    evening = Evening(sandbox, clock, database)
    await evening.start()
    try:
        yield evening
        await evening.stop()
        assert sandbox.flood_refusals == 0
        assert not [text for text in sandbox.refusals if any(word in text for word in MALFORMED)]
        if not evening.expects_errors:
            errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
            assert not errors
            await evening.ledger.check_logs()
            await secrecy.check_no_leaks(evening.ledger, evening.history)
    finally:
        await evening.stop()
        await evening.ledger.close()
