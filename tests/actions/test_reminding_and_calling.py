"""Whose phone Remind and Call players may ring."""

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.storage import bans
from bot.tables.notices import Envelope, Mention
from bot.tables.policy import waits
from tests.harness.desk import GROUP


@pytest.mark.parametrize(
    ("asker", "sleepers", "hurried"), [(2, (), [0, 2]), (2, (3,), [0]), (1, (), [2]), (1, (3,), [])]
)
async def test_remind_hurries_all_who_are_awaited_but_the_asker_and_sleepers(
    desk, asker, sleepers, hurried
):
    table = await desk.match("durak", 1, 2, 3, choose=["pace:0"])
    async with desk.changing(table) as table:
        bout = {"leader": 0, "defender": 1, "table": (("7C", "8C"),)}
        hands = (("7D",), ("AH", "KH"), ("8D",))
        table.match.state = replace(table.match.state, hands=hands, **bout)
        waits.restart(table, desk.now)
    for user_id in sleepers:
        await desk.do(user_id, table, "sleep")
    assert await desk.ask(asker, f"remind:{table.id}") == (
        "reminded" if hurried else "nobody-to-remind"
    )
    assert [wait.seat for wait in (await desk.do(1, table)).waits if wait.is_hurried] == hurried


async def test_call_players_leaves_out_the_seated_the_removed_and_the_banned(desk):
    await desk.finish(await desk.match("war", 6, 2, 3, 4, 5))
    lobby = await desk.do(1, await desk.lobby("hundred", 1, 2, 3), "kick:3")
    async with desk.transaction() as tx:
        await bans.add(tx.session, GROUP, 4, desk.now + 60)
    await desk.do(1, lobby, "call")
    rows = await desk.database.run("SELECT data FROM outbox")
    notices = [json.decode(data, type=Envelope).notice for (data,) in rows]
    assert [set(each.people) for each in notices if isinstance(each, Mention)] == [{5, 6}]
