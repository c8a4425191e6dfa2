"""The live table's server, spoken to as the page does."""

import asyncio
import re

import pytest

from bot.tables.table import Phase
from bot.web.open_pages import TIMEOUT_SECONDS
from games.registry import GAMES
from tests.harness import secrecy
from tests.harness.evening import SHORTEST, Room
from tests.harness.marks import first_quick, postgres_only, sqlite_only, tricks_long
from tests.harness.pages import audit
from tests.harness.ports import free_port
from tests.harness.wording import says, words


@pytest.mark.parametrize("game", tricks_long(GAMES))
async def test_from_lobby_to_rematch_with_one_on_the_page_and_a_watcher(site, evening, game):
    room = await evening.lobby(game, 2, computers=game == "hundred", options=SHORTEST)
    (ann, bob), stranger = room.guests, await evening.guest()
    page, watcher = await site.open(ann, room), await site.open(stranger, room)
    assert "controls" not in watcher.frame and await watcher.act("start")
    await evening.wait(3)
    calls_to_ann, evening.is_racing = len(ann.private.messages), True
    assert await page.act("start") == ""
    if not GAMES[game].has_hands:
        assert await page.act(*page.moves[0]) == ""
        await ann.tap(room, "finish:")
    while page.frame["phase"] == "playing":
        if page.moves:
            await page.act(*page.moves[0])
        elif bob.offered:
            await bob.move()
        await site.wait(5)
    table = await room.stored()
    assert (table.phase, len(ann.private.messages)) == (Phase.FINISHED, calls_to_ann)
    assert "Bob" in str(page.frame["sheet"]["rows"])
    assert not any("hand" in frame for frame in watcher.frames)
    if GAMES[game].has_hands:
        await audit(evening, table, ann, page.frames)
        await audit(evening, table, stranger, watcher.frames)
    await page.act("rematch")
    await evening.until(lambda: page.frame["phase"] == watcher.frame["phase"] == "lobby")


async def on_turn(site, evening):
    room = await evening.lobby()
    for each in room.guests:
        await each.press(each.private.last, "set:auto_draw:off")
    await room.guests[0].tap(room, "start:")
    guest = await room.on_turn()
    page = await site.open(guest, guest.private)
    await evening.wait(2)
    return room, guest, page


@pytest.mark.parametrize("how", ["closed", "hidden", "silent"])
async def test_the_hand_rests_while_the_page_is_open_and_then_takes_over(site, evening, how):
    room, guest, page = await on_turn(site, evening)
    hand = guest.hand
    await site.wait(20)  # past the nudge
    await page.act(*page.moves[0])
    await site.wait(10)
    assert guest.hand is hand
    if how == "closed":
        await page.socket.close()
    elif how == "hidden":
        await page.send("pulse", visible=False)
    await evening.until(lambda: guest.hand is not hand, 50 if how == "silent" else 4)
    assert secrecy.stamp_of(guest.hand) == await room.number()


async def test_the_clock_runs_from_the_page_and_the_page_brings_a_player_back(site, evening):
    room = await evening.match(options=["length:long"])
    pages = [await site.open(guest, room) for guest in room.guests]
    await evening.wait(2)
    hands, (first,) = [guest.hand for guest in room.guests], [p for p in pages if p.moves]
    (second,) = set(pages) - {first}
    while second.frame["controls"][0]["name"] != "im-back":
        await (first.act(*first.moves[0]) if first.moves else site.wait(10))
        await evening.wait(1)
    assert [guest.hand for guest in room.guests] == hands
    await second.act("resume")
    assert all(seat.player for seat in (await room.stored()).seats)


async def test_a_page_that_never_confirms_its_turn_cannot_hold_the_clock(site, evening):
    room, guest, page = await on_turn(site, evening)
    page.confirms, (other,) = False, set(room.guests) - {guest}
    while page.moves:
        await page.act(*page.moves[0])
    while not page.moves:
        await other.move()
        await evening.wait(1)
    number = await room.number()
    await site.wait(130)
    assert await room.number() > number


async def test_an_action_sent_again_after_a_restart_counts_once(site, evening):
    room = await evening.match("war")
    for _ in range(2):
        page = await site.open(room.guests[0], room)
        assert await page.act("flip", id="the same") == ""
        await evening.restart()
        await page.closed_with()
    assert await room.number() == 1


@sqlite_only
async def test_a_refusal_says_why_and_a_seat_comes_from_the_launch_data(site, evening):
    room, guest, page = await on_turn(site, evening)
    (other,) = set(room.guests) - {guest}
    hello = await site.hello_for(other, room)
    hello["link"] = (await site.hello_for(guest, guest.private))["link"]
    borrowed = await site.connect()
    await borrowed.send("hello", **hello)
    assert borrowed.frame["seat"] != page.frame["seat"]
    assert guest.name in await borrowed.act(*page.moves[0])
    assert await page.act("m", "JOKER") and await page.act("kick")
    assert await room.number() == 0


