"""Who may ask a table for what. The same test decides what is offered and what is accepted."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from bot.tables.model import Pace, Phase, Presence, Table
from bot.tables.policy import seats


class Standing(IntEnum):
    """In the table's chat. Whether someone is seated is for the table to say."""

    OUTSIDER = 0  # as far as we know: they hold a link, or write from their private chat
    MEMBER = 1
    ADMIN = 2


class Who(NamedTuple):
    id: int
    standing: Standing = Standing.OUTSIDER
    banned: bool = False


# Each test gives the key of the text that says why not, or None.
When = Callable[[Table], str | None]
Whom = Callable[[Table, Who], str | None]


def objection(verb: str, table: Table, who: Who | None) -> str | None:
    """With nobody, whether it could be asked for at all: a group's buttons are everyone's."""
    when, whom = RIGHTS[verb]
    return when(table) or (whom(table, who) if who else None)


def invited_to_rematch(table: Table, who: Who) -> list[int]:
    """Someone who left the group after the match is wanted again once they ask from inside it."""
    gone = set(table.unseated.departed) - ({who.id} if who.standing else set())
    return [p.id for p in (*table.owners, *table.unseated.booked) if p.id not in gone]


def kept_out(table: Table, who: Who) -> str | None:
    if who.banned:
        return "banned"
    return "kicked-from-table" if table.evening.keeps_out(who.id) else None


def _open(table: Table) -> str | None:
    return None if table.is_open else "table-is-over"


def _provided(first: When, holds: Callable[[Table], object], otherwise: str = "old-button") -> When:
    return lambda table: first(table) or (None if holds(table) else otherwise)


_lobby = _provided(_open, lambda table: table.phase is Phase.LOBBY, "already-started")
_clocked = _provided(
    _open, lambda table: table.phase is Phase.PLAYING and not table.is_alone, "no-clock-to-stop"
)
_flips = _provided(_open, lambda table: table.game.only_move and table.phase is Phase.PLAYING)
_flipping = _provided(_flips, lambda table: not table.on_break, "on-a-break")
_hands = _provided(_open, lambda table: table.has_hands)


def _host(table: Table, who: Who) -> str | None:
    return None if who.id == table.host_id or who.standing is Standing.ADMIN else "host-only"


def _seated(table: Table, who: Who) -> str | None:
    seat = table.seat_of(who.id)
    if seat and seat.presence is Presence.LEFT:
        return kept_out(table, who) or "you-left"
    return None if seat else "not-seated"


def _playing(table: Table, who: Who) -> str | None:
    seat = table.seat_of(who.id)
    return None if seat and seat.player else "computer-has-your-seat" if seat else "not-seated"


def _returner(table: Table, who: Who) -> str | None:
    seat = table.seat_of(who.id)
    if seat and seat.player and not seats.needs_private_chat(table, seat.player):
        return "already-seated"
    return None if seat else "not-seated"


def _joiner(table: Table, who: Who) -> str | None:
    if not who.standing:
        return "join-in-group"
    if table.seat_of(who.id):
        return _returner(table, who)
    return None if kept_out(table, who) or seats.has_room(table, who.id) else "table-full"


def _leaver(table: Table, who: Who) -> str | None:
    people = (*table.owners, *table.unseated.arriving, *table.unseated.booked)
    return None if any(person.id == who.id for person in people) else "not-seated"


def _adder(table: Table, who: Who) -> str | None:
    return _host(table, who) or ("table-full" if len(table.seats) >= table.capacity else None)


def _starter(table: Table, who: Who) -> str | None:
    return None if table.mentions().get(who.id) else _host(table, who)


def _caller(table: Table, who: Who) -> str | None:
    return None if who.standing and who.id in table.mentions() else "join-first"


def _pauser(table: Table, who: Who) -> str | None:
    # Nobody chose an Auto that began by itself, so any player may stop it.
    is_anyones = table.dealt.pace is Pace.UNATTENDED and not _playing(table, who)
    return None if is_anyones else _host(table, who)


def _rematcher(table: Table, who: Who) -> str | None:
    if table.place.muted and table.in_group and not who.standing:
        return "old-button"  # they would open a lobby that nobody could see
    if who.id in invited_to_rematch(table, who) or (table.rematch_id and who.standing):
        return None
    return kept_out(table, who) or "rematch-is-for-players"


RIGHTS: dict[str, tuple[When, Whom]] = {
    "gist": (lambda table: None, lambda table, who: None),
    "join": (_provided(_open, lambda table: not table.is_alone), _joiner),
    "leave": (_open, _leaver),
    "resume": (_provided(_open, lambda table: table.match), _returner),
    "options": (_lobby, _host),
    "bot+": (_lobby, _adder),
    "call": (
        _provided(_lobby, lambda t: t.in_group and not t.lobby.called_players, "already-called"),
        _caller,
    ),
    "start": (_lobby, _starter),
    "m": (_hands, _playing),
    "peek": (_hands, _seated),
    "flip": (_flipping, lambda table, who: _seated(table, who) or _playing(table, who)),
    "auto": (_provided(_flipping, lambda t: t.dealt.pace is Pace.BY_HAND, "auto-started"), _host),
    "pause": (_provided(_flipping, lambda t: t.dealt.pace != Pace.BY_HAND, "auto-paused"), _pauser),
    "finish": (_flipping, _host),
    "break": (_provided(_clocked, lambda table: not table.on_break, "break-called"), _host),
    "unbreak": (
        _provided(_open, lambda table: table.on_break, "break-over"),
        lambda table, who: _host(table, who) and _seated(table, who),
    ),
    "stop?": (_provided(_open, lambda table: table.is_alone), _seated),
    "moderate": (_open, _host),
    "rematch": (_provided(lambda table: None, lambda table: table.offers_rematch), _rematcher),
}
