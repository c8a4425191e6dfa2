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
from games import maumau, maumau_family
from games.core import CannotDeal
from games.registry import GAMES
from tests.harness.tables import board_of, dealt, frame_for, hand_of, lobby, move
from tests.harness.wording import says, untagged, words


def frame_of(table, user_id=1, **who):
    return frame_for(table, Who(user_id, **who))


def said(table, user_id, *topics):
    return Views(table).of(user_id and Who(user_id)).say(*topics).striptags()


def on_page(key, **arguments):
    game, _, name = key.rpartition("/")
    return untagged(texts("en", game, bare=True).plain(name, **arguments))


def shedding(hands=("7H JS KD", "KH 9C", "AS AD"), **fields):
    state = {"pile": ("9H",), "called": None, "stock": ("QC", "QD")}
    return dealt("maumau", hands=hands, state=state, **fields)


def test_your_turn_is_said_and_cards_are_offered_only_until_the_move_is_made():
    table = shedding()
    frame = frame_of(table)
    assert frame.prompt == (on_page("your-turn"),) and says(hand_of(table, 1), "your-turn")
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
    assert frame.prompt == (on_page("their-turn", name="Bob"),) and not says(
        hand_of(table, 1), "your-turn"
    )
    assert not any(held.move for held in frame.hand)
    assert [(s.name, s.marks, s.cards, s.awaited) for s in frame.seats] == [
        ("Ann", ("host",), 2, False),
        ("Bob", (), 2, True),
        ("Cat", (), 2, False),
    ]
    assert (frame.story, frame.centre_text) == (
        (on_page("event-lay", name="Ann", card="7♥️"),),
        (on_page("top", card="7♥️"),),
    )
    when = words("within", time=words("minutes", count=1))
    assert [said(table, id_, Topic.CLOCK) for id_ in (1, 2)] == [
        words("deadline", when=when),
        words("deadline-own", when=when),
    ]


def test_a_card_with_both_a_plain_and_an_aimed_move_gets_a_picker(monkeypatch):
    moves = maumau.moves
    monkeypatch.setattr(maumau_family, "moves", lambda state: (*moves(state), "7H>S"))
    monkeypatch.setitem(GAMES, "maumau", replace(maumau.GAME, moves=maumau_family.moves))
    table = shedding()
    seven = frame_of(table).hand[0]
    assert (seven.move, [each.move for each in seven.targets]) == ("7H>", ["7H", "7H>S"])
    assert says(seven.question, "pick-target")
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
    assert frames.of(view, "bot").own.story == (
        on_page("event-lay", name="Bob", card="7♠️"),
        on_page("event-lay", name="Cat", card="A♠️"),
    )


def test_a_round_is_on_show_until_one_moves_and_its_last_card_is_still_an_event():
    table = shedding(("7H", "KS 9C", "AS AD"))
    move(table, 0, "7H")
    mover = table.match.state.turn + 1
    sheet = frame_of(table, mover).sheet
    assert sheet.rows == (
        ("Ann", "", words("penalty", count=0)),
        ("Bob", "K♠️ 9♣️", words("penalty", count=13)),
        ("Cat", "A♠️ A♦️", words("penalty", count=22)),
    )
    assert sheet.key and sheet.notes == (on_page("event-out", name="Ann", card="7♥️"),)
    assert says(
        hand_of(table, mover),
        "last-round",
        round=1,
        ending=words("maumau/event-out", name="Ann", card="7♥️"),
    )
    assert frame_of(table).story == () and frames.events_after(Views(table).of(None), 0)
    move(table)
    assert frame_of(table, mover).sheet is None and not says(
        hand_of(table, mover), "last-round", round=1
    )


def test_the_standings_have_the_last_round_in_the_chat_and_on_the_page():
    table = shedding(("7H", "KS 9C", "AS AD"), options={"target": 1})
    move(table, 0, "7H")
    table.match.places = table.game.places(table.match.state)
    seats.end(table, Phase.FINISHED, 0)
    frame = frame_of(table, 2)
    assert (frame.sheet.title, frame.sheet.rows[1]) == (
        on_page("verdict-winner", names="Ann", count=1),
        ("🥈", "Bob", on_page("penalty", count=13)),
    )
    assert frame.sheet.last_round.rows[0][1] == "K♠️ 9♣️" and "Bob: K♠️ 9♣️" in hand_of(table, 2).text
    assert [each.name for each in frame.controls] == ["rematch", "another-game", "how-cards-lay"]
    assert (frame.prompt, frame.ending.winners) == ((on_page("match-over"),), (0,))


@pytest.mark.parametrize(
    ("who", "prompt", "controls"),
    [
        ({}, "join-in-group", []),
        ({"role": Role.MEMBER}, "join-here", ["join:1"]),
        ({"banned": True}, "banned", []),
    ],
)
def test_the_pages_lobby_is_true_for_whoever_looks_at_it(who, prompt, controls):
    frame = frame_of(lobby(), 9, **who)
    assert frame.prompt == (on_page(prompt),)
    assert [each.data for each in frame.controls] == controls
    assert says(frame_of(lobby(names="Ann Bob")).prompt[0], "lobby-needs-more", count=1)


@pytest.mark.parametrize(
    ("change", "user_id", "key"),
    [
        (lambda table: seats.set_presence(table, 1, Presence.AWAY, 0), 2, "hand-away"),
        (lambda table: members.leave(table, 2, 0), 2, "hand-left"),
        (lambda table: members.remove(table, 2, 0), 2, "removed-from-party"),
        (lambda table: waits.set_break(table, True, 0), 2, "on-break"),
        (lambda table: setattr(table.seats[1], "misses", 1), 2, "missed-own-turn"),
        (lambda table: seats.close(table, 0, "closed-stopped"), 2, "closed-stopped"),
    ],
)
def test_the_hand_and_the_page_tell_a_player_the_same(change, user_id, key):
    table = shedding()
    assert not says(hand_of(table, user_id).text + str(frame_of(table, user_id)), key)
    change(table)
    assert says(hand_of(table, user_id), key) and on_page(key) in str(frame_of(table, user_id))


