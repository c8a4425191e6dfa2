"""Tables to test policy on, with no bot around them. People's ids count from 1."""

from msgspec.structs import replace

from bot.tables.model import Seat, Table
from bot.tables.people import Person
from bot.tables.policy import seats, turns, waits
from games.cards import parse_cards

SEED = bytes(range(32))


def lobby(game="hundred", names="Ann Bob Cat", **fields):
    """A name of `*` is a computer."""
    settings = {"chat_id": -1, "level": "hard", "turn_seconds": 60, "opener": 1} | fields
    table = Table(id=1, title="", game_name=game, language="en", pictures=True, **settings)
    for number, name in enumerate(names.split(), start=1):
        if name == "*":
            seats.seat_computer(table)
        else:
            table.seats.append(Seat(Person(number, name, "en", reachable=True)))
    waits.settle(table, 0)
    return table


def dealt(game="hundred", names="Ann Bob Cat", *, hands=(), state=None, **fields):
    """Dealt at time 0, with seat 0 on turn if the game has turns."""
    table = lobby(game, names, **fields)
    turns.deal(table, table.game.configure(table.options, len(table.seats)), SEED, 0)
    changes = {"turn": 0} if hasattr(table.match.state, "turn") else {}
    changes |= {"hands": tuple(map(parse_cards, hands))} if hands else {}
    table.match.state = replace(table.match.state, **changes | (state or {}))
    waits.restart(table, 0)
    return table


def move(table, now=0, text=None, *, seat=None, by=turns.Mover.PLAYER):
    state = table.match.state
    seat = table.game.turn(state) if seat is None else seat
    text = text or table.game.moves_of(state, seat)[0]
    return turns.apply(table, turns.position(table).after(by, seat, text), now)


def waiting(table):
    return [(wait.what, wait.seat, wait.until) for wait in table.waits]
