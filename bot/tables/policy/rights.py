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

    # As far as the bot knows, they only hold a link or write from their private chat.
    OUTSIDER = 0
    MEMBER = 1
    ADMIN = 2


class Who(NamedTuple):
    """Someone who looks at a table or asks something of it."""

    id: int
    role: Role = Role.OUTSIDER
    banned: bool = False


class _Asker(NamedTuple):
    """Someone, with what they are at one table."""

    who: Who
    seat: Seat | None
    member: Member | None
    is_in_charge: bool  # The host and the chat's admins are in charge.


# A right has two tests: when the action is possible, and who may ask for it. Each returns the key
# of the text that says why not, or None.
When = Callable[[Table], str | None]
Whom = Callable[[Table, _Asker], str | None]


def objection(action: Action, table: Table, who: Who) -> str | None:
    """Return the key of the text that says why this person may not ask for this, or None."""
    when, whom = RIGHTS[action]
    if key := when(table):
        return key
    if key := whom(table, _asker_at(table, who)):
        return kept_out(table, who) or key
    return None


def possible(table: Table) -> frozenset[Action]:
    """Return the actions that someone or other may ask for, since a group's buttons are shared."""
    return frozenset([action for action, (when, _) in RIGHTS.items() if not when(table)])


def allowed(actions: frozenset[Action], table: Table, who: Who) -> frozenset[Action]:
    """Return those of the possible actions that this person may ask for."""
    asker = _asker_at(table, who)
    return frozenset([action for action in actions if not RIGHTS[action][1](table, asker)])


def kept_out(table: Table, who: Who) -> str | None:
    """Return the key of the text that says that this person is banned or removed, or None."""
    if who.banned:
        return "banned"
    return "removed-from-party" if who.id in table.party.removed else None


def _asker_at(table: Table, who: Who) -> _Asker:
    # During a match, only the acting host is in charge. Otherwise the party's own host is too.
    hosts = (table.host_id,) if table.is_running else (table.host_id, table.party.host_id)
    is_in_charge = who.role is Role.ADMIN or who.id in hosts
    return _Asker(who, table.seat_of(who.id), table.party.member(who.id), is_in_charge)


def _when(
    phases: tuple[Phase, ...],
    holds: Callable[[Table], object] = bool,
    otherwise: str = "old-button",
) -> When:
    """Return a test that passes in these phases, for a table of which `holds` is true."""

    def test(table: Table) -> str | None:
        if table.phase in phases and holds(table):
            return None
        return otherwise if table.is_open else "table-is-over"

    return test


def _flipping(*modes: FlipMode, otherwise: str = "old-button") -> When:
    def test(table: Table) -> str | None:
        if table.phase is not Phase.PLAYING or not table.game.only_move:
            return "old-button" if table.is_open else "table-is-over"
        if table.on_break:
            return "on-a-break"
        return None if table.dealt.flip_mode in modes else otherwise

    return test


def _after_a_match(holds: Callable[[Table], object] = bool) -> When:
    def test(table: Table) -> str | None:
        is_possible = table.phase is Phase.FINISHED and table.game.has_hands and holds(table)
        return None if is_possible else "old-button"

    return test


def _has_company(table: Table) -> bool:
    return not table.is_alone or bool(table.unseated)


def _is_slow(table: Table) -> bool:
    return table.is_slow and table.game.has_hands


def _has_someone_to_remind(table: Table) -> bool:
    if not table.game.has_hands or table.has_clock or table.is_solo or table.on_break:
        return False
    return not table.waits or not all(turn_clock.is_asleep(table, wait) for wait in table.waits)


def _anyone(table: Table, asker: _Asker) -> str | None:
    return None


def _host(table: Table, asker: _Asker) -> str | None:
    return None if asker.is_in_charge else "host-only"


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


def _may_return(table: Table, asker: _Asker) -> str | None:
    if asker.seat is None:
        return "not-seated"
    if asker.seat.left_group and asker.who.role is Role.OUTSIDER:
        return "come-back-in-group"
    if asker.seat.player and table.can_seat(asker.seat.player):
        return "already-seated"
    return kept_out(table, asker.who)


def _may_join(table: Table, asker: _Asker) -> str | None:
    """Let a group's people join, and any party's members sit down."""
    if asker.who.role is Role.OUTSIDER and not asker.member:
        return "join-in-group" if table.group else "join-by-link"
    if asker.seat:
        return _may_return(table, asker)
    if any(person.id == asker.who.id for person in table.waiting):
        return "waiting-for-next"
    if key := kept_out(table, asker.who):
        return key
    return None if members.has_room(table, asker.who.id) else "table-full"


def _is_arriving(table: Table, asker: _Asker) -> bool:
    return any(person.id == asker.who.id for person in table.arriving)


def _arriving(table: Table, asker: _Asker) -> str | None:
    return None if _is_arriving(table, asker) else "old-button"


def _may_add_computer(table: Table, asker: _Asker) -> str | None:
    return _host(table, asker) or ("table-full" if len(table.seats) >= table.capacity else None)


def _may_start(table: Table, asker: _Asker) -> str | None:
    # For someone who is arriving, Start only leads to the private chat.
    if asker.is_in_charge or _is_arriving(table, asker):
        return None
    if asker.seat is None:
        return "host-only"
    return None if table.lobby.is_idle else "start-is-for-host"


def _may_call_players(table: Table, asker: _Asker) -> str | None:
    return None if asker.who.role is not Role.OUTSIDER and asker.member else "join-first"


def _may_flip(table: Table, asker: _Asker) -> str | None:
    return _seated(table, asker) or _playing(table, asker)


def _may_call_break(table: Table, asker: _Asker) -> str | None:
    if asker.is_in_charge and asker.who.role is not Role.ADMIN and table.is_out(asker.who.id):
        return "you-are-out"
    return _host(table, asker)


