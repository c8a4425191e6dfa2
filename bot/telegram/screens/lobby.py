"""A lobby as a message, on whichever page its host has open."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from markupsafe import Markup

from bot.actions.registry import data
from bot.actions.table.house_rules import RULES_PAGES
from bot.tables.action import Action
from bot.telegram.screens import buttons
from bot.telegram.screens.keyboards import Surroundings, rows
from bot.telegram.screens.screen import Button, Keyboard, Screen, in_rows
from bot.view import Topic, View
from bot.view.available_actions import AvailableAction
from bot.wording.texts import paragraphs

ROW_CHARACTERS = 30  # This many fit across a narrow phone.
RULE_ROWS = 5  # This many leave room for the list of the rules that are chosen.


def render(view: View, around: Surroundings) -> Screen:
    page = view.public.page if Action.OPTIONS in view.scene.can else "main"
    # The last row is alike on every page, and gives way to a harmless one at the deal.
    if page == "main":
        keyboard = _main_page(view, around) + rows(view, around, [Action.OPTIONS, Action.START])
        return Screen(_text(view), keyboard)
    # The players' buttons stay in reach while the host is busy.
    last = rows(
        view, around, [Action.JOIN, Action.LEAVE, Action.RULES], [Action.BACK, Action.START]
    )
    # These keep their place from page to page, so that a double tap changes no setting.
    tabs = rows(view, around, [Action.MORE_OPTIONS, Action.CLOCK])
    if page == "options":
        text = view.say(Topic.TITLE, Topic.PLAYERS, Topic.WAITING, Topic.SETTINGS)
        return Screen(text, _options_page(view, around) + tabs + last)
    text = view.say(Topic.TITLE, Topic.SETTINGS)
    if page == "clock":
        keyboard = _choices(view, Action.PACE, 3) + _choices(view, Action.TURN_TIME, 3)
        return Screen(paragraphs(text, view.t.html("choose-clock")), keyboard + tabs + last)
    pages = _house_rules_pages(view)
    number = RULES_PAGES.index(page) % len(pages)
    if len(pages) > 1:
        following = RULES_PAGES[(number + 1) % len(pages)]
        label = view.t.plain("more-rules", page=number + 1, pages=len(pages))
        tabs = ((Button(label, data(Action.MORE_OPTIONS, view.public.id, following)), tabs[0][-1]),)
    return Screen(text, pages[number] + tabs + last)


def _text(view: View) -> Markup:
    return paragraphs(
        view.say(Topic.TITLE),
        view.say(Topic.PLAYERS, Topic.WAITING),
        view.say(Topic.SETTINGS, Topic.SETTINGS_ADVICE, Topic.SERIES),
        view.say(Topic.PROMPT),
    )


def _main_page(view: View, around: Surroundings) -> Keyboard:
    """Return what a newcomer needs. With Options and Start, that is at most nine buttons."""
    keyboard = rows(view, around, [Action.CHANGE_SIDES])
    if view.public.game.lengths:
        keyboard = keyboard or _choices(view, Action.LENGTH, 3)
    else:
        # With no length to choose, the way to play is the first thing to settle.
        keyboard = keyboard or _choices(view, Action.PRESET, 2)
        keyboard += rows(view, around, [Action.FEATURED_RULE])
    way_in = Action.JOIN if view.public.in_group else Action.INVITE
    # The host has Open table under Options, where it cannot be taken for Start.
    beside_rules = Action.ADD_COMPUTER if Action.OPTIONS in view.scene.can else Action.OPEN_TABLE
    return keyboard + rows(view, around, [way_in, Action.LEAVE], [beside_rules, Action.RULES])


def _options_page(view: View, around: Surroundings) -> Keyboard:
    keyboard = rows(
        view,
        around,
        [Action.OPEN_TABLE, Action.CALL, Action.NEW_LINK],
        [Action.ANOTHER_GAME, Action.KICK],
        [Action.LET_BACK],
    )
    if view.public.game.lengths:
        is_displaced = Action.CHANGE_SIDES in view.scene.can
        keyboard += _choices(view, Action.LENGTH, 3) if is_displaced else ()
        keyboard += rows(view, around, [Action.FEATURED_RULE])
    keyboard += _choices(view, Action.PRESET, 2)
    computers = rows(view, around, [Action.ADD_COMPUTER, Action.REMOVE_COMPUTER])
    return keyboard + _level(view) + computers


def _level(view: View) -> Keyboard:
    """Return one button that names the computers' level, and moves it on to the next."""
    levels = [each for each in view.actions if each.action is Action.LEVEL]
    return tuple(
        (Button(view.t.plain("next-level", level=level.label.lower()), following.data),)
        for level, following in pairwise(levels + levels[:1])
        if level.chosen
    )


def _house_rules_pages(view: View) -> list[Keyboard]:
    """Return the house rules on as many pages as it takes, with no rule split between two."""
    pages: list[Keyboard] = [()]
    for rule in _house_rules(view):
        if len(pages[-1] + rule) > RULE_ROWS:
            pages.append(())
        pages[-1] += rule
    return pages


def _house_rules(view: View) -> Iterator[Keyboard]:
    for (action, _), group in groupby(view.actions, lambda each: (each.action, each.subject)):
        if action is Action.RULE_SWITCH:
            yield from (((buttons.of(each),),) for each in group)
        elif action in (Action.RULE_VALUE, Action.SERIES):
            yield _fitted(list(group))


def _choices(view: View, action: Action, per_row: int) -> Keyboard:
    return in_rows((buttons.of(each) for each in view.actions if each.action is action), per_row)


def _fitted(values: list[AvailableAction]) -> Keyboard:
    """Return the buttons in rows of as many as fit across a phone."""
    widest = max((len(each.label) for each in values), default=1)
    return in_rows(map(buttons.of, values), max(1, ROW_CHARACTERS // widest))
