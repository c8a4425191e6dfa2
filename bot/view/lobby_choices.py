"""What a host can choose in a lobby: the length, the house rules, the computers and the clock."""

from collections.abc import Iterator, Mapping

from bot.actions.registry import data
from bot.actions.table.house_rules import STANDARD
from bot.tables.action import Action
from bot.tables.scene import Public
from bot.tables.table_settings import (
    DAYTIME_SECONDS,
    LEVELS,
    NO_CLOCK,
    QUICK_SECONDS,
    TURN_SECONDS,
    is_slow,
)
from bot.view.available_actions import AvailableAction
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.texts import Texts
from games.options import Option, Value, Values, spell


def of(t: Texts, public: Public) -> Iterator[AvailableAction]:
    game, settings = public.game, public.settings
    usual = {name: option.default for name, option in game.house_rules.items()}
    chosen = usual | settings.options
    standard = {name: usual[name] for name in game.rule_options}
    presets = dict(game.presets)
    if presets and not any(values.items() <= standard.items() for values in presets.values()):
        presets = {STANDARD: standard, **presets}

    def choice(action: Action, name: str, is_chosen: bool) -> AvailableAction:
        label = t.plain(f"{action}-{name}")
        return AvailableAction(action, label, data(action, public.id, name), is_chosen)

    def choices(action: Action, offered: Mapping[str, Values]) -> list[AvailableAction]:
        return [
            choice(action, name, its.items() <= chosen.items()) for name, its in offered.items()
        ]

    lengths = choices(Action.LENGTH, game.lengths)
    if lengths and not any(each.chosen for each in lengths):
        lengths[-1] = _unusual_length(t, public, chosen)
    yield from lengths
    yield from choices(Action.PRESET, presets)
    if not game.only_move:
        yield from (choice(Action.LEVEL, level, level == settings.level) for level in LEVELS)
    idle = WORDS[game.name].options_without_effect(chosen)
    for name, option in game.house_rules.items():
        beyond_lengths = set(option.choices) - {each.get(name) for each in game.lengths.values()}
        if option.in_lobby and name not in idle and beyond_lengths:
            yield from _values(t, public, option, chosen[name])
    if game.series:
        yield from (choice(Action.SERIES, way, way == settings.series) for way in game.series.ways)
    yield from _clocks(t, public)


def _unusual_length(t: Texts, public: Public, chosen: Values) -> AvailableAction:
    """Return a length that was chosen among the house rules, to be marked beside the usual ones."""
    name = next(name for length in public.game.lengths.values() for name in length)
    what = data(Action.RULE_VALUE, public.id, name, spell(chosen[name]))
    label = t.plain(f"choice-{name}", value=rules.arguments(public.game, chosen)[name])
    return AvailableAction(Action.LENGTH, label, what, chosen=True)


def _clocks(t: Texts, public: Public) -> Iterator[AvailableAction]:
    usual, chosen = public.settings.usual_seconds, public.settings.turn_seconds
    now = QUICK_SECONDS if is_slow(usual) else usual
    paces = {"clock-now": now, "clock-daytime": DAYTIME_SECONDS, "clock-none": NO_CLOCK}
    for key, seconds in paces.items():
        is_like = is_slow(seconds) == is_slow(chosen) and bool(seconds) == bool(chosen)
        yield AvailableAction(
            Action.PACE, t.plain(key), data(Action.PACE, public.id, seconds), is_like
        )
    for seconds in TURN_SECONDS:
        what = data(Action.TURN_TIME, public.id, seconds)
        yield AvailableAction(Action.TURN_TIME, t.duration(seconds), what, seconds == chosen)


def _values(t: Texts, public: Public, option: Option, current: Value) -> Iterator[AvailableAction]:
    """Yield a house rule's buttons. Each names the value to set, so a double tap does no harm."""
    key = f"choice-{option.name}"
    if isinstance(current, bool):
        action = Action.FEATURED_RULE if option.is_featured else Action.RULE_SWITCH
        arguments = rules.arguments(public.game, public.settings.options)
        label = t.plain(key, **arguments, seats=len(public.seats))
        yield AvailableAction(
            action, label, data(action, public.id, option.name, spell(not current)), current
        )
        return
    for value in option.choices:
        what = data(Action.RULE_VALUE, public.id, option.name, spell(value))
        yield AvailableAction(
            Action.RULE_VALUE,
            t.plain(key, value=value),
            what,
            value == current,
            subject=option.name,
        )
