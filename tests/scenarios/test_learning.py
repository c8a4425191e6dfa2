"""A first game, getting better, and how the cards lay."""

import re

import pytest

from bot.tables.action import Action
from games import agents, record
from games.cards import SUIT
from games.chance import computer_chance
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says, words


async def solo(evening, game="durak", options=()):
    zoe = await evening.guest()
    room = await evening.lobby(game, room=zoe.private, options=options)
    await zoe.tap(room, "start:")
    await room.on_turn()
    return zoe, room


@sqlite_only
async def test_the_question_mark_and_any_talk_explain_the_position(evening):
    room = await evening.match("101")
    ann = room.guests[0]
    await room.rig(hands=(("8H", "JC"), ("AC",)), pile=("9H",), called=None, turn=0, covering=True)
    hand = await ann.ask(ann.private, "what do I do??")
    press = await ann.tap(ann.private, "❓")
    assert press.alert and says(press.toast, "explain-cover", suit=words("suit-H"))
    assert press.toast in hand.text and hand is ann.hand
    await ann.move()
    await evening.wait(3)
    assert not says(ann.hand, "goal")


@sqlite_only
@pytest.mark.parametrize("until", first_quick("three matches", "turned off"))
async def test_the_hand_says_what_special_cards_would_do_and_to_whom(evening, until):
    async def tips(room):
        await room.rig(hands=(("7H", "AH", "7C"), ("AC",)), pile=("8H",), called=None, turn=0)
        return re.findall("💡 (.{1,3}: .*)", (await ann.ask(ann.private, "/hand")).text)

    room = await evening.match("101")
    ann = room.guests[0]
    assert await tips(room) == [
        "7♥️: " + words("101/effect-penalty", name="Bob", count=2),
        "A♥️: " + words("effect-skip", name="Bob"),
    ]
    await ann.say(room, "/stop")
    await evening.ledger.run("DELETE FROM tables")
    if until == "turned off":
        await ann.press(await ann.ask(ann.private, "/settings"), "set:tips:off")
    else:
        await evening.ledger.run(
            "INSERT INTO stats VALUES ($1, '101', 0, 3, 0, 0, 0, 0)", ann.user.id
        )
    await evening.wait()
    assert await tips(await evening.match("101", room=room)) == []


async def test_a_hint_is_hards_move_plays_nothing_and_makes_the_match_practice(evening):
    zoe, room = await solo(evening)
    match = (table := await room.stored()).match
    view, chance = table.game.view(match.state, 0), computer_chance(match.seed, match.number + 1)
    assert says((await zoe.tap(room, Action.HINT)).toast, "hint-costs")
    assert not (await room.stored()).match.is_practice
    await zoe.tap(room, Action.HINT)
    await room.hears("hint")
    hint = (await room.stored()).match.hint
    assert (hint.move, await room.number()) == (
        agents.choose("durak", "hard", view, chance),
        match.number,
    )
    await zoe.tap(room, Action.HINT)
    assert (await room.stored()).match.hint == hint
    await room.play_out()
    assert says(room.last, "practice")
    assert says(await zoe.ask(room, "/stats"), "stats-empty")
    assert await evening.ledger.run("SELECT * FROM matches") == []


@sqlite_only
async def test_there_is_no_hint_or_same_deal_among_people(evening):
    room = await evening.friends()
    ann, table_id = room.guests[0], (await room.stored()).id
    assert not room.find(Action.HINT) and (await ann.press(ann.hand, f"hint:{table_id}")).toast
    await room.play_out()
    assert says((await ann.press(room.last, f"same-deal:{table_id}")).toast, "old-button")


async def test_the_same_deal_counts_nowhere_and_stats_go_by_level(evening):
    zoe, room = await solo(evening, "maumau", ["length:quick", "level:easy"])
    first = await room.stored()
    await room.play_out()
    await zoe.tap(room, Action.SAME_DEAL)
    await room.on_turn()
    again, friend = await room.stored(), await evening.guest("Fay")
    await friend.follow(f"https://t.me/koloda_bot?start={again.home.code}")
    assert again.match.commitment == first.match.commitment
    assert (await room.stored()).waiting[0].id == friend.user.id
    await room.play_out()
    line = (await zoe.ask(room, "/stats")).text.splitlines()[-1]
    assert says(line, "maumau/game") and words("level-easy").lower() in line
    assert says(line, "wins-of-matches", matches=1)


@pytest.mark.parametrize("known", first_quick(True, False))
async def test_how_the_cards_lay_goes_privately_to_whoever_asks_even_later(evening, known):
    ann, bob, eve = [
        await evening.guest(n, known=known or n != "Eve") for n in ("Ann", "Bob", "Eve")
    ]
    room = await evening.group(ann, bob, eve)
    room.guests = ann, bob
    table = await (await evening.match("durak", room=room)).stored()
    assert says((await eve.press(room.board, f"lay:{table.id}")).toast, "no-record")
    await room.play_out()
    result, button = room.find(Action.HOW_CARDS_LAY)
    await evening.match("maumau", room=room)
    press = await eve.press(result, button["callback_data"])
    if not known:
        await eve.follow(press.url)
    told = await eve.private.hears("cards-lay-title")
    assert not says(room, "opening-hands")
    lines = [line for line in told.text.splitlines() if says(line, "trumps-came")]
    came, due = zip(*(re.findall(r"\d(?:\.\d)?", line)[:2] for line in lines), strict=True)
    trumps = list(map(int, came))
    assert sum(trumps) == 9 and sum(map(float, due)) == pytest.approx(9, abs=0.11)
    await eve.tap(eve.private, Action.RECORD)
    file = await evening.until(lambda: eve.private.last.file)
    played = record.read(file.content)
    dealt, _ = next(record.replay(played))
    assert played.commitment == table.match.commitment
    assert trumps[0] >= sum(SUIT[card] == SUIT[dealt.trump] for card in dealt.hands[0])


@sqlite_only
async def test_a_stranger_cannot_ask_how_the_cards_lay(evening):
    room, stranger = await evening.match("durak"), await evening.guest()
    await room.play_out()
    table_id = (await room.stored()).id
    for data in (f"lay:{table_id}", f"record:{table_id}:{'0' * 16}", f"record:{table_id}:ё"):
        assert (await stranger.press(stranger.private.last, data)).toast
    answer = await stranger.ask(stranger.private, f"/start lay-{table_id}-{'0' * 16}")
    assert says(answer, "no-record")
