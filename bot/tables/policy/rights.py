"""Who may ask a table for what. The same test decides what is offered and what is accepted."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from bot.tables.model import Pace, Phase, Presence, Seat, Table
from bot.tables.policy import seats, waits


class Standing(IntEnum):
    """In the table's chat. Whether someone is seated is for the table to say."""

    OUTSIDER = 0  # as far as we know: they hold a link, or write from their private chat
    MEMBER = 1
    ADMIN = 2


class Who(NamedTuple):
    id: int
    standing: Standing = Standing.OUTSIDER
    banned: bool = False


class _Asker(NamedTuple):
    """Someone, with what they are at one table."""

    who: Who
    seat: Seat | None
    rules: bool  # as its host, or as an admin


# Each test gives the key of the text that says why not, or None.
When = Callable[[Table], str | None]
Whom = Callable[[Table, _Asker], str | None]


def objection(verb: str, table: Table, who: Who) -> str | None:
    when, whom = RIGHTS[verb]
    return when(table) or whom(table, _at(table, who))


def possible(table: Table) -> frozenset[str]:
    """For someone or other: a group's buttons are everyone's."""
    return frozenset([verb for verb, (when, _) in RIGHTS.items() if not when(table)])


def allowed(verbs: frozenset[str], table: Table, who: Who) -> frozenset[str]:
    """Of those that are possible."""
    asker = _at(table, who)
    return frozenset([verb for verb in verbs if not RIGHTS[verb][1](table, asker)])


def invited_to_rematch(table: Table, who: Who) -> list[int]:
    """Someone who left the group after the match is wanted again once they ask from inside it."""
    gone = set(table.unseated.departed) - ({who.id} if who.standing else set())
    return [p.id for p in (*table.owners, *table.unseated.booked) if p.id not in gone]


def kept_out(table: Table, who: Who) -> str | None:
    if who.banned:
        return "banned"
    return "kicked-from-table" if table.evening.keeps_out(who.id) else None


def _at(table: Table, who: Who) -> _Asker:
    return _Asker(
        who, table.seat_of(who.id), who.standing is Standing.ADMIN or who.id == table.host_id
    )


def _when(
    phases: tuple[Phase, ...],
    holds: Callable[[Table], object] = bool,
    otherwise: str = "old-button",
) -> When:
    def test(table: Table) -> str | None:
        if table.phase in phases and holds(table):
            return None
        return otherwise if table.is_open else "table-is-over"

    return test


def _flipping(*paces: Pace, otherwise: str = "old-button") -> When:
    def test(table: Table) -> str | None:
        if table.phase is not Phase.PLAYING or not table.game.only_move:
            return "old-button" if table.is_open else "table-is-over"
        return "on-a-break" if table.on_break else None if table.dealt.pace in paces else otherwise

    return test


def _host(table: Table, asker: _Asker) -> str | None:
    return None if asker.rules else "host-only"


def _seated(table: Table, asker: _Asker) -> str | None:
    if asker.seat and asker.seat.presence is Presence.LEFT:
        return kept_out(table, asker.who) or "you-left"
    return None if asker.seat else "not-seated"


def _playing(table: Table, asker: _Asker) -> str | None:
    if asker.seat is None:
        return "not-seated"
    return None if asker.seat.presence is Presence.HERE else "computer-has-your-seat"


def _returner(table: Table, asker: _Asker) -> str | None:
    if asker.seat is None:
        return "not-seated"
    if asker.seat.left_group and not asker.who.standing:
        return "come-back-in-group"
    if (player := asker.seat.player) and not seats.needs_private_chat(table, player):
        return "already-seated"
    return _refused(table, asker)


def _refused(table: Table, asker: _Asker) -> str | None:
    is_refused = kept_out(table, asker.who) and table.evening.has_refused(asker.who.id)
    return "appeal-refused" if is_refused else None


def _joiner(table: Table, asker: _Asker) -> str | None:
    if not asker.who.standing:
        return "join-in-group"
    if asker.seat:
        return _returner(table, asker)
    if kept_out(table, asker.who):
        return _refused(table, asker)
    if table.is_booked(asker.who.id) and seats.free_seat(table, asker.who.id) is None:
        return "booked"
    return None if seats.has_room(table, asker.who.id) else "table-full"


def _arriver(table: Table, asker: _Asker) -> str | None:
    return None if asker.who.id in [each.id for each in table.unseated.arriving] else "old-button"


def _leaver(table: Table, asker: _Asker) -> str | None:
    waiting = (person.id for person in (*table.unseated.arriving, *table.unseated.booked))
    return None if (asker.seat and asker.seat.owner) or asker.who.id in waiting else "not-seated"


def _adder(table: Table, asker: _Asker) -> str | None:
    return _host(table, asker) or ("table-full" if len(table.seats) >= table.capacity else None)


def _starter(table: Table, asker: _Asker) -> str | None:
    if not table.mentions().get(asker.who.id):
        return _host(table, asker)
    # Someone on their way is led to the private chat.
    may = asker.rules or asker.seat is None or waits.anyone_may_start(table)
    return None if may else "start-is-for-host"


def _caller(table: Table, asker: _Asker) -> str | None:
    return None if asker.who.standing and asker.who.id in table.mentions() else "join-first"


def _breaker(table: Table, asker: _Asker) -> str | None:
    if asker.rules and asker.who.standing is not Standing.ADMIN and table.is_out(asker.who.id):
        return "you-are-out"
    return _host(table, asker)


