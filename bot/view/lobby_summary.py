"""What a lobby promises: the rules that will apply, and how long it will take."""

from math import ceil

from markupsafe import Markup
from msgspec.structs import asdict

from bot.tables.policy.timers import COMPUTER_SECONDS
from bot.tables.scene import Public
from bot.tables.table_settings import NO_CLOCK
from bot.wording import rules
from bot.wording.texts import Texts, lines
from games.core import CannotDeal
from games.options import spell

SECONDS_A_MOVE = 6
SECONDS_A_FLIP = 2
# With this, the estimate agrees with the benchmark of a match played across a day.
SHARE_OF_A_TURN = 1 / 14
AUTO_SECONDS = 180
CROWD = 5


def promised(t: Texts, public: Public) -> Markup:
    """Return the rules that will apply and how long the match will take, or why it cannot start."""
    game, asked = public.game, public.settings.options
    seats = _expected_seats(public)
    try:
        options = game.configure(asked, seats)
    except CannotDeal as refusal:
        obstacle = t.html(f"cannot-deal-{refusal.reason}", count=game.min_seats)
        return lines(rules.house_rules(t, game, asked), Markup("⚠️ ") + obstacle)
    values = asdict(options)
    enlarged = any(values[n] != asked.get(n, o.default) for n, o in game.house_rules.items())
    computers = 0 if game.only_move else sum(bool(player.robot) for player in public.players)
    return lines(
        rules.house_rules(t, game, values),
        t.html("lobby-larger-pack") if enlarged else None,
        rules.level(t, public.settings.level) if computers else None,
        _clock(t, public, game.typical_moves(seats, options), computers / seats),
    )


def hint(t: Texts, public: Public) -> Markup | None:
    arguments = rules.arguments(public.game, public.settings.options)
    crowded = spell(_expected_seats(public) >= CROWD)
    return t.html("lobby-hint", **arguments, crowded=crowded) if t.has("lobby-hint") else None


def _clock(t: Texts, public: Public, moves: int, computers_share: float) -> Markup:
    seconds = public.settings.turn_seconds
    if seconds == NO_CLOCK and not public.is_alone:
        return t.html("lobby-no-clock")
    length = _length(t, _expected_seconds(public, moves, computers_share))
    if public.is_alone or public.game.only_move:
        return length
    return t.html("lobby-turn", length=length, turn=t.duration(seconds))


def _expected_seats(public: Public) -> int:
    expected = min(public.capacity, len(public.seats) + len(public.arriving))
    return expected + public.game.seats_missing(public.settings.options, expected)


def _expected_seconds(public: Public, moves: int, computers_share: float) -> float:
    if public.game.only_move:
        return min(AUTO_SECONDS, moves * SECONDS_A_FLIP)
    # People who choose long turns are not watching their phones, and use a share of each.
    turn = 0 if public.is_alone else public.settings.turn_seconds
    thought = max(SECONDS_A_MOVE, turn * SHARE_OF_A_TURN)
    return moves * (thought * (1 - computers_share) + COMPUTER_SECONDS * computers_share)


def _length(t: Texts, seconds: float) -> Markup:
    minutes = ceil(seconds / 60)
    if minutes < 100:
        return t.html("lobby-minutes", count=minutes if minutes < 10 else 5 * round(minutes / 5))
    if minutes < 36 * 60:
        return t.html("lobby-hours", count=round(minutes / 60))
    return t.html("lobby-days", count=round(minutes / 60 / 24))
