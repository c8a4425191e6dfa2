"""A player's private message during a match: what has happened, and their cards as buttons."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.tables.action import Action
from bot.telegram.screens import buttons, hand_layout
from bot.telegram.screens.hand_layout import Layout
from bot.telegram.screens.keyboards import Surroundings, rows
from bot.telegram.screens.screen import Button, Keyboard, Memory, Screen, height
from bot.view import Topic, View, available_actions
from bot.view.available_actions import AvailableAction
from bot.wording.games import WORDS
from bot.wording.texts import lines, paragraphs

PHONE_LINES = 28
FEWEST_MOVES = 2
LINES_TO_A_ROW = 2  # A row of buttons is as tall as this many lines.
# With more players than this a hand lists them in a running line, to leave room for the moves.
ROOMY_TABLE = 5
ROOMY_HAND = 16  # A larger hand has one more card in each row.
# A keyboard holds 100 buttons. Only a double pack can near that, so twins then share a button.
MAX_CARD_BUTTONS = 80


def render(view: View, around: Surroundings) -> Screen:
    picked = next((c for c in view.cards if c.subject == view.scene.picking and c.targets), None)
    layout, keyboard = _cards(view, around.before.layout, picked)
    way_back = Action.IM_BACK if Action.IM_BACK in view.scene.can else Action.RESUME
    keyboard += rows(view, around, [Action.ADJUST], [Action.MOVE, way_back])
    if picked:
        prompt = view.t.html("pick-target", card=view.t.card(picked.subject))
        keyboard += _targets(view, picked)
    else:
        prompt = view.say(Topic.PROMPT, Topic.CLOCK)
        keyboard += _harmless_row(view, around)
    keyboard += rows(
        view,
        around,
        [Action.REDEAL],
        [Action.REMIND, Action.ASLEEP, Action.AWAKE, Action.HINT, Action.STOP],
    )
    text = _text(view, prompt, PHONE_LINES - LINES_TO_A_ROW * len(keyboard))
    return Screen(text, keyboard, memory=Memory(layout))


def _text(view: View, prompt: Markup, room: int) -> Markup:
    """Return the fullest text that fits in so many lines, or else the shortest."""
    foot = lines(prompt, view.say(Topic.CENTRE))
    for parts in _drafts(view):
        text = paragraphs(*parts, foot)
        if height(text) <= room:
            break
    return text


def _drafts(view: View) -> Iterator[tuple[Markup, Markup, Markup]]:
    """Yield a heading, news and advice, shorter each time. Tips go first, and moves last."""
    intro, tips = view.say(Topic.INTRO), view.say(Topic.TIPS).splitlines()
    recap, moves = view.say(Topic.RECAP, Topic.SERIES), view.story(hits_first=True)
    alerts = view.say(Topic.NEWS, Topic.ALERT, Topic.ASIDE)
    news = lines(recap, moves, alerts)

    def heading(players: Topic) -> Markup:
        return view.say(Topic.TITLE, Topic.WHERE, players, Topic.SIDES, Topic.WAITING)

    is_roomy = len(view.public.seats) <= ROOMY_TABLE
    head = heading(Topic.PLAYERS if is_roomy else Topic.PLAYERS_IN_BRIEF)
    for count in range(len(tips), -1, -1):
        yield head, news, lines(intro, *tips[:count])
    head = heading(Topic.PLAYERS_IN_BRIEF)
    yield head, news, intro
    if moves:  # The last round is old news by now.
        news = lines(moves, alerts)
        yield head, news, intro
    # Whoever has asked what to do wants the answer more than the list of players.
    players = () if view.scene.is_asking else (Topic.PLAYERS_IN_BRIEF, Topic.SIDES)
    head = view.say(Topic.TITLE, *players)
    yield head, news, intro
    if moves:
        news = lines(view.story(FEWEST_MOVES, hits_first=True), alerts)
        yield head, news, intro
    # A learner needs advice more than the players, and a small table's recap has their totals.
    if view.say(Topic.ADVICE) or (is_roomy and not moves and view.say(Topic.RECAP)):
        yield view.say(Topic.TITLE), news, intro


def _cards(view: View, before: Layout, picked: AvailableAction | None) -> tuple[Layout, Keyboard]:
    """Return where the cards lie, and their buttons. They keep still while any can be played."""
    public = view.public
    prefix = available_actions.move_prefix(public)
    cards = view.cards if len(view.cards) <= MAX_CARD_BUTTONS else [*dict.fromkeys(view.cards)]
    laid = [e.card for e in public.dealt.events if e.mover == view.scene.seat and e.card]
    per_row = WORDS[public.settings.game].cards_per_row
    layout = hand_layout.arrange(
        [card.subject for card in cards],
        per_row + 1 if len(cards) > ROOMY_HAND else per_row,
        before if any(card.mood for card in cards) else (),
        laid[-1] if laid else "",
    )
    keys = {card.subject: buttons.move(card, prefix, is_picked=card == picked) for card in cards}
    return layout, tuple(tuple(keys.get(card, buttons.GAP) for card in row) for row in layout)


def _targets(view: View, picked: AvailableAction) -> Keyboard:
    public = view.public
    prefix = available_actions.move_prefix(public)
    targets = (Button(to.label, prefix + to.move, style="success") for to in picked.targets)
    return ((*targets, buttons.for_action(view.t, Action.UNPICK, public.id, public.dealt.stamp)),)


def _harmless_row(view: View, around: Surroundings) -> Keyboard:
    """Return the row that a slip from the moves, or a second tap on a target, lands on."""
    first = Action.TO_GROUP if view.public.has_shared_message else Action.MENU
    ways_out = [first, Action.OPEN_TABLE]
    if not rows(view, around, ways_out):
        ways_out = [Action.RULES]
    return rows(view, around, [Action.EXPLAIN, *ways_out])
