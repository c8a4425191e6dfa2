"""What a release stored opens whole, and workers of different ages do each other no harm."""

import json
from pathlib import Path

import asyncpg
import pytest

from bot.runtime.errors import Fatal
from bot.sandbox.model import Chat, Message, User
from bot.sandbox.world import BOT
from bot.storage import schema
from bot.storage.connect import open_database
from bot.storage.database import Unavailable
from bot.tables.encoding import encode_table
from bot.tables.policy import turn_clock, waits
from bot.tables.table import Phase
from tests.harness.evening import Guest, Room
from tests.harness.ledger import Ledger
from tests.harness.marks import first_quick, postgres_only
from tests.harness.released import restore, restore_to_postgres
from tests.harness.tables import waiting
from tests.harness.wording import says

# They are never rewritten: each must open for ever.
RELEASED = Path(__file__).parent / "released"
EVERY_PHASE = RELEASED / "format-1-every-phase.sql"
THIRD = RELEASED / "format-3-every-phase.sql"


async def install(dump, server, tmp_path):
    if not server:
        return str(restore(dump, tmp_path / "old.db"))
    await restore_to_postgres(dump, url := await server.new_database())
    return url


async def run_on(evening, database):
    """Start the bot on an old database, a day later. Returns each table's room."""
    await evening.stop()
    await (await open_database(database)).close()
    evening.ledger, rooms, chats = Ledger(database), {}, evening.world.chats
    await evening.ledger.take_results_on_trust()
    for table in await evening.ledger.tables():
        users = [User(person.id, person.name) for person in table.owners]
        for id_ in (table.home.chat_id, *(person.id for person in table.people())):
            kind = "group" if id_ < 0 else "private"
            chats[id_] = Chat(id_, kind, "", bot_status="member", last_message_id=999)
        guests = [Guest(evening, user) for user in users]
        rooms[table.id] = Room(
            evening, chats[table.home.chat_id or table.viewers[0]], guests=guests
        )
    evening.world.updates._last_id += 1000  # Telegram has moved on since the dump
    evening.clock.jump(24 * 3600)
    evening.entropy.seed("later")
    await evening.start(database=database)
    return rooms


@pytest.mark.parametrize(
    "dump",
    first_quick(*sorted(RELEASED.glob("format-*.sql"), reverse=True)),
    ids=lambda path: path.stem,
)
async def test_a_released_database_opens_and_its_games_finish(evening, server, tmp_path, dump):
    rooms = await run_on(evening, await install(dump, server, tmp_path))
    running = [table for table in await evening.ledger.tables() if table.match and table.is_open]
    assert {table.game.name for table in running} >= {"maumau", "kings", "war", "hundred"}
    for table in sorted(running, key=lambda table: table.game.has_hands):  # flips do not wait
        room = rooms[table.id]
        await room.guests[0].say(room, "/table@koloda_bot")
        for guest in room.guests:
            await guest.say(guest.private, "/hand")
            await guest.press(
                await evening.until(lambda r=room: r.messages and r.last), f"resume:{table.id}"
            )
        await room.guests[0].press(room.last, f"unbreak:{table.id}")
        await room.play_out()
        assert (await room.stored()).phase is Phase.FINISHED
    await evening.ledger.check_results()


async def upgraded(dump, server, tmp_path):
    """Return the tables as they were stored, as their first look leaves them, and the time."""
    ledger = Ledger(database := await install(dump, server, tmp_path))
    rows = await ledger.run("SELECT id, data FROM tables")
    ((now,),) = await ledger.run("SELECT beat_at FROM heartbeat")
    await (await open_database(database)).close()
    tables = await ledger.tables()
    for table, (data,) in zip(
        tables, await ledger.run("SELECT data FROM tables ORDER BY id"), strict=True
    ):
        unread = set(leaves(json.loads(data))) - set(leaves(json.loads(encode_table(table))))
        assert not unread or dump == EVERY_PHASE  # format 1's timer is kept beside its wait
        waits.settle(table, now)
    await ledger.close()
    return {id_: json.loads(data) for id_, data in rows}, tables, now


