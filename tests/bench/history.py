"""A database that has been in service for a while."""

import sqlite3
import time
from contextlib import closing

from msgspec.structs import asdict

from bot.actions.chat.statistics import ALL_TIME, month_of
from bot.storage.connect import open_database
from bot.tables.encoding import encode_table
from bot.tables.match import Match
from bot.tables.people import Person
from bot.tables.table import Phase
from bot.tables.transaction import encode
from games import record
from games.chance import Chance
from games.registry import GAMES
from tests.harness.tables import empty, seat

FINISHED, IDLE, DAY = 100_000, 10_000, 86_400


def played_match(moves):
    game, seed, made = GAMES["maumau"], bytes(32), []
    options = game.configure({}, 4)
    state = game.start(4, options, Chance(seed, 0))
    while game.turn(state) is not None and len(made) != moves:
        made.append(game.moves(state)[0])
        state, _ = game.play(state, made[-1], Chance(seed, len(made)))
    played = record.Record("maumau", 4, asdict(options), seed, tuple(made))
    return Match(seed, asdict(options), played.commitment, state, len(made)), played


async def fill(path, groups):
    """Spread the matches over ten thousand groups, `groups` among them."""
    await (await open_database(str(path))).close()
    now, chats = time.time(), [*(-n for n in range(1, IDLE - len(groups) + 1)), *groups]
    (over, played), (running, begun) = played_match(None), played_match(20)
    text = record.write(played)
    with closing(sqlite3.connect(path)) as database, database:

        def insert(name, *rows):
            marks = ", ".join("?" * len(rows[0]))
            database.executemany(f"INSERT OR IGNORE INTO {name} VALUES ({marks})", rows)

        for id_ in range(1, FINISHED + IDLE + 1):
            idle, chat = id_ <= IDLE, chats[id_ % IDLE]
            people = [Person(4 * (id_ % IDLE) + n, f"Player {n}", "en", None) for n in range(1, 5)]
            table = seat(
                empty("maumau", id_, chat, "Cards", level="normal", turn_seconds=DAY), *people
            )
            table.home.topic = int(idle)
            table.phase, table.match = (Phase.PLAYING, running) if idle else (Phase.FINISHED, over)
            table.ended_at, due_at = (None, now + DAY) if idle else (now - 20 * id_, None)
            row = (
                id_,
                chat,
                table.home.topic,
                1,
                due_at,
                table.ended_at,
                0,
                0,
                encode_table(table),
                id_,
            )
            insert("tables", row)
            insert("parties", (id_, id_, None, encode(table.party)))
            insert("mentions", *((id_, person.id, int(idle)) for person in people))
            insert("screens", *((id_, person.id, person.id, 1, 0, 0) for person in people))
            if idle:
                insert("moves", *((id_, n, move, 1) for n, move in enumerate(begun.moves, 1)))
                insert("people", *((person.id, encode(person)) for person in people))
                for game in GAMES:
                    insert("stats", *((person.id, game, 0, 10, 3, 1, 0, 0) for person in people))
                    for period in (ALL_TIME, month_of(now)):
                        insert(
                            "tallies",
                            *((chat, period, game, person.id, 10, 3, 0, 0, 3) for person in people),
                        )
            else:
                insert("matches", (id_, chat, "maumau", table.ended_at, 1))
                insert("records", (id_, chat, 0, table.ended_at, text))
