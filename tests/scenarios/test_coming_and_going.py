"""The turn clock, absences, hosts and kicks."""

import pytest

from bot.tables.action import Action
from bot.tables.table import Phase
from tests.harness.marks import first_quick
from tests.harness.secrecy import cards_in
from tests.harness.wording import is_button, says, words


def sounds(evening, guest):
    return len({m.id for _, m in evening.history if m.chat.id == guest.user.id and not m.silent})


@pytest.mark.parametrize(("veterans", "seconds"), [(True, 60), (False, 120)])
async def test_a_turn_lasts_a_minute_and_two_all_through_a_first_match(evening, veterans, seconds):
    room = await evening.match("hundred", 3, veterans=veterans)
    await room.move(3)
    await evening.wait(seconds - 2)
    assert (await room.number(), bool(room.mentions)) == (3, veterans)
    await evening.wait(4)
    assert await room.number() == 4


async def test_after_two_misses_the_computer_keeps_the_seat_until_im_back(evening):
    room = await evening.match("maumau", 2)
    ann, bob = room.guests
    while (
        await evening.until(lambda: bob.private.find(Action.IM_BACK) or ann.offered, 200)
        == ann.offered
    ):
        await ann.move()
    await room.shows("Bob 💤")
    assert says((await bob.tap(bob.private, "m:")).toast, "computer-has-your-seat")
    assert says((await bob.tap(bob.private, Action.IM_BACK)).toast, "welcome-back")
    await evening.wait()
    assert "💤" not in room.board.text


async def test_the_hand_is_sent_anew_once_to_someone_who_sits_on_it(evening):
    room = await evening.match("hundred", 3)
    await room.move(3)
    guest = await room.on_turn()
    hand, before = guest.hand, sounds(evening, guest)
    await evening.wait(14)
    assert guest.hand.id == hand.id
    await evening.wait(40)
    assert sounds(evening, guest) == before + 1
    assert hand.id not in guest.private.chat.messages


@pytest.mark.parametrize("silent", [False, True])
async def test_the_hand_is_sent_anew_at_once_to_someone_who_has_looked_away(evening, silent):
    room = await evening.match("hundred", 3)
    for guest in room.guests if silent else ():
        await guest.say(guest.private, "/settings")
        await guest.tap(guest.private, words("setting-silent"))
    await evening.wait(31)
    hands = {guest: guest.hand.id for guest in room.guests}
    await room.move()
    guest = await room.on_turn()
    assert (guest.hand.id != hands[guest], guest.hand.silent) == (True, silent)


@pytest.mark.parametrize("by_hand", [False, True])
async def test_a_draw_is_made_for_a_player_unless_they_turn_that_off(evening, by_hand):
    room = await evening.match("maumau")
    ann = room.guests[0]
    if by_hand:
        await ann.say(ann.private, "/settings")
        await ann.tap(ann.private, words("setting-auto_draw"))
    await room.rig(hands=(("7C",), ("10H", "AC")), pile=("8H",), stock=("QD",), called=None, turn=0)
    await ann.ask(ann.private, "/hand")
    await evening.wait()
    table = await room.stored()
    assert (table.match.number, table.seats[0].misses) == (0 if by_hand else 1, 0)


@pytest.mark.parametrize("how", first_quick("/leave", "quits the group"))
async def test_a_leaver_gets_the_same_hand_back_and_one_result(evening, how):
    room = await evening.match("hundred", 3)
    await evening.wait()
    mover = await room.on_turn()
    guest = next(each for each in room.guests if each is not mover)
    cards = cards_in(guest.hand)
    if how == "/leave":
        await guest.say(guest.private, "/leave")
    else:
        evening.world.quit_group(guest.user, room.chat)
    await room.shows(f"{guest.name} 🚪")
    await evening.until(lambda: guest.hand is None)
    await guest.tap(room, Action.JOIN)
    assert cards_in(await evening.until(lambda: guest.hand)) == cards
    await room.play_out()
    await evening.ledger.check_results()


async def walk_away(evening):
    room = await evening.match("maumau", 2)
    await room.hears("paused", within=500)
    return room


async def test_a_table_pauses_when_everyone_is_away_and_resumes(evening):
    room = await walk_away(evening)
    number = await room.number()
    await evening.restart(down_for=3600)
    assert await room.number() == number
    assert says((await room.admin.tap(room, Action.RESUME)).toast, "not-seated")
    await room.guests[1].tap(room, Action.RESUME)
    await room.move(2)
    assert await room.number() > number
    await room.shows("Bob 👑")


