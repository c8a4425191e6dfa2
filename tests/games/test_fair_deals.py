from collections import Counter

import pytest

from games import record
from games.chance import Chance
from games.record import BadRecord, Record

SEED = bytes(range(32))
RECORD = Record("war", 3, {"deck": 24, "max_tricks": 5}, SEED, ("flip",) * 5)
TEXT = record.write(RECORD)


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_order_of_four_cards_is_equally_likely():
    orders = Counter(Chance(SEED, number).shuffled("abcd") for number in range(24_000))
    assert len(orders) == 24
    assert chi_squared(orders, 24) < 49.7  # p = 0.001 at 23 degrees of freedom


def test_every_card_of_a_pack_is_equally_likely_anywhere():
    spots = Counter(
        spot
        for number in range(5000)
        for spot in enumerate(Chance(SEED, number).shuffled(range(32)))
    )
    assert len(spots) == 32 * 32
    assert chi_squared(spots, 32 * 32) * 31 / 32 < 1102  # p = 0.001 at 961 degrees of freedom


def test_a_large_bound_is_not_biased_towards_small_numbers():
    chance = Chance(SEED, 0)
    low = sum(chance.below(3 * 2**30) < 2**30 for _ in range(3000))
    assert 900 < low < 1100  # a plain remainder would give 1,500


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "  \n\n").encode("utf-16"),
        TEXT.strip().encode(),
    ],
)
def test_a_record_survives_being_saved_again(saved):
    assert record.read(saved) == RECORD


def test_a_record_cut_short_anywhere_is_refused():
    for length in range(len(TEXT.strip())):
        with pytest.raises(BadRecord):
            record.read(TEXT[:length].encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("flip*5", "flip*4", "do not match the digest"),
        ("flip*5", "flip*999999999", "too large"),
        ("flip*5", "flip*x", "not a move"),
        ("deck=24", "deck=32", "do not match the commitment"),
        ("deck=24", "deck=25", "valid values"),
        ("seed: 00", "seed: 01", "do not match the commitment"),
        ("seats: 3", "seats: 99999999", "at most 50"),
        ("game: war", "game: poker", "no game"),
        ("seats: 3", "seats: 3\nseats: 4", "unexpected line"),
        ("record 1", "record 5", "upgrade"),
        ("record 1", "record 2", "written in format 1"),
        ("digest", " " * record.MAX_BYTES + "digest", "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_an_altered_record_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(BadRecord, match=cause):
        record.read(TEXT.replace(old, new).encode())


def test_a_move_that_the_rules_forbid_is_named_even_under_a_fresh_digest():
    forged = record.write(Record("war", 3, RECORD.options, SEED, ("flip", "7H")))
    with pytest.raises(BadRecord, match="move 2, '7H'"):
        list(record.replay(record.read(forged.encode())))


@pytest.mark.parametrize(("knockout", "version"), [(False, 1), (True, 2)])
def test_a_match_is_written_in_the_oldest_format_that_can_describe_it(knockout, version):
    old = {"lives": 1, "exact_wins": False, "low_cards_zero": False}
    played = Record("hundred", 3, old | {"knockout": knockout}, SEED)
    text = record.write(played)
    assert text.startswith(f"koloda record {version}\n") and ("knockout" in text) == knockout
    assert (played.commitment == Record("hundred", 3, old, SEED).commitment) != knockout
    assert record.read(text.encode()).commitment == played.commitment
