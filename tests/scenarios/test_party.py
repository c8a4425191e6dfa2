"""Cases in which a few general rules must give the fair outcome, with no code of their own."""

import pytest

from bot.tables.action import Action
from bot.tables.table import Phase
from bot.tables.table_settings import DAYTIME_SECONDS
from bot.timers.loop import PRUNE_SECONDS
from games.registry import GAMES
from tests.harness.evening import Room, is_result
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says, words

ALL_DAY, NO_CLOCK, TEAMS = f"pace:{DAYTIME_SECONDS}", "pace:0", "option:teams:true"
HOUR = 3600


def names(people):
    return [person.name for person in people]


async def column(evening, sql):
    """Return a figure for each person, by name."""
    rows = await evening.ledger.run(sql)
    return {evening.world.chats[user_id].title: figure for user_id, figure in rows}


async def until_all_have_moved(room):
    room.evening.is_racing = True
    while not all(seat.own_moves for seat in (await room.stored()).seats if seat.person):
        await room.move()


async def link_of(room):
    return f"https://t.me/koloda_bot?start={(await room.stored()).home.code}"


async def forget(guest):
    await guest.press(guest.private.last, "erase")
    guest.evening.is_rigged = True  # the audit could no longer tell which seat was theirs


async def test_a_losing_host_cannot_remove_the_other_and_then_stop(evening):
    room = await evening.match("durak")
    ann, bob = room.guests
    await until_all_have_moved(room)
    for command in ("/kick Bob", "/stop"):
        await ann.ask(room, command)
    assert names((await room.stored()).owners) == ["Ann", "Bob"]
    await bob.tap(room, Action.NO)
    await room.play_out()
    assert await column(evening, "SELECT user_id, matches FROM stats") == {"Ann": 1, "Bob": 1}
    assert (await room.stored()).party.removed == [bob.user.id]


async def test_a_partner_can_agree_neither_to_a_removal_nor_to_a_stop(evening):
    room = await evening.match("durak", 4, options=[TEAMS])
    ann, _, partner, _ = room.guests
    await until_all_have_moved(room)
    for command in ("/kick Bob", "/stop"):
        await ann.ask(room, command)
        await partner.tap(room, Action.AGREE)
        table = await room.stored()
        assert table.is_open and len(table.owners) == 4
    assert await evening.ledger.run("SELECT * FROM bans") == []


async def test_being_forgotten_and_joining_again_shows_no_second_hand(evening):
    room = await evening.match("hundred", 2, computers=2)
    bob = room.guests[1]
    for _ in range(2):
        await forget(bob)
        await bob.ask(bob.private, "/start")
        await bob.tap(room, Action.JOIN)
        await evening.wait()
        assert bob.hand is None and names((await room.stored()).waiting) == ["Bob"]


async def test_leaving_just_before_losing_is_a_loss_among_people(evening):
    room = await evening.friends("durak", 1)
    ann, bob = room.guests[0], await evening.guest("Bob")
    await bob.follow(await link_of(room))
    await ann.tap(room, Action.REDEAL)
    await ann.tap(room, Action.START)
    room.guests = [ann, bob]
    await until_all_have_moved(room)
    bout = {"table": (), "stock": (), "leader": 0, "defender": 1, "taking": False, "passed": ()}
    await room.rig(hands=(("AS",), ("6D", "7D")), trump="6S", known=((), ()), **bout)
    await bob.say(bob.private, "/leave")
    await ann.ask(room, "/hand")
    await room.play_out()
    losses = await column(evening, "SELECT user_id, losses FROM stats WHERE solo = 0")
    assert losses == {"Ann": 0, "Bob": 1}


async def test_partners_against_computers_are_not_in_the_groups_standings(evening):
    room = await evening.lobby("durak", computers=2, options=[TEAMS])
    for label in (Action.CHANGE_SIDES, Action.START):
        await room.guests[0].tap(room, label)
    table = await room.stored()
    assert len({table.sides[table.index_of(guest.user.id)] for guest in room.guests}) == 1
    await room.play_out()
    assert await evening.ledger.run("SELECT * FROM tallies") == []
    assert await column(evening, "SELECT user_id, matches FROM stats WHERE solo > 0") == {
        "Ann": 1,
        "Bob": 1,
    }


