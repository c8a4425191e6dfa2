"""Format 3 gives the database an id, and sorts the fields of each table into parts.

This works on plain JSON, because it must go on doing the same however the model changes.
"""

import json
import secrets
from contextlib import suppress
from typing import Any

from bot.storage.database import Session

Json = dict[str, Any]

BATCH = 500
# Each part's fields, as `old` or `new=old`.
_PARTS = {
    "place": "chat_id topic thread title muted",
    "terms": "game=game_name options level language turn_seconds pictures",
    "evening": "opener kicked kicked_before refused",
    "lobby": "opened_at page visitors warned_of called_players",
    "unseated": "arriving booked appealing departed",
    "post": "number=posting at=posted_at menu=menu_message",
}
_INTO_MATCH = "pace auto_steps on_break break_ended_at interrupted places"


async def convert(session: Session) -> None:
    await session.run("INSERT INTO origin VALUES ($1, '')", secrets.token_hex(8))
    evenings: dict[int, int] = {}  # by rematch, whose id is always the later
    sql, last = f"SELECT id, data FROM tables WHERE id > $1 ORDER BY id LIMIT {BATCH}", -1
    while rows := await session.run(sql, last):
        converted, ended, last = [], [], rows[-1][0]
        for table_id, data in rows:
            # One that will not load is left for the bot to set aside, which tells its chat.
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                table = _in_parts(json.loads(data), evenings.pop(table_id, table_id))
                if "rematch_id" in table:
                    evenings[table["rematch_id"]] = table["evening"]["id"]
                converted.append((table_id, json.dumps(table, ensure_ascii=False)))
                if "match" in table and "ended_at" in table:
                    facts = table["place"]["chat_id"], table["terms"]["game"], table["ended_at"]
                    ended.append((table_id, *facts, int(table["phase"] == "finished")))
        await session.run_many("INSERT INTO matches VALUES ($1, $2, $3, $4, $5)", ended)
        await session.run_many("UPDATE tables SET data = $2 WHERE id = $1", converted)


def _in_parts(table: Json, evening: int) -> Json:
    table |= {part: _take(table, names) for part, names in _PARTS.items()}
    table["evening"]["id"] = evening
    table.pop("record_sent", None)
    if table.pop("rematched", False):
        table.setdefault("rematch_id", -1)  # format 1 did not keep which it was
    for seat in table.get("seats", ()):
        is_kicked = seat.get("person", {}).get("id") in table["evening"].get("kicked", ())
        seat["kicked"] = is_kicked and not seat.get("quit") and "ended_at" not in table
        seat["post"] = _take(seat, "number=posting demanded doubts=stale_presses topic")
    table["terms"]["usual_seconds"] = table["terms"]["turn_seconds"]
    if table["place"]["chat_id"] > 0:
        _without_a_chat(table)
    progress = _take(table, _INTO_MATCH)
    if match := table.get("match"):
        match |= progress | _take(match, "veil=shown")
        for holder in filter(None, (match, match.get("veil"))):
            holder["events"] = holder.pop("recent", [])
            for serial, event in enumerate(holder["events"], start=1):
                seat, move = table["seats"][event["seat"]], event.pop("number", 0)
                was_robot = seat.get("was_robot", 0) * (move <= seat.get("seated_at", 0))
                # Format 1 numbered no moves, and kept only this round's.
                move = move or match.get("number", 0) - match.get("unseen_moves", 0)
                event |= {"serial": serial, "move": move, "robot": seat.get("robot", was_robot)}
    return table


def _without_a_chat(table: Json) -> None:
    """Its one message becomes its player's own, as their hand is."""
    has_hand = "match" in table and table["terms"]["game"] not in ("war", "kings")
    for seat in table.get("seats", ()):
        if "person" in seat:
            seat["post"] = seat["post"] if has_hand else {"number": table["post"].get("number", 0)}
            seat["post"]["topic"] = table["place"].get("topic", 0)
    table["place"] = {"chat_id": 0}


def _take(source: Json, names: str) -> Json:
    pairs = ((name.partition("=")[0], name.rpartition("=")[2]) for name in names.split())
    return {new: source.pop(old) for new, old in pairs if old in source}
