"""Getting to the table."""

import pytest

from bot.sandbox.world import ANONYMOUS_ADMIN, CHANNEL, LINKED_CHANNEL
from bot.tables.table import Phase
from games.registry import GAMES
from tests.harness.marks import sqlite_only


async def seated(room):
    return [seat.person.name if seat.person else "🤖" for seat in (await room.stored()).seats]


async def test_a_newcomer_joins_in_two_taps_and_a_forwarded_link_seats_nobody_else(evening):
    room = await evening.lobby(people=1)
    gran, other = (
        await evening.guest("Gran", known=False),
        await evening.guest("Other", known=False),
    )
    link = (await gran.tap(room, "Join")).url
    await room.shows("Gran, one step to go")
    await other.follow(link)
    await other.private.shows("made for someone else")
    await other.follow(link.replace(str(gran.user.id), str(other.user.id)))
    await other.private.shows("expired")
    assert await seated(room) == ["Ann"]
    await gran.follow(link)
    await gran.private.shows("You’re in")
    assert await seated(room) == ["Ann", "Gran"]


async def test_the_sender_of_play_is_on_their_way_too(evening):
    gran = await evening.guest("Gran", known=False)
    room = await evening.group(gran)
    assert "Gran 👑, one step to go" in (await gran.ask(room, "/play maumau")).text
    await gran.follow((await gran.tap(room, "Join")).url)
    await room.shows("Gran 👑")


async def test_start_names_those_on_their_way_and_then_deals_without_them(evening):
    room = await evening.lobby()
    gran = await evening.guest("Gran", known=False)
    link = (await gran.tap(room, "Join")).url
    assert "Still on their way: Gran" in (await room.guests[0].tap(room, "Start")).toast
    assert (await room.stored()).phase is Phase.LOBBY
    await room.guests[0].tap(room, "Start")
    await gran.follow(link)
    await gran.private.shows("kept you one in the next")
    assert await seated(room) == ["Ann", "Bob"]


async def test_games_without_hands_need_no_private_chat(evening):
    room = await evening.lobby("war", 1)
    press = await (await evening.guest("Gran", known=False)).tap(room, "Join")
    assert (press.url, await seated(room)) == (None, ["Ann", "Gran"])


async def test_someone_who_blocks_the_bot_in_the_lobby_is_not_dealt_in_blind(evening):
    room = await evening.lobby(people=3)
    evening.world.block_bot(room.guests[2].user)
    assert "Still on their way: Cat" in (await room.guests[0].tap(room, "Start")).toast


@pytest.mark.parametrize("announced", [True, False])
async def test_blocking_the_bot_mid_game_is_explained_and_undone(evening, announced):
    room = await evening.match("hundred", 3)
    await evening.wait()
    mover = await room.on_turn()
    guest = next(each for each in room.guests if each is not mover)
    cards = [button["callback_data"].rpartition(":")[2] for button in guest.hand.buttons]
    if announced:
        evening.world.block_bot(guest.user)
    guest.private.chat.bot_status = "blocked"
    guest.private.chat.messages.clear()
    await mover.move()
    await room.shows(f"I can’t send cards to {guest.name}")
    await guest.tap(room, "To my cards")
    hand = await evening.until(lambda: guest.hand)
    assert [button["callback_data"].rpartition(":")[2] for button in hand.buttons] == cards


async def test_a_deleted_hand_comes_back_on_request(evening):
    room = await evening.match()
    guest = await room.on_turn()
    keyboard = guest.hand.keyboard
    guest.private.chat.messages.clear()
    assert (await guest.ask(guest.private, "/hand")).keyboard == keyboard


async def test_a_person_displaces_a_computer_but_not_another_person(evening):
    room = await evening.lobby("kings", 1, computers=1)
    await (await evening.guest("Bob")).tap(room, "Join")
    assert "is full" in (await (await evening.guest("Cat")).tap(room, "Join")).toast
    assert "seats are taken" in (await room.guests[0].tap(room, "bot+:")).toast
    assert await seated(room) == ["Ann", "Bob"]


async def test_joining_at_the_moment_of_the_deal_waits_for_the_next_match(evening):
    room = await evening.lobby("hundred", 3)
    zoe = await evening.guest()
    (lobby, start), (_, join) = room.find("Start"), room.find("Join")
    evening.world.press(room.guests[0].user, lobby, start["callback_data"])
    late = evening.world.press(zoe.user, lobby, join["callback_data"])
    await room.play_out()
    assert "next match" in late.toast
    assert "that table’s players" in (await room.admin.tap(room, "Rematch")).toast
    await room.guests[1].tap(room, "Rematch")
    assert await seated(room) == ["Ann", "Bob", "Cat", "Zoe"]


async def test_a_late_joiner_takes_neither_a_computers_seat_nor_a_leavers(evening):
    room = await evening.match("maumau", 2, computers=1)
    await room.guests[1].say(room, "/leave")
    zoe = await evening.guest()
    assert "next match" in (await zoe.tap(room, "Join")).toast
    await room.shows("Zoe is waiting")
    assert (zoe.hand, await seated(room)) == (None, ["Ann", "Bob", "🤖"])


async def test_one_person_in_two_groups_has_two_hands_each_for_its_own_table(evening):
    ann = await evening.guest("Ann")
    rooms = [await evening.group(ann, title=title) for title in ("Home", "Work")]
    for room in rooms:
        await evening.match("hundred", computers=2, room=room)
    await evening.wait()
    before = [await room.number() for room in rooms]
    hand = await ann.private.shows("👥 Home")
    await ann.press(hand, hand.buttons[0]["callback_data"])
    await ann.private.shows("👥 Work")
    assert [await room.number() for room in rooms] == [before[0] + 1, before[1]]


