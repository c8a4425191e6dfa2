"""What hands and tables say of the moves that were made."""

import pytest

from bot.tables.table import Phase
from tests.harness.marks import sqlite_only
from tests.harness.secrecy import cards_in


@sqlite_only
async def test_a_hand_tells_everything_since_its_owner_moved(evening):
    room = await evening.match("hundred", 8, options=["option:low_cards_zero:true"])
    await room.move(9)
    guest = await room.on_turn()
    assert cards_in(guest.hand) >= set((await room.stored()).match.state.pile[1:])


@sqlite_only
async def test_a_drawn_card_is_named_and_played_at_once_if_it_must_be(evening):
    room, seen = await evening.match("maumau", 2), set()
    for guest in room.guests:
        await guest.press(guest.private.last, "set:auto_draw:off")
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
    assert f"8. {loser.name} — 0 points in 1 match" in (await loser.ask(room, "/top")).text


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
