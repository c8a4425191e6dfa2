"""Where on the page each action goes. One that is not named here goes in the menu."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from bot.view import dialogs
from bot.view.available_actions import Action
from bot.web.protocol import HOME, Choice, Control, Dialog
from bot.wording.games.words import Mood, face
from bot.wording.texts import Texts
from games.cards import RANK, SUITS

_AFTERWARDS = ("how-cards-lay", "same-deal")
_MAJOR = (
    *("join", "im-in", "arrive", "start", "move", "flip"),
    *("resume", "im-back", "rematch", "invite"),
)
_MINOR = (
    *("add-computer", "change-sides", "auto", "pause"),
    *("new-game", "another-game", *_AFTERWARDS),
)
_ANSWERS = ("agree", "no", "withdraw", "redeal")
_HELP = ("hint", "explain")
_FOR_THE_CHAT = ("my-hand", "menu", "call")
_FIRST = ("rules", "length", "preset", "featured", "level", "pace", "choice-deck")
_LAST = ("series", "turn", "kick", "let-back", "leave", "stop")


class Layout(NamedTuple):
    bar: tuple[Control, ...]
    menu: tuple[Control, ...]
    options: tuple[Choice, ...]
    answers: tuple[Control, ...]
    help: tuple[Control, ...]


@lru_cache(maxsize=8192)  # they seldom change from one move to the next
def lay_out(t: Texts, actions: tuple[Action, ...], *, in_lobby: bool) -> Layout:
    bar, menu, choices, answers, help_ = (list[Control]() for _ in range(5))
    # There is room for one button beside a hand, so Nothing more stands in for an idle Pass.
    is_asked = any(action.name == "move" and action.mood for action in actions)
    stands_in = not is_asked and any(action.name == "no-more" for action in actions)
    for action in sorted(actions, key=_position):
        if action.name == "no-more":
            (bar if stands_in else menu).append(of(t, action))
        elif action.name == "move" and stands_in:
            continue
        elif action.name == "another-game" and in_lobby:
            menu.append(of(t, action))
        elif action.name in (*_MAJOR, *_MINOR):
            bar.append(of(t, action))
        elif action.name in _ANSWERS:
            answers.append(of(t, action))
        elif action.name in _HELP:
            help_.append(of(t, action))
        elif action.chosen is not None:
            choices.append(of(t, action))
        elif action.name not in _FOR_THE_CHAT:
            menu.append(of(t, action))
    kinds = groupby(choices, lambda each: each.name)
    options = (
        Choice(t.plain(f"live-{kind}") if t.has(f"live-{kind}") else "", tuple(group))
        for kind, group in kinds
    )
    return Layout(tuple(bar), tuple(menu), tuple(options), tuple(answers), tuple(help_))


def _position(action: Action) -> int:
    order = (*_FIRST, "", *_LAST)
    return order.index(action.name if action.name in order else "")


@lru_cache(maxsize=8192)
def of(t: Texts, action: Action) -> Control:
    name, is_offered = action.name, bool(action.mood or action.data or action.url)
    if name == "new-game":
        return Control(action.label, name, go=HOME, minor=True)
    is_minor = name in (*_MINOR, "withdraw", "no", "no-more") or action.mood is Mood.NEEDLESS
    return Control(
        action.label,
        name,
        action.data,
        action.move,
        url=action.url,
        offered=is_offered,
        minor=is_minor or not is_offered,
        chosen=action.chosen,
        is_switch=action.is_switch,
        face=face(t, name) if name in RANK else None,
        suit=name if name in SUITS else "",
    )


def dialog(t: Texts, said: dialogs.Dialog) -> Dialog:
    return Dialog(plain(said.text), tuple(of(t, action) for action in said.actions))


@lru_cache(maxsize=4096)
def plain(text: Markup) -> tuple[str, ...]:
    return tuple(line.striptags() for line in text.splitlines() if line)
