"""`koloda stats`: how much is played, by week, by game and by chat."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from bot.actions.chat.privacy import DAY, RECORDS_KEPT_DAYS
from bot.runtime.errors import Fatal
from bot.storage import connect, schema, usage
from bot.storage.database import Reader, Unavailable

CHATS_PRINTED = 20
FIGURES = ("matches", "finished", "abandoned", "people")
Json = dict[str, Any]


@dataclass(slots=True)
class _Totals:
    matches: int = 0
    finished: int = 0
    people: set[int] = field(default_factory=set)

    def figures(self) -> Json:
        counts = self.matches, self.finished, self.matches - self.finished, len(self.people)
        return dict(zip(FIGURES, counts, strict=True))


async def report(location: str, *, as_json: bool) -> str:
    place = connect.describe(location)
    if not connect.is_postgres(location) and not Path(place).is_file():
        raise Fatal(f"There is no database at {place}. Check BOT_DATABASE.")
    try:
        async with connect.reading(location) as reader:
            schema.require_known(version := await schema.version_of(reader))
            if version < len(schema.MIGRATIONS):
                raise Fatal(
                    "The database is of an earlier format. Start the bot once to upgrade it."
                )
            counted = await _count(reader)
    except Unavailable as error:
        raise Fatal(f"Cannot read {place}: {error}. Check BOT_DATABASE.") from None
    return json.dumps(counted) if as_json else "\n".join(_text_lines(counted))


async def _count(reader: Reader) -> Json:
    seated: defaultdict[int, list[int]] = defaultdict(list)
    for table_id, user_id in await usage.people(reader):
        seated[table_id].append(user_id)
    total = _Totals()
    weeks, games, chats = (defaultdict[Any, _Totals](_Totals) for _ in range(3))
    for table_id, chat_id, game, ended_at, finished in await usage.matches(reader):
        for each in (total, weeks[_monday(int(ended_at // DAY))], games[game], chats[chat_id]):
            each.matches += 1
            each.finished += finished
            each.people.update(seated[table_id])

    def busiest(sums: dict[Any, _Totals]) -> list[tuple[Any, _Totals]]:
        return sorted(sums.items(), key=lambda item: (-item[1].matches, item[0]))

    return total.figures() | {
        "weeks": [{"week": week} | weeks[week].figures() for week in sorted(weeks)],
        "games": [{"game": game} | each.figures() for game, each in busiest(games)],
        "chats": [{"chat": chat or None} | each.figures() for chat, each in busiest(chats)],
    }


@cache
def _monday(days_since_1970: int) -> str:
    """Return the date on which that day's week begins."""
    day = date(1970, 1, 1) + timedelta(days_since_1970)
    return (day - timedelta(day.weekday())).isoformat()


def _text_lines(counted: Json) -> Iterator[str]:
    def row(*cells: object) -> str:
        return f"{cells[0]!s:<18}" + "".join(f"{cell!s:>11}" for cell in cells[1:])

    yield row(f"Last {RECORDS_KEPT_DAYS} days", *FIGURES)
    yield row("all", *(counted[name] for name in FIGURES))
    for kind, heading in (("week", "Week from"), ("game", "Game"), ("chat", "Chat")):
        rows = counted[f"{kind}s"]
        if rows:
            yield ""
            yield row(heading, *FIGURES)
        for each in rows[:CHATS_PRINTED]:
            yield row(each[kind] or "no group", *(each[name] for name in FIGURES))
        if len(rows) > CHATS_PRINTED:
            yield f"and {len(rows) - CHATS_PRINTED} more, which --json lists"
