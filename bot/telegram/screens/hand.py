"""A player's private message: all that the table shows, and their cards as buttons."""

from markupsafe import Markup

from bot.tables.model import Phase, Presence
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Scene, TableInfo
from bot.telegram.screens import buttons, parts
from bot.telegram.screens.screen import Button, Keyboard, Screen, in_rows
from bot.wording.games import WORDS
from bot.wording.play import event_line, game_title, has_house_rules
from bot.wording.texts import Names, Texts, lines, paragraphs
from games import notation

ROOMY_HAND = 16
# A keyboard holds 100 buttons. Only a double pack can near that, so twins then share a button.
MAX_CARD_BUTTONS = 80


def hand(t: Texts, scene: Scene) -> Screen:
    table, view = scene.table, scene.view
    assert view.seat is not None
    seat, names = table.seats[view.seat], t.names(table.players)
    if table.phase is Phase.CLOSED:
        return Screen(paragraphs(parts.closed(t, table), _where(t, table)), (buttons.new_game(t),))
    if table.phase is Phase.FINISHED:
        return _result(t, scene, names)
    back = ((buttons.named(t, "im-back", "resume", table.id, style="primary"),),)
    if seat.presence is Presence.LEFT:
        # Nothing here changes from move to move, so a leaver costs no edits.
        title = t.html("title", game=game_title(t, table.game_name))
        return Screen(paragraphs(lines(title, _where(t, table)), t.html("hand-left")), back)

    first_lap = scene.stamp <= len(names)
    text = paragraphs(
        lines(parts.heading(t, scene), _where(t, table)),
        parts.commitment_line(t, scene.commitment) if first_lap else None,
        _introduction(t, table) if scene.explain else None,
        _last_round(t, scene, names),
        parts.player_list(t, scene, names),
        parts.recent_moves(t, scene, names),
        t.html("group-unreachable") if table.muted else None,
        lines(
            WORDS[table.game_name].centre(t, view, names),
            parts.turn_line(t, scene, names),
            t.html("pick-target", card=t.card(scene.picking)) if scene.picking else None,
            None if scene.playing else t.html("hand-away"),
        ),
    )
    keyboard = _targets(t, scene) if scene.picking else _cards(t, scene)
    if not scene.playing:
        keyboard += back
    elif seat.is_host:
        keyboard += parts.appeals(t, table)
    return Screen(text, keyboard)


def _introduction(t: Texts, table: TableInfo) -> Markup:
    caveat = t.html("see-house-rules") if has_house_rules(table) else None
    return lines(t.html("intro"), caveat)


def _where(t: Texts, table: TableInfo) -> Markup | None:
    return t.html("in-group", title=table.title) if table.title else None


def _last_round(t: Texts, scene: Scene, names: Names) -> Markup | None:
    result = scene.view.last_round
    if result is None:
        return None
    words = WORDS[scene.table.game_name]
    gains = ((name, words.gain(result, seat)) for seat, name in enumerate(names))
    return lines(
        t.html("last-round", round=result.number, ending=event_line(t, result.ending, names)),
        Markup(", ").join(t.html("gain", name=name, gain=gain) for name, gain in gains if gain),
    )


def _result(t: Texts, scene: Scene, names: Names) -> Screen:
    table = scene.table
    title = t.html("standings-title", game=game_title(t, table.game_name))
    ranking = parts.ranking(t, table.game_name, table.players, table.places, scene.view.scores)
    text = paragraphs(lines(title, _where(t, table)), _last_round(t, scene, names), ranking)
    # Otherwise the standings, with their buttons, are in the table's own chat.
    return Screen(text, (buttons.new_game(t),) if table.muted else ())


def _cards(t: Texts, scene: Scene) -> Keyboard:
    table, view, words = scene.table, scene.view, WORDS[scene.table.game_name]
    presses = presses_for(view.moves)

    def button(text: str, head: str) -> Button:
        return buttons.move(text, head in presses, table.id, scene.stamp, presses.get(head, head))

    cards = view.hand if len(view.hand) <= MAX_CARD_BUTTONS else tuple(dict.fromkeys(view.hand))
    per_row = words.cards_per_row + (len(cards) > ROOMY_HAND)
    rows = in_rows((button(words.card_label(t, view, card), card) for card in cards), per_row)
    others = tuple(button(words.move_label(t, view, move), move) for move in words.word_moves(view))
    return (*rows, others) if others and scene.playing else rows


def _targets(t: Texts, scene: Scene) -> Keyboard:
    turn, words = (scene.table.id, scene.stamp), WORDS[scene.table.game_name]
    choices = (
        buttons.move(words.target_label(t, target), True, *turn, move)
        for move in scene.view.moves
        for card, target in [notation.split(move)]
        if card == scene.picking
    )
    return (*in_rows(choices, 2), (buttons.named(t, "back", "unpick", *turn),))
