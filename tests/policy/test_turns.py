import pytest
from msgspec.structs import replace

from bot.tables.happenings import Happening
from bot.tables.match import FlipMode
from bot.tables.policy import flips, history, seats, turns, waits
from bot.tables.policy.turns import Mover
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.tables.waiting import Delivery
from games import agents
from games.chance import Chance, computer_chance
from games.record import Record
from tests.harness.tables import SEED, dealt, lobby, move, waiting


def maumau(*hands, **state):
    return dealt("maumau", "Ann Bob", hands=hands, state={"pile": ("9H",), "called": None, **state})


def test_a_deal_is_the_one_that_its_commitment_names():
    table = lobby()
    turns.deal(table, options := table.game.configure({}, 3), SEED, 7)
    assert table.match.state == table.game.start(3, options, Chance(SEED, 0))
    assert table.match.commitment == Record("hundred", 3, table.match.options, SEED).commitment
    assert (table.phase, table.waits[0].deadline) == (Phase.PLAYING, 67)


@pytest.mark.parametrize(
    ("seat", "stamp", "objection"),
    [(1, 1, None), (0, 1, "not-your-turn"), (1, 0, "stale-your-turn"), (0, 0, "stale-their-turn")],
)
def test_in_a_game_of_turns_a_press_counts_only_on_the_move_that_it_was_made_at(
    seat, stamp, objection
):
    move(table := dealt())
    assert turns.objection(table, seat, stamp) == objection


def test_where_several_move_at_once_a_press_counts_until_the_stage_ends(showdown):
    move(table := dealt("showdown", "Ann Bob"), seat=0)
    assert turns.objection(table, 1, 0) is turns.objection(table, 0, 0) is None
    move(table, seat=1)
    assert turns.objection(table, 1, 0) == "stale-your-turn"


@pytest.mark.parametrize(
    ("press", "picking"), [("JS>", "JS"), ("JS", "JS"), ("JS>H", None), ("7H", None), ("JD>", None)]
)
def test_only_a_card_with_targets_opens_the_picker(press, picking):
    table = maumau("JS 7H", "AS")
    assert (turns.pick(table, 0, press), table.waits[0].picking) == (bool(picking), picking)


def test_a_button_sends_its_cards_one_move_or_asks_for_a_target():
    presses = turns.presses_for(("7H", "8H>6H", "JS>H", "JS>S", "draw"))
    assert presses == {"7H": "7H", "8H": "8H>6H", "JS": "JS>", "draw": "draw"}


def test_computers_play_at_the_tables_level_and_stand_in_for_people_at_normal():
    table = dealt(names="Ann * Cat", level="random")
    assert [turns.level_for(table, seat) for seat in range(3)] == ["normal", "random", "normal"]


@pytest.mark.parametrize("level", agents.LEVELS)
def test_a_computers_move_comes_from_its_level_its_view_and_its_own_chance(level):
    table = dealt(state={"total": 70})
    view = table.game.view(table.match.state, 0)
    step = turns.position(table).computers_step(0, level)
    assert step.move == agents.choose("hundred", level, view, computer_chance(SEED, 1))
    assert (step.by, step.seat, step.number) == (Mover.COMPUTER, 0, 1)


@pytest.mark.parametrize("meanwhile", ["nothing", "overtaken", "on a break", "stopped"])
def test_a_computers_move_is_made_only_if_nothing_has_changed_for_it(meanwhile):
    table = dealt(names="* * * Dan")
    step = turns.position(table).computers_step(0, "normal")
    for _ in range(4 * (meanwhile == "overtaken")):
        move(table)
    if meanwhile == "on a break":
        waits.set_break(table, True, 1)
    if meanwhile == "stopped":
        seats.close(table, 1, "closed-stopped")
    assert turns.is_still_valid(table, step) == (meanwhile == "nothing")


def test_a_computer_that_was_overtaken_thinks_again_at_once(showdown):
    table = dealt("showdown", "Ann *")
    turns.think_again(table, 1, 0.2)
    assert table.timers[0].at == 1.3
    table.timers[0].is_thinking = True
    move(table, 0.5, seat=0)
    turns.think_again(table, 1, 0.6)
    assert waiting(table) == [("computer", 1, 0.6)]


def test_away_comes_after_two_misses_in_a_row():
    table = dealt()
    turns.count_miss(table, 0, 1)
    assert table.seats[0].presence is Presence.HERE
    turns.count_miss(table, 0, 2)
    assert (table.seats[0].presence, waiting(table)) == (Presence.AWAY, [("computer", 0, 3.3)])