def names(people):
    return [person.name for person in people]


async def test_each_table_of_format_1_goes_on_waiting_for_what_it_was(server, tmp_path):
    before, after, now = await upgraded(EVERY_PHASE, server, tmp_path)
    tables = {table.home.title: table for table in after}
    assert {
        title: [each[0] for each in waiting(table)][-1:] for title, table in tables.items()
    } == {
        **dict.fromkeys(("closed", "finished"), []),  # noqa: RUF024
        **dict.fromkeys(("", "picking", "vote", "kicked"), ["move"]),  # noqa: RUF024
        "lobby": ["lobby"],
        "paused": ["pause"],
        "by hand": ["flip"],
        "auto": ["auto-step"],
        "forfeited": ["computer"],
    }
    assert tables["picking"].waits[0].picking == before[tables["picking"].id]["match"]["picking"]
    assert tables["forfeited"].timers[0].forfeited
    assert tables["vote"].vote and tables["vote"].waiting and tables["kicked"].party.removed
    running = (table for table in tables.values() if table.is_running)
    played = max(running, key=lambda table: table.match.number)
    assert all(seat.own_moves == seat.moves > 0 for seat in played.seats if seat.player)
    # These had waited for about two minutes of their hour, and then sat through an outage.
    for title in ("picking", "by hand"):
        assert 100 < tables[title].waits[0].stopwatch.elapsed(now) < 200
    assert 100 < 3600 - (waiting(tables["lobby"])[-1][2] - now) < 200


