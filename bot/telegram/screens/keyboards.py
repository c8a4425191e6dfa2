"""Rows of buttons, made of whichever of a layout's actions are available."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables.action import Action
from bot.tables.notices import GroupLink
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import Button, Keyboard, Memory, Row
from bot.view import View, available_actions
from bot.view.links import start_link
from bot.wording.games import WORDS

_PAGES = {Action.OPTIONS: "options", Action.MORE_OPTIONS: "more", Action.CLOCK: "clock"}


class Surroundings(NamedTuple):
    """Besides its view, a message needs to know where its links lead and what it showed before."""

    username: str = ""
    live_table: str | None = None
    group: GroupLink | None = None
    before: Memory = Memory()
    has_inline_mode: bool = False


def rows(view: View, around: Surroundings, *layout: Sequence[Action]) -> Keyboard:
    """Return a row for each list of actions, leaving out those that are not available.

    Word moves that do not fit into their row get rows of their own above it.
    """
    keyboard: list[Row] = []
    for actions in layout:
        row: Row = ()
        for action in actions:
            if action is Action.MOVE:
                *above, last = _word_moves(view, around) or [()]
                keyboard += above
                row += last
            else:
                row += _buttons(view, around, action)
        keyboard.append(row)
    return tuple(filter(None, keyboard))


def _buttons(view: View, around: Surroundings, action: Action) -> Row:
    t, public, can = view.t, view.public, view.scene.can
    match action:
        case Action.GAP:
            return (buttons.GAP,)
        case Action.STOP if Action.MENU in can:
            return ()  # With others at the table, it is under More.
        case Action.TO_GROUP:
            return buttons.to_group(t, around.group)
        case Action.OPEN_TABLE:
            return buttons.open_table(t, around.live_table)
        case Action.PLAY if Action.MY_HAND in can:
            return (buttons.link(t, action, start_link(around.username, "hand")),)
        case Action.INVITE:
            code, game = view.scene.code, public.settings.game
            return buttons.invite(t, around.username, code, game, by_post=around.has_inline_mode)
        case Action.OPTIONS | Action.MORE_OPTIONS | Action.CLOCK if Action.OPTIONS in can:
            return (buttons.for_action(t, action, public.id, _PAGES[action]),)
        case Action.BACK if Action.OPTIONS in can:
            page = "main" if public.page == "options" else "options"
            return (buttons.for_action(t, action, public.id, page),)
    return tuple([buttons.of(each) for each in view.actions if each.action is action])


def _word_moves(view: View, around: Surroundings) -> list[Row]:
    """Return the moves that are not cards, each in its own place whatever else is there."""
    prefix = available_actions.move_prefix(view.public)
    moves = {a.move: buttons.move(a, prefix) for a in view.actions if a.action is Action.MOVE}
    words = WORDS[view.public.settings.game]
    if not moves:
        label = words.placeholder(view.t, view.scene.view)
        return [(Button(label, buttons.GAP.data),)] if label else []
    (spare,) = _buttons(view, around, Action.NO_MORE) or (buttons.GAP,)
    keys = tuple(moves.get(move, spare) for move in words.places_of_words(view.scene.view) or moves)
    width = words.word_moves_per_row
    return [keys[start : start + width] for start in range(0, len(keys), width)]
