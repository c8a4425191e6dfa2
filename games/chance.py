"""All the chance in a match, drawn from its seed. docs/fair-deals.md specifies the method."""

import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

SEED_BYTES = 32
_WORD_RANGE = 2**32


class Chance:
    """This draws the random numbers of one move. The first deal is move 0."""

    def __init__(self, seed: bytes, move_number: int, stream: str = "cards") -> None:
        self._words = _words(seed, f"{stream}:{move_number}")

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of `bound` would favour small results.
        limit = _WORD_RANGE - _WORD_RANGE % bound
        word = next(self._words)
        while word >= limit:
            word = next(self._words)
        return word % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)


def computer_chance(seed: bytes, move_number: int) -> Chance:
    """Return a separate stream, so that how a computer thinks never changes the cards."""
    return Chance(seed, move_number, "computer")


def _words(seed: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(seed, f"{label}:{block}".encode(), "sha256"))
