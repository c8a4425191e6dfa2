"""The bot deletes its own messages once they are spent, and no others."""

import pytest

from bot.tables.notices import MENU_SECONDS
from tests.harness.marks import sqlite_only

pytestmark = sqlite_only


@pytest.mark.parametrize("count", [2, 5])
async def test_menus_that_expire_together_are_deleted_as_fast_as_the_group_allows(evening, count):
    def left():
        return sum(message.id in menus for message in room.messages)

    room = await evening.group(ann := await evening.guest("Ann"))
    menus = {(await ann.ask(room, "/language")).id for _ in range(count)}
    assert left() == count
    await evening.skip(MENU_SECONDS)
    await evening.until(lambda: left() < count)
    await evening.until(lambda: not left(), within=3.5 * (count - 1))


async def test_a_menu_that_became_a_lasting_answer_is_kept(evening):
    ann = await evening.guest("Ann")
    menu = await ann.ask(ann.private, "/rules chess")
    await ann.tap(ann.private, "rules:war")
    await evening.wait()
    assert ann.private.last.id == menu.id and ann.private.last.text != menu.text
    await evening.skip(MENU_SECONDS)
    await evening.wait(30)
    assert ann.private.last.id == menu.id