@pytest.mark.long
async def test_rematch_and_start_while_the_others_are_gone_gains_nothing(evening):
    room = await evening.match("durak", 3, veterans=True, options=["pace:30"])
    await room.play_out()
    books = [await evening.ledger.run(f"SELECT * FROM {name}") for name in ("tallies", "duels")]
    ann, *gone = room.guests
    room.guests = [ann]
    for label in (Action.REMATCH, Action.START):
        await ann.tap(room, label)
    await evening.wait()
    while (await room.stored()).is_open:
        await (ann.move() if ann.offered else evening.wait(5))
    await evening.wait()
    for _ in range(3):
        await ann.tap(room, Action.REMATCH)
        assert names((await room.stored()).owners) == ["Ann"]
        await ann.ask(room, "/stop")
    assert [await evening.ledger.run(f"SELECT * FROM {n}") for n in ("tallies", "duels")] == books
    assert [says(guest.private, "are-you-in") for guest in gone] == [1, 1]


async def test_being_forgotten_just_before_losing_costs_the_winner_no_point(evening):
    room = await evening.match("101", options=["length:quick"])
    ann, bob = room.guests
    await until_all_have_moved(room)
    lost = {"pile": ("8H",), "called": None, "turn": 0, "drawn": None, "covering": False}
    await room.rig(hands=(("10H",), ("AC", "AD")), **lost)
    await forget(bob)
    await ann.ask(ann.private, "/hand")
    await ann.move()
    sql = "SELECT user_id, points FROM tallies WHERE period = 'all'"
    assert await column(evening, sql) == {"Ann": 1}


@pytest.mark.parametrize("by_link", first_quick(False, True))
async def test_another_game_keeps_the_people_the_host_the_link_and_the_tally(evening, by_link):
    make = evening.friends if by_link else evening.match
    room = await make("101", options=["length:quick"])
    ann, bob = room.guests
    await room.play_out()
    first = await room.stored()
    for label in (Action.ANOTHER_GAME, words("maumau/game")):
        await bob.tap(bob.private, label)
    table = await room.stored()
    assert (table.game.name, names(table.owners), table.host_id, table.home) == (
        "maumau",
        ["Ann", "Bob"],
        ann.user.id,
        first.home,
    )
    await room.hears("lobby-title", game=words("maumau/game"))
    for data in ("length:{}:quick", "start:{}"):
        await ann.press(room.board, data.format(table.id))
    await evening.wait()
    await room.play_out()
    sql = "SELECT user_id, SUM(matches) FROM tallies WHERE period = 'evening' GROUP BY 1"
    assert await column(evening, sql) == {"Ann": 2, "Bob": 2}


@sqlite_only
async def test_the_host_changes_a_lobby_to_any_game_and_nobody_else_does(evening):
    room = await evening.friends(people=3, deal=False)
    ann, bob, _ = room.guests
    table_id = (await room.stored()).id
    assert says((await bob.press(bob.private.last, f"game:{table_id}:war")).toast, "host-only")
    for game in GAMES.values():
        await ann.press(room.board, f"game:{table_id}:{game.name}")
        table = await room.stored()
        assert (table.id, table.game, len(table.owners) + len(table.waiting)) == (table_id, game, 3)


@pytest.mark.parametrize("how", ["leaves", "is removed", "new link"])
async def test_a_stranger_who_comes_during_a_match_is_seen_and_can_be_rid_of(evening, how):
    room = await evening.friends()
    (ann, bob), zoe = room.guests, await evening.guest()
    await zoe.follow(link := await link_of(room))
    await evening.until(lambda: all("Zoe" in each.hand.text for each in (ann, bob)))
    if how == "leaves":
        await zoe.tap(zoe.private, Action.LEAVE)
    else:
        for label in (
            [Action.MENU, Action.NEW_LINK]
            if how == "new link"
            else [Action.MENU, Action.KICK, "Zoe"]
        ):
            await ann.tap(room, label)
        await zoe.follow(link)
    assert [member.person.name for member in (await room.stored()).party.members] == ["Ann", "Bob"]


async def test_someone_who_is_waiting_hears_of_a_stop_and_the_link_lives(evening):
    room = await evening.friends()
    zoe, yan = await evening.guest(), await evening.guest("Yan")
    await zoe.follow(link := await link_of(room))
    await room.guests[0].say(room, "/stop")
    assert not (await zoe.private.hears("closed-stopped")).silent
    await zoe.tap(zoe.private, Action.REMATCH)
    await yan.follow(link)
    assert names((await room.stored()).owners) == ["Ann", "Bob", "Zoe", "Yan"]


