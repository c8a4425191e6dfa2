"""Format 1 kept one timer on a table and guessed what it was for. Format 2 names each wait.

This works on plain JSON, because it must go on doing the same however the model changes.
"""

import json
from contextlib import suppress
from typing import Any

from bot.storage.database import Session

Json = dict[str, Any]

LONGEST_COMPUTER_PAUSE = 3


async def convert(session: Session) -> None:
    outages = await session.run("SELECT began_at, ended_at FROM outages")
    for table_id, data in await session.run("SELECT id, data FROM tables WHERE ended_at IS NULL"):
        # One that will not load is left for the bot to set aside, which tells its chat.
        with suppress(ValueError, LookupError, TypeError):
            await _convert_table(session, table_id, json.loads(data), outages)
    await session.run("DROP TABLE outages")
    await session.run("ALTER TABLE screens DROP COLUMN delivered_at")


async def _convert_table(session: Session, table_id: int, table: Json, outages: Any) -> None:
    def less_downtime(moment: float) -> float:
        return moment + float(sum(max(0, end - max(start, moment)) for start, end in outages))

    what, seat = _awaited(table)
    match, since, allowance = table.get("match", {}), table["since"], table.get("allowance", 0)
    viewer = table["seats"][seat]["person"]["id"] if what == "move" else 0
    sql = "SELECT delivered_at FROM screens WHERE table_id = $1 AND viewer = $2"
    shown = [row[0] for row in await session.run(sql, table_id, viewer)]
    began = less_downtime(max([since, *shown]))
    table["waits"] = [
        {
            "what": what,
            "seat": seat,
            "number": match.get("number", 0),
            "since": began,
            "allowance": allowance,
            "until": began + allowance,
            "deadline": began + allowance,
            "picking": match.get("picking"),
            "nudged": table.get("nudged", False),
            "forfeited": match.get("forfeited", False),
        }
    ]
    for each in table.get("seats", ()):
        kicked = each.get("person", {}).get("id") in table.get("kicked", ())
        each["quit"] = each.get("presence") == "left" and not kicked
        # Who made the moves so far was not kept, so whoever is still there is taken to have.
        if "person" in each and each.get("presence", "here") == "here":
            each["moves"] = each["own_moves"] = match.get("number", 0) // len(table["seats"])
    await session.run("UPDATE tables SET data = $2 WHERE id = $1", table_id, json.dumps(table))
    if shown and (viewer == 0 or shown[0] >= since):
        await session.run(
            "INSERT INTO deliveries VALUES ($1, $2, $3, $3, 0)", table_id, viewer, began
        )
    else:
        await session.run("UPDATE tables SET behind = 1 WHERE id = $1", table_id)


def _awaited(table: Json) -> tuple[str, int | None]:
    phase = table.get("phase", "lobby")
    if phase != "playing":
        return "start" if phase == "lobby" else "return", None
    if table["game_name"] in ("kings", "war"):
        return "flip" if table.get("pace", "by-hand") == "by-hand" else "auto-step", None
    by_computer = table["allowance"] <= LONGEST_COMPUTER_PAUSE
    return "computer" if by_computer else "move", table["match"]["state"]["turn"]
