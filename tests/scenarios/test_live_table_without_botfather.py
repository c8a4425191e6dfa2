"""The ways into the live table that need only BOT_WEB_URL."""

import pytest

from bot.sandbox.errors import bad_request
from bot.sandbox.faults import Fault
from bot.tables.action import Action
from bot.tables.notices import MENU_SECONDS
from tests.harness.marks import sqlite_only
from tests.harness.pages import PUBLIC_URL
from tests.harness.wording import words

pytestmark = sqlite_only


@pytest.fixture(autouse=True)
async def no_main_app(site, evening):
    evening.world.main_web_app = None
    await evening.restart()


async def newcomer_in(room, language="en"):
    guest = await room.evening.guest("Mia", language, known=False)
    room.chat.members[guest.user.id] = guest.user
    return guest


async def test_a_groups_button_leads_through_the_private_chat_to_the_table(site, evening):
    room = await evening.match()
    mia = await newcomer_in(room, "ru")
    await mia.tap(room, Action.OPEN_TABLE)
    await mia.private.hears("tap-to-open-table", "ru")
    page = await site.open(mia, mia.private)
    assert (page.frame["phase"], page.moves) == ("playing", [])

    player = await room.on_turn()
    await player.tap(room, Action.OPEN_TABLE)
    await player.private.hears("tap-to-open-table")
    assert (await site.open(player, player.private)).moves

    await evening.wait(MENU_SECONDS + 30)
    assert not mia.private.find(Action.OPEN_TABLE)


async def test_a_posts_button_leads_the_same_way_and_seats_a_friend(inline, site, evening):
    ann, bob, chat = await inline.pair(known=(True, False))
    post = await inline.post(ann, chat)
    await post.tap(ann, Action.JOIN)
    await bob.follow((await evening.until(lambda: post.find(Action.OPEN_TABLE)))["url"])
    await site.open(bob, bob.private)
    assert [seat.person.name for seat in (await post.table()).seats] == ["Ann", "Bob"]


async def test_a_listed_groups_link_gets_a_newcomer_the_button_and_nothing_else(site, evening):
    room = await evening.match()
    await evening.restart(allowed_chats=frozenset([room.chat.id]))
    mia, url = await newcomer_in(room), room.find(Action.OPEN_TABLE)[1]["url"]
    await mia.follow(url.swapcase().replace("?START=TABLE", "?start=table"))
    await mia.private.hears("not-served")
    assert not mia.private.find(Action.OPEN_TABLE)

    await mia.follow(url)
    assert (await site.open(mia, mia.private)).frame["phase"] == "playing"
    await mia.say(mia.private, "/play war")
    await evening.wait()
    assert not mia.private.find("start:")


async def test_an_old_button_says_that_the_live_table_is_off(evening):
    room = await evening.match()
    _, button = room.find(Action.OPEN_TABLE)
    await evening.restart(web_url=None)
    await room.guests[0].follow(button["url"])
    await room.guests[0].private.hears("live-table-is-off")


async def test_the_menu_button_opens_the_page_for_as_long_as_it_is_on(evening):
    await evening.restart(language="ru")
    assert evening.world.menu_button == {
        "type": "web_app",
        "text": words("menu-button", "ru"),
        "web_app": {"url": PUBLIC_URL},
    }
    await evening.restart(web_url=None, language="en")
    assert evening.world.menu_button == {"type": "commands"}


@pytest.mark.parametrize("web_url", [PUBLIC_URL, None])
async def test_the_owners_own_menu_button_stays(evening, web_url):
    own = {"type": "web_app", "text": "Play", "web_app": {"url": "https://club.invalid/"}}
    evening.world.menu_button = own
    await evening.restart(web_url=web_url)
    assert evening.world.menu_button == own


async def test_a_refused_menu_button_does_not_stop_the_bot(evening, caplog):
    evening.faults.add(Fault(bad_request("BUTTON_URL_INVALID"), method="setChatMenuButton"))
    await evening.restart()
    await (await evening.guest()).private.hears("welcome")
    assert "without some of its menus" in caplog.text
