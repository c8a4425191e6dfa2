"""How a round or a match ended."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from bot.tables.notices import Player, Standings
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.names import as_html
from bot.wording.play import event_line, game_title, side_mark, trick_taken
from bot.wording.texts import Texts, lines, listed
from games.core import RoundResult
from games.registry import GAMES

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Row(NamedTuple):
    # This is a name, or the mark of a place.
    head: Markup
    body: Markup
    figure: Markup


class Result(NamedTuple):
    title: Markup
    lead: Markup
    rows: tuple[Row, ...]
    notes: Markup
    lead_says_all: bool = False  # The rows would tell a reader nothing new.

    def beside_standings(self) -> "Result":
        """Return a last round without its totals, because the standings have those."""
        rows = (row._replace(figure=Markup()) for row in self.rows if row.body)
        return self._replace(rows=tuple(rows))


def round_line(row: Row) -> Markup:
    return row.head + ": " + Markup(" · ").join(filter(None, (row.body, row.figure)))


@lru_cache(maxsize=2048)  # A result stays on show into the next round, until each player has moved.
def round_over(t: Texts, game: str, result: RoundResult, players: tuple[Player, ...]) -> Result:
    words, names = WORDS[game], t.names(players)
    seats = sorted(range(len(names)), key=lambda seat: -words.merit(result.scores, seat))
    cells = ((names[seat], words.round_cells(t, result, seat)) for seat in seats)
    return Result(
        t.html("round-title", round=result.number),
        lines(*(event_line(t, each, names) for each in (result.ending, *result.effects))),
        tuple(Row(as_html(name), *each) for name, each in cells if each),
        lines(*(words.round_note(t, result, seat, names[seat]) for seat in seats)),
    )


def standings(t: Texts, notice: Standings, legend: str = "") -> Result:
    names, game = t.names(notice.players), GAMES[notice.game]
    arguments = rules.arguments(game, notice.options)
    unearned = [names[seat] for seat in notice.uncounted if seat not in notice.excused]
    is_shared_escape = notice.losers is not None and notice.places.count(1) > 1
    tells_unearned = bool(unearned) and not is_shared_escape
    excused = [names[seat] for seat in notice.excused]
    rows = _ranking(t, notice, legend)
    return Result(
        t.html("standings-title", game=game_title(t, notice.game)),
        lines(_verdict(t, notice), _finale(t, notice)),
        rows,
        lines(
            t.html("capped", **arguments) if notice.capped else None,
            t.html("order", **arguments, seats=len(names)) if t.has("order") else None,
            t.html("win-not-counted", names=t.joined(unearned, 3)) if tells_unearned else None,
            t.html("match-not-counted", names=t.joined(excused, 3)) if excused else None,
            waiting(t, notice.waiting),
            t.html("practice") if notice.is_practice else None,
            _today(t, notice),
        ),
        _verdict_says_all(notice, rows),
    )


def waiting(t: Texts, people: tuple[Player, ...]) -> Markup | None:
    if not people:
        return None
    return t.html("waiting", names=t.joined(t.names(people), 3), count=len(people))


def winners(notice: Standings) -> tuple[int, ...]:
    """Return the seats that may be crowned: those in first place whose win counts."""
    first = (seat for seat, place in enumerate(notice.places) if place == 1 < max(notice.places))
    return tuple(seat for seat in first if seat not in notice.uncounted)


def _finale(t: Texts, notice: Standings) -> Markup | None:
    game, words, names = GAMES[notice.game], WORDS[notice.game], t.names(notice.players)
    if notice.ending:
        return event_line(t, notice.ending, names)
    if not notice.final:
        return None
    view = game.view(msgspec.json.decode(notice.final, type=game.state), None)
    if not game.only_move:
        return words.finale(t, view, names)
    return lines(
        t.html("last-trick", trick=notice.moves),
        words.finale(t, view, names) or words.centre_text(t, view, names),
        words.trick(t, view, notice.events, names),
        trick_taken(t, notice.events[:1], names),
    )


def _verdict(t: Texts, notice: Standings) -> Markup:
    """Return a sentence that names the winner or the loser, or in teams one for each side."""
    names, losers = t.names(notice.players), notice.losers
    if losers == () or max(notice.places) == 1:
        return t.html("verdict-draw")
    crowned = [names[seat] for seat in winners(notice)]
    won = t.html("verdict-winner", names=t.joined(crowned), count=len(crowned)) if crowned else None
    if not losers:
        return won or t.html("verdict-no-winner")
    lost = t.html("verdict-loser", names=t.joined([names[n] for n in losers]), count=len(losers))
    if GAMES[notice.game].teams(notice.options, len(names)):
        return lines(won, lost)
    return won if won and notice.places.count(1) == 1 < len(losers) else lost


def _ranking(t: Texts, notice: Standings, legend: str) -> tuple[Row, ...]:
    teams = GAMES[notice.game].teams(notice.options, len(notice.players))
    names = [
        side_mark(teams, seat)
        + name
        + (f" {legend[seat]}" if legend else "")
        + (" 🚪" if notice.players[seat].left else "")
        for seat, name in enumerate(t.names(notice.players))
    ]

    def key(seat: int) -> tuple[int, str]:
        return notice.places[seat], WORDS[notice.game].final_score(t, notice.scores, seat)

    return tuple(
        Row(_mark(notice, place), listed([names[n] for n in seats], len(names)), Markup(score))
        for (place, score), seats in groupby(sorted(range(len(names)), key=key), key)
    )


def _verdict_says_all(notice: Standings, rows: tuple[Row, ...]) -> bool:
    """Return whether the rows only part the losers, whom the verdict names, from the rest."""
    has_details = any(row.figure for row in rows) or any(each.left for each in notice.players)
    return notice.losers is not None and len(rows) <= 2 and not has_details


def _mark(notice: Standings, place: int) -> Markup:
    is_last = place == max(notice.places) > 1
    if notice.losers is not None:
        return Markup("💥" if is_last and notice.losers else f"{place}.")
    # Last place gets no medal, however few are playing.
    return Markup(f"{place}." if is_last else _MEDALS.get(place, f"{place}."))


def _today(t: Texts, notice: Standings) -> Markup | None:
    if not notice.today:
        return None
    names = t.names(tuple(Player(leader.name) for leader in notice.today))
    tally = Markup(", ").join(
        as_html(name) + f"\u00a0{leader.wins}"
        for name, leader in zip(names, notice.today, strict=True)
    )
    if notice.losers is not None:
        return t.html("evening-losses", players=tally)
    return t.html(
        "evening-wins" if GAMES[notice.game].only_move else "evening-points", players=tally
    )
