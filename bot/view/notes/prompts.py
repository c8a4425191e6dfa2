"""What is said of whom the table is waiting for, and until when."""

from markupsafe import Markup

from bot.tables.action import Action
from bot.tables.match import FlipMode
from bot.tables.scene import Public, Scene
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import dialogs
from bot.wording.games import WORDS
from bot.wording.play import moment
from bot.wording.texts import Texts, lines

# Older apps show a deadline as it was written, and a time of day means little for a short turn.
SHORT_TURN_SECONDS = 5 * 60


def sleeping(t: Texts, scene: Scene) -> Markup | None:
    return t.html("you-are-asleep") if scene.is_personal and Action.AWAKE in scene.can else None


def _way_in(t: Texts, scene: Scene) -> Markup:
    """Tell someone who has no seat how to get one, or why they cannot."""
    public = scene.public
    if scene.is_waiting:
        return t.html("waiting-for-next")
    if Action.JOIN in scene.can:
        return t.html("join-match-here" if public.play else "join-here")
    if sum(not (each.robot or each.left) for each in public.players) >= public.capacity:
        return t.html("table-full", seats=public.capacity)
    return t.html("join-in-group" if public.in_group else "join-by-link")


def aside(t: Texts, scene: Scene) -> Markup | None:
    """Return why the viewer has no part in what is going on, if they have none."""
    public, seat = scene.public, scene.seat
    if not scene.is_personal or public.phase in (Phase.FINISHED, Phase.CLOSED):
        return None
    if scene.kept_out:
        return t.html(scene.kept_out)
    if Action.ARRIVE in scene.can:
        return t.html("one-step-to-go")
    if public.play is None:
        return None
    if seat is None:
        return lines(None if scene.is_waiting else t.html("watching"), _way_in(t, scene))
    view, presence = public.play.view, public.seats[seat].presence
    if seat in view.finished or (presence is Presence.LEFT and not view.has_more_to_play(seat)):
        return t.html("side-plays-on" if public.teams else "you-are-out")
    if presence is Presence.LEFT and Action.IM_BACK not in scene.can:
        return t.html("come-back-in-group")
    return None if presence is Presence.HERE else t.html(f"hand-{presence}")


def open_vote(t: Texts, public: Public) -> Markup | None:
    return dialogs.of(t, public.vote).text if public.vote else None


def vote_elsewhere(t: Texts, scene: Scene) -> Markup | None:
    public = scene.public
    return t.html("vote-in-group") if public.vote and public.in_group and scene.own else None


def _lobby_prompt(t: Texts, scene: Scene) -> Markup | None:
    public = scene.public
    if scene.kept_out or (scene.is_personal and Action.ARRIVE in scene.can):
        return None
    if scene.is_personal and scene.seat is None and Action.START not in scene.can:
        return _way_in(t, scene)
    if missing := public.game.seats_missing(public.settings.options, len(public.seats)):
        return t.html("teams-need-more" if public.teams else "lobby-needs-more", count=missing)
    if public.is_alone and scene.code:
        return t.html("lobby-invite")
    hosts = [
        n for n, seat in zip(t.names(public.players), public.seats, strict=True) if seat.is_host
    ]
    may_start = Action.START in scene.can if scene.is_personal else public.anyone_may_start
    return t.html("lobby-ready") if may_start or not hosts else t.html("lobby-waits", name=hosts[0])


def prompt(t: Texts, scene: Scene) -> Markup | None:
    public = scene.public
    if public.phase is Phase.LOBBY:
        return _lobby_prompt(t, scene)
    if public.phase is not Phase.PLAYING:
        paused = public.phase is Phase.PAUSED
        return t.html(public.closed_because or ("paused" if paused else "match-over"))
    if public.is_alone and public.game.only_move and public.dealt.flip_mode is FlipMode.BY_HAND:
        return t.html("flip-when-ready")
    if public.on_break:
        return t.html("on-break")
    if public.game.only_move:
        return t.html(f"pace-{public.dealt.flip_mode}")
    if scene.moves_by_itself:
        return t.html(f"auto-{scene.view.moves[0]}")
    names = t.names(public.players)
    awaited = [names[seat] for seat in public.dealt.awaited]
    return WORDS[public.settings.game].prompt(t, scene.view, awaited, names)


def clock(t: Texts, scene: Scene) -> Markup | None:
    dealt = scene.public.dealt
    deadline = scene.deadline or dealt.deadline
    if deadline is None:
        return None
    if scene.public.on_break:
        return t.html("deadline-break", when=moment(t, deadline, dealt.moved_on))
    seconds = round(deadline - dealt.moved_on)
    short = ""
    if 0 < seconds <= SHORT_TURN_SECONDS:
        step = 60 if seconds > 50 else 15
        short = t.plain("within", time=t.duration(max(step, step * round(seconds / step))))
    if dealt.is_offering:
        key = "deadline-offer"
    elif scene.deadline:
        key = "deadline-own"
    else:
        key = "deadline"
    return t.html(key, when=moment(t, deadline, dealt.moved_on, short))
