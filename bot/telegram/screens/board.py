"""A match as everyone sees it, in the group or, in a game with no hands, in private."""

from bot.tables.action import Action
from bot.tables.table import Phase
from bot.telegram.screens import results
from bot.telegram.screens.hand import ROOMY_TABLE
from bot.telegram.screens.keyboards import Surroundings, rows
from bot.telegram.screens.screen import Memory, Screen, fits_caption
from bot.view import Topic, View
from bot.wording.games import WORDS
from bot.wording.texts import lines, paragraphs

# The board must fit a phone, so the more players it lists the fewer moves it tells.
CAPTION_LINES = 14
MOST_MOVES_TOLD = 3


def render(view: View, around: Surroundings) -> Screen:
    public = view.public
    # A large table has no room to spell out the sides, and leaves that to each hand.
    sides = [Topic.SIDES] if len(public.seats) <= ROOMY_TABLE else []
    head = view.say(Topic.TITLE, Topic.PLAYERS, *sides, Topic.WAITING)
    news = view.say(Topic.SERIES, Topic.NEWS, Topic.ALERT)
    tricks = around.before.tricks.then(public)
    if standings := view.shared.standings:
        # A group gets the standings as a message of their own.
        is_shared = public.has_shared_message
        text = view.say(Topic.PROMPT) if is_shared else results.standings_text(standings)
    elif public.game.only_move:
        trick = lines(view.skipped_tricks(tricks), view.say(Topic.CENTRE), view.story())
        text = paragraphs(head, trick, lines(news, view.say(Topic.PROMPT, Topic.CLOCK)))
    else:
        foot = view.say(Topic.PROMPT, Topic.CLOCK, Topic.CENTRE)
        room = CAPTION_LINES - len(lines(head, news, foot).splitlines())
        story = lines(view.story(max(1, min(MOST_MOVES_TOLD, room))), news)
        text = paragraphs(head, story, foot) if room >= 0 else paragraphs(head, lines(story, foot))
    centre = WORDS[public.settings.game].centre(view.t, public.dealt.view)
    picture = centre if public.settings.pictures and fits_caption(text) else None
    return Screen(text, rows(view, around, *_layout(view)), picture, memory=Memory(tricks=tricks))


def _layout(view: View) -> list[list[Action]]:
    """Return the board's rows. A button that goes leaves a gap, so that no other moves under it."""
    public = view.public
    if public.phase is Phase.FINISHED:
        onward = [[Action.REMATCH, Action.ANOTHER_GAME, Action.NEW_GAME], [Action.MENU]]
        return [] if public.has_shared_message else onward
    controls = [
        [Action.FLIP],
        [Action.AUTO, Action.PAUSE, Action.FINISH],
        [Action.MY_HAND, Action.PLAY],
    ]
    if public.phase is Phase.PAUSED or public.on_break:
        carry_on = [Action.RESUME] if public.on_break else [Action.IM_BACK, Action.NEW_GAME]
        controls = [carry_on, [Action.GAP]] if public.game.only_move else [carry_on]
    if public.is_alone:
        last = [Action.MENU, Action.RULES, Action.STOP, Action.OPEN_TABLE]
        return [[Action.REDEAL], *controls, last]
    last = [Action.MENU, Action.RULES, Action.OPEN_TABLE]
    if not public.has_shared_message:
        return [*controls, last]
    third: list[Action] = [each for each in (Action.BREAK, Action.REMIND) if each in view.scene.can]
    return [[Action.REDEAL], *controls, [Action.JOIN, Action.LEAVE, *(third or [Action.GAP])], last]