def _is_untimed(table: Table) -> bool:
    return table.game.has_hands and not (table.has_clock or table.is_alone or table.on_break)


def _waiter(table: Table, asker: _Asker) -> str | None:
    """Anyone playing, unless it is plain that the others are waiting for them."""
    state, index = table.dealt.state, table.index_of(asker.who.id)
    is_awaited = index in table.game.awaited(state) and not waits.is_offering(table)
    return _playing(table, asker) or ("it-is-your-turn" if is_awaited else None)


def _is_slow(table: Table) -> bool:
    return table.is_slow and table.game.has_hands


def _sleeper(is_asleep: bool) -> Whom:
    def test(table: Table, asker: _Asker) -> str | None:
        is_so = asker.seat and bool(asker.seat.asleep_until) is is_asleep
        return _playing(table, asker) or (None if is_so else "old-button")

    return test


def _learner(table: Table, asker: _Asker) -> str | None:
    seat = asker.seat
    return None if seat and seat.tips and seat.owner and seat.owner.tips else "old-button"


def _onlooker(table: Table, asker: _Asker) -> str | None:
    return None if table.in_group or asker.who.id in table.mentions() else "not-seated"


def _over(holds: Callable[[Table], object] = bool) -> When:
    def test(table: Table) -> str | None:
        is_so = table.phase is Phase.FINISHED and table.game.has_hands and holds(table)
        return None if is_so else "old-button"

    return test


def _inviter(table: Table, asker: _Asker) -> str | None:
    return None if asker.seat and asker.seat.owner else "not-seated"


def _pauser(table: Table, asker: _Asker) -> str | None:
    # Nobody chose an Auto that began by itself, so any player may stop it.
    is_anyones = table.dealt.pace is Pace.UNATTENDED and not _playing(table, asker)
    return None if is_anyones else _host(table, asker)


def _rematcher(table: Table, asker: _Asker) -> str | None:
    who = asker.who
    if table.place.muted and not who.standing:
        return "old-button"  # they would open a lobby that nobody could see
    if who.id in invited_to_rematch(table, who) or (table.rematch_id and who.standing):
        return None
    return kept_out(table, who) or "rematch-is-for-players"


_LOBBY, _PLAYING, _DEALT = (Phase.LOBBY,), (Phase.PLAYING,), (Phase.PLAYING, Phase.PAUSED)
_OPEN = (*_LOBBY, *_DEALT)
_in_lobby = _when(_LOBBY, otherwise="already-started")
_with_hands = _when(_DEALT, lambda table: table.game.has_hands)
RIGHTS: dict[str, tuple[When, Whom]] = {
    "gist": (lambda table: None, lambda table, asker: None),
    "join": (_when(_OPEN, lambda table: table.in_group), _joiner),
    "arrive": (_when(_OPEN, lambda table: table.unseated.arriving), _arriver),
    "invite": (_when(_OPEN, lambda table: table.evening.code), _inviter),
    "link": (_when(_OPEN, lambda table: not table.in_group), _host),
    "menu": (_when(_OPEN, lambda table: not (table.in_group or table.is_alone)), _seated),
    "leave": (_when(_OPEN), _leaver),
    "resume": (_when(_DEALT), _returner),
    "options": (_in_lobby, _host),
    "bot+": (_in_lobby, _adder),
    "call": (
        _when(_LOBBY, lambda t: t.in_group and not t.lobby.called_players, "already-called"),
        _caller,
    ),
    "side": (_when(_LOBBY, lambda table: len(table.owners) > 1 and table.teams), _seated),
    "start": (_in_lobby, _starter),
    "m": (_with_hands, _playing),
    "peek": (_with_hands, _seated),
    "explain": (_with_hands, _seated),
    "no-tips": (_with_hands, _learner),
    "hint": (_when(_PLAYING, lambda table: table.is_alone and table.game.has_hands), _playing),
    "no-more": (_when(_PLAYING, lambda t: _is_slow(t) and t.game.declining_move), _playing),
    "sleep": (_when(_PLAYING, _is_slow), _sleeper(False)),
    "wake": (_when(_PLAYING, _is_slow), _sleeper(True)),
    "lay": (_over(), _onlooker),
    "same-deal": (_over(lambda table: table.is_alone), _seated),
    "flip": (_flipping(*Pace), lambda *asked: _seated(*asked) or _playing(*asked)),
    "auto": (_flipping(Pace.BY_HAND, otherwise="auto-started"), _host),
    "pause": (_flipping(*set(Pace) - {Pace.BY_HAND}, otherwise="auto-paused"), _pauser),
    "finish": (_flipping(*Pace), _host),
    "break": (
        _when(_PLAYING, lambda t: t.has_clock and not t.on_break, "no-clock-to-stop"),
        _breaker,
    ),
    "unbreak": (
        _when(_PLAYING, lambda table: table.on_break, "break-over"),
        lambda *asked: _host(*asked) and _seated(*asked),
    ),
    "remind": (_when(_PLAYING, _is_untimed), _waiter),
    "move-on": (_when(_PLAYING, lambda t: _is_untimed(t) and waits.is_stalled(t)), _waiter),
    "moderate": (_when(_OPEN), _host),
    "rematch": (lambda table: None if table.offers_rematch else "old-button", _rematcher),
}
