"""Telegram as it really is: slow mode, unworded errors, threads and new names."""

import asyncio
import ssl
from dataclasses import replace

import pytest

from bot.sandbox.errors import bad_gateway, bad_request, too_many_requests
from bot.sandbox.faults import Fault
from bot.sandbox.model import User
from bot.sandbox.world import ANONYMOUS_ADMIN, BOT
from bot.tables.model import Phase
from bot.telegram.api import transport
from tests.bench import virtual
from tests.harness.evening import Room, legal_buttons
from tests.harness.marks import sqlite_only
from tests.harness.ports import DEAD_PORT, DEAD_URL


@sqlite_only
async def test_a_game_in_private_keeps_near_twenty_calls_a_minute(evening):
    figures = await virtual.private_game(evening, minutes=3)
    assert 12 < figures["calls a minute"] <= 22


async def test_a_long_flood_wait_in_private_is_explained_and_is_no_miss(evening):
    room = await evening.match("hundred", 3, options=["length:long"])
    await room.move(3)
    await evening.wait()
    guest = await room.next_up()
    evening.faults.add(Fault(too_many_requests(237), chat_id=guest.user.id))
    await room.move()
    await room.shows(f"holding back cards for {guest.name}")
    assert "for about 4 min" in (await guest.tap(guest.private, "m:")).toast
    await evening.wait(125)
    table = await room.stored()
    assert (table.match.number, table.seat_of(guest.user.id).misses) == (5, 0)
    await evening.wait(130)
    assert "holding back" not in room.board.text


@sqlite_only
async def test_in_slow_mode_the_table_is_edited_into_place_and_replies_do_not_hold_it(evening):
    room = await evening.group(*[await evening.guest(name) for name in ("Ann", "Bob", "Cat")])
    room.chat.slow_mode_seconds, menu = 60, room.last.id
    await room.guests[0].tap(room, "open:hundred")
    await evening.until(lambda: room.find("Join"), 8)
    for guest in room.guests[1:]:
        await guest.tap(room, "Join")
    await room.guests[0].tap(room, "Start")
    await room.guests[0].say(room, "/help")
    await room.move()
    total = (await room.stored()).match.state.total
    assert (await room.shows(f"{total} of 100", 10)).id == menu
    await room.shows("How to play", 60)
    await evening.until(lambda: room.board.file and room.last is room.board, 190)


@sqlite_only
async def test_no_clock_runs_on_a_table_that_nobody_has_seen(evening):
    room = await evening.lobby("war")
    evening.faults.add(Fault(too_many_requests(200), chat_id=room.chat.id, times=2))
    await room.guests[0].tap(room, "Start")
    await evening.wait(240)
    assert await room.number() == 0
    await room.shows("Nobody was flipping", 90)


@sqlite_only
@pytest.mark.parametrize("code", ["MESSAGE_ID_INVALID", "A_CODE_FROM_NEXT_YEAR"])
async def test_a_table_that_cannot_be_edited_is_posted_anew(evening, code):
    room = await evening.match("hundred", 3)
    await evening.wait()
    old = room.board
    if code == "MESSAGE_ID_INVALID":
        evening.world.delete(old)
    else:
        evening.faults.add(Fault(bad_request(code), method="edit", chat_id=room.chat.id, times=9))
    await room.move()
    await evening.until(lambda: room.find("gist:") and room.board.id > old.id)


@sqlite_only
@pytest.mark.parametrize(
    "code", ["CHAT_RESTRICTED", "CHAT_WRITE_FORBIDDEN", "A_CODE_FROM_NEXT_YEAR"]
)
async def test_a_chat_that_refuses_everything_is_given_up_on_and_the_players_are_told(
    evening, code
):
    room = await evening.match("hundred", 3)
    await evening.wait()
    room.chat.refusal_code = code
    await room.move()
    await room.guests[0].private.shows("finish the game here")
    await evening.wait(100)
    assert evening.sandbox.refusals[f"Bad Request: {code}"] <= 5


