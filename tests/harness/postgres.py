"""A throwaway PostgreSQL server on loopback, made with the machine's own `initdb`."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import asyncpg

from tests.harness.ports import free_port

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


def find_programs():
    if os.name != "posix":
        return None
    candidates = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(found).resolve().parent for found in candidates if found), None)


class Server:
    def __init__(self, *, fsync, autovacuum=True):
        self._programs = find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="koloda-pg-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._names = itertools.count()
        self._reused = None
        self._port = free_port()
        self._options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync={'on' if fsync else 'off'}"
        self._options += f" -c autovacuum={'on' if autovacuum else 'off'}"

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "koloda", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.control("start")
        return self

    def __exit__(self, *exception):
        self.control("stop", "-m", "immediate")
        shutil.rmtree(self._folder)

    def control(self, action, *flags):
        self._run("pg_ctl", action, "-w", "-l", self._folder / "log", "-o", self._options, *flags)

    async def new_database(self):
        base, name = f"postgresql://koloda@127.0.0.1:{self._port}", f"test{next(self._names)}"
        connection = await asyncpg.connect(f"{base}/postgres")
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()
        return f"{base}/{name}"

    async def emptied_database(self):
        """The same one each time, since making hundreds is slow. Only one test may hold it."""
        self._reused = self._reused or await self.new_database()
        connection = await asyncpg.connect(self._reused)
        await connection.execute(
            """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
               WHERE datname = current_database() AND pid <> pg_backend_pid();
               DROP SCHEMA public CASCADE;
               CREATE SCHEMA public;
               GRANT USAGE ON SCHEMA public TO PUBLIC"""
        )
        await connection.close()
        return self._reused

    def dump(self, url):
        return subprocess.check_output([self._programs / "pg_dump", "-Fc", url])

    def restore(self, dump, url):
        subprocess.run([self._programs / "pg_restore", "-d", url], input=dump, check=True)

    @contextmanager
    def pooled(self, url, mode):
        """The same database's URL by way of PgBouncer."""
        port, config = free_port(), self._folder / "pgbouncer.ini"
        (self._folder / "users").write_text('"koloda" ""')
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n[pgbouncer]\nauth_type = trust\n"
            f"auth_file = users\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            f"unix_socket_dir =\npool_mode = {mode}\n"
        )
        with subprocess.Popen(
            [PGBOUNCER, config], user=self._user, cwd=self._folder, stderr=subprocess.PIPE
        ) as pooler:
            try:
                next(line for line in pooler.stderr if b"process up" in line)
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
