"""Which table a command means when it names a person."""

import pytest

from bot.actions import which_table
from bot.actions.context import Caller, Context, Refusal
from tests.harness.desk import GROUP, person


async def meant(desk, name="", about=0):
    """Return the id of the table at which `/kick` would act, or None if it has to ask."""
    async with desk.transaction() as tx:
        caller = Caller(person(9), GROUP, 0, "", admin=True, about=about)
        try:
            return (await which_table.find(Context(tx, caller), "kick", name)).table.id
        except Refusal:
            return None


@pytest.mark.parametrize("how", [{"name": "P2"}, {"about": 2}], ids=["by name", "by reply"])
async def test_an_open_table_comes_before_one_that_has_ended_and_two_are_a_doubt(desk, how):
    ended = await desk.finish(await desk.match("war", 1, 2))
    assert await meant(desk, **how) == ended.id
    running = await desk.match("101", 3, 2)
    assert await meant(desk, **how) == running.id
    await desk.match("maumau", 4, 2)
    assert await meant(desk, **how) is None
