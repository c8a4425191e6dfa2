"""Buttons. Their data is a verb and its arguments, which incoming/presses.py reads back.

Buttons stay in chats for ever, so a verb's arguments must never change meaning.
"""

from bot.telegram.screens.screen import Button, Row
from bot.wording.texts import Texts

LEGAL = "✅"

# One emoji for each button, whatever the language.
EMOJI = {
    "join": "🙋",
    "leave": "🚪",
    "add-computer": "🤖",
    "remove-computer": "➖",
    "options": "⚙️",
    "more-options": "🎛",
    "rules": "📖",
    "start": "▶️",
    "back": "↩️",
    "my-hand": "👀",
    "play": "🃏",
    "flip": "🎴",
    "auto": "⏩",
    "pause": "⏸",
    "finish": "🏁",
    "resume": "▶️",
    "im-back": "👋",
    "rematch": "🔁",
    "new-game": "🆕",
    "record": "📄",
    "agree": "👍",
    "let-back": "🤝",
    "keep-out": "✋",
    "forget-me": "🗑",
    "add-to-group": "👥",
}


def data(verb: str, *args: object) -> str:
    return ":".join((verb, *map(str, args)))


def named(t: Texts, name: str, verb: str, *args: object, style: str | None = None) -> Button:
    return Button(label(t, name), data(verb, *args), style=style)


def label(t: Texts, name: str, /, **args: str | int) -> str:
    return f"{EMOJI[name]} {t.plain(f'button-{name}', **args)}"


def choice(text: str, chosen: bool, verb: str, *args: object) -> Button:
    """One of several values, of which the current one is marked."""
    return Button(
        f"● {text}" if chosen else text, data(verb, *args), style="primary" if chosen else None
    )


def switch(text: str, on: bool, verb: str, *args: object) -> Button:
    return Button(f"{'☑️' if on else '⬜'} {text}", data(verb, *args))


def move(text: str, legal: bool, table_id: int, stamp: int, notation: str) -> Button:
    """Older apps show no colours, so a legal move is marked as well."""
    action = data("m", table_id, stamp, notation)
    return Button(f"{LEGAL} {text}", action, style="success") if legal else Button(text, action)


def new_game(t: Texts) -> Row:
    return (named(t, "new-game", "new"),)


def start_link(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"
