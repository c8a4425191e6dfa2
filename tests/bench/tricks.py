"""The first seat's strength in the games with tricks, beyond what `koloda simulate` counts.

python -m tests.bench.tricks thousand MATCHES [SEED]   `hard` against two of `normal`
python -m tests.bench.tricks hearts DEALS [SEED]       `hard` against three of OpenSpiel's ISMCTS
"""

import hashlib
import random
import statistics
import sys
import time
from math import sqrt

from bot.cli.simulate import Z_95, _wilson_interval
from games import agents, hearts, thousand
from games.chance import Chance, computer_chance
from games.core import sole_winners
from tests.harness.openspiel import Mirror

SIMULATIONS = 1000
EXPLORATION = 20  # OpenSpiel's returns run from 0 to 26.


def timed_choice(game, level, state, seed, number, times):
    view, began = game.view(state, game.turn(state)), time.process_time()
    move = agents.choose(game.name, level, view, computer_chance(seed, number))
    if level == "hard" and len(view.moves) > 1 and not getattr(view, "choosing", ()):
        times.append(time.process_time() - began)
    return move


def share(count, trials):
    low, high = _wilson_interval(count, trials)
    return f"{count} of {trials}, {count / trials:.1%} ({low:.1%} to {high:.1%})"


def watch_thousand(seeds, times):
    game, wins, made = thousand.GAME, 0, []
    for seed in seeds:
        state, number = game.start(3, thousand.Options(rounds=2), Chance(seed, 0)), 0
        has_bid = False
        while state.turn is not None:
            number, before = number + 1, state
            level = "normal" if state.turn else "hard"
            move = timed_choice(game, level, state, seed, number, times)
            has_bid |= level == "hard" and state.phase == "bidding" and move != "pass"
            state, _ = game.play(state, move, Chance(seed, number))
            if state.last_round != before.last_round:
                if has_bid and before.declarer == 0:
                    made.append(state.last_round.ending.kind == "made")
                has_bid = False
        wins += sole_winners(game.places(state), range(3)) == [0]
    print(f"wins {share(wins, len(seeds))}")
    print(f"makes the contracts that it bid for: {share(sum(made), len(made))}")


def watch_hearts(seeds, times):
    import pyspiel

    game, points = hearts.GAME, []
    for seed in seeds:
        state, number = game.start(4, hearts.Options(target=1), Chance(seed, 0)), 0
        mirror, luck = Mirror(pyspiel, state), random.Random(seed).getrandbits(30)
        evaluator = pyspiel.RandomRolloutEvaluator(1, luck)
        rival = pyspiel.ISMCTSBot(luck, evaluator, EXPLORATION, SIMULATIONS)
        while state.turn is not None:
            number += 1
            # OpenSpiel 2.0.2 crashes if it searches while cards are passed, so all pass alike.
            if state.turn and not hearts.choosing(state) and len(game.moves(state)) > 1:
                move = mirror.card(rival.step(mirror.state))
            else:
                move = timed_choice(game, "hard", state, seed, number, times)
            mirror.play(move)
            state, _ = game.play(state, move, Chance(seed, number))
        points.append(state.totals[0])
    mean, spread = statistics.fmean(points), Z_95 * statistics.stdev(points) / sqrt(len(points))
    print(f"takes {mean:.2f} points a deal ({mean - spread:.2f} to {mean + spread:.2f})")


if __name__ == "__main__":
    name, count, *label = sys.argv[1:]
    label = label[0] if label else "koloda"
    seeds = [hashlib.sha256(f"{label}:{index}".encode()).digest() for index in range(int(count))]
    times = []
    {"thousand": watch_thousand, "hearts": watch_hearts}[name](seeds, times)
    print(f"thinks for {1000 * statistics.fmean(times):.0f} ms, at most {1000 * max(times):.0f}")
