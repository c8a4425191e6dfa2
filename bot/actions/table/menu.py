"""The commands that are about one table, and the More menu that offers some of them."""

from collections.abc import Awaitable, Callable

from bot.actions.chat import messages, records
from bot.actions.context import Answer, Context, Refusal
from bot.actions.table import clock, house_rules, invitations, moderation, seating
from bot.tables.action import Action
from bot.tables.notices import TableMenu
from bot.tables.policy import rights

# These names are on buttons, so they may be added or dropped but never change their meaning.
COMMANDS: dict[str, Callable[[Context, int], Awaitable[Answer]]] = {
    "table": messages.show_table,
    "rules": house_rules.show_table_rules,
    "leave": seating.leave,
    "break": clock.call_break,
    "kick": moderation.offer_kick,
    "stop": moderation.stop,
    "stop?": moderation.offer_stop,
    "let-back": moderation.offer_let_back,
    "new-link": invitations.renew,
    "how-cards-lay": records.show_cards,
}
# Each action in the menu runs one of those commands.
ENTRIES = {
    Action.HOW_CARDS_LAY: "how-cards-lay",
    Action.BREAK: "break",
    Action.NEW_LINK: "new-link",
    Action.KICK: "kick",
    Action.LET_BACK: "let-back",
    Action.STOP: "stop?",
    Action.LEAVE: "leave",
}


async def show(ctx: Context, table_id: int) -> None:
    table = await ctx.party_table(table_id, Action.MENU)
    who = await ctx.who(table)
    if ctx.is_inside(table) and ctx.is_admin:
        who = who._replace(role=rights.Role.ADMIN)
    allowed = (name for action, name in ENTRIES.items() if not rights.objection(action, table, who))
    menu = TableMenu(table.id, table.game.name, tuple(allowed), table.home.code)
    await ctx.reply(menu, about=table)


async def run_command(ctx: Context, command: str, table_id: int) -> Answer:
    """Run a command as if it had been typed, and delete the menu on which it was chosen."""
    if command not in COMMANDS:
        raise Refusal("old-button")
    answer = await COMMANDS[command](ctx.as_typed(), table_id)
    await ctx.expire_pressed()
    return answer
