"""A post: an invitation until someone presses on it, and from then on the party's table."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.tables.action import Action
from bot.tables.notices import NextGame
from bot.tables.table import Phase
from bot.telegram.screens import board, buttons, lobby
from bot.telegram.screens.keyboards import Surroundings, rows
from bot.telegram.screens.screen import Button, Keyboard, Screen, in_rows
from bot.view import Topic, View, dialogs
from bot.view.links import start_link
from bot.wording.play import game_title
from bot.wording.texts import Texts, lines, paragraphs

# An invitation's one button is `i:<code>:<language>:<key>`, which is all that the bot will ever
# learn of the post. Each later button is `p:<code>:<the usual data>`.
INVITATION, TABLE = "i", "p"
NO_PREVIEW = {"is_disabled": True}


def invitation(t: Texts, username: str, poster: str, game: str, code: str, key: str) -> Screen:
    name = poster or t.plain("nameless")
    text = lines(
        t.html("post-invitation", name=name, game=game_title(t, game)), t.of(game).html("pitch")
    )
    join = buttons.for_action(t, Action.JOIN)
    join = replace(join, data=f"{INVITATION}:{code}:{t.language}:{key}")
    return Screen(paragraphs(text, _link(t, username, code)), ((join,),))


def table(view: View, around: Surroundings, code: str, *, lists_games: bool) -> Screen:
    """Return what a group would see, with no picture, since an edit of a post cannot upload."""
    screen = _as_in_a_group(view, around)
    keyboard = _next_games(view) if lists_games else rows(view, around, *_layout(view))
    return Screen(
        paragraphs(screen.text, _link(view.t, around.username, code)),
        tuple(tuple(_with_code(button, code) for button in row) for row in keyboard),
        memory=screen.memory,
    )


def void(t: Texts) -> Screen:
    return Screen(t.html("post-void"))


def _as_in_a_group(view: View, around: Surroundings) -> Screen:
    if view.public.phase is Phase.CLOSED:
        return Screen(view.say(Topic.TITLE, Topic.PROMPT, Topic.WAITING))
    return board.render(view, around) if view.public.play else lobby.render(view, around)


def _layout(view: View) -> list[list[Action]]:
    """Return the post's rows. Options and moderation are left to the host's private screen."""
    public = view.public
    # These keep their place at the deal, so that Leave never slides under a finger.
    seats = [Action.JOIN, Action.LEAVE]
    if public.phase is Phase.LOBBY:
        return [[Action.OPEN_TABLE], seats, [Action.RULES, Action.START]]
    if public.phase in (Phase.FINISHED, Phase.CLOSED):
        return [[Action.REMATCH, Action.ANOTHER_GAME]]
    if public.phase is Phase.PAUSED or public.on_break:
        controls = [[Action.RESUME if public.on_break else Action.IM_BACK]]
    else:
        flipping = [Action.AUTO, Action.PAUSE, Action.FINISH]
        controls = [[Action.FLIP], flipping, [Action.MY_HAND, Action.PLAY]]
    return [[Action.REDEAL], *controls, seats, [Action.RULES, Action.OPEN_TABLE]]


def _next_games(view: View) -> Keyboard:
    return in_rows(map(buttons.of, dialogs.of(view.t, NextGame(view.public.id)).actions), 2)


def _link(t: Texts, username: str, code: str) -> Markup:
    """Return the party's link as a line of text, because a forward loses the buttons."""
    return Markup('<a href="{}">{}</a>').format(start_link(username, code), t.html("post-link"))


def _with_code(button: Button, code: str) -> Button:
    return replace(button, data=f"{TABLE}:{code}:{button.data}") if button.data else button
