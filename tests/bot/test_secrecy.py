"""Two matches that differ only in what a viewer has no way to know look the same to that viewer."""

import base64
from functools import partial

import msgspec
import pytest

from bot.tables.encoding import decode_table
from bot.tables.policy import members, turns
from bot.tables.policy.rights import Role, Who
from bot.tables.transaction import encode
from bot.telegram.screens import posts, tables
from bot.telegram.screens.keyboards import Surroundings
from bot.view import Views
from bot.view.notes import coaching
from bot.web import frames
from games.registry import GAMES
from tests.harness.marks import first_quick
from tests.harness.tables import SEED, dealt, move, waiting
from tests.harness.twins import Twins
from tests.harness.wording import words

VIEWERS = {"player": 1, "leaver": 1, "kicked": 1, "watcher": 99, "group": None}
HOUSE_RULES = [(name, {}) for name in GAMES]
HOUSE_RULES += [("durak", {"teams": True}), ("durak", {"teams": True, "transfer": True})]
HOUSE_RULES += [
    (name, dict(each)) for name, game in GAMES.items() for each in game.presets.values()
]


def shown_to(viewer, table):
    """Their scene, their message with any hint and explanation, and their frame."""
    user_id, views = VIEWERS[viewer], Views(decode_table(encode(table)))
    for seat in table.seats:  # so that anything kept from drawing theirs would show
        frames.of(views.of(Who(seat.person.id)), "bot")
    view = views.of(user_id and Who(user_id, Role.MEMBER), "en")
    message = (tables.for_player if user_id else tables.for_everyone)(view, Surroundings())
    if user_id is None:
        message = message, posts.table(view, Surroundings(), "code", lists_games=False)
    if view.scene.own and table.game.has_hands:
        is_asked = view.scene.seat in table.game.awaited(table.match.state)
        hint = is_asked and turns.position(table).computers_step(view.scene.seat, "hard").move
        message = message, hint, coaching.explanation(view.t, view.scene)
    return (
        msgspec.json.encode(view.scene),
        message,
        msgspec.json.encode(frames.of(view, "bot")),
        frames.events_after(view, 0),
    )


def sit_down(viewer, table):
    for seat in table.seats:
        seat.tips = True
    if viewer in ("leaver", "kicked"):
        (members.remove if viewer == "kicked" else members.leave)(table, VIEWERS[viewer], 0)
    return table


@pytest.mark.parametrize("viewer", first_quick(*VIEWERS))
@pytest.mark.parametrize(("name", "options"), HOUSE_RULES, ids=lambda each: str(each)[:20])
def test_cards_that_a_viewer_never_saw_make_no_difference_to_them(name, options, viewer):
    twins = Twins(name, options, SEED[::-1], sees_own=viewer == "player")
    prepare = partial(sit_down, viewer)
    for table, twin in zip(
        twins.tables({}, prepare), twins.tables(twins.swaps, prepare), strict=True
    ):
        assert table.match.state != twin.match.state
        assert (shown := shown_to(viewer, table)) == shown_to(viewer, twin)
        assert twins.seed.hex() not in str(shown) and base64.b64encode(twins.seed) not in shown[0]


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_drawn_card_that_was_kept_cannot_be_told_from_one_that_did_not_fit(viewer):
    def shown(drawn, *moves):
        state = {"pile": ("9H",), "called": None, "stock": (drawn, "KC"), "turn": 1}
        table = dealt("maumau", hands=("AS", "7S", "8S"), state=state, options={"free_draw": True})
        yield shown_to(viewer, sit_down(viewer, table))
        for each in moves:
            move(table, 5, each)
            yield shown_to(viewer, table)

    before, after = shown("AC", "draw")
    assert before != after
    assert list(shown("AH", "draw", "pass")) == [before, before, after]
    events = list(shown("AH", "draw", "AH"))[-1][-1]
    assert [(event.says, bool(event.movements[0].faces)) for event in events] == [
        (words("bubble-draw", count=1), False),
        (words("maumau/bubble-one-card"), True),
    ]


def test_someone_who_leaves_during_their_secret_draw_is_shown_what_the_others_are():
    state = {"pile": ("9H",), "called": None, "stock": ("AH", "KC")}
    tables = [
        dealt("maumau", hands=("7S", "AS", "8S"), state=state, options={"free_draw": True})
        for _ in "ab"
    ]
    move(tables[0], 0, "draw")
    assert len({str(shown_to("leaver", sit_down("leaver", each))[1:]) for each in tables}) == 1


@pytest.mark.parametrize("viewer", VIEWERS)
def test_someone_with_a_card_to_throw_in_cannot_be_told_from_someone_with_none(viewer):
    def shown(hand):
        bout = {"leader": 3, "defender": 0, "table": (("7C", "8C"),), "trump": "6S"}
        table = dealt("durak", "A B C D", hands=("AH KH", hand, "QH", "JH"), state=bout)
        yield shown_to(viewer, sit_down(viewer, table)), waiting(table)
        move(table, 1, "pass", seat=1)
        yield shown_to(viewer, table), waiting(table)

    assert list(shown("7D")) == list(shown("9D"))


@pytest.mark.parametrize("viewer", first_quick(*VIEWERS))
def test_a_card_given_to_someone_else_cannot_be_told_from_any_other(viewer):
    def shown(gift):
        state = {"phase": "giving", "declarer": 1, "turn": 1, "widow": ("9H", "JH", "QH")}
        table = dealt("thousand", hands=("AS KS", "9H JH QH 9C", "AD KD"), state=state)
        move(sit_down(viewer, table), 1, f"{gift}>2")
        return shown_to(viewer, table)

    assert shown("9H") == shown("JH") == shown("9C")


@pytest.mark.parametrize("viewer", first_quick("group", "leaver", "watcher"))
def test_cards_passed_among_the_others_cannot_be_told_from_any_others(viewer):
    def shown(first):
        table = sit_down(viewer, dealt("hearts"))
        for seat, hand in enumerate(table.match.state.hands):
            for card in hand[first : first + 3]:  # The lowest club stays where it is.
                move(table, 1, card, seat=seat)
                yield shown_to(viewer, table)

    assert list(shown(0)) == list(shown(3))
