"""A view laid out as the frame that the page draws."""

from functools import lru_cache

from markupsafe import Markup
from msgspec.structs import replace

from bot.tables.model import Phase
from bot.view import NO_TRICKS, Shared, Topic, Tricks, View, notes, offers, sheets
from bot.view.offers import Action
from bot.web.protocol import Control, Frame, FrameEvent, FrameSeat, Held, Sheet
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.games.words import Mood, face
from bot.wording.play import game_title
from bot.wording.texts import Texts, lines
from games.cards import RANK
from games.options import Value
from games.registry import GAMES

MOVES_TOLD = 2
# The bar has room for three buttons, and the rest are in the chat.
_MINOR = ("add-computer", "auto", "pause")
_SHOWN = (*_MINOR, "join", "start", "move", "flip", "resume", "im-back", "rematch")


def of_no_table(t: Texts) -> Frame:
    sheet = Sheet(t.plain("live-no-table"), (t.plain("live-waiting"),))
    return Frame(language=t.language, sheet=sheet)


def of(view: View, tricks: Tricks = NO_TRICKS) -> Frame:
    t, scene = view.t, view.scene
    in_match = view.public.phase not in (Phase.LOBBY, Phase.CLOSED)
    frame = replace(
        _common(view.shared),
        seat=scene.seat,
        controls=tuple([_control(t, each) for each in view.actions if each.name in _SHOWN]),
    )
    if view.public.phase is Phase.CLOSED:
        frame.sheet = Sheet(_plain(view.say(Topic.PROMPT))[0], (t.plain("live-waiting"),))
    else:
        frame.prompt = _plain(view.say(Topic.PROMPT, Topic.STANDING, *[Topic.ALERT] * in_match))
    if in_match:
        told = lines(view.say(Topic.SERIES), view.unseen(tricks), view.story(MOVES_TOLD))
        frame.story = _plain(told)
        frame.hand = tuple([_held(t, card) for card in view.cards])
        if scene.has_moved and view.public.phase is not Phase.FINISHED:
            frame.sheet = None
    return frame


def events_after(view: View, serial: int) -> tuple[FrameEvent, ...]:
    return tuple(
        FrameEvent(
            each.serial, each.kind, each.seat, face(view.t, each.card) if each.card else None
        )
        for each in (view.public.play.events if view.public.play else ())
        if each.serial > serial
    )


@lru_cache(maxsize=4)  # one table's viewers are drawn together
def _common(shared: Shared) -> Frame:
    t, public, play = shared.t, shared.public, shared.public.play
    frame = Frame(language=t.language, table=str(public.id))
    if public.phase is Phase.CLOSED:
        return frame
    game, words = public.terms.game, WORDS[public.terms.game]
    frame.phase, frame.rules = public.phase, _gist(t, game, tuple(public.terms.options.items()))
    frame.seats = tuple(
        FrameSeat(name, notes.marks(public, seat).replace(" ", ""), robot=bool(player.robot))
        for seat, (player, name) in enumerate(
            zip(public.players, t.names(public.players), strict=True)
        )
    )
    if play is None:
        frame.title = game_title(t, game)
        frame.sheet = Sheet(t.plain("game"), (frame.rules, *_plain(shared.say(Topic.TERMS))))
        return frame
    view = play.view
    for index, seat in enumerate(frame.seats):
        seat.cards, seat.out = view.counts[index], index in view.finished
        seat.score, seat.badge = words.running_score(t, view, index), words.badge(t, view, index)
        seat.summary, seat.awaited = words.holding(t, view, index), index in play.awaited
    frame.title, frame.centre_text = (
        _plain(shared.say(Topic.TITLE))[0],
        _plain(shared.say(Topic.CENTRE)),
    )
    frame.centre, frame.laid_by = words.centre(t, view), words.laid_by(view)
    frame.moving = offers.moving(public)
    frame.stamp, frame.round, frame.stock = play.stamp, view.round, words.stock(view)
    frame.clock = (play.moved_on, play.deadline) if play.deadline else None
    if standings := shared.standings:
        frame.sheet = _standings(standings, shared.last_round)
    elif last := shared.last_round:
        frame.sheet = _sheet(last, f"{public.id}:{view.round}")
    return frame


@lru_cache(maxsize=8192)
def _control(t: Texts, action: Action) -> Control:
    is_offered = bool(action.mood or action.data)
    target = face(t, action.name) if action.name in RANK else None
    is_minor = action.name in _MINOR or not is_offered or action.mood is Mood.NEEDLESS
    return Control(action.label, action.data, action.move, is_offered, is_minor, target)


@lru_cache(maxsize=8192)
def _held(t: Texts, card: Action) -> Held:
    hint = card.label.removeprefix(t.card(card.name))
    held = Held(card.name, face(t, card.name), hint)
    if card.mood:
        held.move, held.mood = card.move, card.mood
    if card.targets:
        held.targets = tuple(_control(t, target) for target in card.targets)
        held.question = _plain(t.html("pick-target", card=t.card(card.name)))[0]
    return held


def _standings(standings: sheets.Sheet, last_round: sheets.Sheet | None) -> Sheet:
    """The verdict heads it, since the game's name is above already."""
    verdict, *lead = standings.lead.splitlines()
    sheet = _sheet(standings._replace(title=verdict, lead=Markup("\n").join(lead)))
    if last_round and last_round.rows:
        return replace(sheet, last_round=_sheet(last_round.beside_standings()))
    return sheet


@lru_cache(maxsize=1024)
def _sheet(sheet: sheets.Sheet, key: str = "") -> Sheet:
    rows = tuple(tuple(cell.striptags() for cell in row) for row in sheet.rows)
    return Sheet(sheet.title.striptags(), _plain(sheet.lead) + _plain(sheet.notes), rows, key)


@lru_cache(maxsize=256)
def _gist(t: Texts, game: str, options: tuple[tuple[str, Value], ...]) -> str:
    return rules.gist(t, GAMES[game], dict(options))


@lru_cache(maxsize=4096)
def _plain(text: Markup) -> tuple[str, ...]:
    return tuple(line.striptags() for line in text.splitlines())
