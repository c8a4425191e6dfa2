"""The notices that either front end can show to the person who asked: words, and what to tap."""

from typing import NamedTuple, assert_never

from markupsafe import Markup

from bot.tables import notices
from bot.tables.notices import StatLine
from bot.view.available_actions import Action, answers_to, data, named, simple
from bot.view.results import Row, Sheet
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.names import as_html
from bot.wording.play import game_title, games_in_order, localised
from bot.wording.texts import Texts, lines, paragraphs
from games import record
from games.registry import GAMES

STREAK_WORTH_TELLING = 2

Worded = (
    notices.Text
    | notices.Confirm
    | notices.Rules
    | notices.NextGame
    | notices.KickMenu
    | notices.LetBackMenu
    | notices.Vote
    | notices.CardsLay
)


class Dialog(NamedTuple):
    text: Markup
    actions: tuple[Action, ...] = ()


def of(t: Texts, notice: Worded) -> Dialog:
    match notice:
        case notices.Text(key, args, _, buttons, table_id):
            onward = tuple(simple(t, name, table_id) for name in buttons)
            return Dialog(t.html(key, **localised(t, args)), onward)
        case notices.Confirm(None):
            return Dialog(t.html("confirm-forget"), (named(t, "forget-me", "erase"),))
        case notices.Confirm(table_id):
            stop = Action("stop-for-good", t.plain("button-stop"), data("stop", table_id))
            return Dialog(t.html("confirm-stop"), (stop,))
        case notices.Rules(game, options, level):
            assert game is not None
            title = t.html("title", game=game_title(t, game))
            text = rules.in_full(t.of(game), GAMES[game], options)
            return Dialog(paragraphs(title, text, rules.level(t, level) if level else None))
        case notices.KickMenu(table_id, players, targets):
            people = (
                Action("person", t.names(players)[position], data("kick", table_id, user_id))
                for position, user_id in targets.items()
            )
            return Dialog(t.html("kick-whom"), tuple(people))
        case notices.LetBackMenu(table_id, removed):
            ways_back = (
                Action("person", name, data("let-back", table_id, user_id))
                for user_id, name in zip(removed, t.names(tuple(removed.values())), strict=True)
            )
            return Dialog(t.html("let-back-whom"), tuple(ways_back))
        case notices.NextGame(table_id):
            games = (
                Action("game", game_title(t, game), data("game", table_id, game))
                for game in games_in_order(t)
            )
            return Dialog(t.html("choose-game"), tuple(games))
        case notices.Vote(_, _, players, by, target):
            key, names = "vote-stop" if target is None else "vote-kick", t.names(players)
            return Dialog(t.html(key, by=names[by], name=names[target or 0]), answers_to(t, notice))
        case notices.CardsLay(table_id, text, players, key):
            whole = named(t, "record", "record", table_id, key)
            return Dialog(_cards_lay(t, record.read(text.encode()), t.names(players)), (whole,))
        case _:
            assert_never(notice)


def _cards_lay(t: Texts, played: record.Record, names: tuple[str, ...]) -> Markup:
    t, states = t.of(played.game), (state for state, _ in record.replay(played))
    game, first = GAMES[played.game], next(states)
    hands = (
        t.html("opening-hand", name=name, cards=t.cards(game.view(first, seat).hand))
        for seat, name in enumerate(names)
    )
    return paragraphs(
        t.html("cards-lay-title", game=game_title(t, played.game)),
        lines(t.html("opening-hands"), *hands),
        WORDS[played.game].luck(t, first, states, names),
    )


def results(t: Texts, kept: tuple[StatLine, ...]) -> list[Sheet]:
    """A person's own, with friends and against computers."""
    sections = {
        key: tuple(_result(t.of(line.game), line) for line in kept if line.solo == solo)
        for key, solo in (("stats-with-people", False), ("stats-with-computers", True))
    }
    return [Sheet(t.html(key), Markup(), rows, Markup()) for key, rows in sections.items() if rows]


def _result(t: Texts, line: StatLine) -> Row:
    others = line.matches - line.contests
    figures = (
        line.contests and t.plain("losses-of-matches", count=line.losses, matches=line.contests),
        others and t.plain("wins-of-matches", count=line.wins, matches=others),
        line.streak >= STREAK_WORTH_TELLING and t.plain("streak", count=line.streak),
    )
    told = "; ".join(each for each in figures if isinstance(each, str))
    level = f" · {t.plain(f'level-{line.level}').lower()}" if line.level else ""
    return Row(as_html(game_title(t, line.game) + level), as_html(told), Markup())
