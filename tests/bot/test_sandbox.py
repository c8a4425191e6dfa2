"""The stand-in is as strict as Telegram, as seen through the library's stock client."""

import asyncio

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo, error

from bot.sandbox.server import Sandbox
from bot.telegram.api.transport import Transport
from bot.telegram.screens.pictures import draw
from bot.wording.centre import Spread
from tests.harness.ports import DEAD_URL


@pytest.fixture
async def sandbox(clock, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    async with Sandbox(clock) as running:
        yield running


@pytest.fixture
async def bot(sandbox):
    transport = Transport(None)
    async with Bot(
        sandbox.token, f"{sandbox.url}/bot", request=transport, get_updates_request=transport
    ) as client:
        yield client


@pytest.fixture
def world(sandbox):
    return sandbox.world


@pytest.fixture
def ann(world):
    user = world.add_user("Ann")
    world.say(user, world.chats[user.id], "/start")
    return user


@pytest.fixture
def group(world, ann):
    chat = world.add_group("Family", [ann])
    world.add_bot(chat, ann)
    return chat


def keyboard(*rows):
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton("x", callback_data=data) for data in row] for row in rows]
    )


def web_app(url):
    return InlineKeyboardMarkup([[InlineKeyboardButton("x", web_app=WebAppInfo(url))]])


async def test_a_group_takes_twenty_sends_and_edits_a_minute(bot, group, clock):
    for _ in range(10):
        message = await bot.send_message(group.id, "a")
        await (await message.edit_text("b")).delete()
        clock.jump(3)
    clock.jump(29)
    with pytest.raises(error.RetryAfter):
        await bot.send_message(group.id, "21")
    clock.jump(1)
    await bot.send_message(group.id, "21")


async def test_a_group_takes_five_calls_in_five_seconds(bot, group, clock):
    sent = [await bot.send_message(group.id, "a") for _ in range(5)]
    clock.jump(4.5)
    with pytest.raises(error.RetryAfter):
        await sent[0].edit_text("b")
    clock.jump(0.5)
    await sent[0].edit_text("b")


async def test_deletions_count_over_all_chats_but_not_in_their_own(bot, ann, clock):
    sent = []
    for _ in range(31):
        clock.jump(1)
        sent.append(await bot.send_message(ann.id, "a"))
    clock.jump(1)
    for message in sent[:30]:
        await message.delete()
    with pytest.raises(error.RetryAfter):
        await sent[30].delete()


async def test_a_private_chat_takes_a_burst_of_three_and_then_one_a_second(bot, ann, clock):
    for allowed in (3, 1):
        for _ in range(allowed):
            await bot.send_message(ann.id, "a")
        with pytest.raises(error.RetryAfter):
            await bot.send_message(ann.id, "a")
        clock.jump(1)


async def test_all_chats_together_take_thirty_a_second(bot, world):
    users = [world.add_user("U") for _ in range(31)]
    for user in users:
        world.say(user, world.chats[user.id], "hi")
    results = await asyncio.gather(
        *(bot.send_message(u.id, "a") for u in users), return_exceptions=True
    )
    assert sum(isinstance(result, error.RetryAfter) for result in results) == 1


