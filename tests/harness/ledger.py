"""The database as an auditor would read it, over a connection of its own."""

import sqlite3
from collections import Counter
from contextlib import closing

import asyncpg
import msgspec

from bot.storage import tables as stored
from bot.storage.connect import is_postgres
from bot.storage.sqlite_files import named
from bot.tables.model import Phase, decode_table
from bot.tables.policy import scoring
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
        rows = await self.run("SELECT data FROM tables WHERE set_aside = 0 ORDER BY id")
        return [decode_table(data) for (data,) in rows]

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

    async def check_results(self):
        """Every finished match was counted once for each person in it."""
        finished = [table for table in await self.tables() if table.phase is Phase.FINISHED]
        seats = [
            (table, seat.person)
            for table in finished
            for seat in table.seats
            if seat.person and not (scoring.is_excused(seat) or table.match.is_practice)
        ]
        matches = Counter(person.id for _, person in seats)
        assert matches == dict(await self.run("SELECT user_id, SUM(matches) FROM stats GROUP BY 1"))
        in_company = Counter(
            person.id for table, person in seats if table.in_group and not scoring.is_solo(table)
        )
        sql = "SELECT user_id, SUM(matches) FROM tallies WHERE period = 'all' GROUP BY 1"
        assert in_company == dict(await self.run(sql))
