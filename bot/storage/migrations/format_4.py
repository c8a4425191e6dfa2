"""Format 4 makes a party of each evening, and puts a stopwatch on each wait.

This works on plain JSON, because it must go on doing the same however the model changes.
"""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from bot.storage.database import Session

Json = dict[str, Any]

BATCH = 500
_TIMERS = {"start": "lobby", "return": "pause", "break": "break"}
_UNSENDABLE = (
    *("appeal-yes", "appeal-no", "asked-the-host", "appeal-refused", "booking-withdrawn"),
    *("kicked-from-table", "kicked-out", "booked", "took-over", "nobody-to-second"),
    *("already-playing", "flips-one-at-a-time", "Appeals"),
)


async def convert(session: Session) -> None:
    beats = await session.run("SELECT beat_at FROM heartbeat")
    now = beats[0][0] if beats else 0
    tables_so_far: Counter[int] = Counter()
    with_open_table: set[int] = set()
    sql, last = f"SELECT id, data FROM tables WHERE id > $1 ORDER BY id LIMIT {BATCH}", -1
    while rows := await session.run(sql, last):
        converted, parties, last = [], [], rows[-1][0]
        for table_id, data in rows:
            # One that will not load is left for the bot to set aside, which tells its chat.
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                table = json.loads(data)
                party, is_open = _party_of(table), "ended_at" not in table
                if is_open and party["id"] in with_open_table:
                    party["id"] = table_id
                if is_open:
                    await _convert_waits(session, table, now)
                if table.get("unseated"):
                    await _list_people(session, table, party)
                tables_so_far[party["id"]] += 1
                _convert_fields(table, tables_so_far[party["id"]])
                converted.append((table_id, party["id"], _dump(table)))
                if party["id"] not in with_open_table:
                    code = party["home"].get("code") or None
                    parties.append((party["id"], table_id, code, _dump(party)))
                if is_open:
                    with_open_table.add(party["id"])
        await session.run_many(
            "UPDATE tables SET party_id = $2, data = $3 WHERE id = $1", converted
        )
        await session.run_many(
            """INSERT INTO parties VALUES ($1, $2, $3, $4)
            ON CONFLICT (id) DO UPDATE SET table_id = $2, code = $3, data = $4""",
            parties,
        )
    # The first look at each table starts its stopwatches, and its screens get their new buttons.
    await session.run("UPDATE tables SET due_at = $1, behind = 1 WHERE ended_at IS NULL", now)
    await session.run("DROP TABLE deliveries")
    await _drop_unsendable(session)
    await _convert_people(session)


async def _convert_people(session: Session) -> None:
    sql, last = f"SELECT id, data FROM people WHERE id > $1 ORDER BY id LIMIT {BATCH}", -(2**63)
    while rows := await session.run(sql, last):
        converted, last = [], rows[-1][0]
        for user_id, data in rows:
            with suppress(ValueError, TypeError, AttributeError):
                person = json.loads(data)
                _convert_person(person)
                converted.append((user_id, _dump(person)))
        await session.run_many("UPDATE people SET data = $2 WHERE id = $1", converted)


def _convert_person(person: Json) -> None:
    """Make one block out of the fields that said when the bot could not write to someone."""
    since, until = person.pop("cut_off_on", 0), person.pop("held_until", 0)
    if person.pop("reachable", False):
        person["block"] = {"until": until} if until else None
    elif since:
        person["block"] = {"since": since}


def _party_of(table: Json) -> Json:
    evening, place = table["evening"], table["place"]
    unseated, seats = table.get("unseated", {}), table.get("seats", [])
    removed = [*dict.fromkeys(evening.get("kicked", []) + evening.get("kicked_before", []))]
    for person in [seat["person"] for seat in seats if "person" in seat]:
        _convert_person(person)
    for person in unseated.get("booked", []) + unseated.get("arriving", []):
        _convert_person(person)
    if place.pop("muted", False):
        place["block"] = {}
    has_ended = "ended_at" in table
    members = [
        {"person": seat["person"], "is_ready": not has_ended or _stayed(seat), "has_played": True}
        for seat in seats
        if "person" in seat and seat.get("presence") != "left"
    ]
    members += [{"person": p} for p in unseated.get("booked", []) + unseated.get("arriving", [])]
    gone = removed + unseated.get("departed", [])
    by_id = {each["person"]["id"]: each for each in members if each["person"]["id"] not in gone}
    # The link of a table that was closed was void, and a void link never works again.
    is_void = table.get("closed_because", "closed-restored") != "closed-restored"
    link = {"type": "link", "code": "" if is_void else evening.get("code", "")}
    return {
        "id": evening["id"],
        "home": place | {"type": "group"} if place["chat_id"] else link,
        "table_id": table["id"],
        "members": [by_id[id_] for id_ in sorted(by_id, key=lambda n: n != evening.get("opener"))],
        "removed": removed,
    }


def _stayed(seat: Json) -> bool:
    return seat.get("presence", "here") == "here" and not seat.get("misses")


