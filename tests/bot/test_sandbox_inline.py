"""The stand-in's inline mode is as strict as Telegram's, as seen through the stock client."""

import pytest
from telegram import InlineQueryResultArticle, InputTextMessageContent, error

from tests.bot.test_sandbox import ann, bot, group, keyboard, sandbox, web_app, world  # noqa: F401

# ruff: noqa: F811


def article(id_="1", markup=None):
    content = InputTextMessageContent("Hello")
    return InlineQueryResultArticle(id_, "Title", content, markup or keyboard(["join"]))


@pytest.fixture
def pair(world, ann):
    world.inline.is_on = True
    return world.add_pair(ann, world.add_user("Bob"))


async def post_in(chat, world, bot):
    query = world.inline.ask(next(iter(chat.members.values())), chat, "")
    await bot.answer_inline_query(query.id, [article()], cache_time=0)
    return world.post(query, query.results[0])


async def last_update(bot):
    return (await bot.get_updates())[-1]


async def test_a_query_needs_the_switch_and_names_no_chat(bot, world, ann, group):
    world.inline.ask(ann, group, "a")
    assert not (await bot.get_me()).supports_inline_queries
    assert not (await last_update(bot)).inline_query
    world.inline.is_on = True
    world.inline.ask(ann, group, "b")
    update = await last_update(bot)
    assert (await bot.get_me()).supports_inline_queries and update.effective_chat is None
    assert (update.inline_query.query, update.inline_query.chat_type) == ("b", "group")


@pytest.mark.parametrize(
    ("results", "after", "refusal"),
    [
        ([article()], 10.5, "too old"),
        ([article(str(n)) for n in range(51)], 0, "results_too_much"),
        ([article(), article()], 0, "result_id_duplicate"),
        ([article("я" * 33)], 0, "result_id_invalid"),
        ([article(), article("2", web_app("https://cards.invalid/"))], 0, "button_type_invalid"),
    ],
)
async def test_a_bad_answer_is_refused_whole(bot, world, ann, pair, clock, results, after, refusal):
    query = world.inline.ask(ann, pair, "")
    clock.jump(after)
    with pytest.raises(error.BadRequest, match=f"(?i){refusal}"):
        await bot.answer_inline_query(query.id, results)
    assert not query.results


@pytest.mark.parametrize(
    ("options", "reused"),
    [({}, [True, True]), ({"is_personal": True}, [True, False]), ({"cache_time": 0}, [False] * 2)],
)
async def test_an_answer_is_reused_unless_the_bot_objects(bot, world, ann, pair, options, reused):
    await bot.answer_inline_query(world.inline.ask(ann, pair, "").id, [article()], **options)
    assert [bool(world.inline.ask(u, pair, "").results) for u in pair.members.values()] == reused


async def test_each_of_two_people_knows_a_post_by_ids_of_their_own(bot, world, pair):
    post, presses = await post_in(pair, world, bot), []
    assert (await last_update(bot)).inline_query
    for user in pair.members.values():
        world.press(user, post, "join")
        presses.append(press := (await last_update(bot)).callback_query)
        assert press.message is None
        edit = bot.edit_message_text(user.name, inline_message_id=press.inline_message_id)
        assert await edit is True and pair.messages[post.id].text == user.name
    assert len({p.inline_message_id for p in presses} | {p.chat_instance for p in presses}) == 4


async def test_a_post_counts_against_its_group_and_only_people_delete_it(
    bot, world, ann, pair, group, clock
):
    post = await post_in(group, world, bot)
    assert (await last_update(bot)).message.via_bot.id == bot.id
    world.press(ann, post, "join")
    address = (await last_update(bot)).callback_query.inline_message_id
    for _ in range(5):
        await bot.send_message(group.id, "a")
    with pytest.raises(error.RetryAfter):
        await bot.edit_message_text("b", inline_message_id=address)
    clock.jump(5)
    with pytest.raises(error.BadRequest, match="can't be deleted"):
        await bot.delete_message(group.id, post.id)
    world.delete(post)
    with pytest.raises(error.BadRequest, match=r"(?i)message_id_invalid"):
        await bot.edit_message_text("b", inline_message_id=address)
