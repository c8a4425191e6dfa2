"""The end of a match: it is counted, recorded and announced."""

from msgspec.structs import replace

from bot.actions import standings
from bot.storage import records
from bot.storage import tables as stored
from bot.tables.model import Phase, Table
from bot.tables.policy import seats
from bot.tables.scene import standings_of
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

    today = await standings.count(tx, table)
    if table.is_private:
        return  # its one message turns into the standings
    chart = table.game.view(match.state, None).scores_by_round if table.pictures else ()
    notice = replace(standings_of(table), chart=chart, today=today)
    await tx.announce_at(table, notice)
    if table.muted and not table.has_hands:
        # With the group out of reach and no hands, this is the players' only news of the result.
        for person in table.owners:
            await tx.tell(person, notice)
