"""Someone who has read nothing can tell from a hand or a lobby what is going on."""

import re
from pathlib import Path

import pytest

from bot.actions.table.house_rules import PAGES
from bot.tables.action import Action
from bot.tables.policy.rights import Who
from bot.tables.table_settings import DAYTIME_SECONDS
from bot.telegram.incoming.game_names import find_game
from bot.telegram.screens import hand, tables
from bot.telegram.screens.keyboards import Surroundings
from bot.telegram.screens.screen import height
from bot.view import Topic, Views
from bot.view.notes import coaching
from bot.wording.texts import texts
from games.registry import GAMES
from tests.harness.evening import plain
from tests.harness.tables import board_of, dealt, frame_for, hand_of, lobby, move
from tests.harness.wording import label, says, words

FOUR = "Ann Bob Cat Dan"
BOUT = {"trump": "6H", "leader": 0, "defender": 1}


def newcomers(table):
    for seat in table.seats:
        seat.is_new = seat.tips = True
    return table


def on_pile(game, top, *hands, called=None, **options):
    state = {"pile": (top,), "called": called, "stock": ("6D", "7D", "AD", "QD", "10D", "JD")}
    return dealt(
        game, " ".join(FOUR.split()[: len(hands)]), hands=hands, state=state, options=options
    )


def explained(table, user_id=1):
    view = Views(table).of(Who(user_id))
    return coaching.explanation(view.t, view.scene).striptags()


def labels(screen):
    return [button.text for row in screen.keyboard for button in row]


def test_what_was_done_to_me_comes_first_and_tips_give_way():
    table = newcomers(on_pile("101", "8S", "KS 8D 8H", "6S 7S AS 9S", "10S 10C", "JS 8C"))
    for each in ("KS", "10S", "JS"):
        move(table, text=each)
    move(table, text="draw")
    screen = hand_of(table, 2)
    story = plain(screen).split("\n\n")[1].splitlines()
    assert says(story[0], "event-lay", name="Ann") and says(story[1], "event-penalty", name="Bob")
    assert "Dan" in story[2] and says(screen, "101/intro")
    assert plain(screen).count("💡") <= len(Views(table).of(Who(2)).say(Topic.TIPS).splitlines())
    assert height(screen.text) + hand.LINES_TO_A_ROW * len(screen.keyboard) <= hand.PHONE_LINES


def test_a_hand_has_the_target_and_the_last_rounds_cards():
    table = on_pile("maumau", "8S", "7S", "KD AC", "9H")
    assert "100" in plain(hand_of(table, 3)).splitlines()[0]
    move(table, text="7S")
    assert f"Bob: {texts('en').cards(('KD', 'AC'))}" in plain(hand_of(table, 3))


def test_what_is_still_to_beat_has_a_line_of_its_own():
    state = BOUT | {"table": (("7S", "8S"), ("7D", None), ("8C", "9C"))}
    last = plain(board_of(dealt("durak", hands=("AS", "9D KD", "7C"), state=state))).splitlines()[
        -1
    ]
    assert last == words("durak/to-beat", cards=texts("en").card("7D"))


def test_teams_are_told_in_words():
    table = dealt("durak", FOUR, options={"teams": True})
    assert says(hand_of(table, 2), "partners", names="Dan")
    assert says(board_of(table), "sides", first="Ann and Cat", second="Bob and Dan")
    assert says("\n".join(frame_for(table, Who(2)).tips), "partners", names="Dan")
    assert words("durak/goal", teams="true") in explained(table)


def test_help_fits_the_position():
    table = newcomers(dealt("durak", state=BOUT))
    for user_id, key in enumerate(("intro-lead", "intro", "intro-throw"), start=1):
        assert says(hand_of(table, user_id), f"durak/{key}")
    assert says(explained(on_pile("101", "8S", "QH 7C", "9C")), "101/explain-may-draw")
    assert not says(explained(on_pile("101", "8S", "QH 7S", "9C")), "101/explain-may-draw")


def test_a_draw_that_is_about_to_be_made_for_me_is_not_offered():
    screen = hand_of(on_pile("maumau", "8S", "7C 9C", "9H"), 1)
    assert says(screen, "auto-draw") and not says(screen, "your-turn")
    assert not any(button.style for row in screen.keyboard for button in row)


@pytest.mark.parametrize(("names", "action"), [("Ann *", Action.HINT), ("Ann Bob", Action.ASLEEP)])
def test_a_slip_from_a_move_does_not_reach_hint_or_asleep(names, action):
    *_, moves, between, last = hand_of(dealt("durak", names, turn_seconds=0), 1).keyboard
    assert any(button.data.startswith("m:") for button in moves)
    assert [button.data.partition(":")[0] for button in between] == ["explain", "gist"]
    assert any(label(action) in button.text for button in last)


@pytest.mark.parametrize("chat_id", [-1, 0])
@pytest.mark.parametrize("game", GAMES)
def test_a_lobbys_first_page_has_at_most_nine_buttons_and_its_length(game, chat_id):
    featured = {name: True for name, each in GAMES[game].house_rules.items() if each.is_featured}
    for options in (featured, {}):
        table = lobby(game, "Ann Bob", chat_id=chat_id, options=options)
        table.party.home = table.home if chat_id else type(table.home)("code")
        around, views = Surroundings("bot", "https://t.me/bot?startapp=x"), Views(table)
        screen = (
            tables.for_everyone(views.of(None), around)
            if chat_id
            else tables.for_player(views.of(Who(1)), around)
        )
        assert len(labels(screen)) <= 9
    for length in GAMES[game].lengths:
        assert words(f"{game}/length-{length}") in " ".join(labels(screen))


def test_a_length_from_the_house_rules_is_marked_too():
    assert "● " + words("maumau/choice-target", value=50) in labels(
        board_of(lobby("maumau", options={"target": 50}))
    )


def test_every_page_of_house_rules_fits_a_phone_with_its_list():
    table = lobby("maumau", FOUR, language="ru", options=dict(GAMES["maumau"].presets["german"]))
    for table.lobby.page in (page for page in PAGES if page.startswith("more")):
        screen = board_of(table)
        assert says(screen, "option-free_draw", "ru")
        assert height(screen.text) + hand.LINES_TO_A_ROW * len(screen.keyboard) <= hand.PHONE_LINES


@pytest.mark.parametrize(("game", "hours"), [("101", 10), ("maumau", 6)])
def test_the_estimate_for_a_round_across_a_day_is_near_the_benchmarks(game, hours):
    table = lobby(game, turn_seconds=DAYTIME_SECONDS, options={"target": 1})
    assert says(board_of(table), "lobby-hours", count=hours)


def test_every_name_in_the_rules_works_after_play():
    rules = (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
    for section in rules.split("\n## ")[1:]:
        if heading := re.match(r"(.+?) \(`(\w+)`\)", section):
            title, game = heading.groups()
            assert find_game(title) == find_game(game) == (game, "")
            for preset in GAMES[game].presets:
                assert find_game(preset) == find_game(f"{game} {preset}") == (game, preset)


def test_russian_joins_names_with_its_own_and():
    assert texts("ru").joined(["Вера", "<Роза>", "Юра"]) == "Вера, &lt;Роза&gt; и Юра"
