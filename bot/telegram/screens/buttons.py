"""Actions and links as buttons."""

from functools import lru_cache

from bot.actions.registry import REGISTRY, data, label_key
from bot.tables.action import Action
from bot.tables.notices import GroupLink
from bot.telegram.screens.screen import Button, Row
from bot.view.available_actions import AvailableAction, labelled
from bot.view.links import invitation
from bot.wording.games.words import Mood
from bot.wording.texts import Texts

# Older apps show no colours, so a legal move has a mark as well as a style.
_MARK_AND_STYLE = {
    None: ("", None),
    Mood.USUAL: ("✅ ", "success"),
    Mood.WINS: ("🏆 ", "success"),
    Mood.LOSES: ("💥 ", "danger"),
    Mood.TRANSFERS: ("➡️ ", "primary"),
    Mood.CHOSEN: ("📤 ", None),
    Mood.NEEDLESS: ("", None),
}
GAP = Button("·", data(Action.GAP))
_SUPERGROUP_IDS = -(10**12)
_CHATS_FOR_POSTS = ("allow_user_chats", "allow_group_chats", "allow_channel_chats")


@lru_cache(maxsize=4096)
def of(available: AvailableAction) -> Button:
    spec = REGISTRY[available.action]
    if available.action is Action.EXPLAIN:
        return Button(spec.emoji, available.data)
    text = _with_emoji(available.action, available.label)
    if available.chosen is None:
        return Button(text, available.data, style=spec.style)
    if available.is_switch:
        return switch(text, available.chosen, available.data)
    return choice(text, available.chosen, available.data)


def for_action(t: Texts, action: Action, *arguments: object) -> Button:
    return of(labelled(t, action, *arguments))


def link(t: Texts, action: Action, url: str) -> Button:
    return Button(
        _with_emoji(action, t.plain(label_key(action))), None, url, REGISTRY[action].style
    )


def move(available: AvailableAction, prefix: str, *, is_picked: bool = False) -> Button:
    mark, style = ("👆 ", "primary") if is_picked else _MARK_AND_STYLE[available.mood]
    return Button(mark + available.label, prefix + available.move, None, style)


def choice(text: str, chosen: bool, data: str) -> Button:
    """Return the button of one of several values, with a mark if it is the current one."""
    return Button(f"● {text}", data, style="primary") if chosen else Button(text, data)


def switch(text: str, on: bool, data: str) -> Button:
    return Button(f"{'☑️' if on else '⬜'} {text}", data)


def open_table(t: Texts, url: str | None) -> Row:
    if url is None:
        return ()
    button = link(t, Action.OPEN_TABLE, url)
    # Only a private chat may have a Mini App's own button. Others get a link that names the bot.
    if url.startswith("https://t.me/"):
        return (button,)
    return (Button(button.text, style=button.style, web_app={"url": url}),)


def is_supergroup(chat_id: int) -> bool:
    return chat_id < _SUPERGROUP_IDS


def to_group(t: Texts, message: GroupLink | None) -> Row:
    """Return a button that opens a message in its group, if that is a supergroup."""
    if message is None or not is_supergroup(message.chat_id):
        return ()
    url = f"https://t.me/c/{_SUPERGROUP_IDS - message.chat_id}/{message.message_id}"
    return (link(t, Action.TO_GROUP, url),)


def invite(t: Texts, username: str, code: str, game: str, *, by_post: bool) -> Row:
    """Return a button that asks for a chat, and drafts a post or else the bare link there."""
    if not code:
        return ()
    button = link(t, Action.INVITE, invitation(t, username, code, game))
    if not by_post:
        return (button,)
    picker: dict[str, str | bool] = {"query": code, **dict.fromkeys(_CHATS_FOR_POSTS, True)}
    return (Button(button.text, style=button.style, chat_picker=picker),)


def group_link(username: str) -> str:
    """Return a link that asks which group to add the bot to."""
    return f"https://t.me/{username}?startgroup=hello"


def _with_emoji(action: Action, label: str) -> str:
    return f"{REGISTRY[action].emoji} {label}".lstrip()
