"""Tables to test policy on, with no bot around them. People's ids count from 1."""

from msgspec.structs import replace

from bot.tables.model import Evening, Place, Seat, Table, Terms, Unseated
from bot.tables.people import Person
from bot.tables.policy import lineup, turns, waits
from bot.tables.policy.rights import Who
from bot.telegram.screens import tables
from bot.view import Views
from bot.web import frames
from games.cards import parse_cards

SEED = bytes(range(32))


def empty(game, id=1, chat_id=-1, title="", opener=1, arriving=(), booked=(), **terms):
    date_offset = terms.pop("date_offset", 0)
    terms = {"level": "hard", "turn_seconds": 60, "language": "en", "pictures": True} | terms
    place, evening = Place(chat_id, title=title), Evening(id, opener)
    table = Table(id=id, place=place, terms=Terms(game=game, **terms), evening=evening)
    table.date_offset, table.unseated = date_offset, Unseated([*arriving], [*booked])
    return table


def board_of(table, username="bot"):
    if not table.in_group:
        return hand_of(table, table.viewers[0], username=username)
    return tables.for_everyone(Views(table).of(None), tables.Ways(username))


def hand_of(table, user_id, **ways):
    return tables.for_player(Views(table).of(Who(user_id)), tables.Ways(**ways))


def lobby(game="hundred", names="Ann Bob Cat", **fields):
    """A name of `*` is a computer."""
    table = empty(game, **fields)
    for number, name in enumerate(names.split(), start=1):
        if name == "*":
            lineup.seat_computer(table)
        else:
            table.seats.append(Seat(Person(number, name, "en", reachable=True)))
    waits.settle(table, 0)
    return table


def dealt(game="hundred", names="Ann Bob Cat", *, hands=(), state=None, places=(), **fields):
    """Dealt at time 0, with seat 0 on turn if the game has turns."""
    table = lobby(game, names, **fields)
    turns.deal(table, table.game.configure(table.terms.options, len(table.seats)), SEED, 0.0)
    changes = {"turn": 0} if hasattr(table.match.state, "turn") else {}
    changes |= {"hands": tuple(map(parse_cards, hands))} if hands else {}
    table.match.state = replace(table.match.state, **changes | (state or {}))
    table.match.places = places
    waits.restart(table, 0)
    return table


def move(table, now=0, text=None, *, seat=None, by=turns.Mover.PLAYER):
    state = table.match.state
    seat = table.game.turn(state) if seat is None else seat
    text = text or table.game.moves_of(state, seat)[0]
    return turns.apply(table, turns.position(table).after(by, seat, text), now)


def waiting(table):
    return [(wait.what, wait.seat, wait.until) for wait in table.waits]


def frame_for(table, who):
    return frames.of(Views(table, bare=True).of(who, "en"), "koloda_bot")
