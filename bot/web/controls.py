"""Available actions as the page's controls, each in the place that the registry gives it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from bot.actions.registry import REGISTRY, Place
from bot.tables.action import Action
from bot.view import dialogs
from bot.view.available_actions import AvailableAction
from bot.web.protocol import HOME, Control, Dialog
from bot.wording.games.words import Mood, face
from bot.wording.texts import Texts
from games.cards import RANK, SUITS

_ORDER = {action: position for position, action in enumerate(REGISTRY)}
_DECLINING = (Action.NO, Action.WITHDRAW, Action.NO_MORE)


class Layout(NamedTuple):
    bar: tuple[Control, ...]
    menu: tuple[Control, ...]
    answers: tuple[Control, ...]
    help: tuple[Control, ...]


@lru_cache(maxsize=16384)  # The actions seldom change from one move to the next.
def lay_out(t: Texts, available: tuple[AvailableAction, ...], *, in_lobby: bool) -> Layout:
    moved = {Action.ANOTHER_GAME: Place.MENU} if in_lobby else {Action.INVITE: Place.MENU}
    # There is room for one button beside a hand, so Nothing more stands in for an idle Pass.
    is_asked = any(each.action is Action.MOVE and each.mood for each in available)
    if not is_asked and any(each.action is Action.NO_MORE for each in available):
        moved |= {Action.NO_MORE: Place.MAIN, Action.MOVE: Place.NOWHERE}
    placed: dict[Place, list[AvailableAction]] = defaultdict(list)
    for each in sorted(available, key=lambda each: _ORDER[each.action]):
        place = moved.get(each.action, REGISTRY[each.action].place)
        placed[Place.MAIN if place is Place.BESIDE_MAIN else place].append(each)

    def controls(place: Place) -> tuple[Control, ...]:
        return tuple(of(t, each) for each in placed[place])

    return Layout(
        controls(Place.MAIN),
        controls(Place.MENU),
        controls(Place.ANSWERS),
        controls(Place.HELP),
    )


@lru_cache(maxsize=8192)
def of(t: Texts, available: AvailableAction) -> Control:
    action, subject = available.action, available.subject
    if action is Action.NEW_GAME:
        return Control(available.label, action, go=HOME, minor=True)
    is_offered = bool(available.mood or available.data or available.url)
    is_minor = REGISTRY[action].place is Place.BESIDE_MAIN or action in _DECLINING
    return Control(
        available.label,
        action,
        available.data,
        available.move,
        url=available.url,
        offered=is_offered,
        minor=is_minor or available.mood is Mood.NEEDLESS or not is_offered,
        chosen=available.chosen,
        is_switch=available.is_switch,
        face=face(t, subject) if subject in RANK else None,
        suit=subject if subject in SUITS else "",
    )


def dialog(t: Texts, said: dialogs.Dialog) -> Dialog:
    return Dialog(plain(said.text), tuple(of(t, action) for action in said.actions))


@lru_cache(maxsize=4096)
def plain(text: Markup) -> tuple[str, ...]:
    return tuple(line.striptags() for line in text.splitlines() if line)
