"""Words for what goes on at any table."""

from markupsafe import Markup

from bot.tables.scene import TableInfo
from bot.wording.games import WORDS
from bot.wording.texts import Argument, Names, Texts
from games.core import Event


def game_title(t: Texts, game: str) -> str:
    return f"{WORDS[game].emoji} {t.of(game).plain('game')}"


def has_house_rules(table: TableInfo) -> bool:
    return any(isinstance(value, bool) for value in table.options.values())


def details(t: Texts, event: Event, names: Names) -> dict[str, Argument]:
    return {
        "name": names[event.seat],
        "card": t.card(event.card) if event.card else "",
        "suit": t.suit(event.suit) if event.suit else "",
        "count": event.count,
    }


def event_line(t: Texts, event: Event, names: Names) -> Markup:
    return t.html(f"event-{event.kind}", **details(t, event, names))
