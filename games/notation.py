"""How a move is written: `7S`, `draw`, `JS>H` with a target, and `2@8H>7H` with its seat."""

import re

Seat = int
Move = str

# This matches whatever could be a move. Whether it is one is for a game to say.
PATTERN = r"(?:[0-9]{1,2}@)?[0-9A-Za-z>]{1,12}"

_SEATED = re.compile(r"(0|[1-9][0-9]?)@(.*)")


def split(move: Move) -> tuple[str, str]:
    """Return the card or word, and its target, which may be empty."""
    head, _, target = move.partition(">")
    return head, target


def aimed(card: str, target: str) -> Move:
    return f"{card}>{target}"


def seated(seat: Seat, move: Move) -> str:
    return f"{seat}@{move}"


def unseated(text: str) -> tuple[Seat | None, Move]:
    found = _SEATED.fullmatch(text)
    return (int(found[1]), found[2]) if found else (None, text)
