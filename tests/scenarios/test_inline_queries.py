"""Typing the bot's name: what is listed, and for whom."""

import base64

from bot.actions.entry import PRESS_BURST
from bot.sandbox.markup import CHAT_PICKER
from bot.tables.action import Action
from games.registry import GAMES
from tests.harness.marks import sqlite_only
from tests.harness.posts import code_in
from tests.harness.wording import says, words


def games_in(query, language="en"):
    names = {words(f"{game}/game", language): game for game in GAMES}
    return [names.get(result.title.partition(" ")[2]) for result in query.results]


async def test_any_query_is_answered_in_the_askers_language_and_stores_nothing(inline, evening):
    ann, _, chat = await inline.pair(known=(False, False), language="ru")
    before = await evening.ledger.contents()
    assert sorted(games_in(await inline.ask(ann, chat), "ru")) == sorted(GAMES)
    for typed in ("дур", " DURAK ", "Перевод"):
        assert games_in(await inline.ask(ann, chat, typed), "ru") == ["durak"]
    for typed in ("no such game", "<zz>&", "\x00\u202e", "я" * 5000, "A" * 28):
        assert sorted(games_in(await inline.ask(ann, chat, typed), "ru")) == sorted(GAMES)
    assert await evening.ledger.contents() == before


@sqlite_only
async def test_a_name_stays_text_and_a_token_does_not_show_its_poster(inline, evening):
    ann, _, chat = await inline.pair()
    ann.user.name = "<i>@ann</i>"
    post = await inline.post(ann, chat)
    assert ann.user.name in post.text
    assert {entity["type"] for entity in post.message.entities} == {"code", "bold", "text_link"}
    assert ann.user.id.to_bytes(5) not in base64.urlsafe_b64decode(post.code)


@sqlite_only
async def test_their_own_party_comes_first_and_nobody_else_is_offered_it(inline, evening):
    _, bob, post = await inline.lobby("hundred")
    assert code_in((await inline.ask(bob, post.chat)).results[0]) == post.code
    assert games_in(await inline.ask(bob, post.chat, "durak")) == ["durak"]
    assert [code_in(r) for r in (await inline.ask(bob, post.chat, post.code)).results] == [
        post.code
    ]
    await post.tap(bob, Action.LEAVE)
    for typed in ("", post.code):
        assert post.code not in map(code_in, (await inline.ask(bob, post.chat, typed)).results)


@sqlite_only
async def test_the_bots_own_chat_gets_a_way_to_the_games_and_no_posts(inline, evening):
    ann = await evening.guest()
    query = await inline.ask(ann, ann.private.chat)
    assert query.results == []
    menu = await ann.ask(ann.private, f"/start {query.button['start_parameter']}")
    assert says(menu, "choose-game")


@sqlite_only
async def test_a_private_bot_offers_a_stranger_no_games_and_no_seat(inline, evening):
    ann, bob, chat = await inline.pair()
    await evening.restart(allowed_chats=frozenset({ann.user.id}))
    query = await inline.ask(bob, chat)
    assert (query.results, query.button["text"]) == ([], words("inline-private"))
    post = await inline.post(ann, chat)
    assert says((await post.tap(bob, Action.JOIN)).toast, "not-served")
    assert await post.table() is None


@sqlite_only
async def test_queries_count_against_the_limit_on_presses(inline, evening):
    ann, _, chat = await inline.pair()
    post = await inline.post(ann, chat)
    await evening.wait(1)
    queries = [evening.world.inline.ask(ann.user, chat, "d") for _ in range(PRESS_BURST)]
    press = evening.world.press(ann.user, post.message, post.find(Action.JOIN)["callback_data"])
    await evening.until(press.answered.is_set)
    assert all(query.results for query in queries) and says(press.toast, "slow-down")


@sqlite_only
async def test_invite_follows_the_switch_in_botfather(evening):
    ann, bob = (await evening.friends(deal=False)).guests
    assert "url" in ann.private.find(Action.INVITE)[1]
    evening.world.inline.is_on = True
    await evening.wait(60)
    await ann.tap(ann.private, Action.START)
    await bob.tap(bob.private, Action.MENU)
    await evening.until(lambda: CHAT_PICKER in (bob.private.find(Action.INVITE) or [0, {}])[1])
