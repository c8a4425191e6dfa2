"""Screens at their most crowded, checked by the sandbox's own rules."""

import io

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import locales
from bot.actions.context import About
from bot.sandbox.markup import read_keyboard, read_text, width
from bot.tables.blocks import Block
from bot.tables.match import Match
from bot.tables.notices import Envelope, Leader, Player, RoundOver, players_of
from bot.tables.party import Member
from bot.tables.people import Person
from bot.tables.policy import flips, turns, waits
from bot.tables.policy.rights import Who
from bot.tables.scene import scene_of, standings_of
from bot.tables.table import Phase
from bot.telegram.screens import notices
from bot.telegram.screens.keyboards import Surroundings
from bot.telegram.screens.pictures import Chart, draw
from bot.telegram.screens.screen import as_toast
from bot.view.toasts import in_words
from bot.wording import names
from bot.wording.centre import Face, Pile, RunningTotal, Spread
from bot.wording.texts import texts
from games.cards import pack
from games.chance import Chance
from games.core import Event, RoundResult
from games.registry import GAMES
from tests.harness.marks import first_quick
from tests.harness.tables import board_of, empty, hand_of, seat
from tests.harness.wording import says, words

SEED = bytes(32)


def crowded_table(name, language):
    game = GAMES[name]
    people = [
        Person(2**51 + n, "@" + "Щ" * 14 + "…", language, None) for n in range(game.max_seats or 50)
    ]
    preset = dict(next(iter(game.presets.values()), {}))
    table = empty(name, 2**56, -(2**51), "Ж" * 28, language=language, options=preset)
    for each in seat(table, *people).seats:
        each.is_new = True
    for n, is_ready in enumerate([True, False] * 10, start=100):
        extra = Person(2**51 + n, people[0].name, language, block=None if n % 4 == 0 else Block())
        table.party.members.append(Member(extra, is_ready))
    return table


def deal(table):
    options = table.game.configure(table.settings.options, len(table.seats))
    table.match = Match(
        SEED, {}, "0" * 64, table.game.start(len(table.seats), options, Chance(SEED, 0))
    )
    table.phase = Phase.PLAYING
    waits.settle(table, 2e9)
    return table.match


def sendable(screen):
    markup = msgspec.json.decode(msgspec.json.encode({"inline_keyboard": screen.keyboard}))
    read_keyboard(markup, in_private=True)
    return read_text(screen.text, "HTML", caption=bool(screen.picture))[0]


@pytest.mark.parametrize("language", first_quick(*locales.LANGUAGES))
@pytest.mark.parametrize("name", first_quick(*GAMES))
def test_the_fullest_table_fits_telegrams_limits_from_lobby_to_standings(name, language):
    table, t = crowded_table(name, language), texts(language)
    for table.lobby.page in ("main", "options", "more"):
        assert sendable(board_of(table, "bot"))
    game, match = table.game, deal(table)
    while (turn := game.turn(match.state)) is not None and match.number < 150:
        assert sendable(board_of(table, "bot"))
        if game.has_hands:
            assert sendable(hand_of(table, table.seats[turn].person.id))
        step = turns.position(table).computers_step(turn, "random")
        (flips if game.only_move else turns).apply(table, step, 2e9)
    view, players, table.dealt.places = (
        game.view(match.state, None),
        players_of(table),
        game.places(match.state),
    )
    today = (Leader(players[0].name, 100, 1000),) * 5
    standings = msgspec.structs.replace(
        standings_of(table), chart=view.scores_by_round * 2, today=today
    )
    assert sendable(notices.render(t, Envelope(standings, language), Surroundings("bot")))
    if view.last_round:
        round_over = Envelope(RoundOver(name, players, view.last_round), language)
        assert sendable(notices.render(t, round_over, Surroundings("bot")))


def test_a_hand_of_nearly_the_whole_double_pack_still_fits():
    table = crowded_table("maumau", "ru")
    match = deal(table)
    match.state = msgspec.structs.replace(
        match.state, hands=(pack(104)[:100], *match.state.hands[1:])
    )
    assert sendable(hand_of(table, table.seats[0].person.id))
    assert (
        width(as_toast(in_words(texts("ru"), About("cards", scene_of(table, Who(2**51)))))) <= 200
    )


@settings(max_examples=300, derandomize=True, database=None)
@given(st.lists(st.text(st.characters(), max_size=70), min_size=2, max_size=4))
def test_any_names_come_out_short_inert_and_distinct(raw):
    cleaned = [names.clean(name) or words("nameless") for name in raw * 2]
    assert all(width(name) <= names.MAX_NAME and "\n" not in name for name in cleaned)
    assert len(set(names.told_apart(cleaned))) == len(cleaned)
    for name in cleaned:
        text, entities = read_text(names.as_html(name), "HTML", caption=False)
        assert (text.strip("\u2068\u2069"), {entity["type"] for entity in entities} - {"code"}) == (
            name,
            set(),
        )


def test_different_positions_make_different_pictures():
    queen, dama, joker = Face("Q", "H"), Face("Д", "H"), Face("JOKER", None, wins=True)
    pictures = [
        *(Pile(queen, None, "", 0), Pile(dama, None, "", 0), Pile(queen, None, "", 2)),
        *(Pile(queen, suit, "suit", 0) for suit in "SHDC"),
        *(RunningTotal(None, 0, 100), RunningTotal(queen, 99, 100), RunningTotal(queen, 110, 100)),
        *(Spread(), Spread(((queen, joker),)), Spread(((queen,) * 6, (joker,) * 2), 44)),
        *(Chart("", ((0, 0), (0, 0))), Chart("", (tuple(range(12)), tuple(range(100, 340, 20))))),
    ]
    drawn = {draw(picture) for picture in pictures}
    assert len(drawn) == len(pictures)
    assert {Image.open(io.BytesIO(jpeg)).format for jpeg in drawn} == {"JPEG"}


def test_a_total_that_goes_back_to_0_is_explained():
    result = RoundResult(
        number=5,
        ending=Event("out", 0),
        hands=((), ("AS",), ("KH",)),
        points=(0, 11, 4),
        scores=(0, 0, 40),
        reset=(1,),
    )
    notice = RoundOver("maumau", tuple(map(Player, ("Ann", "Bob", "Cat"))), result)
    text = notices.render(texts("en"), Envelope(notice, "en"), Surroundings("bot")).text
    assert says(text, "reset") == 1 and says(text, "reset", name="Bob")
