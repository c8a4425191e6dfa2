"""Turning each notice in the outbox into a message."""

from datetime import UTC, datetime
from typing import assert_never

from babel.dates import format_skeleton
from markupsafe import Markup
from msgspec.structs import asdict

from bot.actions.chat.statistics import ALL_TIME, PERIODS
from bot.actions.registry import data
from bot.actions.table import menu
from bot.tables import notices
from bot.tables.action import Action
from bot.tables.notices import Leader, Player, Stats, Top
from bot.tables.table_settings import TURN_SECONDS
from bot.telegram.screens import buttons
from bot.telegram.screens.keyboards import Surroundings
from bot.telegram.screens.pictures import CHART_MARKS, Chart
from bot.telegram.screens.results import round_text, standings_text
from bot.telegram.screens.screen import (
    Attachment,
    Button,
    Keyboard,
    Row,
    Screen,
    fits_caption,
    in_rows,
)
from bot.view import available_actions, dialogs, results
from bot.wording.names import isolated
from bot.wording.play import game_title, games_in_order, table_title
from bot.wording.texts import Texts, lines, paragraphs, texts
from games import record
from games.registry import GAMES
from locales import LANGUAGES


def render(t: Texts, sent: notices.Envelope, around: Surroundings) -> Screen:
    notice = sent.notice
    screen = _screen(t, notice, around)
    if heading := _heading(t, sent):
        screen = screen._replace(text=lines(heading, screen.text))
        if not fits_caption(screen.text):
            screen = screen._replace(picture=None)
    if notice.has_close_button:
        close = (buttons.for_action(t, Action.CLOSE, sent.asker),)
        return screen._replace(keyboard=(*screen.keyboard, close))
    return screen


def _heading(t: Texts, sent: notices.Envelope) -> Markup | None:
    if sent.game and sent.notice.needs_title:
        return t.html("title", game=table_title(t, sent.game, sent.table_number))
    return t.html("table-number", number=sent.table_number) if sent.table_number else None


def _screen(t: Texts, notice: notices.Notice, around: Surroundings) -> Screen:
    match notice:
        case notices.RulesMenu():
            return Screen(t.html("which-rules"), _games(t, Action.RULES_OF_GAME))
        case (
            notices.Text()
            | notices.Confirm()
            | notices.Rules()
            | notices.NextGame()
            | notices.KickMenu()
            | notices.LetBackMenu()
            | notices.Vote()
            | notices.CardsLay()
        ):
            text, actions = dialogs.of(t, notice)
            back = buttons.to_group(t, notice.group) if isinstance(notice, notices.Text) else ()
            return Screen(text, in_rows((*back, *map(buttons.of, actions)), 2))
        case notices.Mention(key, people, game):
            link = Markup('<a href="tg://user?id={}">{}</a>')
            mentions = (
                link.format(id_, isolated(name or t.plain("nameless")))
                for id_, name in people.items()
            )
            return Screen(t.html(key, names=Markup(", ").join(mentions), game=game_title(t, game)))
        case notices.Commitment(game, commitment):
            return Screen(t.html("commitment", game=game_title(t, game), hash=Markup(commitment)))
        case notices.Greeting("welcome" as key):
            url = buttons.group_link(around.username)
            add = (buttons.link(t, Action.ADD_TO_GROUP, url),)
            return Screen(t.html(key), (*_games(t, Action.OPEN_GAME), add))
        case notices.GameMenu(key) | notices.Greeting(key):
            return Screen(t.html(key), _games(t, Action.OPEN_GAME))
        case notices.LiveTable() if around.live_table:
            return Screen(t.html("tap-to-open-table"), (buttons.open_table(t, around.live_table),))
        case notices.LiveTable():
            return Screen(t.html("live-table-is-off"))
        case notices.RoundOver(game, players, result):
            return Screen(round_text(results.round_over(t.of(game), game, result, players)))
        case notices.Standings():
            return _standings(t.of(notice.game), notice)
        case notices.Stats():
            return stats(t, notice)
        case notices.Top():
            return top(t, notice)
        case notices.RecordFile():
            return _record(t, notice)
        case notices.WhichTable(command, tables):
            keys = (
                Button(
                    _table_label(t, each.game, each.number, each.where),
                    data(Action.RUN_COMMAND, command, each.id),
                )
                for each in tables
            )
            return Screen(t.html("which-table"), in_rows(keys, 1))
        case notices.TableMenu(table_id, game, commands, code):
            keys = (
                buttons.of(
                    available_actions.labelled(t, action)._replace(
                        data=data(Action.RUN_COMMAND, command, table_id)
                    )
                )
                for action, command in menu.ENTRIES.items()
                if command in commands
            )
            invite = filter(
                None,
                [buttons.invite(t, around.username, code, game, by_post=around.has_inline_mode)],
            )
            return Screen(t.html("title", game=game_title(t, game)), (*invite, *in_rows(keys, 2)))
        case notices.Kicked(players, target, for_a_day, after_match):
            if for_a_day:
                key = "kicked-for-a-day"
            elif after_match:
                key = "kicked-later"
            else:
                key = "kicked"
            return Screen(t.html(key, name=t.names(players)[target]))
        case notices.LanguageMenu():
            return Screen(t.html("which-language"), in_rows(_languages(t, Action.LANGUAGE), 3))
        case notices.GroupSettings():
            return _group_settings(t, notice)
        case notices.PersonalSettings():
            switches = tuple(_switch(t, name, on) for name, on in asdict(notice).items())
            languages = in_rows(_languages(t, Action.SETTING, "language"), 3)
            return Screen(t.html("personal-settings"), languages + switches)
        case notices.Privacy():
            forget = buttons.for_action(t, Action.FORGET_ME)
            return Screen(t.html("privacy"), ((forget,),))
        case _:
            assert_never(notice)


