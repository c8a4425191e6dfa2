"""Every message formats in every language, and none is missing or unused."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse, serialize

import locales
from bot import demo
from bot.chat.commands import COMMANDS
from bot.sandbox.markup import read_text, width
from bot.screens import buttons
from bot.screens.screen import MAX_TOAST
from bot.screens.texts import texts
from bot.tables.model import Pace
from games.agents import LEVELS
from games.cards import SUITS
from games.registry import GAMES

ROOT = Path(__file__).parents[2]


def messages(language):
    entries = [entry for source in locales.sources(language) for entry in parse(source).body]
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    found = [entry for entry in entries if isinstance(entry, fluent.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: entry for entry in found}


def variables(message):
    return set(re.findall(r"\$(\w+)", serialize(fluent.Resource([message]))))


def nodes(folder):
    return [
        node
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
    ]


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def first_arguments(folder, *functions):
    calls = [node for node in nodes(folder) if isinstance(node, ast.Call) and node.args]
    named = [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in functions]
    return {text for call in named for text in strings(call.args[0])}


def keys_built_at_run_time():
    returns = [node.value for node in nodes("games") if isinstance(node, ast.Return)]
    returns += [value for node in returns if isinstance(node, ast.BoolOp) for value in node.values]
    reasons = {
        text
        for node in returns
        for text in strings(node)
        if re.fullmatch(r"[a-z]+(-[a-z]+)+", text)
    }
    options = {
        name for game in GAMES.values() for name, o in game.house_rules.items() if o.in_lobby
    }
    families = {
        "game alias gist rules": GAMES,
        "intro": [name for name, game in GAMES.items() if game.has_hands],
        "option choice": options,
        "length": {name for game in GAMES.values() for name in game.lengths},
        "preset": {"standard", *(name for game in GAMES.values() for name in game.presets)},
        "level": LEVELS,
        "event": first_arguments("games", "Event"),
        "illegal": first_arguments("games", "IllegalMove") | reasons,
        "cannot-deal": first_arguments("games", "CannotDeal"),
        "command": set(COMMANDS) - {"start"},
        "button": buttons.EMOJI,
        "suit": SUITS,
        "rank": ["J", "Q", "K", "A", "JOKER"],
        "pace": Pace,
        "period": ["month", "all"],
        "setting": ["pictures", "silent", "auto_draw"],
    }
    return {
        f"{prefix}-{name}"
        for prefixes, names in families.items()
        for prefix in prefixes.split()
        for name in names
    }


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_no_text_is_missing_or_unused(language):
    page = "".join(
        path.read_text("utf-8")
        for path in (ROOT / "bot/sandbox").rglob("*")
        if path.suffix in (".html", ".js", ".py")
    )
    needed = keys_built_at_run_time() | set(re.findall(r'"(demo-[a-z-]+)"', page))
    needed |= first_arguments("bot", "html", "plain", "Say", "Refusal", "Text", "GameMenu")
    mentioned = {text for node in nodes("bot") for text in strings(node)}
    have = set(messages(language))
    assert needed - have == set()
    assert have - needed - mentioned == set()
    assert have == set(messages("en"))
    assert set(demo.page_texts()[language]) >= {key for key in have if key.startswith("demo-")}


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_text_formats_as_valid_html_with_the_same_arguments(language):
    english = messages("en")
    for key, message in messages(language).items():
        assert variables(message) == variables(english[key]), key
        for value in (0, 1, 2, 5, 21, "true", "false", "<&>"):
            html = texts(language).html(key, **dict.fromkeys(variables(message), value))
            if not key.startswith("alias-"):
                assert read_text(html, "HTML", caption=False)[0], key


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_pop_ups_fit_and_hold_no_markup(language):
    found = messages(language)
    toasts = first_arguments("bot", "Say", "Refusal") - {"help"}
    for key in toasts | {
        key for key in found if key.startswith(("gist-", "illegal-", "option-", "event-"))
    }:
        text = texts(language).plain(key, **dict.fromkeys(variables(found[key]), "W" * 16))
        assert width(text) <= MAX_TOAST and "<" not in text, key


@pytest.mark.parametrize(
    ("count", "cards", "points", "drawn"),
    [
        (1, "1 карта", "1 очко", "карту"),
        (2, "2 карты", "2 очка", "2 карты"),
        (5, "5 карт", "5 очков", "5 карт"),
        (11, "11 карт", "11 очков", "11 карт"),
        (21, "21 карта", "21 очко", "21 карту"),
        (104, "104 карты", "104 очка", "104 карты"),
    ],
)
def test_russian_plurals_and_cases(count, cards, points, drawn):
    t = texts("ru")
    assert (t.plain("cards", count=count), t.plain("points", count=count)) == (cards, points)
    assert t.plain("event-draw", name="Аня", count=count) == f"Аня берёт {drawn}"


def test_a_missing_argument_is_an_error_and_not_a_gap():
    with pytest.raises(LookupError):
        texts("en").plain("cards")
