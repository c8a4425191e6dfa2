"""Tables with no group, to which people come by a link."""

import pytest

from bot.tables.action import Action
from bot.tables.table import Phase
from games.registry import GAMES
from tests.harness.evening import SHORTEST, Room, is_result
from tests.harness.marks import first_quick
from tests.harness.wording import says, words


async def test_from_play_to_cards_takes_four_taps_and_a_newcomer_two(evening):
    anna, boris = await evening.guest("Анна", "ru"), await evening.guest("Bob", known=False)
    await anna.ask(anna.private, "/play")
    await anna.tap(anna.private, words("durak/game", "ru"))
    link = await anna.invite(boris)
    assert "+" not in anna.private.find(Action.INVITE)[1]["url"]
    await boris.follow(link)
    arrival = await anna.private.shows("Bob")
    assert not arrival.silent and "🤖" not in arrival.text
    await evening.until(lambda: boris.private.messages)
    assert [says(m, "lobby-title", game=words("durak/game")) for m in boris.private.messages] == [1]
    assert not boris.private.find("start:") and not boris.private.find("page:")
    await anna.tap(anna.private, Action.START)
    await evening.wait(20)
    assert says(anna.hand, "trumps", "ru") and says(boris.hand, "trumps")
    assert [len(each.private.messages) for each in (anna, boris)] == [2, 1]  # and her greeting


@pytest.mark.parametrize("game", first_quick(*GAMES))
async def test_every_game_is_played_to_a_result_and_a_rematch(evening, game):
    room = await evening.friends(game, options=SHORTEST)
    ann, bob = room.guests
    await room.play_out()
    assert all(is_result(each.private.last) for each in room.guests)
    assert says(await bob.ask(bob.private, "/stats"), "stats-with-people")
    assert (await bob.ask(bob.private, "/replay")).file
    await bob.tap(bob.private, Action.REMATCH)
    await ann.tap(room, Action.START)
    assert [person.name for person in (await room.stored()).owners] == ["Ann", "Bob"]
    await evening.ledger.check_results()


async def test_the_lobbys_pages_are_the_hosts_alone(evening):
    room = await evening.friends(deal=False)
    ann, bob = room.guests
    before = bob.private.last
    await ann.tap(room, Action.OPTIONS)
    await evening.wait()
    assert room.find(Action.BACK) and bob.private.last is before


@pytest.mark.parametrize("spoil", ["typo", "cut", "new link", "everyone left", "six hours"])
async def test_a_void_link_gets_one_line_and_changes_nothing(evening, spoil):
    room = await evening.friends("war", deal=spoil == "six hours")
    ann, zoe = room.guests[0], await evening.guest(known=False)
    link = f"https://t.me/koloda_bot?start={(await room.stored()).home.code}"
    if spoil == "new link":
        await ann.tap(room, Action.OPTIONS)
        await ann.tap(room, Action.NEW_LINK)
    elif spoil == "everyone left":
        for guest in room.guests:
            await guest.say(guest.private, "/leave")
    elif spoil == "six hours":
        await room.play_out()
        await evening.skip(6 * 3600)
    before = await evening.ledger.tables()
    await zoe.follow({"typo": link[:-1] + "_", "cut": link[:-5]}.get(spoil, link))
    await evening.wait()
    (message,) = zoe.private.messages
    assert says(message, "link-void") and zoe.private.find(Action.NEW_GAME)
    assert await evening.ledger.tables() == before


@pytest.mark.long
async def test_one_link_serves_the_whole_evening(evening):
    room = await evening.friends(deal=False)
    ann, bob = room.guests
    cat, dan, eve = [await evening.guest(name, known=False) for name in ("Cat", "Dan", "Eve")]
    link = await bob.invite(cat)
    await ann.tap(room, Action.START)
    await cat.follow(link)
    await cat.private.hears("waiting-for-next")
    await room.play_out()
    assert says(room.last, "evening-losses") or says(room.last, "verdict-draw")
    await dan.follow(link)
    await dan.tap(dan.private, Action.REMATCH)
    await eve.follow(link)
    table = await room.stored()
    assert ([p.name for p in table.owners], table.host_id) == (
        ["Ann", "Bob", "Cat", "Dan", "Eve"],
        ann.user.id,
    )