def _table_label(t: Texts, game: str, number: int, where: str) -> str:
    return " · ".join(filter(None, (table_title(t, game, number), isolated(where))))


def _standings(t: Texts, notice: notices.Standings) -> Screen:
    more = [Action.HOW_CARDS_LAY, Action.MENU] if GAMES[notice.game].has_hands else [Action.MENU]
    keyboard: Keyboard = tuple(
        tuple(buttons.for_action(t, action, notice.table_id) for action in row)
        for row in ([Action.REMATCH, Action.ANOTHER_GAME], more)
    )
    if len(notice.chart) > 1:
        caption = standings_text(results.standings(t, notice, CHART_MARKS))
        if fits_caption(caption):
            return Screen(caption, keyboard, Chart(t.plain("chart-title"), notice.chart))
    return Screen(standings_text(results.standings(t, notice)), keyboard)


def _record(t: Texts, notice: notices.RecordFile) -> Screen:
    content = notice.text.encode()
    date = datetime.fromtimestamp(notice.date, UTC)
    played = record.read(content)
    day = format_skeleton("MMMMd", date, locale=t.language) if notice.date else ""
    caption = t.html(
        "record-caption", game=game_title(t, played.game), day=day, hash=Markup(played.commitment)
    )
    return Screen(
        caption, attachment=Attachment(f"koloda-{played.game}-{date:%Y-%m-%d}.txt", content)
    )


def _games(t: Texts, action: Action) -> Keyboard:
    return in_rows(
        (Button(game_title(t, game), data(action, game)) for game in games_in_order(t)), 2
    )


def _languages(t: Texts, action: Action, *arguments: str) -> Row:
    return tuple(
        buttons.choice(
            texts(code).plain("language-name"), code == t.language, data(action, *arguments, code)
        )
        for code in LANGUAGES
    )


def _switch(t: Texts, name: str, on: bool) -> Row:
    return (
        buttons.switch(
            t.plain(f"setting-{name}"), on, data(Action.SETTING, name, "off" if on else "on")
        ),
    )


def _group_settings(t: Texts, notice: notices.GroupSettings) -> Screen:
    turns = (
        buttons.choice(
            t.duration(each),
            each == notice.turn_seconds,
            data(Action.SETTING, "turn_seconds", each),
        )
        for each in TURN_SECONDS
    )
    languages = in_rows(_languages(t, Action.SETTING, "language"), 3)
    switches = (
        _switch(t, "pictures", notice.pictures),
        _switch(t, "admins_only", notice.admins_only),
    )
    keyboard = (*languages, *in_rows(turns, 3), *switches)
    text = t.html("group-settings", turn=t.duration(notice.turn_seconds))
    return Screen(
        paragraphs(text, t.html("settings-anonymous") if notice.anonymous else None), keyboard
    )


def stats(t: Texts, notice: Stats) -> Screen:
    sections = dialogs.results(t, notice.lines)
    body = paragraphs(
        *(
            lines(each.title, *(game + ": " + told for game, told, _ in each.rows))
            for each in sections
        )
    )
    title = t.html("stats-title", name=notice.name or t.plain("nameless"))
    return Screen(paragraphs(title, body or t.html("stats-empty")))


def top(t: Texts, notice: Top) -> Screen:
    if notice.all_time:
        period = ALL_TIME
    elif notice.last_month:
        period = "last"
    else:
        period = "month"
    titles = {game: game_title(t, game) for game in GAMES} | {"": t.plain("all-games")}
    heading = t.html("top-title", game=titles[notice.game], period=t.plain(f"period-{period}"))
    games = (
        buttons.choice(title, game == notice.game, data(Action.TOP, game, period))
        for game, title in titles.items()
    )
    periods = tuple(
        buttons.choice(
            t.plain(f"period-{each}"), each == period, data(Action.TOP, notice.game, each)
        )
        for each in PERIODS
    )
    body = paragraphs(
        _leaders(t.of(notice.game), notice.least_lost, "losses-of-matches"),
        _leaders(t, notice.leaders, "wins-of-matches" if notice.game else "points-in-matches"),
        t.html("points-explained") if notice.leaders and not notice.game else None,
    )
    empty = t.html("top-empty" if notice.game else "top-no-points")
    return Screen(paragraphs(heading, body or empty), (*in_rows(games, 2), periods))


def _leaders(t: Texts, leaders: tuple[Leader, ...], key: str) -> Markup:
    names = t.names(tuple(Player(leader.name) for leader in leaders))
    return lines(
        *(
            t.html(
                "player-line",
                pointer=f"{leader.place or position}.",
                name=name,
                marks="",
                holding=t.plain(key, count=leader.wins, matches=leader.matches),
            )
            for position, (name, leader) in enumerate(zip(names, leaders, strict=True), start=1)
        )
    )