async def test_a_removed_persons_old_rematch_opens_nothing(evening):
    room = await evening.friends("war", 3)
    ann, _, cat = room.guests
    await room.play_out()
    result, rematch = cat.private.find(Action.REMATCH)
    for label in (Action.MENU, Action.KICK, "Cat"):
        await ann.tap(room, label)
    table_id = (await room.stored()).id
    for data in (rematch["callback_data"], f"another:{table_id}", f"game:{table_id}:durak"):
        assert says((await cat.press(result, data)).toast, "removed-from-party")
    assert len(await evening.ledger.tables()) == 1


async def test_a_friend_who_comes_three_days_late_starts_no_clock(evening):
    room = await evening.friends("durak", 1)
    ann, bob = room.guests[0], await evening.guest("Bob")
    await room.on_turn()
    await evening.skip(72 * HOUR)
    await bob.follow(await link_of(room))
    assert not (await room.hears("friend-came", name="Bob")).silent
    number = await room.number()
    await evening.wait(600)
    assert await room.number() == number and "⏳" not in ann.hand.text


@sqlite_only
async def test_play_with_friends_never_leads_into_an_unfinished_match(site, evening):
    room = await evening.friends("durak", 1)
    unfinished, page = await room.stored(), await site.open_app(room.guests[0], "home")
    await page.act("", data="open-and-invite:durak")
    assert page.frame["phase"] == "lobby" and unfinished.home.code not in page.done["url"]
    await page.act("", data="open:durak")
    assert page.frame["table"] == str(unfinished.id)


async def test_the_end_of_an_all_day_match_rings_for_whoever_has_looked_away(evening):
    room = await evening.friends("101", options=[ALL_DAY])
    ann, bob = room.guests
    await room.rig(hands=(("10H",), ("AC",)), pile=("8H",), called=None, turn=0)
    await evening.wait(60)
    hands = (await ann.ask(room, "/hand")).id, bob.hand.id
    await ann.move()
    await evening.wait()
    assert all(is_result(each.private.last) for each in room.guests)
    assert ann.private.last.id == hands[0]
    assert bob.private.last.id > hands[1] and not bob.private.last.silent


async def test_with_no_clock_a_wait_for_throw_ins_rings_too(evening):
    room = await evening.friends(options=[NO_CLOCK])
    leader = await room.on_turn()
    await leader.move()
    defender, hand = next(each for each in room.guests if each is not leader), leader.hand
    await evening.until(lambda: defender.offered)
    await defender.tap(defender.private, words("durak/move-take"))
    await evening.wait(30)
    assert leader.hand.id > hand.id and not leader.hand.silent


async def two_tables(evening):
    """Ann and Bob play Durak at table 1, and Cat and Dan are at a slow Hundred with Eve."""
    guests = [await evening.guest(name) for name in ("Ann", "Bob", "Cat", "Dan", "Eve")]
    room = await evening.group(*guests, supergroup=True)
    for game, players in (("durak", guests[:2]), ("hundred", guests[2:])):
        await evening.match(game, room=Room(evening, room.chat, guests=players), options=[NO_CLOCK])
        await evening.wait(20)
    return room


async def test_a_command_in_reply_to_a_notice_or_naming_a_person_means_their_table(evening):
    room = await two_tables(evening)
    ann = room.guests[0]
    notice = await room.admin.ask(room, "/kick Eve")
    assert says(notice, "table-number", number=2) and not notice.buttons
    assert says(await ann.ask(room, "/stop", notice), "table-number", number=2)
    assert says(await room.admin.ask(room, "/kick Gleb"), "nobody-by-that-name")
    await room.admin.say(room, "/stop 2")
    await evening.wait()
    assert says(await ann.ask(room, "/stop", notice), "table-is-over")
    first, second = await evening.ledger.tables()
    assert (first.is_open, second.is_open, names(second.owners)) == (True, False, ["Cat", "Dan"])


async def test_a_command_in_reply_to_a_message_about_no_table_asks_which(evening):
    room = await two_tables(evening)
    ann = room.guests[0]
    await ann.say(room, "/stop", await ann.ask(room, "/help"))
    await room.hears("which-table")
    assert all(table.is_open for table in await evening.ledger.tables())


