"""Texts by their keys in `locales`, so that rewording one breaks only the transcripts.

A key such as `durak/game` is looked for in that game's file. A bare one is looked for everywhere.
"""

import html
import re
from functools import cache, lru_cache

import regex
from fluent.runtime import FluentResource
from fluent.syntax import ast

import locales
from bot.actions.registry import label_key
from bot.tables.action import Action
from bot.telegram.screens.screen import Screen
from bot.wording.texts import texts
from games.registry import GAMES

ANY = None  # language
_GAP = ".*?"
# The page shows the same texts without these.
_EMOJI = regex.compile(r"(?![♠♥♦♣])\p{Extended_Pictographic}\uFE0F?(\\ )?")


def untagged(markup):
    return html.unescape(re.sub("<[^>]+>", "", markup))


def words(key, language="en", **arguments):
    """Return a text as it is read. It needs all of its arguments."""
    game, _, name = key.rpartition("/")
    return untagged(texts(language, game).plain(name, **arguments))


def label(action, language="en"):
    return words(label_key(action), language)


def says(shown, key, language="en", **arguments):
    """Return how often a text is in what was shown. An argument left out may be anything."""
    text = shown if isinstance(shown, str) else shown.text
    if isinstance(shown, Screen):
        text = untagged(text)
    return _count(text, key, language, tuple(arguments.items()))


def is_button(button, wanted):
    """`wanted` is a label, an action that stands for its label, or the start of some data."""
    data, labels = button.get("callback_data", ""), (button["text"], _after_emoji(button["text"]))
    if isinstance(wanted, Action):
        return any(map(_pattern(label_key(wanted), ANY, ()).fullmatch, labels))
    return wanted in (*labels, data) or (":" in wanted and data.startswith(wanted))


def _after_emoji(label):
    return label.partition(" ")[2]


@lru_cache(maxsize=4096)
def _count(text, key, language, arguments):
    return len(_pattern(key, language, arguments).findall(text))


@cache
def _pattern(key, language, arguments):
    game, _, name = key.rpartition("/")
    found = [
        message
        for code in (locales.LANGUAGES if language is ANY else [language])
        for file in ([game] if game else ["", *GAMES])
        if (message := _messages(code, file).get(name))
    ]
    assert found, f"there is no text called {key}"
    unused = set(dict(arguments))
    forms = {_source(message.value, dict(arguments), unused) for message in found}
    assert not unused, f"{key} takes no {unused}"
    pattern = re.compile("|".join(sorted(form.removeprefix(_GAP) for form in forms)))
    assert not pattern.search(" "), f"{key} would be found anywhere: give it its arguments"
    return pattern


@cache
def _messages(language, game):
    sources = [locales.game_source(language, game)] if game else locales.sources(language)
    entries = (entry for source in sources for entry in FluentResource(source).body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


def _source(node, arguments, unused):
    """Return a regular expression for a piece of a Fluent message."""
    match node:
        case ast.Pattern():
            return "".join(_source(each, arguments, unused) for each in node.elements)
        case ast.Placeable():
            return _source(node.expression, arguments, unused)
        case ast.TextElement():
            return _EMOJI.sub(r"(?:\g<0>)?", re.escape(untagged(node.value)))
        case ast.StringLiteral():
            return re.escape(node.parse()["value"])
        case ast.VariableReference() if node.id.name in arguments:
            unused.discard(node.id.name)
            return rf"(?<!\d){re.escape(str(arguments[node.id.name]))}(?!\d)"
        case ast.SelectExpression():
            unused.discard(name := node.selector.id.name)
            named = [v for v in node.variants if getattr(v.key, "name", 0) == arguments.get(name)]
            forms = (_source(each.value, arguments, unused) for each in named or node.variants)
            return f"(?:{'|'.join(forms)})"
    return _GAP
