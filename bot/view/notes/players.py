"""What is said of the table and of who is at it."""

from collections.abc import Sequence
from typing import TypeVar

from markupsafe import Markup

from bot.tables.scene import Public, Scene
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import results
from bot.wording import play, rules
from bot.wording.games import WORDS
from bot.wording.names import as_html
from bot.wording.play import SIDE_MARKS, side_mark
from bot.wording.texts import NO_BREAK, Texts, lines, signed

MAX_PLAYERS_LISTED = 12
LEADERS_LISTED = 8
# A limit of tricks that a match is likely to reach is worth counting up to.
MAX_LIMIT_SHOWN = 1000
_PRESENCE_MARKS = {Presence.HERE: "", Presence.AWAY: " 💤", Presence.LEFT: " 🚪"}

T = TypeVar("T")


def marks(public: Public, seat: int) -> str:
    """Return the emoji that follow a player's name."""
    info = public.seats[seat]
    crown = " 👑" if info.is_host else ""
    if info.presence is Presence.HERE and info.is_asleep:
        return crown + " 😴"
    return crown + _PRESENCE_MARKS[info.presence]


def table_heading(t: Texts, public: Public) -> Markup:
    game = play.table_title(t, public.settings.game, public.number)
    dealt = public.play
    if public.phase is Phase.LOBBY:
        return t.html("lobby-title", game=game)
    if dealt is None or public.phase is Phase.CLOSED:
        return t.html("title", game=game)
    limit = int(public.settings.options.get("max_tricks") or 0)
    if public.game.only_move and dealt.stamp:
        key = "heading-trick-of" if limit <= MAX_LIMIT_SHOWN else "heading-trick"
        return t.html(key, game=game, trick=dealt.stamp, limit=limit)
    options = rules.arguments(public.game, public.settings.options)
    return t.html("heading", **options, game=game, round=dealt.view.round)


def where(t: Texts, public: Public) -> Markup | None:
    return t.html("in-group", title=public.title) if public.title else None


def sides(t: Texts, scene: Scene) -> Markup | None:
    """Name the viewer's partners, or for someone who has no seat, both sides."""
    public, seat = scene.public, scene.seat
    if not public.teams:
        return None
    names = t.names(public.players)
    if seat is None:
        first, second = map(t.joined, _by_side(public, names))
        return t.html("sides", first=first, second=second)
    partners = [name for name in _by_side(public, names)[public.teams[seat]] if name != names[seat]]
    return t.html("partners", names=t.joined(partners), count=len(partners)) if partners else None


def _by_side(public: Public, per_seat: Sequence[T]) -> list[list[T]]:
    seats = list(zip(per_seat, public.teams, strict=True))
    return [[each for each, its in seats if its == side] for side in range(len(SIDE_MARKS))]


def _in_lobby(t: Texts, public: Public) -> Markup:
    names = t.names(public.players + public.arriving)
    seated = len(public.seats)
    entries = [as_html(name) + marks(public, seat) for seat, name in enumerate(names[:seated])]
    if public.teams:
        ours, theirs = _by_side(public, entries)
        listing = lines(
            Markup(f"{SIDE_MARKS[0]} ") + Markup(", ").join(ours) if ours else None,
            t.html("against", mark=SIDE_MARKS[1], names=Markup(", ").join(theirs))
            if theirs
            else None,
        )
    elif seated > MAX_PLAYERS_LISTED:
        listing = Markup(", ").join(entries)
    else:
        listing = lines(*(Markup("▫️ ") + entry for entry in entries))
    arriving = [
        name + " 👑" if n == public.arriving_host else name for n, name in enumerate(names[seated:])
    ]
    return lines(
        t.html("lobby-players", count=seated, most=public.capacity),
        listing,
        t.html("lobby-arriving", names=t.joined(arriving)) if arriving else None,
    )


def in_full(t: Texts, public: Public) -> Markup:
    if public.play is None:
        return _in_lobby(t, public)
    view, awaited = public.play.view, public.play.awaited
    words = WORDS[public.settings.game]
    names = t.names(public.players)
    seats = list(range(len(names)))
    if len(seats) > MAX_PLAYERS_LISTED:
        seats.sort(key=lambda seat: -words.merit(view.scores, seat))
        seats = [seat for n, seat in enumerate(seats) if n < LEADERS_LISTED or seat in awaited]
    rows = (
        t.html(
            "player-line",
            pointer=_pointer(public, seat),
            name=names[seat],
            marks=marks(public, seat),
            holding=words.holding(t, view, seat),
        )
        for seat in seats
    )
    rest = len(names) - len(seats)
    return lines(*rows, t.html("more-players", count=rest) if rest else None)


def _pointer(public: Public, seat: int) -> str:
    """Return the emoji that go before a player's name: their side, and whether they are awaited."""
    side = side_mark(public.teams, seat)
    if seat in public.dealt.awaited:
        return side + "👉"
    return side or "▫️"


def in_brief(t: Texts, public: Public) -> Markup:
    view, names = public.dealt.view, t.names(public.players)

    def each(figures: tuple[int, ...]) -> str:
        seats = (seat for seat in range(len(names)) if seat not in view.finished)
        named = (f"{side_mark(public.teams, n)}{names[n]} {signed(figures[n])}" for n in seats)
        return ", ".join(each.replace(" ", NO_BREAK) for each in named)

    has_scores = WORDS[public.settings.game].running_score(t, view, 0)
    return lines(
        t.html("cards-in-brief", players=each(view.counts)),
        t.html("scores-in-brief", players=each(view.scores)) if has_scores else None,
    )


def waiting_list(t: Texts, public: Public) -> Markup | None:
    asked = t.html("lobby-asked", names=t.joined(t.names(public.asked))) if public.asked else None
    return lines(asked, results.waiting(t, public.waiting))
