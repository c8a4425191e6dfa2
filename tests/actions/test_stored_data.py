"""What moving a group, forgetting a person and pruning leave in the database."""

import pytest

from bot.actions.chat import groups, privacy, statistics
from bot.actions.table import moderation
from tests.harness.desk import PRIVATE

# Nothing else that is stored looks like these ids.
OLD, NEW = -7_000_001, -1_000_007_000_002
ANN, BOB, CAT = 8_000_001, 8_000_002, 8_000_003


async def counted_match(desk):
    """Ann finishes ahead of Bob, and Bob of Cat."""
    table = await desk.match("maumau", ANN, BOB, CAT, chat=OLD)
    await desk.finish(table)
    async with desk.transaction() as tx:
        table = await tx.table(table.id)
        for seat in table.seats:
            seat.moves = seat.own_moves = 1
        await statistics.count(tx, table)


async def holding(desk, id_):
    """Return the names of the database's tables that have this id in any column."""
    everything = await desk.everything()
    return {name for name, rows in everything.items() if any(id_ in tuple(row) for row in rows)}


async def test_whatever_is_kept_for_a_group_moves_to_its_supergroup(desk):
    await counted_match(desk)
    async with desk.transaction() as tx:
        await moderation.ban(tx, OLD, CAT)
    before = await holding(desk, OLD)
    assert before >= {"bans", "duels", "labels", "played", "tallies"}
    async with desk.transaction() as tx:
        await groups.move_to_supergroup(tx, OLD, NEW)
    # `chats` says where the group went, and `matches` is the operator's log of what was played.
    assert await holding(desk, NEW) >= before - {"matches"}
    assert await holding(desk, OLD) <= {"chats", "matches"}
    assert await desk.ask(CAT, "open:war", NEW) == "banned"


@pytest.mark.parametrize("user_id", [ANN, BOB, CAT])
async def test_no_row_is_left_of_someone_forgotten_wherever_they_placed(desk, user_id):
    await counted_match(desk)
    assert await holding(desk, user_id) >= {"duels", "people", "stats", "tallies"}
    assert await desk.ask(user_id, "erase", PRIVATE) == "forgotten"
    assert await holding(desk, user_id) == set()


@pytest.mark.parametrize("count", [1, 2, 5])
async def test_pruning_asks_to_go_on_until_nothing_old_is_left(desk, monkeypatch, count):
    monkeypatch.setattr(privacy, "PRUNE_BATCH", 2)
    for host in range(1, count + 1):
        await desk.finish(await desk.match("war", host, chat=PRIVATE))
    desk.now += privacy.RECORDS_KEPT_DAYS * privacy.DAY + 1
    batches, has_more = 0, True
    while has_more and batches < 10:
        async with desk.transaction() as tx:
            batches, has_more = batches + 1, await privacy.prune(tx)
    assert ((await desk.everything())["tables"], batches) == ([], count // 2 + 1)
