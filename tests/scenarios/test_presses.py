"""Presses that are early, late, repeated, forged or somebody else's."""

import random

import pytest

from bot.actions.registry import BY_VERB
from bot.tables.action import Action
from bot.tables.table import Phase
from bot.wording.texts import texts
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.secrecy import cards_in, table_id_of
from tests.harness.tables import waiting
from tests.harness.wording import says, words


async def jack_on_offer(room):
    """Play until someone may lay a jack that needs a call."""
    while True:
        guest = await room.on_turn()
        jacks = [b for b in guest.offered if b["callback_data"].endswith(">")]
        if jacks and len(guest.hand.buttons) > 2:
            return guest, jacks[0]
        await guest.move()


async def test_a_card_tapped_twice_is_one_move_and_no_accusation(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    hand, data = guest.hand, guest.offered[0]["callback_data"]
    first, second = (evening.world.press(guest.user, hand, data) for _ in range(2))
    await evening.wait(1)
    assert (first.toast, await room.number()) == ("", 1)
    assert says(second.toast, "stale-their-turn")


@pytest.mark.parametrize("offset", first_quick(-0.001, 0, 0.001))
async def test_a_tap_that_races_the_timer_is_one_move(evening, offset):
    room = await evening.match("hundred", 3)
    await evening.wait(100)
    guest = await room.on_turn()
    hand, data = guest.hand, guest.offered[0]["callback_data"]
    await evening.wait(waiting(await room.stored())[0][2] - evening.clock.now() + offset)
    evening.world.press(guest.user, hand, data)
    await evening.wait(5)
    assert await room.number() == 1


async def test_a_press_out_of_turn_names_whose_turn_it_is(evening):
    room = await evening.match("hundred", 3)
    mover = await room.on_turn()
    other = next(guest for guest in room.guests if guest is not mover)
    assert mover.name in (await other.tap(other.private, "m:")).toast
    assert await room.number() == 0


async def test_a_press_is_not_made_stale_by_a_join_or_a_change_of_language(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    hand, data = guest.hand, guest.offered[0]["callback_data"]
    await (await evening.guest()).tap(room, Action.JOIN)
    await guest.say(guest.private, "/language ru")
    await guest.press(hand, data)
    assert await room.number() == 1


async def test_buttons_of_an_earlier_table_and_rematch_change_nothing(evening):
    room = await evening.lobby("hundred", 3)
    ann, old_lobby = room.guests[0], room.board
    await ann.tap(room, Action.START)
    guest = await room.on_turn()
    old_hand = guest.hand
    await room.play_out()
    standings, rematch = room.find(Action.REMATCH)
    await ann.tap(room, Action.REMATCH)
    await ann.tap(room, Action.START)
    before = await room.stored()
    for who, message in ((ann, old_lobby), (guest, old_hand)):
        for button in message.buttons:
            assert (await who.press(message, button["callback_data"])).toast
    assert (await ann.press(standings, rematch["callback_data"])).toast
    assert await room.stored() == before


@pytest.mark.parametrize("game", first_quick("maumau", "war"))
@pytest.mark.parametrize("dealt", first_quick(False, True))
async def test_forged_data_from_a_bystander_gets_a_toast_and_changes_no_table(evening, game, dealt):
    room = await (evening.match if dealt else evening.lobby)(game)
    troll, rng = await evening.guest("Troll"), random.Random(3)
    elsewhere = await evening.group(troll)
    await evening.wait(20)  # past the nudge, which does change the table
    before = await room.stored()
    junk = [
        "",
        "0",
        "-1",
        "9" * 30,
        "7H",
        "flip",
        "draw",
        "main",
        "yes",
        "\x00",
        "١",
        "' OR 1=1",
        "<b>",
    ]
    forgeries = ["", ":", "m", "💣:1", *(f"{verb}:{rng.choice(junk)}:::" for verb in BY_VERB)]
    for verb, spec in BY_VERB.items():
        kinds = spec.arguments
        if kinds[:1] == (int,) and verb != "close":
            rest = [
                str(room.guests[0].user.id) if kind is int else rng.choice(junk)
                for kind in kinds[1:]
            ]
            forgeries.append(":".join((verb, str(before.id), *rest)))
    for data in forgeries:
        is_a_way_in = data.startswith(("join", "rematch"))  # for anyone in the table's group
        source = rng.choice([elsewhere.last, troll.private.last, room.board][: 3 - is_a_way_in])
        assert (await troll.press(source, data)).toast, data
        assert await room.stored() == before, data


async def test_a_player_cannot_play_a_card_that_they_do_not_hold(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    await evening.wait(2)
    theirs = min(cards_in(next(other for other in room.guests if other is not guest).hand))
    for card in (theirs, "2C", "7H>H", "draw"):
        press = await guest.press(guest.hand, f"m:{table_id_of(guest.hand)}:0:{card}")
        assert says(press.toast, "illegal-not-in-hand")
    assert await room.number() == 0


async def test_a_bystander_is_refused_with_the_reason_and_the_group_hears_nothing(evening):
    room = await evening.lobby("war")
    zoe = await evening.guest()
    for label in (Action.START, "bot+:", Action.OPTIONS):
        assert says((await zoe.tap(room, label)).toast, "host-only")
    await room.guests[0].tap(room, Action.START)
    assert says((await zoe.tap(room, Action.FLIP)).toast, "not-seated")
    for label in (Action.AUTO, "finish:"):
        assert says((await room.guests[1].tap(room, label)).toast, "host-only")
    await evening.wait()
    assert len(room.messages) == 2
    assert says(await zoe.ask(room, "/stop"), "host-only")
    assert (await room.stored()).phase is Phase.PLAYING


async def test_my_hand_shows_the_pressers_own_cards_only(evening):
    room = await evening.match()
    await evening.wait()
    table = await room.stored()
    for seat, guest in enumerate(room.guests):
        press = await guest.tap(room, Action.MY_HAND)
        cards = " ".join(map(texts("en").card, table.match.state.hands[seat]))
        assert (press.toast, press.alert) == (words("your-cards", cards=cards), True)
    assert says((await room.admin.tap(room, Action.MY_HAND)).toast, "not-seated")


async def test_a_jack_is_not_played_until_its_suit_is_chosen(evening):
    room = await evening.match()
    guest, jack = await jack_on_offer(room)
    number, before = await room.number(), guest.hand.keyboard
    await guest.press(guest.hand, jack["callback_data"])
    await guest.tap(guest.private, Action.BACK)
    await evening.wait(5)
    await guest.tap(guest.private, jack["text"])
    await evening.restart()
    *cards, bottom = guest.hand.keyboard
    assert [button["text"] for button in bottom] == ["♠️", "♥️", "♦️", "♣️", words("button-back")]
    assert [[b["callback_data"] for b in row] for row in cards] == [
        [b["callback_data"] for b in row] for row in before[:-1]
    ]
    assert await room.number() == number
    await guest.tap(guest.private, "♥️")
    await room.shows("wanted: ♥️ hearts")

    other = await room.on_turn()
    wrong = next(
        b for b in other.hand.buttons if not b.get("style") and "draw" not in b["callback_data"]
    )
    assert says(
        (await other.press(other.hand, wrong["callback_data"])).toast,
        "illegal-suit-was-called",
        suit=words("suit-H"),
    )


@pytest.mark.parametrize("how", ["times out", "leaves", "is kicked"])
async def test_a_whole_move_is_made_for_someone_who_was_choosing_a_suit(evening, how):
    room = await evening.match()
    guest, jack = await jack_on_offer(room)
    number = await room.number()
    await guest.press(guest.hand, jack["callback_data"])
    if how == "leaves":
        await guest.say(room, "/leave")
    elif how == "is kicked":
        await room.admin.say(room, "/kick")
        await room.admin.tap(room, guest.name)
    await evening.wait(125 if how == "times out" else 3)
    assert await room.number() > number
    assert not any(wait.picking for wait in (await room.stored()).waits)


async def test_a_debt_stays_with_the_seat_of_someone_who_leaves(evening):
    room = await evening.match("maumau", 3, options=["preset:german"])
    while True:
        guest = await room.on_turn()
        if says(guest.hand, "owed") and len(guest.offered) == 1:
            break
        await guest.move()
    assert says((await guest.tap(guest.private, "m:")).toast, "illegal-cards-owed")
    before = (await room.stored()).match.state
    await guest.say(room, "/leave")
    await evening.wait(2)
    after = (await room.stored()).match.state
    assert len(after.hands[before.turn]) == len(before.hands[before.turn]) + before.owed


@pytest.mark.long
async def test_a_flood_is_merged_and_leaves_the_table_its_share(evening):
    room, quiet = await evening.match("hundred", 3), await evening.guest("Quiet")
    trolls = [await evening.guest(f"Troll {n}") for n in range(8)]
    await evening.wait()
    messages = len(room.messages)
    for round_number in range(1, 7):
        for troll in trolls:
            for command in ("/help", "/stats", "/rules", "/top", "/privacy", "/table"):
                evening.world.say(troll.user, room.chat, command)
        await room.move()
        asked = evening.clock.now()
        await quiet.ask(quiet.private, "/help")
        assert evening.clock.now() - asked < 1.1
        ((waiting,),) = await evening.ledger.run("SELECT COUNT(*) FROM outbox WHERE kind = 1")
        assert waiting <= 6
        await room.shows_move(round_number, within=10)
    await evening.wait(60)
    assert len(room.messages) - messages < 20


@sqlite_only
async def test_past_the_limit_presses_get_one_quick_refusal_a_second(evening):
    room = await evening.lobby("war")
    troll = await evening.guest()
    message, rules = room.find(Action.RULES)
    presses = [evening.world.press(troll.user, message, rules["callback_data"]) for _ in range(80)]
    await evening.wait(0.1)
    assert [press.answered.is_set() for press in presses] == [True] * 31 + [False] * 49
    assert says(presses[30].toast, "slow-down")


@sqlite_only
async def test_past_the_limit_commands_get_one_refusal_between_them(evening):
    troll = await evening.guest()
    for _ in range(60):
        await troll.say(troll.private, "/help")
    await evening.wait(30)
    assert says(troll.private, "slow-down") == 1


async def test_one_person_can_sit_at_only_so_many_tables(evening):
    zoe = await evening.guest()
    for _ in range(11):
        room = await evening.group(zoe)
        answer = await zoe.ask(room, "/play war")
    assert says(answer, "too-many-tables", count=10)


async def test_the_buttons_of_old_standings_cannot_fill_the_group(evening):
    room = await evening.match("war")
    await room.play_out()
    troll, before, standings = await evening.guest(), len(room.messages), room.last
    for _ in range(6):
        await troll.press(standings, f"record:{(await room.stored()).id}")
        await troll.tap(room, Action.ANOTHER_GAME)
        await evening.wait(4)
    assert len(room.messages) == before + 1
