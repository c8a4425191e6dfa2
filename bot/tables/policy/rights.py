"""Who may ask a table for what. The same test decides what is offered and what is accepted."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from bot.tables.action import Action
from bot.tables.match import FlipMode
from bot.tables.party import Member
from bot.tables.policy import members, turn_clock
from bot.tables.seat import Presence, Seat
from bot.tables.table import Phase, Table


class Role(IntEnum):
    """What someone is in the table's chat. Whether they are seated is for the table to say."""

    OUTSIDER = 0  # as far as we know: they hold a link, or write from their private chat
    MEMBER = 1
    ADMIN = 2


class Who(NamedTuple):
    id: int
    role: Role = Role.OUTSIDER
    banned: bool = False


class _Asker(NamedTuple):
    """Someone, with what they are at one table."""

    who: Who
    seat: Seat | None
    member: Member | None
    rules: bool  # as its host, or as an admin


# Each test gives the key of the text that says why not, or None.
When = Callable[[Table], str | None]
Whom = Callable[[Table, _Asker], str | None]


def objection(action: Action, table: Table, who: Who) -> str | None:
    when, whom = RIGHTS[action]
    if key := when(table):
        return key
    key = whom(table, _at(table, who))
    return key and (kept_out(table, who) or key)


def possible(table: Table) -> frozenset[Action]:
    """Return the actions that someone or other may ask for, since a group's buttons are shared."""
    return frozenset([action for action, (when, _) in RIGHTS.items() if not when(table)])


def allowed(actions: frozenset[Action], table: Table, who: Who) -> frozenset[Action]:
    """Return those of the possible actions that this person may ask for."""
    asker = _at(table, who)
    return frozenset([action for action in actions if not RIGHTS[action][1](table, asker)])


def kept_out(table: Table, who: Who) -> str | None:
    if who.banned:
        return "banned"
    return "removed-from-party" if who.id in table.party.removed else None


def _at(table: Table, who: Who) -> _Asker:
    # During a match, only the acting host rules. Otherwise the party's own host does too.
    hosts = (table.host_id,) if table.is_running else (table.host_id, table.party.host_id)
    rules = who.role is Role.ADMIN or who.id in hosts
    return _Asker(who, table.seat_of(who.id), table.party.member(who.id), rules)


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


def _flipping(*modes: FlipMode, otherwise: str = "old-button") -> When:
    def test(table: Table) -> str | None:
        if table.phase is not Phase.PLAYING or not table.game.only_move:
            return "old-button" if table.is_open else "table-is-over"
        return (
            "on-a-break"
            if table.on_break
            else None
            if table.dealt.flip_mode in modes
            else otherwise
        )

    return test


def _after_a_match(holds: Callable[[Table], object] = bool) -> When:
    def test(table: Table) -> str | None:
        is_so = table.phase is Phase.FINISHED and table.game.has_hands and holds(table)
        return None if is_so else "old-button"

    return test


def _has_company(table: Table) -> bool:
    return not table.is_alone or bool(table.unseated)


def _is_slow(table: Table) -> bool:
    return table.is_slow and table.game.has_hands


def _can_remind(table: Table) -> bool:
    if not table.game.has_hands or table.has_clock or table.is_solo or table.on_break:
        return False
    return not table.waits or not all(turn_clock.is_asleep(table, wait) for wait in table.waits)


def _anyone(table: Table, asker: _Asker) -> str | None:
    return None


def _host(table: Table, asker: _Asker) -> str | None:
    return None if asker.rules else "host-only"


def _member(table: Table, asker: _Asker) -> str | None:
    return None if asker.member else "not-seated"


def _seated(table: Table, asker: _Asker) -> str | None:
    if asker.seat and asker.seat.presence is Presence.LEFT:
        return "you-left"
    return None if asker.seat else "not-seated"


def _playing(table: Table, asker: _Asker) -> str | None:
    if asker.seat is None:
        return "not-seated"
    return None if asker.seat.presence is Presence.HERE else "computer-has-your-seat"


def _returner(table: Table, asker: _Asker) -> str | None:
    if asker.seat is None:
        return "not-seated"
    if asker.seat.left_group and not asker.who.role:
        return "come-back-in-group"
    if (player := asker.seat.player) and table.can_seat(player):
        return "already-seated"
    return kept_out(table, asker.who)


def _joiner(table: Table, asker: _Asker) -> str | None:
    """A group's people may join, and any party's members may sit down."""
    if not (asker.who.role or asker.member):
        return "join-in-group" if table.group else "join-by-link"
    if asker.seat:
        return _returner(table, asker)
    if any(person.id == asker.who.id for person in table.waiting):
        return "waiting-for-next"
    return kept_out(table, asker.who) or (
        None if members.has_room(table, asker.who.id) else "table-full"
    )


def _arriver(table: Table, asker: _Asker) -> str | None:
    return None if any(person.id == asker.who.id for person in table.arriving) else "old-button"


def _adder(table: Table, asker: _Asker) -> str | None:
    return _host(table, asker) or ("table-full" if len(table.seats) >= table.capacity else None)


def _starter(table: Table, asker: _Asker) -> str | None:
    if asker.rules or not _arriver(table, asker):  # someone on their way is led to the private chat
        return None
    if asker.seat is None:
        return "host-only"
    return None if table.lobby.is_idle else "start-is-for-host"


def _caller(table: Table, asker: _Asker) -> str | None:
    return None if asker.who.role and asker.member else "join-first"


