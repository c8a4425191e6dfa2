"""Actions carried out on a real database, with no Telegram and no timers. People are ids."""

import random
from contextlib import asynccontextmanager

import pytest

from bot.actions import registry
from bot.actions.context import Caller, Context, Refusal, Say
from bot.actions.table import invitations
from bot.storage.connect import open_database
from bot.tables.people import Person
from bot.tables.policy import seats
from bot.tables.table import Phase
from bot.tables.transaction import Defaults, Transaction
from tests.harness import shortcuts
from tests.harness.clock import NOON
from tests.harness.tables import move

GROUP, PRIVATE = -1, None


def person(user_id):
    return Person(user_id, f"P{user_id}", "en", block=None)


class Desk:
    def __init__(self, database):
        self.database, self.now = database, NOON
        self.refusal = None  # the key with which the last action was refused
        self._entropy, self._newest = random.Random(1).randbytes, None

    @asynccontextmanager
    async def transaction(self):
        async with self.database.transaction() as session:
            tx = Transaction(session, self.now, self.now, Defaults("en", 60), self._entropy)
            yield tx
            await tx.save()

    async def ask(self, user_id, data, chat=GROUP, topic=0, *, admin=False):
        """Carry out a button's data. Return the key of the answer, if it has one."""
        caller = Caller(person(user_id), chat or user_id, topic, "", admin=admin)
        async with self.transaction() as tx:
            try:
                answer, self.refusal = await registry.perform(data, Context(tx, caller)), None
            except Refusal as refusal:
                answer, self.refusal = refusal.say, refusal.say.key
        self._newest = next((t for t in tx.changes.tables if t.version == 1), None)
        return answer.key if isinstance(answer, Say) else None

    async def do(self, user_id, table, *verbs):
        """Carry out each of these, such as `pace:30`, at a table. Return its party's latest."""
        for each in verbs:
            verb, colon, rest = each.partition(":")
            place = table.home.chat_id or PRIVATE, table.home.topic
            await self.ask(user_id, f"{verb}:{table.id}{colon}{rest}", *place)
            assert self.refusal is None, each
        async with self.transaction() as tx:
            return await tx.table((await tx.table(table.id)).party.table_id)

    async def lobby(self, game, host, *others, chat=GROUP, topic=0):
        await self.ask(host, f"open:{game}", chat, topic)
        assert self.refusal is None
        table = self._newest
        for user_id in others:
            if chat:
                await self.do(user_id, table, "join")
            else:
                await self.follow_link(user_id, table)
        return await self.do(host, table)

    async def match(self, game, host, *others, choose=(), **where):
        return await self.do(host, await self.lobby(game, host, *others, **where), *choose, "start")

    async def follow_link(self, user_id, table):
        async with self.transaction() as tx:
            caller = Caller(person(user_id), user_id, 0, "")
            await invitations.follow(Context(tx, caller), table.home.code)

    @asynccontextmanager
    async def changing(self, table):
        async with self.transaction() as tx:
            yield await tx.table(table.id)

    async def finish(self, table, *, play=False):
        """End a match, which is not counted. Unless it is played, the seats place in order."""
        async with self.changing(table) as table:
            game, match = table.game, table.match
            while play and (awaited := game.awaited(match.state)):
                move(table, self.now, seat=awaited[0])
            match.places = (
                game.places(match.state) if play else tuple(range(1, len(table.seats) + 1))
            )
            seats.end(table, Phase.FINISHED, self.now)
        return table

    async def everything(self):
        names = await self.database.run("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name: await self.database.run(f"SELECT * FROM {name}") for (name,) in names}


@pytest.fixture
async def desk(tmp_path):
    await shortcuts.make_database(path := tmp_path / "desk.db")
    database = await open_database(str(path))
    yield Desk(database)
    await database.close()
