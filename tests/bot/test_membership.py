"""What Telegram's answer about a member means. The sandbox gives only two of these."""

from types import SimpleNamespace

import pytest

from bot.telegram.api.members import is_member


@pytest.mark.parametrize(
    ("answer", "is_in"),
    [
        ({"status": "creator"}, True),
        ({"status": "administrator"}, True),
        ({"status": "member"}, True),
        ({"status": "restricted", "is_member": True, "can_send_messages": False}, True),
        ({"status": "restricted", "is_member": False, "can_send_messages": True}, False),
        ({"status": "left"}, False),
        ({"status": "kicked"}, False),
    ],
)
async def test_each_status_is_in_the_group_or_out_of_it(clock, answer, is_in):
    async def call(method, **parameters):
        return answer

    assert await is_member(SimpleNamespace(call=call), clock, -1, 1) is is_in
