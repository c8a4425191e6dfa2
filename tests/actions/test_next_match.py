"""What Rematch, Another game, Same deal and Deal again together carry over."""

import pytest
from msgspec.structs import replace

from bot.tables.table import Phase
from bot.tables.table_settings import DAYTIME_SECONDS
from tests.harness.desk import GROUP, PRIVATE

HOUR = 3600


def keys(table):
    return [seat.key for seat in table.seats]


async def change_chat(desk, **fields):
    async with desk.transaction() as tx:
        tx.replace_chat(replace(await tx.chat(GROUP, "en"), **fields))


async def test_a_rematch_keeps_the_tables_choices_and_takes_the_rest_from_the_chat(desk):
    choices = ["option:transfer:true", "bot+", "level:hard", "pace:300", "series:from-fool"]
    old = await desk.finish(await desk.match("durak", 1, 2, choose=choices))
    await change_chat(desk, options={}, levels={}, level="easy", series={})
    await change_chat(desk, language="ru", pictures=False, turn_seconds=120)
    new = await desk.do(2, old, "rematch")
    kept = new.settings
    assert (kept.game, kept.options["transfer"], kept.level) == ("durak", True, "hard")
    assert (kept.turn_seconds, kept.series) == (300, "from-fool")
    assert kept == replace(old.settings, language="ru", pictures=False, usual_seconds=120)
    assert (new.party.id, new.ordinal, new.host_id, new.phase) == (old.id, 2, 1, Phase.LOBBY)


async def test_another_game_keeps_the_people_and_the_clock_and_takes_its_own_options(desk):
    choices = ["option:transfer:true", "bot+", "level:hard", "pace:300"]
    old = await desk.finish(await desk.match("durak", 1, 2, choose=choices))
    await change_chat(desk, options={"maumau": {"target": 200}}, levels={"maumau": "easy"})
    new = await desk.do(2, old, "game:maumau")
    chosen = new.settings
    assert (chosen.game, chosen.options, chosen.level) == ("maumau", {"target": 200}, "easy")
    assert (chosen.turn_seconds, chosen.series, keys(new)) == (300, "", [1, 2, -1])


async def test_an_old_rematch_button_brings_back_its_own_game_and_computers(desk):
    first = await desk.finish(await desk.match("durak", 1, 2, choose=["bot+", "pace:30"]))
    second = await desk.do(1, await desk.do(1, first, "game:war"), "bot-", "pace:300", "start")
    await desk.finish(second)
    new = await desk.do(1, first, "rematch")
    assert (new.game.name, new.settings.turn_seconds) == ("durak", 30)
    assert (keys(new), new.ordinal) == ([1, 2, -1], 3)


@pytest.mark.parametrize("verb", ["rematch", "game:hundred"])
async def test_everyone_sits_where_they_sat_and_a_newcomer_in_the_gap(desk, verb):
    async with desk.changing(await desk.do(1, await desk.lobby("war", 1, 2, 3), "bot+")) as table:
        table.seats.reverse()
    await desk.do(1, table, "start")
    await desk.do(4, table, "join")
    await desk.do(2, table, "leave")
    assert keys(await desk.do(3, await desk.finish(table), verb)) == [-1, 3, 4, 1]


async def test_computers_come_back_only_to_the_seats_that_people_leave_free(desk):
    old = await desk.finish(await desk.match("war", 1, choose=["bot+"] * 3))
    assert keys(await desk.do(1, old, "game:kings")) == [1, -1]


async def test_whoever_opens_a_smaller_game_gets_a_seat(desk):
    new = await desk.do(3, await desk.finish(await desk.match("war", 1, 2, 3)), "game:kings")
    assert (sorted(keys(new)), [each.id for each in new.waiting]) == ([1, 3], [2])


@pytest.mark.parametrize("verb", ["rematch", "game:101"])
@pytest.mark.parametrize(("choose", "seated"), [((), [1, 2]), (("bot-", "bot+"), [1, -1, 2])])
async def test_a_computer_that_only_made_up_the_numbers_gives_way(desk, verb, choose, seated):
    old = await desk.match("durak", 1, chat=PRIVATE, choose=choose)
    new = await desk.do(1, await desk.finish(old), verb)
    assert (keys(new), new.home.code) == ([1, -1], old.home.code)
    await desk.follow_link(2, new)
    assert keys(await desk.do(1, new)) == seated


@pytest.mark.parametrize(("seconds", "seated"), [(HOUR, [1, 2]), (HOUR + 1, [2])])
async def test_after_an_hour_only_the_opener_is_seated_and_the_rest_stay_members(
    desk, seconds, seated
):
    old = await desk.finish(await desk.match("war", 1, 2))
    desk.now += seconds
    new = await desk.do(2, old, "rematch")
    assert (keys(new), len(new.party.members)) == (seated, 2)


