"""What the screens say, and what keeps a group together."""

import pytest

from bot.tables.model import Phase
from tests.harness.marks import sqlite_only
from tests.harness.secrecy import cards_in


def mentions(room):
    entities = (entity for message in room.messages for entity in message.entities)
    return [int(e["url"].partition("=")[2]) for e in entities if e["type"] == "text_link"]


async def in_supergroup(evening, count=3):
    guests = [await evening.guest(name) for name in ("Ann", "Bob", "Cat")[:count]]
    return await evening.group(*guests, supergroup=True)


@sqlite_only
async def test_a_slow_player_is_mentioned_once_and_the_clocks_move_is_marked(evening):
    room = await evening.match("hundred", 3)
    await room.move(3)
    guest = await room.on_turn()
    await evening.wait(28)
    assert mentions(room) == []
    await evening.wait(30)
    assert mentions(room) == [guest.user.id] and not room.last.silent
    await room.shows(f"⏰ Out of time: {guest.name} plays")
    assert f"takes over from {guest.name}" in room.board.text
    await guest.private.shows("I had to move for you. One more miss")


@sqlite_only
async def test_a_long_turn_has_a_date_a_last_call_and_an_honest_estimate(evening):
    await evening.restart(turn_seconds=24 * 3600)
    room = await evening.lobby("maumau", 3)
    await room.shows(" days")
    await room.guests[0].tap(room, "Start")
    guest = await room.on_turn()
    assert "December 27 at" in guest.hand.text
    await evening.wait(20)
    for hours, warned in ((25, False), (18, True)):
        await evening.skip(hours * 3600)
        await evening.wait()
        assert (len(mentions(room)), "nearly up" in guest.private.text) == (1, warned)
    assert guest.private.last is guest.hand and not guest.hand.silent


@sqlite_only
async def test_a_hand_tells_everything_since_its_owner_moved(evening):
    room = await evening.match("hundred", 8, options=["option:low_cards_zero:true"])
    await room.move(9)
    guest = await room.on_turn()
    assert cards_in(guest.hand) >= set((await room.stored()).match.state.pile[1:])


@sqlite_only
async def test_a_drawn_card_is_named_and_played_at_once_if_it_must_be(evening):
    room, seen = await evening.match("maumau", 2), set()
    while seen != {1, 2}:
        guest, number = await room.on_turn(), await room.number()
        drawing = guest.offered[0]["callback_data"].endswith("draw")
        await guest.press(
            guest.hand, guest.offered[0]["callback_data"]
        ) if drawing else await guest.move()
        await evening.wait(8)
        if drawing and (table := await room.stored()).match.round_ended_at <= number:
            seen.add(table.match.number - number)
            assert "You drew" in guest.hand.text
    assert "one card left" in "".join(message.text for _, message in evening.history)


@sqlite_only
async def test_what_a_computer_did_stays_under_its_name(evening):
    room = await evening.match("hundred", 2, computers=1)
    await room.move(2)
    await room.shows("🤖 Chip plays")
    await (await evening.guest()).tap(room, "join:")
    assert "🤖 Chip plays" in (await room.shows("▫️ Zoe", 10)).text


@sqlite_only
async def test_hundred_marks_the_card_that_loses_and_names_its_loser(evening):
    room = await evening.match("hundred", 8)
    await room.play_out()
    loser = room.guests[(await room.stored()).dealt.places.index(8)]
    assert f"{loser.name} loses!" in room.last.text and "🥇" not in room.text
    risky = [
        b for _, m in evening.history for b in m.buttons if b.get("style") and "→" in b["text"]
    ]
    for button in risky:
        busts = int(button["text"].partition("→")[2]) > 100
        assert (button["style"] == "danger", "✅" not in button["text"]) == (busts, busts)
    assert "lost 1 of 1" in (await loser.ask(room, "/stats")).text
    assert (await loser.ask(room, "/top hundred")).text.endswith(f"8. {loser.name} — lost 1 of 1")
    assert "No wins" in (await loser.ask(room, "/top")).text


@sqlite_only
async def test_war_accounts_for_every_card_that_is_taken(evening):
    room = await evening.match("war", 5, options=["option:tie_down:2"])
    for _ in range(12):
        await room.guests[0].tap(room, "Flip")
        await evening.wait(4)
    shown = "".join(message.text for _, message in evening.history)
    assert all(words in shown for words in ("1 left from the deal", "face down", "Tie-break: "))


@sqlite_only
@pytest.mark.parametrize("game", ["maumau", "war"])
async def test_a_game_in_private_ends_with_one_message_that_has_rematch(evening, game):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private, options=["length:quick"])
    await zoe.tap(zoe.private, "Start")
    await zoe.private.play_out()
    await evening.wait(30)
    _, result = zoe.private.messages
    assert "wins!" in result.text
    await zoe.tap(zoe.private, "Rematch")
    await zoe.tap(zoe.private, "Start")
    await zoe.tap(zoe.private, "stop?:")
    assert (await zoe.private.stored()).is_open
    await zoe.tap(zoe.private, "stop:")
    assert (await zoe.private.stored()).phase is Phase.CLOSED


