"""A scene can be serialised and handed to its viewer as it is."""

import base64
import random
import re

import msgspec
import pytest

from bot.tables.model import decode_table
from bot.tables.policy import flips, turns
from bot.tables.scene import scene_of
from bot.tables.transaction import encode
from games.registry import GAMES
from tests.games.test_every_game import face_up, with_hidden_cards_moved
from tests.harness.tables import SEED, dealt, move

CARD = re.compile(r'"((?:10|[2-9JQKA])[SHDC])[">]')


@pytest.mark.parametrize("name", GAMES)
def test_no_scene_holds_the_seed_or_depends_on_a_hidden_card(name):
    table, rng = dealt(name, "Ann Bob Cat"[: 4 * (GAMES[name].max_seats or 3)]), random.Random(1)
    game, match, laid = table.game, table.match, set()
    while (awaited := game.awaited(match.state)) and match.number < 60:
        for viewer in (None, *range(len(table.seats))):
            state, text = match.state, msgspec.json.encode(scene_of(table, viewer)).decode()
            assert SEED.hex() not in text and base64.b64encode(SEED).decode() not in text
            if game.has_hands and not game.view(state, None).last_round:
                others = (hand for seat, hand in enumerate(state.hands) if seat != viewer)
                hidden = {*sum(others, ()), *getattr(state, "stock", ())} - laid
                assert not (hidden - face_up(state)) & set(CARD.findall(text))
            match.state = with_hidden_cards_moved(state, viewer, rng)
            assert msgspec.json.encode(scene_of(table, viewer)).decode() == text
            match.state = state
        step = turns.position(table).computers_step(awaited[0], "random")
        laid |= {event.card for event in step.events}
        (flips if game.only_move else turns).apply(table, step, 0)


def test_others_cannot_tell_a_drawn_card_that_was_kept_from_one_that_did_not_fit():
    def seen_by_others(stock, *moves):
        state = {"pile": ("9H",), "called": None, "stock": (stock, "KC")}
        table = dealt("maumau", hands=("7S", "AS", "8S"), state=state, options={"free_draw": True})
        scenes = [[scene_of(table, viewer) for viewer in (None, 1)]]
        for each in moves:
            move(table, 5, each)
            table = decode_table(encode(table))
            scenes.append([scene_of(table, viewer) for viewer in (None, 1)])
        return scenes

    before, after = seen_by_others("AC", "draw")
    assert seen_by_others("AH", "draw", "pass") == [before, before, after]
    assert [told.event.kind for told in seen_by_others("AH", "draw", "AH")[-1][0].recent] == [
        "draw",
        "lay",
    ]
