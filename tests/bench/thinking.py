"""How long the hard computer thinks, at the smallest and largest tables.

python -m tests.bench.thinking
"""

import time

from games import agents
from games.chance import Chance, computer_chance
from games.registry import GAMES

DECISIONS = 300


def thinking_times(game, seats, values):
    times, state, number = [], None, 0
    while len(times) < DECISIONS:
        number += 1
        if state is None or game.turn(state) is None:
            state = game.start(seats, game.configure(values, seats), Chance(bytes(32), number))
        view, began = game.view(state, game.turn(state)), time.process_time()
        move = agents.choose(game.name, "hard", view, computer_chance(bytes(32), number))
        if len(view.moves) > 1:
            times.append(time.process_time() - began)
        state, _ = game.play(state, move, Chance(bytes(32), number))
    return times


if __name__ == "__main__":
    for each in (game for game in GAMES.values() if game.has_hands):
        for count in (each.min_seats, each.max_seats):
            for preset, rules in {"default": {}, **each.presets}.items():
                seconds = thinking_times(each, count, rules)
                mean, longest = 1000 * sum(seconds) / len(seconds), 1000 * max(seconds)
                table = f"{each.name}, {count} seats, {preset}"
                print(f"{table}: mean {mean:.0f} ms, longest {longest:.0f} ms")