@pytest.mark.parametrize("verb", ["rematch", "game:101"])
async def test_topics_are_kept_and_so_is_sleep_except_the_openers(desk, verb):
    old = await desk.lobby("durak", 1, 2, chat=PRIVATE)
    await desk.do(1, old, f"pace:{4 * HOUR}", "start", "sleep")
    await desk.do(2, old, "sleep")
    async with desk.changing(old) as table:
        table.seat_of(1).topic, table.seat_of(2).topic = 11, 12
    desk.now += HOUR
    new = await desk.do(1, await desk.finish(old), verb)
    opener, other = new.seats
    assert (opener.topic, opener.sleep.is_on, opener.sleep.left) == (11, False, 8 * HOUR)
    assert (other.topic, other.sleep.until) == (12, desk.now + 8 * HOUR)


async def test_a_groups_rematch_stays_in_its_topic_and_keeps_its_number(desk):
    await desk.match("war", 3, 4, topic=7)
    old = await desk.finish(await desk.match("war", 1, 2, topic=7))
    home = (await desk.do(1, old, "rematch")).home
    assert (home.chat_id, home.topic, home.number) == (GROUP, 7, 2)


@pytest.mark.parametrize(("way", "after_fool"), [("at-fool", -1), ("from-fool", 1)])
async def test_the_fool_decides_who_leads_the_rematch(desk, way, after_fool):
    old = await desk.match("durak", 1, 2, 3, choose=[f"series:{way}"])
    old = await desk.finish(old, play=True)
    (fool,) = old.game.losers(old.match.state)
    new = await desk.do(1, await desk.do(1, old, "rematch"), "start")
    assert new.match.state.leader == (fool + after_fool) % 3


async def test_another_game_ends_the_series(desk):
    old = await desk.finish(await desk.match("durak", 1, 2), play=True)
    assert old.game.losers(old.match.state)
    assert (await desk.do(1, old, "game:101")).marked_seat is None


async def test_a_slow_table_keeps_its_length_in_a_rematch_and_another_game_is_one_round(desk):
    choices = [f"pace:{4 * HOUR}", "length:classic"]
    old = await desk.finish(await desk.match("101", 1, 2, choose=choices))
    new = await desk.do(1, await desk.do(1, old, "rematch"), "pace:0")
    assert new.settings.options.get("target", 101) == 101
    assert (await desk.do(1, new, "game:maumau")).settings.options["target"] == 1


async def test_same_deal_is_practice_with_the_same_cards_and_the_next_rematch_is_not(desk):
    lobby = await desk.lobby("durak", 1, chat=PRIVATE)
    async with desk.changing(await desk.do(1, lobby, "bot+", "level:hard")) as table:
        table.seats.reverse()
    first = await desk.do(1, lobby, "option:transfer:true", "start")
    again = await desk.do(1, await desk.finish(first, play=True), "same-deal")
    assert (again.match.seed, again.match.state) == (first.match.seed, first.match.state)
    assert (keys(again), again.settings.level) == ([-2, -1, 1], "hard")
    assert (first.match.is_practice, again.match.is_practice) == (False, True)
    fresh = await desk.do(1, await desk.do(1, await desk.finish(again), "rematch"), "start")
    assert fresh.match.seed != first.match.seed and not fresh.match.is_practice


async def test_same_deal_only_opens_a_lobby_once_a_friend_has_come(desk):
    await desk.follow_link(2, old := await desk.match("durak", 1, chat=PRIVATE))
    new = await desk.do(1, await desk.finish(old), "same-deal")
    assert (new.phase, keys(new)) == (Phase.LOBBY, [1, 2])


async def test_dealing_again_for_a_newcomer_keeps_every_choice(desk):
    choices = ["option:transfer:true", "level:hard", "pace:300"]
    await desk.follow_link(2, old := await desk.match("durak", 1, chat=PRIVATE, choose=choices))
    new = await desk.do(1, old, "redeal")
    assert (new.phase, new.settings, keys(new)) == (Phase.LOBBY, old.settings, [1, 2])


@pytest.mark.parametrize("before", ["length:long", f"pace:{DAYTIME_SECONDS}"])
async def test_a_lobby_that_changes_its_game_forgets_the_old_games_length(desk, before):
    fresh = await desk.lobby("101", 3, 4, chat=-2)
    changed = await desk.do(1, await desk.lobby("maumau", 1, 2), before, "game:101")
    for seconds in (DAYTIME_SECONDS, 60):
        fresh = await desk.do(3, fresh, f"pace:{seconds}")
        changed = await desk.do(1, changed, f"pace:{seconds}")
        assert changed.settings.options == fresh.settings.options