async def test_a_new_table_leaves_a_paused_one_be(evening):
    room = await walk_away(evening)
    await room.guests[0].say(room, "/play war")
    assert [table.phase for table in await evening.ledger.tables()] == ["paused", "lobby"]


async def test_a_paused_table_closes_after_a_day(evening):
    room = await walk_away(evening)
    await evening.skip(24 * 3600)
    assert is_button((await room.hears("closed-abandoned")).buttons[0], Action.REMATCH)


@pytest.mark.parametrize("game", ["maumau", "war"])
async def test_a_table_closes_when_all_have_left_and_counts_for_nothing(evening, game):
    room = await evening.match(game, computers=1)
    for guest in room.guests:
        await guest.say(room, "/leave")
    await room.hears("closed-everyone-left")
    assert await evening.ledger.run("SELECT * FROM stats") == []


async def test_any_seated_player_may_start_after_two_idle_minutes(evening):
    room = await evening.lobby()
    assert says((await room.guests[1].tap(room, Action.START)).toast, "start-is-for-host")
    await evening.wait(120)
    assert says((await (await evening.guest()).tap(room, Action.START)).toast, "host-only")
    await room.guests[1].tap(room, Action.START)
    assert (await room.stored()).phase is Phase.PLAYING


async def test_the_host_passes_to_the_next_person_and_admins_need_no_seat(evening):
    room = await evening.lobby(people=3)
    await room.guests[0].tap(room, Action.LEAVE)
    await room.shows("Bob 👑")
    await room.admin.tap(room, Action.START)
    assert (await room.stored()).phase is Phase.PLAYING


async def test_once_an_opponent_has_moved_the_host_needs_one_to_agree_to_a_stop(evening):
    room = await evening.match("hundred", 3)
    ann, bob, cat = room.guests
    await room.move(3)
    for answer, voter in ((Action.NO, cat), (Action.AGREE, bob)):
        await ann.ask(room, "/stop")
        for outsider in (ann, await evening.guest()):
            assert not says((await outsider.tap(room, Action.AGREE)).toast, "done")
        assert (await room.stored()).is_open
        await voter.tap(room, answer)
        await evening.wait()
    await room.hears("closed-stopped")
    await ann.private.hears("closed-stopped")


@pytest.mark.parametrize("by_admin", [False, True])
async def test_an_admin_or_a_host_whose_opponents_have_not_moved_stops_alone(evening, by_admin):
    room = await evening.match("hundred", 3)
    await room.move(3 if by_admin else 0)
    await (room.admin if by_admin else room.guests[0]).say(room, "/stop")
    assert (await room.stored()).phase is Phase.CLOSED


async def test_a_kick_from_the_lobby_holds_even_after_forget_me(evening):
    room = await evening.lobby("war", 3)
    ann, _, cat = room.guests
    await ann.say(room, "/kick")
    await ann.tap(room, "Cat")
    await cat.say(cat.private, "/privacy")
    await cat.tap(cat.private, "forget")
    await cat.tap(cat.private, "erase")
    await cat.tap(room, Action.JOIN)
    assert len((await room.stored()).seats) == 2


