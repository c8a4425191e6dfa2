"""From a scene to the frame that the page draws."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup
from msgspec.structs import replace

from bot.tables.model import Pace, Phase, Presence, Table
from bot.tables.notices import Standings
from bot.tables.policy import votes
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Scene, TableInfo, Told, info_of, scene_of
from bot.web.protocol import Control, Frame, Held, Sheet, Sitter
from bot.wording import play, results, rules
from bot.wording.games import WORDS
from bot.wording.games.words import face
from bot.wording.lobby import terms
from bot.wording.texts import Names, Texts, lines, texts
from games import notation
from games.cards import RANK
from games.core import View
from games.options import Value
from games.registry import GAMES

EVENTS_TOLD = 2

_MARKS = {Presence.HERE: "", Presence.AWAY: "💤", Presence.LEFT: "🚪"}


class Frames:
    """One state of a table, for each of its viewers. What they all see is drawn once."""

    def __init__(self, table: Table | None) -> None:
        self._table = table
        self._info = info_of(table) if table else None
        self._common: dict[tuple[str, bool], Frame] = {}

    def of(self, user_id: int, language: str) -> Frame:
        """Secrets stop here: all below is given only what this person may know."""
        table = self._table
        seat = table.index_of(user_id) if table else None
        person = table.seats[seat].person if table and seat is not None else None
        t = texts(person.language if person else language, table.game_name if table else "")
        if table is None or table.phase is Phase.CLOSED:
            title = t.plain(table.closed_because) if table else t.plain("live-no-table")
            frame = Frame(language=t.language, sheet=Sheet(title, (t.plain("live-waiting"),)))
            if table and table.offers_rematch and seat is not None:
                frame.table, frame.controls = str(table.id), (_control(t, "rematch", "rematch"),)
            return frame
        frame = (
            _lobby(t, info_of(table), seat)
            if table.phase is Phase.LOBBY
            else self._match(t, table, seat)
        )
        if table.is_open and table.keeps_out(user_id):
            frame.prompt = (t.plain("kicked-from-table"),)
        elif seat is not None and _is_voting(table):
            frame.prompt += (t.plain("live-vote"),)
        return frame

    def _match(self, t: Texts, table: Table, seat: int | None) -> Frame:
        has_left = seat is not None and table.seats[seat].presence is Presence.LEFT
        scene = scene_of(table, None if has_left else seat, self._info)
        veil = table.dealt.shown
        key = t.language, bool(veil and veil.seat == scene.view.seat)
        if key not in self._common:
            self._common[key] = _common(t, scene)
        return _own(self._common[key], t, scene, seat)


def _is_voting(table: Table) -> bool:
    motion, match = table.motion, table.match
    return bool(
        table.is_open and motion and match and votes.is_open(table, motion.at, match.moved_at)
    )


def _lobby(t: Texts, table: TableInfo, seat: int | None) -> Frame:
    missing = table.game.min_seats - len(table.seats)
    gist = rules.gist(t, table.game, table.options)
    state = t.html("lobby-needs-more", count=missing) if missing > 0 else t.html("lobby-ready")
    controls = [_control(t, "start", "start")] if seat is not None else []
    is_host = seat is not None and (table.is_private or table.seats[seat].is_host)
    if is_host and len(table.seats) < table.capacity:
        controls.insert(0, Control(t.plain("live-add-computer"), "bot+"))
    return Frame(
        language=t.language,
        table=str(table.id),
        phase=table.phase,
        title=play.game_title(t, table.game_name),
        rules=gist,
        seats=tuple(_sitters(table, t.names(table.players))),
        seat=seat,
        prompt=_plain(t.html("live-join") if seat is None else state),
        controls=tuple(controls),
        sheet=Sheet(t.plain("game"), (gist, *_plain(terms(t, table, with_hint=False)))),
    )


def _common(t: Texts, scene: Scene) -> Frame:
    table, view, words = scene.table, scene.view, WORDS[scene.table.game_name]
    names = t.names(table.players)
    sitters = tuple(_sitters(table, names))
    for index, sitter in enumerate(sitters):
        sitter.cards, sitter.out = view.counts[index], index in view.finished
        sitter.score, sitter.badge = (
            words.running_score(t, view, index),
            words.badge(t, view, index),
        )
        sitter.summary, sitter.awaited = words.holding(t, view, index), index in scene.awaited
    heading = t.html("heading", game=play.game_title(t, table.game_name), round=view.round)
    return Frame(
        language=t.language,
        table=str(table.id),
        phase=table.phase,
        title=_plain(heading)[0],
        rules=_gist(t, table.game_name, tuple(table.options.items())),
        seats=sitters,
        stamp=scene.stamp,
        round=view.round,
        middle=words.middle(t, view),
        laid_by=words.laid_by(view),
        centre=_plain(words.centre(t, view, names)),
        stock=words.stock(view),
        clock=(scene.moved_on, scene.deadline) if scene.deadline else None,
    )


def _own(common: Frame, t: Texts, scene: Scene, seat: int | None) -> Frame:
    table, names = scene.table, t.names(scene.table.players)
    told = _latest(scene)
    return replace(
        common,
        seat=seat,
        story=_story(t, told, names),
        mover=told[-1].event.seat if told else None,
        prompt=_plain(_prompt(t, scene, names, seat)),
        hand=_hand(t, scene.view, table) if table.is_open else (),
        controls=() if seat is None else tuple(_controls(t, scene, seat)),
        sheet=_standings(t, scene.standings) if scene.standings else _last_round(t, scene),
    )


def _latest(scene: Scene) -> tuple[Told, ...]:
    """A move of many events is told by its first, which name the card, or who took the trick."""
    recent = scene.recent
    if scene.table.game.only_move:
        return recent[:1]
    of_last_move = sum(each.event.number == recent[-1].event.number for each in recent)
    return recent[-max(EVENTS_TOLD, of_last_move) :][:EVENTS_TOLD]


def _sitters(table: TableInfo, names: Names) -> Iterator[Sitter]:
    for seat, player, name in zip(table.seats, table.players, names, strict=True):
        yield Sitter(name, "👑" * seat.is_host + _MARKS[seat.presence], robot=bool(player.robot))


def _prompt(t: Texts, scene: Scene, names: Names, seat: int | None) -> Markup:
    table = scene.table
    if not table.is_open:
        return t.html("match-over")
    if table.phase is Phase.PAUSED or table.on_break:
        return t.html("live-break" if table.on_break else "paused")
    if seat is not None and table.seats[seat].presence is not Presence.HERE:
        return t.html("hand-away")
    if table.game.only_move:
        return t.html(f"pace-{table.pace}")
    awaited = [names[each] for each in scene.awaited]
    return lines(
        WORDS[table.game_name].prompt(t, scene.view, awaited, names),
        t.html("you-are-out") if seat in scene.view.finished else None,
    )


def _hand(t: Texts, view: View, table: TableInfo) -> tuple[Held, ...]:
    words, presses = WORDS[table.game_name], presses_for(view.moves)

    def held(card: str) -> Held:
        hint = words.card_label(t, view, card).removeprefix(t.card(card))
        if card not in presses:
            return Held(card, face(t, card), hint=hint)
        targets = tuple(
            Control(words.target_label(t, to), "m", move, face=face(t, to) if to in RANK else None)
            for move in view.moves
            for head, to in [notation.split(move)]
            if head == card and presses[card] not in view.moves
        )
        question = _plain(t.html("pick-target", card=t.card(card)))[0] if targets else ""
        mood = words.mood(view, card)
        return Held(card, face(t, card), presses[card], targets, question, mood, hint)

    return tuple(map(held, view.hand))


def _controls(t: Texts, scene: Scene, seat: int) -> Iterator[Control]:
    table, view, words = scene.table, scene.view, WORDS[scene.table.game_name]
    if not table.is_open:
        yield _control(t, "rematch", "rematch")
    elif table.seats[seat].presence is not Presence.HERE or table.phase is Phase.PAUSED:
        yield _control(t, "im-back", "resume")
    elif table.on_break:
        yield _control(t, "resume", "unbreak")
    elif table.game.only_move:
        if table.is_private or table.seats[seat].is_host or table.pace is Pace.UNATTENDED:
            auto = "auto" if table.pace is Pace.BY_HAND else "pause"
            yield _control(t, auto, auto)
        yield Control(t.plain("button-flip"), "flip", table.game.only_move)
    else:
        for move in words.word_moves(view):
            yield Control(words.move_label(t, view, move), "m", move, move in view.moves)


def _control(t: Texts, name: str, verb: str) -> Control:
    return Control(t.plain(f"button-{name}"), verb)


def _standings(t: Texts, standings: Standings) -> Sheet:
    notes = lines(results.ending(t, standings), results.explanation(t, standings))
    rows = tuple(
        (mark, ", ".join(who), score) for mark, who, score in results.ranking(t, standings)
    )
    return Sheet(_plain(results.verdict(t, standings))[0], _plain(notes), rows)


def _last_round(t: Texts, scene: Scene) -> Sheet | None:
    result = scene.view.last_round
    if result is None or scene.has_moved:
        return None
    names, game = t.names(scene.players_then), scene.table.game_name
    rows = results.round_table(t, game, result, names)
    scores = () if rows else results.round_scores(t, game, result, names)
    notes = lines(play.event_line(t, result.ending, names), *scores)
    title = t.html("round-title", round=result.number)
    return Sheet(_plain(title)[0], _plain(notes), rows, f"{scene.table.id}:{result.number}")


@lru_cache(maxsize=256)
def _gist(t: Texts, game: str, options: tuple[tuple[str, Value], ...]) -> str:
    return rules.gist(t, GAMES[game], dict(options))


@lru_cache(maxsize=64)
def _story(t: Texts, told: tuple[Told, ...], names: Names) -> tuple[str, ...]:
    return _plain(play.story(t, told, names))


@lru_cache(maxsize=4096)
def _plain(text: Markup) -> tuple[str, ...]:
    return tuple(line.striptags() for line in text.splitlines())