def test_the_hand_points_to_a_vote_and_the_page_holds_it():
    votes.propose(table := shedding(), 0, 2, 0)
    assert says(hand_of(table, 2), "vote-in-group")
    assert [each.label for each in frame_of(table, 2).question.controls] == [
        on_page("button-agree"),
        on_page("button-no"),
    ]


def test_a_watcher_is_told_so_and_not_what_is_the_players_business():
    table = shedding()
    votes.propose(table, 0, 2, 0)
    table.seats[0].misses = table.seats[2].misses = 1
    frame = frame_of(table, 9)
    assert frame.prompt[1:] == (
        on_page("watching"),
        on_page("join-in-group"),
        on_page("missed-turn", name="Ann"),
    )
    assert (frame.seat, frame.hand, frame.controls) == (None, (), ())


def test_whoever_can_be_reached_is_told_who_cannot():
    table = shedding()
    members.update_person(table, Person(2, "Bob", "en"), 0)
    members.update_person(table, Person(3, "Cat", "en", Block(until=600)), 0)
    assert says(board_of(table), "cannot-reach", names="Bob") and says(
        board_of(table), "hands-held", names="Cat"
    )
    assert said(table, 1, Topic.NEWS) == ""
    table.home.block = Block()
    assert says(said(table, 1, Topic.NEWS), "group-unreachable")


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
    assert len(frame.story) == 1 and says(frame.title, "heading-trick-of", trick=2, limit=30)
    assert [each.serial for each in frames.events_after(Views(table).of(None), 0)] == [1, 2]


def test_any_game_may_say_which_numbers_can_play_and_who_is_on_whose_side(monkeypatch):
    pairs = {"seat_counts": lambda _: (4, 6, 8), "sides": lambda n, _: [s % 2 for s in range(n)]}
    monkeypatch.setitem(GAMES, "durak", game := replace(GAMES["durak"], **pairs))
    with pytest.raises(CannotDeal, match="for 4, 6 or 8 players, not 5"):
        game.configure({}, 5)
    assert [game.seats_missing({}, count) for count in (1, 4, 5)] == [3, 0, 1]
    assert says(board_of(lobby("durak", "A B C D E")), "teams-need-more")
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
    assert says(frame_of(over("war", (1, 1, 1))).sheet.title, "verdict-draw")
    assert says(frame_of(over("durak", (1, 2, 2), hands=("", "", ""))).sheet.title, "verdict-draw")
    table = over("durak", (1, 2, 2), state={"capped": True})
    table.seats[0].presence = Presence.LEFT
    table.party.drop(1)
    sheet = frame_of(table, 2).sheet
    assert sheet.notes[:2] == (
        on_page("durak/order", seats=3, teams="false"),
        on_page("durak/capped"),
    )
    assert sheet.rows[0][1] == "Ann 🚪"


def test_a_crowd_is_listed_in_brief_with_nobody_unaccounted_for():
    names = " ".join(f"P{n}" for n in range(14))
    assert "P0 👑, P1, P2" in said(lobby("war", names), None, Topic.PLAYERS)
    players = Views(dealt("war", names)).of(None).say(Topic.PLAYERS).splitlines()
    assert (len(players), players[-1]) == (9, words("more-players", count=6))
    table = shedding()
    table.match.state = msgspec.structs.replace(table.match.state, totals=(0, 7, 9))
    brief = said(table, 1, Topic.PLAYERS_IN_BRIEF)
    assert says(brief, "cards-in-brief", players="Ann 3, Bob 2, Cat 2")
    assert says(brief, "scores-in-brief", players="Ann 0, Bob 7, Cat 9")


@pytest.mark.parametrize("because", ["closed-stopped", "closed-restored"])
def test_a_match_that_was_closed_still_names_who_is_waiting_and_offers_the_next(because):
    seats.close(table := dealt(unseated=[Person(9, "Zoe", "en", None)]), 0, because)
    verbs = [each.data for each in board_of(table).keyboard[0]]
    assert "Zoe" in board_of(table).text and verbs == ["rematch:1", "another:1"]


@pytest.mark.parametrize(
    ("turn", "unit", "count"), [(60, "minutes", 15), (900, "hours", 3), (86400, "days", 12)]
)
def test_a_lobby_says_how_long_the_match_will_take(turn, unit, count):
    assert says(
        said(lobby("maumau", turn_seconds=turn), None, Topic.SETTINGS), f"lobby-{unit}", count=count
    )


def test_a_lobby_marks_what_is_chosen_and_each_button_names_the_value_that_it_sets():
    table = lobby("war", "Ann Bob", options={"max_tricks": 30, "winners": 2})
    chosen = {each.data for each in Views(table).of(Who(1)).actions if each.chosen}
    assert {"length:1:quick", "option:1:winners:2"} <= chosen and "length:1:full" not in chosen
    assert says(said(table, None, Topic.SETTINGS), "cannot-deal-two-winners")


def test_an_answer_names_the_game_and_its_gist_follows_the_options():
    t, table = texts("ru"), lobby("durak", options={"neighbours": True})
    assert says(in_words(t, Say("lobby-already-open", game="durak")), "durak/game", "ru")
    assert says(
        in_words(texts("en"), About("short-rules", scene_of(table, None))),
        "durak/choice-neighbours",
    )
