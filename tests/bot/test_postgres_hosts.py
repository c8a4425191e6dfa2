"""PostgreSQL as hosts give it out: behind a pooler, and with parameters in its URL."""

import ssl
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from bot.runtime.errors import Fatal
from bot.storage import postgres_url
from bot.storage.connect import open_database
from bot.storage.database import Unavailable
from tests.harness import postgres
from tests.harness.marks import postgres_only


@pytest.fixture
def pooled(server, database, lacking):
    if not postgres.PGBOUNCER:
        lacking("PgBouncer is not installed: apt-get install pgbouncer")
    return lambda mode: server.pooled(database, mode)


@postgres_only
@pytest.mark.long
async def test_a_pooler_works_in_session_mode(pooled):
    with pooled("session") as url:
        storage = await open_database(url)
        async with storage.dispatcher_lock() as ours, storage.dispatcher_lock() as anothers:
            assert ours and not anothers
        await storage.close()
        with pytest.raises(Fatal, match="Take that parameter out"):
            await open_database(f"{url}?work_mem=1MB")


@postgres_only
async def test_a_pooler_that_would_share_our_locks_is_refused(pooled):
    with pooled("transaction") as url, pytest.raises(Fatal, match="session mode"):
        await open_database(url)


@postgres_only
async def test_parameters_that_only_tune_another_driver_do_no_harm(database):
    query = "connect_timeout=10&channel_binding=prefer&keepalives_idle=5&gssencmode=disable"
    storage = await open_database(f"{database}?{query}")
    assert await storage.run("SELECT 1 FROM origin")
    await storage.close()


@postgres_only
@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("channel_binding=require", "no channel_binding"),
        ("pgbouncer=true", '"pgbouncer". Take that parameter out'),
        ("sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert names"),
        ("sslmode=verify-ca", "needs sslrootcert"),
        ("ssl=true", "Take that parameter out"),
        ("target_session_attrs=rw", "check target_session_attrs"),
        (f"sslmode=verify-full&sslrootcert={__file__}", "check sslmode, sslrootcert"),
        ("sslmode=strict", "sslmode"),
        ("sslmode=require", "offers no TLS"),
    ],
)
async def test_a_parameter_that_cannot_be_met_is_named(database, query, named):
    with pytest.raises((Fatal, Unavailable), match=named):
        await open_database(f"{database}?{query}")


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=verify-full"])
def test_with_no_root_file_the_systems_roots_are_trusted(query, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    given = parse_qs(postgres_url.for_asyncpg(f"postgresql://h/db?{query}").partition("?")[2])
    assert given["sslmode"] == ["verify-full"]
    assert ssl.create_default_context(cafile=given["sslrootcert"][0]).get_ca_certs()


def test_the_systemd_unit_gives_the_driver_a_home_that_it_may_look_in():
    unit = (Path(__file__).parents[2] / "deploy" / "koloda.service").read_text().splitlines()
    assert {"StateDirectory=koloda", "Environment=HOME=/var/lib/koloda"} <= set(unit)