@pytest.mark.parametrize(
    "disguise", [ANONYMOUS_ADMIN, CHANNEL, LINKED_CHANNEL], ids=lambda u: u.name
)
async def test_a_lobby_opened_in_disguise_is_unseated_until_a_real_person_joins(evening, disguise):
    ann = await evening.guest("Ann")
    room = await evening.group(ann)
    evening.world.say(disguise, room.chat, "/play war")
    await room.shows("At the table: 0")
    await ann.tap(room, "Join")
    await room.shows("Ann 👑")
    evening.world.say(disguise, room.chat, "/stop")
    await evening.wait()
    assert (await room.stored()).is_open == (disguise != ANONYMOUS_ADMIN)


@sqlite_only
@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("Мау мау", "maumau"),
        (" MAU-MAU ", "maumau"),
        ("пьяница", "war"),
        ("Kings and Aces", "kings"),
        ("СТО", "hundred"),
    ],
)
async def test_game_names_are_understood_as_people_type_them(evening, typed, game):
    room = await evening.group(ann := await evening.guest())
    await ann.say(room, f"/play@koloda_bot {typed}")
    assert (await room.stored()).game.name == game


@sqlite_only
async def test_an_unknown_game_gets_the_list_and_other_bots_commands_get_nothing(evening):
    room = await evening.group(ann := await evening.guest())
    await ann.say(room, "/play@other_bot war")
    evening.world.edit(await ann.say(room, "hello"), "/play war")
    await ann.say(room, "/start@koloda_bot hello")
    await evening.wait()
    assert len(room.messages) == 1
    assert len((await ann.ask(room, "/play poker")).buttons) == len(GAMES) + 1


@pytest.mark.parametrize("game", ["maumau", "kings", "war", "hundred"])
async def test_one_person_plays_computers_in_private_with_no_clock(evening, game):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private, options=["length:quick", "level:hard"])
    await zoe.tap(zoe.private, "Start")
    await evening.wait()
    number = await zoe.private.number()
    await evening.wait(200)
    assert await zoe.private.number() == number
    await zoe.private.play_out()
    assert "Against computers" in (await zoe.ask(zoe.private, "/stats")).text


async def test_only_allowed_groups_and_their_players_are_served(evening):
    ann, bob = [await evening.guest(name, known=False) for name in ("Ann", "Bob")]
    home = await evening.group(ann)
    await evening.restart(allowed_chats=frozenset({home.chat.id}))
    elsewhere = await evening.group(bob)
    assert str(elsewhere.chat.id) in elsewhere.last.text
    assert "private" in (await bob.ask(elsewhere, "/play war")).text
    assert "private" in (await ann.ask(ann.private, "/start")).text

    home.chat = evening.world.upgrade(home.chat, home.admin.user)
    await ann.say(home, "/play maumau")
    await ann.follow((await ann.tap(home, "Join")).url)
    await ann.tap(home, "bot+:")
    await ann.tap(home, "Start")
    await ann.say(home, "/stop")
    await evening.wait()
    assert "What shall we play" in (await ann.ask(ann.private, "/play")).text
    assert len(await evening.ledger.tables()) == 1


async def test_no_rematch_place_is_promised_where_there_is_none(evening):
    room = await evening.match("kings")
    assert "is full" in (await (await evening.guest()).tap(room, "Join")).toast


async def test_a_second_play_points_to_a_free_seat_in_the_lobby(evening):
    room = await evening.lobby()
    await room.admin.say(room, "/play maumau")
    await room.shows("gathering here for Mau-Mau. Tap Join")


async def test_start_gives_the_link_again_to_a_host_who_skipped_it(evening):
    rose = await evening.guest("Rose", known=False)
    room = await evening.group(rose)
    await rose.say(room, "/play maumau")
    await rose.follow((await rose.tap(room, "Start")).url)
    await rose.private.shows("You’re in")


async def test_the_private_chat_leads_back_to_the_group(evening):
    room = await evening.match("hundred", room=await evening.supergroup())
    await evening.wait()
    await room.move()
    guest = await room.on_turn()
    link = f"https://t.me/c/{str(room.chat.id).removeprefix('-100')}/{room.board.id}"
    assert guest.hand.buttons[-1]["url"] == link
    await room.play_out()
    await guest.tap(guest.private, "Rematch")
    assert len((await room.stored()).owners) == 3
    await evening.wait()
    pointer = await guest.ask(guest.private, "Good luck, all!")
    assert "Write in the group" in pointer.text
    assert pointer.buttons[0]["url"].endswith(f"/{room.board.id}")


@sqlite_only
async def test_a_newcomer_who_picks_a_game_goes_straight_to_the_start_link(evening):
    room = await evening.group(gran := await evening.guest("Gran", known=False))
    await gran.follow((await gran.tap(room, "open:maumau")).url)
    assert (await room.stored()).owners[0].name == "Gran"


async def test_call_players_mentions_those_who_played_lately_and_have_not_opted_out(evening):
    room = await evening.match("war", 4)
    await room.play_out()
    ann, bob, cat, dan = room.guests
    await cat.press(cat.private.last, "set:callable:off")
    evening.world.quit_group(dan.user, room.chat)
    await ann.say(room, "/play maumau")
    assert "Join the game first" in (await bob.tap(room, "Call players")).toast
    lobby, call = room.find("Call players")
    await ann.press(lobby, call["callback_data"])
    assert "already" in (await ann.press(lobby, call["callback_data"])).toast
    await evening.wait(15)
    assert (room.mentions, room.find("Call players")) == ([bob.user.id], None)
    await ann.say(room, "/stop")
    await ann.say(room, "/play war")
    assert "again in 10 min" in (await ann.tap(room, "Call players")).toast