@sqlite_only
async def test_someone_at_a_quick_table_can_open_an_all_day_one(evening):
    room = await evening.match("durak")
    ann, bob = room.guests
    await ann.say(room, "/play 101")
    lobby = await room.shows(f"101 · {words('table-number', number=2)}")
    for guest, data in ((ann, "pace:{}:14400"), (bob, "join:{}")):
        await guest.press(lobby, data.format((await room.stored()).id))
    first, second = await evening.ledger.tables()
    assert (first.is_running, second.is_slow, names(second.owners)) == (True, True, ["Ann", "Bob"])


@sqlite_only
async def test_old_rematch_buttons_do_not_overfill_a_chat(evening):
    room = await evening.group(*[await evening.guest(f"P{n}") for n in range(8)], supergroup=True)
    results = []
    for host in room.guests[:3]:
        alone = Room(evening, room.chat, guests=[host])
        await (await evening.match("war", room=alone, computers=1)).play_out()
        results.append((host, *room.find(Action.REMATCH)))
    await evening.skip(601)
    for host, game in zip(room.guests[3:], GAMES, strict=False):
        await host.say(room, f"/play@koloda_bot {game}")
    for host, result, rematch in results:
        assert says(
            (await host.press(result, rematch["callback_data"])).toast, "all-tables-taken", count=5
        )
    assert sum(table.is_open for table in await evening.ledger.tables()) == 5


@sqlite_only
async def test_sleep_can_be_taken_up_again(evening):
    room = await evening.match("hundred", 3, options=[ALL_DAY])
    guest = await room.on_turn()
    for label in (Action.ASLEEP, Action.AWAKE, Action.ASLEEP):
        await guest.tap(guest.private, label)
    assert (await room.stored()).seat_of(guest.user.id).sleep.is_on


@sqlite_only
async def test_someone_who_is_out_of_durak_holds_up_no_wait_by_sleeping(evening):
    room = await evening.match("durak", 3, options=[ALL_DAY])
    bout = {"table": (("7C", "8C"),), "leader": 0, "defender": 1, "stock": ()}
    await room.rig(hands=(("7D",), ("AC",), ()), out_in_bout={2: 0}, **bout)
    cat, before = room.guests[2], await room.stored()
    assert says((await cat.press(cat.private.last, f"sleep:{before.id}")).toast, "you-are-out")
    assert (await room.stored()).waits[0].deadline == before.waits[0].deadline


async def test_a_group_keeps_every_setting_and_its_party_when_it_becomes_a_supergroup(evening):
    room = await evening.match("durak", options=["series:from-fool", "level:hard"])
    ann = room.guests[0]
    await ann.say(room, "/stop")
    await evening.wait()
    new = Room(evening, evening.world.upgrade(room.chat, room.admin.user), guests=room.guests)
    await ann.tap(ann.private, Action.REMATCH)
    await new.hears("lobby-title")
    await ann.ask(new, "/stop")
    await ann.say(new, "/play durak")
    settings = [table.settings for table in await evening.ledger.tables()]
    assert settings[0].series == "from-fool" and settings == [settings[0]] * 3


@pytest.mark.long
async def test_the_last_fool_leaves_no_id_behind_when_she_is_forgotten(evening):
    room = await evening.match("durak", 3)
    await room.play_out()
    await room.guests[0].tap(room, Action.REMATCH)
    fool = room.guests[(await room.stored()).marked_seat]
    await room.guests[0].tap(room, Action.START)
    await evening.wait()
    await room.play_out()
    await forget(fool)
    for name in ("tables", "parties", "mentions"):
        assert str(fool.user.id) not in str(await evening.ledger.run(f"SELECT * FROM {name}"))


@pytest.mark.parametrize("bob_stays", first_quick(False, True))
async def test_a_links_tally_goes_when_its_last_member_is_forgotten(evening, bob_stays):
    room = await evening.friends("hundred")
    ann, bob = room.guests
    await room.play_out()
    if not bob_stays:
        await bob.say(bob.private, "/leave")
    await ann.tap(room, Action.REMATCH)
    await forget(ann)
    await evening.wait(PRUNE_SECONDS + 1)
    assert await column(evening, "SELECT user_id, matches FROM stats") == {"Bob": 1}
    tally = await column(evening, "SELECT user_id, matches FROM tallies")
    assert tally == ({"Bob": 1} if bob_stays else {})


