"""The end of a match: it is counted, recorded and announced."""

from bot.actions import standings
from bot.storage import records
from bot.storage import tables as stored
from bot.tables.model import Phase, Table
from bot.tables.notices import Standings, players_of
from bot.tables.policy import scoring, seats
from bot.tables.transaction import Transaction
from games import record


async def finish(tx: Transaction, table: Table) -> None:
    match = table.dealt
    table.places = table.game.places(match.state)
    seats.end(table, Phase.FINISHED)

    moves = await stored.read_log(tx.session, table.id)
    played = record.Record(table.game_name, len(table.seats), match.options, match.seed, moves)
    place = (table.id, table.chat_id, table.topic)
    await records.replace_log(tx.session, *place, tx.date, record.write(played))

    view = table.game.view(match.state, None)
    notice = Standings(
        table_id=table.id,
        game=table.game_name,
        players=players_of(table),
        places=table.places,
        scores=view.scores,
        chart=view.scores_by_round if table.pictures else (),
        capped=match.state.capped,
        today=await standings.count(tx, table),
        commitment=match.commitment,
        digest=played.digest,
        uncounted=scoring.uncounted(table),
    )
    await tx.announce_at(table, notice)
    if table.muted and not table.has_hands:
        # With the group out of reach and no hands, this is the players' only news of the result.
        for person in table.owners:
            await tx.tell(person, notice)