@sqlite_only
async def test_a_bad_network_does_not_count_towards_giving_a_chat_up(evening):
    room = await evening.match("hundred", 3)
    await evening.wait()
    guest = await room.next_up()
    evening.faults.add(Fault(bad_gateway(), chat_id=guest.user.id, times=2))
    evening.faults.add(Fault(bad_request("A_CODE_FROM_NEXT_YEAR"), chat_id=guest.user.id))
    await room.move()
    await evening.wait(15)
    assert legal_buttons(guest.hand)


@sqlite_only
async def test_a_record_that_the_group_may_not_have_goes_to_the_asker(evening):
    room = await evening.match("war")
    await room.play_out()
    room.chat.bot_may_send_files = False
    assert "your private chat" in (await room.guests[1].ask(room, "/replay")).text
    assert room.guests[1].private.last.file.content.startswith(b"koloda record")
    assert "Send /replay" in (await room.admin.ask(room, "/replay")).text


@sqlite_only
@pytest.mark.parametrize(
    "page",
    [
        (404, "<h1>Not Found</h1>"),
        (401, '{"error": "no"}'),
        (403, ""),
        (200, "<html>"),
        (200, '{"ok":false}'),
        (200, '{"ok":true}'),
        (409, "[]"),
    ],
    ids=str,
)
async def test_only_telegrams_own_answer_is_a_verdict(evening, page):
    room = await evening.match("hundred", 3)
    for method in ("getMe", "getUpdates", "edit"):
        evening.faults.add(Fault(page=page, method=method, times=3))
    await evening.restart()
    await evening.wait(20)
    await room.move(3)
    assert not (await room.stored()).place.muted


async def test_a_game_asked_for_in_a_posts_comments_stays_there(evening):
    guests = [await evening.guest(name) for name in ("Ann", "Bob", "Cat")]
    group = await evening.group(*guests, supergroup=True)
    post = evening.world.say(group.admin.user, group.chat, "A post")
    room = Room(evening, group.chat, guests=guests, thread=post.id)
    await evening.match("hundred", room=room)
    await guests[0].ask(room, "/help")
    other = evening.world.say(group.admin.user, group.chat, "Another post")
    await evening.wait(15)
    await group.admin.say(Room(evening, group.chat, thread=other.id), "/table")
    await room.play_out()
    assert {message.thread for message in room.messages[1:]} == {post.id}


@sqlite_only
async def test_a_game_asked_for_in_a_private_topic_stays_there_while_the_topic_lasts(evening):
    zoe = await evening.guest()
    await evening.wait()
    main, zoe.private.chat.topics = zoe.private, {7: "open"}
    zoe.private = topic = Room(evening, main.chat, 7, (zoe,))
    await evening.lobby("hundred", room=topic)
    await zoe.tap(topic, "Start")
    await topic.move()
    assert len(main.messages) == 1
    evening.world.set_topic(main.chat, zoe.user, 7, "deleted")
    await evening.until(lambda: main.find("m:"))


@sqlite_only
async def test_an_anonymous_admin_is_told_how_to_kick_and_bots_are_ignored(evening):
    room = await evening.lobby("war")
    evening.world.say(ANONYMOUS_ADMIN, room.chat, "/kick")
    await room.shows("/kick name")
    evening.world.say(ANONYMOUS_ADMIN, room.chat, "/kick ann")
    await room.shows("Ann is out")
    await room.admin.say(room, "/stop")
    evening.world.say(User(77, "Other", is_bot=True), room.chat, "/play@koloda_bot war")
    await evening.wait()
    assert (await room.stored()).phase is Phase.CLOSED