def _breaker(table: Table, asker: _Asker) -> str | None:
    if asker.rules and asker.who.role is not Role.ADMIN and table.is_out(asker.who.id):
        return "you-are-out"
    return _host(table, asker)


def _waiter(table: Table, asker: _Asker) -> str | None:
    """Anyone playing may remind the others, unless they alone are awaited."""
    is_awaited = [wait.seat for wait in table.waits] == [table.index_of(asker.who.id)]
    return _playing(table, asker) or ("it-is-your-turn" if is_awaited else None)


def _still_in(table: Table, asker: _Asker) -> str | None:
    return _playing(table, asker) or ("you-are-out" if table.is_out(asker.who.id) else None)


def _sleeper(is_asleep: bool) -> Whom:
    def test(table: Table, asker: _Asker) -> str | None:
        is_so = asker.seat and asker.seat.sleep.is_on is is_asleep
        return _still_in(table, asker) or (None if is_so else "old-button")

    return test


def _learner(table: Table, asker: _Asker) -> str | None:
    seat = asker.seat
    return None if seat and seat.tips and seat.owner and seat.owner.tips else "old-button"


def _onlooker(table: Table, asker: _Asker) -> str | None:
    return None if table.group or asker.seat or asker.member else "not-seated"


def _pauser(table: Table, asker: _Asker) -> str | None:
    # Nobody chose an Auto that began by itself, so any player may stop it.
    is_anyones = table.dealt.flip_mode is FlipMode.UNATTENDED and not _playing(table, asker)
    return None if is_anyones else _host(table, asker)


def _menu_user(table: Table, asker: _Asker) -> str | None:
    return _host(table, asker) and _member(table, asker)


def _rematcher(table: Table, asker: _Asker) -> str | None:
    if not table.home.reachable and not asker.who.role:
        return "old-button"  # they would open a lobby that nobody could see
    return None if asker.member else "rematch-is-for-players"


_LOBBY, _PLAYING, _DEALT = (Phase.LOBBY,), (Phase.PLAYING,), (Phase.PLAYING, Phase.PAUSED)
_OPEN, _ANY = (*_LOBBY, *_DEALT), tuple(Phase)
_in_lobby = _when(_LOBBY, otherwise="already-started")
_with_hands = _when(_DEALT, lambda table: table.game.has_hands)
RIGHTS: dict[Action, tuple[When, Whom]] = {
    # These concern the party, and are asked of its latest table.
    Action.JOIN: (_when(_OPEN), _joiner),
    Action.LEAVE: (_when(_ANY), _member),
    Action.INVITE: (_when(_ANY, lambda table: table.home.code), _member),
    Action.NEW_LINK: (_when(_ANY, lambda table: not table.group), _host),
    Action.MENU: (_when(_ANY, _has_company), _menu_user),
    Action.KICK: (_when(_ANY), _host),
    Action.LET_BACK: (_when(_ANY, lambda t: t.party.removed or t.party.to_remove), _host),
    Action.REMATCH: (lambda table: "already-started" if table.is_open else None, _rematcher),
    # These concern one table.
    Action.RULES: (_when(_ANY), _anyone),
    Action.ARRIVE: (_when(_OPEN, lambda table: table.arriving), _arriver),
    Action.IM_BACK: (_when(_DEALT), _returner),
    Action.OPTIONS: (_in_lobby, _host),
    Action.ADD_COMPUTER: (_in_lobby, _adder),
    Action.CALL: (
        _when(_LOBBY, lambda t: t.group and not t.lobby.called_players, "already-called"),
        _caller,
    ),
    Action.CHANGE_SIDES: (
        _when(_LOBBY, lambda table: len(table.owners) > 1 and table.teams),
        _seated,
    ),
    Action.START: (_in_lobby, _starter),
    Action.MOVE: (_with_hands, _playing),
    Action.MY_HAND: (_with_hands, _seated),
    Action.EXPLAIN: (_with_hands, _seated),
    Action.NO_TIPS: (_with_hands, _learner),
    Action.HINT: (_when(_PLAYING, lambda table: table.is_alone and table.game.has_hands), _playing),
    Action.NO_MORE: (_when(_PLAYING, lambda table: table.game.declining_move), _still_in),
    Action.ASLEEP: (_when(_PLAYING, _is_slow), _sleeper(False)),
    Action.AWAKE: (_when(_PLAYING, _is_slow), _sleeper(True)),
    Action.REDEAL: (_when(_DEALT, lambda table: table.is_solo and table.waiting), _seated),
    Action.HOW_CARDS_LAY: (_after_a_match(), _onlooker),
    Action.SAME_DEAL: (_after_a_match(lambda table: table.is_alone), _seated),
    Action.FLIP: (_flipping(*FlipMode), lambda *asked: _seated(*asked) or _playing(*asked)),
    Action.AUTO: (_flipping(FlipMode.BY_HAND, otherwise="auto-started"), _host),
    Action.PAUSE: (
        _flipping(*set(FlipMode) - {FlipMode.BY_HAND}, otherwise="auto-paused"),
        _pauser,
    ),
    Action.FINISH: (_flipping(*FlipMode), _host),
    Action.BREAK: (
        _when(_PLAYING, lambda t: t.has_clock and not t.on_break, "no-clock-to-stop"),
        _breaker,
    ),
    Action.RESUME: (
        _when(_PLAYING, lambda table: table.on_break, "break-over"),
        lambda *asked: _host(*asked) and _seated(*asked),
    ),
    Action.REMIND: (_when(_PLAYING, _can_remind, "nobody-to-remind"), _waiter),
    Action.STOP: (_when(_OPEN), _host),
}
