"""The end of a table: a finished match is counted and recorded, anything else is just closed."""

from bot.storage import records
from bot.storage import tables as stored
from bot.tables import standings
from bot.tables.model import Phase, Presence, Table
from bot.tables.notices import Letter, Standings, players_of
from bot.tables.work import Work
from games import record
from games.core import ranking


def close(table: Table, now: float, because: str) -> None:
    if table.match:
        table.post_again(now)
    table.closed_because = because
    _end(table, Phase.CLOSED, now)


async def finish(work: Work, table: Table) -> None:
    match = table.dealt
    # A leaver comes last, however well the computer played their hand.
    table.places = ranking(
        [
            (1, 0) if seat.presence is Presence.LEFT else (0, place)
            for seat, place in zip(table.seats, table.game.places(match.state), strict=True)
        ]
    )
    _end(table, Phase.FINISHED, work.now)

    moves = await stored.read_log(work.session, table.id)
    played = record.Record(table.game_name, len(table.seats), match.options, match.seed, moves)
    place = (table.id, table.chat_id, table.topic)
    await records.replace_log(work.session, *place, work.now, record.write(played))

    view = table.game.view(match.state, None)
    notice = Standings(
        table_id=table.id,
        game=table.game_name,
        players=players_of(table),
        places=table.places,
        scores=view.scores,
        chart=view.scores_by_round if table.pictures else (),
        capped=match.state.capped,
        today=await standings.count(work, table),
        commitment=match.commitment,
        digest=played.digest,
    )
    if not table.muted:
        await work.announce(table.chat_id, Letter(notice, table.language, table.topic))
    elif not table.game.has_hands:
        # With the group out of reach and no hands, this is the players' only news of the result.
        for person in table.owners:
            if person.reachable:
                await work.announce(person.id, Letter(notice, person.language))


def _end(table: Table, phase: Phase, now: float) -> None:
    table.phase, table.ended_at = phase, now
    table.due_at = table.deadline = table.motion = None
    table.arriving, table.warned_of, table.appealing, table.departed = [], [], [], []
