"""Buttons. Their data is a verb and its arguments, which incoming/presses.py reads back.

Buttons stay in chats for ever, so a verb's arguments must never change meaning.
"""

from bot.tables.notices import GroupLink
from bot.telegram.screens.screen import Button, Row
from bot.wording.games.words import Mood
from bot.wording.texts import Texts

# Older apps show no colours, so a legal move is marked as well.
_LEGAL = {Mood.USUAL: ("✅", "success"), Mood.WINS: ("🏆", "success"), Mood.LOSES: ("💥", "danger")}
_SUPERGROUP_IDS = -(10**12)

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
    "join-late": "🙋",
    "call": "📣",
    "break": "☕",
    "stop": "⏹",
    "close": "✖️",
    "to-group": "👥",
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


def move(text: str, mood: Mood | None, table_id: int, stamp: int, notation: str) -> Button:
    """With no mood it is not legal, and a press says why."""
    action = data("m", table_id, stamp, notation)
    if mood is None:
        return Button(text, action)
    mark, style = _LEGAL[mood]
    return Button(f"{mark} {text}", action, style=style)


def is_supergroup(chat_id: int) -> bool:
    return chat_id < _SUPERGROUP_IDS


def to_group(t: Texts, link: GroupLink | None) -> Row:
    """Only a supergroup has such a link."""
    if link is None or not is_supergroup(link.chat_id):
        return ()
    url = f"https://t.me/c/{_SUPERGROUP_IDS - link.chat_id}/{link.message_id}"
    return (Button(label(t, "to-group"), url=url),)


def again(t: Texts, table_id: int) -> Row:
    return (named(t, "rematch", "rematch", table_id, style="success"), *new_game(t))


def new_game(t: Texts) -> Row:
    return (named(t, "new-game", "new"),)


def start_link(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"


def group_link(username: str) -> str:
    """It asks which group to add the bot to."""
    return f"https://t.me/{username}?startgroup=hello"
