"""Turning each notice in the outbox into a message."""

from typing import assert_never

from bot.actions.preferences import TURN_SECONDS
from bot.tables import notices
from bot.telegram.screens import buttons, results
from bot.telegram.screens.screen import Attachment, Button, Keyboard, Row, Screen, in_rows
from bot.wording import rules
from bot.wording.answers import localised
from bot.wording.play import game_title
from bot.wording.texts import Texts, paragraphs, texts
from games.registry import GAMES
from locales import LANGUAGES


def letter(t: Texts, notice: notices.Notice, username: str) -> Screen:
    match notice:
        case notices.Text(key, args, new_game):
            return Screen(t.html(key, **localised(t, args)), (buttons.new_game(t),) * new_game)
        case notices.GameMenu("welcome" as key):
            link = f"https://t.me/{username}?startgroup=hello"
            invite = (Button(buttons.label(t, "add-to-group"), url=link),)
            return Screen(t.html(key), (*_games(t, "open"), invite))
        case notices.GameMenu(key):
            return Screen(t.html(key), _games(t, "open"))
        case notices.Rules(game, options):
            if game is None:
                return Screen(t.html("which-rules"), _games(t, "rules"))
            return Screen(rules.rules(t.of(game), GAMES[game], options))
        case notices.RoundOver():
            return results.round_over(t.of(notice.game), notice)
        case notices.Standings():
            return results.standings(t.of(notice.game), notice)
        case notices.Stats():
            return results.stats(t, notice)
        case notices.Top():
            return results.top(t, notice)
        case notices.RecordFile(text):
            file = Attachment("koloda-record.txt", text.encode())
            return Screen(t.html("record-caption"), attachment=file)
        case notices.KickMenu(table_id, players, targets):
            choices = (
                Button(t.names(players)[position], buttons.data("kick", table_id, user_id))
                for position, user_id in targets.items()
            )
            return Screen(t.html("kick-whom"), in_rows(choices, 2))
        case notices.Vote(table_id, at, players, by, target):
            key, names = "vote-stop" if target is None else "vote-kick", t.names(players)
            agree = buttons.named(t, "agree", "second", table_id, at, style="danger")
            return Screen(t.html(key, by=names[by], name=names[target or 0]), ((agree,),))
        case notices.Kicked(players, target, for_a_day):
            return Screen(
                t.html("kicked-for-a-day" if for_a_day else "kicked", name=t.names(players)[target])
            )
        case notices.LanguageMenu():
            return Screen(t.html("which-language"), in_rows(_languages(t, "language"), 3))
        case notices.GroupSettings():
            return _group_settings(t, notice)
        case notices.PersonalSettings(silent, auto_draw):
            switches = (_switch(t, "silent", silent), _switch(t, "auto_draw", auto_draw))
            languages = in_rows(_languages(t, "set", "language"), 3)
            return Screen(t.html("personal-settings"), languages + switches)
        case notices.Privacy():
            forget = buttons.named(t, "forget-me", "forget", style="danger")
            return Screen(t.html("privacy"), ((forget,),))
        case _:
            assert_never(notice)


def _games(t: Texts, verb: str) -> Keyboard:
    return in_rows((Button(game_title(t, game), buttons.data(verb, game)) for game in GAMES), 2)


def _languages(t: Texts, *action: str) -> Row:
    return tuple(
        buttons.choice(texts(code).plain("language-name"), code == t.language, *action, code)
        for code in LANGUAGES
    )


def _switch(t: Texts, name: str, on: bool) -> Row:
    return (buttons.switch(t.plain(f"setting-{name}"), on, "set", name, "off" if on else "on"),)


def _group_settings(t: Texts, notice: notices.GroupSettings) -> Screen:
    turns = (
        buttons.choice(_duration(t, each), each == notice.turn_seconds, "set", "turn_seconds", each)
        for each in TURN_SECONDS
    )
    languages = in_rows(_languages(t, "set", "language"), 3)
    keyboard = (*languages, *in_rows(turns, 3), _switch(t, "pictures", notice.pictures))
    text = t.html("group-settings", turn=_duration(t, notice.turn_seconds))
    return Screen(
        paragraphs(text, t.html("settings-anonymous") if notice.anonymous else None), keyboard
    )


def _duration(t: Texts, seconds: int) -> str:
    if seconds % 3600 == 0:
        return t.plain("hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return t.plain("minutes", count=seconds // 60)
    return t.plain("seconds", count=seconds)