async def test_leaving_and_coming_back_does_not_wind_the_clock_back(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    for _ in range(4):
        await guest.say(room, "/leave")
        await guest.tap(room, Action.JOIN)
        await evening.wait(0.3)
    assert await room.number() == 1


async def test_twins_have_the_same_numbers_in_a_kick_as_at_the_table(evening):
    twins = [await evening.guest("Sasha") for _ in range(3)]
    room = await evening.match(room=await evening.group(*twins))
    await twins[0].say(room, "/kick")
    await twins[0].tap(room, "Sasha 2")
    await room.hears("vote-kick", by="Sasha", name="Sasha 2")
    await twins[2].tap(room, Action.AGREE)
    await room.hears("kicked", name="Sasha 2")
    assert (await room.stored()).party.removed == [twins[1].user.id]


async def test_a_rematch_leaves_out_someone_who_has_since_quit_the_group(evening):
    room = await evening.match("war", 3)
    await room.play_out()
    evening.world.quit_group(room.guests[2].user, room.chat)
    await room.guests[0].tap(room, Action.REMATCH)
    assert [person.name for person in (await room.stored()).owners] == ["Ann", "Bob"]


async def test_kicking_oneself_is_leaving(evening):
    room = await evening.match("maumau", 2)
    assert says(await room.guests[0].ask(room, "/kick Ann"), "left-match", name="Ann")
    table = await room.stored()
    assert (table.seats[0].exit, table.party.removed) == ("quit", [])


async def test_someone_who_quit_the_group_comes_back_only_from_there(evening):
    room = await evening.match("hundred", 3)
    ann, bob, _ = room.guests
    evening.world.quit_group(ann.user, room.chat)
    hand = await ann.private.hears("come-back-in-group")
    assert not hand.buttons
    assert says(
        (await ann.press(hand, f"resume:{(await room.stored()).id}")).toast, "come-back-in-group"
    )
    await room.play_out()
    rematch = room.find(Action.REMATCH)[1]["callback_data"]
    await bob.tap(room, Action.REMATCH)
    assert not ann.private.find(Action.REMATCH)
    assert says((await ann.press(ann.private.last, rematch)).toast, "join-in-group")
    assert (await room.stored()).host_id == bob.user.id


async def test_a_stand_in_neither_removes_the_host_nor_undoes_their_own_removal(evening):
    room = await evening.match("maumau", 2)
    ann, bob = room.guests
    await ann.ask(room, "/kick Bob")
    await room.hears("paused", within=500)
    await bob.tap(room, Action.RESUME)
    await bob.say(room, "/kick Ann")
    await room.hears("host-stays")
    await bob.press(room.board, f"let-back:{(await room.stored()).id}:{bob.user.id}")
    party = (await room.stored()).party
    assert (party.removed, party.to_remove) == ([], [bob.user.id])
    await room.admin.say(room, "/kick Ann")
    await room.hears("kicked-for-a-day", name="Ann")
    assert (await room.stored()).party.removed == [ann.user.id]


@pytest.mark.parametrize(("turn", "mentioned"), [(30, False), (60, True)])
async def test_a_short_turn_has_no_mention_at_half_time(evening, turn, mentioned):
    await evening.restart(turn_seconds=turn)
    room = await evening.match("hundred", 3, veterans=True)
    await room.move(3)
    await evening.wait(turn - 2)
    assert (says(room, "half-time")) == mentioned


@pytest.mark.parametrize("command", ["/stop", "/break"])
async def test_a_hosts_command_in_private_points_to_the_group(evening, command):
    room = await evening.match()
    ann = room.guests[0]
    await ann.say(ann.private, command)
    await ann.private.hears("send-it-in-group")
    table = await room.stored()
    assert (table.phase, table.on_break) == (Phase.PLAYING, False)


async def test_hand_brings_down_a_game_that_has_no_hands(evening):
    zoe = await evening.guest()
    await evening.match("war", room=zoe.private)
    await evening.wait(15)
    assert (await zoe.ask(zoe.private, "/hand")).id == zoe.private.find(Action.FLIP)[0].id


async def test_someone_who_is_knocked_out_is_not_told_of_their_cards(evening):
    room = await evening.match("hundred", 3, options=["length:knockout"])
    while (table := await room.stored()).match.state.round < 2:
        await room.move()
    (out,) = table.game.view(table.match.state, None).finished
    guest = room.guests[out]
    assert says((await guest.tap(room, Action.MY_HAND)).toast, "you-are-out")
    assert says((await guest.tap(room, Action.LEAVE)).toast, "left-table", name=guest.name)
    await guest.private.hears("you-are-out")


async def test_someone_who_was_removed_is_not_told_that_they_left(evening):
    room = await evening.match()
    bob = room.guests[1]
    await room.admin.say(room, "/kick Bob")
    await evening.until(lambda: bob.hand is None)
    assert says(bob.private, "removed-from-party") and not bob.private.find("resume:")
    assert says((await bob.tap(room, Action.MY_HAND)).toast, "banned")


async def test_leaving_in_private_is_answered_to_the_leaver(evening):
    bob = (await evening.match()).guests[1]
    await bob.say(bob.private, "/leave")
    await bob.private.hears("you-left-match")


async def test_the_table_warns_whoever_is_on_turn_after_a_miss(evening):
    room = await evening.match("maumau", 2)
    await evening.wait(260)
    assert [seat.misses for seat in (await room.stored()).seats] == [1, 1]
    assert all(says(room.board, "missed-turn", name=guest.name) for guest in room.guests)
