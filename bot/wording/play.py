"""Words for what goes on at any table."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.tables.scene import Scene, TableInfo, Told
from bot.wording.games import WORDS
from bot.wording.rules import in_force
from bot.wording.texts import Argument, Names, Texts, lines
from games.core import Event

TOLD_IN_FULL = 4
NO_BREAK = "\u00a0"


def game_title(t: Texts, game: str) -> str:
    return f"{WORDS[game].emoji} {t.of(game).plain('game')}"


def has_house_rules(table: TableInfo) -> bool:
    game, chosen = table.game, in_force(table.game, table.options)
    return any(chosen[name] != game.house_rules[name].default for name in game.rule_options)


def details(t: Texts, event: Event, names: Names) -> dict[str, Argument]:
    return {
        "name": names[event.seat],
        "card": t.card(event.card) if event.card else "",
        "suit": t.suit(event.suit) if event.suit else "",
        "count": event.count,
        "target": t.card(event.target) if event.target else "",
    }


def event_line(t: Texts, event: Event, names: Names) -> Markup:
    return t.html(f"event-{event.kind}", **details(t, event, names))


def story(t: Texts, told: Sequence[Told], names: Names) -> Markup:
    """A line for each event, or when there are many, a few words for each."""
    if len(told) <= TOLD_IN_FULL:
        return lines(*(_told(t, each, names, "event") for each in told))
    briefs = (_told(t, each, names, "brief") for each in told)
    return Markup(" · ").join(brief.replace(" ", NO_BREAK) for brief in briefs)


def misses(t: Texts, scene: Scene, told: Sequence[Told], names: Names) -> Markup:
    """What another miss will mean, for the viewer, or for whoever has just missed or is on turn."""
    seats, viewer = scene.table.seats, scene.view.seat
    latest = [each.event.mover for each in told[-2:] if each.event.by_clock][-1:]
    return lines(
        *(
            t.html("missed-own-turn") if seat == viewer else t.html("missed-turn", name=names[seat])
            for seat in (dict.fromkeys([*latest, *scene.awaited]) if viewer is None else [viewer])
            if seat is not None and seats[seat].misses == 1 and seats[seat].presence == "here"
        )
    )


def _told(t: Texts, told: Told, names: Names, style: str) -> Markup:
    event = told.event
    key = f"{style}-{event.kind}" if t.has(f"{style}-{event.kind}") else f"event-{event.kind}"
    arguments = details(t, event, names) | ({"name": t.robot(told.robot)} if told.robot else {})
    text = t.html(key, **arguments)
    if not event.by_clock or event.seat != event.mover:
        return text
    return t.html("by-clock", move=text) if style == "event" else Markup("⏰ ") + text
