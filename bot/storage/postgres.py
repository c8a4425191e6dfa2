"""PostgreSQL: any number of workers, coordinated by its locks alone."""

import re
import ssl
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any, Self

import asyncpg

from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.storage import postgres_url, schema, service
from bot.storage.database import Check, OnSignal, Reader, Row, Session, Unavailable

CHANNEL = "koloda"
MIGRATION_LOCK = 0x6B6F6C01
DISPATCHER_LOCK = 0x6B6F6C02
POOL_SIZE = 8
# The dispatcher's lock and the feed each keep one of these connections.
FEWEST_CONNECTIONS = 4
TIMEOUT_SECONDS = 10
LOCK_CHECK_SECONDS = 2
# A worker whose machine vanishes must lose its locks soon, yet only after its own lock check
# has failed, so that there are never two dispatchers. PgBouncer refuses these at connection.
SESSION_SETTINGS = """
    SET application_name = 'koloda worker';
    SET tcp_keepalives_idle = 3;
    SET tcp_keepalives_interval = 1;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 6000;
    SET idle_in_transaction_session_timeout = 10000
"""
# The stamp says where a row lies and which transaction wrote it. No dump keeps these, so a restored
# database no longer matches the stamp that it holds.
_STAMP = "tableoid || ' ' || xmin"

# These SQLSTATE classes may clear up by themselves: connection, read-only standby, deadlock,
# resources, lock, shutdown and system.
_TRANSIENT = ("08", "25", "40", "53", "55", "57", "58")
# These stand for login, missing database, privileges and internal error. At start-up they mean a
# wrong setting. Later they are an outage, and no reason to drop an update or to set a table aside.
_DENIED = ("28", "3D", "42501", "XX")
# PgBouncer gives every refusal the code of a broken connection.
_POOLER_REFUSALS = "parameter|no such (database|user)|authentication failed"


