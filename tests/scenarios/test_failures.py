"""The process, the network and the database fail; the game does not."""

import asyncio
import ssl
from contextlib import asynccontextmanager

import pytest

from bot.sandbox.errors import ApiError, bad_gateway, bad_request, too_many_requests
from bot.sandbox.faults import Fault
from bot.storage import postgres, sqlite
from bot.storage.database import Unavailable
from bot.tables.action import Action
from bot.tables.policy import turns
from bot.tables.table import Phase
from bot.telegram.api import transport
from bot.telegram.screens import tables
from games.registry import GAMES
from tests.harness.evening import SHORTEST
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.ports import DEAD_PORT, DEAD_URL
from tests.harness.secrecy import stamp_of
from tests.harness.wording import is_button, says


async def make_a_move(room):
    if (await room.stored()).game.has_hands:
        await room.move()
    else:
        await room.evening.wait(1)
        await room.guests[0].tap(room, Action.FLIP)


@pytest.mark.parametrize("game", first_quick(*GAMES))
async def test_a_restart_in_any_phase_loses_nothing(evening, game):
    room = await evening.lobby(game, GAMES[game].min_seats, options=SHORTEST)
    await evening.restart(down_for=3600)
    await room.guests[0].tap(room, Action.START)
    await make_a_move(room)
    before = (await room.stored()).match
    await evening.restart(down_for=3600)
    assert (await room.stored()).match == before
    await room.play_out()
    await evening.restart()
    assert says(room, "standings-title") == 1
    await evening.ledger.check_results()


async def test_nobody_loses_turn_time_while_the_bot_is_down(evening):
    room = await evening.match("hundred", 3, veterans=True)
    await room.move(3)
    await evening.wait(40)
    await evening.restart(down_for=600)
    await evening.wait(12)
    assert await room.number() == 3
    await evening.wait(15)
    assert await room.number() == 4


