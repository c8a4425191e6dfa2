"""Getting to the table."""

import pytest

from bot.sandbox.world import ANONYMOUS_ADMIN, CHANNEL, LINKED_CHANNEL
from bot.tables.action import Action
from bot.tables.table import Phase
from games.registry import GAMES
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says, words


async def seated(room):
    return [seat.person.name if seat.person else "🤖" for seat in (await room.stored()).seats]


async def test_a_newcomer_joins_in_two_taps_and_a_forwarded_link_seats_nobody_else(evening):
    room = await evening.lobby(people=1)
    gran, other = (
        await evening.guest("Gran", known=False),
        await evening.guest("Other", known=False),
    )
    link = (await gran.tap(room, Action.JOIN)).url
    await room.hears("lobby-arriving", names="Gran")
    await other.follow(link)
    await other.private.hears("link-not-yours")
    await other.follow(link.replace(str(gran.user.id), str(other.user.id)))
    await other.private.hears("link-expired")
    assert await seated(room) == ["Ann"]
    await gran.follow(link)
    await gran.private.hears("seated-by-link")
    assert await seated(room) == ["Ann", "Gran"]


async def test_the_sender_of_play_is_on_their_way_too(evening):
    gran = await evening.guest("Gran", known=False)
    room = await evening.group(gran)
    assert says(await gran.ask(room, "/play maumau"), "lobby-arriving", names="Gran 👑")
    await gran.follow((await gran.tap(room, Action.JOIN)).url)
    await room.shows("Gran 👑")


async def test_start_names_those_on_their_way_and_then_deals_without_them(evening):
    room = await evening.lobby()
    gran = await evening.guest("Gran", known=False)
    link = (await gran.tap(room, Action.JOIN)).url
    assert says(
        (await room.guests[0].tap(room, Action.START)).toast, "still-arriving", names="Gran"
    )
    assert (await room.stored()).phase is Phase.LOBBY
    await room.guests[0].tap(room, Action.START)
    await gran.follow(link)
    await gran.private.hears("waiting-for-next")
    assert await seated(room) == ["Ann", "Bob"]


async def test_games_without_hands_need_no_private_chat(evening):
    room = await evening.lobby("war", 1)
    press = await (await evening.guest("Gran", known=False)).tap(room, Action.JOIN)
    assert (press.url, await seated(room)) == (None, ["Ann", "Gran"])


async def test_someone_who_blocks_the_bot_in_the_lobby_is_not_dealt_in_blind(evening):
    room = await evening.lobby(people=3)
    evening.world.block_bot(room.guests[2].user)
    assert says((await room.guests[0].tap(room, Action.START)).toast, "still-arriving", names="Cat")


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
    await room.hears("cannot-reach", names=guest.name)
    await guest.tap(room, Action.PLAY)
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
    await (await evening.guest("Bob")).tap(room, Action.JOIN)
    assert says(
        (await (await evening.guest("Cat")).tap(room, Action.JOIN)).toast, "table-full-or-another"
    )
    assert says((await room.guests[0].tap(room, "bot+:")).toast, "table-full")
    assert await seated(room) == ["Ann", "Bob"]


async def test_joining_at_the_moment_of_the_deal_waits_for_the_next_match(evening):
    room = await evening.lobby("hundred", 3)
    zoe = await evening.guest()
    (lobby, start), (_, join) = room.find(Action.START), room.find(Action.JOIN)
    evening.world.press(room.guests[0].user, lobby, start["callback_data"])
    late = evening.world.press(zoe.user, lobby, join["callback_data"])
    await room.play_out()
    assert says(late.toast, "waiting-or-another")
    assert says((await room.admin.tap(room, Action.REMATCH)).toast, "rematch-is-for-players")
    await room.guests[1].tap(room, Action.REMATCH)
    assert await seated(room) == ["Ann", "Bob", "Cat", "Zoe"]


async def test_a_late_joiner_takes_neither_a_computers_seat_nor_a_leavers(evening):
    room = await evening.match("maumau", 2, computers=1)
    await room.guests[1].say(room, "/leave")
    zoe = await evening.guest()
    assert says((await zoe.tap(room, Action.JOIN)).toast, "waiting-or-another")
    await room.hears("waiting", names="Zoe")
    assert (zoe.hand, await seated(room)) == (None, ["Ann", "Bob", "🤖"])


