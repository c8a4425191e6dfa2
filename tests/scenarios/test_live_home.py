"""A whole evening on the live table: home, the lobby, and the right to write."""

from urllib.parse import unquote

import pytest

from bot.web import sockets
from bot.web.protocol import Closed
from tests.harness.marks import sqlite_only
from tests.harness.wording import says, words

KINGS = words("kings/game")


def titles(page):
    return [each["control"]["label"] for each in page.frame["home"]["tables"]]


async def open_table(page, way="with_friends", game="Durak"):
    tiles = page.frame["home"][way]
    return await page.use(next(t["control"] for t in tiles if t["control"]["label"] == game))


async def test_home_lists_only_ones_own_tables_and_those_that_wait_first(site, evening):
    room = await evening.match("durak")
    leader = await room.on_turn()
    await evening.lobby("war", room=await evening.group(leader, title="Work"))
    await evening.match("maumau")
    page = await site.open_app(leader)
    assert page.moves and page.frame["title"] == "Durak"
    await page.send("go", link="home")
    assert titles(page) == ["Durak", "War"] and "Family" in str(page.frame["home"]["tables"][0])
    await leader.ask(leader.private, "/hand")  # which rests no longer
    await room.move()
    assert titles(page) == ["War", "Durak"]
    await page.use(page.frame["home"]["tables"][0]["control"])
    assert page.frame["phase"] == "lobby"
    assert titles(await site.open_app(await evening.guest("Sam"))) == []


@sqlite_only
async def test_home_lists_the_newest_table_first_and_drops_one_that_ends(site, evening):
    ann, bob = await evening.guest("Ann"), await evening.guest("Bob")
    page = await site.open_app(ann, "home")
    rooms = [await evening.group(ann, bob, title=title) for title in ("Family", "Work")]
    await evening.lobby("war", room=rooms[0])
    assert titles(page) == ["War"]
    await evening.lobby("kings", room=rooms[1])
    assert titles(page) == [KINGS, "War"]
    await ann.tap(rooms[0], "start:")
    assert titles(page) == ["War", KINGS]  # It waits for her to flip.
    await rooms[0].play_out()
    assert titles(page) == [KINGS]
    await ann.say(rooms[1], "/stop")
    assert titles(page) == []


@sqlite_only
async def test_home_lists_a_table_only_while_its_viewer_has_a_seat_there(site, evening):
    ann, bob = await evening.guest("Ann"), await evening.guest("Bob")
    page, room = await site.open_app(bob, "home"), await evening.group(ann, bob)
    await ann.say(room, "/play durak")
    assert (titles(page), len(page.frames)) == ([], 1)
    await bob.tap(room, "join:")
    assert titles(page) == ["Durak"] and "Ann" in page.frame["home"]["tables"][0]["lines"][0]
    await bob.tap(room, "leave:")
    assert titles(page) == []


@sqlite_only
async def test_a_table_that_begins_to_wait_for_the_viewer_is_marked_and_moves_up(site, evening):
    def tiles():
        controls = [each["control"] for each in page.frame["home"]["tables"]]
        return [(each["label"], not each.get("minor")) for each in controls]

    room = await evening.match("hundred", 3)
    table = await room.stored()
    following = table.seats[(table.match.state.turn + 1) % 3].person.id
    viewer = next(guest for guest in room.guests if guest.user.id == following)
    await evening.lobby("war", room=await evening.group(viewer, title="Work"))
    page = await site.open_app(viewer, "home")
    assert tiles() == [("War", False), ("Hundred", False)]
    await room.move()
    assert tiles() == [("Hundred", True), ("War", False)]


async def test_from_home_to_a_rematch_with_a_friend_who_came_by_the_link(site, evening):
    ann, bob = [await evening.guest(name) for name in ("Ann", "Bob")]
    host = await site.open_app(ann)
    code = unquote((await open_table(host, game="War"))["url"]).split("?start=")[1].split("&")[0]
    friend = await site.open_app(bob, code)
    assert [seat["name"] for seat in host.frame["seats"]] == ["Ann", "Bob"]
    assert "options" not in friend.frame and code in friend.control("invite")["url"]
    await host.use(words("war/length-quick"))
    assert host.control(words("war/length-quick"))["chosen"]
    for name in ("start", "break", "resume", "finish"):
        await host.use(name)
    await evening.until(lambda: friend.frame["phase"] == "finished")
    await friend.use("rematch")
    assert host.frame["phase"] == "lobby"
    await host.send("go", link="home")
    assert host.frame["home"]["results"][0]["rows"][0][0] == "War"


