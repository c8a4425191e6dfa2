"""Actions and links as buttons."""

from functools import lru_cache

from bot.tables.notices import GroupLink
from bot.telegram.screens.screen import Button, Row
from bot.view.available_actions import Action, data, invitation
from bot.wording.games.words import Mood
from bot.wording.texts import Texts

# Older apps show no colours, so a legal move is marked as well.
_LEGAL = {
    None: ("", None),
    Mood.USUAL: ("✅ ", "success"),
    Mood.WINS: ("🏆 ", "success"),
    Mood.LOSES: ("💥 ", "danger"),
    Mood.TRANSFERS: ("➡️ ", "primary"),
    Mood.NEEDLESS: ("", None),
}
GAP = Button("·", "gap")
_SUPERGROUP_IDS = -(10**12)

# One emoji for each button, whatever the language.
EMOJI = {
    "join": "🙋",
    "im-in": "🙋",
    "leave": "🚪",
    "add-computer": "🤖",
    "remove-computer": "➖",
    "change-sides": "🔄",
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
    "another-game": "🎲",
    "redeal": "🔁",
    "call": "📣",
    "break": "☕",
    "stop": "⏹",
    "close": "✖️",
    "to-group": "👥",
    "agree": "👍",
    "stop-for-good": "⏹",
    "invite": "📨",
    "new-link": "🔗",
    "menu": "☰",
    "clock": "⏳",
    "hint": "💡",
    "asleep": "😴",
    "awake": "☀️",
    "how-cards-lay": "🔍",
    "same-deal": "🔂",
    "record": "📄",
    "remind": "🔔",
    "kick": "🚫",
    "let-back": "🤝",
    "no": "✋",
    "forget-me": "🗑",
    "add-to-group": "👥",
}


_STYLES = {
    **dict.fromkeys(("join", "im-in", "flip", "rematch", "redeal"), "success"),
    **dict.fromkeys(("start", "resume", "im-back"), "primary"),
    **dict.fromkeys(("agree", "stop-for-good", "forget-me"), "danger"),
}


@lru_cache(maxsize=4096)
def of(action: Action) -> Button:
    if action.name == "explain":
        return Button("❓", action.data)
    if action.name in EMOJI:
        text = f"{EMOJI[action.name]} {action.label}"
        return Button(text, action.data, style=_STYLES.get(action.name))
    kind = switch if action.is_switch else choice
    return kind("🤖 " * (action.name == "level") + action.label, bool(action.chosen), action.data)


def move(action: Action, moving: str, picked: str | None = None) -> Button:
    if action.name == picked:
        return Button(f"👆 {action.label}", moving + action.move, None, "primary")
    mark, style = _LEGAL[action.mood]
    return Button(mark + action.label, moving + action.move, None, style)


def named(t: Texts, name: str, verb: str, *args: object, style: str | None = None) -> Button:
    return Button(label(t, name), data(verb, *args), style=style or _STYLES.get(name))


def label(t: Texts, name: str) -> str:
    return f"{EMOJI[name]} {t.plain(f'button-{name}')}"


def choice(text: str, chosen: bool, verb: str, *args: object) -> Button:
    """One of several values, of which the current one is marked."""
    text, style = (f"● {text}", "primary") if chosen else (text, None)
    return Button(text, data(verb, *args), style=style)


def switch(text: str, on: bool, verb: str, *args: object) -> Button:
    return Button(f"{'☑️' if on else '⬜'} {text}", data(verb, *args))


def open_table(t: Texts, url: str | None) -> Row:
    """A group can open only the bot's main Mini App, by a link that names the bot."""
    text = t.plain("button-open-table")  # with no emoji, to fit three in a row
    if url and url.startswith("https://t.me/"):
        return (Button(text, url=url, style="primary"),)
    return (Button(text, style="primary", web_app={"url": url}),) if url else ()


def is_supergroup(chat_id: int) -> bool:
    return chat_id < _SUPERGROUP_IDS


def to_group(t: Texts, link: GroupLink | None) -> Row:
    """Only a supergroup has such a link."""
    if link is None or not is_supergroup(link.chat_id):
        return ()
    url = f"https://t.me/c/{_SUPERGROUP_IDS - link.chat_id}/{link.message_id}"
    return (Button(label(t, "to-group"), url=url),)


def invite(t: Texts, username: str, code: str, game: str) -> Row:
    url = invitation(t, username, code, game)
    return (Button(label(t, "invite"), url=url, style="success"),) if code else ()


def group_link(username: str) -> str:
    """It asks which group to add the bot to."""
    return f"https://t.me/{username}?startgroup=hello"
