"""Which message shows a view: the lobby, the board, a hand, or how the table ended."""

from markupsafe import Markup

from bot.tables.action import Action
from bot.tables.table import Phase
from bot.telegram.screens import board, buttons, hand, lobby, results
from bot.telegram.screens.keyboards import Surroundings, rows
from bot.telegram.screens.screen import Screen
from bot.view import Topic, View
from bot.wording.play import table_title
from bot.wording.texts import lines, paragraphs


def for_everyone(view: View, around: Surroundings) -> Screen | None:
    """Return the message that a table's chat shares, or None if it should have none."""
    public = view.public
    if not public.has_shared_message or (public.phase is Phase.CLOSED and not public.play):
        return None
    if public.phase is Phase.CLOSED:
        text = view.say(Topic.TITLE, Topic.PROMPT, Topic.WAITING)
        return Screen(
            text, rows(view, around, [Action.REMATCH, Action.ANOTHER_GAME], [Action.MENU])
        )
    return board.render(view, around) if public.play else lobby.render(view, around)


def for_player(view: View, around: Surroundings) -> Screen | None:
    """Return a player's private message, or None if they should have none."""
    public, scene = view.public, view.scene
    if scene.seat is None or (public.phase is Phase.CLOSED and public.is_alone and not public.play):
        return None
    if public.phase is Phase.LOBBY:
        return lobby.render(view, around)
    is_own_board = not (public.has_shared_message or public.game.has_hands)
    if scene.own and is_own_board and public.phase is not Phase.CLOSED:
        return board.render(view, around)
    if public.phase in (Phase.CLOSED, Phase.FINISHED):
        return _ending(view, around)
    return hand.render(view, around) if scene.own else _for_leaver(view, around)


def _ending(view: View, around: Surroundings) -> Screen:
    text = _result(view) or view.say(Topic.TITLE, Topic.PROMPT, Topic.WAITING)
    onward = [Action.REMATCH, Action.ANOTHER_GAME, Action.NEW_GAME]
    if len(view.public.seats) > hand.ROOMY_TABLE:  # A phone has room for only one row under it.
        return Screen(text, rows(view, around, [*onward, Action.MENU, Action.SAME_DEAL]))
    more = Action.TO_GROUP if buttons.to_group(view.t, around.group) else Action.MENU
    keyboard = rows(view, around, onward, [Action.HOW_CARDS_LAY, Action.SAME_DEAL, more])
    return Screen(lines(view.say(Topic.WHERE), text), keyboard)


def _result(view: View) -> Markup | None:
    standings = view.shared.standings
    last = view.shared.last_round
    if standings is None:
        return None
    last_round = results.round_text(last.beside_standings()) if last and last.rows else None
    return paragraphs(last_round, results.standings_text(standings))


def _for_leaver(view: View, around: Surroundings) -> Screen:
    """Return a screen that stays the same from move to move, so that a leaver costs no edits."""
    game = table_title(view.t, view.public.settings.game, view.public.number)
    head = lines(view.t.html("title", game=game), view.say(Topic.WHERE))
    text = paragraphs(head, view.say(Topic.ASIDE))
    return Screen(text, rows(view, around, [Action.IM_BACK, Action.OPEN_TABLE]))
