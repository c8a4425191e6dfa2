"""A lobby's options as rows, each of which says what it chooses. Nothing is offered twice."""

from collections import defaultdict

from bot.actions.registry import REGISTRY, Place, data
from bot.tables.action import Action
from bot.view import View
from bot.view.available_actions import AvailableAction
from bot.web import controls
from bot.web.protocol import Choice

_LENGTH, _SWITCHES = "live-length", "live-switches"


def of(view: View) -> tuple[Choice | None, tuple[Choice, ...]]:
    """Return the row of lengths, and the other rows."""
    t, game = view.t, view.public.game
    lone_rules = (name for each in game.presets.values() if len(each) == 1 for name in each)
    repeats = tuple(data(Action.RULE_SWITCH, view.public.id, name, "") for name in lone_rules)
    rows: dict[str, list[AvailableAction]] = defaultdict(list)
    for action, spec in REGISTRY.items():
        for each in view.actions if spec.place is Place.OPTIONS else ():
            if each.action is action and not each.data.startswith(repeats):
                rows[_heading_key(each)].append(each)
    # Where the lengths are some of one rule's values, that rule's row has them all.
    name, *others = {name for each in game.lengths.values() for name in each} or {""}
    if not others and (values := rows.pop(f"live-{Action.RULE_VALUE}-{name}", None)):
        rows[_LENGTH] = values
    choices = {
        key: Choice(t.plain(key) if t.has(key) else "", tuple(controls.of(t, each) for each in row))
        for key, row in rows.items()
    }
    return choices.pop(_LENGTH, None), tuple(choices.values())


def _heading_key(option: AvailableAction) -> str:
    if option.is_switch:
        return _SWITCHES
    return "-".join(filter(None, ("live", option.action, option.subject)))
