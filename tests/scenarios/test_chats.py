"""Topics, supergroups, lost rights, odd names and mixed languages."""

from dataclasses import replace

import pytest

from bot.sandbox.errors import bad_gateway, bad_request
from bot.sandbox.faults import Fault
from bot.sandbox.model import User
from bot.sandbox.world import ANONYMOUS_ADMIN, BOT
from bot.tables.action import Action
from bot.tables.table import Phase
from bot.wording.rules import in_short
from bot.wording.texts import texts
from games.maumau import GAME as MAUMAU
from locales import LANGUAGES
from tests.harness.evening import Room
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says, words


def calls(evening):
    return sum(n for text, n in evening.sandbox.refusals.items() if "not modified" not in text)


async def test_each_topic_has_its_own_table_and_keeps_every_message(evening):
    first, second = await evening.topics(5, 9)
    await evening.match("hundred", room=first)
    await evening.match("war", room=second)
    await evening.restart()
    await second.hears("standings-title", within=300)
    await first.play_out()
    posted = [message for _, message in evening.history if message.chat is first.chat][1:]
    assert {(m.topic, bool(says(m, "war/game"))) for m in posted if m.buttons} == {
        (5, False),
        (9, True),
    }


@pytest.mark.parametrize("fate", first_quick("closed", "removed", "muted"))
async def test_players_finish_in_private_when_the_group_is_out_of_reach(evening, fate):
    (room,) = await evening.topics(5)
    await evening.match("hundred", room=room)
    await evening.wait()
    admin = room.admin.user
    if fate == "removed":
        evening.world.remove_bot(room.chat, admin)
    elif fate == "muted":
        evening.world.restrict_bot(room.chat, admin, write=False, photos=False)
    else:
        evening.world.set_topic(room.chat, admin, 5, fate)
    await room.move()
    await room.guests[0].private.hears("group-unreachable")
    await room.play_out()
    await evening.wait(120)
    assert (await room.stored()).phase is Phase.FINISHED
    assert calls(evening) <= 2


async def test_a_game_without_hands_reports_in_private_when_the_bot_is_removed(evening):
    room = await evening.match("war")
    evening.world.remove_bot(room.chat, room.admin.user)
    await room.guests[1].private.hears("standings-title", within=300)


@pytest.mark.parametrize("fate", ["closed", "muted"])
async def test_the_table_returns_when_the_bot_may_write_again(evening, fate):
    (room,) = await evening.topics(5)
    await evening.match("hundred", room=room)
    for allowed in (False, True):
        if fate == "closed":
            evening.world.set_topic(room.chat, room.admin.user, 5, "open" if allowed else "closed")
        else:
            evening.world.restrict_bot(room.chat, room.admin.user, write=allowed, photos=allowed)
        await room.move()
        await evening.wait()
    await room.shows_move(2, within=1)


async def test_a_deleted_table_is_posted_again(evening):
    room = await evening.match("hundred", 3)
    await evening.wait()
    del room.chat.messages[room.board.id]
    await room.move()
    await room.shows_move(1)


async def test_a_press_on_a_message_too_old_to_come_with_its_topic(evening):
    (room,) = await evening.topics(5)
    await evening.match("war", room=room)
    message, flip = room.find(Action.FLIP)
    await room.guests[0].press(message, flip["callback_data"], accessible=False)
    assert await room.number() == 1
    assert (await room.guests[0].press(message, "open:war", accessible=False)).toast
    assert len(await evening.ledger.tables()) == 1


@pytest.mark.parametrize("order", first_quick("old new", "new old", ""))
async def test_table_settings_and_standings_follow_a_group_that_becomes_a_supergroup(
    evening, order
):
    room = await evening.match("hundred", 3)
    ann = room.guests[0]
    await room.play_out()
    await ann.say(room, "/settings")
    await ann.tap(room, words("minutes", count=5))
    await ann.tap(room, Action.REMATCH)
    await ann.tap(room, Action.START)
    await evening.wait(15)
    room.chat = evening.world.upgrade(room.chat, room.admin.user, announce=tuple(order.split()))
    await room.move()
    await evening.wait()
    await room.shows_move(1)
    await room.play_out()
    await evening.wait()
    assert "of 2" in (await ann.ask(room, "/top hundred")).text
    assert says(await ann.ask(room, "/settings"), "group-settings", turn=words("minutes", count=5))


async def test_odd_names_are_plain_short_and_distinguishable(evening):
    names = [
        "\u3164\u115f",
        "W" * 64,
        "\u202eשלום",
        "Ann",
        "Ann",
        "Аnn",
        "<b>x</b>",
        "@someone",
        "/stop",
        "t.me/spam",
        "🤖 Robot 1",
        "Z" + "\u0301" * 60,
    ]
    guests = [await evening.guest(name) for name in names]
    room = await evening.match("maumau", room=await evening.group(*guests, title="<i>@all</i>"))
    await evening.wait()
    for message in (room.board,):
        listed = [
            line[2:].partition(" — ")[0].strip(" 👑")
            for line in message.text.splitlines()
            if " — " in line
        ]
        assert len(set(listed)) == 12
        assert max(map(len, listed)) <= 16
        assert {words("nameless"), "<b>x</b>", "@someone", "/stop", "Ann 2", "Аnn 3"} <= set(listed)
        assert "\u202e" not in message.text
    for _, message in evening.history:
        assert not {entity["type"] for entity in message.entities} & {
            "mention",
            "url",
            "bot_command",
            "italic",
        }


