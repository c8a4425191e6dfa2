"""A view laid out as the frame that the page draws."""

from functools import lru_cache

from msgspec.structs import replace

from bot.tables.action import Action
from bot.tables.match import TableEvent
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import NO_TRICKS, Shared, Topic, Tricks, View, available_actions, links, results
from bot.view.available_actions import AvailableAction
from bot.web import controls
from bot.web.controls import plain
from bot.web.protocol import Dialog, Ending, Frame, FrameEvent, FrameSeat, Held, Sheet
from bot.wording.games import WORDS
from bot.wording.games.words import face
from bot.wording.play import table_title
from bot.wording.texts import Texts, lines
from games import notation
from games.cards import RANK

MOVES_TOLD = 2


def of_no_table(t: Texts) -> Frame:
    waiting = Sheet(t.plain("live-no-table"), (t.plain("live-waiting"),))
    onward = controls.of(t, available_actions.labelled(t, Action.NEW_GAME))
    return Frame(language=t.language, sheet=waiting, controls=(onward,))


def of(view: View, username: str, tricks: Tricks = NO_TRICKS) -> Frame:
    t, scene, public = view.t, view.scene, view.public
    actions = view.actions
    if scene.code:
        url = _invitation(t, username, scene.code, public.settings.game)
        actions = [AvailableAction(Action.INVITE, t.plain("button-invite"), url=url), *actions]
    bar, menu, options, answers, help_ = controls.lay_out(
        t, tuple(actions), in_lobby=public.phase is Phase.LOBBY
    )
    frame = replace(_common(view.shared), seat=scene.seat, controls=bar, menu=menu, options=options)
    if public.phase is Phase.CLOSED:
        frame.sheet = Sheet(plain(view.say(Topic.PROMPT))[0], plain(view.say(Topic.WAITING)))
        return frame
    waiting = view.say(Topic.WAITING) if public.phase is not Phase.FINISHED else None
    if Action.REDEAL in scene.can:
        frame.question, waiting = Dialog(plain(view.say(Topic.WAITING)), answers), None
    elif asked := view.say(Topic.VOTE):
        frame.question = Dialog(plain(asked), answers)
    if public.play is None:
        frame.prompt = plain(view.say(Topic.PROMPT, Topic.ASIDE))
        return frame
    frame.prompt = plain(view.say(Topic.PROMPT, Topic.ASIDE, Topic.ALERT))
    frame.story = plain(lines(view.say(Topic.SERIES), view.unseen(tricks), view.story(MOVES_TOLD)))
    frame.help, frame.tips = help_, plain(lines(waiting, view.say(Topic.TIPS)))
    frame.hand = tuple([_held(t, card) for card in view.cards])
    if scene.deadline:
        frame.clock = (public.play.moved_on, scene.deadline)
    if scene.has_moved and public.phase is not Phase.FINISHED:
        frame.sheet = None
    return frame


def events_after(view: View, serial: int) -> tuple[FrameEvent, ...]:
    return _events_after(view.shared, serial)


@lru_cache(maxsize=1024)
def sheet(said: results.Result, key: str = "") -> Sheet:
    rows = tuple(tuple(cell.striptags() for cell in row) for row in said.rows)
    return Sheet(said.title.striptags(), plain(said.lead) + plain(said.notes), rows, key)


_invitation = lru_cache(maxsize=1024)(links.invitation)


