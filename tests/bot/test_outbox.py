"""What a transaction queues: held results, and replies that are merged or refused."""

import pytest
from msgspec import json

from bot.storage.outbox import Kind
from bot.tables import audiences
from bot.tables.audiences import Recipient
from bot.tables.blocks import Block
from bot.tables.notices import Envelope, Text
from bot.tables.scene import standings_of
from tests.harness.desk import GROUP
from tests.harness.tables import dealt


async def send(desk, audience, notice):
    """Return the chats, with the kind of mail, of which the dispatcher is told."""
    async with desk.transaction() as tx:
        await tx.outbox.send(audience, notice)
    return tx.changes.mail


async def reply(desk, key, chat_id=GROUP, asker=1, **fields):
    return await send(desk, [Recipient(chat_id, "en", asker=asker, **fields)], Text(key))


async def queued(desk, kind, chat_id=GROUP):
    sql = "SELECT data FROM outbox WHERE kind = $1 AND chat_id = $2 ORDER BY id"
    rows = await desk.database.run(sql, int(kind), chat_id)
    return [json.decode(data, type=Envelope) for (data,) in rows]


async def replies(desk, chat_id=GROUP):
    return [each.notice.key for each in await queued(desk, Kind.REPLY, chat_id)]


async def release(desk, chat_id):
    async with desk.transaction() as tx:
        await tx.outbox.release_held(chat_id)
    return tx.changes.mail


def out_of_reach(table_id=1):
    table = dealt(id=table_id, places=(1, 1, 3))
    table.group.block = Block()
    return table


async def test_news_is_never_merged_or_refused(desk):
    for _ in range(7):
        assert await send(desk, audiences.everyone(dealt()), Text("done")) == {(GROUP, Kind.NEWS)}
    assert len(await queued(desk, Kind.NEWS)) == 7


async def test_only_a_result_for_a_group_is_held_while_its_chat_is_out_of_reach(desk):
    table = out_of_reach()
    group, player = audiences.everyone(table), [Recipient(1, "en", about=table, reachable=False)]
    for audience, notice in ((group, Text("done")), (player, standings_of(table))):
        assert not await send(desk, audience, notice)
    assert (await desk.everything())["outbox"] == []
    assert not await send(desk, group, standings_of(table))
    assert [each.table_id for each in await queued(desk, Kind.HELD)] == [table.id]


@pytest.mark.parametrize(("held", "released"), [(5, [1, 2, 3, 4, 5]), (6, [2, 3, 4, 5, 6])])
async def test_a_group_that_is_back_gets_its_last_five_results_once(desk, held, released):
    for table in map(out_of_reach, range(1, held + 1)):
        await send(desk, audiences.everyone(table), standings_of(table))
    assert not await release(desk, -2)
    assert await release(desk, GROUP) == {(GROUP, Kind.NEWS)}
    assert not await release(desk, GROUP)
    assert [each.table_id for each in await queued(desk, Kind.NEWS)] == released


async def test_a_reply_takes_the_place_of_one_that_it_repeats_whoever_asked(desk):
    for key, asker, topic in (("help", 1, 0), ("done", 1, 0), ("help", 0, 0), ("help", 1, 7)):
        assert await reply(desk, key, asker=asker, topic=topic) == {(GROUP, Kind.REPLY)}
    waiting = [(each.notice.key, each.asker, each.topic) for each in await queued(desk, Kind.REPLY)]
    assert waiting == [("done", 1, 0), ("help", 0, 0), ("help", 1, 7)]


async def test_only_the_last_edit_of_each_menu_is_kept(desk):
    for key, menu in (("first", 10), ("first", 11), ("second", 10)):
        await reply(desk, key, replaces=menu)
    waiting = [(each.notice.key, each.replaces) for each in await queued(desk, Kind.REPLY)]
    assert waiting == [("first", (GROUP, 11)), ("second", (GROUP, 10))]


async def test_past_five_replies_a_chat_gets_one_refusal_which_spoils_no_menu(desk):
    for key in "abcde":
        await reply(desk, key)
    assert await replies(desk) == [*"abcde"]
    await reply(desk, "f")
    assert await replies(desk) == [*"abcde", "too-many-requests"]
    await reply(desk, "g", replaces=10)
    await reply(desk, "a")
    await reply(desk, "h", chat_id=-2)
    assert await replies(desk) == [*"bcde", "too-many-requests", "a"]
    assert not any(each.replaces for each in await queued(desk, Kind.REPLY))
    assert await replies(desk, -2) == ["h"]


@pytest.mark.parametrize(
    ("chat_id", "several", "named"),
    [(GROUP, False, (0, "")), (GROUP, True, (1, "hundred")), (1, False, (0, "hundred"))],
)
async def test_a_notice_names_its_table_where_there_could_be_several(desk, chat_id, several, named):
    (table := dealt()).group.several = several
    await send(desk, [Recipient(chat_id, "en", about=table)], Text("done"))
    (envelope,) = await queued(desk, Kind.NEWS, chat_id)
    assert (envelope.table_number, envelope.game) == named


async def test_nothing_is_queued_by_a_transaction_that_fails(desk):
    with pytest.raises(ZeroDivisionError):
        async with desk.transaction() as tx:
            await tx.outbox.send(audiences.everyone(dealt()), Text("done"))
            raise ZeroDivisionError
    assert await queued(desk, Kind.NEWS) == []