@sqlite_only
async def test_a_game_against_computers_is_stopped_only_after_a_question(site, evening):
    page = await site.open_app(await evening.guest())
    assert "url" not in await open_table(page, "with_computers")
    await page.use("start")
    assert "trump" in str((await page.use("rules"))["dialog"]["lines"])
    (yes,) = (await page.use("stop"))["dialog"]["controls"]
    assert page.frame["phase"] == "playing"
    await page.use(yes)
    assert page.control("rematch") and page.control("another-game")
    await page.send("go", link="home")
    assert titles(page) == []


@sqlite_only
@pytest.mark.parametrize("way", ["allowed", "start link"])
@pytest.mark.parametrize("where", ["group", "link", "home"])
async def test_a_seat_waits_until_the_bot_may_write_to_its_person(site, evening, where, way):
    ann, new = await evening.guest("Ann"), await evening.guest("New", known=False)
    if where == "group":
        room = await evening.group(ann, new)
        await ann.say(room, "/play durak")
        page = await site.open(new, room)
        await page.use("join")
    elif where == "link":
        await ann.say(room := ann.private, "/play durak")
        page = await site.open_app(new, (await room.stored()).home.code)
    else:
        await open_table(page := await site.open_app(new))
        room = new.private
    asked = page.done
    assert asked["needs_access"] and (await page.use("arrive"))["url"] == asked["url"]
    await page.socket.close()
    await evening.wait()
    assert (await room.stored()).seat_of(new.user.id) is None and not new.private.messages
    if way == "allowed":
        evening.world.allow_writing(new.user)
    else:
        await new.follow(asked["url"])
    await evening.until(lambda: new.private.messages)
    assert (await room.stored()).seat_of(new.user.id)


@sqlite_only
async def test_launch_data_proves_the_right_to_write_until_the_bot_is_blocked(site, evening):
    ann = await evening.guest("Ann", known=False)
    ann.private.chat.bot_status = "member"  # as after Forget me
    page = await site.open_app(ann)
    assert "needs_access" not in await open_table(page)
    evening.world.block_bot(ann.user)
    await evening.wait(2)
    await page.send("go", link="home")
    assert (await open_table(page))["needs_access"]


@sqlite_only
async def test_a_void_invitation_leads_home_with_one_line(site, evening):
    page = await site.open_app(await evening.guest(), "a" * 24)
    assert titles(page) == [] and says(page.done["text"], "link-void")


@sqlite_only
async def test_a_watcher_waits_for_the_next_match_and_a_leaver_may_join_again(site, evening):
    ann, bob = [await evening.guest(name) for name in ("Ann", "Bob")]
    room = await evening.group(ann, bob)
    await evening.lobby("durak", computers=1, room=room)
    page = await site.open(bob, room)
    await page.use("leave")
    await evening.until(lambda: page.control("join"))
    await ann.tap(room, "start:")
    assert says(page.frame["prompt"][-1], "join-match-here")
    await page.use("join")
    assert "hand" not in page.frame and says(page.frame["tips"][0], "waiting", names="Bob")
    await page.use("leave")
    assert (await room.stored()).waiting == []


@sqlite_only
async def test_home_is_for_those_whom_a_private_bot_serves(site, evening):
    room, stranger = await evening.match(), await evening.guest()
    await evening.restart(allowed_chats=frozenset([room.chat.id]))
    assert (await site.open_app(room.guests[0])).frames
    assert await (await site.open_app(stranger)).closed_with() == Closed.NOT_SERVED


@sqlite_only
async def test_going_astray_or_too_often_closes_only_that_socket(site, evening):
    ann = await evening.guest()
    lost, restless, other = [
        await site.open_app(each) for each in (ann, ann, await evening.guest())
    ]
    await lost.send("go", link="nowhere")
    for _ in range(sockets.SIGN_IN_BURST):
        await restless.socket.send_json({"type": "go", "link": "home"})
    codes = [await page.closed_with() for page in (lost, restless)]
    assert codes == [Closed.UNKNOWN_LINK, Closed.MISUSE] and not other.reader.done()
    for data in ("erase", "set:silent:on", "open:chess"):
        assert says(await other.act("", data=data), "old-button")