async def test_a_removal_holds_for_as_long_as_the_party_until_the_host_lets_them_back(evening):
    room = await evening.friends("war", 3, deal=False)
    ann, _, cat = room.guests
    link = await cat.invite(cat)
    await ann.say(room, "/kick Cat")
    await evening.wait()
    assert not cat.private.find("gist:")
    for _ in range(2):
        await ann.tap(room, Action.START)
        await room.play_out()
        await ann.tap(room, Action.REMATCH)
        await evening.wait()
    await cat.follow(link)
    assert [person.name for person in (await room.stored()).owners] == ["Ann", "Bob"]
    for label in (Action.OPTIONS, Action.LET_BACK, "Cat"):
        await ann.tap(room, label)
    await cat.tap(cat.private, Action.IM_IN)
    assert [person.name for person in (await room.stored()).owners] == ["Ann", "Bob", "Cat"]


async def test_a_break_and_a_vote_work_from_the_menu(evening):
    room = await evening.friends("hundred", 3)
    ann, bob, cat = room.guests
    for label in (Action.MENU, Action.BREAK):
        await ann.tap(room, label)
    await bob.tap(bob.private, Action.RESUME)
    await evening.wait()
    for label in (Action.MENU, Action.KICK, "Cat"):
        await ann.tap(room, label)
    assert says((await cat.tap(cat.private, Action.AGREE)).toast, "needs-an-opponent")
    await bob.tap(bob.private, Action.AGREE)
    await evening.wait(30)
    assert (await room.stored()).party.removed == [cat.user.id]
    assert not any(
        each.private.find("second:") or each.private.find("which:") for each in room.guests
    )
    assert await evening.ledger.run("SELECT * FROM bans") == []


@pytest.mark.parametrize("deal", first_quick(False, True))
@pytest.mark.parametrize("how", first_quick("leaves", "blocks", "is forgotten"))
async def test_the_rest_play_on_without_the_opener(evening, how, deal):
    room = await evening.friends("durak", 3, deal=deal)
    ann, bob, cat = room.guests
    if how == "blocks":
        evening.world.block_bot(ann.user)
    else:
        await (ann.say(room, "/leave") if how == "leaves" else ann.press(room.last, "erase"))
    rest = Room(evening, bob.private.chat, guests=[bob, cat])
    if not deal:
        await bob.tap(rest, Action.START)
    while (await rest.stored()).is_open:
        await (rest.move() if bob.offered or cat.offered else evening.wait(2))
        evening.is_racing = True
    assert (await rest.stored()).phase is Phase.FINISHED
    evening.history.clear()  # the audit could no longer tell which seat was hers


async def test_a_new_game_ends_nothing_and_a_command_asks_which_table(evening):
    room = await evening.friends()
    ann = room.guests[0]
    await ann.say(room, "/play 101")
    await evening.wait()
    await ann.tap(room, "start:")
    await evening.wait()
    asked = await ann.say(room, "/hand")
    await evening.wait()
    assert sum(message.id > asked.id for message in room.messages) == 2
    assert says(await ann.ask(room, "/stop"), "which-table")
    await ann.tap(room, "101")
    phases = {table.game.name: table.phase for table in await evening.ledger.tables()}
    assert phases == {"durak": Phase.PLAYING, "101": Phase.CLOSED}


async def test_a_private_bot_seats_only_those_whom_it_serves(evening):
    group = await evening.match("war")
    await evening.restart(allowed_chats=frozenset([group.chat.id]))
    (ann, bob), zoe = group.guests, await evening.guest(known=False)
    await ann.say(ann.private, "/play durak")
    for guest in (bob, zoe):
        await guest.follow(await ann.invite(guest))
    await zoe.private.hears("not-served")
    assert [person.name for person in (await ann.private.stored()).owners] == ["Ann", "Bob"]


@pytest.mark.long
async def test_auto_keeps_to_what_a_private_chat_can_take(evening):
    room = await evening.friends("war", options=["option:deck:54"])
    await room.guests[0].tap(room, Action.AUTO)
    await evening.wait(30)
    before = len(evening.history)
    await evening.wait(60)
    calls = [message.chat.id for _, message in evening.history[before:]]
    assert all(0 < calls.count(guest.user.id) <= 20 for guest in room.guests)
