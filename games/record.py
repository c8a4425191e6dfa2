"""The record of a finished match: a small text file from which anyone can replay it."""

import hashlib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from charset_normalizer import from_bytes

from games import notation
from games.chance import Chance
from games.core import Events, IllegalMove, Move, State
from games.options import Values, parse_assignment, spell
from games.registry import GAMES, find_game

VERSION = 4  # This is the newest format.
MAX_BYTES = 1_000_000
MAX_MOVES = 100_000
MAX_SEATS = 50

_FIELDS = ("game", "seats", "options", "seed", "commitment", "moves", "digest")


class BadRecord(ValueError):
    """The message names the cause."""


@dataclass(frozen=True)
class Record:
    game: str
    seats: int
    options: Values
    seed: bytes
    moves: tuple[Move, ...] = ()

    @property
    def version(self) -> int:
        """Return the oldest format that can describe this match."""
        game = GAMES[self.game]
        return max(
            game.record_format,
            *(game.house_rules[name].record_format for name in _written_options(self)),
            1,
        )

    @property
    def commitment(self) -> str:
        """Return a hash that fixes the deal without revealing it. The moves are no part of it."""
        return _sha256(f"{self.seed.hex()} {self.game} {self.seats} {_spell(self)}")

    @property
    def digest(self) -> str:
        return _sha256(" ".join((self.commitment, *self.moves)))


def write(record: Record) -> str:
    runs = ((move, len(list(run))) for move, run in groupby(record.moves))
    moves = " ".join(move if count == 1 else f"{move}*{count}" for move, count in runs)
    lines = (
        f"koloda record {record.version}",
        f"game: {record.game}",
        f"seats: {record.seats}",
        f"options: {_spell(record)}",
        f"seed: {record.seed.hex()}",
        f"commitment: {record.commitment}",
        textwrap.fill(f"moves: {moves}", 76, subsequent_indent="  "),
        f"digest: {record.digest}",
    )
    return "\n".join(lines) + "\n"


def read(data: bytes) -> Record:
    version, fields = _read_fields(_decode(data))
    for name in ("seed", "commitment", "digest"):
        if not re.fullmatch(r"[0-9a-fA-F]{64}", fields[name]):
            raise BadRecord(f"the {name} is not 64 hex digits: the file is cut short or altered")
    if not re.fullmatch(r"[0-9]{1,2}", fields["seats"]) or int(fields["seats"]) > MAX_SEATS:
        raise BadRecord(f"the number of seats must be at most {MAX_SEATS}: the file was altered")
    try:
        game = find_game(fields["game"])
        options = dict(
            parse_assignment(game.house_rules, text) for text in fields["options"].split()
        )
        in_force = game.configure(options, int(fields["seats"]))
    except ValueError as error:
        raise BadRecord(f"the file was altered: {error}") from None
    seed, moves = bytes.fromhex(fields["seed"]), _read_moves(fields["moves"])
    record = Record(game.name, int(fields["seats"]), options, seed, moves)
    if version != record.version:
        raise BadRecord(
            f"such a match is written in format {record.version}, not {version}: altered"
        )
    if version > 1 and any(getattr(in_force, name) != value for name, value in options.items()):
        raise BadRecord("that many seats cannot have been dealt with these options: altered")
    if record.commitment != fields["commitment"].lower():
        raise BadRecord("the seed, game, seats or options do not match the commitment: altered")
    if record.digest != fields["digest"].lower():
        raise BadRecord("the moves do not match the digest: the file was altered")
    return record


def replay(record: Record) -> Iterator[tuple[State, Events]]:
    """Yield the state after the deal, and then after each move."""
    game = GAMES[record.game]
    options = game.configure(record.options, record.seats)
    state = game.start(record.seats, options, Chance(record.seed, 0))
    yield state, ()
    for number, move in enumerate(record.moves, start=1):
        if game.stage and notation.unseated(move)[0] not in range(record.seats):
            raise BadRecord(f"move {number}, {move!r}, does not begin with a seat, as 0@7S does")
        try:
            state, events = game.play(state, move, Chance(record.seed, number))
        except IllegalMove as refusal:
            raise BadRecord(f"move {number}, {move!r}, is illegal ({refusal.reason})") from None
        yield state, events


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadRecord(f"the file is too large for a record (over {MAX_BYTES:,} bytes)")
    if not (readings := from_bytes(data, threshold=100, cp_isolation=["utf_8", "utf_16"])):
        raise BadRecord("this is not a Koloda record: it is not a text file")
    return str(readings.best())


def _read_fields(text: str) -> tuple[int, dict[str, str]]:
    heading, *lines = [line.strip() for line in text.strip().splitlines()] or [""]
    version = re.fullmatch(r"koloda\s+record\s+([0-9]{1,6})", heading)
    if not version:
        raise BadRecord("this is not a Koloda record: it must begin 'koloda record'")
    if int(version[1]) > VERSION:
        raise BadRecord(f"the record has format {version[1]}, above {VERSION}: upgrade Koloda")
    fields: dict[str, list[str]] = {}
    words: list[str] = []
    for line in lines:
        name, colon, value = (part.strip() for part in line.partition(":"))
        if colon and name in _FIELDS and name not in fields:
            words = fields[name] = value.split()
        elif colon or (line and not fields):
            raise BadRecord(f"unexpected line {line[:30]!r}: the file was altered")
        else:
            words += line.split()
    for name in _FIELDS:
        if name not in fields:
            raise BadRecord(f"there is no '{name}:' line: the file is cut short or altered")
    return int(version[1]), {name: " ".join(value) for name, value in fields.items()}


def _read_moves(text: str) -> tuple[Move, ...]:
    moves: list[Move] = []
    for word in text.split():
        run = re.fullmatch(rf"({notation.PATTERN})(?:\*([0-9]{{1,12}}))?", word)
        if not run:
            raise BadRecord(f"{word[:20]!r} is not a move: the file was altered")
        count = int(run[2] or 1)
        if len(moves) + count > MAX_MOVES:
            raise BadRecord(f"the record is too large: over {MAX_MOVES:,} moves")
        moves += [run[1]] * count
    return tuple(moves)


def _written_options(record: Record) -> list[str]:
    """Return the sorted names of the options that a record spells out."""
    known = GAMES[record.game].house_rules
    return [
        name
        for name, value in sorted(record.options.items())
        if known[name].record_format == 1 or value != known[name].default
    ]


def _spell(record: Record) -> str:
    return " ".join(f"{name}={spell(record.options[name])}" for name in _written_options(record))


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
