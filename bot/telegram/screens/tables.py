"""A view laid out as a message: the lobby, the board that the group sees, or a player's hand."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from bot.tables.model import Phase
from bot.tables.notices import GroupLink
from bot.telegram.screens import buttons, hand_layout
from bot.telegram.screens.screen import Button, Keyboard, Memory, Row, Screen, fits_caption, in_rows
from bot.view import Topic, View, available_actions
from bot.view.available_actions import data
from bot.view.links import start_link
from bot.view.results import Sheet
from bot.wording.games import WORDS
from bot.wording.play import table_title
from bot.wording.texts import lines, paragraphs

# The board must fit a phone, so the more players it lists the fewer moves it tells.
LINES_FOR_PLAYERS_AND_MOVES = 10
MOST_MOVES_TOLD = 3
MOVES_BESIDE_INTRO = 2
# With more players than this, an explanation or tips take the place of the moves.
SMALL_TABLE = 3
ROW_CHARACTERS = 26  # that fit across a narrow phone
ROOMY_HAND = 16
# A keyboard holds 100 buttons. Only a double pack can near that, so twins then share a button.
MAX_CARD_BUTTONS = 80
# With more players than this a hand lists them in a running line, to leave room for the moves.
ROOMY_TABLE = 5


class Ways(NamedTuple):
    """Where a message's links lead, and what it follows."""

    username: str = ""
    live_table: str | None = None
    group: GroupLink | None = None
    before: Memory = Memory()  # of the same viewer's last screen


def for_everyone(view: View, ways: Ways) -> Screen | None:
    public = view.public
    if not public.has_shared_message or (public.phase is Phase.CLOSED and not public.play):
        return None
    if public.phase is Phase.CLOSED:
        text = view.say(Topic.TITLE, Topic.PROMPT, Topic.WAITING)
        return Screen(text, _rows(view, ways, "rematch another-game", "menu"))
    return _board(view, ways) if public.play else _lobby(view, ways)


def for_player(view: View, ways: Ways) -> Screen | None:
    public, scene, where = view.public, view.scene, view.say(Topic.WHERE)
    if scene.seat is None or (public.phase is Phase.CLOSED and public.is_alone and not public.play):
        return None
    if public.phase is Phase.LOBBY:
        return _lobby(view, ways)
    is_own_board = not (public.has_shared_message or public.game.has_hands)
    if scene.own and is_own_board and public.phase is not Phase.CLOSED:
        return _board(view, ways)
    if public.phase in (Phase.CLOSED, Phase.FINISHED):
        text = _result(view) or view.say(Topic.TITLE, Topic.PROMPT, Topic.WAITING)
        if len(public.seats) > ROOMY_TABLE:  # a phone has room for only one row under it
            return Screen(text, _rows(view, ways, "rematch another-game new-game menu same-deal"))
        more = "to-group" if buttons.to_group(view.t, ways.group) else "menu"
        rows = "rematch another-game new-game", f"how-cards-lay same-deal {more}"
        return Screen(lines(where, text), _rows(view, ways, *rows))
    if scene.own is None:
        # Nothing here changes from move to move, so a leaver costs no edits.
        title = view.t.html("title", game=table_title(view.t, public.settings.game, public.number))
        text = paragraphs(lines(title, where), view.say(Topic.STANDING))
        return Screen(text, _rows(view, ways, "im-back open-table"))
    return _hand(view, ways)


def sheet_text(sheet: Sheet, *, of_places: bool) -> Markup:
    rows = (
        Markup(" — ").join(filter(None, (head + " " + body, figure)))
        if of_places
        else Markup(" ").join(filter(None, (head + ":", body, figure)))
        for head, body, figure in sheet.rows
    )
    return paragraphs(lines(sheet.title, sheet.lead), lines(*rows), sheet.notes)


def _result(view: View) -> Markup | None:
    standings, last = view.shared.standings, view.shared.last_round
    counted = last and last.rows and sheet_text(last.beside_standings(), of_places=False)
    return standings and paragraphs(counted or None, sheet_text(standings, of_places=True))


