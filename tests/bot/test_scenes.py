"""A scene can be serialised and handed to its viewer as it is."""

import base64
import random
import re

import msgspec
import pytest

from bot.tables.policy import flips, turns
from bot.tables.scene import scene_of
from games.registry import GAMES
from tests.games.test_every_game import with_hidden_cards_moved
from tests.harness.tables import SEED, dealt

CARD = re.compile(r'"((?:10|[2-9JQKA])[SHDC])[">]')


@pytest.mark.parametrize("name", GAMES)
def test_no_scene_holds_the_seed_or_depends_on_a_hidden_card(name):
    table, rng = dealt(name, "Ann Bob Cat"[: 4 * (GAMES[name].max_seats or 3)]), random.Random(1)
    game, match, face_up = table.game, table.match, set()
    while (awaited := game.awaited(match.state)) and match.number < 60:
        for viewer in (None, *range(len(table.seats))):
            state, text = match.state, msgspec.json.encode(scene_of(table, viewer)).decode()
            assert SEED.hex() not in text and base64.b64encode(SEED).decode() not in text
            if game.has_hands and not game.view(state, None).last_round:
                others = (hand for seat, hand in enumerate(state.hands) if seat != viewer)
                hidden = {*sum(others, ()), *getattr(state, "stock", ())} - face_up
                assert not hidden & set(CARD.findall(text))
            match.state = with_hidden_cards_moved(state, viewer, rng)
            assert msgspec.json.encode(scene_of(table, viewer)).decode() == text
            match.state = state
        step = turns.position(table).computers_step(awaited[0], "random")
        face_up |= {event.card for event in step.events}
        (flips if game.only_move else turns).apply(table, step, 0)
