"""Tables and parties as the JSON that is stored.

A new field needs a default, so that older rows still load.
"""

import msgspec

from bot.tables.party import Party
from bot.tables.table import Table

_TABLE_DECODER = msgspec.json.Decoder(Table)
_PARTY_DECODER = msgspec.json.Decoder(Party)


def encode_table(table: Table) -> str:
    """Return the table's JSON, which leaves its party out."""
    return msgspec.json.encode(msgspec.structs.replace(table, party=msgspec.UNSET)).decode()


def decode_party(data: str | None) -> Party | None:
    return _PARTY_DECODER.decode(data) if data else None


def decode_table(data: str, party: Party | None = None) -> Table:
    table = _TABLE_DECODER.decode(data)
    if party:
        table.party = party
    # The type of a state depends on the game, so the decoder could not build it.
    if match := table.match:
        match.state = msgspec.convert(match.state, table.game.state, str_keys=True)
        if masked := match.masked:
            masked.state = msgspec.convert(masked.state, table.game.state, str_keys=True)
    return table
