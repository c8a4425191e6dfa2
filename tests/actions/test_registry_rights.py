"""Every action that has rights is refused, and changes nothing, for someone who lacks them."""

from bot.actions.context import who_at
from bot.actions.registry import REGISTRY, data
from bot.tables.action import Action
from bot.tables.party import Member
from bot.tables.people import Person
from bot.tables.policy import members, rights
from tests.harness.desk import GROUP, PRIVATE, person

PEOPLE = HOST, PLAYER, LEAVER, WAITING, REMOVED, STRANGER = range(1, 7)
ARRIVING = Person(7, "Gran", "en")
# Whoever can see the table at all has these.
OPEN_TO_ALL = {Action.RULES, Action.HOW_CARDS_LAY}


async def crowded(desk, game, *verbs, chat=GROUP):
    table = await desk.lobby(game, HOST, PLAYER, LEAVER, REMOVED, chat=chat)
    await desk.do(HOST, table, f"kick:{REMOVED}", *verbs)
    await desk.do(LEAVER, table, "leave")
    async with desk.changing(table) as table:
        members.join(table, person(WAITING), desk.now)
    return table


async def situations(desk):
    """Yield tables at which, between them, every right is somebody's."""
    table = await crowded(desk, "durak", "bot+", "option:teams:true")
    async with desk.changing(table) as table:
        table.party.members.append(Member(ARRIVING))
    yield table
    await desk.do(HOST, table, "option:teams:false", "stop")
    yield (table := await crowded(desk, "durak", "start"))
    yield await desk.do(HOST, table, "break")
    yield await desk.finish(table)
    yield await desk.do(
        PLAYER, await crowded(desk, "101", "pace:0", "start", chat=PRIVATE), "sleep"
    )
    yield (table := await crowded(desk, "hundred", "pace:0", "start"))
    yield (table := await crowded(desk, "war", "start"))
    yield await desk.do(HOST, table, "auto")
    await desk.follow_link(WAITING, table := await desk.match("durak", HOST, chat=PRIVATE))
    yield table
    yield await desk.finish(table)


def is_turned_elsewhere(action, table, user_id):
    """These taps are not refused by design: they lead to something that the person may do."""
    if action is Action.ANOTHER_GAME:  # to the list of games, for a party of their own
        return not table.is_open and table.group and not table.party.member(user_id)
    # Opening the private chat is what seats someone, so by the tap they have arrived already.
    return action is Action.ARRIVE and table.participants().get(user_id)


async def test_whoever_lacks_an_actions_rights_is_refused_and_changes_nothing(desk):
    guarded, tried = {action for action, spec in REGISTRY.items() if spec.rights}, set()
    async with desk.transaction() as tx:
        for user_id in PEOPLE:
            await tx.chat(user_id, "en")
            await tx.person(person(user_id))
    async for table in situations(desk):
        table, chat = await desk.do(HOST, table), table.home.chat_id or PRIVATE
        before, possible = await desk.everything(), rights.possible(table)
        for user_id in PEOPLE:
            who = await who_at(desk.database, table, user_id, bool(chat), desk.now)
            allowed = rights.allowed(possible, table, who)
            for action in sorted(guarded):
                needed = set(REGISTRY[action].rights)
                if not needed & possible or needed & allowed:
                    continue
                if is_turned_elsewhere(action, table, user_id):
                    continue
                answer = await desk.ask(user_id, data(action, table.id), chat)
                case = f"{action} by {user_id} at {table.game.name}, {table.phase}: {answer}"
                reasons = {rights.objection(each, table, who) for each in needed}
                assert answer in {*reasons, "old-button", "no-record"}, case
                assert await desk.everything() == before, case
                tried |= {action} if answer in reasons else set()
    assert guarded - tried == OPEN_TO_ALL
