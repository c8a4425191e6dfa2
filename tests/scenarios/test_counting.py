"""The cards decide the places, who played decides what is counted, and a kick means something."""

import pytest

from bot.tables.action import Action
from bot.tables.policy import flips, turns
from bot.tables.table import Phase
from tests.harness.evening import Room
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says


async def wins(evening):
    rows = await evening.ledger.run("SELECT user_id, wins FROM stats")
    return {evening.world.chats[user_id].title: count for user_id, count in rows}


async def kick(room, by, name):
    await by.say(room, "/kick")
    await by.tap(room, name)


async def names(room):
    return [person.name for person in (await room.stored()).owners]


@pytest.mark.parametrize("game", first_quick("maumau", "war"))
async def test_a_kick_changes_no_place_and_the_match_is_not_counted_for_its_target(evening, game):
    room = await evening.match(game, 2, options=["length:quick"])
    while not (await room.stored()).seats[1].own_moves:
        await (room.move() if game == "maumau" else room.guests[1].tap(room, "flip:"))
    await kick(room, room.admin, "Bob")
    await evening.wait()
    await room.play_out()
    table = await room.stored()
    assert table.dealt.places == table.game.places(table.match.state)
    assert await wins(evening) == {"Ann": table.dealt.places[0] == 1}
    assert "Bob 🚪" in room.last.text and says(room.last, "match-not-counted", names="Bob")


async def test_leaving_is_a_match_not_won_whatever_the_cards_say(evening):
    room = await evening.match("war", 6)
    table = await room.stored()
    places = table.game.places(flips.flip_on(turns.position(table), None).state)
    winner = room.guests[places.index(1)]
    await winner.say(room, "/leave")
    await room.admin.tap(room, "finish:")
    standings = await room.hears("standings-title")
    assert f"🥇 {winner.name} 🚪" in standings.text and says(standings, "win-not-counted")
    assert set((await wins(evening)).values()) == {0}
    await next(guest for guest in room.guests if guest is not winner).tap(room, Action.REMATCH)
    assert len(await names(room)) == 5


async def test_forget_me_after_the_end_takes_only_the_name(evening):
    room = await evening.match("hundred", 3)
    await room.play_out()
    ann, bob, _ = room.guests
    before = await room.stored()
    await bob.press(bob.private.last, "forget")
    await bob.press(bob.private.last, "erase")
    await evening.wait(30)
    after = await room.stored()
    assert (after.match.places, after.seats[1].presence, after.seats[1].person) == (
        before.match.places,
        "here",
        None,
    )
    assert "Bob" not in ann.private.last.text
    evening.history.clear()  # the audit could no longer tell which seat was his


@pytest.mark.parametrize("how", first_quick("by an admin", "from the group"))
async def test_an_admins_removal_holds_in_the_chat_for_a_day(evening, how):
    room = await evening.match("hundred", 3)
    ann, _, cat = room.guests
    if how == "from the group":
        evening.world.quit_group(cat.user, room.chat, room.admin.user)
    else:
        await kick(room, room.admin, "Cat")
    await evening.wait()
    assert says((await cat.tap(room, "join:")).toast, "banned")
    await room.play_out()
    standings, rematch = room.find(Action.REMATCH)
    for data in ("new", "open:war", "set:turn_seconds:86400", rematch["callback_data"]):
        assert says((await cat.press(standings, data)).toast, "banned")
    assert says(await cat.ask(room, "/play war"), "banned")
    await ann.say(room, "/play war")
    assert says((await cat.tap(room, Action.JOIN)).toast, "banned")
    await ann.say(room, "/stop")
    await evening.skip(24 * 3600)
    await cat.say(room, "/play war")
    assert await names(room) == ["Cat"]


async def test_only_an_admin_lets_back_whom_an_admin_removed(evening):
    room = await evening.match("hundred", 3)
    ann, _, cat = room.guests
    await kick(room, room.admin, "Cat")
    for label in (Action.MENU, Action.LET_BACK):
        await ann.tap(room, label)
    assert says((await ann.tap(room, "let-back:")).toast, "banned-by-an-admin")
    await room.admin.tap(room, "let-back:")
    await cat.tap(room, Action.JOIN)
    assert await evening.until(lambda: cat.hand)
    assert await evening.ledger.run("SELECT * FROM bans") == []


async def test_the_players_own_removal_holds_for_their_party_only(evening):
    room = await evening.lobby("war", 2, computers=1)
    ann, bob = room.guests
    await kick(room, ann, "Bob")
    for _ in range(2):
        await ann.tap(room, Action.START)
        await room.play_out()
        await ann.tap(room, Action.REMATCH)
        await evening.wait()
        assert says((await bob.tap(room, Action.JOIN)).toast, "removed-from-party")
    await bob.say(room, "/play war")
    assert await names(room) == ["Bob"]


