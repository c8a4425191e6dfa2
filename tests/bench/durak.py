"""How strong and how sensible Durak's computers are.

python -m tests.bench.durak hard,normal [--games N] [--seed TEXT] [--deck N] [--set KEY]...

It plays the matches that `koloda simulate` does, on one core, and watches seat 0.
"""

import argparse
import hashlib
from collections import Counter
from time import process_time

from games import agents, notation
from games.agents.durak_endgame import Endgame
from games.cards import RANK, STRENGTH, SUIT
from games.chance import Chance, computer_chance
from games.core import PASS, sole_winners
from games.durak import GAME, TAKE

LONG_STOCK = 6
JUDGING_EFFORT = 1_000_000
COUNTED = (
    "won",
    "drawn",
    "lost",
    "capped",
    "wasted a trump",
    "took a lone card early",
    "took a lone card late",
)


def card_of(move):
    return notation.split(move)[0]


def is_trump(view, move):
    return SUIT.get(card_of(move)) == SUIT[view.trump]


def miser(view, chance):
    """Leads from pairs, and takes rather than spend a high trump while the stock is long."""
    if not view.table:
        ranks = Counter(RANK[card] for card in view.hand if not is_trump(view, card))
        return min(
            view.moves, key=lambda c: STRENGTH[c] + 20 * is_trump(view, c) - 2 * ranks[RANK[c]]
        )
    move = agents.durak.normal(view, chance)
    is_dear = is_trump(view, move) and STRENGTH[card_of(move)] > STRENGTH["10S"]
    return TAKE if is_dear and TAKE in view.moves and view.stock >= LONG_STOCK else move


def erratic(view, chance):
    """As `miser`, but one move in four is any plain card."""
    plain = [m for m in view.moves if m not in (TAKE, PASS) and not is_trump(view, m)]
    return chance.choice(plain) if plain and not chance.below(4) else miser(view, chance)


# Styles that `hard` does not imagine when it looks ahead.
STRANGERS = {"miser": miser, "erratic": erratic}


def oddities(view, move):
    has_plain = any(card_of(m) in SUIT and not is_trump(view, m) for m in view.moves)
    is_early, is_lone = view.stock >= LONG_STOCK, move == TAKE and len(view.table) == 1
    beats_plainly = any(not is_trump(view, m) and notation.split(m)[1] in SUIT for m in view.moves)
    findings = {
        "wasted a trump": is_early and has_plain and is_trump(view, move),
        "took a lone card early": is_early and is_lone and beats_plainly,
        "took a lone card late": not is_early and is_lone and beats_plainly,
    }
    return {name for name, found in findings.items() if found}


def watch(levels, options, seed, times):
    """The names of what happened to seat 0 in one match. Its thinking is added to `times`."""
    state, seen, judge = GAME.start(len(levels), options, Chance(seed, 0)), set(), None
    while (seat := GAME.turn(state)) is not None:
        view, chance = GAME.view(state, seat), computer_chance(seed, state.moves + 1)
        began = process_time()
        if stranger := STRANGERS.get(levels[seat]):
            move = stranger(view, chance)
        else:
            move = agents.choose("durak", levels[seat], view, chance)
        if levels[seat] == levels[0] and len(view.moves) > 1:
            times.append(process_time() - began)
        before, (state, _) = state, GAME.play(state, move, chance)
        if seat == 0:
            seen |= oddities(view, move)
        if seat == 0 and levels[0] == "hard" and len(levels) == 2 and not before.stock:
            judge = judge or Endgame(before, 0)
            seen |= verdict(judge, before, state)
    if 0 in sole_winners(GAME.places(state), GAME.sides(len(levels), options)):
        seen.add("won")
    elif "had a won endgame" in seen:
        seen.add("did not win it")
    if GAME.is_drawn(state):
        seen.add("drawn")
    elif GAME.places(state)[0] == max(GAME.places(state)):
        seen.add("lost")
    return seen | ({"capped"} if state.capped else set())


def verdict(judge, before, after):
    was_won = judge.wins(before, JUDGING_EFFORT)
    is_won = was_won and judge.wins(after, JUDGING_EFFORT)
    findings = {
        "had a won endgame": was_won,
        "let it go": was_won and is_won is False,
        "had a move too deep to judge": is_won is None,
    }
    return {name for name, found in findings.items() if found}


def share(count, total, z=1.96):
    """With Wilson's interval."""
    middle = (count + z * z / 2) / (total + z * z)
    half = z * (count * (total - count) / total + z * z / 4) ** 0.5 / (total + z * z)
    return (
        f"{count} of {total}, {count / total:.1%} ({abs(middle - half):.1%} to {middle + half:.1%})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=lambda text: text.split(","))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="koloda")
    parser.add_argument("--set", action="append", default=[], help="an option to turn on")
    parser.add_argument("--deck", type=int, default=36)
    asked, tally, times = parser.parse_args(), Counter(), []
    values = dict.fromkeys(asked.set, True) | {"deck": asked.deck}
    options = GAME.configure(values, len(asked.levels))
    for index in range(asked.games):
        seed = hashlib.sha256(f"{asked.seed}:{index}".encode()).digest()
        tally.update(watch(asked.levels, options, seed, times))
    for name in COUNTED:
        print(f"{name}: {share(tally[name], asked.games)}")
    mean, longest = 1000 * sum(times) / len(times), 1000 * max(times)
    print(f"{len(times)} decisions: mean {mean:.0f} ms, longest {longest:.0f} ms")
    if won := tally["had a won endgame"]:
        print(f"won endgames let go by a move: {share(tally['let it go'], won)}")
        print(f"won endgames not won in the end: {share(tally['did not win it'], won)}")
        print(f"matches with a move too deep to judge: {tally['had a move too deep to judge']}")


if __name__ == "__main__":
    main()