async def test_a_press_made_while_the_bot_was_down_counts_though_too_old_to_answer(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    await evening.stop()
    evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
    await evening.restart(down_for=60)
    assert await room.number() == 1


@pytest.mark.parametrize(
    "fault",
    [
        {"error": bad_gateway()},
        {"error": ApiError(500, "Internal Server Error: restart")},
        {"error": too_many_requests(3)},
        {"lose_reply": True},
        {"delay": 8},
    ],
    ids=["502", "500", "429", "reply lost", "slept off"],
)
async def test_a_move_stands_and_the_screens_catch_up_after_failed_calls(evening, fault):
    room = await evening.match("hundred", 3)
    await room.on_turn()
    evening.faults.add(Fault(method="edit", times=6, **fault))
    await room.move()
    await evening.wait(30)
    await room.shows_move(1, within=1)
    assert [stamp_of(guest.hand) for guest in room.guests] == [1, 1, 1]


async def test_a_hand_sent_twice_is_harmless(evening):
    room = await evening.lobby("hundred", 3)
    for guest in room.guests:
        evening.faults.add(Fault(lose_reply=True, method="send", chat_id=guest.user.id))
    await room.guests[0].tap(room, Action.START)
    await evening.wait()
    guest = await room.on_turn()
    twin, data = guest.private.messages[-2], guest.offered[0]["callback_data"]
    assert twin.text == guest.hand.text
    await guest.move()
    assert says((await guest.press(twin, data)).toast, "stale-their-turn")
    assert await room.number() == 1


@sqlite_only
async def test_when_both_copies_of_a_hand_go_unanswered_the_old_message_shows_it_too(evening):
    zoe = await evening.guest()
    room = await evening.lobby("hundred", room=zoe.private)
    await evening.wait()
    lobby = room.find("start:")[0]
    evening.faults.add(Fault(lose_reply=True, method="send", times=99))
    await zoe.tap(room, "start:")
    await evening.wait(60)
    assert stamp_of(room.chat.messages[lobby.id]) == await room.number()


@sqlite_only
async def test_a_hand_that_changed_while_its_copies_went_unanswered_is_sent_as_it_now_is(evening):
    room = await evening.lobby("hundred", 3, options=["pace:0"])
    for guest in room.guests:
        evening.faults.add(Fault(lose_reply=True, method="send", chat_id=guest.user.id, times=2))
    await room.guests[0].tap(room, Action.START)
    await evening.until(lambda: all(says(guest.private, "total") == 2 for guest in room.guests))
    await room.move()
    await evening.wait(10)  # less than a nudge takes
    assert [stamp_of(guest.hand) for guest in room.guests] == [1, 1, 1]


async def test_a_429_delays_only_its_own_chat(evening):
    room = await evening.match("hundred", 3)
    evening.faults.add(Fault(too_many_requests(40), chat_id=room.chat.id))
    started = evening.clock.now()
    await room.move(4)
    await evening.wait(20)
    assert evening.clock.now() - started < 30
    assert says(room.board, "total", total=0)
    await evening.wait(25)
    await room.shows_move(4, within=1)


async def test_two_minutes_without_a_network_cost_nobody_their_turn(evening):
    room = await evening.match("hundred", 3)
    await room.move(3)
    evening.faults.offline = True
    await evening.wait(120)
    evening.faults.offline = False
    await evening.wait(20)
    assert await room.number() == 3
    await room.play_out()


async def test_a_clock_waits_for_the_hand_but_only_one_more_turn(evening):
    room = await evening.match("hundred", 3, veterans=True)
    await room.move(2)
    table = await room.stored()
    fourth = table.seats[(table.match.state.turn + 1) % 3].person.id
    evening.faults.add(Fault(bad_gateway(), chat_id=fourth, times=1000))
    await room.move()
    await evening.wait(115)
    assert await room.number() == 3
    await evening.wait(10)
    assert await room.number() == 4


async def test_a_late_hand_gets_its_full_time(evening):
    room = await evening.match("hundred", 3, veterans=True)
    await room.move(2)
    table = await room.stored()
    evening.faults.add(
        Fault(
            too_many_requests(30), chat_id=table.seats[(table.match.state.turn + 1) % 3].person.id
        )
    )
    await room.move()
    await evening.wait(85)
    assert await room.number() == 3
    await evening.wait(10)
    assert await room.number() == 4


async def test_an_update_that_arrives_twice_is_one_move(evening):
    room = await evening.match("war")
    evening.faults.repeat_chance = 0.6
    for _ in range(8):
        await make_a_move(room)
        await evening.restart()
    assert evening.sandbox.calls["answerCallbackQuery"] > 10
    assert await room.number() == 8


async def test_ids_that_start_lower_after_a_quiet_week_are_not_mistaken_for_old_ones(evening):
    zoe = await evening.guest()
    await evening.wait(30)
    evening.clock.jump(8 * 24 * 3600)
    assert says(await zoe.ask(zoe.private, "/help"), "help")


async def test_an_unreadable_update_is_skipped(evening, caplog):
    zoe = await evening.guest()
    evening.world.updates.push("message", {"message_id": "?", "chat": 7})
    evening.world.updates.push("callback_query", ["nonsense"])
    assert says(await zoe.ask(zoe.private, "/help"), "help")
    assert caplog.text.count("could not be read") == 2


@pytest.mark.parametrize("trouble", first_quick("will not load", "has a bug", "cannot be drawn"))
async def test_a_table_that_fails_is_set_aside_and_the_others_play_on(
    evening, monkeypatch, trouble
):
    evening.expects_errors = True
    broken, sound = await evening.match("hundred", 3), await evening.match("hundred", 3)
    table_id, guest = (await broken.stored()).id, await broken.on_turn()

    def sabotage(module, name):
        original = getattr(module, name)
        monkeypatch.setattr(
            module,
            name,
            lambda table, *rest: (
                1 / 0 if getattr(table, "public", table).id == table_id else original(table, *rest)
            ),
        )

    if trouble == "will not load":
        await evening.ledger.run("UPDATE tables SET data = '{\"id\": []}' WHERE id = $1", table_id)
    else:
        sabotage(*((turns, "position") if trouble == "has a bug" else (tables, "for_player")))
    await guest.press(guest.hand, guest.offered[0]["callback_data"])

    assert is_button((await broken.hears("table-set-aside")).buttons[0], Action.NEW_GAME)
    await sound.play_out()
    await guest.say(broken, "/play war")
    assert (await broken.stored()).phase is Phase.LOBBY


async def test_nothing_is_acknowledged_or_half_written_while_commits_fail(evening, monkeypatch):
    evening.expects_errors = True
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    with monkeypatch.context() as disk_full:
        for kind in (sqlite.SQLite, postgres.Postgres):

            @asynccontextmanager
            async def failing(self, original=kind.transaction):
                async with original(self) as session:
                    yield session
                    raise Unavailable("database or disk is full")

            disk_full.setattr(kind, "transaction", failing)
        press = evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
        await evening.wait(140)
        assert evening.world.updates.is_pending(press.update_id)
        assert (await room.number(), await evening.ledger.run("SELECT * FROM moves")) == (0, [])
    await evening.wait(5)
    assert not evening.world.updates.is_pending(press.update_id)
    assert await room.number() == 1
    await room.play_out()
    await evening.ledger.check_logs()


@sqlite_only
async def test_the_bot_waits_for_a_network_at_start_up(evening):
    await evening.stop()
    evening.faults.offline = True
    await evening.start()
    await evening.wait(60)
    evening.faults.offline = False
    zoe = await evening.guest()
    await zoe.private.hears("welcome")


@sqlite_only
async def test_a_token_revoked_mid_game_stops_the_bot_with_a_clear_line(evening):
    evening.sandbox.token = "1:another"
    bot, evening.bot = evening.bot, None
    await evening.until(bot.done)
    assert "rejected BOT_TOKEN" in str(bot.exception())


@sqlite_only
async def test_a_second_copy_on_the_same_token_gives_way_and_both_say_why(
    evening, tmp_path, caplog
):
    evening.expects_errors = True
    await evening.wait(90)
    second = evening.launch(database=str(tmp_path / "other.db"))
    await evening.wait(115)
    assert not second.done()
    await evening.until(second.done)
    assert "Another copy of the bot is running with the same BOT_TOKEN" in str(second.exception())
    assert "Another copy" in caplog.text
    await (await evening.guest()).private.hears("welcome")


@sqlite_only
async def test_a_second_copy_on_the_same_file_is_named(evening):
    second = evening.launch()
    await evening.until(second.done, 130)
    assert "Another copy of Koloda is already using" in str(second.exception())


@sqlite_only
@pytest.mark.parametrize(
    ("description", "outcome"),
    [
        ("message to edit not found", "posted anew"),
        ("message can't be edited", "posted anew"),
        ("there is no text in the message to edit", "posted anew"),
        ("message is not modified: specified new message content is the same", "dropped"),
        ("can't parse entities: unsupported start tag", "dropped"),
        ("BUTTON_DATA_INVALID", "dropped"),
        ("reply markup is too long", "dropped"),
        ("message is too long", "dropped"),
        ("chat not found", "given up"),
        ("have no write access to the chat", "given up"),
        ("not enough rights to send text messages to the chat", "given up"),
        ("message thread not found", "given up"),
        ("TOPIC_CLOSED", "given up"),
        ("TOPIC_DELETED", "given up"),
    ],
)
async def test_each_refusal_of_an_edit_has_one_outcome(evening, description, outcome):
    evening.expects_errors = True
    room = await evening.lobby("war")
    await evening.wait()
    lobby, edits = room.board, evening.sandbox.calls["editMessageText"]
    evening.faults.add(Fault(bad_request(description), method="edit", times=100))
    await room.guests[0].tap(room, "bot+:")
    await evening.wait(60)
    assert evening.sandbox.calls["editMessageText"] == edits + 1
    assert (room.board.id != lobby.id) == (outcome == "posted anew")
    assert (await room.stored()).home.reachable != (outcome == "given up")


async def test_a_press_from_a_chat_that_was_given_up_on_brings_its_table_back(evening):
    room = await evening.match("war")
    evening.faults.add(Fault(bad_request("have no write access to the chat"), chat_id=room.chat.id))
    await make_a_move(room)
    await evening.wait(35)
    await make_a_move(room)
    await room.shows_move(2)


@sqlite_only
async def test_a_webhook_set_by_something_else_is_named(evening, caplog):
    evening.expects_errors = True
    await evening.world.updates.set_webhook(f"{DEAD_URL}/its-secret-path", None)
    await evening.wait(200)
    assert f"webhook at 127.0.0.1:{DEAD_PORT}" in caplog.text
    assert "its-secret" not in caplog.text and "Another copy" not in caplog.text


@sqlite_only
@pytest.mark.parametrize("same_file", first_quick(True, False))
async def test_a_new_copy_waits_for_the_old_one_to_stop(evening, tmp_path, same_file):
    evening.expects_errors = True
    await evening.wait(60)
    new = evening.launch(**{} if same_file else {"database": str(tmp_path / "other.db")})
    await evening.wait(100)
    await evening.stop()
    evening.bot = new
    await evening.wait(60)
    await (await evening.guest()).private.hears("welcome")


def test_certifis_roots_are_trusted_where_the_system_has_none(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    assert transport.trusted_roots().cert_store_stats()["x509_ca"] > 50


@sqlite_only
@pytest.mark.parametrize("wrong", [[1], "1", 2**70, 1.5, None], ids=str)
async def test_an_update_with_a_wrong_id_is_skipped_and_harms_no_table(evening, wrong):
    room = await evening.match("war")
    board, flip = room.find(Action.FLIP)
    sender = room.guests[0].user.to_json()
    query = {"id": "1", "chat_instance": "1", "data": flip["callback_data"]}
    for message, who in (
        (board.to_json(), sender | {"id": wrong}),
        (board.to_json() | {"chat": {"id": wrong, "type": "group"}}, sender),
    ):
        evening.world.updates.push("callback_query", query | {"message": message, "from": who})
    await asyncio.sleep(0)
    await room.guests[1].tap(room, Action.FLIP)
    assert await room.number() == 1
