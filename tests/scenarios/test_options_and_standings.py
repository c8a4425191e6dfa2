"""House rules, standings, records and privacy."""

import re

import pytest

from bot.tables.action import Action
from bot.wording.rules import in_full
from bot.wording.texts import texts
from games import record, transcript
from games.registry import GAMES
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says, words


async def top(room, game, period):
    """The title has the game's emoji before its name."""
    return await room.shows(f"{game} · {period}\n")


@sqlite_only
@pytest.mark.parametrize("language", first_quick("en", "ru"))
@pytest.mark.parametrize("game", first_quick(*GAMES))
async def test_every_option_can_be_chosen_by_a_button(evening, game, language):
    room = await evening.lobby(
        game, room=await evening.group(ann := await evening.guest("Ann", language))
    )
    table_id, offered = (await room.stored()).id, set()
    for page in ("options", "more", "more-2", "more-3", "main"):
        await ann.press(room.board, f"page:{table_id}:{page}")
        await evening.wait(4)
        assert all(room.find(f"{verb}:") for verb in ("join", "leave", "gist"))
        for button in room.board.buttons:
            if button["callback_data"].startswith(("option", "length")):
                await ann.press(room.board, button["callback_data"])
                offered |= (await room.stored()).settings.options.items()
    in_lobby = (option for option in GAMES[game].house_rules.values() if option.in_lobby)
    assert offered == {
        (o.name, value) for o in in_lobby for value in o.choices if value != o.default
    }
    assert (await ann.press(room.last, f"option:{table_id}:pickup:seat_order")).toast
    assert "pickup" not in (await room.stored()).settings.options


async def test_options_are_remembered_by_the_chat_and_shown_in_rules(evening):
    room = await evening.lobby(options=["length:long", "preset:german", "level:hard"], computers=1)
    ann = room.guests[0]
    await ann.say(room, "/stop")
    await evening.wait()
    rules = (await ann.ask(room, "/rules maumau")).text
    assert rules != (await ann.ask(ann.private, "/rules maumau")).text and "200" in rules
    await ann.say(room, "/play maumau")
    table = await room.stored()
    assert (table.settings.options, table.settings.level) == (
        {"target": 200, **GAMES["maumau"].presets["german"]},
        "hard",
    )
    await ann.tap(room, Action.OPTIONS)
    await ann.tap(room, words("preset-standard"))
    assert (await room.stored()).settings.options == {"target": 200}


@sqlite_only
async def test_the_lobby_moves_to_a_larger_pack_and_says_so(evening):
    room = await evening.lobby(people=1, computers=6)
    assert says(await room.hears("option-deck", value=52), "lobby-larger-pack")


@sqlite_only
async def test_an_impossible_deal_is_refused_with_the_reason(evening):
    room = await evening.lobby("war", 1, options=["option:winners:2"])
    assert says((await room.guests[0].tap(room, Action.START)).toast, "cannot-deal-seats", count=2)
    await room.guests[0].tap(room, "bot+:")
    assert says((await room.guests[0].tap(room, Action.START)).toast, "cannot-deal-two-winners")


async def test_wins_streaks_and_the_evenings_tally(evening):
    room = await evening.lobby("war")
    ann, winners = room.guests[0], []
    for _ in range(4):
        await ann.tap(room, Action.START)
        await room.play_out()
        winners.append(re.search(r"🥇 (\w+)", room.last.text)[1])
        await ann.tap(room, Action.REMATCH)
        await evening.wait()
    wins, streak = (
        winners.count("Ann"),
        len("".join(name[0] for name in winners).rpartition("B")[2]),
    )
    score = words("wins-of-matches", count=wins, matches=4)
    assert f"Ann\u00a0{wins}" in room.messages[-2].text
    line = f"{words('war/game')}: {score}" + f"; {words('streak', count=streak)}" * (streak > 1)
    assert (await ann.ask(ann.private, "/stats")).text.endswith(line)

    await evening.restart(down_for=10 * 24 * 3600)
    await evening.wait()
    assert says(await ann.ask(room, "/top war"), "top-empty")
    for period in (words("period-last"), words("period-all")):
        await ann.tap(room, period)
        assert f"Ann — {score}" in (await top(room, words("war/game"), period)).text
    await ann.tap(room, words("all-games"))
    assert says(await top(room, words("all-games"), period), "top-no-points")
    await ann.tap(room, words("hundred/game"))
    assert says(await top(room, words("hundred/game"), period), "top-empty")


async def test_matches_against_computers_alone_are_kept_apart(evening):
    room = await evening.match("war", 1, computers=1)
    await room.play_out()
    assert says(await room.guests[0].ask(room, "/top war"), "top-empty")
    assert not says(await room.guests[0].ask(room, "/stats"), "stats-with-people")


