"""Every position can be explained in a pop-up, and a tip is true."""

import random

import pytest

from bot.actions.context import About
from bot.sandbox.markup import width
from bot.tables.policy.rights import Who
from bot.tables.scene import scene_of
from bot.telegram.screens.screen import MAX_TOAST
from bot.view.toasts import in_words
from bot.wording.games import WORDS
from bot.wording.texts import texts
from games import notation
from games.chance import Chance
from games.registry import GAMES
from tests.harness.marks import first_quick
from tests.harness.tables import dealt, move

SPECIALS = {"seven_draws_two": True, "eight_skips": True, "nine_reverses": True, "free_draw": True}
ACTION_CARDS = ("eights", dict(GAMES["eights"].presets["action"]))
TABLES = [("maumau", SPECIALS), ("maumau", {}), ("101", {}), ("hundred", {})]
TABLES += [("durak", {"transfer": True}), ("durak", {"transfer": True, "teams": True})]
TABLES += [("thousand", {}), ("thousand", {"rounds": 2}), ("hearts", {}), ACTION_CARDS]
NAMES = ("Ann", "Bob", "Cat", "Dan")


def positions(name, options):
    table, rng = dealt(name, " ".join(NAMES), options=options), random.Random(1)
    for now in range(150):
        if (seat := table.game.turn(table.match.state)) is None:
            return
        yield table, seat
        move(table, now, rng.choice(table.game.moves(table.match.state)), seat=seat)


@pytest.mark.parametrize("language", first_quick("en", "ru"))
@pytest.mark.parametrize(("name", "options"), first_quick(*TABLES), ids=lambda each: str(each)[:20])
def test_an_explanation_is_two_or_three_lines_that_fit_a_pop_up(name, options, language):
    said = {
        in_words(texts(language), About("explain", scene_of(table, Who(user_id))))
        for table, _ in positions(name, options)
        for user_id in (1, 2, 3, 4)
    }
    assert len(said) > 1
    assert [
        text for text in said if width(text) > MAX_TOAST or text.count("\n") not in (1, 2)
    ] == []


@pytest.mark.parametrize(
    ("name", "options"), [*TABLES[:6:2], TABLES[5], ACTION_CARDS], ids=lambda each: str(each)[:20]
)
def test_a_tip_names_the_player_whom_the_card_affects(name, options):
    game, checked = GAMES[name], 0
    for table, seat in positions(name, options):
        view = game.view(table.match.state, seat)
        for each in view.moves:
            card, target = notation.split(each)
            tip = card in view.hand and WORDS[name].effect(texts("en", name), view, card, NAMES)
            named = [n for n, person in enumerate(NAMES) if tip and person in tip]
            if named and target in ("", "next") and len(view.hand) > 1:
                after, events = game.play_as(table.match.state, seat, each, Chance(bytes(32), 1))
                hit = [event.seat for event in events if event.kind in ("skip", "penalty")]
                assert named == (hit or [getattr(after, "defender", game.turn(after))])
                checked += 1
    assert checked
