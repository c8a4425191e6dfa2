"""A deal recomputed from the manual alone. Nothing here imports Koloda's code."""

import hashlib
import re
import subprocess

from tests.harness.process import COMMAND, ROOT, environment

RECORD = ROOT / "tests" / "bot" / "released" / "record-1-maumau.txt"
FIELDS = dict(re.findall(r"^(\w+): (.*(?:\n  .*)*)", RECORD.read_text(), re.M))


def sha256(*words):
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def test_the_manuals_listing_deals_the_same_cards():
    manual, listing = (ROOT / "docs" / "fair-deals.md").read_text("utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], listing)
    hands, top = listing["first_maumau_deal"](bytes.fromhex(FIELDS["seed"]), int(FIELDS["seats"]))

    printed = subprocess.check_output([COMMAND, "replay", RECORD], env=environment(), text=True)
    dealt = re.findall(r"^  seat \d: (.*)", printed, re.M)[: len(hands)]
    assert [sorted(hand) for hand in hands] == [sorted(line.split()) for line in dealt]
    assert top == re.search(r"pile: (\w+)", printed)[1]


def test_the_commitment_and_the_digest_are_as_the_manual_says():
    commitment = sha256(*(FIELDS[name] for name in ("seed", "game", "seats", "options")))
    runs = (word.partition("*") for word in FIELDS["moves"].split())
    moves = [move for move, _, count in runs for _ in range(int(count or 1))]
    assert (commitment, sha256(commitment, *moves)) == (FIELDS["commitment"], FIELDS["digest"])
