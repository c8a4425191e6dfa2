"""Chats that were out of reach, and messages that are gone or cannot go."""

import pytest

from bot.sandbox.errors import bad_request
from bot.sandbox.faults import Fault
from bot.tables.action import Action
from tests.harness.evening import Room, is_result
from tests.harness.marks import first_quick
from tests.harness.wording import says

TWO_DAYS = 48 * 3600


def main_chat(room):
    return Room(room.evening, room.chat, None, room.guests, room.admin)


@pytest.mark.parametrize("refuses", first_quick(False, True))
@pytest.mark.parametrize("was_closed", first_quick(False, True))
async def test_a_table_is_found_in_the_main_chat_when_topics_go(evening, refuses, was_closed):
    (topic,) = await evening.topics(5)
    await evening.match("hundred", room=topic)
    await evening.wait()
    if was_closed:
        evening.world.set_topic(topic.chat, topic.admin.user, 5, "closed")
    evening.world.switch_topics_off(topic.chat)
    topic.chat.refuses_topics, room = refuses, main_chat(topic)
    await room.move()
    assert await room.admin.ask(room, "/table@koloda_bot") is room.board
    await room.play_out()
    await evening.wait()
    assert says(room, "standings-title") == 1
    assert (await room.admin.ask(room, "/replay")).file


@pytest.mark.parametrize("fate", first_quick("off", "off, and refused", "deleted"))
async def test_the_main_chat_gets_the_result_though_nobody_writes_there(evening, fate):
    (topic,) = await evening.topics(5)
    await evening.match("war", room=topic)
    await topic.guests[0].tap(topic, "finish:")
    if fate == "deleted":
        evening.world.set_topic(topic.chat, topic.admin.user, 5, fate)
    else:
        evening.world.switch_topics_off(topic.chat)
        topic.chat.refuses_topics = fate != "off"
    await evening.wait(60)
    assert says(main_chat(topic), "standings-title") == 1


async def test_a_table_follows_to_the_main_chat_when_its_topic_is_deleted(evening):
    (topic,) = await evening.topics(5)
    await evening.match("hundred", room=topic)
    await evening.wait()
    evening.world.set_topic(topic.chat, topic.admin.user, 5, "deleted")
    await topic.move()
    await evening.wait(15)
    await main_chat(topic).shows_move(1)


async def test_tables_that_come_to_share_the_main_chat_each_answer_to_their_players(evening):
    first, second = await evening.topics(5, 9)
    second.guests = [await evening.guest(name) for name in ("Dan", "Eve")]
    await evening.match("hundred", room=first)
    await evening.match("maumau", room=second)
    await evening.wait()
    evening.world.switch_topics_off(first.chat)
    room = main_chat(first)
    await room.admin.say(room, "/table@koloda_bot")
    for guest, game in ((second.guests[0], "maumau"), (first.guests[0], "hundred")):
        await evening.wait(20)
        assert says(await guest.ask(room, "/table"), f"{game}/game")
    assert [table.is_open for table in await evening.ledger.tables()] == [True, True]


@pytest.mark.parametrize("announced", first_quick(False, True))
async def test_a_table_that_ended_out_of_reach_stops_showing_its_match(evening, announced):
    (room,) = await evening.topics(5)
    await evening.match("hundred", room=room)
    await evening.wait()
    if announced:
        evening.world.set_topic(room.chat, room.admin.user, 5, "closed")
    room.chat.topics[5] = "closed"
    await room.play_out()
    await room.admin.ask(main_chat(room), "/help@koloda_bot")  # too soon for the topic
    await evening.wait(30)
    if announced:
        evening.world.set_topic(room.chat, room.admin.user, 5, "open")
    else:
        room.chat.topics[5] = "open"
        await room.guests[0].tap(room, "gist:")
    await evening.wait(30)
    assert (says(room, "standings-title"), room.find("gist:")) == (1, None)


