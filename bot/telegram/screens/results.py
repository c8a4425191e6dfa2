"""Round results, standings and statistics."""

from markupsafe import Markup

from bot.actions.standings import ALL_TIME
from bot.tables.notices import Leader, Player, RoundOver, Standings, Stats, Top
from bot.telegram.screens import buttons, parts
from bot.telegram.screens.pictures.chart import MARKS, Chart
from bot.telegram.screens.screen import Screen, fits_caption, in_rows
from bot.wording.games import WORDS
from bot.wording.play import event_line, game_title
from bot.wording.texts import Texts, lines, paragraphs
from games.registry import GAMES


def round_over(t: Texts, notice: RoundOver) -> Screen:
    result, names, words = notice.result, t.names(notice.players), WORDS[notice.game]
    seats = (
        lines(
            t.html(
                "round-line" if cards else "round-line-empty",
                name=names[seat],
                cards=" ".join(map(t.card, cards)),
                points=t.plain("points", count=result.points[seat]),
                score=words.score(t, result.scores, seat),
            ),
            words.remark(t, result, seat),
        )
        for seat, cards in enumerate(result.hands)
    )
    title = t.html("round-title", round=result.number)
    return Screen(paragraphs(lines(title, event_line(t, result.ending, names)), lines(*seats)))


def standings(t: Texts, notice: Standings) -> Screen:
    keyboard = (
        (
            buttons.named(t, "rematch", "rematch", notice.table_id, style="success"),
            *buttons.new_game(t),
        ),
        (buttons.named(t, "record", "record", notice.table_id),),
    )
    if len(notice.chart) > 1 and fits_caption(caption := _standings_text(t, notice, MARKS)):
        return Screen(caption, keyboard, Chart(t.plain("chart-title"), notice.chart))
    return Screen(_standings_text(t, notice, ""), keyboard)


def stats(t: Texts, notice: Stats) -> Screen:
    def section(key: str, solo: bool) -> Markup | None:
        rows = [
            t.html(
                "stats-line",
                game=game_title(t, line.game),
                score=t.plain("wins-of-matches", wins=line.wins, matches=line.matches),
                streak=line.streak,
            )
            for line in notice.lines
            if line.solo == solo
        ]
        return lines(t.html(key), *rows) if rows else None

    body = paragraphs(section("stats-with-people", False), section("stats-with-computers", True))
    title = t.html("stats-title", name=notice.name or t.plain("nameless"))
    return Screen(paragraphs(title, body or t.html("stats-empty")))


def top(t: Texts, notice: Top) -> Screen:
    period = ALL_TIME if notice.all_time else "month"
    titles = {game: game_title(t, game) for game in GAMES} | {"": t.plain("all-games")}
    heading = t.html("top-title", game=titles[notice.game], period=t.plain(f"period-{period}"))
    games = (
        buttons.choice(title, game == notice.game, "top", game, period)
        for game, title in titles.items()
    )
    periods = tuple(
        buttons.choice(t.plain(f"period-{each}"), each == period, "top", notice.game, each)
        for each in ("month", ALL_TIME)
    )
    body = _leaders(t, notice.leaders) or t.html("top-empty")
    return Screen(paragraphs(heading, body), (*in_rows(games, 2), periods))


def _standings_text(t: Texts, notice: Standings, legend: str) -> Markup:
    return paragraphs(
        lines(
            t.html("standings-title", game=game_title(t, notice.game)),
            t.html("standings-capped") if notice.capped else None,
            t.html("standings-drawn") if max(notice.places) == 1 else None,
        ),
        parts.ranking(t, notice.game, notice.players, notice.places, notice.scores, legend),
        t.html(
            "win-not-counted",
            names=", ".join(t.names(notice.players)[seat] for seat in notice.uncounted[:3]),
        )
        if notice.uncounted
        else None,
        lines(t.html("today"), _leaders(t, notice.today)) if notice.today else None,
        lines(
            parts.commitment_line(t, notice.commitment),
            t.html("digest", hash=Markup(notice.digest)),
        ),
    )


def _leaders(t: Texts, leaders: tuple[Leader, ...]) -> Markup:
    names = t.names(tuple(Player(leader.name) for leader in leaders))
    scores = [(leader.wins, leader.matches) for leader in leaders]
    return lines(
        *(
            t.html(
                "player-line",
                pointer=f"{scores.index((wins, matches)) + 1}.",
                name=name,
                marks="",
                holding=t.plain("wins-of-matches", wins=wins, matches=matches),
            )
            for name, (wins, matches) in zip(names, scores, strict=True)
        )
    )
