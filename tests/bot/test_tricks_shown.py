"""What the screens of the games with tricks must tell."""

import random
import re

import pytest
from msgspec.structs import replace

from bot.actions.context import About
from bot.tables.notices import players_of
from bot.tables.policy.rights import Who
from bot.tables.scene import scene_of
from bot.view import results
from bot.view.toasts import in_words
from bot.wording.texts import texts
from games.chance import Chance
from games.core import IllegalMove
from games.thousand_sheet import Marks
from tests.harness.marks import first_quick
from tests.harness.tables import SEED, board_of, dealt, frame_for, hand_of, move
from tests.harness.wording import says

TABLES = first_quick(
    ("thousand", "Ann Bob Cat Dan", {"aces": True, "three_barrels": True}),
    ("hearts", "Ann Bob Cat", {"jack_bonus": True}),
)


def positions(game, names, options):
    table, rng = dealt(game, names, options=options), random.Random(3)
    while (seat := table.game.turn(table.match.state)) is not None and table.match.number < 300:
        yield table, seat
        move(table, text=rng.choice(table.game.moves(table.match.state)))


@pytest.mark.parametrize("language", first_quick("en", "ru"))
@pytest.mark.parametrize(("game", "names", "options"), TABLES)
def test_the_changes_that_a_result_names_add_up_to_each_total(game, names, options, language):
    t, totals, seen = texts(language, game), dict.fromkeys(names.split(), 0), set()
    for table, _ in positions(game, names, options):
        if (result := table.match.state.last_round) and result.number not in seen:
            seen.add(result.number)
            for name, body, figure in results.round_over(t, game, result, players_of(table)).rows:
                changes = re.findall(r"(?<!\d)[+-]\d+", body.replace("−", "-"))
                totals[name] += sum(map(int, changes))
                assert re.findall(r"-?\d+", figure.replace("−", "-")) == [str(totals[name])]
    assert len(seen) > 2


@pytest.mark.long
@pytest.mark.parametrize(("game", "names", "options"), TABLES)
def test_every_refusal_can_be_worded(game, names, options):
    said = set()
    for table, seat in positions(game, names, options):
        state = table.match.state
        for each in (*state.hands[seat], "pass", "concede", "bid>95", "bid>101", "bid>900"):
            try:
                table.game.play_as(state, seat, each, Chance(SEED, 1))
            except IllegalMove as refusal:
                about = About(f"illegal-{refusal.reason}", scene_of(table, Who(seat + 1)))
                assert not re.search(r"  | [.,]", in_words(texts("ru"), about))
                said.add(refusal.reason)
    assert "follow-suit" in said and len(said) > 4


@pytest.mark.parametrize("game", ["thousand", "hearts"])
def test_a_finished_trick_stays_in_sight_with_its_taker_until_the_next_card(game):
    table = next(
        table for table, _ in positions(game, "Ann Bob Cat", {}) if table.match.state.tricks
    )
    trick, t = table.match.state.trick, texts("en")
    for screen in (board_of(table), hand_of(table, 1)):
        assert says(screen, "taken-trick", name=table.seats[trick.taker].person.name)
        assert all(t.card(card) in screen.text for card in trick.cards)
    assert frame_for(table, Who(1)).centre.taker == board_of(table).picture.taker == trick.taker
    move(table)
    centre = frame_for(table, Who(1)).centre
    assert (centre.taker, centre.seats) == (None, (trick.taker,))


def test_the_group_sees_the_contract_trumps_bolts_and_barrel():
    marks = (Marks(bolts=2), Marks(on_barrel=True), Marks())
    state = {"phase": "playing", "bid": 135, "declarer": 0, "trumps": "D", "marks": marks}
    board = board_of(dealt("thousand", state=state | {"totals": (300, 880, 0)}))
    _, ann, bob, *_ = board.text.splitlines()
    assert "300" in ann and says(ann, "thousand/bolts", count=2)
    assert "880" in bob and says(bob, "thousand/on-barrel")
    assert says(board, "thousand/contract", count=135, name="Ann")
    assert says(board, "thousand/trumps") and board.picture.trumps == "D"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_newcomer_is_told_how_to_bid_give_and_name_a_contract(language):
    table, told = dealt("thousand"), []
    for seat in table.seats:
        seat.is_new = seat.tips = True
        seat.person = replace(seat.person, language=language)
    while (state := table.match.state).phase != "playing":
        key, user_id = f"thousand/explain-{state.phase}", state.turn + 1
        tips = " ".join(frame_for(table, Who(user_id)).tips)
        told.append(
            bool(says(hand_of(table, user_id), key, language) and says(tips, key, language))
        )
        move(table)
    assert len(told) > 3 and all(told)