async def test_the_private_chat_leads_back_to_the_group(evening):
    room = await evening.match("hundred", room=await in_supergroup(evening))
    await evening.wait()
    await room.move()
    guest = await room.on_turn()
    link = f"https://t.me/c/{str(room.chat.id).removeprefix('-100')}/{room.board.id}"
    assert guest.hand.buttons[-1]["url"] == link
    pointer = await guest.ask(guest.private, "Good luck, all!")
    assert ("Write in the group" in pointer.text, pointer.buttons[0]["url"]) == (True, link)
    await room.play_out()
    await guest.tap(guest.private, "Rematch")
    assert len((await room.stored()).owners) == 3


@sqlite_only
async def test_a_newcomer_who_picks_a_game_goes_straight_to_the_start_link(evening):
    room = await evening.group(gran := await evening.guest("Gran", known=False))
    await gran.follow((await gran.tap(room, "open:maumau")).url)
    assert (await room.stored()).owners[0].name == "Gran"


@sqlite_only
async def test_a_length_leaves_the_pack_alone_and_each_game_keeps_its_level(evening):
    room = await evening.lobby("war", options=["option:deck:52", "length:quick", "length:full"])
    assert (await room.stored()).terms.options == {"deck": 52}
    for game, options, level in (
        ("maumau", ["level:hard"], "hard"),
        ("hundred", [], "normal"),
        ("maumau", [], "hard"),
    ):
        await room.guests[0].say(room, "/stop")
        await evening.wait()
        await evening.lobby(game, room=room, options=options)
        assert (await room.stored()).terms.level == level


@sqlite_only
@pytest.mark.parametrize(
    "command",
    ["/top", "/settings", "/language", "/privacy", "/kick", "/rules poker", "/play poker", "/stop"],
)
async def test_a_menu_or_a_vote_is_dismissed_by_whoever_opened_it(evening, command):
    room = await evening.match("hundred", 3)
    ann, bob, _ = room.guests
    await evening.wait()
    menu = await ann.ask(room, command)
    close = menu.buttons[-1]["callback_data"]
    assert "whoever opened it" in (await bob.press(menu, close)).toast
    assert "out of date" in (await ann.press(room.board, close)).toast
    await ann.press(menu, close)
    await evening.wait()
    assert room.last is room.board and (await room.stored()).motion is None


@sqlite_only
@pytest.mark.parametrize(("talk", "times"), [(True, (4, 5)), (False, (2,))])
async def test_the_table_comes_back_to_the_bottom_less_often_in_a_quiet_group(evening, talk, times):
    room = await evening.match(
        "hundred", room=await in_supergroup(evening), options=["option:low_cards_zero:true"]
    )
    tables = set()
    for _ in range(13):
        await evening.wait(23)
        tables.add(room.board.id)
        for _ in range(3 * talk):
            await room.admin.say(room, "Chatter")
        await room.move()
    assert len(tables) - 1 in times
    assert room.board.silent and sum("Total:" in message.text for message in room.messages) <= 2


async def test_call_players_mentions_those_who_played_lately_and_have_not_opted_out(evening):
    room = await evening.match("war", 4)
    await room.play_out()
    ann, bob, cat, dan = room.guests
    await cat.press(cat.private.last, "set:callable:off")
    evening.world.quit_group(dan.user, room.chat)
    await ann.say(room, "/play maumau")
    assert "Join the game first" in (await bob.tap(room, "Call players")).toast
    lobby, call = room.find("Call players")
    await ann.press(lobby, call["callback_data"])
    assert "already" in (await ann.press(lobby, call["callback_data"])).toast
    await evening.wait(15)
    assert (mentions(room), room.find("Call players")) == ([bob.user.id], None)
    await ann.say(room, "/stop")
    await ann.say(room, "/play war")
    assert "again in 10 min" in (await ann.tap(room, "Call players")).toast


@pytest.mark.parametrize("game", ["hundred", "war"])
async def test_a_break_stops_the_clock_until_a_player_ends_it_or_an_hour_passes(evening, game):
    room = await evening.match(game, 3)
    ann, bob, _ = room.guests
    assert "host" in (await bob.tap(room, "Break")).toast
    await ann.tap(room, "Break")
    await evening.wait(300)
    assert "already a game" in (await room.admin.ask(room, "/play war")).text
    assert await room.number() == 0
    await bob.tap(room, "Resume")
    assert "only just" in (await ann.tap(room, "Break")).toast
    await evening.skip(301)
    await ann.say(room, "/break")
    await evening.skip(3590)
    assert (await room.stored()).on_break
    await evening.wait(15)
    assert not (await room.stored()).on_break
    await bob.tap(room, "Leave")
    assert len((await room.stored()).owners) == 2
