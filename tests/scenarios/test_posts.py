"""A post as a party's table, from the first press to the next game."""

import logging
from itertools import pairwise

import pytest

from bot.sandbox import mini_apps
from bot.sandbox.errors import bad_request
from bot.sandbox.faults import Fault
from bot.tables.action import Action
from bot.tables.party import MAX_POSTS, PARTY_SECONDS
from bot.tables.table import Phase
from bot.telegram.incoming.tokens import GOOD_FOR_SECONDS
from games.registry import GAMES
from tests.harness.evening import SHORTEST, Room
from tests.harness.marks import first_quick, postgres_only, sqlite_only
from tests.harness.ports import free_port
from tests.harness.posts import link_in
from tests.harness.secrecy import cards_in
from tests.harness.wording import says, words


def seated(table):
    return [person.name for person in table.owners]


async def tables_behind(evening):
    return await evening.ledger.run("SELECT id FROM tables WHERE behind = 1")


async def finished_war(inline):
    ann, bob, post = await inline.match("war")
    await post.tap(ann, Action.FINISH)
    await inline.evening.until(lambda: post.find(Action.REMATCH))
    return ann, bob, post


async def test_two_taps_each_put_cards_in_both_hands(inline, evening, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    ann, bob, chat = await inline.pair(known=(True, False), language="ru")
    post = await inline.post(ann, chat)
    press = await post.tap(bob, Action.JOIN)
    assert seated(await post.table()) == ["Ann"]
    await bob.follow(press.url)
    assert says((await post.tap(ann, Action.START)).toast, "dealt", "ru")
    await evening.until(lambda: ann.hand and bob.hand and post.find(Action.MY_HAND))
    assert words("durak/game", "ru") in post.text and await post.is_current()
    assert cards_in(post.message) == {(await post.table()).match.state.trump}
    assert says((await post.tap(bob, Action.MY_HAND)).toast, "your-cards")
    assert post.code not in caplog.text


@pytest.mark.parametrize("game", first_quick(*sorted(GAMES, key=lambda game: game != "hundred")))
async def test_a_post_follows_its_party_to_a_result_a_rematch_and_another_game(
    inline, evening, game
):
    ann, bob, post = await inline.lobby(game)
    for each in SHORTEST:
        data = each.replace(":", f":{(await post.table()).id}:", 1)
        await ann.press(post.message, f"p:{post.code}:{data}")
    await post.tap(ann, Action.START)
    await evening.wait(4)
    await Room(evening, ann.private.chat, guests=(ann, bob)).play_out()
    assert says(post.message, "standings-title") and await post.is_current()
    await post.tap(bob, Action.REMATCH)
    await evening.until(lambda: post.find(Action.START))
    table = await post.table()
    assert (table.ordinal, seated(table), table.host_id) == (2, ["Ann", "Bob"], ann.user.id)

    await ann.press(ann.private.last, f"stop:{table.id}")
    await post.tap(bob, Action.ANOTHER_GAME)
    await post.tap(bob, f"game:{table.id}:maumau")
    await evening.until(lambda: post.find(Action.START))
    table = await post.table()
    assert (table.ordinal, table.game.name, seated(table)) == (3, "maumau", ["Ann", "Bob"])
    await evening.wait()
    assert await post.is_current() and not await tables_behind(evening)


@sqlite_only
async def test_a_poster_who_never_sat_down_leaves_no_id_once_forgotten(inline, evening):
    ann, bob, chat = await inline.pair(known=(False, True))
    post = await inline.post(ann, chat)
    await post.tap(bob, Action.JOIN)
    assert (await post.table()).home.poster == ann.user.id
    await ann.press(await ann.ask(ann.private, "/privacy"), "erase")
    assert str(ann.user.id) not in str(await evening.ledger.run("SELECT data FROM parties"))


async def test_a_poster_whom_the_bot_cannot_reach_is_the_host_once_seated(inline, evening):
    ann, bob, chat = await inline.pair(known=(False, True))
    post = await inline.post(ann, chat)
    await post.tap(bob, Action.JOIN)
    press = await post.tap(ann, Action.JOIN)
    assert (await post.table()).host_id == bob.user.id
    await ann.follow(press.url)
    assert (await post.table()).host_id == ann.user.id
    await post.tap(ann, Action.LEAVE)
    await post.tap(ann, Action.JOIN)
    assert (await post.table()).host_id == bob.user.id


@sqlite_only
async def test_a_press_is_no_proof_that_the_bot_may_write(inline, evening):
    ann, bob, chat = await inline.pair()
    evening.world.block_bot(bob.user)
    post = await inline.post(ann, chat)
    for _ in range(2):
        assert (await post.tap(bob, Action.JOIN)).url
    assert seated(await post.table()) == ["Ann"]


async def test_a_forward_loses_its_button_but_its_link_starts_the_party(inline, evening):
    ann, bob, chat = await inline.pair()
    cat = await evening.guest("Cat", known=False)
    post = await inline.post(ann, chat)
    forward = evening.world.forward(bob.user, evening.world.add_pair(bob.user, cat.user), post.sent)
    assert not forward.buttons
    await cat.follow(link_in(forward))
    await post.tap(bob, Action.JOIN)
    await evening.wait()
    assert seated(await post.table()) == ["Ann", "Cat", "Bob"] and await post.is_current()


async def test_a_post_that_both_press_at_once_is_one_party_and_one_post(inline, evening):
    ann, bob, chat = await inline.pair()
    post = await inline.post(ann, chat)
    data = post.find(Action.JOIN)["callback_data"]
    for guest in (bob, ann):
        evening.world.press(guest.user, post.sent, data)
    await evening.wait()
    (table,) = await evening.ledger.tables()
    assert (seated(table), len(table.home.posts)) == (["Ann", "Bob"], 1)


@postgres_only
async def test_two_workers_behind_a_webhook_start_one_party(inline, evening):
    ports = free_port(), free_port()
    hook = {"webhook_url": f"http://127.0.0.1:{ports[0]}/hook", "webhook_secret": "secret"}
    await evening.stop()
    # The dispatcher is the worker that gets no updates.
    await evening.start(**hook, listen=("127.0.0.1", ports[1]))
    second = evening.launch(listen=("127.0.0.1", ports[0]))
    await evening.wait(4)
    ann, bob, chat = await inline.pair()
    post = await inline.post(ann, chat)
    for guest in (bob, ann):
        evening.world.press(guest.user, post.sent, post.find(Action.JOIN)["callback_data"])
    await post.tap(ann, Action.START)
    await evening.until(lambda: ann.hand and bob.hand and post.find(Action.MY_HAND))
    assert len(await evening.ledger.tables()) == 1 and await post.is_current()
    second.cancel()
    await evening.until(second.done)


@sqlite_only
async def test_a_forged_cut_or_old_token_gets_one_line_and_changes_nothing(inline, evening):
    ann, bob, chat = await inline.pair(known=(True, False))
    post = await inline.post(ann, chat)
    data, code = post.find(Action.JOIN)["callback_data"], post.code
    changed = [code[:n] + "AB"[code[n] == "A"] + code[n + 1 :] for n in (0, 14, 27)]
    bad = [data.replace(code, each) for each in (*changed, code[:-1], "", "я" * 14)]
    bad += ["", "i", f"i:{code}", f"i:{code}:xx:1", f"p:{code}:start:1", f"p:{code}:erase", "new"]
    before = await evening.ledger.contents()
    for each in bad:
        assert says((await bob.press(post.sent, each)).toast, "post-void"), each
    assert await evening.ledger.contents() == before
    assert says(await ann.ask(ann.private, f"/start {changed[0]}"), "link-void")
    await evening.skip(GOOD_FOR_SECONDS)
    assert says((await bob.press(post.sent, data)).toast, "post-void")
    assert await evening.ledger.tables() == []


async def test_new_link_voids_a_post_for_good_and_it_never_shows_the_new_code(inline, evening):
    ann, _, post = await inline.lobby()
    cat, table = await evening.guest("Cat"), await post.table()
    await ann.press(await evening.until(lambda: ann.private.find("start:")[0]), f"link:{table.id}")
    await evening.wait()
    assert says(post.message, "post-void") and not post.message.buttons
    press = await cat.press(post.sent, post.sent.buttons[0]["callback_data"])
    assert says(press.toast, "post-void")
    assert says(await cat.ask(cat.private, f"/start {post.code}"), "link-void")
    (table,) = await evening.ledger.tables()
    assert (seated(table), table.home.posts) == (["Ann", "Bob"], ())
    shown = [repr(message) for _, message in evening.history if message.via_bot]
    assert not [each for each in shown if table.home.code in each]


@sqlite_only
async def test_a_post_holds_the_invitation_and_nothing_more(inline, evening):
    ann, bob, post = await inline.lobby()
    cat, table = await evening.guest("Cat"), await post.table()
    for action in (Action.START, Action.LEAVE):
        assert says((await post.tap(cat, action)).toast, "join-first")
    assert (await post.tap(cat, Action.RULES)).alert
    assert says((await post.tap(bob, Action.START)).toast, "start-is-for-host")
    await ann.press(ann.private.last, f"kick:{table.id}:{bob.user.id}")
    assert says((await post.tap(bob, Action.JOIN)).toast, "removed-from-party")
    table = await post.table()
    assert (table.phase, seated(table)) == (Phase.LOBBY, ["Ann"])


@sqlite_only
async def test_a_newcomer_joins_by_a_result_until_the_party_is_over(inline, evening):
    ann, _, post = await finished_war(inline)
    cat = await evening.guest("Cat")
    assert says((await post.tap(cat, Action.REMATCH)).toast, "between-matches")
    await evening.skip(PARTY_SECONDS)
    assert says((await post.tap(ann, Action.REMATCH)).toast, "post-void")
    (table,) = await evening.ledger.tables()
    assert table.party.member(cat.user.id)


@sqlite_only
async def test_invite_sends_posts_of_which_the_newest_are_kept_up_to_date(inline, evening):
    ann = await evening.guest("Ann")
    await ann.say(ann.private, "/play war")
    posts = []
    for number in range(MAX_POSTS + 1):
        friend = await evening.guest(f"Friend {number}")
        posts.append(await inline.invite(ann, evening.world.add_pair(ann.user, friend.user)))
        await posts[-1].tap(friend, Action.JOIN)
    await evening.wait()
    assert len(await evening.ledger.tables()) == 1
    assert [await post.is_current() for post in posts] == [False] + [True] * MAX_POSTS


@sqlite_only
@pytest.mark.parametrize("refusal", first_quick(None, "CHAT_WRITE_FORBIDDEN", "FROM_NEXT_YEAR"))
async def test_a_post_that_cannot_be_edited_is_dropped_and_play_goes_on(inline, evening, refusal):
    ann, bob, post = await inline.match()
    await evening.wait()
    if refusal:
        error = bad_request(refusal)
        evening.faults.add(Fault(error, method="edit", chat_id=post.chat.id, times=100))
    else:
        evening.world.delete(post.message)
    room = Room(evening, ann.private.chat, guests=(ann, bob))
    await room.move()
    await evening.wait(15)
    assert (await post.table()).home.posts == () and not await tables_behind(evening)
    await room.move()


@sqlite_only
async def test_a_late_edit_of_an_older_table_is_painted_over(inline, evening):
    ann, _, post = await finished_war(inline)
    await evening.wait()
    evening.faults.add(Fault(delay=30, method="edit", chat_id=post.chat.id))
    await post.tap(ann, Action.ANOTHER_GAME)
    await post.tap(ann, Action.REMATCH)
    await evening.until(lambda: post.find(Action.START))
    await evening.until(lambda: not post.find(Action.START))
    assert await tables_behind(evening)
    await evening.until(lambda: post.find(Action.START))


async def test_a_post_that_was_behind_catches_up_after_a_restart(inline, evening):
    ann, _, post = await inline.lobby()
    await evening.wait()
    evening.faults.add(Fault(page=(502, ""), method="edit", chat_id=post.chat.id, times=100))
    await post.tap(ann, Action.START)
    await evening.wait()
    assert ann.hand and not await post.is_current()
    await evening.stop()
    evening.faults.clear()
    await evening.start()
    await evening.wait()
    assert await post.is_current()


@sqlite_only
async def test_a_post_shares_a_groups_calls_with_its_table(inline, evening):
    room = await evening.match("war")
    ann, bob = room.guests
    post = await inline.post(ann, room.chat, "war")
    await post.tap(bob, Action.JOIN)
    await post.tap(ann, Action.START)
    await post.tap(ann, Action.AUTO)
    await ann.tap(room, "auto:")
    began = evening.clock.now()
    await evening.wait(30)
    calls = [at for at, message in evening.history if message.chat is room.chat and at > began]
    assert 3 <= len([at for at in post.edits if at > began]) <= len(calls) - 3
    assert min(later - earlier for earlier, later in pairwise(calls)) >= 3


@sqlite_only
@pytest.mark.parametrize("readers", first_quick(60, 2000))
async def test_a_channel_fills_the_lobby_and_the_rest_cost_no_commit(inline, evening, readers):
    known = [await evening.guest(f"Known {n}") for n in range(GAMES["durak"].max_seats)]
    crowd = [evening.world.add_user("Reader") for _ in range(readers)]
    post = await inline.post(known[0], evening.world.add_channel("News", [known[0].user, *crowd]))
    data = post.sent.buttons[0]["callback_data"]

    async def all_press(users):
        presses = []
        for user in users:
            presses.append(evening.world.press(user, post.sent, data))
            if len(presses) % 100 == 0:
                await evening.wait(0.1)
        await evening.until(lambda: all(press.answered.is_set() for press in presses))
        return presses

    # They have never started the bot, and however many they are, they keep nobody out.
    assert all(press.url for press in await all_press(crowd))
    await all_press([guest.user for guest in known])
    await evening.wait()
    assert seated(await post.table()) == [guest.name for guest in known]
    before = await evening.ledger.contents()
    rest = await all_press(crowd[len(known) :])
    assert all(says(press.toast, "table-full") for press in rest)
    assert await evening.ledger.contents() == before
    await post.tap(known[1], Action.LEAVE)
    assert (await all_press(crowd[-1:]))[0].url


@sqlite_only
async def test_the_live_table_opens_over_the_post_and_seats_a_friend(inline, site, evening):
    ann, bob, chat = await inline.pair()
    post = await inline.post(ann, chat)
    await post.tap(ann, Action.JOIN)

    async def open_table(guest):
        button = await evening.until(lambda: post.find(Action.OPEN_TABLE))
        assert mini_apps.opened_by(evening.world, evening.sandbox.token, guest.user, button, "ios")
        return await site.open_app(guest, button["url"].partition("=")[2])

    await open_table(bob)
    assert seated(await post.table()) == ["Ann", "Bob"]
    await post.tap(ann, Action.START)
    await evening.until(lambda: post.find(Action.MY_HAND))
    watcher = await open_table(await evening.guest("Cat"))
    assert watcher.frames and post.code not in repr(watcher.frames)
    assert len((await post.table()).party.members) == 2
