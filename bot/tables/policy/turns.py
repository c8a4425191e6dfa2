"""Moves: whose press counts, what a move does to the table, and who moves for whom."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import msgspec

from bot.tables.happenings import Happening
from bot.tables.match import Match
from bot.tables.policy import history, seats, waits
from bot.tables.seat import Presence
from bot.tables.table import Phase, Table
from bot.tables.waiting import Delivery, TimerFor, Wait, WaitFor
from games import agents, notation
from games.chance import Chance, computer_chance
from games.core import Events, Move, RoundResult, State
from games.options import Options
from games.record import Record
from games.registry import GAMES

logger = logging.getLogger(__name__)

MISSES_BEFORE_AWAY = 2
STAND_IN_LEVEL = "normal"


class Mover(Enum):
    """Who or what makes a move."""

    PLAYER = "player"
    COMPUTER = "computer"
    CLOCK = "clock"
    # The clock moves, but counts no miss: the hand never came, or the move was only an offer.
    EXCUSED = "excused"


_BY_THE_CLOCK = (Mover.CLOCK, Mover.EXCUSED)


@dataclass(frozen=True)
class Step:
    """Where a move leads, or in a game without choices, a run of the same move."""

    by: Mover
    seat: int
    move: Move
    state: State
    events: Events
    number: int


@dataclass(frozen=True)
class Position:
    """As much of a table as is needed to make a move, which can be sent to another process."""

    game: str
    state: State
    seed: bytes
    number: int

    def after(self, by: Mover, seat: int, move: Move) -> Step:
        chance = Chance(self.seed, self.number + 1)
        state, events = GAMES[self.game].play_as(self.state, seat, move, chance)
        return Step(by, seat, move, state, events, self.number + 1)

    def computers_step(self, seat: int, level: str, by: Mover = Mover.COMPUTER) -> Step:
        view = GAMES[self.game].view(self.state, seat)
        chance = computer_chance(self.seed, self.number + 1)
        return self.after(by, seat, agents.choose(self.game, level, view, chance))

    def safe_step(self, seat: int, level: str, by: Mover = Mover.COMPUTER) -> Step:
        """Return the computer's step, or if its strategy fails, the first that is legal."""
        try:
            return self.computers_step(seat, level, by)
        except Exception:
            logger.exception("A computer's strategy failed, so it makes any legal move")
            return self.after(by, seat, GAMES[self.game].moves_of(self.state, seat)[0])

    def following(self, step: Step) -> "Position":
        return Position(self.game, step.state, self.seed, step.number)


def position(table: Table) -> Position:
    return Position(table.game.name, table.dealt.state, table.dealt.seed, table.dealt.number)


def deal(table: Table, options: Options, seed: bytes, now: float) -> None:
    count = len(table.seats)
    values = msgspec.structs.asdict(options)
    commitment = Record(table.game.name, count, values, seed).commitment
    state = table.game.start(count, options, Chance(seed, 0))
    table.match = Match(seed, values, commitment, state, moved_at=now, dealt_at=now)
    table.phase = Phase.PLAYING
    table.note(Happening.DEALT, now)
    waits.settle(table, now, new_round=True)


def stamp(table: Table) -> int:
    """Return the number that a button must carry for its press to count."""
    stage = table.game.stage
    return stage(table.dealt.state) if stage else table.dealt.seen_moves


def objection(table: Table, seat: int, pressed_stamp: int) -> str | None:
    """Return the key of the text that says why a press comes at the wrong time, or None."""
    game, state = table.game, table.dealt.state
    if table.on_break:
        return "on-a-break"
    if pressed_stamp != stamp(table):
        return "stale-your-turn" if game.moves_of(state, seat) else "stale-their-turn"
    # Where several move at once, the rules can say better why a card will not do.
    return None if game.stage or seat in game.awaited(state) else "not-your-turn"


def presses_for(moves: tuple[Move, ...]) -> dict[str, Move]:
    """Return what a tap on each card or word sends: its one move, or `card>` to pick a target."""
    presses: dict[str, Move] = {}
    for move in moves:
        head, _ = notation.split(move)
        presses[head] = notation.aimed(head, "") if head in presses else move
    return presses


def pick(table: Table, seat: int, move: Move) -> bool:
    """Begin choosing a target if that is what this press asks for, and return whether it is."""
    card, target = notation.split(move)
    moves = table.game.moves_of(table.dealt.state, seat)
    wait = table.wait_for(seat)
    # Where several move at once a bare card is a move of its own, and must not turn into another.
    is_whole_move = move == card and (table.game.stage is not None or move in moves)
    if target or is_whole_move or wait is None:
        return False
    if not any(each.startswith(notation.aimed(card, "")) for each in moves):
        return False
    wait.picking = card
    return True


