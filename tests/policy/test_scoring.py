import pytest

from bot.tables.policy import scoring
from tests.harness.tables import dealt


@pytest.mark.parametrize(
    ("places", "wins"),
    [((1, 2, 3), [1]), ((1, 1, 3), [1, 2]), ((1, 1, 1), []), ((2, 3, 1), [3])],
)
def test_a_win_is_first_place_unless_everyone_shares_it(places, wins):
    won = scoring.wins(dealt(places=places))
    assert won == {user_id: user_id in wins for user_id in (1, 2, 3)}


def test_a_match_against_computers_alone_is_solo():
    assert [scoring.is_solo(dealt(names=names)) for names in ("Ann * *", "Ann Bob *")] == [
        True,
        False,
    ]
