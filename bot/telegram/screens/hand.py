"""A player's private message: what has happened since they moved, and their cards as buttons."""

from markupsafe import Markup

from bot.tables.model import Phase, Presence
from bot.tables.notices import GroupLink
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Scene, TableInfo
from bot.telegram.screens import buttons, parts, results
from bot.telegram.screens.screen import Button, Keyboard, Row, Screen, in_rows
from bot.wording import play
from bot.wording.games import WORDS
from bot.wording.games.words import Mood
from bot.wording.texts import Names, Texts, lines, paragraphs
from games import notation
from games.cards import Cards

ROOMY_HAND = 16
# A keyboard holds 100 buttons. Only a double pack can near that, so twins then share a button.
MAX_CARD_BUTTONS = 80
# With more players than this they are listed in a running line, to leave room for the moves.
ROOMY_TABLE = 5
DRAWN_NAMED = 8


def hand(t: Texts, scene: Scene, group: GroupLink | None, open_table: Row) -> Screen:
    table, link = scene.table, buttons.to_group(t, group)
    assert scene.view.seat is not None
    seat = table.seats[scene.view.seat]
    if table.phase is Phase.CLOSED:
        again = buttons.again(t, table.id)[:1] * table.offers_rematch
        text = paragraphs(parts.closed(t, table), _where(t, table))
        return Screen(text, (again + (link or buttons.new_game(t)),))
    if scene.standings:
        text = paragraphs(results.summary(t, scene.standings), _where(t, table))
        rematch, new_game = buttons.again(t, table.id)
        if table.muted and not table.is_private:
            return Screen(text, ((new_game,),))
        return Screen(text, ((rematch, new_game) if table.is_private else (rematch, *link),))
    back = (buttons.named(t, "im-back", "resume", table.id, style="primary"),)
    if seat.presence is Presence.LEFT:
        # Nothing here changes from move to move, so a leaver costs no edits.
        title = t.html("title", game=play.game_title(t, table.game_name))
        status = t.html("you-are-out" if scene.view.seat in scene.view.finished else "hand-left")
        return Screen(paragraphs(lines(title, _where(t, table)), status), ((*back, *open_table),))

    link += open_table
    if scene.picking:
        bottom = _targets(t, scene)
    elif not scene.playing:
        bottom = (*back, *link)
    elif table.on_break:
        bottom = (buttons.named(t, "resume", "unbreak", table.id, style="primary"), *link)
    else:
        stop = (buttons.named(t, "stop", "stop?", table.id),) if table.is_private else ()
        bottom = (*_word_moves(t, scene), *link, *stop)
    appeals = parts.appeals(t, table) if seat.is_host else ()
    return Screen(_text(t, scene), (*appeals, *_cards(t, scene), *filter(None, [bottom])))


def _text(t: Texts, scene: Scene) -> Markup:
    table, view, words = scene.table, scene.view, WORDS[scene.table.game_name]
    names, drawn = t.names(table.players), scene.drawn
    told = scene.recent[-words.moves_told :] if words.moves_told else scene.recent
    list_players = parts.player_list if len(names) <= ROOMY_TABLE else _players_in_brief
    if scene.picking:
        status = t.html("pick-target", card=t.card(scene.picking))
    else:
        status = parts.turn_line(t, scene, names)
    return paragraphs(
        lines(parts.heading(t, scene), _where(t, table), list_players(t, scene, names)),
        _introduction(t, table) if scene.explain and not scene.has_moved else None,
        lines(
            _last_round(t, scene),
            play.story(t, told, names),
            t.html("you-drew", cards=_latest(t, drawn)) if drawn else None,
            play.misses(t, scene, scene.recent, names),
            words.news(t, view, names),
            t.html("group-unreachable") if table.muted else None,
            None if scene.playing else t.html("hand-away"),
        ),
        lines(status, words.centre(t, view, names)),
    )


def _players_in_brief(t: Texts, scene: Scene, names: Names) -> Markup:
    view, words = scene.view, WORDS[scene.table.game_name]
    seats = [seat for seat in range(len(names)) if seat not in view.finished]

    def each(figures: tuple[int, ...]) -> str:
        return ", ".join(
            f"{names[seat]} {figures[seat]}".replace(" ", play.NO_BREAK) for seat in seats
        )

    return lines(
        t.html("cards-in-brief", players=each(view.counts)),
        t.html("scores-in-brief", players=each(view.scores))
        if words.running_score(t, view, 0)
        else None,
    )


def _latest(t: Texts, cards: Cards) -> str:
    return "… " * (len(cards) > DRAWN_NAMED) + t.cards(cards[-DRAWN_NAMED:])


def _introduction(t: Texts, table: TableInfo) -> Markup:
    return lines(
        t.html("intro"), t.html("see-house-rules") if play.has_house_rules(table) else None
    )


def _where(t: Texts, table: TableInfo) -> Markup | None:
    return t.html("in-group", title=table.title) if table.title else None


def _last_round(t: Texts, scene: Scene) -> Markup | None:
    result = scene.view.last_round
    if result is None or scene.has_moved or scene.table.is_private:  # there it is just above
        return None
    ending = play.event_line(t, result.ending, t.names(scene.players_then))
    return t.html("last-round", round=result.number, ending=ending)


def _cards(t: Texts, scene: Scene) -> Keyboard:
    view, words, presses = scene.view, WORDS[scene.table.game_name], presses_for(scene.view.moves)

    def button(card: str) -> Button:
        mood, label = (
            words.mood(view, card) if card in presses else None,
            words.card_label(t, view, card),
        )
        plain = buttons.move(label, mood, scene.table.id, scene.stamp, presses.get(card, card))
        return (
            plain._replace(text=f"👆 {label}", style="primary") if card == scene.picking else plain
        )

    cards = view.hand if len(view.hand) <= MAX_CARD_BUTTONS else tuple(dict.fromkeys(view.hand))
    return in_rows(map(button, cards), words.cards_per_row + (len(cards) > ROOMY_HAND))


def _word_moves(t: Texts, scene: Scene) -> Row:
    view, words = scene.view, WORDS[scene.table.game_name]
    return tuple(
        buttons.move(
            words.move_label(t, view, move),
            Mood.USUAL if move in view.moves else None,
            scene.table.id,
            scene.stamp,
            move,
        )
        for move in words.word_moves(view)
    )


def _targets(t: Texts, scene: Scene) -> Row:
    """They take the bottom row's place, so the cards stay put and a double tap chooses nothing."""
    turn, words = (scene.table.id, scene.stamp), WORDS[scene.table.game_name]
    choices = (
        Button(words.target_label(t, target), buttons.data("m", *turn, move), style="success")
        for move in scene.view.moves
        for card, target in [notation.split(move)]
        if card == scene.picking
    )
    return (*choices, Button(t.plain("button-back"), buttons.data("unpick", *turn)))
