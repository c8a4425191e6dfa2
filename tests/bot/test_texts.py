"""Every message formats in every language, and none is missing or unused."""

import ast
import inspect
import random
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse, serialize

import locales
from bot.actions.registry import REGISTRY
from bot.cli import demo
from bot.sandbox.markup import read_text, width
from bot.tables.action import Action
from bot.tables.match import FlipMode
from bot.telegram.incoming.commands import COMMANDS, UNLISTED
from bot.telegram.screens.screen import MAX_TOAST
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.texts import texts
from games import thousand
from games.agents import LEVELS
from games.cards import SUITS
from games.registry import GAMES

ROOT = Path(__file__).parents[2]
WORD_MOVES = ("draw", "pass", "take")
PHASES = get_args(thousand.Phase)
# The ends of these keys are worked out in play, so no call names them.
WORKED_OUT = {
    "thousand": {
        "event brief bubble": ["marriage", "aces"],
        "event change": ["made", "failed", "conceded"],
        "their": PHASES,
        "your explain": [
            *PHASES[:-1],
            "passing",
            "first-lead",
            "lead",
            "follow",
            "trump",
            "discard",
        ],
    }
}
TEXT_CALLS = ("html", "plain", "Say", "Refusal", "Text", "GameMenu")


@cache
def messages(language, game=""):
    sources = [locales.game_source(language, game)] if game else locales.sources(language)
    entries = [entry for source in sources for entry in parse(source).body]
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    found = [entry for entry in entries if isinstance(entry, fluent.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: entry for entry in found}


def variables(message):
    return set(re.findall(r"\$(\w+)", serialize(fluent.Resource([message]))))


@cache
def nodes(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def first_arguments(code, *functions):
    calls = [node for node in code if isinstance(node, ast.Call) and node.args]
    named = [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in functions]
    return {text for call in named for text in strings(call.args[0])}


def keys(families):
    return {
        f"{prefix}-{name}"
        for prefixes, names in families.items()
        for prefix in prefixes.split()
        for name in names
    }


def source_of(thing):
    return Path(inspect.getfile(thing)).relative_to(ROOT).as_posix()


def keys_of_game(game):
    """Those that it must have, in its own file or among the shared ones, and those that it may."""
    sources = {source_of(kind) for kind in (game.start, *game.state.__mro__[:-4])}
    rules = nodes(*sources, f"games/{game.name}_sheet.py")
    words = nodes(*{source_of(kind) for kind in type(WORDS[game.name]).__mro__[:-3]})
    returns = [node.value for node in rules if isinstance(node, ast.Return)]
    returns += [value for node in returns if isinstance(node, ast.BoolOp) for value in node.values]
    returns += [value for node in returns if isinstance(node, ast.Tuple) for value in node.elts]
    reasons = {s for node in returns for s in strings(node) if re.fullmatch(r"[a-z]+(-[a-z]+)+", s)}
    in_lobby = [option for option in game.house_rules.values() if option.in_lobby]
    changes = first_arguments(rules, "Entry", "add", "move_to", "fall") - {"trick", "marriage"}
    families = {
        "choice": [option.name for option in in_lobby],
        "option": [option.name for option in in_lobby if not option.is_featured],
        "series follows": game.series.ways if game.series else (),
        "length": game.lengths,
        "preset": ["standard", *game.presets],
        "event": first_arguments(rules, "Event"),
        "illegal": first_arguments(rules, "IllegalMove") | reasons,
        "cannot-deal": first_arguments(rules, "CannotDeal"),
        "change": changes,
    }
    needed = (
        keys(families)
        | keys(WORKED_OUT.get(game.name, {}))
        | {"game", "alias", "short-rules", "rules", "pitch"}
        | first_arguments(words, *TEXT_CALLS)
    )
    optional = (
        {"intro", "goal", "pick-target"}
        | keys({"brief bubble": families["event"], "alias": game.presets})
        | {s for node in words for s in strings(node)}
    )
    needed = needed | {"intro", "goal"} if game.has_hands else needed - {"intro"}
    return needed, optional | keys({"move": WORD_MOVES})


def is_labelled(action):
    """The others are labelled with their value, a name or a move."""
    spec = REGISTRY[action]
    own_words = (
        spec.emoji or spec.rights or action in (Action.WITHDRAW, Action.OPEN_TABLE, Action.TO_GROUP)
    )
    return own_words and action is not Action.LEVEL


@cache
def shared_keys():
    core, code = nodes("games/core.py"), nodes("bot/**/*.py")
    families = {
        "level": LEVELS,
        "illegal": first_arguments(core, "IllegalMove"),
        "cannot-deal": first_arguments(core, "CannotDeal"),
        "command": set(COMMANDS) - set(UNLISTED),
        "button": {
            spec.label or action for action, spec in REGISTRY.items() if is_labelled(action)
        },
        "live": ["preset", "level", "series", "pace", "turn"],
        "live-choice": ["deck", "hand", "jack_points", "lives", "winners", "tie_down", "concede"],
        "page-mark-team": [0, 1],
        "page-mark": [
            "host",
            "away",
            "asleep",
            "left",
            "attack",
            "defend",
            "declarer",
            "fool",
            "winner",
        ],
        "page-with": ["friends-note", "computers-note"],
        "suit": SUITS,
        "page-suit": [suit.lower() for suit in SUITS],
        "rank": ["J", "Q", "K", "A", "JOKER"],
        "pace": FlipMode,
        "auto": ["draw", "pass"],
        "hand": ["away", "left"],
        "period": ["month", "last", "all"],
        "setting": ["pictures", "admins_only", "silent", "auto_draw", "callable", "tips"],
    }
    page = "".join(
        path.read_text("utf-8")
        for folder in ("sandbox", "web/page")
        for path in ROOT.glob(f"bot/{folder}/**/*.[hjp][tsy]*")
        if path.suffix != ".pyc"
    )
    return (
        keys(families)
        | set(re.findall(r'"((?:demo|page)-[a-z-]+)"', page))
        | first_arguments(code, *TEXT_CALLS) - {""}
    )


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_no_text_is_missing_or_unused(language):
    shared, used, of_games, allowed = set(messages(language)), shared_keys(), set(), set()
    mentioned = {text for node in nodes("bot/**/*.py") for text in strings(node)}
    for game in GAMES.values():
        own, (needed, optional) = set(messages(language, game.name)), keys_of_game(game)
        assert (needed - own - shared, own - needed - optional - used - mentioned) == (set(), set())
        assert own == set(messages("en", game.name))
        used, of_games, allowed = used | needed, of_games | own, allowed | optional
    assert (used - shared - of_games, shared - used - allowed - mentioned) == (set(), set())
    assert shared == set(messages("en"))
    assert set(demo.page_texts()[language]) >= {key for key in shared if key.startswith("demo-")}


@pytest.mark.parametrize("game", ["", *GAMES])
@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_text_formats_as_valid_html_with_the_same_arguments(language, game):
    english = messages("en", game)
    for key, message in messages(language, game).items():
        assert variables(message) == variables(english[key]), key
        for value in (0, 1, 2, 5, 21, "true", "false", "<&>"):
            html = texts(language, game).html(key, **dict.fromkeys(variables(message), value))
            if key != "alias":
                text, _ = read_text(html, "HTML", caption=key != "rules")
                assert text or key in ("order", "lobby-hint"), key


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_pop_ups_fit_and_hold_no_markup(language):
    toasts = first_arguments(nodes("bot/**/*.py"), "Say", "Refusal") - {"help"}
    for game in ("", *GAMES):
        for key, message in messages(language, game).items():
            if key in toasts or key.startswith(("illegal-", "event-")):
                arguments = dict.fromkeys(variables(message), "W" * 16)
                text = texts(language, game).plain(key, **arguments)
                assert width(text) <= MAX_TOAST and "<" not in text, key


@pytest.mark.parametrize(
    ("count", "cards", "drawn"),
    [
        (1, "1 карта", "карту"),
        (2, "2 карты", "2 карты"),
        (5, "5 карт", "5 карт"),
        (11, "11 карт", "11 карт"),
        (21, "21 карта", "21 карту"),
        (104, "104 карты", "104 карты"),
    ],
)
def test_russian_plurals_and_cases(count, cards, drawn):
    t = texts("ru", "maumau")
    assert t.plain("cards", count=count) == cards
    assert t.plain("event-draw", name="Аня", count=count) == f"Аня берёт {drawn}"


@pytest.mark.parametrize(
    ("code", "folders", "language"),
    [
        ("pt-br", ("pt", "pt-br"), "pt-br"),
        ("pt-BR", ("pt", "pt-br"), "pt-br"),
        ("pt_BR", ("pt", "pt-br"), "pt-br"),
        ("pt-br", ("pt",), "pt"),
        ("pt-pt", ("pt", "pt-br"), "pt"),
        ("pt", ("pt-br",), "ru"),
        ("", ("pt",), "ru"),
    ],
)
def test_an_apps_language_finds_the_closest_folder(monkeypatch, code, folders, language):
    monkeypatch.setattr(locales, "LANGUAGES", folders)
    assert locales.language_for(code, "ru") == language


def test_a_missing_argument_is_an_error_and_not_a_gap():
    with pytest.raises(LookupError):
        texts("en").plain("cards")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_the_rules_follow_every_option_and_the_pop_up_always_fits(language, name):
    game, t, rng = GAMES[name], texts(language, name), random.Random(1)
    options = [option for option in game.house_rules.values() if option.in_lobby]
    assert "/rules" not in rules.in_short(t, game, {})
    for option in options:
        stated = {rules.in_full(t, game, {option.name: value}) for value in option.choices}
        assert len(stated) == len(option.choices), option.name
    for _ in range(50):
        values = {option.name: rng.choice(option.choices) for option in options}
        assert width(gist := rules.in_short(t, game, values)) <= MAX_TOAST and "<" not in gist
        assert read_text(rules.in_full(t, game, values), "HTML", caption=False)
