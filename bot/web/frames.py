"""A view laid out as the frame that the page draws."""

from functools import lru_cache

from msgspec import Raw, json
from msgspec.structs import replace

from bot.tables.action import Action
from bot.tables.match import TableEvent
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import NO_TRICKS, Shared, Topic, Tricks, View, available_actions, links, results
from bot.view.available_actions import AvailableAction
from bot.web import choices, controls
from bot.web.controls import Layout, plain
from bot.web.protocol import (
    CardMovement,
    Dialog,
    EmptyTable,
    Ending,
    HandCard,
    Lobby,
    OwnPlay,
    Play,
    Player,
    PlayEvent,
    SharedPlay,
    Sheet,
)
from bot.wording.games import WORDS
from bot.wording.games.words import Mood, face
from bot.wording.play import table_title
from bot.wording.texts import Texts, lines
from games import notation
from games.cards import RANK
from games.core import Movement

MOVES_TOLD = 2


def of_no_table(t: Texts) -> EmptyTable:
    waiting = Sheet(t.plain("live-no-table"), (t.plain("live-waiting"),))
    onward = controls.of(t, available_actions.labelled(t, Action.NEW_GAME))
    return EmptyTable(language=t.language, sheet=waiting, controls=(onward,))


def of(
    view: View, username: str, tricks: Tricks = NO_TRICKS, link: str = "", turn: int | None = None
) -> EmptyTable | Lobby | Play:
    layout = _layout(view, username)
    if view.public.phase is Phase.CLOSED:
        return _closed(view, layout, link)
    if view.public.play is None:
        return _lobby(view, layout, link)
    return Play(_encoded(view.shared), _own_play(view, layout, tricks, link, turn))


def events_after(view: View, serial: int) -> tuple[PlayEvent, ...]:
    return _events_after(view.shared, serial)


@lru_cache(maxsize=1024)
def sheet(said: results.Result, key: str = "") -> Sheet:
    rows = tuple(tuple(cell.striptags() for cell in row) for row in said.rows)
    return Sheet(said.title.striptags(), plain(said.lead) + plain(said.notes), rows, key)


_invitation = lru_cache(maxsize=1024)(links.invitation)


def _layout(view: View, username: str) -> Layout:
    t, public, actions = view.t, view.public, view.actions
    if view.scene.code:
        url = _invitation(t, username, view.scene.code, public.settings.game)
        actions = [AvailableAction(Action.INVITE, t.plain("button-invite"), url=url), *actions]
    return controls.lay_out(t, tuple(actions), in_lobby=public.phase is Phase.LOBBY)


def _question(view: View, layout: Layout) -> Dialog | None:
    asked = view.say(Topic.WAITING if Action.REDEAL in view.scene.can else Topic.VOTE)
    return Dialog(plain(asked), layout.answers) if asked else None


def _closed(view: View, layout: Layout, link: str) -> EmptyTable:
    return EmptyTable(
        language=view.t.language,
        sheet=Sheet(plain(view.say(Topic.PROMPT))[0], plain(view.say(Topic.WAITING))),
        link=link,
        table=str(view.public.id),
        controls=layout.bar,
        menu=layout.menu,
    )


def _lobby(view: View, layout: Layout, link: str) -> Lobby:
    t, public, game = view.t, view.public, view.public.settings.game
    settings = plain(lines(*map(view.shared.say, (Topic.WAITING, Topic.SETTINGS, Topic.SERIES))))
    length, options = choices.of(view)
    return Lobby(
        language=t.language,
        link=link,
        table=str(public.id),
        party=str(public.party_id),
        title=table_title(t, game, public.number),
        seats=_players(view.shared),
        sheet=Sheet(t.plain("game"), (t.plain("pitch"), *settings), faces=WORDS[game].faces(t)),
        seat=view.scene.seat,
        prompt=plain(view.say(Topic.PROMPT, Topic.ASIDE)),
        controls=layout.bar,
        menu=layout.menu,
        length=length,
        options=options,
        question=_question(view, layout),
    )


def _own_play(view: View, layout: Layout, tricks: Tricks, link: str, turn: int | None) -> OwnPlay:
    scene, is_finished = view.scene, view.public.phase is Phase.FINISHED
    # When a new deal is on offer, the question already says who is waiting.
    waiting = None if is_finished or Action.REDEAL in scene.can else view.say(Topic.WAITING)
    tips = None if is_finished else view.say(Topic.SIDES, Topic.ADVICE, Topic.TIPS)
    return OwnPlay(
        link=link,
        seat=scene.seat,
        hand=tuple([_hand_card(view.t, card) for card in view.cards]),
        turn=turn,
        clock=(view.public.dealt.moved_on, scene.deadline) if scene.deadline else None,
        prompt=plain(view.say(Topic.PROMPT, Topic.ASIDE, Topic.ALERT)),
        story=plain(
            lines(view.say(Topic.SERIES), view.skipped_tricks(tricks), view.story(MOVES_TOLD))
        ),
        tips=plain(lines(waiting, tips)),
        controls=layout.bar,
        help=layout.help,
        menu=layout.menu,
        question=_question(view, layout),
        hides_sheet=scene.has_moved and not is_finished and scene.view.last_round is not None,
    )


