"""What is said of the cards, and of what has just happened."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.tables.match import TableEvent
from bot.tables.policy import history
from bot.tables.scene import Public, Scene
from bot.tables.table import Phase
from bot.view import results
from bot.wording import play
from bot.wording.games import WORDS
from bot.wording.names import as_html
from bot.wording.play import moment
from bot.wording.texts import Texts, lines

GAINED_NAMED = 8
HITS_TOLD = 2
# At a larger table, a hand has room for only its own player's cards from the last round.
HANDS_RECAPPED = 5


def story(t: Texts, scene: Scene, most: int | None, hits_first: bool) -> Markup:
    public = scene.public
    events = _this_round(scene)
    if public.game.only_move:
        return play.trick_taken(t, events, t.names(public.players))
    events = WORDS[public.settings.game].worth_telling(events)
    names = t.names(public.players)
    hits = _done_to(scene, events, 1 if most else HITS_TOLD) if hits_first else []
    since = [each for each in events if not hits or each.serial > hits[-1].serial]
    most = most or WORDS[public.settings.game].moves_told
    latest = _latest(since, max(1, most - len(hits))) if most else since
    return lines(
        play.story(t, tuple(hits), names),
        play.story(t, tuple(latest), names, max(1, play.TOLD_IN_FULL - len(hits))),
    )


def _done_to(scene: Scene, events: Sequence[TableEvent], most: int) -> list[TableEvent]:
    """Return the events of the others' latest moves against the viewer, such as a skip."""
    moves = [e.move for e in events if e.seat == scene.seat and e.mover not in (None, e.seat)]
    return [each for each in events if each.move in moves[-most:]]


def _latest(events: Sequence[TableEvent], most: int) -> Sequence[TableEvent]:
    # A move of many events is told by its first, which name the card.
    start = max(0, len(events) - most)
    while start and events[start - 1].move == events[-1].move:
        start -= 1
    return events[start : start + most]


def _this_round(scene: Scene) -> Sequence[TableEvent]:
    events = scene.public.dealt.this_round
    return history.since_own_move(events, scene.seat or 0) if scene.own else events


def follow_on(t: Texts, public: Public) -> Markup | None:
    """Return how a rematch follows from the last match, until its play is under way."""
    series, dealt = public.game.series, public.play
    if not (series and public.is_rematch):
        return None
    if dealt and (dealt.stamp > 1 or dealt.standings or dealt.is_practice):
        return None
    if public.marked is None:
        return t.html(f"follows-{series.ways[-1]}")
    return t.html(f"follows-{public.settings.series}", name=t.names(public.players)[public.marked])


def recap(t: Texts, scene: Scene) -> Markup | None:
    result = scene.view.last_round
    # A table that tells in private has already sent the result as a message.
    if result is None or scene.has_moved or scene.public.tells_in_private:
        return None
    names = t.names(scene.public.players)
    seat = scene.seat or 0
    rows = results.round_over(t, scene.public.settings.game, result, scene.public.players).rows
    told = (row for row in rows if len(rows) <= HANDS_RECAPPED or row.head == as_html(names[seat]))
    return lines(
        t.html("last-round", round=result.number, ending=play.event_line(t, result.ending, names)),
        *(results.round_line(row) for row in told if row.body),
        WORDS[scene.public.settings.game].round_note(t, result, seat, names[seat]),
    )


def cards_gained(t: Texts, scene: Scene) -> Markup | None:
    cards = t.cards(scene.gained[-GAINED_NAMED:])
    if len(scene.gained) > GAINED_NAMED:
        cards = "… " + cards
    words = WORDS[scene.public.settings.game]
    return words.gained(t, scene.seat or 0, cards, _this_round(scene)) if cards else None


def game_news(t: Texts, public: Public) -> Markup | None:
    dealt, words, names = public.dealt, WORDS[public.settings.game], t.names(public.players)
    if not public.game.only_move:
        return words.news(t, dealt.view, names)
    ahead = [names[seat] for seat in words.leaders(dealt.view)]
    if dealt.stamp and public.phase is Phase.PLAYING and not public.on_break:
        return t.html("ahead", names=t.joined(ahead, 3), count=len(ahead))
    return None


def announcement(t: Texts, public: Public) -> Markup | None:
    if public.phase is Phase.FINISHED:
        return None
    return WORDS[public.settings.game].announcement(t, public.dealt.view, t.names(public.players))


def out_of_reach(t: Texts, scene: Scene) -> Markup | None:
    """Tell a player that the group cannot be reached, or the group which players cannot."""
    public = scene.public
    if scene.is_personal:
        return t.html("group-unreachable") if public.group_is_unreachable else None
    if not public.game.has_hands:
        return None
    seats = list(zip(public.seats, t.names(public.players), strict=True))
    blocked = t.joined([name for seat, name in seats if seat.is_unreachable])
    held = t.joined([name for seat, name in seats if seat.flood_wait_until])
    notes = []
    if blocked:
        notes.append(t.html("cannot-reach", names=blocked))
    if held:
        until = max(seat.flood_wait_until for seat in public.seats)
        notes.append(t.html("hands-held", names=held, when=moment(t, until, public.dealt.moved_on)))
    return lines(*notes)


def misses(t: Texts, scene: Scene) -> Markup | None:
    """Warn of what another miss will mean: the viewer, or whoever just missed or is on turn."""
    public = scene.public
    at_risk = [n for n, s in enumerate(public.seats) if s.misses == 1 and s.presence == "here"]
    if not at_risk or public.phase is not Phase.PLAYING:
        return None
    if scene.own:
        return t.html("missed-own-turn") if scene.seat in at_risk else None
    latest = [each.mover for each in _this_round(scene)[-2:] if each.by_clock][-1:]
    named = (seat for seat in at_risk if seat in (*latest, *public.dealt.awaited))
    return lines(*(t.html("missed-turn", name=t.names(public.players)[seat]) for seat in named))


def centre_text(t: Texts, public: Public) -> Markup:
    dealt, words = public.dealt, WORDS[public.settings.game]
    if not public.game.only_move:
        return words.centre_text(t, dealt.view, t.names(public.players))
    names, events = t.names(public.players), dealt.this_round
    return lines(words.centre_text(t, dealt.view, names), words.trick(t, dealt.view, events, names))
