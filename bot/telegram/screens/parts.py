"""Pieces that the table, the hand and the results have in common."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_skeleton
from markupsafe import Markup

from bot.tables.model import Phase, Presence
from bot.tables.scene import Scene, TableInfo
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import Button, Keyboard
from bot.wording.games import WORDS
from bot.wording.play import game_title
from bot.wording.texts import Names, Texts, lines, listed

MAX_PLAYERS_LISTED = 12
LEADERS_LISTED = 8
# Older apps show a deadline as it was written, and a time of day means little for a short turn.
SHORT_TURN_SECONDS = 5 * 60

_PRESENCE_MARKS = {Presence.HERE: "", Presence.AWAY: " 💤", Presence.LEFT: " 🚪"}


def heading(t: Texts, scene: Scene) -> Markup:
    return t.html("heading", game=game_title(t, scene.table.game_name), round=scene.view.round)


def player_list(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view = scene.table, scene.view
    words = WORDS[table.game_name]
    seats = list(range(len(names)))
    if len(seats) > MAX_PLAYERS_LISTED:
        seats.sort(key=lambda seat: -words.merit(view.scores, seat))
        kept = (*scene.awaited, view.seat)
        seats = [seat for n, seat in enumerate(seats) if n < LEADERS_LISTED or seat in kept]
    rows = (
        t.html(
            "player-line",
            pointer="👉" if seat in scene.awaited else "▫️",
            name=names[seat],
            marks=marks,
            holding=words.holding(t, view, seat),
        )
        for seat, marks in zip(seats, seat_marks(table, seats), strict=True)
    )
    rest = len(names) - len(seats)
    return lines(*rows, t.html("more-players", count=rest) if rest else None)


def seat_marks(table: TableInfo, seats: Sequence[int]) -> list[str]:
    chosen = (table.seats[seat] for seat in seats)
    return [" 👑" * seat.is_host + _PRESENCE_MARKS[seat.presence] for seat in chosen]


def turn_line(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view = scene.table, scene.view
    if table.phase is Phase.PAUSED:
        return t.html("paused")
    if table.on_break:
        return t.html("on-break", when=moment(t, scene.deadline or 0, scene.moved_on))
    whose = WORDS[table.game_name].prompt(t, view, [names[seat] for seat in scene.awaited], names)
    if scene.deadline is None:
        return whose
    seconds = round(scene.deadline - scene.moved_on)
    short = (
        t.plain("within", time=t.duration(_rounded(seconds)))
        if 0 < seconds <= SHORT_TURN_SECONDS
        else ""
    )
    key = (
        "deadline-offer"
        if not scene.awaited
        else "deadline-own"
        if view.seat in scene.awaited
        else "deadline"
    )
    return lines(whose, t.html(key, when=moment(t, scene.deadline, scene.moved_on, short)))


def moment(t: Texts, date: float, today: float, written: str = "") -> Markup:
    """Newer apps count this down by themselves, at no cost in edits. Older ones show the text."""
    when, now = (datetime.fromtimestamp(each, UTC) for each in (date, today))
    if not written:
        day = "" if when.date() == now.date() else format_skeleton("MMMMd", when, locale=t.language)
        written = t.plain("at-time", day=day, time=f"{when:%H:%M}").strip()
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(int(date), written)


def bookings(t: Texts, table: TableInfo) -> Markup | None:
    key = "bookings-off" if table.phase is Phase.CLOSED else "bookings"
    return t.html(key, names=listed(t.names(table.booked), 3)) if table.booked else None


def appeals(t: Texts, table: TableInfo) -> Keyboard:
    """For the host: whether to let a kicked player back."""
    names = t.names(tuple(table.appealing.values()))
    return tuple(
        (
            Button(
                buttons.label(t, "let-back", name=name),
                buttons.data("readmit", table.id, user_id, "yes"),
            ),
            buttons.named(t, "keep-out", "readmit", table.id, user_id, "no"),
        )
        for user_id, name in zip(table.appealing, names, strict=True)
    )


def closed(t: Texts, table: TableInfo) -> Markup:
    return lines(t.html("title", game=game_title(t, table.game_name)), t.html(table.closed_because))


def _rounded(seconds: int) -> int:
    step = 60 if seconds > 50 else 15
    return max(step, step * round(seconds / step))