def _may_remind(table: Table, asker: _Asker) -> str | None:
    """Let anyone who is playing remind the others, unless they alone are awaited."""
    is_awaited = [wait.seat for wait in table.waits] == [table.index_of(asker.who.id)]
    return _playing(table, asker) or ("it-is-your-turn" if is_awaited else None)


def _still_in(table: Table, asker: _Asker) -> str | None:
    return _playing(table, asker) or ("you-are-out" if table.is_out(asker.who.id) else None)


def _awake(table: Table, asker: _Asker) -> str | None:
    is_awake = asker.seat is not None and not asker.seat.sleep.is_on
    return _still_in(table, asker) or (None if is_awake else "old-button")


def _asleep(table: Table, asker: _Asker) -> str | None:
    is_asleep = asker.seat is not None and asker.seat.sleep.is_on
    return _still_in(table, asker) or (None if is_asleep else "old-button")


def _learner(table: Table, asker: _Asker) -> str | None:
    seat = asker.seat
    return None if seat and seat.tips and seat.owner and seat.owner.tips else "old-button"


def _onlooker(table: Table, asker: _Asker) -> str | None:
    return None if table.group or asker.seat or asker.member else "not-seated"


def _may_pause_auto(table: Table, asker: _Asker) -> str | None:
    # Nobody chose an Auto that began by itself, so any player may stop it.
    is_anyones = table.dealt.flip_mode is FlipMode.UNATTENDED and not _playing(table, asker)
    return None if is_anyones else _host(table, asker)


def _host_or_member(table: Table, asker: _Asker) -> str | None:
    return None if asker.is_in_charge else _member(table, asker)


def _host_or_seated(table: Table, asker: _Asker) -> str | None:
    return None if asker.is_in_charge else _seated(table, asker)


def _may_rematch(table: Table, asker: _Asker) -> str | None:
    if not table.home.reachable and asker.who.role is Role.OUTSIDER:
        return "old-button"  # They would open a lobby that nobody could see.
    return None if asker.member else "rematch-is-for-players"


_LOBBY = (Phase.LOBBY,)
_PLAYING = (Phase.PLAYING,)
_DEALT = (Phase.PLAYING, Phase.PAUSED)
_OPEN = (*_LOBBY, *_DEALT)
_ANY = tuple(Phase)
_in_lobby = _when(_LOBBY, otherwise="already-started")
_with_hands = _when(_DEALT, lambda table: table.game.has_hands)
RIGHTS: dict[Action, tuple[When, Whom]] = {
    # These concern the party, and are asked of its latest table.
    Action.JOIN: (_when(_OPEN), _may_join),
    Action.LEAVE: (_when(_ANY), _member),
    Action.INVITE: (_when(_ANY, lambda table: table.home.code), _member),
    Action.NEW_LINK: (_when(_ANY, lambda table: not table.group), _host),
    Action.MENU: (_when(_ANY, _has_company), _host_or_member),
    Action.KICK: (_when(_ANY), _host),
    Action.LET_BACK: (_when(_ANY, lambda t: t.party.removed or t.party.to_remove), _host),
    Action.REMATCH: (lambda table: "already-started" if table.is_open else None, _may_rematch),
    # These concern one table.
    Action.RULES: (_when(_ANY), _anyone),
    Action.ARRIVE: (_when(_OPEN, lambda table: table.arriving), _arriving),
    Action.IM_BACK: (_when(_DEALT), _may_return),
    Action.OPTIONS: (_in_lobby, _host),
    Action.ADD_COMPUTER: (_in_lobby, _may_add_computer),
    Action.CALL: (
        _when(_LOBBY, lambda t: t.group and not t.lobby.called_players, "already-called"),
        _may_call_players,
    ),
    Action.CHANGE_SIDES: (
        _when(_LOBBY, lambda table: len(table.owners) > 1 and table.teams),
        _seated,
    ),
    Action.START: (_in_lobby, _may_start),
    Action.MOVE: (_with_hands, _playing),
    Action.MY_HAND: (_with_hands, _seated),
    Action.EXPLAIN: (_with_hands, _seated),
    Action.NO_TIPS: (_with_hands, _learner),
    Action.HINT: (_when(_PLAYING, lambda table: table.is_solo and table.game.has_hands), _playing),
    Action.NO_MORE: (_when(_PLAYING, lambda table: table.game.declining_move), _still_in),
    Action.ASLEEP: (_when(_PLAYING, _is_slow), _awake),
    Action.AWAKE: (_when(_PLAYING, _is_slow), _asleep),
    Action.REDEAL: (_when(_DEALT, lambda table: table.is_solo and table.waiting), _seated),
    Action.HOW_CARDS_LAY: (_after_a_match(), _onlooker),
    Action.SAME_DEAL: (_after_a_match(lambda table: table.is_alone), _seated),
    Action.FLIP: (_flipping(*FlipMode), _may_flip),
    Action.AUTO: (_flipping(FlipMode.BY_HAND, otherwise="auto-started"), _host),
    Action.PAUSE: (
        _flipping(*set(FlipMode) - {FlipMode.BY_HAND}, otherwise="auto-paused"),
        _may_pause_auto,
    ),
    Action.FINISH: (_flipping(*FlipMode), _host),
    Action.BREAK: (
        _when(_PLAYING, lambda t: t.has_clock and not t.on_break, "no-clock-to-stop"),
        _may_call_break,
    ),
    Action.RESUME: (_when(_PLAYING, lambda table: table.on_break, "break-over"), _host_or_seated),
    Action.REMIND: (_when(_PLAYING, _has_someone_to_remind, "nobody-to-remind"), _may_remind),
    Action.STOP: (_when(_OPEN), _host),
}
