"""What hands and tables say of the moves that were made."""

import pytest

from bot.tables.action import Action
from bot.tables.table import Phase
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.secrecy import cards_in
from tests.harness.wording import says, words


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
            assert says(guest.hand, "you-drew")
    assert says("".join(message.text for _, message in evening.history), "one-card")


@sqlite_only
async def test_hundred_marks_the_card_that_loses_and_names_its_loser(evening):
    room = await evening.match("hundred", 8)
    await room.play_out()
    loser = room.guests[(await room.stored()).dealt.places.index(8)]
    assert says(room.last, "verdict-loser", names=loser.name) and "🥇" not in room.text
    risky = [
        b for _, m in evening.history for b in m.buttons if b.get("style") and "→" in b["text"]
    ]
    for button in risky:
        busts = int(button["text"].partition("→")[2]) > 100
        assert (button["style"] == "danger", "✅" not in button["text"]) == (busts, busts)
    assert says(await loser.ask(room, "/stats"), "losses-of-matches", count=1, matches=1)
    for command, key, count in (
        ("/top hundred", "losses-of-matches", 1),
        ("/top", "points-in-matches", 0),
    ):
        score = words(key, count=count, matches=1)
        assert f"8. {loser.name} — {score}" in (await loser.ask(room, command)).text


@sqlite_only
async def test_war_accounts_for_every_card_that_is_taken(evening):
    room = await evening.match("war", 5, options=["option:tie_down:2"])
    for _ in range(12):
        await room.guests[0].tap(room, Action.FLIP)
        await evening.wait(4)
    shown = "".join(message.text for _, message in evening.history)
    assert (
        says(shown, "left-over", count=1) and says(shown, "face-down") and says(shown, "tie-break")
    )


@sqlite_only
@pytest.mark.parametrize("game", first_quick("maumau", "war"))
async def test_a_game_in_private_ends_with_one_message_that_has_rematch(evening, game):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private, options=["length:quick"])
    await zoe.tap(zoe.private, Action.START)
    await zoe.private.play_out()
    await evening.wait(30)
    _, result = zoe.private.messages
    assert says(result, "verdict-winner")
    await zoe.tap(zoe.private, Action.REMATCH)
    await zoe.tap(zoe.private, Action.START)
    await zoe.tap(zoe.private, "stop?:")
    assert (await zoe.private.stored()).is_open
    await zoe.tap(zoe.private, "stop:")
    assert (await zoe.private.stored()).phase is Phase.CLOSED
