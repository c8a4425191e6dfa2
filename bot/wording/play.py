"""Words for what goes on at any table."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

from babel.dates import format_skeleton
from markupsafe import Markup, escape

from bot.tables.match import TableEvent
from bot.wording.games import WORDS
from bot.wording.rules import in_force
from bot.wording.texts import NO_BREAK, Argument, Names, Texts, lines
from games.core import AnyGame, Event
from games.options import Values

TOLD_IN_FULL = 4
SIDE_MARKS = ("🔷", "🟠")  # They differ in shape as well as in colour.


def side_mark(teams: Sequence[int], seat: int) -> str:
    return SIDE_MARKS[teams[seat]] if teams else ""


def game_title(t: Texts, game: str) -> str:
    name = t.of(game).plain("game")
    return name if t.is_bare else f"{WORDS[game].emoji} {name}"


def games_in_order(t: Texts) -> list[str]:
    """Return all games, beginning with those that this language's players want most."""
    return list(dict.fromkeys((*t.plain("games-in-order").split(", "), *WORDS)))


def localised(t: Texts, args: dict[str, Argument]) -> dict[str, Argument]:
    """Replace a game's key among these arguments with its name, which tables do not know."""
    return {**args, "game": t.of(str(args["game"])).plain("game")} if "game" in args else args


def table_title(t: Texts, game: str, number: int) -> str:
    title = game_title(t, game)
    return f"{title} · {t.plain('table-number', number=number)}" if number else title


def variant(t: Texts, game: AnyGame, values: Values) -> Markup | None:
    """Warn a newcomer if the rules are not the usual ones."""
    chosen = in_force(game, values)
    unusual = {n: chosen[n] for n in game.rule_options if chosen[n] != game.house_rules[n].default}
    if not unusual:
        return None
    preset = next((name for name, each in game.presets.items() if each == unusual), None)
    if preset:
        return t.html("see-preset", preset=t.plain(f"preset-{preset}"))
    return t.html("see-house-rules")


def details(t: Texts, event: Event, names: Names) -> dict[str, Argument]:
    return {
        "name": names[event.seat],
        "other": "" if event.other_seat is None else names[event.other_seat],
        "card": t.card(event.card) if event.card else "",
        "suit": t.suit(event.suit) if event.suit else "",
        "count": event.count,
        "target": t.card(event.target) if event.target else "",
    }


def event_line(t: Texts, event: Event, names: Names) -> Markup:
    return t.html(f"event-{event.kind}", **details(t, event, names))


def trick_taken(t: Texts, events: Sequence[Event], names: Names) -> Markup:
    gone = [names[event.seat] for event in events[1:]]  # The first event says who took it.
    return lines(
        event_line(t, events[0], names) if events else None,
        t.html("dropped-out", names=t.joined(gone, 4), count=len(gone)) if gone else None,
    )


@lru_cache(maxsize=64)  # Players who have not just moved are often told the same.
def story(
    t: Texts, events: tuple[TableEvent, ...], names: Names, room: int = TOLD_IN_FULL
) -> Markup:
    """Return a line for each event, or if there is no room for that, a few words for each."""
    if len(events) <= room:
        return lines(*(_told(t, each, names, "event") for each in events))
    briefs = (_told(t, each, names, "brief") for each in events)
    return Markup(" · ").join(brief.replace(" ", NO_BREAK) for brief in briefs)


def moment(t: Texts, date: float, today: float, written: str = "") -> Markup:
    """Return a time that newer apps count down without edits. Older ones show the text."""
    if not written:
        when, now = (datetime.fromtimestamp(each, UTC) for each in (date, today))
        day = "" if when.date() == now.date() else format_skeleton("MMMMd", when, locale=t.language)
        written = t.plain("at-time", day=day, time=f"{when:%H:%M}").strip()
    return Markup(f'<tg-time unix="{int(date)}" format="r">{escape(written)}</tg-time>')


def _told(t: Texts, event: TableEvent, names: Names, style: str) -> Markup:
    key = f"{style}-{event.kind}" if t.has(f"{style}-{event.kind}") else f"event-{event.kind}"
    text = t.html(key, **details(t, event, names))
    if not event.by_clock or event.seat != event.mover:
        return text
    return t.html("by-clock", move=text) if style == "event" else Markup("⏰ ") + text