async def test_an_english_speaker_at_a_russian_table(evening):
    anya, bob = await evening.guest("Аня", "ru-RU"), await evening.guest("Bob", "zz")
    room = await evening.match(room=await evening.group(anya, bob))
    await evening.wait()
    assert says(room.board, "game", "ru")
    assert says(anya.hand, "game", "ru")
    assert says(bob.hand, "game")
    assert (await bob.tap(room, Action.RULES)).toast == in_short(texts("en", "maumau"), MAUMAU, {})
    assert says(await bob.ask(room, "/language en"), "settings-are-for-host", "ru")
    await anya.say(room, "/language")
    await anya.tap(room, words("language-name"))
    await room.hears("top")
    assert says(anya.hand, "game", "ru")


@sqlite_only
async def test_an_app_language_that_we_lack_gives_the_operators(evening):
    await evening.restart(language="ru")
    await (await evening.guest("Hans", "zz")).private.hears("welcome", "ru")
    assert (
        evening.world.menus["all_group_chats", ""] == evening.world.menus["all_group_chats", "ru"]
    )
    assert len(evening.world.menus) == 2 * (1 + len(LANGUAGES))


@sqlite_only
async def test_only_lobbies_make_a_sound_in_the_group(evening):
    room = await evening.match("hundred", 3, options=["length:long"])
    await room.play_out()
    loud = {m.id: m for _, m in reversed(evening.history) if m.chat is room.chat and not m.silent}
    assert [says(message, "lobby-title") for message in loud.values()] == [True]
    rounds = (await room.stored()).match.state.round
    assert says(room, "round-title") + says(room, "match-over") == rounds
    assert sum(bool(message.file) for message in room.messages if message.sender == BOT) == 1


@sqlite_only
@pytest.mark.long
async def test_a_picture_is_uploaded_once_and_then_reused(evening):
    room = await evening.match("maumau", 2)
    await room.play_out()
    pictures = [file.content for file in evening.world.files.values()]
    shown = [message for _, message in evening.history if message.file]
    assert len(set(pictures)) == len(pictures) < len(shown)
    assert room.last.file.size and says(room.last, "standings-title")


@sqlite_only
@pytest.mark.parametrize("cause", ["settings", "no right", "upload fails", "upload refused"])
@pytest.mark.parametrize("mid_game", [False, True])
async def test_text_takes_over_from_pictures_with_nothing_lost(evening, cause, mid_game):
    room = await (evening.match if mid_game else evening.lobby)("hundred", 3)
    await evening.wait()
    if cause == "settings":
        await room.guests[0].say(room, "/settings")
        await room.guests[0].tap(room, words("setting-pictures"))
    elif cause == "no right":
        evening.world.restrict_bot(room.chat, room.admin.user, write=True, photos=False)
    else:
        error = bad_gateway() if cause == "upload fails" else bad_request("IMAGE_PROCESS_FAILED")
        for method in ("sendPhoto", "editMessageMedia"):
            evening.faults.add(Fault(error, method=method, times=100))
    if not mid_game:
        await room.guests[0].tap(room, Action.START)
    await room.move()
    await evening.wait(20)
    await room.shows_move(1, within=1)
    assert room.board.file is None
    assert sum(says(message, "total") for message in room.messages) == 1


async def test_a_forward_is_not_a_command(evening):
    room = await evening.match("war")
    host, other = room.guests
    evening.world.forward(host.user, room.chat, await other.say(room, "/stop@koloda_bot"))
    await evening.wait()
    assert (await room.stored()).is_open


@pytest.mark.parametrize("announced", first_quick(False, True))
async def test_a_group_that_was_out_of_reach_gets_its_result_when_it_is_back(evening, announced):
    room = await evening.match("hundred", 3)
    await evening.wait()
    if announced:
        evening.world.restrict_bot(room.chat, room.admin.user, write=False, photos=False)
    room.chat.bot_may_write = False
    await room.play_out()
    assert not says(room, "standings-title")
    room.chat.bot_may_write = True
    if announced:
        evening.world.restrict_bot(room.chat, room.admin.user, write=True, photos=True)
    else:
        await room.admin.say(room, "/table@koloda_bot")
    await evening.wait(30)
    assert says(room, "standings-title") == 1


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
    await zoe.tap(topic, Action.START)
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
    await room.hears("kicked-for-a-day", name="Ann")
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
    assert says(await guest.ask(room, "/help@cards_bot"), "help")


async def test_a_new_bot_knows_that_nobody_has_opened_its_chat(evening):
    lobby, match = await evening.lobby(), await evening.match("hundred", 3)
    bystander = await evening.guest()
    await evening.wait()
    evening.world.change_bot(replace(BOT, id=BOT.id + 1, username="other_bot"))
    await evening.restart()
    await match.hears("cannot-reach", names="Ann, Bob, and Cat")
    await evening.wait()
    assert await evening.until(lambda: lobby.find(Action.JOIN)) and not (await lobby.stored()).seats
    assert "other_bot" in (await bystander.tap(lobby, Action.JOIN)).url
    assert not [text for text in evening.sandbox.refusals if "Forbidden" in text]
    for guest in match.guests:
        await guest.say(guest.private, "/start")
    await match.move(3)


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
    assert says(room.messages[1], "command-too-old")
