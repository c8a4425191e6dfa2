"""The second half of a double tap lands on nothing that costs.

A chat is held at its foot, so a spot is counted in rows from the last, and as a share of the width.
"""

import random

import pytest

from bot.tables.action import Action
from bot.tables.people import Person
from bot.tables.policy import turns, waits
from bot.tables.policy.rights import Who
from bot.telegram.screens import hand_layout, tables
from bot.telegram.screens.keyboards import Surroundings
from bot.telegram.screens.screen import Memory
from bot.view import Views
from games import notation
from games.registry import GAMES
from tests.harness.marks import first_quick
from tests.harness.tables import board_of, dealt, frame_for, hand_of, lobby, move
from tests.harness.wording import label, words

HARMLESS = ("gap", "gist", "peek", "page", "stop?", "")


def under(before, tapped, after):
    """What now lies anywhere under that button."""
    for height, row in enumerate(reversed(before.keyboard), start=1):
        if tapped in row and height <= len(after.keyboard):
            left, right = (n / len(row) for n in (row.index(tapped), row.index(tapped) + 1))
            now = after.keyboard[-height]
            return [
                b for n, b in enumerate(now) if n / len(now) < right and (n + 1) / len(now) > left
            ]
    return []


def verb(button):
    return (button.data or "").partition(":")[0]


def button(screen, text):
    return next(each for row in screen.keyboard for each in row if text in each.text)


@pytest.mark.parametrize("live_table", first_quick(None, "https://cards.example/"))
@pytest.mark.parametrize("names", first_quick("Ann Bob", "Ann Bob Cat"))
@pytest.mark.parametrize(
    ("game", "options"),
    first_quick(("durak", {}), ("durak", {"transfer": True}), ("101", {}), ("maumau", {})),
)
def test_no_move_leaves_another_under_the_finger(game, options, names, live_table):
    table, rng, hands = dealt(game, names, options=options), random.Random(1), {}

    def repaint():
        for seat in range(len(table.seats)):
            before = hands[seat].memory if seat in hands else Memory()
            hands[seat] = hand_of(table, seat + 1, before=before, live_table=live_table)

    repaint()
    while (awaited := table.game.awaited(table.match.state)) and table.match.number < 300:
        seat = rng.choice(awaited)
        before = hands[seat]
        rows = (
            before.keyboard[-1:]
            if (wait := table.wait_for(seat)) and wait.picking
            else before.keyboard
        )
        legal = [each for row in rows for each in row if each.style and verb(each) == "m"]
        tapped = rng.choice(legal or [button(before, words("move-draw"))])
        wanted = tapped.data.split(":")[3]
        if not turns.pick(table, seat, wanted):
            move(table, text=wanted, seat=seat)
        repaint()
        for each in under(before, tapped, hands[seat]):
            is_move = verb(each) == "m" and each.style
            assert not is_move or each.text.endswith(tapped.text[-4:]), wanted
            assert not each.data or not each.data.endswith("take") or wanted == "take"


@pytest.mark.parametrize("seed", range(5))
def test_every_card_keeps_one_button_however_the_hand_changes(seed):
    rng, before, hand, laid = random.Random(seed), (), [], ""
    for fresh in range(0, 200, 10):
        hand = sorted([*hand, *map(str, range(fresh, fresh + rng.choice((0, 0, 1, 6))))])
        before = hand_layout.arrange(hand, 4, before, laid)
        assert sorted(filter(None, sum(before, ()))) == hand
        assert all(0 < len(row) <= 4 for row in before)
        laid = rng.choice(hand or [""])
        hand = [card for card in hand if card != laid and rng.random() < 0.9]


@pytest.mark.parametrize("live_table", [None, "https://t.me/bot?startapp=x"])
@pytest.mark.parametrize("game", GAMES)
def test_start_break_and_resume_give_way_to_harmless_buttons(game, live_table):
    def board():
        return tables.for_everyone(Views(table).of(None), Surroundings("bot", live_table))

    table = lobby(game, "Ann Bob Cat"[: 4 * (GAMES[game].max_seats or 3)])
    before, action = board(), Action.START
    turns.deal(table, table.game.configure({}, len(table.seats)), bytes(32), 0)
    for following in (Action.BREAK, Action.RESUME, None):
        landed = {verb(each) for each in under(before, button(before, label(action)), board())}
        assert landed and landed <= {*HARMLESS, "flip"}, action
        before, action = board(), following
        waits.set_break(table, action is Action.BREAK, 0)


def test_someone_who_comes_to_wait_moves_no_button_of_the_board():
    waiting = dealt("war", unseated=[Person(9, "Zoe", "en")])
    assert board_of(waiting).keyboard == board_of(dealt("war")).keyboard


def test_options_and_back_give_way_to_each_other():
    table = lobby("maumau")
    main = board_of(table)
    table.lobby.page = "options"
    options = board_of(table)
    assert under(main, button(main, label(Action.OPTIONS)), options) == [
        button(options, label(Action.BACK))
    ]
    assert under(options, button(options, label(Action.BACK)), main) == [
        button(main, label(Action.OPTIONS))
    ]


def test_a_card_that_can_only_transfer_looks_different_and_asks_first():
    bout = {"trump": "6H", "leader": 0, "defender": 1, "table": (("7S", None),), "bout": 2}
    table = dealt("durak", hands=("AS", "7D 8S", "KC KD"), state=bout, options={"transfer": True})
    hand = hand_of(table, 2)
    assert [button(hand, card).text[0] for card in ("7♦", "8♠")] == ["➡", "✅"]
    press = button(hand, "7♦").data.split(":")[3]
    assert press == notation.aimed("7D", "") and turns.pick(table, 1, press)
    assert [each.text for each in hand_of(table, 2).keyboard[-1]] == [
        words("durak/move-transfer"),
        label(Action.BACK),
    ]


def test_a_pass_that_works_looks_as_if_it_does():
    bout = {"trump": "6H", "leader": 0, "defender": 1, "table": (("7S", "8S"),)}
    table = dealt("durak", hands=("AS", "9D", "7C"), state=bout)

    def is_offered():
        return [each.offered for each in frame_for(table, Who(1)).controls if each.move]

    assert is_offered() == [True] and button(hand_of(table, 1), words("durak/move-done")).style
    move(table, text="pass", seat=0)
    assert is_offered() == [] and not button(hand_of(table, 1), words("durak/move-done")).style
