"""Durak at the table: several people at once, and nothing that gives a hand away."""

import pytest

from bot.tables.table import Phase
from games.cards import parse_cards
from games.durak import Options
from tests.harness.secrecy import stamp_of, table_id_of
from tests.harness.wording import says, words


async def rigged(evening, *hands, **fields):
    """Hearts are trumps, and Ann leads against Bob. No record could lead to such a deal."""
    room = await evening.match("durak", len(hands))
    deal = {"hands": tuple(map(parse_cards, hands)), "stock": (), "known": ((),) * len(hands)}
    await room.rig(**deal, trump="6H", leader=0, defender=1, **fields)
    for guest in room.guests:
        await guest.ask(guest.private, "/hand")
    return room


async def play(guest, move, hand=None):
    hand = hand or guest.hand
    return await guest.press(hand, f"m:{table_id_of(hand)}:{stamp_of(hand)}:{move}")


async def state_of(room):
    return (await room.stored()).match.state


async def test_every_legal_card_counts_although_others_have_thrown_in_since(evening):
    room = await rigged(evening, "7S 9C", "8S 8D 8C AS", "7D 9D", "7C 9S")
    ann, _, cat, dan = room.guests
    await play(ann, "7S")
    await evening.until(lambda: cat.offered and dan.offered)
    hands = cat.hand, dan.hand
    presses = [await play(cat, "7D", hands[0]), await play(dan, "7C", hands[1])]
    assert ([press.toast for press in presses], len((await state_of(room)).table)) == (["", ""], 3)


async def test_the_defenders_hand_arrives_first(evening):
    room = await rigged(evening, "7S 9C", "8S 8D", "7D 9D", "7C 9S")
    await evening.wait()
    before = len(evening.history)
    await play(room.guests[0], "7S")
    await evening.wait()
    assert evening.history[before][1].chat.id == room.guests[1].user.id


async def test_a_card_asks_in_private_only_if_it_could_do_two_things(evening):
    room = await rigged(evening, "7S 7D 9C", "8S AH AC")
    ann, bob = room.guests
    for card in ("7S", "7D"):
        await play(ann, card)
    await evening.wait()
    moves = [button["callback_data"].split(":")[-1] for button in bob.offered]
    assert moves == ["8S>7S", "AH>", "take"]
    board = room.board
    await play(bob, "AH>")
    await bob.private.hears("pick-target")
    await evening.wait()
    assert room.board is board
    await bob.tap(bob.private, "7♦️")
    assert (await state_of(room)).table == (("7S", None), ("7D", "AH"))


async def test_a_card_picked_from_an_old_hand_offers_the_one_target_that_is_left(evening):
    room = await rigged(evening, "7S 7D 9C", "8S AH AC")
    ann, bob = room.guests
    for guest, move in ((ann, "7S"), (ann, "7D"), (bob, "8S>7S"), (bob, "AH>")):
        await play(guest, move)
    await bob.private.hears("pick-target")
    assert [button["text"] for button in bob.hand.keyboard[-1]] == ["7♦️", words("button-back")]


async def test_a_card_stops_asking_when_a_throw_in_leaves_it_nothing_to_do(evening):
    room = await rigged(evening, "7S 7D 9C", "8S 7C AC", options=Options(transfer=True), bout=2)
    ann, bob = room.guests
    await play(ann, "7S")
    await play(bob, "7C>")
    await bob.private.hears("pick-target")
    await play(ann, "7D")  # she is left with too few cards to be attacked
    await evening.wait()
    assert not says(bob.hand, "pick-target") and not bob.private.find("unpick:")


async def test_everyone_is_asked_whatever_they_hold_and_each_pass_is_shown(evening):
    room = await rigged(evening, "7S 9C", "8S 8D AS", "7D 9D", "KC")
    ann, bob, cat, dan = room.guests
    await play(ann, "7S")
    await play(bob, "8S>7S")
    await evening.wait(5)
    assert all(guest.offered for guest in (ann, cat, dan))
    assert says(room.board, "all-beaten", awaited="Ann, Cat, and Dan")
    await dan.move()
    await room.hears("durak/event-pass", name="Dan")
    assert says(room.board, "all-beaten", awaited="Ann and Cat")
    for guest in (ann, cat):
        await play(guest, "pass")
    assert (await state_of(room)).bout == 2


async def test_the_wait_for_throw_ins_runs_out_as_a_pass_and_a_press_does_not_outlive_it(evening):
    room = await rigged(evening, "7S 9C", "8S 7C AS", "7D 9D")
    ann, bob, cat = room.guests
    await play(ann, "7S")
    await play(bob, "8S>7S")
    await evening.wait(13)
    old = cat.hand
    assert (await state_of(room)).bout == 1
    await evening.wait(5)
    table = await room.stored()
    assert (table.match.state.bout, [seat.misses for seat in table.seats]) == (2, [0, 0, 0])
    await play(bob, "7C")
    assert (await play(cat, "7D", old)).toast
    assert (await state_of(room)).table == (("7C", None),)


@pytest.mark.long
async def test_people_and_a_computer_play_to_a_fool(evening):
    room = await evening.match("durak", 2, computers=1, options=["preset:transfer"])
    await room.play_out()
    assert (await room.stored()).phase is Phase.FINISHED
    assert says(room.last, "durak/verdict-loser") or says(room.last, "durak/verdict-draw")


async def test_a_card_thrown_in_at_the_last_moment_leaves_time_to_answer(evening):
    room = await rigged(evening, "7S 9C", "8S 8D AS", "7D 9D")
    ann, _, cat = room.guests
    await play(ann, "7S")
    await evening.wait()
    wait = (await room.stored()).wait_for(1)
    await evening.wait(wait.deadline - evening.clock.now() - 5)
    await play(cat, "7D")
    await evening.wait(12)
    assert [defence for _, defence in (await state_of(room)).table] == [None, None]
    await evening.wait(6)
    assert (await room.stored()).seats[1].misses == 1


@pytest.mark.parametrize(
    ("name", "transfer"),
    [("переводной", True), ("дурак переводной", True), ("Transfer Durak", True), ("дурак", False)],
)
async def test_play_understands_the_kind_of_durak(evening, name, transfer):
    room = await evening.group(ann := await evening.guest())
    await ann.ask(room, f"/play {name}")
    table = await room.stored()
    assert (table.game.name, table.settings.options.get("transfer", False)) == ("durak", transfer)


async def test_the_place_of_a_thrown_card_stays_empty_while_another_could_be_thrown(evening):
    room = await rigged(evening, "7S 9C", "8S 8D 8C AS", "7H 7D 7C")
    ann, _, cat = room.guests
    await play(ann, "7S")
    await evening.until(lambda: cat.offered)
    await cat.tap(cat.private, "7♦️")
    await evening.wait()
    assert [button["text"] for button in cat.hand.keyboard[0]] == ["·", "✅ 7♣️", "✅ 7♥️"]
    assert (await cat.tap(cat.private, "·")).toast == ""
