"""What a lobby promises: the rules that will apply, and how long it will take."""

from math import ceil

from markupsafe import Markup
from msgspec.structs import asdict

from bot.tables.policy.waits import COMPUTER_SECONDS, LONG_TURN_SECONDS
from bot.tables.scene import TableInfo
from bot.wording import rules
from bot.wording.texts import Texts, lines
from games.core import CannotDeal

SECONDS_A_MOVE = 6
SECONDS_A_FLIP = 2
AUTO_SECONDS = 180
CROWD = 5


def terms(t: Texts, table: TableInfo, *, with_hint: bool = True) -> Markup:
    """A hint points to the options, which only the chat has."""
    game = table.game
    seats = min(table.capacity, max(game.min_seats, len(table.seats) + len(table.arriving)))
    try:
        options = game.configure(table.options, seats)
    except CannotDeal as refusal:
        obstacle = t.html(f"cannot-deal-{refusal.reason}", count=game.min_seats)
        return lines(rules.house_rules(t, game, table.options), Markup("⚠️ ") + obstacle)
    values = asdict(options)
    enlarged = any(
        values[name] != table.options.get(name, o.default) for name, o in game.house_rules.items()
    )
    computers = 0 if game.only_move else sum(bool(player.robot) for player in table.players)
    seconds = _seconds(table, game.typical_moves(seats, options), computers / seats)
    return lines(
        rules.house_rules(t, game, values),
        t.html("lobby-larger-pack") if enlarged else None,
        t.html("lobby-level", level=t.plain(f"level-{table.level}").lower()) if computers else None,
        _length(t, seconds),
        t.html("lobby-hint", **rules.arguments(game, values), crowded=str(seats >= CROWD).lower())
        if with_hint and t.has("lobby-hint")
        else None,
    )


def _seconds(table: TableInfo, moves: int, computers_share: float) -> float:
    if table.game.only_move:
        return min(AUTO_SECONDS, moves * SECONDS_A_FLIP)
    # People who choose long turns are not watching their phones, and use a good part of each.
    is_slow = table.turn_seconds >= LONG_TURN_SECONDS
    thought = table.turn_seconds / (3 if is_slow else 10)
    thought = SECONDS_A_MOVE if table.is_private else max(SECONDS_A_MOVE, thought)
    return moves * (thought * (1 - computers_share) + COMPUTER_SECONDS * computers_share)


def _length(t: Texts, seconds: float) -> Markup:
    minutes = ceil(seconds / 60)
    if minutes < 100:
        return t.html("lobby-minutes", count=minutes if minutes < 10 else 5 * round(minutes / 5))
    if minutes < 36 * 60:
        return t.html("lobby-hours", count=round(minutes / 60))
    return t.html("lobby-days", count=round(minutes / 60 / 24))