@lru_cache(maxsize=4)  # One table's viewers are drawn one after another, so few need be kept.
def _encoded(shared: Shared) -> Raw:
    return Raw(json.encode(_shared_play(shared)))


def _shared_play(shared: Shared) -> SharedPlay:
    t, public, play = shared.t, shared.public, shared.public.dealt
    words, view = WORDS[public.settings.game], play.view
    return SharedPlay(
        language=t.language,
        table=str(public.id),
        party=str(public.party_id),
        phase=public.phase,
        title=plain(shared.say(Topic.TITLE))[0],
        seats=_players(shared),
        move_prefix=available_actions.move_prefix(public),
        round=view.round,
        centre=words.centre(t, view),
        centre_text=plain(shared.say(Topic.CENTRE)),
        laid_by=words.laid_by(view),
        stock=words.stock(view),
        discards=words.discards(view),
        clock=(play.moved_on, play.deadline) if play.deadline else None,
        ending=_ending(shared) if _has_just_ended(shared) else None,
        sheet=_result(shared),
    )


def _has_just_ended(shared: Shared) -> bool:
    """Return whether the last move ended a round or the match."""
    play = shared.public.dealt
    return bool(play.standings or (play.view.last_round and not play.this_round))


def _result(shared: Shared) -> Sheet | None:
    if standings := shared.standings:
        return _standings(standings, shared.last_round)
    if last_round := shared.last_round:
        return sheet(last_round, f"{shared.public.id}:{shared.public.dealt.view.round}")
    return None


def _players(shared: Shared) -> tuple[Player, ...]:
    names = shared.t.names(shared.public.players)
    return tuple([_player(shared, seat, name) for seat, name in enumerate(names)])


def _player(shared: Shared, seat: int, name: str) -> Player:
    t, public, play = shared.t, shared.public, shared.public.play
    info, words = public.seats[seat], WORDS[public.settings.game]
    applies = {
        "host": info.is_host,
        info.presence: info.presence is not Presence.HERE,
        "asleep": info.is_asleep,
    }
    marks = tuple([mark for mark in applies if applies[mark]])
    player = Player(name, marks, robot=bool(public.players[seat].robot))
    player.team = public.teams[seat] if public.teams else None
    if play:
        view, shown = play.view, words.shows(play.view, seat)
        player.cards, player.out = view.counts[seat], seat in view.finished
        player.score, player.role = words.running_score(t, view, seat), words.role(view, seat)
        player.summary, player.awaited = words.holding(t, view, seat), seat in play.awaited
        player.shows = face(t, shown) if shown else None
    return player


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
def _events_after(shared: Shared, serial: int) -> tuple[PlayEvent, ...]:
    events = shared.public.play.events if shared.public.play else ()
    return tuple([_event(shared, each) for each in events if each.serial > serial])


def _event(shared: Shared, event: TableEvent) -> PlayEvent:
    t, play, words = shared.t, shared.public.dealt, WORDS[shared.public.settings.game]
    says, result = words.bubble(t, play.view, event), play.view.last_round
    if event.by_clock and event.seat == event.mover:
        says = " · ".join(filter(None, (t.plain("bubble-by-clock"), says)))
    if result and _has_just_ended(shared) and event.card and event.card == result.ending.card:
        says = words.bubble(t, play.view, result.ending)
    return PlayEvent(
        event.serial,
        event.seat,
        says,
        tuple([_movement(t, each) for each in event.movements]),
        words.centre_after(t, event),
        words.sweep(t, play.view, event),
    )


def _movement(t: Texts, movement: Movement) -> CardMovement:
    faces = tuple([face(t, card) for card in movement.cards])
    return CardMovement(movement.source, movement.destination, movement.count, faces)


@lru_cache(maxsize=8192)
def _hand_card(t: Texts, action: AvailableAction) -> HandCard:
    hint = action.label.removeprefix(t.card(action.subject))
    card = HandCard(action.subject, face(t, action.subject), hint)
    if action.mood is Mood.CHOSEN:
        card.mood = action.mood
    elif action.mood:
        _, target = notation.split(action.move)
        card.move, card.mood = action.move, action.mood
        card.onto = face(t, target) if target in RANK else None
    if action.targets:
        card.targets = tuple(controls.of(t, target) for target in action.targets)
        card.question = plain(t.html("pick-target", card=t.card(action.subject)))[0]
    return card


def _standings(standings: results.Result, last_round: results.Result | None) -> Sheet:
    """Return a sheet with the verdict as its title, and the evening's tally under the places."""
    verdict, *lead = standings.lead.splitlines()
    notes = lines(*reversed(standings.notes.splitlines()))
    final = sheet(standings._replace(title=verdict, lead=notes, notes=lines(*lead)))
    if last_round and last_round.rows:
        return replace(final, last_round=sheet(last_round.beside_standings()))
    return final
