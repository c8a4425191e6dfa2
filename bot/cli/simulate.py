"""`koloda simulate`: computers play each other, and their wins and losses are counted."""

import argparse
import json
import sys
from dataclasses import asdict
from math import sqrt

from bot.runtime.errors import Fatal
from games.agents import LEVELS
from games.cards import Cards, parse_cards
from games.core import AnyGame
from games.options import Options, Values, parse_assignment
from games.registry import GAMES, find_game
from games.simulate import Setup, Summary, simulate

DEFAULT_GAMES = 100
MAX_PLAYERS = 10_000
Z_95 = 1.96


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=", ".join(GAMES))
    add("--players", type=int, metavar="N", help="default: the fewest that the game allows")
    add("--games", type=int, metavar="N", help=f"default: {DEFAULT_GAMES}, or 1 with --hand")
    add("--seed", default="koloda", metavar="TEXT", help="the same seed gives the same result")
    add("--preset", metavar="NAME")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
    add("--agents", metavar="LEVEL,...", help=f"one a seat: {', '.join(LEVELS)}")
    add(
        "--hand", action="append", default=[], metavar="CARDS", help="a seat's pile, top card first"
    )
    add("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    games = arguments.games
    if games is None:
        games = 1 if arguments.hand else DEFAULT_GAMES
    try:
        if games < 1:
            raise ValueError("--games must be 1 or more")
        game = find_game(arguments.game)
        piles = _piles(game, arguments.hand)
        chosen = _chosen_rules(game, arguments.preset, arguments.set)
        fewest = game.seats_missing(chosen, 0)
        levels = _levels(arguments.agents, arguments.players, len(piles), fewest)
        options = _options(game, chosen, len(levels))
    except ValueError as error:
        raise Fatal(str(error)) from None
    setup = Setup(game.name, options, levels, arguments.seed, piles)
    with tqdm(total=games, unit="game", leave=False, disable=not sys.stderr.isatty()) as progress:
        summary = simulate(setup, games, progress.update)
    print(json.dumps(asdict(summary)) if arguments.json else _report(setup, summary))


def _piles(game: AnyGame, hands: list[str]) -> tuple[Cards, ...]:
    if hands and not game.start_from:
        valid = ", ".join(name for name, other in GAMES.items() if other.start_from)
        raise ValueError(f"--hand is not for {game.name}; it is valid for: {valid}")
    piles = tuple(map(parse_cards, hands))
    if not all(piles):
        raise ValueError('each --hand needs at least one card, as in --hand "2C AS 10H"')
    return piles


def _levels(agents: str | None, players: int | None, piles: int, fewest: int) -> tuple[str, ...]:
    """Return the level of each seat. Every flag that implies a number of seats must agree."""
    levels = () if agents is None else tuple(level.strip().lower() for level in agents.split(","))
    for level in levels:
        if level not in LEVELS:
            raise ValueError(f"there is no level {level[:30]!r}; valid levels: {', '.join(LEVELS)}")
    counts = {"--players": players, "--agents": len(levels) or None, "--hand": piles or None}
    given = {flag: count for flag, count in counts.items() if count is not None}
    if len(set(given.values())) > 1:
        said = ", ".join(f"{flag} gives {count}" for flag, count in given.items())
        raise ValueError(f"the numbers of seats must agree, but {said}")
    seats = next(iter(given.values()), fewest)
    if seats > MAX_PLAYERS:
        raise ValueError(f"--players must be at most {MAX_PLAYERS}")
    return levels or ("normal",) * seats


def _chosen_rules(game: AnyGame, preset: str | None, assignments: list[str]) -> Values:
    name = None if preset is None else preset.strip().lower()
    if name is not None and name not in game.presets:
        valid = ", ".join(game.presets) or "none"
        raise ValueError(f"{game.name} has no preset {name[:30]!r}; valid presets: {valid}")
    chosen = dict(game.presets.get(name or "", {}))
    chosen |= (parse_assignment(game.house_rules, assignment) for assignment in assignments)
    return chosen


def _options(game: AnyGame, chosen: Values, seats: int) -> Options:
    """Return the game's options, and refuse a rule that it had to adjust to fit the seats."""
    options: Options = game.configure(chosen, seats)
    for option, value in chosen.items():
        if (fitted := getattr(options, option)) != value:
            raise ValueError(
                f"{option}={value} is too small for {seats} players; use {fitted} or more"
            )
    return options


def _report(setup: Setup, summary: Summary) -> str:
    def share(count: int) -> str:
        low, high = _wilson_interval(count, summary.games)
        return f"{count:>7} {count / summary.games:>6.1%} {f'({low:.1%} to {high:.1%})':<18}"

    seats = zip(setup.levels, summary.wins, summary.losses, strict=True)
    rows = [
        f"{seat:>4}  {level:<7}{share(wins)}{share(losses)}".rstrip()
        for seat, (level, wins, losses) in enumerate(seats, start=1)
    ]
    return "\n".join(
        [
            f"{setup.game}, seed {setup.seed!r}, games: {summary.games}",
            f"seat  level     wins {'(95% interval)':>21}     losses {'(95% interval)':>21}",
            *rows,
            f"mean moves {summary.mean_moves:.1f}, mean cards laid {summary.mean_cards:.1f}, "
            f"ended by max_tricks {summary.capped}",
        ]
    )


def _wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% confidence interval of a proportion."""
    centre = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    return max(0, centre - spread) / (trials + Z_95**2), (centre + spread) / (trials + Z_95**2)
