"""The database as an auditor would read it, over a connection of its own."""

import copy
import sqlite3
from collections import Counter
from contextlib import closing

import asyncpg
import msgspec

from bot.storage import tables as stored
from bot.storage.connect import is_postgres
from bot.storage.sqlite_session import named
from bot.tables.encoding import decode_party, decode_table
from bot.tables.seat import Exit
from bot.tables.table import Phase
from games import record


def _untold(state):
    """As earlier releases stored it, without what only serves to tell how something ended."""
    blanks = dict.fromkeys(("laid_by", "effects", "reset", "knocked_out", "attacks"), ())
    blanks["last_bout"] = None
    if not isinstance(state, dict):
        return state
    return {key: blanks[key] if key in blanks else _untold(each) for key, each in state.items()}


class Ledger:
    def __init__(self, location):
        self.location = str(location)
        self._connection = None
        self._earlier = set(), (Counter(), Counter())

    async def run(self, sql, *args):
        if not is_postgres(self.location):
            with closing(sqlite3.connect(self.location)) as connection, connection:
                return connection.execute(sql, named(args)).fetchall()
        if self._connection is None or self._connection.is_closed():
            self._connection = await asyncpg.connect(self.location)
        return [tuple(row) for row in await self._connection.fetch(sql, *args)]

    async def close(self):
        if self._connection:
            await self._connection.close()

    async def tables(self):
        rows = await self.run(
            """SELECT tables.data, parties.data FROM tables
            LEFT JOIN parties ON parties.id = party_id WHERE set_aside = 0 ORDER BY tables.id"""
        )
        return [decode_table(data, decode_party(party)) for data, party in rows]

    async def contents(self):
        """Return everything that a request could leave behind."""
        names = ("tables", "parties", "people", "chats", "labels", "updates", "outbox")
        return [sorted(await self.run(f"SELECT * FROM {name}")) for name in names]

    async def due(self):
        return dict(await self.run("SELECT id, due_at FROM tables"))

    async def record(self, table):
        if table.phase is Phase.FINISHED:
            ((text,),) = await self.run("SELECT text FROM records WHERE table_id = $1", table.id)
            return record.read(text.encode())
        moves = await stored.read_log(self, table.id)
        match = table.match
        return record.Record(table.game.name, len(table.seats), match.options, match.seed, moves)

    async def check_logs(self):
        """Every log replays to its stored state."""
        for table in await self.tables():
            if table.match:
                played = await self.record(table)
                for state, _ in record.replay(played):  # noqa: B007
                    pass
                assert len(played.moves) == table.match.number
                kept, replayed = (msgspec.to_builtins(each) for each in (table.match.state, state))
                assert kept == replayed or _untold(kept) == _untold(replayed) == kept

    async def take_results_on_trust(self):
        """Those so far were counted by an earlier release, under its own rules."""
        ended = {table.id for table in await self.tables() if not table.is_open}
        self._earlier = ended, await self.counted()

    async def check_results(self):
        """Every match that finished was counted once for each who played it."""
        trusted, (matches, in_company) = copy.deepcopy(self._earlier)
        for table in await self.tables():
            if table.phase is not Phase.FINISHED or table.match.is_practice or table.id in trusted:
                continue
            people = [
                (s, side) for s, side in zip(table.seats, table.sides, strict=True) if not s.robot
            ]
            played = [(s, side) for s, side in people if s.own_moves or table.game.only_move]
            ids = [s.person.id for s, _ in played if s.person and s.exit is not Exit.REMOVED]
            matches.update(ids)
            if table.group and len({side for _, side in played}) > 1:
                in_company.update(ids)
        assert (matches, in_company) == await self.counted()

    async def counted(self):
        """How many matches each person has in their results, and in groups' standings."""
        sqls = (
            "SELECT user_id, SUM(matches) FROM stats GROUP BY 1",
            "SELECT user_id, SUM(matches) FROM tallies WHERE period = 'all' GROUP BY 1",
        )
        return tuple([Counter(dict(await self.run(sql))) for sql in sqls])
