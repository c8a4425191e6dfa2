"""All that a table has to say, as one list of notes by topic."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto

from markupsafe import Markup

from bot.tables.model import Pace, Phase, Presence, TableEvent
from bot.tables.policy import history
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Public, Scene
from bot.view import dialogs, lobby_summary, results
from bot.wording import play, rules
from bot.wording.games import WORDS
from bot.wording.names import as_html
from bot.wording.play import SIDE_MARKS, moment, side_mark
from bot.wording.texts import Texts, lines, listed, signed
from games import notation

MAX_PLAYERS_LISTED = 12
LEADERS_LISTED = 8
DRAWN_NAMED = 8
# A limit of tricks that a match is likely to reach is worth counting up to.
MAX_LIMIT_SHOWN = 1000
# Older apps show a deadline as it was written, and a time of day means little for a short turn.
SHORT_TURN_SECONDS = 5 * 60
_PRESENCE_MARKS = {Presence.HERE: "", Presence.AWAY: " 💤", Presence.LEFT: " 🚪"}


class Topic(IntEnum):
    TITLE = auto()
    WHERE = auto()
    PLAYERS = auto()
    PLAYERS_IN_BRIEF = auto()
    WAITING = auto()
    TERMS = auto()
    HINT = auto()  # about the options
    SERIES = auto()  # how this match follows from the last
    INTRO = auto()
    TIPS = auto()  # what the special cards would do
    RECAP = auto()  # how the last round ended
    NEWS = auto()  # that cards on felt would show by themselves
    ALERT = auto()  # that they would not
    VOTE = auto()
    STANDING = auto()  # why the viewer has no part in what is going on
    PROMPT = auto()
    CLOCK = auto()
    CENTRE = auto()


def marks(public: Public, seat: int) -> str:
    info = public.seats[seat]
    return " 👑" * info.is_host + (_PRESENCE_MARKS[info.presence] or " 😴" * info.is_asleep)


def explanation(t: Texts, scene: Scene) -> Markup:
    """What is being asked, why those cards are allowed, and what the game is for."""
    public, view = scene.public, scene.view
    aside = t.html("on-a-break") if public.on_break else _standing(t, scene)
    asked = aside or WORDS[public.settings.game].explain(t, view)
    return lines(asked, t.html("goal", **rules.arguments(public.game, public.settings.options)))


def story(t: Texts, scene: Scene, most: int | None) -> Markup:
    public, events = scene.public, _this_round(scene)
    if public.game.only_move:
        return play.trick_taken(t, events, t.names(public.players))
    events = WORDS[public.settings.game].worth_telling(events)
    if most := most or WORDS[public.settings.game].moves_told:
        # A move of many events is told by its first, which name the card.
        start = max(0, len(events) - most)
        while start and events[start - 1].move == events[-1].move:
            start -= 1
        events = events[start : start + most]
    return play.story(t, tuple(events), t.names(public.players))


def _this_round(scene: Scene) -> Sequence[TableEvent]:
    events = scene.public.dealt.this_round
    return history.since_own_move(events, scene.seat or 0) if scene.own else events


def _title(t: Texts, public: Public) -> Markup:
    game, dealt = play.table_title(t, public.settings.game, public.number), public.play
    if public.phase is Phase.LOBBY:
        return t.html("lobby-title", game=game)
    if dealt is None or public.phase is Phase.CLOSED:
        return t.html("title", game=game)
    limit = int(public.settings.options.get("max_tricks") or 0)
    if public.game.only_move and dealt.stamp:
        key = "heading-trick-of" if limit <= MAX_LIMIT_SHOWN else "heading-trick"
        return t.html(key, game=game, trick=dealt.stamp, limit=limit)
    return t.html("heading", game=game, round=dealt.view.round)


def _where(t: Texts, public: Public) -> Markup | None:
    return t.html("in-group", title=public.title) if public.title else None


def _gathering(t: Texts, public: Public) -> Markup:
    names, seated = t.names(public.players + public.arriving), len(public.seats)
    entries = [as_html(name) + marks(public, seat) for seat, name in enumerate(names[:seated])]
    if public.teams:
        sides = list(zip(entries, public.teams, strict=True))
        listing = lines(
            *(
                Markup(f"{mark} ") + Markup(", ").join(name for name, its in sides if its == side)
                for side, mark in enumerate(SIDE_MARKS[: len(sides)])
            )
        )
    elif seated > MAX_PLAYERS_LISTED:
        listing = Markup(", ").join(entries)
    else:
        listing = lines(*(Markup("▫️ ") + entry for entry in entries))
    arriving = [name + " 👑" * (n == public.arriving_host) for n, name in enumerate(names[seated:])]
    return lines(
        t.html("lobby-players", count=seated, most=public.capacity),
        listing,
        t.html("lobby-arriving", names=listed(arriving)) if arriving else None,
    )


def _players(t: Texts, public: Public) -> Markup:
    if public.play is None:
        return _gathering(t, public)
    view, awaited, words = public.play.view, public.play.awaited, WORDS[public.settings.game]
    seats = list(range(len(names := t.names(public.players))))
    if len(seats) > MAX_PLAYERS_LISTED:
        seats.sort(key=lambda seat: -words.merit(view.scores, seat))
        seats = [seat for n, seat in enumerate(seats) if n < LEADERS_LISTED or seat in awaited]
    rows = (
        t.html(
            "player-line",
            pointer=side_mark(public.teams, seat) + "👉" * (seat in awaited) or "▫️",
            name=names[seat],
            marks=marks(public, seat),
            holding=words.holding(t, view, seat),
        )
        for seat in seats
    )
    rest = len(names) - len(seats)
    return lines(*rows, t.html("more-players", count=rest) if rest else None)


def _players_in_brief(t: Texts, public: Public) -> Markup:
    view, names = public.dealt.view, t.names(public.players)

    def each(figures: tuple[int, ...]) -> str:
        seats = (seat for seat in range(len(names)) if seat not in view.finished)
        named = (f"{side_mark(public.teams, n)}{names[n]} {signed(figures[n])}" for n in seats)
        return ", ".join(each.replace(" ", play.NO_BREAK) for each in named)

    has_scores = WORDS[public.settings.game].running_score(t, view, 0)
    return lines(
        t.html("cards-in-brief", players=each(view.counts)),
        t.html("scores-in-brief", players=each(view.scores)) if has_scores else None,
    )


def _waiting(t: Texts, public: Public) -> Markup | None:
    asked = t.html("lobby-asked", names=listed(t.names(public.asked))) if public.asked else None
    return lines(asked, results.waiting(t, public.waiting))


def _series(t: Texts, public: Public) -> Markup | None:
    series, dealt = public.game.series, public.play
    if not (series and public.is_rematch) or (
        dealt and (dealt.stamp > 1 or dealt.standings or dealt.is_practice)
    ):
        return None
    if public.marked is None:
        return t.html(f"follows-{series.ways[-1]}")
    return t.html(f"follows-{public.settings.series}", name=t.names(public.players)[public.marked])


def _intro(t: Texts, scene: Scene) -> Markup | None:
    if scene.is_asking:
        return Markup("❓ ") + explanation(t, scene)
    if scene.has_moved or not scene.explain or scene.seat in scene.view.finished:
        return None
    return lines(t.html("intro"), play.variant(t, scene.public.game, scene.public.settings.options))


def _tips(t: Texts, scene: Scene) -> Markup | None:
    if "no-tips" not in scene.can or scene.is_asking:
        return None
    view, words, names = (
        scene.view,
        WORDS[scene.public.settings.game],
        t.names(scene.public.players),
    )
    playable, alike = presses_for(view.moves), dict[Markup, list[str]]()
    for card in dict.fromkeys(view.hand):
        if card in playable and (effect := words.effect(t, view, card, names)):
            alike.setdefault(effect, []).append(card)
    return lines(*(t.html("tip", cards=t.cards(cards), effect=it) for it, cards in alike.items()))


def _hint(t: Texts, scene: Scene) -> Markup | None:
    if not scene.hint:
        return None
    words, (head, target) = WORDS[scene.public.settings.game], notation.split(scene.hint)
    move = t.card(head) if head in scene.view.hand else words.move_label(t, scene.view, head)
    return t.html("hint", move=f"{move} → {words.target_label(t, target)}" if target else move)


def _sleeping(t: Texts, scene: Scene) -> Markup | None:
    return t.html("you-are-asleep") if scene.is_personal and "wake" in scene.can else None


def _recap(t: Texts, scene: Scene) -> Markup | None:
    result = scene.view.last_round
    if result is None or scene.has_moved or scene.public.tells_in_private:  # as a message, above
        return None
    names, seat = t.names(scene.public.players), scene.seat or 0
    return lines(
        t.html("last-round", round=result.number, ending=play.event_line(t, result.ending, names)),
        WORDS[scene.public.settings.game].round_note(t, result, seat, names[seat]),
    )


def _drawn(t: Texts, scene: Scene) -> Markup | None:
    cards = "… " * (len(scene.drawn) > DRAWN_NAMED) + t.cards(scene.drawn[-DRAWN_NAMED:])
    events = _this_round(scene)
    took = [each.move for each in events if each.kind == "pick-up" and each.seat == scene.seat]
    if took and took[-1] == events[-1].move:
        return None  # the bout is still in sight
    return t.html("you-took" if took else "you-drew", cards=cards) if cards else None


def _game_news(t: Texts, public: Public) -> Markup | None:
    dealt, words, names = public.dealt, WORDS[public.settings.game], t.names(public.players)
    if not public.game.only_move:
        return words.news(t, dealt.view, names)
    ahead = [names[seat] for seat in words.leaders(dealt.view)]
    if dealt.stamp and public.phase is Phase.PLAYING and not public.on_break:
        return t.html("ahead", names=listed(ahead, 3), count=len(ahead))
    return None


def _announcement(t: Texts, public: Public) -> Markup | None:
    if public.phase is Phase.FINISHED:
        return None
    return WORDS[public.settings.game].announcement(t, public.dealt.view, t.names(public.players))


def _out_of_reach(t: Texts, scene: Scene) -> Markup | None:
    """Whoever can still be reached is told who cannot."""
    public = scene.public
    if scene.is_personal or not public.game.has_hands:
        return t.html("group-unreachable") if public.muted and scene.is_personal else None
    seats = list(zip(public.seats, t.names(public.players), strict=True))
    blocked = ", ".join(name for seat, name in seats if seat.cut_off)
    held = ", ".join(name for seat, name in seats if seat.held_until)
    when = held and moment(t, max(seat.held_until for seat, _ in seats), public.dealt.moved_on)
    return lines(
        t.html("cannot-reach", names=blocked) if blocked else None,
        t.html("hands-held", names=held, when=when) if held else None,
    )


def _misses(t: Texts, scene: Scene) -> Markup | None:
    """What another miss will mean, for the viewer, or for whoever has just missed or is on turn."""
    public = scene.public
    at_risk = [n for n, s in enumerate(public.seats) if s.misses == 1 and s.presence == "here"]
    if not at_risk or public.phase is not Phase.PLAYING:
        return None
    if scene.own:
        return t.html("missed-own-turn") if scene.seat in at_risk else None
    latest = [each.mover for each in _this_round(scene)[-2:] if each.by_clock][-1:]
    named = (seat for seat in at_risk if seat in (*latest, *public.dealt.awaited))
    return lines(*(t.html("missed-turn", name=t.names(public.players)[seat]) for seat in named))


def _way_in(t: Texts, scene: Scene) -> Markup:
    public = scene.public
    if scene.is_waiting:
        return t.html("waiting-for-next")
    if "join" in scene.can:
        return t.html("join-match-here" if public.play else "join-here")
    if sum(not (each.robot or each.left) for each in public.players) >= public.capacity:
        return t.html("table-full", seats=public.capacity)
    return t.html("join-in-group" if public.in_group else "join-by-link")


def _standing(t: Texts, scene: Scene) -> Markup | None:
    public, seat = scene.public, scene.seat
    if not scene.is_personal or public.phase in (Phase.FINISHED, Phase.CLOSED):
        return None
    if scene.kept_out:
        return t.html(scene.kept_out)
    if "arrive" in scene.can:
        return t.html("one-step-to-go")
    if public.play is None:
        return None
    if seat is None:
        return lines(None if scene.is_waiting else t.html("watching"), _way_in(t, scene))
    view, presence = public.play.view, public.seats[seat].presence
    if seat in view.finished or (presence is Presence.LEFT and not view.counts[seat]):
        return t.html("side-plays-on" if public.teams else "you-are-out")
    if presence is Presence.LEFT and "resume" not in scene.can:
        return t.html("come-back-in-group")
    return None if presence is Presence.HERE else t.html(f"hand-{presence}")


def _vote(t: Texts, public: Public) -> Markup | None:
    return dialogs.of(t, public.vote).text if public.vote else None


def _vote_elsewhere(t: Texts, scene: Scene) -> Markup | None:
    public = scene.public
    return t.html("vote-in-group") if public.vote and public.in_group and scene.own else None


def _lobby_prompt(t: Texts, scene: Scene) -> Markup | None:
    public = scene.public
    if scene.kept_out or (scene.is_personal and "arrive" in scene.can):
        return None
    if scene.is_personal and scene.seat is None and "start" not in scene.can:
        return _way_in(t, scene)
    if missing := public.game.seats_missing(public.settings.options, len(public.seats)):
        return t.html("teams-need-more" if public.teams else "lobby-needs-more", count=missing)
    if public.is_alone and scene.code:
        return t.html("lobby-invite")
    hosts = [
        n for n, seat in zip(t.names(public.players), public.seats, strict=True) if seat.is_host
    ]
    is_theirs = "start" in scene.can if scene.is_personal else public.anyone_may_start
    return t.html("lobby-ready") if is_theirs or not hosts else t.html("lobby-waits", name=hosts[0])


def _prompt(t: Texts, scene: Scene) -> Markup | None:
    public = scene.public
    if public.phase is Phase.LOBBY:
        return _lobby_prompt(t, scene)
    if public.phase is not Phase.PLAYING:
        paused = public.phase is Phase.PAUSED
        return t.html(public.closed_because or ("paused" if paused else "match-over"))
    if public.is_alone and public.game.only_move and public.dealt.pace is Pace.BY_HAND:
        return t.html("flip-when-ready")
    if public.on_break or public.game.only_move:
        return t.html("on-break" if public.on_break else f"pace-{public.dealt.pace}")
    if scene.moves_by_itself:
        return t.html(f"auto-{scene.view.moves[0]}")
    names = t.names(public.players)
    awaited = [names[seat] for seat in public.dealt.awaited]
    return WORDS[public.settings.game].prompt(t, scene.view, awaited, names)


def _clock(t: Texts, scene: Scene) -> Markup | None:
    dealt = scene.public.dealt
    deadline = scene.deadline or dealt.deadline
    if deadline is None:
        return None
    if scene.public.on_break:
        return t.html("deadline-break", when=moment(t, deadline, dealt.moved_on))
    seconds, short = round(deadline - dealt.moved_on), ""
    if 0 < seconds <= SHORT_TURN_SECONDS:
        step = 60 if seconds > 50 else 15
        short = t.plain("within", time=t.duration(max(step, step * round(seconds / step))))
    key = (
        "deadline-offer" if dealt.is_offering else "deadline-own" if scene.deadline else "deadline"
    )
    return t.html(key, when=moment(t, deadline, dealt.moved_on, short))


def _centre(t: Texts, public: Public) -> Markup:
    dealt, words = public.dealt, WORDS[public.settings.game]
    if not public.game.only_move:
        return words.centre_text(t, dealt.view, t.names(public.players))
    names, events = t.names(public.players), dealt.this_round
    return lines(words.centre_text(t, dealt.view, names), words.trick(t, dealt.view, events, names))


# Under each topic, a viewer's own notes come before those that everyone shares.
OWN: dict[Topic, tuple[Callable[[Texts, Scene], Markup | None], ...]] = {
    Topic.INTRO: (_intro,),
    Topic.TIPS: (_tips,),
    Topic.RECAP: (_recap,),
    Topic.NEWS: (_drawn, _out_of_reach, _vote_elsewhere),
    Topic.ALERT: (_misses, _sleeping, _hint),
    Topic.STANDING: (_standing,),
    Topic.PROMPT: (_prompt,),
    Topic.CLOCK: (_clock,),
}
SHARED: dict[Topic, Callable[[Texts, Public], Markup | None]] = {
    Topic.TITLE: _title,
    Topic.WHERE: _where,
    Topic.PLAYERS: _players,
    Topic.PLAYERS_IN_BRIEF: _players_in_brief,
    Topic.WAITING: _waiting,
    Topic.TERMS: lobby_summary.promised,
    Topic.HINT: lobby_summary.hint,
    Topic.SERIES: _series,
    Topic.NEWS: _game_news,
    Topic.ALERT: _announcement,
    Topic.VOTE: _vote,
    Topic.CENTRE: _centre,
}