@pytest.mark.parametrize(
    ("by", "misses"), [(Mover.PLAYER, 0), (Mover.CLOCK, 1), (Mover.COMPUTER, 1)]
)
def test_only_a_move_of_ones_own_wipes_out_a_miss(by, misses):
    table = dealt()
    table.seats[0].misses = 1
    move(table, by=by)
    assert table.seats[0].misses == misses


def test_a_turn_is_missed_only_if_its_hand_arrived():
    (wait,) = dealt().waits
    misses = {each for each in Delivery if turns.is_a_miss(replace(wait, delivery=each))}
    assert misses == {Delivery.DONE}


@pytest.mark.parametrize(("stock", "moves"), [("KH", ["draw", "KH"]), ("AC", ["draw"])])
def test_the_clock_plays_the_whole_turn(stock, moves):
    state = {"pile": ("9H",), "called": None, "stock": (stock, "KC")}
    table = dealt("101", "Ann Bob", hands=("7S", "AS"), state=state)
    steps = list(turns.steps_on_time_out(table, table.waits[0]))
    assert [(step.by, step.move) for step in steps] == [(Mover.CLOCK, each) for each in moves]


def test_the_clock_does_not_play_on_into_the_next_round():
    table = dealt(options={"lives": 2}, state={"total": 100, "dealer": 1})
    (step,) = turns.steps_on_time_out(table, table.waits[0])
    assert step.state.turn == 0


def test_a_new_round_forgets_the_last_moves():
    table = dealt(names="Ann * *", options={"lives": 2}, state={"total": 89})
    results = []
    while not any(results):
        assert len(table.match.events) == len(results)
        results.append(move(table, 9))
    this_round = history.after(table.match.events, table.match.round_ended_at)
    assert this_round == ()
    assert table.happened[Happening.ROUND_ENDED].at == 9
    assert move(table) is None


def test_auto_takes_longer_steps_and_finish_takes_one():
    table, steps = dealt("war"), []
    for table.dealt.auto_steps in (0, 3, 20, 47, 48):
        steps.append(flips.tricks_in_next_step(table))
    assert steps == [1, 2, 32, 3554, None]
    flips.set_mode(table, FlipMode.FINISH, 0)
    assert (table.dealt.auto_steps, flips.tricks_in_next_step(table)) == (0, None)
    assert not table.game.awaited(flips.flip_on(turns.position(table), None).state)


def test_a_flip_winds_back_the_wait_for_a_flip_but_does_not_hold_auto_off():
    table = dealt("war")

    def flip(now, tricks, by):
        flips.apply(table, flips.flip_on(turns.position(table), tricks, by), now)
        return table.match.number, waiting(table)[0][2]

    assert flip(10, 1, Mover.PLAYER) == (1, 70)
    flips.set_mode(table, FlipMode.AUTO, 20)
    assert flip(20, 3, Mover.COMPUTER) == (4, 23.2)
    assert (flip(22, 1, Mover.PLAYER), table.dealt.auto_steps) == ((5, 23.2), 1)


def test_a_run_of_tricks_is_kept_unless_auto_was_paused_or_flips_have_overtaken_it():
    table = dealt("war")
    step = flips.flip_on(turns.position(table), 2)
    assert not flips.is_still_valid(table, step)
    flips.set_mode(table, FlipMode.AUTO, 0)
    for stands in (True, True, False):
        assert flips.is_still_valid(table, step) == stands
        flips.apply(table, flips.flip_on(turns.position(table), 1, Mover.PLAYER), 0)


def test_each_move_draws_on_the_chance_of_its_number():
    table = dealt(options={"lives": 2}, state={"total": 100})
    card = table.match.state.hands[0][0]
    expected = table.game.play(table.match.state, card, Chance(SEED, 1))
    step = turns.position(table).after(Mover.PLAYER, 0, card)
    assert (step.state, step.events) == expected


def test_a_computer_that_leads_gives_people_time_to_see_their_cards():
    table = lobby(names="* * *")
    turns.deal(table, table.game.configure({}, 3), SEED, 7)
    assert (table.timers[0].at, table.match.moved_at) == (10, 7)


def test_the_clock_plays_sensibly():
    table = dealt(hands=("7S 8S 9S JS AS 10S KS", "7H", "8H"), state={"total": 95})
    assert next(turns.steps_on_time_out(table, table.waits[0])).move == "KS"
