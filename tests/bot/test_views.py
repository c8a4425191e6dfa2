"""What a view says and offers, and that the chat and the page both show it."""

from dataclasses import replace

import msgspec
import pytest

from bot.actions.context import About, Say
from bot.tables.blocks import Block
from bot.tables.people import Person
from bot.tables.policy import flips, members, scoring, seats, turns, votes, waits
from bot.tables.policy.rights import Role, Who
from bot.tables.scene import scene_of
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import Topic, Views
from bot.view.toasts import in_words
from bot.web import frames
from bot.wording.texts import texts
from games import maumau
from games.core import CannotDeal
from games.registry import GAMES
from tests.harness.tables import board_of, dealt, frame_for, hand_of, lobby, move


def frame_of(table, user_id=1, **who):
    return frame_for(table, Who(user_id, **who))


def said(table, user_id, *topics):
    return Views(table).of(user_id and Who(user_id)).say(*topics).striptags()


def shedding(hands=("7H JS KD", "KH 9C", "AS AD"), **fields):
    state = {"pile": ("9H",), "called": None, "stock": ("QC", "QD")}
    return dealt("maumau", hands=hands, state=state, **fields)


def test_your_turn_is_said_and_cards_are_offered_only_until_the_move_is_made():
    table = shedding()
    frame = frame_of(table)
    assert frame.prompt == ("Your turn!",) and "Your turn" in hand_of(table, 1).text
    assert [(held.card, held.move) for held in frame.hand] == [
        ("7H", "7H"),
        ("JS", "JS>"),
        ("KD", ""),
    ]
    assert [(each.move, each.offered, each.minor) for each in frame.controls] == [
        ("draw", False, True)
    ]
    assert (frame.move_prefix, frame.seat, frame.clock, frame.stock) == ("m:1:0:", 0, (0, 60), 2)
    move(table, 5, "7H")
    frame = frame_of(table)
    assert frame.prompt == ("Bob to play",) and "Your turn" not in hand_of(table, 1).text
    assert not any(held.move for held in frame.hand)
    assert [(s.name, s.marks, s.cards, s.awaited) for s in frame.seats] == [
        ("Ann", ("host",), 2, False),
        ("Bob", (), 2, True),
        ("Cat", (), 2, False),
    ]
    assert (frame.story, frame.centre_text) == (("Ann plays 7♥️",), ("On top: 7♥️",))
    assert [said(table, id_, Topic.CLOCK) for id_ in (1, 2)] == [
        "⏳ Auto-move in 1 min",
        "⏳ I’ll move for you in 1 min",
    ]


def test_a_card_with_both_a_plain_and_an_aimed_move_gets_a_picker(monkeypatch):
    moves = maumau.moves
    monkeypatch.setattr(maumau, "moves", lambda state: (*moves(state), "7H>S"))
    monkeypatch.setitem(GAMES, "maumau", replace(maumau.GAME, moves=maumau.moves))
    table = shedding()
    seven = frame_of(table).hand[0]
    assert (seven.move, [each.move for each in seven.targets]) == ("7H>", ["7H", "7H>S"])
    assert "which suit" in seven.question
    assert [turns.pick(table, 0, each) for each in ("7H", "7H>S", "7H>")] == [False, False, True]
    assert [each.data for each in hand_of(table, 1).keyboard[-1]] == [
        "m:1:0:7H",
        "m:1:0:7H>S",
        "unpick:1:0",
    ]


def test_events_are_numbered_so_that_one_frame_can_carry_several_moves():
    table = shedding(("7H 8S", "7S 9C", "AS AD"))
    for each in ("7H", "7S", "AS"):
        move(table, 0, each)
    view = Views(table).of(Who(9))
    told = [(e.serial, e.seat, e.movements[0].faces[0].rank) for e in frames.events_after(view, 1)]
    assert (told, frames.events_after(view, 3)) == ([(2, 1, "7"), (3, 2, "A")], ())
    assert frames.of(view, "bot").own.story == ("Bob plays 7♠️", "Cat plays A♠️")


def test_a_round_is_on_show_until_one_moves_and_its_last_card_is_still_an_event():
    table = shedding(("7H", "KS 9C", "AS AD"))
    move(table, 0, "7H")
    mover = table.match.state.turn + 1
    sheet = frame_of(table, mover).sheet
    assert sheet.rows == (
        ("Ann", "", "0"),
        ("Bob", "K♠️ 9♣️", "+13 → 13"),
        ("Cat", "A♠️ A♦️", "+22 → 22"),
    )
    assert sheet.key and sheet.notes == ("Ann plays their last card: 7♥️",)
    assert "Round 1: Ann plays" in hand_of(table, mover).text
    assert frame_of(table).story == () and frames.events_after(Views(table).of(None), 0)
    move(table)
    assert frame_of(table, mover).sheet is None and "Round 1" not in hand_of(table, mover).text


