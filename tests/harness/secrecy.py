"""Checking every message that was ever shown against what its reader was allowed to know."""

import re

from games import record
from games.cards import SUITS

_RANKS = dict(zip("ВДКТ", "JQKA", strict=True))
_SUITS = dict(zip("♠♥♦♣", SUITS, strict=True))


def cards_in(message):
    shown = " ".join([message.text, *(button["text"] for button in message.buttons)])
    printed = re.findall("(10|[2-9JQKAВДКТ])([♠♥♦♣])", shown)
    data = " ".join(button.get("callback_data", "") for button in message.buttons)
    coded = re.findall(r":((?:10|[2-9JQKA])[SHDC])\b", data)
    return {_RANKS.get(rank, rank) + _SUITS[suit] for rank, suit in printed} | set(coded)


def table_id_of(message):
    found = re.search(r":(\d{15,})", " ".join(b.get("callback_data", "") for b in message.buttons))
    return int(found[1]) if found else None


def move_number_of(message):
    found = re.search(r"· (?:move|trick|ход|взятка) ([\d,\xa0]+)", message.text.partition("\n")[0])
    return int(re.sub(r"\D", "", found[1])) if found else 0


async def check_no_leaks(ledger, history):
    """`history` holds each message with the moment at which it was shown."""
    tables = {table.id: table for table in await ledger.tables() if table.match}
    positions, results = {}, set()
    for table in tables.values():
        if table.game.has_hands:
            positions[table.id] = list(record.replay(await ledger.record(table)))
            results |= {table.game.view(state, None).last_round for state, _ in positions[table.id]}
    revealed = [{result.ending.card, *sum(result.hands, ())} for result in results if result]

    for moment, message in history:
        content = message.text + (message.file.content.decode("latin-1") if message.file else "")
        for table in tables.values():
            if table.is_open or moment < table.ended_at:
                assert table.match.seed.hex() not in content
        shown, table_id = cards_in(message), table_id_of(message)
        if table_id in positions:
            allowed = _known(tables[table_id], positions[table_id], message)
            assert shown <= allowed, message.text
        elif re.match("Round|Розыгрыш", message.text):
            assert any(shown <= cards for cards in revealed), message.text


def _known(table, positions, message):
    number = move_number_of(message)
    if table.game.at_once:  # its screens name a stage, not a move
        number = [table.game.at_once.stage(state) for state, _ in positions].index(number)
    state, _ = positions[number]
    recent = {
        event.card for _, events in positions[max(0, number - 4) : number + 1] for event in events
    }
    seat = table.index_of(message.chat.id)
    own = state.hands[seat] if seat is not None else ()
    result = table.game.view(state, None).last_round
    return {*own, *getattr(state, "pile", ())[-1:], *recent, result and result.ending.card}
