"""A lobby as a message, on whichever page its host has open."""

from itertools import groupby

from bot.tables.action import Action
from bot.telegram.screens import buttons
from bot.telegram.screens.keyboards import Surroundings, rows
from bot.telegram.screens.screen import Keyboard, Screen, in_rows
from bot.view import Topic, View
from bot.view.available_actions import AvailableAction
from bot.wording.texts import paragraphs

ROW_CHARACTERS = 26  # This many fit across a narrow phone.


def render(view: View, around: Surroundings) -> Screen:
    text = paragraphs(
        view.say(Topic.TITLE),
        view.say(Topic.PLAYERS, Topic.WAITING),
        view.say(Topic.SETTINGS, Topic.SETTINGS_ADVICE, Topic.SERIES),
        view.say(Topic.PROMPT),
    )
    page = view.public.page if Action.OPTIONS in view.scene.can else "main"
    # The last row is alike on every page, and gives way to a harmless one at the deal.
    if page == "main":
        keyboard = _main_page(view, around) + rows(view, around, [Action.OPTIONS, Action.START])
        return Screen(text, keyboard)
    # The players' buttons stay in reach while the host is busy.
    last = rows(
        view, around, [Action.JOIN, Action.LEAVE, Action.RULES], [Action.BACK, Action.START]
    )
    if page == "options":
        return Screen(text, _options_page(view, around) + last)
    if page == "clock":
        return Screen(text, _choices(view, Action.TURN_TIME, 3) + last)
    return Screen(text, _house_rules_page(view) + last)


def _main_page(view: View, around: Surroundings) -> Keyboard:
    # With no length to choose, the way to play is the first thing to settle.
    keyboard = () if view.public.game.lengths else _choices(view, Action.PRESET, 2)
    keyboard += rows(view, around, [Action.FEATURED_RULE, Action.CHANGE_SIDES])
    keyboard += _choices(view, Action.PACE, 3)
    if view.public.in_group:
        people = [Action.JOIN, Action.LEAVE], [Action.ADD_COMPUTER, Action.CALL]
    else:
        people = [Action.INVITE], [Action.ADD_COMPUTER, Action.LEAVE]
    return keyboard + rows(view, around, *people, [Action.RULES, Action.OPEN_TABLE])


def _options_page(view: View, around: Surroundings) -> Keyboard:
    keyboard = _choices(view, Action.LENGTH, 3) + _choices(view, Action.PRESET, 2)
    keyboard += _fitted([each for each in view.actions if each.subject == "deck"])
    keyboard += _choices(view, Action.LEVEL, 3)
    return keyboard + rows(
        view,
        around,
        [Action.ADD_COMPUTER, Action.REMOVE_COMPUTER],
        [Action.MORE_OPTIONS, Action.CLOCK],
        [Action.ANOTHER_GAME, Action.KICK],
        [Action.NEW_LINK, Action.LET_BACK],
    )


def _house_rules_page(view: View) -> Keyboard:
    keyboard: Keyboard = ()
    for (action, rule), group in groupby(view.actions, lambda each: (each.action, each.subject)):
        if action in (Action.RULE_SWITCH, Action.SERIES):
            keyboard += in_rows(map(buttons.of, group), 1)
        elif action is Action.RULE_VALUE and rule != "deck":
            keyboard += _fitted(list(group))
    return keyboard


def _choices(view: View, action: Action, per_row: int) -> Keyboard:
    return in_rows((buttons.of(each) for each in view.actions if each.action is action), per_row)


def _fitted(values: list[AvailableAction]) -> Keyboard:
    """Return the buttons in rows of as many as fit across a phone."""
    widest = max((len(each.label) for each in values), default=1)
    return in_rows(map(buttons.of, values), max(2, ROW_CHARACTERS // widest))
