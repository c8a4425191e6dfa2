"""Tables to test policy on, with no bot around them. People's ids count from 1."""

from msgspec.structs import replace

from bot.tables.party import Group, Link, Member, Party
from bot.tables.people import Person
from bot.tables.policy import lineup, turn_clock, turns, waits
from bot.tables.policy.rights import Who
from bot.tables.seat import Seat
from bot.tables.table import Table
from bot.tables.table_settings import TableSettings
from bot.telegram.screens import tables
from bot.telegram.screens.keyboards import Surroundings
from bot.view import Views
from bot.web import frames
from games.cards import parse_cards
from tests.harness.pages import merged

SEED = bytes(range(32))


def empty(game, id=1, chat_id=-1, title="", date_offset=0, **settings):
    settings = {"level": "hard", "turn_seconds": 60, "language": "en", "pictures": True} | settings
    party = Party(id, Group(chat_id, title=title) if chat_id else Link(), table_id=id)
    settings = TableSettings(game=game, **settings)
    return Table(id=id, party=party, settings=settings, date_offset=date_offset)


def seat(table, *people):
    for person in people:
        table.seats.append(Seat(person))
        table.party.members.append(Member(person))
    return table


def board_of(table, username="bot"):
    if not table.group:
        return hand_of(table, table.viewers[0], username=username)
    return tables.for_everyone(Views(table).of(None), Surroundings(username))


def hand_of(table, user_id, **ways):
    return tables.for_player(Views(table).of(Who(user_id)), Surroundings(**ways))


def lobby(game="hundred", names="Ann Bob Cat", *, unseated=(), **fields):
    """A name of `*` is a computer."""
    table = empty(game, **fields)
    for number, name in enumerate(names.split(), start=1):
        if name == "*":
            lineup.seat_computer(table)
        else:
            seat(table, Person(number, name, "en", block=None))
    table.party.members += map(Member, unseated)
    waits.settle(table, 0)
    return table


def dealt(game="hundred", names="Ann Bob Cat", *, hands=(), state=None, places=(), **fields):
    """Dealt at time 0, with seat 0 on turn if the game has turns."""
    table = lobby(game, names, **fields)
    turns.deal(table, table.game.configure(table.settings.options, len(table.seats)), SEED, 0.0)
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
    """Each wait and timer, with the moment at which it ends."""
    people = [(wait.what, wait.seat, turn_clock.ends_at(table, wait)) for wait in table.waits]
    return people + [(timer.what, timer.seat, timer.at) for timer in table.timers]


def frame_for(table, who):
    return merged(frames.of(Views(table, bare=True).of(who, "en"), "koloda_bot"))