def test_the_standings_have_the_last_round_in_the_chat_and_on_the_page():
    table = shedding(("7H", "KS 9C", "AS AD"), options={"target": 1})
    move(table, 0, "7H")
    table.match.places = table.game.places(table.match.state)
    seats.end(table, Phase.FINISHED, 0)
    frame = frame_of(table, 2)
    assert (frame.sheet.title, frame.sheet.rows[1]) == ("Ann wins!", ("🥈", "Bob", "13 pts"))
    assert frame.sheet.last_round.rows[1][1] == "K♠️ 9♣️" and "Bob: K♠️ 9♣️" in hand_of(table, 2).text
    assert [each.name for each in frame.controls] == ["rematch", "another-game", "how-cards-lay"]
    assert (frame.prompt, frame.ending.winners) == (("The match is over",), (0,))


@pytest.mark.parametrize(
    ("who", "prompt", "controls"),
    [
        ({}, "To play, tap Join in the group.", []),
        ({"role": Role.MEMBER}, "a seat for you", ["join:1"]),
        ({"banned": True}, "for a day", []),
    ],
)
def test_the_pages_lobby_is_true_for_whoever_looks_at_it(who, prompt, controls):
    frame = frame_of(lobby(), 9, **who)
    assert (len(frame.prompt), prompt in frame.prompt[0]) == (1, True)
    assert [each.data for each in frame.controls] == controls
    assert "One more player" in frame_of(lobby(names="Ann Bob")).prompt[0]


@pytest.mark.parametrize(
    ("change", "user_id", "words"),
    [
        (lambda table: seats.set_presence(table, 1, Presence.AWAY, 0), 2, "playing for you"),
        (lambda table: members.leave(table, 2, 0), 2, "no longer in the game"),
        (lambda table: members.remove(table, 2, 0), 2, "been removed"),
        (lambda table: waits.set_break(table, True, 0), 2, "a break"),
        (lambda table: setattr(table.seats[1], "misses", 1), 2, "had to move for you"),
        (lambda table: seats.close(table, 0, "closed-stopped"), 2, "has been stopped"),
    ],
)
def test_the_hand_and_the_page_tell_a_player_the_same(change, user_id, words):
    table = shedding()
    assert words not in hand_of(table, user_id).text + str(frame_of(table, user_id))
    change(table)
    assert words in hand_of(table, user_id).text and words in str(frame_of(table, user_id))


def test_the_hand_points_to_a_vote_and_the_page_holds_it():
    votes.propose(table := shedding(), 0, 2, 0)
    assert "a vote in the group" in hand_of(table, 2).text
    assert [each.label for each in frame_of(table, 2).question.controls] == ["I agree", "No"]


def test_a_watcher_is_told_so_and_not_what_is_the_players_business():
    table = shedding()
    votes.propose(table, 0, 2, 0)
    table.seats[0].misses = table.seats[2].misses = 1
    frame = frame_of(table, 9)
    assert frame.prompt[1:] == (
        "You’re watching",
        "To play, tap Join in the group.",
        "One more miss, and the computer takes over from Ann.",
    )
    assert (frame.seat, frame.hand, frame.controls) == (None, (), ())


def test_whoever_can_be_reached_is_told_who_cannot():
    table = shedding()
    members.update_person(table, Person(2, "Bob", "en"), 0)
    members.update_person(table, Person(3, "Cat", "en", Block(until=600)), 0)
    assert "cards to Bob" in board_of(table).text and "cards for Cat" in board_of(table).text
    assert said(table, 1, Topic.NEWS) == ""
    table.home.block = Block()
    assert "can’t write in the group" in said(table, 1, Topic.NEWS)


def test_each_player_reads_their_own_language_and_a_watcher_their_apps():
    table = shedding()
    table.seats[1].person = msgspec.structs.replace(table.seats[1].person, language="ru")
    views = Views(table)
    asked = ((None, ""), (Who(1), "ru"), (Who(2), "en"), (Who(9), "ru"))
    assert [views.of(*each).t.language for each in asked] == ["en", "en", "ru", "ru"]