@lru_cache(maxsize=4)  # one table's viewers are drawn together
def _common(shared: Shared) -> Frame:
    t, public, play = shared.t, shared.public, shared.public.play
    frame = Frame(language=t.language, table=str(public.id))
    if public.phase is Phase.CLOSED:
        return frame
    words = WORDS[public.settings.game]
    frame.phase = public.phase
    frame.seats = tuple([_seat(shared, *each) for each in enumerate(t.names(public.players))])
    if play is None:
        frame.title = table_title(t, public.settings.game, public.number)
        terms = plain(lines(*map(shared.say, (Topic.WAITING, Topic.SETTINGS, Topic.SERIES))))
        frame.sheet = Sheet(t.plain("game"), (t.plain("pitch"), *terms), faces=words.faces(t))
        return frame
    view = play.view
    frame.title, frame.centre_text = (
        plain(shared.say(Topic.TITLE))[0],
        plain(shared.say(Topic.CENTRE)),
    )
    frame.centre, frame.laid_by = words.centre(t, view), words.laid_by(view)
    frame.moving, frame.discards = available_actions.move_prefix(public), words.discards(view)
    frame.stamp, frame.round, frame.stock = play.stamp, view.round, words.stock(view)
    frame.clock = (play.moved_on, play.deadline) if play.deadline else None
    if standings := shared.standings:
        frame.sheet = _standings(standings, shared.last_round)
    elif last := shared.last_round:
        frame.sheet = sheet(last, f"{public.id}:{view.round}")
    if play.standings or (view.last_round and not play.this_round):
        frame.ending = _ending(shared)
    return frame


def _seat(shared: Shared, index: int, name: str) -> FrameSeat:
    t, public, play = shared.t, shared.public, shared.public.play
    info, words = public.seats[index], WORDS[public.settings.game]
    marks = ("host",) * info.is_host + (info.presence,) * (info.presence is not Presence.HERE)
    marks += ("asleep",) * info.is_asleep
    seat = FrameSeat(name, marks, robot=bool(public.players[index].robot))
    seat.team = public.teams[index] if public.teams else None
    if play:
        view, shown = play.view, words.shows(play.view, index)
        seat.cards, seat.out = view.counts[index], index in view.finished
        seat.score, seat.role = words.running_score(t, view, index), words.role(view, index)
        seat.summary, seat.awaited = words.holding(t, view, index), index in play.awaited
        seat.shows = face(t, shown) if shown else None
    return seat


def _ending(shared: Shared) -> Ending:
    t, play = shared.t, shared.public.dealt
    left = WORDS[shared.public.settings.game].left(play.view)
    ending = Ending(tuple(tuple(face(t, card) for card in hand) for hand in left))
    if (standings := play.standings) and standings.losers is not None:
        ending.fools = standings.losers
    elif standings:
        ending.winners = results.winners(standings)
    return ending


@lru_cache(maxsize=4)
def _events_after(shared: Shared, serial: int) -> tuple[FrameEvent, ...]:
    events = shared.public.play.events if shared.public.play else ()
    return tuple([_event(shared, each) for each in events if each.serial > serial])


def _event(shared: Shared, event: TableEvent) -> FrameEvent:
    t, play, words = shared.t, shared.public.dealt, WORDS[shared.public.settings.game]
    says, result = words.bubble(t, play.view, event), play.view.last_round
    if event.by_clock and event.seat == event.mover:
        says = " · ".join(filter(None, (t.plain("bubble-by-clock"), says)))
    is_ending = result and (play.standings or not play.this_round)
    if result and is_ending and event.card == result.ending.card:
        says = words.bubble(t, play.view, result.ending)
    return FrameEvent(
        event.serial,
        event.seat,
        face(t, event.card) if event.card else None,
        says,
        event.kind in words.collecting,
        words.centre_after(t, event),
    )


@lru_cache(maxsize=8192)
def _held(t: Texts, card: AvailableAction) -> Held:
    hint = card.label.removeprefix(t.card(card.subject))
    held = Held(card.subject, face(t, card.subject), hint)
    if card.mood:
        _, target = notation.split(card.move)
        held.move, held.mood = card.move, card.mood
        held.onto = face(t, target) if target in RANK else None
    if card.targets:
        held.targets = tuple(controls.of(t, target) for target in card.targets)
        held.question = plain(t.html("pick-target", card=t.card(card.subject)))[0]
    return held


def _standings(standings: results.Result, last_round: results.Result | None) -> Sheet:
    """The verdict heads it, and the evening's tally comes first under the places."""
    verdict, *lead = standings.lead.splitlines()
    notes = lines(*reversed(standings.notes.splitlines()))
    final = sheet(standings._replace(title=verdict, lead=notes, notes=lines(*lead)))
    if last_round and last_round.rows:
        return replace(final, last_round=sheet(last_round.beside_standings()))
    return final
