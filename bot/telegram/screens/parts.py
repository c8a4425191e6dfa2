"""Pieces that the table, the hand and the results have in common."""

from collections.abc import Sequence
from datetime import UTC, datetime

from markupsafe import Markup

from bot.tables.model import Phase, Presence
from bot.tables.notices import Player
from bot.tables.scene import Scene, TableInfo
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import Button, Keyboard
from bot.wording.games import WORDS
from bot.wording.play import event_line, game_title
from bot.wording.texts import Names, Texts, lines

MAX_PLAYERS_LISTED = 12
LEADERS_LISTED = 8
EVENTS_LISTED = 4

_PRESENCE_MARKS = {Presence.HERE: "", Presence.AWAY: " 💤", Presence.LEFT: " 🚪"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def heading(t: Texts, scene: Scene) -> Markup:
    title = game_title(t, scene.table.game_name)
    return t.html("heading-round", game=title, round=scene.view.round, move=scene.stamp)


def recent_moves(t: Texts, scene: Scene, names: Names, most: int = EVENTS_LISTED) -> Markup:
    return lines(*(event_line(t, event, names) for event in scene.recent[-most:]))


def player_list(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view = scene.table, scene.view
    words = WORDS[table.game_name]
    seats = list(range(len(names)))
    if len(seats) > MAX_PLAYERS_LISTED:
        seats.sort(key=lambda seat: -words.merit(view, seat))
        seats = [
            s for n, s in enumerate(seats) if n < LEADERS_LISTED or s in (*scene.awaited, view.seat)
        ]
    listed = (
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
    return lines(*listed, t.html("more-players", count=rest) if rest else None)


def seat_marks(table: TableInfo, seats: Sequence[int]) -> list[str]:
    chosen = (table.seats[seat] for seat in seats)
    return [" 👑" * seat.is_host + _PRESENCE_MARKS[seat.presence] for seat in chosen]


def turn_line(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view = scene.table, scene.view
    if table.phase is Phase.PAUSED:
        return t.html("paused")
    if view.moves:
        whose = t.html("your-turn")
    else:
        whose = t.html("their-turn", name=", ".join(names[seat] for seat in scene.awaited))
    if scene.deadline is None:
        return whose
    return lines(whose, t.html("deadline", when=countdown(t, scene.deadline)))


def countdown(t: Texts, date: float) -> Markup:
    """Newer apps count this down by themselves, at no cost in edits. Older ones show the text."""
    fallback = t.plain("at-time", time=f"{datetime.fromtimestamp(date, UTC):%H:%M:%S}")
    return Markup(f'<tg-time unix="{int(date)}" format="r">{fallback}</tg-time>')


def bookings(t: Texts, table: TableInfo) -> Markup | None:
    key = "bookings-off" if table.phase is Phase.CLOSED else "bookings"
    return (
        t.html(key, names=", ".join(t.names(table.booked)[:3]) + "…" * (len(table.booked) > 3))
        if table.booked
        else None
    )


def commitment_line(t: Texts, commitment: str) -> Markup:
    return t.html("commitment", hash=Markup(commitment))


def ranking(
    t: Texts,
    game: str,
    players: tuple[Player, ...],
    places: Sequence[int],
    scores: Sequence[int],
    legend: str = "",
) -> Markup:
    names, words = t.names(players), WORDS[game]
    # Last place gets no medal, however few are playing.
    medals = {place: medal for place, medal in _MEDALS.items() if place == 1 or place < max(places)}
    return lines(
        *(
            t.html(
                "player-line",
                pointer=medals.get(places[seat], f"{places[seat]}."),
                name=names[seat],
                marks=(f" {legend[seat]}" if legend else "") + " 🚪" * players[seat].left,
                holding=words.score(t, scores, seat),
            )
            for seat in sorted(range(len(players)), key=places.__getitem__)
        )
    )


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
