"""Who may agree to a vote, and who may refuse it."""

import pytest

from tests.harness.desk import GROUP

HOST, TARGET, OPPONENT, ONLOOKER = 1, 2, 3, 9


@pytest.mark.parametrize(
    ("user_id", "admin", "may_agree", "may_refuse"),
    [
        (HOST, False, False, True),
        (TARGET, False, False, False),
        (OPPONENT, False, True, True),
        (ONLOOKER, False, False, False),
        (ONLOOKER, True, True, True),
    ],
)
@pytest.mark.parametrize("verb", ["second", "withdraw"])
async def test_an_opponent_or_an_admin_decides_and_the_asker_may_only_withdraw(
    desk, verb, user_id, admin, may_agree, may_refuse
):
    table = await desk.match("hundred", HOST, TARGET, OPPONENT)
    vote = (await desk.do(HOST, table, f"kick:{TARGET}")).vote
    await desk.ask(user_id, f"{verb}:{table.id}:{vote.id}", GROUP, admin=admin)
    table = await desk.do(HOST, table)
    is_decided = may_agree if verb == "second" else may_refuse
    assert (table.vote is None) == is_decided
    assert (TARGET in table.party.removed) == (is_decided and verb == "second")
