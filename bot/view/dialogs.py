"""The notices that either front end can show to the person who asked: words, and what to tap."""

from typing import NamedTuple, assert_never

from markupsafe import Markup

from bot.actions.registry import data
from bot.tables import notices
from bot.tables.action import Action
from bot.tables.notices import StatLine
from bot.view.available_actions import AvailableAction, answers_to, at_table, labelled
from bot.view.results import Result, Row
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
    actions: tuple[AvailableAction, ...] = ()


def of(t: Texts, notice: Worded) -> Dialog:
    match notice:
        case notices.Text(key, args, _, buttons, table_id):
            onward = tuple(at_table(t, action, table_id) for action in buttons)
            return Dialog(t.html(key, **localised(t, args)), onward)
        case notices.Confirm(None):
            return Dialog(t.html("confirm-forget"), (labelled(t, Action.CONFIRM_FORGET),))
        case notices.Confirm(table_id):
            stop = labelled(t, Action.CONFIRM_STOP, table_id)
            return Dialog(t.html("confirm-stop"), (stop,))
        case notices.Rules(game, options, level):
            title = t.html("title", game=game_title(t, game))
            text = rules.in_full(t.of(game), GAMES[game], options)
            return Dialog(paragraphs(title, text, rules.level(t, level) if level else None))
        case notices.KickMenu(table_id, players, targets):
            people = (
                _choice(Action.KICK_PERSON, t.names(players)[position], table_id, user_id)
                for position, user_id in targets.items()
            )
            return Dialog(t.html("kick-whom"), tuple(people))
        case notices.LetBackMenu(table_id, removed):
            ways_back = (
                _choice(Action.LET_PERSON_BACK, name, table_id, user_id)
                for user_id, name in zip(removed, t.names(tuple(removed.values())), strict=True)
            )
            return Dialog(t.html("let-back-whom"), tuple(ways_back))
        case notices.NextGame(table_id):
            games = (
                _choice(Action.CHOOSE_GAME, game_title(t, game), table_id, game)
                for game in games_in_order(t)
            )
            return Dialog(t.html("choose-game"), tuple(games))
        case notices.Vote(_, _, players, by, target):
            key = "vote-stop" if target is None else "vote-kick"
            names = t.names(players)
            return Dialog(t.html(key, by=names[by], name=names[target or 0]), answers_to(t, notice))
        case notices.CardsLay(table_id, text, players, key):
            whole = labelled(t, Action.RECORD, table_id, key)
            return Dialog(_cards_lay(t, record.read(text.encode()), t.names(players)), (whole,))
        case _:
            assert_never(notice)


def _choice(action: Action, label: str, *arguments: object) -> AvailableAction:
    return AvailableAction(action, label, data(action, *arguments))


def _cards_lay(t: Texts, played: record.Record, names: tuple[str, ...]) -> Markup:
    t = t.of(played.game)
    game = GAMES[played.game]
    states = (state for state, _ in record.replay(played))
    first = next(states)
    hands = (
        t.html("opening-hand", name=name, cards=t.cards(game.view(first, seat).hand))
        for seat, name in enumerate(names)
    )
    return paragraphs(
        t.html("cards-lay-title", game=game_title(t, played.game)),
        lines(t.html("opening-hands"), *hands),
        WORDS[played.game].luck(t, first, states, names),
    )


def results(t: Texts, kept: tuple[StatLine, ...]) -> list[Result]:
    """Return a person's own results, with friends and against computers."""
    sections = {
        key: tuple(_result(t.of(line.game), line) for line in kept if line.solo == solo)
        for key, solo in (("stats-with-people", False), ("stats-with-computers", True))
    }
    return [Result(t.html(key), Markup(), rows, Markup()) for key, rows in sections.items() if rows]


def _result(t: Texts, line: StatLine) -> Row:
    others = line.matches - line.contests
    figures = []
    if line.contests:
        figures.append(t.plain("losses-of-matches", count=line.losses, matches=line.contests))
    if others:
        figures.append(t.plain("wins-of-matches", count=line.wins, matches=others))
    if line.streak >= STREAK_WORTH_TELLING:
        figures.append(t.plain("streak", count=line.streak))
    told = "; ".join(figures)
    level = f" · {t.plain(f'level-{line.level}').lower()}" if line.level else ""
    return Row(as_html(game_title(t, line.game) + level), as_html(told), Markup())
