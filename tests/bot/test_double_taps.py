"""The second half of a double tap lands on nothing that costs.

A chat is held at its foot, so a spot is counted in rows from the last, and as a share of the width.
"""

import random
from contextlib import suppress

import pytest

from bot.actions import registry
from bot.actions.context import Caller, Context, Refusal
from bot.actions.table.house_rules import PAGES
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
from tests.harness.desk import GROUP, PRIVATE, person
from tests.harness.marks import first_quick
from tests.harness.tables import board_of, dealt, frame_for, hand_of, lobby, move
from tests.harness.wording import label, words

HARMLESS = ("gap", "gist", "peek", "page", "stop?", "explain", "menu", "")
OPPOSITES = ({"bot+", "bot-"}, {"auto", "pause"}, {"sleep", "wake"})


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


class Undo(Exception):
    pass


async def costly_second_taps(desk, table, paint):
    """Tap each button of a screen as its host. Return what a second tap would do besides."""
    before, found = paint(table, Memory()), set()
    for tapped in (each for row in before.keyboard for each in row if each.data) if before else ():
        with suppress(Undo):
            async with desk.transaction() as tx:
                caller = Caller(person(1), table.home.chat_id or 1, 0, "", admin=False)
                with suppress(Refusal):
                    await registry.perform(tapped.data, Context(tx, caller))
                await tx.save()
                after = paint(await tx.table(table.id), before.memory)
                landed = under(before, tapped, after) if after else ()
                found |= {(tapped.text, each.text) for each in landed if costs(tapped, each)}
                raise Undo
    return found


def costs(tapped, second):
    """A second tap may do the same again, or take the first back."""
    if verb(second) == "m":
        return bool(second.style) and second.data.split(":")[3:] != tapped.data.split(":")[3:]
    is_same = verb(second) == verb(tapped) and (
        verb(second) != "option" or second.data.split(":")[2] == tapped.data.split(":")[2]
    )
    return not (is_same or verb(second) in HARMLESS or {verb(tapped), verb(second)} in OPPOSITES)


WAYS = [(game, ()) for game in GAMES]
WAYS += [(name, (f"preset:{each}",)) for name, game in GAMES.items() for each in game.presets]
WAYS.sort(key=lambda way: way != ("maumau", ("preset:german",)))


@pytest.mark.parametrize(
    ("chat", "friends", "pace"),
    first_quick((GROUP, 1, 0), (GROUP, 1, 60), (PRIVATE, 1, 60), (PRIVATE, 0, 60)),
)
@pytest.mark.parametrize(("game", "choices"), first_quick(*WAYS))
async def test_a_double_tap_on_any_button_of_any_game(desk, game, choices, chat, friends, pace):
    def shared(table, memory):
        return tables.for_everyone(Views(table).of(None), Surroundings(before=memory))

    def own(table, memory):
        return hand_of(table, 1, before=memory) if 1 in table.viewers else None

    async def everywhere():
        return {
            *await costly_second_taps(desk, table, shared),
            *await costly_second_taps(desk, table, own),
        }

    table = await desk.lobby(game, 1, *range(2, 2 + friends), chat=chat)
    computers = ["bot+"] * table.game.seats_missing({}, len(table.seats))
    table, found = await desk.do(1, table, *choices, *computers, f"pace:{pace}"), set()
    for page in reversed(PAGES):
        table = await desk.do(1, table, f"page:{page}")
        found |= await everywhere()
    table = await desk.do(1, table, "start")
    for _ in range(12):
        if not (awaited := table.game.awaited(table.match.state)):
            break
        found |= await everywhere()
        async with desk.changing(table) as table:
            move(table, desk.now, seat=awaited[0])
    assert found == set()


@pytest.mark.parametrize("live_table", first_quick(None, "https://cards.example/"))
@pytest.mark.parametrize("names", first_quick("Ann Bob", "Ann Bob Cat"))
@pytest.mark.parametrize(
    ("game", "options"),
    first_quick(
        ("durak", {}),
        ("durak", {"transfer": True}),
        ("101", {}),
        ("maumau", {}),
        ("maumau", {"free_draw": True}),
    ),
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
