"""How many tables a chat, a host and a person may have, and how many people a table."""

import pytest

from bot.actions.context import Refusal
from bot.tables.table import Phase
from tests.harness.desk import GROUP, PRIVATE


async def fill(desk, hosts):
    return [await desk.match("war", host, choose=["bot+"]) for host in hosts]


async def test_a_chat_has_five_tables_and_each_topic_its_own(desk):
    tables = await fill(desk, range(1, 6))
    assert [table.group.number for table in tables] == [1, 2, 3, 4, 5]
    assert await desk.ask(6, "open:war") == await desk.ask(6, "new") == "all-tables-taken"
    assert (await desk.lobby("war", 6, topic=7)).group.number == 1
    await desk.do(2, tables[1], "stop")
    assert (await desk.lobby("war", 6)).group.number == 2


async def test_a_person_hosts_two_tables_in_a_chat_and_may_sit_at_more(desk):
    first, _, others = await fill(desk, (1, 1, 2))
    assert await desk.ask(1, "open:war") == "hosting-too-many"
    assert await desk.ask(1, f"join:{others.id}") == "waiting-for-next"
    await desk.lobby("war", 1, chat=-2)
    await desk.finish(first)
    await desk.lobby("war", 1)
    assert await desk.ask(1, f"rematch:{first.id}") == "hosting-too-many"


async def test_a_rematch_counts_against_its_host_and_not_whoever_opens_it(desk):
    ended = await desk.finish(await desk.match("war", 1, 2))
    await fill(desk, (2, 2))
    lobby = await desk.do(2, ended, "rematch")
    assert (lobby.phase, lobby.host_id) == (Phase.LOBBY, 1)


@pytest.mark.parametrize(("seconds", "is_kept"), [(599, True), (601, False)])
async def test_a_party_keeps_its_place_for_ten_minutes_after_a_result(desk, seconds, is_kept):
    ended, *_ = await fill(desk, range(1, 6))
    await desk.finish(ended)
    desk.now += seconds
    await desk.ask(6, "open:war")
    assert desk.refusal == ("all-tables-taken" if is_kept else None)
    await desk.ask(1, f"rematch:{ended.id}")
    assert desk.refusal == (None if is_kept else "all-tables-taken")


async def test_a_person_has_ten_tables_and_leaving_one_makes_room(desk):
    tables = [await desk.lobby("war", 1, chat=-number) for number in range(2, 12)]
    other = await desk.lobby("war", 2)
    for data, chat in (("open:101", GROUP), ("open:101", PRIVATE), (f"join:{other.id}", GROUP)):
        assert await desk.ask(1, data, chat) == "too-many-tables"
    await desk.do(1, tables[0], "leave")
    assert (await desk.do(1, other, "join")).seat_of(1)


async def test_at_ten_tables_only_the_oldest_game_against_computers_makes_way(desk):
    tables = [await desk.match("war", 1, 2, chat=PRIVATE)]
    for _ in range(9):
        desk.now += 1
        tables.append(await desk.match("war", 1, chat=PRIVATE))
    await desk.lobby("war", 1)
    are_open = [(await desk.do(1, table)).is_open for table in tables]
    assert are_open == [True, False, *[True] * 8]


@pytest.mark.parametrize(("elsewhere", "is_seated"), [(9, True), (10, False)])
async def test_a_rematch_does_not_seat_someone_at_an_eleventh_table(desk, elsewhere, is_seated):
    ended = await desk.finish(await desk.match("war", 1, 2))
    for number in range(elsewhere):
        await desk.lobby("war", 2, chat=-2 - number)
    assert bool((await desk.do(1, ended, "rematch")).seat_of(2)) == is_seated


async def test_coming_back_to_a_seat_takes_up_a_table_again(desk):
    table = await desk.match("hundred", 1, 2, 3)
    await desk.do(2, table, "leave")
    others = [await desk.lobby("war", 2, chat=-number) for number in range(2, 12)]
    assert await desk.ask(2, f"resume:{table.id}") == "too-many-tables"
    await desk.do(2, others[0], "leave")
    assert await desk.ask(2, f"resume:{table.id}") == "welcome-back"


async def test_computers_fill_a_table_and_make_way_for_people_until_it_is_full(desk):
    table = await desk.do(1, await desk.lobby("kings", 1), "bot+")
    assert await desk.ask(1, f"bot+:{table.id}") == "table-full"
    assert [seat.key for seat in (await desk.do(2, table, "join")).seats] == [1, 2]
    assert await desk.ask(3, f"join:{table.id}") == "table-full"


async def test_a_link_admits_as_many_as_there_are_seats(desk):
    table = await desk.lobby("kings", 1, 2, chat=PRIVATE)
    with pytest.raises(Refusal, match="table-full"):
        await desk.follow_link(3, table)
    assert [seat.key for seat in (await desk.do(1, table)).seats] == [1, 2]
