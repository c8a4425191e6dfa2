"""A player's private message: all that the table shows, and their cards as buttons."""

from markupsafe import Markup

from bot.screens import buttons, parts
from bot.screens.games import LOOKS
from bot.screens.games.look import Names
from bot.screens.screen import Button, Keyboard, Screen, in_rows, lines, paragraphs
from bot.screens.texts import SUIT_SIGNS, Texts
from bot.tables.model import Phase, Presence, TableFace
from bot.tables.notices import players_of
from bot.tables.scene import Scene
from games.cards import SUITS
from games.core import DRAW, PASS, Move

ROOMY_HAND = 16
# A keyboard holds 100 buttons. Only a double pack can near that, so twins then share a button.
MAX_CARD_BUTTONS = 80


def hand(t: Texts, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    assert view.seat is not None
    seat, names = table.seats[view.seat], parts.names_at(t, table)
    if table.phase is Phase.CLOSED:
        return Screen(paragraphs(parts.closed(t, table), _where(t, table)), (buttons.new_game(t),))
    if table.phase is Phase.FINISHED:
        return _result(t, scene, names)
    back = ((buttons.named(t, "im-back", "resume", table.id, style="primary"),),)
    if seat.presence is Presence.LEFT:
        # Nothing here changes from move to move, so a leaver costs no edits.
        title = t.html("title", game=parts.game_title(t, table.game_name))
        return Screen(paragraphs(lines(title, _where(t, table)), t.html("hand-left")), back)

    first_lap = scene.number <= len(names)
    text = paragraphs(
        lines(parts.heading(t, scene), _where(t, table)),
        parts.commitment_line(t, scene.commitment) if first_lap else None,
        _introduction(t, table) if seat.explain else None,
        _last_round(t, scene, names),
        parts.player_list(t, scene, names),
        parts.recent_moves(t, scene, names),
        t.html("group-unreachable") if table.muted else None,
        lines(
            LOOKS[table.game_name].centre(t, view, names),
            parts.turn_line(t, scene, names),
            t.html("pick-a-suit", card=t.card(scene.picking)) if scene.picking else None,
            None if seat.player else t.html("hand-away"),
        ),
    )
    keyboard = _suits(t, scene) if scene.picking else _cards(t, scene, playing=bool(seat.player))
    if seat.player is None:
        keyboard += back
    elif table.appealing and seat.player.id == table.host_id:
        keyboard += parts.appeals(t, table)
    return Screen(text, keyboard)


def _introduction(t: Texts, table: TableFace) -> Markup:
    caveat = t.html("see-house-rules") if parts.has_house_rules(table) else None
    return lines(t.html(f"intro-{table.game_name}"), caveat)


def _where(t: Texts, table: TableFace) -> Markup | None:
    return t.html("in-group", title=table.title) if table.title else None


def _last_round(t: Texts, scene: Scene, names: Names) -> Markup | None:
    result = scene.view.last_round
    if result is None:
        return None
    look = LOOKS[scene.table.game_name]
    gains = ((name, look.gain(result, seat)) for seat, name in enumerate(names))
    return lines(
        t.html("last-round", round=result.number, ending=parts.event_line(t, result.ending, names)),
        Markup(", ").join(t.html("gain", name=name, gain=gain) for name, gain in gains if gain),
    )


def _result(t: Texts, scene: Scene, names: Names) -> Screen:
    table = scene.table
    title = t.html("standings-title", game=parts.game_title(t, table.game_name))
    ranking = parts.ranking(t, table.game_name, players_of(table), table.places, scene.view.scores)
    text = paragraphs(lines(title, _where(t, table)), _last_round(t, scene, names), ranking)
    # Otherwise the standings, with their buttons, are in the table's own chat.
    return Screen(text, (buttons.new_game(t),) if table.muted else ())


def _cards(t: Texts, scene: Scene, *, playing: bool) -> Keyboard:
    table, view, look = scene.table, scene.view, LOOKS[scene.table.game_name]
    legal = {move.partition(">")[0] for move in view.moves if playing}

    def button(text: str, move: Move) -> Button:
        return buttons.move(text, move in legal, table.id, scene.number, move)

    cards = view.hand if len(view.hand) <= MAX_CARD_BUTTONS else tuple(dict.fromkeys(view.hand))
    per_row = look.cards_per_row + (len(cards) > ROOMY_HAND)
    rows = in_rows((button(look.card_label(t, view, card), card) for card in cards), per_row)
    others = tuple(
        button(buttons.label(t, move), move)
        for move in (DRAW, PASS)
        if move in legal or (playing and move in look.standing_moves and PASS not in legal)
    )
    return (*rows, others) if others else rows


def _suits(t: Texts, scene: Scene) -> Keyboard:
    turn = (scene.table.id, scene.number)
    suits = (
        buttons.move(
            f"{SUIT_SIGNS[suit]} {t.plain(f'suit-{suit}').capitalize()}",
            True,
            *turn,
            f"{scene.picking}>{suit}",
        )
        for suit in SUITS
    )
    return (*in_rows(suits, 2), (buttons.named(t, "back", "unpick", *turn),))
