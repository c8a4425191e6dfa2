"""The score sheet of «Тысяча»: what the barrel, bolts and the dump do to a deal's scores."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from games.core import Entry, Seat

BARREL = 880
OFF_BARREL = 760
DEALS_ON_BARREL = 3
FALLS_TO_ZERO = 3
BOLTS_TO_PAY = 3
BOLT_COST = 120
DUMP = 555


class Marks(Struct, frozen=True):
    """Marks are what the sheet keeps beside a player's total."""

    bolts: int = 0  # The count starts again when they are paid for.
    on_barrel: bool = False
    barrel_deals: int = 0  # They have been an opponent this often since they got on.
    falls: int = 0  # They have come off the barrel this often. Only `three_barrels` counts it.


@dataclass
class Column:
    """A column is one player's part of the sheet, while a deal is written into it."""

    seat: Seat
    total: int
    marks: Marks
    counts_falls: bool
    changes: list[Entry] = field(default_factory=list)

    def add(self, kind: str, points: int = 0) -> None:
        self.total += points
        self.changes.append(Entry(kind, self.seat, points))

    def move_to(self, kind: str, total: int) -> None:
        self.add(kind, total - self.total)

    def score(self, entry: Entry) -> None:
        if not self.marks.on_barrel or entry.kind == "made":
            self.add(entry.kind, entry.points)
        elif entry.kind == "failed":
            self.add(entry.kind, entry.points)
            self.fall("fell-off-barrel", self.total)
        else:
            self.add("stayed-on-barrel")

    def count_deal_on_barrel(self) -> None:
        self.marks = replace(self.marks, barrel_deals=self.marks.barrel_deals + 1)
        if self.marks.barrel_deals == DEALS_ON_BARREL:
            self.fall("barrel-ran-out", OFF_BARREL)

    def bolt(self) -> None:
        self.marks = replace(self.marks, bolts=(self.marks.bolts + 1) % BOLTS_TO_PAY)
        if self.marks.bolts:
            self.add("bolt")
        else:
            self.add("third-bolt", -BOLT_COST)

    def climb(self) -> None:
        self.move_to("onto-barrel", BARREL)
        self.marks = replace(self.marks, on_barrel=True)

    def fall(self, kind: str, total: int) -> None:
        self.move_to(kind, total)
        falls = self.marks.falls + self.counts_falls
        if falls == FALLS_TO_ZERO:
            self.move_to("third-barrel", 0)
        self.marks = Marks(bolts=self.marks.bolts, falls=falls % FALLS_TO_ZERO)


def write_deal(
    columns: Sequence[Column],
    scores: Sequence[Entry],
    opponents: Collection[Seat],
    trickless: Collection[Seat],
    *,
    dump: bool,
) -> None:
    """Write in a deal, given what each seat would score if nobody were on the barrel."""
    were_on = [column for column in columns if column.marks.on_barrel]
    were_off = [column for column in columns if not column.marks.on_barrel]
    for entry in scores:
        columns[entry.seat].score(entry)
    for column in were_on:
        if column.seat in opponents:
            column.count_deal_on_barrel()
    for column in were_off:
        if column.seat in trickless:
            column.bolt()
    for column in columns:
        if dump and abs(column.total) == DUMP:
            column.move_to("dump", 0)
    climbers = [column for column in were_off if column.total >= BARREL]
    for column in climbers:
        column.climb()
    for column in were_on:
        # Whoever has just won or come off has another total.
        if climbers and column.total == BARREL:
            column.fall("pushed-off-barrel", OFF_BARREL)