async def test_one_person_in_two_groups_has_two_hands_each_for_its_own_table(evening):
    ann = await evening.guest("Ann")
    rooms = [await evening.group(ann, title=title) for title in ("Home", "Work")]
    for room in rooms:
        await evening.match("hundred", computers=2, room=room)
    await evening.wait()
    before = [await room.number() for room in rooms]
    hand = await ann.private.hears("in-group", title="Home")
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
    await room.hears("lobby-players", count=0)
    await ann.tap(room, Action.JOIN)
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


@pytest.mark.parametrize("game", first_quick("maumau", "kings", "war", "hundred"))
async def test_one_person_plays_computers_in_private_with_no_clock(evening, game):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private, options=["length:quick", "level:hard"])
    await zoe.tap(zoe.private, Action.START)
    await evening.wait()
    number = await zoe.private.number()
    await evening.wait(200)
    assert await zoe.private.number() == number
    await zoe.private.play_out()
    assert says(await zoe.ask(zoe.private, "/stats"), "stats-with-computers")


async def test_only_allowed_groups_and_their_players_are_served(evening):
    ann, bob = [await evening.guest(name, known=False) for name in ("Ann", "Bob")]
    home = await evening.group(ann)
    await evening.restart(allowed_chats=frozenset({home.chat.id}))
    elsewhere = await evening.group(bob)
    assert str(elsewhere.chat.id) in elsewhere.last.text
    assert says(await bob.ask(elsewhere, "/play war"), "not-served")
    assert says(await ann.ask(ann.private, "/start"), "not-served")

    home.chat = evening.world.upgrade(home.chat, home.admin.user)
    await ann.say(home, "/play maumau")
    await ann.follow((await ann.tap(home, Action.JOIN)).url)
    await ann.tap(home, "bot+:")
    await ann.tap(home, Action.START)
    await ann.say(home, "/stop")
    await evening.wait()
    assert says(await ann.ask(ann.private, "/play"), "choose-game")
    assert len(await evening.ledger.tables()) == 1


async def test_no_rematch_place_is_promised_where_there_is_none(evening):
    room = await evening.match("kings")
    assert says(
        (await (await evening.guest()).tap(room, Action.JOIN)).toast, "table-full-or-another"
    )


async def test_a_second_play_points_to_a_free_seat_in_the_lobby(evening):
    room = await evening.lobby()
    await room.admin.say(room, "/play maumau")
    await room.hears("lobby-already-open", game=words("maumau/game"))


async def test_start_gives_the_link_again_to_a_host_who_skipped_it(evening):
    rose = await evening.guest("Rose", known=False)
    room = await evening.group(rose)
    await rose.say(room, "/play maumau")
    await rose.follow((await rose.tap(room, Action.START)).url)
    await rose.private.hears("seated-by-link")


async def test_the_private_chat_leads_back_to_the_group(evening):
    room = await evening.match("hundred", room=await evening.supergroup())
    await evening.wait()
    await room.move()
    guest = await room.on_turn()
    link = f"https://t.me/c/{str(room.chat.id).removeprefix('-100')}/{room.board.id}"
    assert guest.hand.buttons[-1]["url"] == link
    await room.play_out()
    await guest.tap(guest.private, Action.REMATCH)
    assert len((await room.stored()).owners) == 3
    await evening.wait()
    pointer = await guest.ask(guest.private, "Good luck, all!")
    assert says(pointer, "talk-in-private")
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
    await ann.tap(room, Action.OPTIONS)
    assert says((await bob.tap(room, Action.CALL)).toast, "join-first")
    lobby, call = room.find(Action.CALL)
    await ann.press(lobby, call["callback_data"])
    assert says((await ann.press(lobby, call["callback_data"])).toast, "already-called")
    await evening.wait(15)
    assert (room.mentions, room.find(Action.CALL)) == ([bob.user.id], None)
    await ann.say(room, "/stop")
    await ann.say(room, "/play war")
    await evening.wait()
    await ann.tap(room, Action.OPTIONS)
    assert says((await ann.tap(room, Action.CALL)).toast, "call-too-soon", minutes=10)
