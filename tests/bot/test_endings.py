"""Whatever changes a score or ends something is shown."""

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.tables.notices import Envelope, RoundOver, Rules, players_of
from bot.tables.policy import flips, seats, turns
from bot.tables.policy.rights import Who
from bot.tables.scene import standings_of
from bot.tables.table import Phase
from bot.tables.transaction import encode
from bot.telegram.screens import notices, tables
from bot.telegram.screens.keyboards import Surroundings
from bot.view import Views
from bot.view.results import standings
from bot.wording.texts import texts
from games.cards import parse_cards
from tests.harness.evening import plain
from tests.harness.tables import board_of, dealt, frame_for, hand_of, move
from tests.harness.wording import says, words

BOUT = {"trump": "6H", "stock": (), "leader": 0, "defender": 1}


def posted(notice, language="en"):
    """As the group gets it, by way of the outbox."""
    letter = json.decode(encode(Envelope(notice, language)), type=Envelope)
    return plain(notices.render(texts(language), letter, Surroundings("bot"))).replace("\ufe0f", "")


def results(table):
    """In the group, in private and on the page."""
    table.match.places = table.game.places(table.match.state)
    seats.end(table, Phase.FINISHED, 0)
    page = frame_for(table, Who(1)).sheet.notes
    shown = posted(standings_of(table)), plain(hand_of(table, 1)), "\n".join(page)
    return [each.replace("\ufe0f", "") for each in shown]


def board(table):
    return plain(board_of(table)).replace("\ufe0f", "")


def durak(*hands, **state):
    names = " ".join(("Ann", "Bob", "Cat")[: len(hands)])
    return dealt("durak", names, hands=hands, state=BOUT | {"known": ((),) * len(hands)} | state)


def flip(table, tricks=1):
    flips.apply(table, flips.flip_on(turns.position(table), tricks), 0)
    return table


def piles(game, *cards, **options):
    state = {"piles": tuple(map(parse_cards, cards))} | ({"leftover": ()} if game == "war" else {})
    return dealt(game, "Ann Bob", state=state, options=options)


def lays(name, card):
    return words("kings/lays", name=name, card=card)


def pays(name, card, cards):
    return words("kings/pays", name=name, card=card, cards=cards)


def test_durak_ends_with_the_last_bout_and_the_fools_cards():
    table = durak("7S", "8S KD AC")
    for each in ("7S", "8S>7S"):
        move(table, text=each)
    for each in results(table):
        assert says(each, "bout-beaten", cards="7♠ ✕ 8♠")
        assert says(each, "left-in-hand", cards="K♦ A♣") and each.count("Bob") <= 1


def test_war_and_kings_end_with_the_last_trick():
    for each in results(flip(piles("war", "AS KS", "7D"))):
        assert says(each, "last-trick", trick=1) and "Ann A♠" in each and "Bob 7♦" in each
    for each in results(flip(piles("kings", "KS 2S", "7D 8D"))):
        assert "\n".join([lays("Ann", "K♠"), pays("Bob", "K♠", "7♦ 8♦")]) in each
        assert says(each, "kings/event-take", name="Ann", count=3)


def test_a_finished_bout_stays_until_the_next_card_and_going_out_until_the_next_bout():
    table = durak("7S", "8S KD AC", "9D 10D")
    for each in ("7S", "8S>7S", "pass"):
        move(table, text=each)
    assert (
        says(board(table), "bout-beaten", cards="7♠ ✕ 8♠")
        and board_of(table).picture.over == "beaten"
    )
    move(table, text="KD")
    assert not says(board(table), "bout-beaten") and says(
        board(table), "durak/event-out", name="Ann"
    )
    assert says("\n".join(frame_for(table, Who(2)).prompt), "durak/event-out", name="Ann")


def test_what_was_picked_up_is_not_called_new():
    table = durak("7S 9C", "8D KD")
    for each in ("7S", "take", "pass"):
        move(table, text=each)
    assert says(board(table), "bout-taken", name="Bob", cards="7♠") and not says(
        hand_of(table, 2), "you-took"
    )
    move(table, text="9C")
    assert says(hand_of(table, 2), "you-took", cards="7♠")


def test_people_see_who_holds_the_trump_card_and_no_back_covers_the_last_one():
    table = dealt("durak", "A B C D E F")
    state = table.match.state
    holder = next(seat for seat, hand in enumerate(state.hands) if state.trump in hand)
    trump = texts("en").card(state.trump)
    assert says(plain(board_of(table)), "trump-held", trump=trump, name="ABCDEF"[holder])
    assert frame_for(table, None).seats[holder].shows.suit == state.trump[-1]
    stocks = ("6H",), ("7C", "6H")
    assert [board_of(durak("7S", "8S", stock=s)).picture.covered for s in stocks] == [False, True]


def round_of_101(last, other, totals=(0, 0, 0), **options):
    state = {"pile": ("8" + last[-1],), "called": None, "stock": ("AD", "10D"), "totals": totals}
    table = dealt("101", hands=(last, other, "JC"), state=state, options=options)
    return table, posted(RoundOver("101", players_of(table), move(table, text=last)))