@sqlite_only
async def test_a_pass_in_durak_is_said_at_its_seat(site, evening):
    room = await evening.match("durak", 4)
    pages = [await site.open(guest, room) for guest in room.guests]
    leader = next(page for page in pages if page.moves)
    await leader.act(*leader.moves[0])
    defender = next(page for page in pages if ("m", "take") in page.moves)
    await defender.act("m", "take")
    await leader.act("m", "pass")
    (event,) = defender.frame["events"]
    assert (event["seat"], event["says"]) == (leader.frame["seat"], words("durak/bubble-pass"))
    assert sum("awaited" in seat for seat in defender.frame["seats"]) == 2


@sqlite_only
async def test_the_page_follows_a_group_that_becomes_a_supergroup(site, evening):
    room, guest, page = await on_turn(site, evening)
    hello = await site.hello_for(guest, room)
    evening.world.upgrade(room.chat, room.admin.user)
    await page.closed_with(5)
    page = await site.connect()
    await page.send("hello", **hello)
    assert await page.act(*page.moves[0]) == ""


@postgres_only
async def test_a_player_on_each_of_two_workers(site, evening):
    hook, other_port = f"http://127.0.0.1:{site.port}/telegram", free_port()
    await evening.restart(webhook_url=hook, webhook_secret="secret")
    second = evening.launch(listen=("127.0.0.1", other_port))
    await evening.wait(4)
    room = await evening.lobby(options=["length:quick"])
    pages = [
        await site.open(g, room, port)
        for g, port in zip(room.guests, (None, other_port), strict=True)
    ]
    await evening.wait(3)
    await pages[0].act("start")
    while pages[1].frame["phase"] != "finished":
        await evening.until(
            lambda: any(p.moves for p in pages) or "rows" in pages[1].frame.get("sheet", ())
        )
        for page in pages:
            await (page.act(*page.moves[0]) if page.moves else site.wait(5))
    assert [guest.hand for guest in room.guests] == [None, None]
    second.cancel()
    await asyncio.gather(second, return_exceptions=True)


@sqlite_only
async def test_a_kick_is_proposed_and_agreed_to_on_the_page(site, evening):
    room = await evening.match(people=3)
    ann, bob, cat = [await site.open(guest, room) for guest in room.guests]
    assert bob.control("kick") is None
    await ann.use((await ann.use("kick"))["dialog"]["controls"][1])
    assert re.search("Ann.*Cat", cat.frame["question"]["lines"][0])
    assert [bool(page.control("agree")) for page in (ann, bob, cat)] == [False, True, False]
    await evening.until(lambda: room.find("second:"))
    await bob.use("agree")
    assert not (cat.moves or cat.control("im-back")) and "question" not in bob.frame
    await ann.use((await ann.use("let-back"))["dialog"]["controls"][0])
    await cat.use("im-back")
    assert cat.frame["hand"]


@sqlite_only
async def test_the_card_that_ends_a_match_is_named(site, evening):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D",)), **bout)
    page = await site.open(room.guests[0], room)
    await page.act(*page.moves[0])
    assert "A♣" in page.frame["story"][0]


@sqlite_only
async def test_each_topic_of_a_forum_has_its_own_page(site, evening):
    ann, bob = await evening.guest("Ann"), await evening.guest("Bob")
    chat = (await evening.group(ann, bob, forum=True)).chat
    chat.topics |= {5: "open", 6: "open"}
    one, other = (Room(evening, chat, topic, (ann, bob)) for topic in (5, 6))
    await evening.match("war", room=one)
    hello, page = await site.hello_for(ann, one), await site.open(ann, one)
    await ann.say(one, "/stop")
    await evening.lobby("kings", room=other)
    await (again := await site.connect()).send("hello", **hello)
    await site.wait(5)
    assert "Kings" not in str(page.frames + again.frames)
    await ann.say(one, "/play durak")
    await evening.until(
        lambda: all("Durak" in each.frame.get("title", "") for each in (page, again))
    )


async def two_tables(site, evening):
    """Ann's page is at the first, which waits for Bob. The second is yet to be dealt."""
    ann, bob, cat = [await evening.guest(name) for name in ("Ann", "Bob", "Cat")]
    first = await evening.match(room=await evening.group(ann, bob))
    while await first.on_turn() is ann:
        await first.move()
        await evening.wait(3)
    return first, await evening.group(cat, ann), await site.open(ann, first)


async def deal_until_awaited(evening, room, guest):
    await evening.match(room=room)
    while (table := await room.stored()).match.state.turn != table.index_of(guest.user.id):
        await room.move()
        await evening.wait(3)
    return str(table.id)