def test_only_the_last_trick_is_told_however_many_are_kept():
    table = dealt("war", options={"max_tricks": 30})
    for _ in range(2):
        flips.apply(table, flips.flip_on(turns.position(table), 1), 0)
    frame = frame_of(table)
    assert len(frame.story) == 1 and "trick 2 of 30" in frame.title
    assert [each.serial for each in frames.events_after(Views(table).of(None), 0)] == [1, 2]


def test_any_game_may_say_which_numbers_can_play_and_who_is_on_whose_side(monkeypatch):
    pairs = {"seat_counts": lambda _: (4, 6, 8), "sides": lambda n, _: [s % 2 for s in range(n)]}
    monkeypatch.setitem(GAMES, "durak", game := replace(GAMES["durak"], **pairs))
    with pytest.raises(CannotDeal, match="for 4, 6 or 8 players, not 5"):
        game.configure({}, 5)
    assert [game.seats_missing({}, count) for count in (1, 4, 5)] == [3, 0, 1]
    assert "sides need one more player" in board_of(lobby("durak", "A B C D E")).text
    won = dealt("durak", "A B C D", places=(1, 3, 1, 3))
    for seat in won.seats:
        seat.own_moves = 1
    assert [len(each.ahead_of) for each in scoring.outcomes(won).values()] == [2, 0, 2, 0]


def over(game, places, names="Ann Bob Cat", **fields):
    table = dealt(game, names, places=places, **fields)
    for seat in table.seats:
        seat.own_moves = 1
    seats.end(table, Phase.FINISHED, 0)
    return table


def test_a_verdict_names_a_draw_and_says_why_the_order_is_what_it_is():
    assert "draw" in frame_of(over("war", (1, 1, 1))).sheet.title
    assert "draw" in frame_of(over("durak", (1, 2, 2), hands=("", "", ""))).sheet.title
    table = over("durak", (1, 2, 2), state={"capped": True})
    table.seats[0].presence = Presence.LEFT
    table.party.drop(1)
    sheet = frame_of(table, 2).sheet
    assert ["thousand moves" in sheet.notes[1], "sooner" in sheet.notes[0]] == [True, True]
    assert sheet.rows[0][1] == "Ann 🚪"


def test_a_crowd_is_listed_in_brief_with_nobody_unaccounted_for():
    names = " ".join(f"P{n}" for n in range(14))
    assert "P0 👑, P1, P2" in said(lobby("war", names), None, Topic.PLAYERS)
    players = Views(dealt("war", names)).of(None).say(Topic.PLAYERS).splitlines()
    assert (len(players), players[-1]) == (9, "… and 6 more")
    table = shedding()
    table.match.state = msgspec.structs.replace(table.match.state, totals=(0, 7, 9))
    brief = said(table, 1, Topic.PLAYERS_IN_BRIEF)
    assert brief == "Cards: Ann 3, Bob 2, Cat 2 Penalty: Ann 0, Bob 7, Cat 9"


@pytest.mark.parametrize("because", ["closed-stopped", "closed-restored"])
def test_a_match_that_was_closed_still_names_who_is_waiting_and_offers_the_next(because):
    seats.close(table := dealt(unseated=[Person(9, "Zoe", "en", None)]), 0, because)
    verbs = [each.data for each in board_of(table).keyboard[0]]
    assert "Zoe" in board_of(table).text and verbs == ["rematch:1", "another:1"]


@pytest.mark.parametrize(
    ("turn", "estimate"), [(60, "About 15 min"), (900, "About 14 hours"), (86400, "About 57 days")]
)
def test_a_lobby_says_how_long_the_match_will_take(turn, estimate):
    assert estimate in said(lobby("maumau", turn_seconds=turn), None, Topic.SETTINGS)


def test_a_lobby_marks_what_is_chosen_and_each_button_names_the_value_that_it_sets():
    table = lobby("war", "Ann Bob", options={"max_tricks": 30, "winners": 2})
    chosen = {each.data for each in Views(table).of(Who(1)).actions if each.chosen}
    assert {"length:1:quick", "option:1:winners:2"} <= chosen and "length:1:full" not in chosen
    assert "⚠️ A game with two winners" in said(table, None, Topic.SETTINGS)


def test_an_answer_names_the_game_and_its_gist_follows_the_options():
    t, table = texts("ru"), lobby("durak", options={"neighbours": True})
    assert "Дурак" in in_words(t, Say("lobby-already-open", game="durak"))
    assert "Only neighbours" in in_words(texts("en"), About("short-rules", scene_of(table, None)))
