"""How a round or a match ended, in words."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from bot.tables.notices import Standings
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.play import event_line
from bot.wording.texts import Names, Texts, lines
from games.core import RoundResult
from games.registry import GAMES

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def verdict(t: Texts, standings: Standings) -> Markup:
    """One sentence that names the winner, or the loser."""
    names, losers = t.names(standings.players), standings.losers
    winners = [name for name, place in zip(names, standings.places, strict=True) if place == 1]
    if losers == () or len(winners) == len(names):
        return t.html("verdict-draw")
    if losers and (len(losers) == 1 or len(winners) > 1):
        return t.html(
            "verdict-loser", names=", ".join(names[seat] for seat in losers), count=len(losers)
        )
    return t.html("verdict-winner", names=", ".join(winners[:8]), count=len(winners))


def ending(t: Texts, standings: Standings) -> Markup | None:
    last = standings.ending
    return event_line(t, last, t.names(standings.players)) if last else None


def explanation(t: Texts, standings: Standings) -> Markup:
    """Why the order is what it is where the figures do not say."""
    names, game = t.names(standings.players), GAMES[standings.game]
    arguments = rules.arguments(game, standings.options)
    uncounted = ", ".join(names[seat] for seat in standings.uncounted[:3])
    return lines(
        t.html("capped", **arguments) if standings.capped else None,
        t.html("order", **arguments, seats=len(names)) if t.has("order") else None,
        t.html("win-not-counted", names=uncounted) if uncounted else None,
    )


def ranking(t: Texts, standings: Standings, legend: str = "") -> list[tuple[str, Names, str]]:
    """For each place: its mark, those who share it, and their score."""
    places, words = standings.places, WORDS[standings.game]
    names = [
        name + (f" {legend[seat]}" if legend else "") + " 🚪" * standings.players[seat].left
        for seat, name in enumerate(t.names(standings.players))
    ]

    def key(seat: int) -> tuple[int, str]:
        return places[seat], words.final_score(t, standings.scores, seat)

    return [
        (_mark(standings, place), tuple(names[seat] for seat in seats), score)
        for (place, score), seats in groupby(sorted(range(len(names)), key=key), key)
    ]


def round_scores(t: Texts, game: str, result: RoundResult, names: Names) -> Sequence[Markup]:
    words, seats = WORDS[game], _best_first(game, result)
    return [line for seat in seats if (line := words.round_line(t, result, seat, names[seat]))]


def round_table(
    t: Texts, game: str, result: RoundResult, names: Names
) -> tuple[tuple[str, str, str], ...]:
    rows = ((names[s], WORDS[game].round_cells(t, result, s)) for s in _best_first(game, result))
    return tuple((name, *cells) for name, cells in rows if cells)


def _best_first(game: str, result: RoundResult) -> list[int]:
    return sorted(range(len(result.scores)), key=lambda s: -WORDS[game].merit(result.scores, s))


def _mark(standings: Standings, place: int) -> str:
    is_last = place == max(standings.places) > 1
    if standings.losers is not None:
        return "💥" if is_last and standings.losers else f"{place}."
    # Last place gets no medal, however few are playing.
    return f"{place}." if is_last else _MEDALS.get(place, f"{place}.")
