"""Pieces that the table, the hand and the results have in common."""

from collections.abc import Sequence
from datetime import UTC, datetime

from markupsafe import Markup

from bot.screens import buttons
from bot.screens.games import LOOKS
from bot.screens.games.look import Names
from bot.screens.screen import Button, Keyboard, lines
from bot.screens.texts import Argument, Texts
from bot.tables.model import Phase, Presence, TableFace
from bot.tables.notices import Player, players_of
from bot.tables.scene import Scene
from games.core import Event

MAX_PLAYERS_LISTED = 12
LEADERS_LISTED = 8
EVENTS_LISTED = 4

_PRESENCE_MARKS = {Presence.HERE: "", Presence.AWAY: " 💤", Presence.LEFT: " 🚪"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def game_title(t: Texts, game: str) -> str:
    return f"{LOOKS[game].emoji} {t.plain(f'game-{game}')}"


def has_house_rules(table: TableFace) -> bool:
    return any(isinstance(value, bool) for value in table.options.values())


def names_at(t: Texts, table: TableFace) -> Names:
    return t.names(players_of(table))


def heading(t: Texts, scene: Scene) -> Markup:
    title = game_title(t, scene.table.game_name)
    if scene.table.game.has_hands:
        return t.html("heading-round", game=title, round=scene.view.round, move=scene.number)
    return t.html("heading-trick", game=title, trick=scene.number)


def player_list(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view = scene.table, scene.view
    look = LOOKS[table.game_name]
    on_turn = view.turn if table.game.has_hands and table.phase is Phase.PLAYING else None
    seats = list(range(len(names)))
    if len(seats) > MAX_PLAYERS_LISTED:
        seats.sort(key=lambda seat: -look.merit(view, seat))
        seats = [s for n, s in enumerate(seats) if n < LEADERS_LISTED or s in (on_turn, view.seat)]
    listed = (
        t.html(
            "player-line",
            pointer="👉" if seat == on_turn else "▫️",
            name=names[seat],
            marks=marks,
            holding=look.holding(t, view, seat),
        )
        for seat, marks in zip(seats, seat_marks(table, seats), strict=True)
    )
    rest = len(names) - len(seats)
    return lines(*listed, t.html("more-players", count=rest) if rest else None)


def seat_marks(table: TableFace, seats: Sequence[int]) -> list[str]:
    host = None if table.is_private else table.index_of(table.host_id or 0)
    return [" 👑" * (seat == host) + _PRESENCE_MARKS[table.seats[seat].presence] for seat in seats]


def event_details(t: Texts, event: Event, names: Names) -> dict[str, Argument]:
    return {
        "name": names[event.seat],
        "card": t.card(event.card) if event.card else "",
        "suit": t.plain(f"suit-{event.suit}") if event.suit else "",
        "count": event.count,
    }


def event_line(t: Texts, event: Event, names: Names) -> Markup:
    return t.html(f"event-{event.kind}", **event_details(t, event, names))


def recent_moves(t: Texts, scene: Scene, names: Names, most: int = EVENTS_LISTED) -> Markup:
    # A trick's first event says who took it; in a game of hands the latest matter most.
    events = scene.recent[-most:] if scene.table.game.has_hands else scene.recent[:most]
    return lines(*(event_line(t, event, names) for event in events))


def turn_line(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view = scene.table, scene.view
    if table.phase is Phase.PAUSED:
        return t.html("paused")
    assert view.turn is not None
    mine = view.turn == view.seat and table.seats[view.turn].player
    whose = t.html("your-turn") if mine else t.html("their-turn", name=names[view.turn])
    if table.deadline is None:
        return whose
    # Newer apps count this down by themselves, at no cost in edits. Older ones show the text.
    fallback = t.plain("at-time", time=f"{datetime.fromtimestamp(table.deadline, UTC):%H:%M:%S}")
    moment = f'<tg-time unix="{int(table.deadline)}" format="r">{fallback}</tg-time>'
    return lines(whose, t.html("deadline", when=Markup(moment)))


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
    names, look = t.names(players), LOOKS[game]
    # Last place gets no medal, however few are playing.
    medals = {place: medal for place, medal in _MEDALS.items() if place == 1 or place < max(places)}
    return lines(
        *(
            t.html(
                "player-line",
                pointer=medals.get(places[seat], f"{places[seat]}."),
                name=names[seat],
                marks=f" {legend[seat]}" if legend else "",
                holding=t.plain("left-early")
                if players[seat].left
                else look.score(t, scores, seat),
            )
            for seat in sorted(range(len(players)), key=places.__getitem__)
        )
    )


def appeals(t: Texts, table: TableFace) -> Keyboard:
    """For the host: whether to let a kicked player back."""
    names = t.names(tuple(Player(person.name) for person in table.appealing))
    return tuple(
        (
            Button(
                buttons.label(t, "let-back", name=name),
                buttons.data("readmit", table.id, person.id, "yes"),
            ),
            buttons.named(t, "keep-out", "readmit", table.id, person.id, "no"),
        )
        for person, name in zip(table.appealing, names, strict=True)
    )


def closed(t: Texts, table: TableFace) -> Markup:
    return lines(t.html("title", game=game_title(t, table.game_name)), t.html(table.closed_because))