async def test_a_table_that_was_stopped_out_of_reach_says_so_once_it_is_pressed(evening):
    room = await evening.match("hundred", 3)
    await evening.wait()
    evening.world.restrict_bot(room.chat, room.admin.user, write=False, photos=False)
    for guest in room.guests:
        await guest.say(guest.private, "/leave")
    evening.world.restrict_bot(room.chat, room.admin.user, write=True, photos=True)
    await room.guests[0].tap(room, "gist:")
    await evening.wait(20)
    assert room.find("gist:") is None and room.find(Action.REMATCH)


async def test_standings_sent_in_private_do_not_pass_for_the_group_being_back(evening):
    room = await evening.match("war")
    evening.world.remove_bot(room.chat, room.admin.user)
    await room.guests[1].private.hears("standings-title", within=300)
    await evening.wait()
    assert not (await room.stored()).home.reachable


async def test_someone_who_blocked_the_bot_gets_the_result_when_they_are_back(evening):
    room = await evening.match("hundred", 3)
    await evening.wait()
    *others, cat = room.guests
    await cat.tap(room, "leave:")
    evening.world.block_bot(cat.user)
    room.guests, cat._used = others, cat.hand
    await room.play_out()
    assert not any(map(is_result, cat.private.messages))
    await cat.say(cat.private, "/start")
    await evening.wait(20)
    assert sum(map(is_result, cat.private.messages)) == 1


async def test_a_solo_game_that_ended_while_the_bot_was_blocked_shows_its_result(evening):
    zoe = await evening.guest()
    await evening.match("war", room=zoe.private)
    await zoe.tap(zoe.private, "auto:")
    evening.world.block_bot(zoe.user)
    await evening.wait(300)
    assert not (await zoe.private.stored()).is_open
    await zoe.say(zoe.private, "/start")
    await zoe.private.hears("standings-title")


@pytest.mark.parametrize(("game", "button"), [("hundred", "m:"), ("war", "flip:")])
async def test_a_solo_game_is_sent_again_after_the_history_is_cleared(evening, game, button):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private)
    await zoe.tap(zoe.private, "start:")
    await evening.wait(15)
    evening.world.clear_history(zoe.user)
    await zoe.say(zoe.private, "/hand")
    await evening.until(lambda: zoe.private.find(button))
    assert len(await evening.ledger.tables()) == 1


@pytest.mark.parametrize("accessible", first_quick(True, False))
async def test_a_menu_too_old_to_delete_loses_its_buttons(evening, accessible):
    room = await evening.supergroup()
    ann = room.guests[0]
    menu = await ann.ask(room, "/settings")
    await evening.skip(TWO_DAYS)
    await ann.press(menu, menu.buttons[-1]["callback_data"], accessible=accessible)
    await evening.wait(20)
    assert (room.last.text, room.last.buttons) == (menu.text, [])


async def test_a_hand_too_old_to_delete_loses_its_buttons(evening):
    zoe = await evening.guest()
    await evening.lobby("hundred", room=zoe.private)
    await zoe.tap(zoe.private, "start:")
    await evening.wait()
    old = zoe.hand
    await evening.stop()
    zoe.private.chat.messages[old.id].date -= TWO_DAYS
    await evening.start()
    await zoe.ask(zoe.private, "/hand")
    await evening.wait(20)
    assert zoe.hand.id > old.id and zoe.private.chat.messages[old.id].buttons == []


async def test_a_table_is_not_closed_as_if_it_were_an_old_menu(evening):
    room = await evening.lobby()
    await evening.wait()
    assert (await room.guests[1].press(room.board, "close:0", accessible=False)).toast
    await evening.wait(20)
    assert room.find("start:")


@pytest.mark.parametrize("method", first_quick("send", "edit"))
async def test_a_hand_whose_web_app_button_is_refused_goes_without_it(site, evening, method):
    room = await evening.lobby("hundred", 3)
    ann = room.guests[0]
    refusal = "inline keyboard button Web App URL 'https://myhost/' is invalid: Wrong HTTP URL"
    evening.faults.add(Fault(bad_request(refusal), method=method, chat_id=ann.user.id))
    await ann.tap(room, "start:")
    await room.move(3)
    await evening.wait(20)
    assert ann.hand and not ann.private.find(Action.OPEN_TABLE)
    assert room.find(Action.OPEN_TABLE)