async def test_the_record_comes_only_after_the_match_and_fits_what_was_shown(evening):
    room = await evening.match("hundred", 3)
    ann = room.guests[0]
    await evening.wait()
    promise = await ann.ask(room, "/replay")
    commitment = re.search(r"\w{64}", promise.text)[0]
    assert says(
        (await ann.press(room.board, f"record:{(await room.stored()).id}")).toast, "old-button"
    )
    await room.play_out()
    answer = await ann.ask(room, "/replay")
    file = answer.file.content
    assert (answer.file.name, promise in room.messages) == ("koloda-hundred-2026-12-25.txt", True)
    assert commitment in answer.text and "December 25" in answer.text
    assert (await ann.ask(ann.private, "/replay")).file.content == file
    assert list(transcript.tell(record.read(file)))[-2] == f"commitment: {commitment}"
    assert not any(re.search(r"\w{64}", m.text) for _, m in evening.history if m.buttons)
    assert not any(str(abs(id_)).encode() in file for id_ in (room.chat.id, ann.user.id))


async def test_records_are_pruned_after_thirty_days_and_tallies_stay(evening):
    room = await evening.match("war")
    await room.play_out()
    await evening.restart(down_for=29 * 24 * 3600)
    await evening.wait()
    assert (await room.guests[0].ask(room, "/replay")).file
    await evening.restart(down_for=2 * 24 * 3600)
    await evening.wait()
    assert says(await room.guests[0].ask(room, "/replay"), "no-record")
    for name in ("tables", "mentions", "records", "screens", "moves"):
        assert await evening.ledger.run(f"SELECT * FROM {name}") == []
    assert "of 1" in (await room.guests[0].ask(room, "/stats")).text


async def test_forget_me_leaves_no_trace_and_the_table_plays_on(evening):
    room = await evening.match("hundred", 3)
    await room.play_out()
    bob = room.guests[1]
    await bob.tap(room, Action.REMATCH)
    await bob.tap(room, Action.START)
    await bob.say(bob.private, "/play war")
    await bob.say(bob.private, "/privacy")
    await evening.wait()
    await bob.tap(bob.private, Action.FORGET_ME)
    await bob.private.hears("confirm-forget")
    assert len(await evening.ledger.run("SELECT * FROM people")) == 3
    await bob.tap(bob.private, Action.FORGET_ME)
    await evening.wait()
    await room.play_out()
    names = "people chats tables mentions records screens outbox played stats tallies"
    for name in names.split():
        rows = str(await evening.ledger.run(f"SELECT * FROM {name}"))
        assert str(bob.user.id) not in rows, name
        assert '"Bob"' not in rows, name
    assert bob.hand is None
    evening.history.clear()  # the audit could no longer tell which seat was his


async def test_group_settings_are_for_the_host_while_a_table_is_open(evening):
    room = await evening.lobby("hundred", 3)
    ann, bob, _ = room.guests
    await bob.say(room, "/settings")
    assert says((await bob.tap(room, words("seconds", count=30))).toast, "settings-are-for-host")
    await ann.tap(room, "24 h")
    await ann.tap(room, Action.START)
    await evening.wait(300)
    assert await room.number() == 0
    await room.admin.say(room, "/stop")
    assert says((await bob.tap(room, words("seconds", count=30))).toast, "saved")


@pytest.mark.parametrize(("length", "shown"), [("quick", False), ("classic", True)])
async def test_a_house_rule_is_not_stated_where_it_has_no_effect(evening, length, shown):
    options = ["option:exact_resets:true", f"length:{length}", "page:more-3"]
    room = await evening.lobby("maumau", options=options)
    await evening.wait()
    labels = " ".join(button["text"] for button in room.board.buttons)
    assert bool(says(labels, "choice-exact_resets")) == shown
    assert bool(says(room.board, "option-exact_resets")) == shown
    stored = (await room.stored()).settings.options
    stated = (
        in_full(texts("en", "maumau"), GAMES["maumau"], stored | {"exact_resets": on})
        for on in (True, False)
    )
    assert (len(set(stated)) == 2) == shown


@sqlite_only
async def test_a_length_leaves_the_pack_alone_and_each_game_keeps_its_level(evening):
    room = await evening.lobby("war", options=["option:deck:52", "length:quick", "length:full"])
    assert (await room.stored()).settings.options == {"deck": 52}
    for game, options, level in (
        ("maumau", ["level:hard"], "hard"),
        ("hundred", [], "normal"),
        ("maumau", [], "hard"),
    ):
        await room.guests[0].say(room, "/stop")
        await evening.wait()
        await evening.lobby(game, room=room, options=options)
        assert (await room.stored()).settings.level == level


@sqlite_only
@pytest.mark.parametrize(
    "command",
    ["/top", "/settings", "/language", "/privacy", "/kick", "/rules poker", "/play poker"],
)
async def test_a_menu_is_dismissed_by_whoever_opened_it(evening, command):
    room = await evening.match("hundred", 3)
    ann, bob, _ = room.guests
    await evening.wait()
    menu = await ann.ask(room, command)
    close = menu.buttons[-1]["callback_data"]
    assert says((await bob.press(menu, close)).toast, "not-your-menu")
    assert says((await ann.press(room.board, close)).toast, "old-button")
    await ann.press(menu, close)
    await evening.wait()
    assert room.last is room.board