def _lobby(view: View, ways: Ways) -> Screen:
    game, page = view.public.game, view.public.page if "options" in view.scene.can else "main"

    def choices(*names: str, per_row: int = 0) -> Keyboard:
        keyboard: Keyboard = ()
        wanted = (action for action in view.actions if action.name in names)
        for name, group in groupby(wanted, lambda action: action.name):
            actions = list(group)
            widest = max(len(action.label) for action in actions)
            most = (
                1 if name in ("switch", "series") else per_row or max(2, ROW_CHARACTERS // widest)
            )
            keyboard += in_rows(map(buttons.of, actions), most)
        return keyboard

    if page == "main":
        # With no length to choose, the way to play is the first thing to settle.
        keyboard = () if game.lengths else choices("preset", per_row=2)
        keyboard += _rows(view, ways, "featured change-sides") + choices("pace", per_row=3)
        people = (
            ("join leave", "add-computer call")
            if view.public.in_group
            else ("invite", "add-computer leave")
        )
        keyboard += _rows(view, ways, *people, "rules open-table")
    elif page == "options":
        keyboard = choices("length", per_row=3) + choices("preset", per_row=2)
        keyboard += choices("choice-deck") + choices("level", per_row=3)
        keyboard += _rows(view, ways, "add-computer remove-computer", "more-options clock")
        keyboard += _rows(view, ways, "another-game kick", "new-link let-back")
    elif page == "clock":
        keyboard = choices("turn", per_row=3)
    else:
        rules = (f"choice-{name}" for name in game.house_rules if name != "deck")
        keyboard = choices("switch", "series", *rules)
    if page != "main":  # the players' buttons stay in reach while the host is busy
        keyboard += _rows(view, ways, "join leave rules")
    text = paragraphs(
        view.say(Topic.TITLE),
        view.say(Topic.PLAYERS, Topic.WAITING),
        view.say(Topic.TERMS, Topic.HINT, Topic.SERIES),
        view.say(Topic.PROMPT),
    )
    # The last row is alike on every page, and gives way to a harmless one at the deal.
    last = _rows(view, ways, "options start" if page == "main" else "back start")
    return Screen(text, keyboard + last)


def _board(view: View, ways: Ways) -> Screen:
    public, head = view.public, view.say(Topic.TITLE, Topic.PLAYERS, Topic.WAITING)
    news, tricks = (
        view.say(Topic.SERIES, Topic.NEWS, Topic.ALERT),
        ways.before.tricks.then(public),
    )
    if standings := view.shared.standings:
        # A group gets the standings as a message of their own.
        verdict = lines(view.say(Topic.PROMPT), standings.lead.splitlines()[0])
        text = verdict if public.has_shared_message else sheet_text(standings, of_places=True)
    elif public.game.only_move:
        trick = lines(view.unseen(tricks), view.say(Topic.CENTRE), view.story())
        text = paragraphs(head, trick, lines(news, view.say(Topic.PROMPT, Topic.CLOCK)))
    else:
        room = LINES_FOR_PLAYERS_AND_MOVES - len(public.seats) - len(news.splitlines())
        story = lines(view.story(max(1, min(MOST_MOVES_TOLD, room))), news)
        text = paragraphs(head, story, view.say(Topic.PROMPT, Topic.CLOCK, Topic.CENTRE))
    centre = WORDS[public.settings.game].centre(view.t, public.dealt.view)
    picture = centre if public.settings.pictures and fits_caption(text) else None
    keyboard = _rows(view, ways, *_board_rows(view))
    return Screen(text, keyboard, picture, memory=Memory(tricks=tricks))


def _board_rows(view: View) -> tuple[str, ...]:
    """A button that goes leaves a gap, or a second tap on it would land on its neighbour."""
    public = view.public
    if public.phase is Phase.FINISHED:
        return () if public.has_shared_message else ("rematch another-game new-game", "menu")
    controls: tuple[str, ...] = ("flip", "auto pause finish", "my-hand play")
    if public.phase is Phase.PAUSED or public.on_break:
        way_on = "resume" if public.on_break else "im-back new-game"
        controls = (way_on, "gap") if public.game.only_move else (way_on,)
    if public.is_alone:
        return ("redeal", *controls, "menu rules stop open-table")
    if not public.has_shared_message:
        return (*controls, "menu rules open-table")
    third = "break remind" if view.scene.can & {"break", "remind"} else "gap"
    return ("redeal", *controls, f"join leave {third}", "menu rules open-table")


def _hand(view: View, ways: Ways) -> Screen:
    t, public = view.t, view.public
    picked = next((c for c in view.cards if c.name == view.scene.picking and c.targets), None)
    cards = view.cards if len(view.cards) <= MAX_CARD_BUTTONS else [*dict.fromkeys(view.cards)]
    moving, words = available_actions.moving(public), WORDS[public.settings.game]
    laid = [
        each.card for each in public.dealt.events if each.mover == view.scene.seat and each.card
    ]
    rows = hand_layout.arrange(
        [card.name for card in cards],
        words.cards_per_row + (len(cards) > ROOMY_HAND),
        ways.before.spots if any(card.mood for card in cards) else (),
        laid[-1] if laid else "",
    )
    keys = {card.name: buttons.move(card, moving, picked and picked.name) for card in cards}
    keyboard = tuple(tuple(keys.get(name, buttons.GAP) for name in row) for row in rows)
    prompt = view.say(Topic.PROMPT, Topic.CLOCK)
    way_back = "im-back" if "resume" in view.scene.can else "resume"
    # Targets take the place of this row, so nothing in it may do harm.
    ways_out = "to-group open-table" if public.has_shared_message else "menu open-table"
    last = _rows(view, ways, f"explain {ways_out if _rows(view, ways, ways_out) else 'rules'}")
    if picked:
        targets = (Button(to.label, moving + to.move, style="success") for to in picked.targets)
        back = Button(t.plain("button-back"), data("unpick", public.id, public.dealt.stamp))
        prompt, last = t.html("pick-target", card=t.card(picked.name)), ((*targets, back),)
    keyboard += (
        _rows(view, ways, f"move {way_back}", "redeal", "remind asleep awake hint stop") + last
    )
    players = Topic.PLAYERS if len(public.seats) <= ROOMY_TABLE else Topic.PLAYERS_IN_BRIEF
    intro, tips, news = map(view.say, (Topic.INTRO, Topic.TIPS, Topic.NEWS))
    story = view.story(MOVES_BESIDE_INTRO if intro or tips else None)
    if len(public.seats) > SMALL_TABLE and view.scene.is_asking:
        story = news = Markup()
    elif len(public.seats) > SMALL_TABLE and tips:
        story = intro = Markup()
    text = paragraphs(
        view.say(Topic.TITLE, Topic.WHERE, players, Topic.WAITING),
        lines(intro, tips),
        lines(
            view.say(Topic.RECAP, Topic.SERIES),
            story,
            news,
            view.say(Topic.ALERT, Topic.STANDING),
        ),
        lines(prompt, view.say(Topic.CENTRE)),
    )
    return Screen(text, keyboard, memory=Memory(rows))


def _rows(view: View, ways: Ways, *layout: str) -> Keyboard:
    """A row for each list of names, of whichever are on offer."""
    rows = (sum((_named(view, ways, name) for name in names.split()), ()) for names in layout)
    return tuple(filter(None, rows))


def _named(view: View, ways: Ways, name: str) -> Row:
    """The view's actions of that name, or one of the chat's own ways of getting about."""
    t, public = view.t, view.public
    match name:
        case "move":
            moving = available_actions.moving(public)
            moves = {a.move: buttons.move(a, moving) for a in view.actions if a.name == name}
            places = WORDS[public.settings.game].word_places or tuple(moves)
            (spare,) = _named(view, ways, "no-more") or (buttons.GAP,)
            return tuple(moves.get(move, spare) for move in places) if moves else ()
        case "gap":
            return (buttons.GAP,)
        case "stop" if "menu" in view.scene.can:
            return ()  # with others there, it is under More
        case "to-group":
            return buttons.to_group(t, ways.group)
        case "open-table":
            return buttons.open_table(t, ways.live_table)
        case "play" if "peek" in view.scene.can:
            link = start_link(ways.username, "hand")
            return (Button(buttons.label(t, name), url=link, style="primary"),)
        case "invite":
            return buttons.invite(t, ways.username, view.scene.code, public.settings.game)
        case "options" | "more-options" | "clock" | "back" if "options" in view.scene.can:
            before = "main" if public.page == "options" else "options"
            page = {"more-options": "more", "back": before}.get(name, name)
            return (buttons.named(t, name, "page", public.id, page),)
    return tuple(buttons.of(action) for action in view.actions if action.name == name)
