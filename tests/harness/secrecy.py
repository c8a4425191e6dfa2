"""Checking every message that was ever shown against what its reader was allowed to know."""

import re
from bisect import bisect_right

import locales
from games import record
from games.cards import SUITS
from tests.harness.wording import ANY, says, words

_RANKS = {words(f"rank-{rank}", code): rank for rank in "JQKA" for code in locales.LANGUAGES}
_SUITS = dict(zip("♠♥♦♣", SUITS, strict=True))
# A message is drawn from the newest state, but a fault may hold it up on its way.
LONGEST_DELAY_SECONDS = 60


def cards_in(message):
    shown = " ".join([message.text, *(button["text"] for button in message.buttons)])
    printed = re.findall(f"(10|[2-9JQKA]|{'|'.join(_RANKS)})([♠♥♦♣])", shown)
    data = " ".join(button.get("callback_data", "") for button in message.buttons)
    coded = re.findall(r"[:>]((?:10|[2-9JQKA])[SHDC])\b", data)
    return {_RANKS.get(rank, rank) + _SUITS[suit] for rank, suit in printed} | set(coded)


def table_id_of(message):
    found = re.search(r":(\d{15,})", " ".join(b.get("callback_data", "") for b in message.buttons))
    return int(found[1]) if found else None


def stamp_of(hand):
    data = (button.get("callback_data", "") for button in hand.buttons)
    return next(int(each.split(":")[2]) for each in data if each.startswith("m:"))


async def check_no_leaks(ledger, history, move_times, end_times, tables=None):
    """`history` has each message with when it was shown; `move_times`, when each move was made."""
    tables = {table.id: table for table in tables or await ledger.tables() if table.match}
    positions, results = {}, set()
    for table in tables.values():
        if table.game.has_hands:
            positions[table.id] = list(record.replay(await ledger.record(table)))
            results |= {table.game.view(state, None).last_round for state, _ in positions[table.id]}
    revealed = [{result.ending.card, *sum(result.hands, ())} for result in results if result]

    first_dealt = {}  # by seed, which Same deal uses again
    for table in sorted(tables.values(), key=lambda table: table.match.dealt_at):
        first_dealt.setdefault(table.match.seed, table)

    for moment, message in history:
        content = message.text + (message.file.content.decode("latin-1") if message.file else "")
        for table in first_dealt.values():
            if table.is_open or moment < end_times.get(table.id, table.ended_at):
                assert table.match.seed.hex() not in content
        shown, table_id = cards_in(message), table_id_of(message)
        if message.via_bot and shown:  # Anyone may read a post, so it is held to what a group sees.
            assert message.chat.type != "private" and table_id is not None, message.text
        if any(each.get("callback_data", "").startswith("record:") for each in message.buttons):
            table = tables.get(table_id)  # how the cards lay, unless it has been deleted since
            ended_at = table and end_times.get(table.id, table.ended_at)
            assert message.chat.id > 0 and (
                not table or (table.match.places and moment >= ended_at)
            )
        elif table_id in positions and shown:
            table, times = tables[table_id], move_times.get(table_id, {})
            # Moves from before the test began have no time.
            made = [times.get(number, 0) for number in range(1, table.match.number + 1)]
            first, last = (bisect_right(made, moment - ago) for ago in (LONGEST_DELAY_SECONDS, 0))
            seat = table.index_of(message.chat.id)
            possible = range(last, first - 1, -1)
            assert any(
                shown <= known(table.game, positions[table_id], n, seat) for n in possible
            ), message.text
        elif says(message, "round-title", ANY):
            assert any(shown <= cards for cards in revealed), message.text


def known(game, positions, number, seat):
    """The cards that this seat had seen in the round, as it stood after that many moves."""
    state, _ = positions[number]
    view = game.view(state, seat)
    result = view.last_round
    cards = {*view.hand, *getattr(view, "pile", ())[-1:], result and result.ending.card}
    cards |= {
        getattr(view, "trump", None),
        *(sum(result.hands, ()) if result else ()),  # they are turned up to be counted
    }
    cards |= set(sum(getattr(view, "known", ()), ()))
    if getattr(state, "phase", "bidding") != "bidding":
        cards |= set(state.widow)  # It is shown to all when the bidding ends.
    if not game.awaited(state):
        cards |= set(sum(state.hands, ()))
    for earlier, events in reversed(positions[: number + 1]):
        cards |= {card for event in events for card in (event.card, getattr(event, "target", None))}
        cards |= set(earlier.trick.cards if hasattr(earlier, "trick") else ())  # It lay face up.
        if game.view(earlier, None).last_round != result:
            break
    return cards