async def test_new_names_are_followed(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    guest.user.name, evening.world.bot = "Renamed", replace(BOT, username="cards_bot")
    await guest.move()
    await room.shows("Renamed")
    await evening.wait(70)
    assert all("cards_bot" in button["url"] for button in room.board.buttons if "url" in button)
    assert "How to play" in (await guest.ask(room, "/help@cards_bot")).text


async def test_a_new_bot_knows_that_nobody_has_opened_its_chat(evening):
    lobby, match = await evening.lobby(), await evening.match("hundred", 3)
    bystander = await evening.guest()
    await evening.wait()
    evening.world.change_bot(replace(BOT, id=BOT.id + 1, username="other_bot"))
    await evening.restart()
    await match.shows("can’t send cards to Ann, Bob, Cat")
    await evening.wait()
    assert await evening.until(lambda: lobby.find("Join")) and not (await lobby.stored()).seats
    assert "other_bot" in (await bystander.tap(lobby, "Join")).url
    assert not [text for text in evening.sandbox.refusals if "Forbidden" in text]
    for guest in match.guests:
        await guest.say(guest.private, "/start")
    await match.move(3)


@sqlite_only
async def test_a_webhook_set_by_something_else_is_named(evening, caplog):
    evening.expects_errors = True
    await evening.world.updates.set_webhook(f"{DEAD_URL}/its-secret-path", None)
    await evening.wait(200)
    assert f"webhook at 127.0.0.1:{DEAD_PORT}" in caplog.text
    assert "its-secret" not in caplog.text and "Another copy" not in caplog.text


@sqlite_only
@pytest.mark.parametrize("same_file", [True, False])
async def test_a_new_copy_waits_for_the_old_one_to_stop(evening, tmp_path, same_file):
    evening.expects_errors = True
    await evening.wait(60)
    new = evening.launch(**{} if same_file else {"database": str(tmp_path / "other.db")})
    await evening.wait(100)
    await evening.stop()
    evening.bot = new
    await evening.wait(60)
    await (await evening.guest()).private.shows("Hello")


@sqlite_only
async def test_stale_commands_are_declined_and_different_questions_answered(evening):
    room = await evening.group(ann := await evening.guest())
    await evening.stop()
    await ann.say(room, "/play war")
    await evening.restart(down_for=20 * 3600)
    for command in ("/help", "/rules war", "/rules kings", "/rules kings"):
        await ann.say(room, command)
    await evening.wait(15)
    assert (await evening.ledger.tables(), len(room.messages)) == ([], 5)
    assert "I was offline" in room.messages[1].text


def test_certifis_roots_are_trusted_where_the_system_has_none(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    assert transport.trusted_roots().cert_store_stats()["x509_ca"] > 50


@sqlite_only
@pytest.mark.parametrize("wrong", [[1], "1", 2**70, 1.5, None], ids=str)
async def test_an_update_with_a_wrong_id_is_skipped_and_harms_no_table(evening, wrong):
    room = await evening.match("war")
    board, flip = room.find("Flip")
    sender = room.guests[0].user.to_json()
    query = {"id": "1", "chat_instance": "1", "data": flip["callback_data"]}
    for message, who in (
        (board.to_json(), sender | {"id": wrong}),
        (board.to_json() | {"chat": {"id": wrong, "type": "group"}}, sender),
    ):
        evening.world.updates.push("callback_query", query | {"message": message, "from": who})
    await asyncio.sleep(0)
    await room.guests[1].tap(room, "Flip")
    assert await room.number() == 1


@sqlite_only
@pytest.mark.parametrize(("game", "button"), [("hundred", "m:"), ("war", "Flip")])
async def test_a_held_private_game_says_so_and_speaks_of_no_clock(evening, game, button):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private)
    await zoe.tap(zoe.private, "Start")
    await evening.wait()
    evening.faults.add(Fault(too_many_requests(237), chat_id=zoe.user.id))
    await zoe.say(zoe.private, "/table")
    await evening.wait(5)
    assert "update this chat for about 4 min" in (await zoe.tap(zoe.private, button)).toast


@sqlite_only
async def test_start_says_that_a_private_chat_is_held(evening):
    zoe = await evening.guest()
    await evening.lobby(room=zoe.private)
    await evening.wait()
    evening.faults.add(Fault(too_many_requests(237), chat_id=zoe.user.id))
    await zoe.tap(zoe.private, "bot+:")
    await evening.wait(5)
    assert "update this chat for about 4 min" in (await zoe.tap(zoe.private, "Start")).toast