async def test_a_late_rematch_asks_the_others_once_and_deals_in_only_those_who_answer(evening):
    room = await evening.friends("war", 3)
    ann, bob, cat = room.guests
    await room.play_out()
    await evening.skip(HOUR + 1)
    await ann.tap(room, Action.REMATCH)
    assert not (await cat.private.hears("are-you-in")).silent
    await bob.tap(bob.private, Action.IM_IN)
    await ann.tap(room, Action.START)
    assert names((await room.stored()).owners) == ["Ann", "Bob"]
    await cat.tap(cat.private, Action.IM_IN)
    await room.play_out()
    assert is_result(cat.private.last)
    await ann.tap(room, Action.REMATCH)
    assert names((await room.stored()).owners) == ["Ann", "Bob", "Cat"]


@sqlite_only
async def test_rematch_after_the_party_is_over_starts_a_new_one(evening):
    room = await evening.friends("war")
    await room.play_out()
    old = await room.stored()
    await evening.skip(6 * HOUR)
    await room.guests[0].tap(room, Action.REMATCH)
    new = await room.stored()
    assert (new.game, names(new.owners)) == (old.game, ["Ann"]) and new.home != old.home


@sqlite_only
async def test_a_stop_button_asks_first_and_removing_needs_no_typing(evening):
    room = await evening.match("hundred", 3)
    ann, bob, _ = room.guests
    for label in (Action.MENU, Action.KICK, "Cat"):
        await ann.tap(room, label)
    await bob.tap(room, Action.AGREE)
    for label in (Action.MENU, "which:stop?:"):
        await ann.tap(room, label)
    await room.hears("confirm-stop")
    assert (await room.stored()).phase is Phase.PLAYING
    await ann.tap(room, "stop:")
    assert (await room.stored()).phase is Phase.CLOSED


@sqlite_only
async def test_a_private_bot_serves_a_leaver_only_until_their_matches_end(evening):
    group = await evening.match("war")
    await group.play_out()
    await evening.restart(allowed_chats=frozenset([group.chat.id]))
    ann, bob = group.guests
    room = Room(evening, ann.private.chat, guests=[ann, bob])
    await ann.say(room, "/play 101")
    await bob.follow(await ann.invite(bob))
    for data in ("length:{}:quick", "start:{}"):
        await ann.press(room.board, data.format((await room.stored()).id))
    evening.world.quit_group(bob.user, group.chat)
    assert says(
        (await bob.press(await evening.until(lambda: bob.hand), "open:war")).toast, "not-served"
    )
    await room.play_out()
    assert says((await bob.tap(bob.private, Action.REMATCH)).toast, "not-served")
    await ann.tap(room, Action.REMATCH)
    assert names((await room.stored()).people()) == ["Ann"]


@sqlite_only
async def test_at_ten_tables_a_persons_oldest_game_against_computers_makes_way(evening):
    zoe = await evening.guest()
    for _ in range(11):
        await zoe.press(await evening.until(lambda: zoe.private.messages[0]), "open:war")
        await zoe.press(zoe.private.last, f"start:{(await zoe.private.stored()).id}")
        await evening.wait(2)
    assert [table.is_open for table in await evening.ledger.tables()] == [False, *[True] * 10]


@sqlite_only
async def test_stepping_out_dodges_no_removal_and_coming_again_rings_nobody(evening):
    room = await evening.match("war", 1, computers=1)
    (ann,), zoe = room.guests, await evening.guest()
    for label in (Action.JOIN, Action.LEAVE, Action.JOIN):
        await zoe.tap(room, label)
    await room.play_out()
    assert says(ann.private, "friend-came", name="Zoe") == 1
    await ann.say(room, "/leave")
    await room.admin.say(room, "/kick Ann")
    assert (await room.stored()).party.removed == [ann.user.id]


@sqlite_only
async def test_whoever_loses_a_seat_to_a_smaller_game_is_told(evening):
    room = await evening.friends(people=3, deal=False)
    ann, _, cat = room.guests
    await ann.press(room.board, f"game:{(await room.stored()).id}:kings")
    await cat.private.hears("waiting-for-next")
    assert says(await cat.ask(cat.private, "/table"), "waiting-for-next")


@sqlite_only
async def test_im_in_opens_the_lobby_again_if_it_has_closed(evening):
    room = await evening.match("war")
    ann, bob = room.guests
    await room.play_out()
    await evening.skip(HOUR + 1)
    await ann.tap(room, Action.REMATCH)
    await evening.skip(1000)
    await bob.tap(bob.private, Action.IM_IN)
    table = await room.stored()
    assert (table.phase, names(table.owners)) == (Phase.LOBBY, ["Bob"])