async def _list_people(session: Session, table: Json, party: Json) -> None:
    """Someone who was appealing is no longer named, and someone who had booked is a member."""
    members = {member["person"]["id"] for member in party["members"]}
    seated = {seat["person"]["id"] for seat in table.get("seats", ()) if "person" in seat}
    active = set() if "ended_at" in table else members
    named = seated if "rematch_id" in table else seated | members
    await session.run("DELETE FROM mentions WHERE table_id = $1", table["id"])
    await session.run_many(
        "INSERT INTO mentions VALUES ($1, $2, $3)",
        [(table["id"], user_id, int(user_id in active)) for user_id in sorted(named)],
    )


async def _convert_waits(session: Session, table: Json, now: float) -> None:
    """Keep each wait for a person with the time that it has used, and make timers of the rest."""
    match, seats = table.get("match", {}), table.get("seats", [])
    sql = "SELECT wait_since, failed FROM deliveries WHERE table_id = $1 AND viewer = $2"
    waits: list[Json] = []
    timers: list[Json] = []
    interrupted = match.get("interrupted", []) if match.get("on_break") else []
    for old in table.get("waits", []) + interrupted:
        what, seat = old["what"], old["seat"]
        until = now + old["allowance"] if old["until"] is None else old["until"]
        if what in _TIMERS:
            timers.append({"what": _TIMERS[what], "at": until})
            table.setdefault("lobby", {})["is_idle"] = what == "start" and "nudged" in old
        elif what in ("computer", "auto-step"):
            forfeited = old.get("forfeited", False)
            timers.append({"what": what, "at": until, "seat": seat, "forfeited": forfeited})
        else:
            own = {} if seat is None else seats[seat]
            held = match.get("offers_held_until") if what == "offer" else own.get("asleep_until")
            used = old["allowance"] - (until - max(now, held or 0))
            shown = dict(await session.run(sql, table["id"], own.get("person", {}).get("id", 0)))
            wait = {name: old[name] for name in ("picking", "nudged", "reminders") if name in old}
            wait |= {"id": len(waits) + 1, "what": what, "seat": seat, "since": now}
            wait["stopwatch"] = {
                "used": max(0, old.get("spent", 0) if old in interrupted else used)
            }
            if old["since"] in shown:
                wait["delivery"] = "failed" if shown[old["since"]] else "done"
            waits.append(wait)
    table |= {"waits": waits, "timers": timers, "last_id": len(waits)}
    if motion := table.get("motion"):
        by_id = {seat["person"]["id"]: n for n, seat in enumerate(seats) if "person" in seat}
        if motion["by"] in by_id and motion["target"] in (None, *by_id):
            table["vote"] = {
                "id": motion["at"],
                "by": by_id[motion["by"]],
                "target": by_id.get(motion["target"]),
                "until": motion["at"] + max(300, table["terms"]["turn_seconds"]),
            }


def _convert_fields(table: Json, ordinal: int) -> None:
    evening = table["evening"]
    if ordinal > 1:
        table["ordinal"] = ordinal
    table["settings"] = table["terms"] | {"fills_up": evening.get("fills_up", False)}
    if "ended_at" not in table:
        table.setdefault("lobby", {})["marked"] = evening.get("marked", 0)
    table["opened_from"] = table.pop("post", {}).get("menu")
    _drop(table, "place terms evening unseated motion rematch_id")
    for seat in table.get("seats", ()):
        seat["topic"] = seat.pop("post", {}).get("topic", 0)
        if seat.get("presence") == "left" and (seat.get("quit") or seat.get("kicked")):
            seat["exit"] = "quit" if seat.get("quit") else "removed"
        if table.get("phase") == "finished" and "person" in seat:
            seat.setdefault("own_moves", 1)  # it was counted for them, so its result must say so
        seat["is_new"] = seat.get("first_turn_ever", False)
        if slept_at := seat.get("slept_at"):
            seat["sleep"] = {"until": seat.get("asleep_until", 0), "renews_at": slept_at + 72000}
        _drop(seat, "quit kicked was_robot seated_at explain first_turn_ever asleep_until slept_at")
    if match := table.get("match"):
        if "pace" in match:
            match["flip_mode"] = match.pop("pace")
        if "veil" in match:
            match["masked"] = match["veil"]
            _drop(match["masked"], "deadline")
        for event in match.get("events", []) + match.get("masked", {}).get("events", []):
            _drop(event, "robot")
        _drop(match, "veil interrupted stalled_on reminded_at offers_held_until")


async def _drop_unsendable(session: Session) -> None:
    """Drop the messages still waiting to be sent about rules that are gone."""
    for word in _UNSENDABLE:
        await session.run(
            "DELETE FROM outbox WHERE kind IN (0, 1) AND (data LIKE $1 OR data LIKE $2)",
            *(f'%"key":"{word}"%', f'%"type":"{word}"%'),
        )


def _drop(source: Json, names: str) -> None:
    for name in names.split():
        source.pop(name, None)


def _dump(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))