def level_for(table: Table, seat: int) -> str:
    return table.settings.level if table.seats[seat].robot else STAND_IN_LEVEL


def is_still_valid(table: Table, step: Step) -> bool:
    """Return whether a computer's move, thought out while play went on, may now be made."""
    timer = table.timer(TimerFor.COMPUTER, step.seat)
    return timer is not None and step.number == table.dealt.number + 1


def forced_next(table: Table, step: Step) -> Step | None:
    """Return the play of a card that was just drawn, if it is the only move and needs no tap."""
    if step.move != table.game.routine_move or not table.is_open:
        return None
    moves = table.game.moves_of(step.state, step.seat)
    drew_it = len(moves) == 1 and moves[0] in table.seats[step.seat].gained
    return position(table).after(step.by, step.seat, moves[0]) if drew_it else None


def think_again(table: Table, seat: int | None, now: float) -> None:
    """Have the computer think again at once, if it still owes a move that was overtaken."""
    timer = table.timer(TimerFor.COMPUTER, seat)
    if timer and timer.is_thinking:
        timer.at = now


def apply(table: Table, step: Step, now: float) -> RoundResult | None:
    """Make a move at the table. Return the result of the round, if the move ended one."""
    game, match = table.game, table.dealt
    stamp_before = stamp(table)
    before, after = game.view(match.state, None), game.view(step.state, None)
    _count_move(table, step, now)
    history.note_gained(table, step.seat, step.move, step.state, step.events)
    declined = step.move == game.declining_move
    # A pass has no mover, so that a player's news still starts from their last card.
    mover = None if declined else step.seat
    history.tell(table, mover, step.state, step.events, by_clock=step.by in _BY_THE_CLOCK)
    match.state, match.number, match.moved_at = step.state, step.number, now

    result = after.last_round
    new_round = result != before.last_round
    if new_round and game.awaited(step.state):
        _begin_round(table, now)
    if new_round or (game.stage and stamp(table) != stamp_before):
        table.waits, table.timers = [], []
    waits.after_move(table, step.seat, now, declined=declined, new_round=new_round)
    return result if new_round else None


def steps_on_time_out(table: Table, wait: Wait, by: Mover = Mover.CLOCK) -> Iterator[Step]:
    """Yield the moves for the rest of a turn, so that its player is not waited for twice."""
    game, seat = table.game, wait.seat
    here = position(table)
    assert seat is not None
    if wait.what is WaitFor.OFFER and game.declining_move:
        yield here.after(by, seat, game.declining_move)
        return

    def part_of_match(state: State) -> object:
        return game.view(state, None).round, game.stage(state) if game.stage else None

    part, chosen = part_of_match(here.state), list(wait.chosen)
    while True:
        if chosen:  # What they chose and did not confirm is still what they wanted.
            step = here.after(by, seat, chosen.pop(0))
        else:
            step = here.safe_step(seat, STAND_IN_LEVEL, by)
        yield step
        here = here.following(step)
        goes_on = seat in game.awaited(here.state) and part_of_match(here.state) == part
        if not goes_on or game.declining_move in game.moves_of(here.state, seat):
            return


def is_a_miss(wait: Wait) -> bool:
    """Return whether letting this wait run out is held against its player."""
    return wait.what is WaitFor.MOVE and wait.delivery is Delivery.DONE


def count_miss(table: Table, seat: int, now: float) -> None:
    table.seats[seat].misses += 1
    if table.is_open and table.seats[seat].misses >= MISSES_BEFORE_AWAY:
        seats.set_presence(table, seat, Presence.AWAY, now)
    if table.is_open:
        table.note(Happening.TURN_MISSED, now)


def _count_move(table: Table, step: Step, now: float) -> None:
    seat = table.seats[step.seat]
    timer = table.timer(TimerFor.COMPUTER, step.seat)
    if step.by is Mover.PLAYER:
        seat.own_moves += 1
        seat.is_asking = False
        # Others can see a miss being wiped out or a sleeper waking, so a secret move does neither.
        if not table.game.is_secret(step.state):
            seat.misses = 0
            seat.sleep = seat.sleep.end(now)
    # The computer draws and declines for people who are here, and that is not held against them.
    as_a_service = step.by is Mover.COMPUTER and seat.player and not (timer and timer.forfeited)
    declined = step.move == table.game.declining_move and step.by is not Mover.PLAYER
    if not (as_a_service or declined or step.by is Mover.EXCUSED):
        seat.moves += 1


def _begin_round(table: Table, now: float) -> None:
    table.dealt.round_ended_at = table.dealt.seen_moves
    table.note(Happening.ROUND_ENDED, now)
    for seat in table.seats:
        seat.gained = ()