@sqlite_only
async def test_a_page_with_no_game_on_goes_to_the_table_that_waits_for_its_person(site, evening):
    first, second, page = await two_tables(site, evening)
    ann, bob = first.guests
    await ann.say(first, "/stop")
    await bob.say(first, "/stop")
    assert not (await first.stored()).is_open
    table = await deal_until_awaited(evening, second, ann)
    assert page.frame["table"] == table and page.moves


@sqlite_only
async def test_a_page_stays_at_an_open_table_and_has_a_badge_while_another_waits(site, evening):
    first, second, page = await two_tables(site, evening)
    ann, shown = first.guests[0], page.frame["table"]
    assert page.badge == ""
    table = await deal_until_awaited(evening, second, ann)
    for visible in (False, True):
        await page.send("pulse", visible=visible)
    assert page.frame["table"] == shown
    await page.send("go", link=page.badge)
    assert page.frame["table"] == table and page.moves and page.badge == ""
    bob = first.guests[1]
    while await evening.until(lambda: page.badge or bob.offered) and not page.badge:
        await bob.move()
    await ann.say(first, "/leave")
    await evening.until(lambda: page.badge == "")


@sqlite_only
async def test_a_watcher_is_not_taken_from_an_open_table(site, evening):
    room, cat = await evening.match(), await evening.guest("Cat")
    page = await site.open(cat, room)
    await cat.ask(cat.private, "/play durak")
    assert page.frame["phase"] == "playing" and page.badge


@sqlite_only
@pytest.mark.parametrize("game", first_quick(*GAMES))
async def test_each_row_of_a_lobby_says_what_it_chooses_and_nothing_is_there_twice(
    site, evening, game
):
    room = await evening.lobby(game)
    page = await site.open(room.guests[0], room)
    titles = [row["title"] for row in page.choices]
    labels = [each["label"] for row in page.choices for each in row["controls"]]
    assert all(titles) and (len(set(titles)), len(set(labels))) == (len(titles), len(labels))
    assert ("length" in page.frame) == bool(GAMES[game].lengths)


@sqlite_only
async def test_players_are_called_from_the_page(site, evening):
    room = await evening.match("war")
    await room.play_out()
    ann, bob = room.guests
    await bob.say(room, "/leave")
    await ann.say(room, "/play durak")
    await evening.wait()
    page = await site.open(ann, room)
    await page.use("call")
    await evening.until(lambda: bob.user.id in room.last.notified)
    assert page.control("call") is None


@sqlite_only
async def test_someone_who_left_a_match_has_one_way_back(site, evening):
    room = await evening.match(people=3)
    page = await site.open(room.guests[1], room)
    await room.guests[1].say(room, "/leave")
    await evening.until(lambda: page.control("im-back"))
    assert not (page.control("join") or page.control("im-in"))


async def test_a_member_joins_from_the_page_and_a_mere_holder_of_its_link_cannot(site, evening):
    ann, bob, cat, stranger = [await evening.guest(name) for name in ("Ann", "Bob", "Cat", "Sam")]
    room = await evening.group(ann, bob, cat)
    await ann.say(room, "/play durak")
    pages = [await site.open(guest, room) for guest in (bob, cat, stranger)]
    assert ["controls" in page.frame for page in pages] == [True, True, False]
    del room.chat.members[cat.user.id]
    assert [bool(await page.act("join")) for page in pages] == [False, True, True]
    assert [person.name for person in (await room.stored()).owners] == ["Ann", "Bob"]
    assert await pages[0].act("new") and await pages[0].act("bot+")


@sqlite_only
async def test_a_frame_brings_each_event_once_and_a_turn_only_while_it_lasts(site, evening):
    room, guest, page = await on_turn(site, evening)
    assert "turn" in page.frame and page.frame["link"]
    while page.moves:
        await page.act(*page.moves[0])
    assert "turn" not in page.frame and not says(str(page.frame), "your-turn")
    await room.guests[room.guests[0] is guest].move()
    serials = [each["serial"] for frame in page.frames for each in frame.get("events", ())]
    assert serials == list(range(1, (await room.stored()).match.events[-1].serial + 1))


async def test_the_presence_stored_by_a_worker_that_died_runs_out(site, evening):
    room, guest, page = await on_turn(site, evening)
    await page.act(*page.moves[0])
    await evening.wait(1)
    assert await evening.ledger.run("SELECT viewer FROM open_pages") == [(guest.user.id,)]
    await evening.restart()
    assert secrecy.stamp_of(guest.hand) < await room.number()
    await evening.wait(TIMEOUT_SECONDS)
    assert secrecy.stamp_of(guest.hand) == await room.number()