async def test_rematch_keeps_the_host_seats_whoever_taps_and_works_again(evening):
    room = await evening.match("war", 3)
    await room.play_out()
    ann, bob, cat = room.guests
    assert says((await bob.tap(room, Action.REMATCH)).toast, "seated-here")
    await cat.tap(room, Action.LEAVE)
    assert says((await cat.tap(room, Action.REMATCH)).toast, "seated-here")
    assert ((await room.stored()).host_id, await names(room)) == (
        ann.user.id,
        ["Ann", "Bob", "Cat"],
    )
    await ann.say(room, "/stop")
    await cat.tap(room, Action.REMATCH)
    assert (await room.stored()).phase is Phase.LOBBY


async def test_an_old_rematch_does_not_cost_the_chat_its_options(evening):
    room = await evening.match("war")
    await room.play_out()
    ann = room.guests[0]
    await evening.lobby("war", room=room, options=["option:deck:52"])
    await ann.say(room, "/stop")
    await ann.tap(room, Action.REMATCH)
    await ann.press(room.last, f"option:{(await room.stored()).id}:tie_down:1")
    await ann.say(room, "/stop")
    await ann.say(room, "/play war")
    assert (await room.stored()).settings.options == {"deck": 52, "tie_down": 1}


async def test_a_lobby_in_another_topic_gives_no_say_over_a_running_table(evening):
    ann, bob, troll = [await evening.guest(name) for name in ("Ann", "Bob", "Troll")]
    forum = await evening.group(ann, bob, troll, forum=True)
    evening.world.set_topic(forum.chat, forum.admin.user, 5, "open")
    await evening.match("war", room=Room(evening, forum.chat, 5, (ann, bob)))
    await troll.say(forum, "/play war")
    assert says((await troll.press(forum.last, "language:ru")).toast, "settings-are-for-host")
    await ann.press(forum.last, "language:ru")
    assert {table.settings.language for table in await evening.ledger.tables()} == {"ru"}


@sqlite_only
async def test_joining_and_leaving_does_not_keep_a_lobby_from_starting(evening):
    room, troll = await evening.lobby("war"), await evening.guest()
    for _ in range(5):
        await troll.tap(room, Action.JOIN)
        await troll.tap(room, Action.LEAVE)
        await evening.wait(30)
    await room.guests[1].tap(room, Action.START)
    assert (await room.stored()).phase is Phase.PLAYING


@sqlite_only
async def test_a_lobby_that_came_to_nothing_leaves_nothing(evening):
    room = await evening.group(troll := await evening.guest())
    for _ in range(5):
        await troll.tap(room, "open:war")
        await troll.tap(room, Action.LEAVE)
        await evening.wait(7)
    await troll.tap(room, "open:war")
    await evening.wait(890)
    assert len(room.messages) == 2
    await evening.wait(20)
    assert len(room.messages) == 1


async def test_a_rematch_does_not_seat_someone_who_has_been_banned_since(evening):
    room = await evening.match("war", 3)
    ann, bob, cat = room.guests
    await room.play_out()
    standings, rematch = room.find(Action.REMATCH)
    await cat.say(room, "/play kings")
    await room.admin.say(room, "/kick Cat")
    await ann.press(standings, rematch["callback_data"])
    assert [person.name for person in (await room.stored()).owners] == [ann.name, bob.name]


async def test_forget_me_leaves_only_the_id_that_a_removal_keeps(evening):
    room = await evening.match("hundred", 3)
    ann, bob, cat = room.guests
    await room.move(3)
    await kick(room, ann, "Cat")
    await bob.tap(room, Action.AGREE)
    await evening.wait()
    await cat.press(cat.private.last, "erase")
    assert says((await cat.tap(room, "join:")).toast, "removed-from-party")
    await cat.press(cat.private.last, "erase")
    await room.play_out()
    names = "tables receipts screens table_messages open_pages mentions played stats labels"
    names += " outbox expiring"
    for name in names.split():
        assert str(cat.user.id) not in str(await evening.ledger.run(f"SELECT * FROM {name}")), name
    assert (await room.stored()).party.removed == [cat.user.id]
    evening.history.clear()  # the audit could no longer tell which seat was hers


async def test_resume_brings_its_player_back(evening):
    room = await evening.match("maumau", 2)
    _, bob = room.guests
    while not all(seat.misses for seat in (await room.stored()).seats):
        await evening.wait(10)
    await room.admin.tap(room, Action.BREAK)
    await bob.tap(room, Action.RESUME)
    match = await room.stored()
    assert (match.seats[1].misses, match.seats[1].presence) == (0, "here")


async def test_a_host_who_was_away_at_the_end_hosts_the_rematch_once_they_sit_down(evening):
    room = await evening.match("hundred", 3, options=["length:knockout", "option:lives:3"])
    ann, *room.guests = room.guests
    while (await room.stored()).seats[0].presence == "here":
        await (room.move() if any(guest.offered for guest in room.guests) else evening.wait(5))
    await room.play_out()
    assert (await room.stored()).seats[0].presence == "away"
    await room.guests[0].tap(room, Action.REMATCH)
    assert (await room.stored()).host_id == room.guests[0].user.id
    await ann.tap(ann.private, Action.IM_IN)
    assert (await room.stored()).host_id == ann.user.id
