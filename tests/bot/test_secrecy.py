"""Two matches that differ only in what a viewer has no way to know look the same to that viewer.

What they could know is worked out here from what was dealt and laid, and not asked of the game.
"""

import base64
import random
import re
from contextlib import suppress

import msgspec
import pytest

from bot.tables.model import decode_table
from bot.tables.policy import flips, seats, turns
from bot.tables.policy.rights import Standing, Who
from bot.tables.transaction import encode
from bot.telegram.screens import tables
from bot.view import Views, notes
from bot.web import frames
from games.chance import Chance
from games.core import IllegalMove
from games.registry import GAMES
from tests.harness.tables import SEED, dealt, lobby, move

CARD = re.compile(r'"((?:10|[2-9JQKA])[SHDC])"')
VIEWERS = {"player": 1, "leaver": 1, "kicked": 1, "watcher": 99, "group": None}
HOUSE_RULES = [(name, {}) for name in GAMES]
HOUSE_RULES += [("durak", {"teams": True}), ("durak", {"teams": True, "transfer": True})]
HOUSE_RULES += [
    (name, dict(each)) for name, game in GAMES.items() for each in game.presets.values()
]


def cards_in(anything):
    return set(CARD.findall(msgspec.json.encode(anything).decode()))


def shown_to(viewer, table):
    """Their scene, their message with any hint and explanation, and their frame."""
    user_id, views = VIEWERS[viewer], Views(decode_table(encode(table)))
    for seat in table.seats:  # so that anything kept from drawing theirs would show
        frames.of(views.of(Who(seat.person.id)), "bot")
    view = views.of(user_id and Who(user_id, Standing.MEMBER), "en")
    message = (tables.for_player if user_id else tables.for_everyone)(view, tables.Ways())
    if view.scene.own and table.game.has_hands:
        is_asked = view.scene.seat in table.game.awaited(table.match.state)
        hint = is_asked and turns.position(table).computers_step(view.scene.seat, "hard").move
        message = message, hint, notes.explanation(view.t, view.scene)
    return (
        msgspec.json.encode(view.scene),
        message,
        frames.of(view, "bot"),
        frames.events_after(view, 0),
    )


def sit_down(viewer, table):
    for seat in table.seats:
        seat.tips = True
    if viewer in ("leaver", "kicked"):
        seats.remove(table, VIEWERS[viewer], 0, kicked=viewer == "kicked")
    return table


def play(name, options, viewer, seed, *, moves=None, swaps=()):
    """The table after each of these moves, or of random ones, with cards swapped in the pack."""
    count = 4 if "teams" in options else min(3, GAMES[name].max_seats or 3)
    table = lobby(name, "Ann Bob Cat Dan"[: 4 * count], options=options)
    game, shuffled, swaps = table.game, Chance.shuffled, dict(swaps)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Chance, "shuffled", lambda *it: tuple(swaps.get(c, c) for c in shuffled(*it)))
        turns.deal(table, game.configure(options, len(table.seats)), seed, 0)
    yield sit_down(viewer, table), None
    for number in range(3 if game.only_move else 24) if moves is None else range(len(moves)):
        position = turns.position(table)
        if moves is None:
            step = position.computers_step(game.turn(position.state), "random")
        else:
            step = position.after(turns.Mover.COMPUTER, *moves[number])
        if not game.awaited(step.state) or getattr(step.state, "last_round", None):
            return  # hands are turned up
        (flips if game.only_move else turns).apply(table, step, number)
        yield table, step


def course(matches):
    """What plainly happens before everyone's eyes."""
    return [(t.game.turn(t.match.state), step and step.events) for t, step in matches]


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize(("name", "options"), HOUSE_RULES, ids=lambda each: str(each)[:20])
def test_cards_that_a_viewer_never_saw_make_no_difference_to_them(name, options, viewer):
    seed, seen, hidden, moves = SEED[::-1], set(), set(), []
    for table, step in play(name, options, viewer, seed):
        state, moves = table.match.state, [*moves, (step.seat, step.move)] if step else []
        face_up = [getattr(state, each, None) for each in ("trump", "pile", "last_trick")]
        face_up.append([pile[-1] for pile in state.piles] if name == "kings" and not step else ())
        own = state.hands[0] if viewer == "player" and table.game.has_hands else ()
        seen |= cards_in([face_up, own, step and step.events])
        hidden |= cards_in(state)
    hidden, swaps = sorted(hidden - seen), {}
    random.Random(1).shuffle(hidden)
    real = course(play(name, options, viewer, seed))
    for one, other in zip(hidden[::2], hidden[1::2], strict=False):
        more = swaps | {one: other, other: one}
        with suppress(IllegalMove):  # what someone could not have played is known too
            if course(play(name, options, viewer, seed, moves=moves, swaps=more)) == real:
                swaps = more
    assert swaps
    twins = (play(name, options, viewer, seed, moves=moves, swaps=each) for each in ((), swaps))
    for (table, _), (twin, _) in zip(*twins, strict=True):
        assert table.match.state != twin.match.state
        assert (shown := shown_to(viewer, table)) == shown_to(viewer, twin)
        assert seed.hex() not in str(shown) and base64.b64encode(seed) not in shown[0]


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
    assert [(event.says, bool(event.face)) for event in events] == [("+1", False), ("Mau!", True)]


def test_someone_who_leaves_during_their_secret_draw_is_shown_what_the_others_are():
    state = {"pile": ("9H",), "called": None, "stock": ("AH", "KC")}
    tables = [
        dealt("maumau", hands=("7S", "AS", "8S"), state=state, options={"free_draw": True})
        for _ in "ab"
    ]
    move(tables[0], 0, "draw")
    assert len({str(shown_to("leaver", sit_down("leaver", each))[1:]) for each in tables}) == 1


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_pass_or_a_card_to_throw_in_cannot_be_told_from_an_empty_hand(viewer):
    def shown(hand, *, passes):
        bout = {"leader": 3, "defender": 0, "table": (("7C", "8C"),), "trump": "6S"}
        table = dealt("durak", "A B C D", hands=("AH KH", hand, "QH", "JH"), state=bout)
        sit_down(viewer, table)
        if passes:
            move(table, 1, "pass", seat=1)
        return shown_to(viewer, table)

    assert all(
        shown(hand, passes=passes) == shown("9D", passes=False)
        for hand in ("7D", "9D")
        for passes in (False, True)
    )