@pytest.mark.parametrize(
    ("text", "markup", "complaint"),
    [
        ("x" * 4097, None, "too long"),
        ("<b>a", None, "can't parse entities"),
        ("<b><i>a</b></i>", None, "can't parse entities"),
        ("<div>a</div>", None, "can't parse entities"),
        ("1 < 2", None, "can't parse entities"),
        ("<b>a</b>" * 101, None, "entities_too_long"),
        ("<b> </b>", None, "empty"),
        ("a", keyboard(["ж" * 33]), "button_data_invalid"),
        ("a", keyboard(["a"] * 9), "reply markup is too long"),
        ("a", keyboard(*[["a"]] * 101), "reply markup is too long"),
        ("a", web_app("https://myhost/a.b"), "'https://myhost/a.b' is invalid: wrong http url"),
        ("a", web_app("http://cards.invalid/"), "only https"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_malformed_messages_are_refused(bot, ann, text, markup, complaint):
    with pytest.raises(error.BadRequest, match=f"(?i){complaint}"):
        await bot.send_message(ann.id, text, parse_mode="HTML", reply_markup=markup)


async def test_a_bot_cannot_write_first(bot, world):
    stranger, member = world.add_user("S"), world.add_user("M")
    world.add_group("G", [member])
    with pytest.raises(error.BadRequest, match="Chat not found"):
        await bot.send_message(stranger.id, "hi")
    with pytest.raises(error.Forbidden, match="can't initiate"):
        await bot.send_message(member.id, "hi")


async def test_edits(bot, group, clock):
    message = await bot.send_message(group.id, "a", reply_markup=keyboard(["a"]))
    with pytest.raises(error.BadRequest, match="not modified"):
        await message.edit_text("a", reply_markup=keyboard(["a"]))
    assert (await message.edit_text("a")).reply_markup is None
    clock.jump(5)
    photo = await bot.send_photo(group.id, draw(Spread()))
    with pytest.raises(error.BadRequest, match="no text in the message"):
        await photo.edit_text("a")
    with pytest.raises(error.BadRequest, match="caption is too long"):
        await bot.send_photo(group.id, photo.photo[0].file_id, "x" * 1025)


async def test_a_message_two_days_old_can_be_edited_but_not_deleted(bot, ann, clock):
    message = await bot.send_message(ann.id, "a")
    clock.jump(48 * 3600)
    await message.edit_text("b")
    with pytest.raises(error.BadRequest, match="can't be deleted"):
        await message.delete()


async def test_after_an_upgrade_sends_name_the_new_chat_and_edits_do_not(bot, world, group, ann):
    message = await bot.send_message(group.id, "a")
    supergroup = world.upgrade(group, ann)
    with pytest.raises(error.ChatMigrated) as moved:
        await bot.send_message(group.id, "b")
    assert moved.value.new_chat_id == supergroup.id
    with pytest.raises(error.BadRequest, match="to edit not found"):
        await message.edit_text("b")


async def test_a_press_is_answered_once_and_soon_and_is_kept_for_150_seconds(
    bot, world, ann, clock
):
    message = world.chats[ann.id].messages[(await bot.send_message(ann.id, "a")).id]
    prompt, late = world.press(ann, message, "a"), world.press(ann, message, "b")
    await bot.answer_callback_query(prompt.id)
    for press, delay in ((prompt, 0), (late, 16)):
        clock.jump(delay)
        with pytest.raises(error.BadRequest, match="too old"):
            await bot.answer_callback_query(press.id)
    clock.jump(135)
    assert [bool(update.message) for update in await bot.get_updates()] == [True]


async def test_in_privacy_mode_a_bare_command_arrives_only_after_the_bot_has_posted(
    bot, world, group, ann
):
    offset = (await bot.get_updates())[-1].update_id + 1
    for text in ("/a", "hello", "/b@koloda_bot"):
        world.say(ann, group, text)
    await bot.send_message(group.id, "hi")
    world.say(ann, group, "/c")
    assert [update.message.text for update in await bot.get_updates(offset)] == [
        "/b@koloda_bot",
        "/c",
    ]


async def test_only_a_new_messages_first_five_mentions_notify(bot, group):
    links = [f'<a href="tg://user?id={number}">x</a>' for number in range(1, 9)]
    message = await bot.send_message(group.id, " ".join(links), parse_mode="HTML")
    await message.edit_text(links[-1], parse_mode="HTML")
    assert group.messages[message.id].notified == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("is_admin", [False, True])
@pytest.mark.parametrize("wanted", [[], ["chat_member"]], ids=str)
async def test_only_an_admin_that_asks_is_told_of_members(bot, world, group, ann, is_admin, wanted):
    await bot.get_updates(allowed_updates=wanted)
    group.admins |= {bot.id} if is_admin else set()
    world.quit_group(ann, group, quietly=True)
    told = [update.chat_member for update in await bot.get_updates() if update.chat_member]
    assert [each.new_chat_member.user.id for each in told] == [ann.id] * (is_admin and any(wanted))


async def test_polling_and_a_webhook_exclude_each_other(bot):
    await bot.set_webhook(f"{DEAD_URL}/hook")
    with pytest.raises(error.Conflict):
        await bot.get_updates()


async def test_slow_mode_holds_sends_and_not_edits(bot, group, clock):
    group.slow_mode_seconds = 60
    message = await bot.send_message(group.id, "a")
    await message.edit_text("b")
    with pytest.raises(error.RetryAfter):
        await bot.send_message(group.id, "c")
    clock.jump(60)
    await bot.send_message(group.id, "c")


async def test_a_private_chat_can_be_held_to_twenty_a_minute(bot, world, ann, clock):
    world.chats[ann.id].twenty_a_minute = True
    for _ in range(20):
        await bot.send_message(ann.id, "a")
        clock.jump(2)
    with pytest.raises(error.RetryAfter):
        await bot.send_message(ann.id, "a")


async def test_comments_are_reached_only_by_replying(bot, world, ann):
    world.add_bot(chat := world.add_group("Comments", [ann], supergroup=True), ann)
    post = world.say(ann, chat, "A post")
    by_thread = await bot.send_message(chat.id, "a", message_thread_id=post.id)
    by_reply = await bot.send_message(chat.id, "a", reply_to_message_id=post.id)
    assert (by_thread.message_thread_id, by_reply.message_thread_id) == (None, post.id)


async def test_a_webhook_that_fails_is_tried_less_and_less_often(bot, ann, clock):
    await bot.set_webhook(f"{DEAD_URL}/hook")
    await clock.advance(600)
    assert 5 < clock.now() - (await bot.get_webhook_info()).last_error_date.timestamp() <= 120