def leaves(value, path=()):
    """Each value that is set, with the way to it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    elif value:
        yield path, value


async def test_every_field_of_format_2_has_its_place(server, tmp_path):
    before, after, _ = await upgraded(RELEASED / "format-2-every-phase.sql", server, tmp_path)
    for table in after:
        old = before[table.id].get("match", {}).get("recent", [])
        assert [e.move for e in (table.match.events if table.match else ())] == [
            e["number"] for e in old
        ]
    first, rematch = (table for table in after if table.home.title == "finished")
    assert first.party.id == rematch.party.id == first.id and first.match.places
    tables = {table.home.title: table for table in after}
    assert tables["break"].on_break and tables["break"].waits
    assert (tables["lobby"].lobby.page, tables["auto"].match.flip_mode) == ("options", "auto")
    assert tables["secret"].match.masked and tables["picking"].waits[0].picking
    assert tables["vote"].vote and tables["vote"].waiting and tables["kicked"].party.removed


async def test_each_evening_of_format_3_becomes_a_party(server, tmp_path):
    _, after, _ = await upgraded(THIRD, server, tmp_path)
    latest = (table for table in after if table.is_latest)
    tables = {table.home.title or table.party.members[0].person.name: table for table in latest}
    waiting_at = {title: names(table.waiting) for title, table in tables.items() if table.waiting}
    assert waiting_at == {
        "booked": ["Dot"],
        "over": ["Kim"],
        "LinkRunning": ["Uma"],
        "LinkFinished": ["Oda"],
    }
    assert names(tables["lobby"].arriving) == ["Xena"]
    assert names(tables["taken over"].owners) == ["Yan", "Zoe", "Abe"]
    for title in ("appeal", "LinkRunning"):
        table = tables[title]
        assert (table.party.removed, table.seats[2].exit) == ([table.seats[2].person.id], "removed")
    assert (tables["finished"].ordinal, tables["finished"].marked_seat) == (2, 1)
    assert (tables["vote"].vote.by, tables["vote"].vote.target) == (0, 2)
    assert tables["secret"].match.masked.seat == 0
    assert [bool(tables[each].home.code) for each in ("LinkFinished", "LinkStopped")] == [
        True,
        False,
    ]


async def test_each_turn_of_format_3_keeps_the_time_that_it_had_left(server, tmp_path):
    _, after, now = await upgraded(THIRD, server, tmp_path)
    tables = {table.home.title: table for table in after}

    def left(title):
        table = tables[title]
        return [
            (
                table.seats[wait.seat].person.name,
                round(turn_clock.allowance(table, wait) - wait.stopwatch.elapsed(now), -1),
            )
            for wait in table.waits
        ]

    assert [left(title) for title in ("taken over", "sleeper", "break", "throw-ins")] == [
        [("Yan", 27720)],
        [("Eve", 25200)],
        [("Otto", 28200)],
        [("Rex", 3290)],
    ]
    assert [waiting(tables[title])[0][2] for title in ("sleeper", "break")] == [None, None]
    assert round(tables["sleeper"].seats[1].sleep.until - now, -1) == 31000


async def test_each_button_of_format_3_keeps_its_meaning_or_is_out_of_date(
    evening, server, tmp_path
):
    await run_on(evening, await install(THIRD, server, tmp_path))
    buttons = json.loads((RELEASED / "format-3-every-phase-buttons.json").read_text("utf-8"))
    # Those that would end a table or a vote come last, so that the others find it as it was.
    last = ("second", "withdraw", "start", "finish", "leave")
    out_of_date = set()
    order = {verb: number for number, verb in enumerate(last)}
    for each in sorted(buttons, key=lambda each: order.get(each["data"].partition(":")[0], -1)):
        chats, guest = evening.world.chats, User(each["user"], "Someone")
        chats.setdefault(guest.id, Chat(guest.id, "private", "", bot_status="member"))
        key = {"text": each["label"], "callback_data": each["data"]}
        message = Message(chats[each["chat"]], BOT, evening.clock.now(), "", keyboard=[[key]], id=1)
        press = await Guest(evening, guest).press(message, each["data"])
        assert not says(press.toast, "mishap")
        if says(press.toast, "old-button"):
            out_of_date.add(each["data"].partition(":")[0])
    assert out_of_date == {"appeals", "readmit", "move-on"}


async def test_sqlite_is_backed_up_before_it_is_upgraded_and_only_then(tmp_path):
    path = restore(EVERY_PHASE, tmp_path / "koloda.db")
    rows = await Ledger(path).run("SELECT * FROM tables")
    await (await open_database(str(path))).close()
    (backup,) = tmp_path.glob("*.backup")
    assert await Ledger(backup).run("SELECT * FROM tables") == rows
    assert await schema.version_of(Ledger(backup)) == 1
    backup.unlink()
    for name in ("koloda.db", "new.db"):
        await (await open_database(str(tmp_path / name))).close()
    assert not list(tmp_path.glob("*.backup"))


async def test_a_table_that_will_not_load_does_not_stop_the_upgrade(server, tmp_path):
    ledger = Ledger(database := await install(EVERY_PHASE, server, tmp_path))
    await ledger.run("UPDATE tables SET data = '[' WHERE data LIKE '%picking%'")
    await (await open_database(database)).close()
    assert await schema.version_of(ledger) == len(schema.MIGRATIONS)
    await ledger.close()


@postgres_only
@pytest.mark.long
async def test_the_upgrade_waits_for_workers_of_the_first_release_to_stop(server, tmp_path):
    url = await install(EVERY_PHASE, server, tmp_path)
    old_worker = await asyncpg.connect(url, server_settings={"application_name": "koloda"})
    with pytest.raises(Unavailable, match="stop every worker"):
        await open_database(url)
    assert await old_worker.fetchval("SELECT MAX(version) FROM migrations") == 1
    await old_worker.execute("SET application_name = ''")
    await (await open_database(url)).close()
    await old_worker.close()


@postgres_only
async def test_a_worker_that_meets_a_newer_format_stops_and_sets_nothing_aside(evening):
    evening.expects_errors = True
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    await evening.ledger.run("INSERT INTO migrations VALUES (999)")
    await evening.ledger.run("UPDATE tables SET data = 'of the future', behind = 1, version = 99")
    press = evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
    bot, evening.bot = evening.bot, None
    await evening.until(bot.done)
    assert isinstance(bot.exception(), Fatal) and "newer Koloda" in str(bot.exception())
    assert evening.world.updates.is_pending(press.update_id)
    assert await evening.ledger.run("SELECT set_aside FROM tables") == [(0,)]
