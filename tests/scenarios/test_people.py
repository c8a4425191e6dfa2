"""A person's language, name and membership, as Telegram reports them."""

import pytest

from bot.sandbox.world import BOT
from bot.tables.action import Action
from bot.tables.seat import Presence
from bot.wording.rules import in_short
from bot.wording.texts import texts
from games.maumau import GAME as MAUMAU
from tests.harness.marks import first_quick
from tests.harness.ports import free_port
from tests.harness.wording import says, words


async def test_the_apps_language_is_followed_until_one_is_chosen(evening):
    anya = await evening.guest("Аня", None)
    await anya.private.hears("welcome")
    for app, command, expected in [
        ("ru", "/help", words("help", "ru")),
        (None, "/help", words("help", "ru")),
        ("en", "/help", words("help")),
        ("en", "/language en", words("language-set")),
        ("ru", "/help", words("help")),
    ]:
        anya.user.language = app
        assert expected in (await anya.ask(anya.private, command)).text


async def test_a_hand_and_its_toasts_follow_the_app_in_mid_match(evening):
    room = await evening.match()
    ann = room.guests[0]
    for app in ("ru", "en", "ru"):
        ann.user.language = app
        assert (await ann.tap(room, "gist:")).toast == in_short(texts(app, "maumau"), MAUMAU, {})
        await evening.wait()
        assert says(ann.hand, "maumau/game", app)


async def test_someone_stored_by_an_earlier_release_keeps_their_language(evening):
    anya = await evening.guest("Аня", "en", known=False)
    data = f'{{"id":{anya.user.id},"name":"Аня","language":"ru","block":null}}'
    await evening.ledger.run("INSERT INTO people VALUES ($1, $2)", anya.user.id, data)
    assert says(await anya.ask(anya.private, "/help"), "help", "ru")


async def test_a_group_takes_the_known_language_of_someone_whose_update_has_none(evening):
    anya = await evening.guest("Аня", "ru")
    anya.user.language = None
    evening.world.add_bot(chat := evening.world.add_group("Дом", [anya.user]), anya.user)
    await evening.until(
        lambda: any(says(each, "greeting", "ru") for each in chat.messages.values())
    )


async def test_a_name_is_spelt_alike_on_the_table_the_hands_and_the_standings(evening):
    spellings = ("Kim 👩\u200d🚒", "علی\u200cرضا", "ကျော်စွာမြင့်ထွန်း")
    room = await evening.group(*[await evening.guest(name) for name in spellings])
    await evening.match("hundred", room=room, options=["length:knockout"])
    await evening.wait()
    screens = [room.board, room.guests[0].hand]
    await room.play_out()
    assert all(name in each.text for each in (*screens, room.last) for name in spellings)


async def test_everyone_who_is_called_is_notified(evening):
    room = await evening.match("war", 12)
    await room.play_out()
    host, *others = room.guests
    await host.say(room, "/play maumau")
    await host.tap(room, Action.OPTIONS)
    await host.tap(room, Action.CALL)
    await evening.wait(30)
    assert sorted(room.mentions) == [guest.user.id for guest in others]
    assert says(room, "calling-players") == 3 and room.last is room.board


@pytest.mark.parametrize("quietly", first_quick(True, False))
@pytest.mark.parametrize("webhook", first_quick(False, True))
async def test_a_ban_removes_a_player_with_or_without_a_service_message(evening, quietly, webhook):
    if webhook:
        port = free_port()
        hook = f"http://127.0.0.1:{port}/telegram"
        await evening.restart(webhook_url=hook, webhook_secret="s", listen=("127.0.0.1", port))
    room = await evening.match("hundred", 3)
    room.chat.admins.add(BOT.id)
    _, bob, cat = room.guests
    evening.world.quit_group(bob.user, room.chat, room.admin.user, quietly=quietly)
    evening.world.quit_group(cat.user, room.chat, quietly=quietly)
    await evening.wait()
    table = await room.stored()
    assert [seat.presence for seat in table.seats].count(Presence.LEFT) == 2
    assert table.party.removed == [bob.user.id] and table.seat_of(cat.user.id).exit == "quit"
    assert await evening.ledger.run("SELECT user_id FROM bans") == [(bob.user.id,)]


async def test_the_second_anna_is_the_same_person_on_every_screen(evening):
    first, second, bob = [await evening.guest(name) for name in ("Anna", "Аnna", "Bob")]
    room = await evening.lobby("war", room=await evening.group(first, second, bob))
    assert says((await second.tap(room, Action.LEAVE)).toast, "left-table", name="Аnna 2")
    await second.tap(room, Action.JOIN)
    await first.tap(room, Action.LEAVE)
    await evening.wait()
    assert "Аnna 2" in room.board.text and "Anna" not in room.board.text
    await bob.tap(room, Action.START)
    await bob.tap(room, "finish:")
    await room.hears("standings-title")
    assert "Аnna 2" in (await second.ask(room, "/stats")).text
    await evening.ledger.run("UPDATE tallies SET wins = 1")
    assert "Аnna 2" in (await bob.ask(room, "/top war")).text


@pytest.mark.parametrize(
    ("typed", "options"),
    [("giveaway", "giveaway"), ("поддавки", "giveaway"), ("perevodnoy", "transfer")],
)
async def test_a_preset_can_be_asked_for_by_its_name(evening, typed, options):
    room = await evening.group(ann := await evening.guest())
    await ann.ask(room, f"/play {typed}")
    assert (await room.stored()).settings.options == {options: True}
