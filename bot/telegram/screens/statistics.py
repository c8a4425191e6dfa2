"""`/stats` and `/top`."""

from markupsafe import Markup

from bot.actions.chat.standings import ALL_TIME
from bot.tables.notices import Leader, Player, StatLine, Stats, Top
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import Screen, in_rows
from bot.wording.play import game_title
from bot.wording.texts import Texts, lines, paragraphs
from games.registry import GAMES

STREAK_WORTH_TELLING = 2


def stats(t: Texts, notice: Stats) -> Screen:
    def section(key: str, solo: bool) -> Markup | None:
        rows = [_stat_line(t, line) for line in notice.lines if line.solo == solo]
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
    body = paragraphs(
        _leaders(t.of(notice.game), notice.least_lost, "losses-of-matches"),
        _leaders(t, notice.leaders, "wins-of-matches"),
    )
    return Screen(paragraphs(heading, body or t.html("top-empty")), (*in_rows(games, 2), periods))


def _stat_line(t: Texts, line: StatLine) -> Markup:
    t, others = t.of(line.game), line.matches - line.contests
    figures = (
        line.contests and t.plain("losses-of-matches", count=line.losses, matches=line.contests),
        others and t.plain("wins-of-matches", count=line.wins, matches=others),
        line.streak >= STREAK_WORTH_TELLING and t.plain("streak", count=line.streak),
    )
    return Markup("{}: {}").format(
        game_title(t, line.game), "; ".join(f for f in figures if isinstance(f, str))
    )


def _leaders(t: Texts, leaders: tuple[Leader, ...], key: str) -> Markup:
    names = t.names(tuple(Player(leader.name) for leader in leaders))
    scores = [(leader.wins, leader.matches) for leader in leaders]
    return lines(
        *(
            t.html(
                "player-line",
                pointer=f"{scores.index((count, matches)) + 1}.",
                name=name,
                marks="",
                holding=t.plain(key, count=count, matches=matches),
            )
            for name, (count, matches) in zip(names, scores, strict=True)
        )
    )