@pytest.mark.parametrize(
    ("last", "other", "totals", "told"),
    [
        ("JS", "6C 7C 8C 10C KC AC 6D 7D 8D JD", (0, 0, 0), "6♣ 7♣ 8♣ 10♣ K♣ A♣ 6♦ 7♦ 8♦ J♦ · "),
        ("JS", "6C 7C 8C 10C KC AC 6D 7D 8D JD", (0, 0, 0), words("penalty", count=69)),
        ("JS", "9C 9D", (0, 5, 0), "Bob: 9♣ 9♦ · "),
        ("7S", "9C", (0, 0, 0), words("101/event-penalty", name="Bob", count=2)),
        ("QH", "QS", (0, 0, 0), "Ann: " + words("penalty", count="−20")),
        ("QH", "QS", (0, 0, 0), words("101/last-queen", name="Ann", count=20)),
        ("QH", "QS", (0, 0, 0), words("101/lone-queen", name="Bob", count=40)),
        ("JS", "QD", (0, 81, 0), words("101/reset", name="Bob")),
    ],
)
def test_every_point_of_101_can_be_traced_to_a_card(last, other, totals, told):
    assert told in round_of_101(last, other, totals)[1]


def test_the_last_cards_penalty_is_told_in_the_private_result_too():
    assert says(
        results(round_of_101("7S", "9C", target=1)[0])[1], "event-penalty", name="Bob", count=2
    )


def test_a_total_that_merely_adds_up_to_0_is_no_reset():
    assert not says(round_of_101("JS", "QD", (0, -20, 0))[1], "reset")


def test_whoever_is_knocked_out_is_told_and_offered_no_move():
    table, text = round_of_101("JS", "AC", (0, 100, 0), knockout=True)
    hand = hand_of(table, 2)
    assert says(text, "knocked-out", name="Bob") and says(hand, "knocked-out", name="Bob")
    assert words("101/move-draw") not in str(hand.keyboard)
    assert says(board(table), "player-line", name="Bob", holding=words("101/finished"))


def test_a_board_numbers_its_trick_and_counts_those_that_it_skipped():
    table = dealt("war")
    screen = board_of(table)
    for tricks, number, unseen in ((1, 1, 0), (3, 4, 1), (0, 4, 1), (1, 5, 0)):
        view = Views(flip(table, tricks) if tricks else table).of(None)
        screen = tables.for_everyone(view, Surroundings(before=screen.memory))
        assert says(plain(screen), "heading-trick", trick=number)
        assert says(plain(screen), "tricks-unseen", count=2) == unseen


def test_each_payment_of_a_trick_with_strikes_back_has_its_owner():
    table = flip(
        piles("kings", "2S JS 3S KS 9S", "2D QD 4D 5D 6D 9D", all_courts=True, counter=True)
    )
    told = [words("kings/on-the-pile", cards="2♠ 2♦"), lays("Ann", "J♠")]
    told += [pays("Bob", "J♠", "Q♦"), pays("Ann", "Q♦", "3♠ K♠"), pays("Bob", "K♠", "4♦ 5♦ 6♦")]
    assert "\n".join(told) in board(table)


def test_a_long_trick_still_says_who_paid_for_what():
    table = flip(
        piles("kings", "JS QS KS AS 9S", "JD QD KD 2D 3D 4D 5D 9D", all_courts=True, counter=True)
    )
    told = [
        words("kings/on-the-pile", cards="J♠ J♦ Q♠"),
        lays("Bob", "Q♦"),
        pays("Ann", "Q♦", "K♠"),
    ]
    assert "\n".join(told) in board(table) and pays("Bob", "A♠", "2♦ 3♦ 4♦ 5♦") in board(table)


@pytest.mark.parametrize("dealer", [0, 1])
def test_wars_picture_has_the_cards_in_the_order_of_the_names(dealer):
    state = {"piles": (("AS", "2S"), ("7D", "2D")), "leftover": (), "dealer": dealer}
    (row,) = board_of(flip(dealt("war", "Ann Bob", state=state))).picture.rows
    assert [face.suit for face in row] == ["S", "D"]


def test_a_matchs_last_card_is_told_once_in_each_chat():
    table, last_round = round_of_101("JS", "9C", target=1)
    standings, private, _ = results(table)
    in_group = "\n".join([board(table), last_round, standings])
    for chat in (in_group, private):
        assert says(chat, "event-out", card="J♠") == says(chat, "verdict-winner", names="Ann") == 1


def test_a_result_in_teams_names_each_side_once():
    state = BOUT | {"known": ((),) * 4}
    table = dealt(
        "durak",
        "Ann Bob Cat Dan",
        hands=("7S", "8S KD", "7D", "8D"),
        state=state,
        options={"teams": True},
    )
    for seat, each in ((0, "7S"), (2, "7D"), (1, "take")):
        move(table, text=each, seat=seat)
    text = results(table)[0]
    assert says(text, "verdict-winner", names="Ann and Cat") == 1 == text.count("Ann")
    assert says(text, "verdict-loser", names="Bob and Dan") == 1


def test_the_lot_shows_its_cards():
    assert says(board(piles("kings", "2S AS", "2D 3D")), "lot", cards="Ann A♠, Bob 3♦", name="Ann")


def test_the_rules_name_the_computers_level():
    assert says(
        posted(Rules("durak", {}, "hard")), "lobby-level", level=words("level-hard").lower()
    )


@pytest.mark.parametrize(
    ("places", "losers", "marked"),
    [((1, 2, 3), (2,), [3]), ((1, 2, 2), (1, 2), [2]), ((1, 2, 2), (), []), ((1, 1, 1), (), [])],
)
def test_last_place_has_the_losers_mark_only_if_someone_lost(places, losers, marked):
    table = durak("7S", "8S", "9S")
    table.match.places = places
    notice = replace(standings_of(table), losers=losers)
    rows = zip(sorted(set(places)), standings(texts("en", "durak"), notice).rows, strict=True)
    assert [place for place, row in rows if str(place) not in row.head] == marked
