"""Finding a table again, and seeing at once what was asked for."""

import pytest

from bot.sandbox.model import Message
from bot.tables.action import Action
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says

pytestmark = sqlite_only


async def test_a_pasted_invitation_seats_its_reader(evening):
    room, zoe = await evening.friends(people=1, deal=False), await evening.guest()
    link = await room.guests[0].invite(zoe)
    await zoe.ask(zoe.private, f"{link}\nCome and play!")
    assert (await room.stored()).seat_of(zoe.user.id)


async def test_start_brings_my_open_table_and_no_greeting(evening):
    ann = (await evening.friends()).guests[0]
    before = ann.hand.id
    await ann.ask(ann.private, "/start")
    await evening.wait(3)
    assert ann.private.last is ann.hand and ann.hand.id > before


async def test_a_photos_caption_can_be_a_command(evening):
    room = await evening.group(ann := await evening.guest())
    photo = room.chat.append(Message(room.chat, ann.user, evening.clock.now(), "")).to_json()
    photo.pop("text", None)
    photo |= {"photo": [{"file_id": "x"}], "caption": "/play@koloda_bot durak"}
    evening.world.updates.push("message", photo, room.chat.id)
    await evening.until(lambda: room.find(Action.START))
    assert (await room.stored()).game.name == "durak"


async def test_whoever_is_moved_to_the_other_side_is_told_but_not_for_every_tap(evening):
    room = await evening.lobby("durak", options=["option:teams:true"])
    ann, bob = room.guests
    for _ in range(3):
        await ann.tap(room, Action.CHANGE_SIDES)
    await evening.wait(4)
    assert says(bob.private, "sides-swapped", name="Ann") == 1


@pytest.mark.parametrize("request_", first_quick("language", "hint", "asleep", "close"))
async def test_what_was_just_asked_for_goes_first_in_a_busy_chat(evening, request_):
    room = await evening.match("durak", 1, computers=1, options=["pace:0"])
    (ann,) = room.guests
    await room.on_turn()
    for command in ["/hand"] * 7 + ["/settings"]:
        await ann.ask(ann.private, command)
    if request_ == "language":
        await ann.say(ann.private, "/language ru")
        await evening.until(lambda: says(ann.hand, "durak/game", "ru"), 3)
    elif request_ == "hint":
        for _ in range(2):
            await ann.tap(ann.private, Action.HINT)
        await ann.private.hears("hint", within=3)
    elif request_ == "asleep":
        await ann.tap(ann.private, Action.ASLEEP)
        await ann.private.hears("you-are-asleep", within=3)
    else:
        menu = ann.private.last
        await ann.tap(ann.private, Action.CLOSE)
        await evening.until(lambda: menu not in ann.private.messages, 1)