class Postgres:
    def __init__(self, pool: "asyncpg.Pool[Any]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str, *, alone: bool = False) -> Self:
        """Migrate the database and open a pool. With `alone`, refuse another program's tables."""
        # This connection is not from the pool, whose time-out a migration may exceed.
        async with _first_connection(url) as connection, connection.transaction():
            await _prepare(connection, alone=alone)
        pool = await asyncpg.create_pool(
            postgres_url.for_asyncpg(url),
            min_size=0,
            max_size=POOL_SIZE,
            timeout=TIMEOUT_SECONDS,
            command_timeout=TIMEOUT_SECONDS,
            init=lambda connection: connection.execute(SESSION_SETTINGS),
            reset=_skip_reset,
        )
        return cls(pool)

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        with _translated_errors():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                session = _Session(connection)
                try:
                    return await session.run(sql, *args)
                except (asyncpg.SyntaxOrAccessError, asyncpg.FeatureNotSupportedError):
                    await _require_same_database(session)
                    raise

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        with _translated_errors():
            async with (
                self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection,
                connection.transaction(),
            ):
                session = _Session(connection)
                # A migration locks what this reads, so none can begin or end behind our back.
                await _require_same_database(session)
                yield session

    @asynccontextmanager
    async def dispatcher_lock(self) -> AsyncIterator[Check | None]:
        with _translated_errors():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                sql = "SELECT pg_try_advisory_lock($1)"
                if not await connection.fetchval(sql, DISPATCHER_LOCK):
                    yield None
                    return
                with _closed_afterwards(connection):
                    # A frozen process still answers keepalives, but makes no checks.
                    # The setting does not exist before PostgreSQL 14.
                    with suppress(asyncpg.UndefinedObjectError):
                        await connection.execute("SET idle_session_timeout = '6s'")
                    yield partial(_check, connection)

    @asynccontextmanager
    async def listening(self, on_signal: OnSignal) -> AsyncIterator[Check | None]:
        with _translated_errors():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                with _closed_afterwards(connection):
                    await connection.add_listener(CHANNEL, lambda *call: on_signal(str(call[-1])))
                    yield partial(_check, connection)

    async def close(self) -> None:
        self._pool.terminate()


class _Session:
    def __init__(self, connection: Any) -> None:
        self._connection = connection

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        sql = sql.replace("SERIAL_KEY", "BIGSERIAL PRIMARY KEY")
        rows: Sequence[Row] = await self._connection.fetch(sql, *args)
        return rows

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            await self._connection.executemany(sql, rows)

    async def signal(self, message: str) -> None:
        await self.run("SELECT pg_notify($1, $2)", CHANNEL, message)


@asynccontextmanager
async def inspecting(url: str) -> AsyncIterator[Reader | None]:
    """Rehearse a start and undo it, then yield a reader, or None if the database is unused."""
    async with _first_connection(url) as connection:
        rehearsal = connection.transaction()
        await rehearsal.start()
        await _prepare(connection, alone=False)
        await connection.execute(SESSION_SETTINGS)
        await rehearsal.rollback()
        is_used = await connection.fetchval("SELECT to_regclass('migrations')")
        yield _Session(connection) if is_used else None


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[Reader]:
    async with _connected(url) as connection:
        yield _Session(connection)


async def stamp(session: Session) -> None:
    """Mark the database, so that a restored copy of it can be told from the original."""
    # The first update makes the row this transaction's, so that the second sees its `xmin`.
    for value in ("''", _STAMP):
        await session.run(f"UPDATE origin SET stamp = {value}")


@asynccontextmanager
async def _first_connection(url: str) -> AsyncIterator[Any]:
    """Yield a connection, after checking that no pooler shares it with other clients."""
    async with AsyncExitStack() as stack:
        connections = [
            await stack.enter_async_context(_connected(url)) for _ in range(FEWEST_CONNECTIONS)
        ]
        sql = "SELECT pg_backend_pid()"
        # Each connection asks twice in a row, for three rounds.
        turns = sorted([*range(len(connections))] * 2) * 3
        try:
            servers = {
                (n, await connections[n].fetchval(sql, timeout=TIMEOUT_SECONDS)) for n in turns
            }
        except TimeoutError:
            raise Unavailable(console.text("cause-small-pool", count=POOL_SIZE)) from None
        # Each connection must have a server process to itself, and keep it.
        if not len(servers) == len({pid for _, pid in servers}) == len(connections):
            raise Fatal(console.text("postgres-pooler"))
        yield connections[0]


@asynccontextmanager
async def _connected(url: str) -> AsyncIterator[Any]:
    """Yield a connection on which a refusal means a wrong setting, and not an outage."""
    with _translated_errors(_TRANSIENT):
        try:
            connection = await asyncpg.connect(
                postgres_url.for_asyncpg(url), timeout=TIMEOUT_SECONDS, statement_cache_size=0
            )
            try:
                yield connection
            finally:
                await connection.close()
        except ssl.SSLCertVerificationError as error:
            raise Fatal(console.text("postgres-untrusted", cause=error.verify_message)) from None
        except (ValueError, OverflowError, ssl.SSLError) as error:
            if isinstance(error, ssl.SSLError) and not re.search("PEM|X509", str(error)):
                raise
            names = ", ".join(re.findall(r"[?&]((?:ssl|target)\w*)=", url))
            raise Fatal(
                console.text(
                    "postgres-malformed", names=names or console.text("postgres-any-parameter")
                )
            ) from None
        except asyncpg.PostgresError as error:
            said = error.args[0]
            is_transient = (error.sqlstate or "").startswith(_TRANSIENT)
            if is_transient and not re.search(_POOLER_REFUSALS, said):
                raise Unavailable(f"PostgreSQL: {said}") from None
            key = "postgres-refused-parameter" if "parameter" in said else "postgres-refused"
            raise Fatal(console.text(key, said=said)) from None


async def _prepare(connection: Any, *, alone: bool) -> None:
    """Check and migrate the database, and record it if it has been restored from a dump."""
    await connection.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
    await _require_suitable(connection, alone=alone)
    await _migrate(connection)
    session = _Session(connection)
    if await session.run(f"SELECT 1 FROM origin WHERE stamp NOT IN ('', {_STAMP})"):
        await service.note_restored(session)
    await stamp(session)


async def _require_same_database(session: Session) -> None:
    """Raise Fatal if the database has a format too new for us, or was emptied or restored."""
    with suppress(asyncpg.UndefinedTableError):
        sql = f"SELECT (SELECT MAX(version) FROM migrations) FROM origin WHERE stamp = {_STAMP}"
        if rows := await session.run(sql):
            return schema.require_known(rows[0][0] or 0)
    raise Fatal(console.text("postgres-replaced"))


async def _require_suitable(connection: Any, *, alone: bool) -> None:
    if await connection.fetchval("SHOW server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise Fatal(console.text("postgres-encoding"))
    rows = await connection.fetch(
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"
    )
    if alone and rows and ("heartbeat",) not in map(tuple, rows):
        raise Fatal(
            "The target database is not empty: another program has tables in it. Create a new one."
        )


async def _migrate(connection: Any) -> None:
    session = _Session(connection)
    if await connection.fetchval("SELECT to_regclass('migrations')"):
        version = await schema.version_of(session)
        if version == len(schema.MIGRATIONS):
            return
        # The first release cannot tell that the format has changed, and would set tables aside.
        if await connection.fetchval(
            """SELECT COUNT(*) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name = 'koloda'"""
        ):
            raise Unavailable(console.text("cause-old-workers"))
        await connection.execute("LOCK TABLE migrations")
    await schema.migrate(session)


async def _check(connection: Any) -> None:
    with _translated_errors():
        await connection.execute("SELECT 1", timeout=LOCK_CHECK_SECONDS)


async def _skip_reset(connection: object) -> None:
    """Do nothing: no state is left on a pooled connection, so a reset would be a wasted trip."""


@contextmanager
def _translated_errors(transient: tuple[str, ...] = _TRANSIENT + _DENIED) -> Iterator[None]:
    """Raise Unavailable in place of any error that may clear up by itself."""
    try:
        yield
    except asyncpg.PostgresError as error:
        if not (error.sqlstate or "").startswith(transient):
            raise
        raise Unavailable(f"PostgreSQL: {type(error).__name__}") from None
    # A bad argument is our fault, though asyncpg calls it an InterfaceError.
    except ValueError:
        raise
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        if "rejected SSL" in str(error):
            cause = console.text("cause-no-tls")
        raise Unavailable(console.text("postgres-unreachable", cause=cause)) from None


@contextmanager
def _closed_afterwards(connection: Any) -> Iterator[None]:
    """Close the connection on the way out, which gives up its locks and its listeners."""
    try:
        yield
    finally:
        with suppress(asyncpg.InterfaceError):
            connection.terminate()
