"""What a game with bids and gifts needs of the bot, which none of the present games uses."""

from dataclasses import replace as with_fields

import msgspec
import pytest
from msgspec.structs import replace

from bot.tables.encoding import decode_table, encode_table
from bot.tables.policy.rights import Who
from bot.telegram.screens import tables
from bot.telegram.screens.keyboards import Surroundings
from bot.view import Views
from bot.web import frames
from bot.wording import play
from bot.wording.games import WORDS
from bot.wording.texts import texts
from games import hundred
from games.core import Event, Movement
from games.registry import GAMES
from tests.harness.tables import dealt, move


def view_of(table, seat):
    return Views(table).of(Who(table.seats[seat].person.id))


@pytest.fixture
def swapped(monkeypatch):
    """Return a table at which the first two seats have just exchanged a card, face down."""

    def swap(state, move, chance):
        movements = (Movement(0, 1, 1), Movement(1, 0, 1))
        hands = (("7S", "8H"), ("7H", "8S"), state.hands[2])
        return replace(state, hands=hands), (Event("add", 0, other_seat=1, movements=movements),)

    monkeypatch.setitem(GAMES, "hundred", with_fields(hundred.GAME, play=swap))
    table = dealt("hundred", hands=("7S 8S", "7H 8H", "7D 8D"))
    move(table, text="8S")
    return decode_table(encode_table(table))


def test_an_events_text_can_name_a_second_seat(swapped):
    details = play.details(texts("en"), swapped.match.events[-1], ("Ann", "Bob", "Cat"))
    assert (details["name"], details["other"]) == ("Ann", "Bob")


def test_a_games_words_say_how_a_card_was_gained(swapped, monkeypatch):
    def gained(t, seat, cards, events):
        return f"Seat {events[-1].seat} gave you {cards}"

    monkeypatch.setattr(WORDS["hundred"], "gained", gained)
    hands = [tables.for_player(view_of(swapped, seat), Surroundings()).text for seat in (1, 2)]
    assert "Seat 0 gave you 8♠" in hands[0] and "gave you" not in hands[1]


def test_the_page_is_told_where_a_gift_went_but_not_what_it_was(swapped):
    (event,) = frames.events_after(view_of(swapped, 2), 0)
    assert msgspec.to_builtins(event.movements) == (
        {"source": 0, "destination": 1, "count": 1},
        {"source": 1, "destination": 0, "count": 1},
    )


def test_many_word_moves_fill_several_rows(monkeypatch):
    bids = tuple(f"bid{n}" for n in range(6))
    monkeypatch.setattr(WORDS["hundred"], "word_moves", lambda view: bids)
    monkeypatch.setattr(WORDS["hundred"], "move_label", lambda t, view, move: move)
    keyboard = tables.for_player(view_of(dealt("hundred"), 0), Surroundings()).keyboard
    rows = [tuple(button.text for button in row) for row in keyboard]
    assert [row for row in rows if row[0] in bids] == [bids[:4], bids[4:]]
