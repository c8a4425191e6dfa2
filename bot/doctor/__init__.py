"""`koloda doctor`: what is wrong with the set-up, and how to mend it. It never polls."""

from collections.abc import AsyncIterator

from bot.doctor import machine, network, trial
from bot.doctor.findings import Finding, Verdict, fail, note, ok
from bot.runtime import console, settings
from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.monitoring import Monitor
from bot.telegram.api.client import Client


async def report(clock: Clock, chat_id: int | None) -> bool:
    """Print each finding as it comes, and return whether all is well."""
    problems = 0
    async for finding in _findings(clock, chat_id):
        finding.show()
        if finding.verdict is Verdict.FAIL:
            problems += 1
    print(console.text("problems", count=problems) if problems else console.text("all-is-well"))
    return not problems


async def _findings(clock: Clock, chat_id: int | None) -> AsyncIterator[Finding]:
    try:
        loaded = settings.load()
    except Fatal as error:
        faults = error.faults.values() if isinstance(error, settings.Invalid) else [str(error)]
        for fault in faults:
            yield fail("about-settings", text=fault)
        if settings.token_is_absent():
            yield fail("about-token", text=settings.why_no_token())
        # The checks end here, since a default in a bad setting's place could send the token astray.
        return
    yield ok("settings-read")
    for caution in settings.cautions(loaded):
        yield note("about-settings", text=caution)
    for finding in machine.secrets_file(settings.ENV_FILE):
        yield finding
    async for finding in machine.addresses(loaded):
        yield finding
    yield machine.audience(loaded.allowed_chats)
    yield machine.drawing()
    database, contents = await machine.database(loaded.database)
    yield database
    if not loaded.token:
        yield fail("about-token", text=settings.why_no_token())
    else:
        async with Client(loaded, clock, Monitor(clock)) as client:
            async for finding in network.telegram(client, loaded):
                yield finding
            if chat_id is not None and client.me:
                async for finding in trial.Trial(client, clock, chat_id, loaded).run():
                    yield finding
    yield await network.page(loaded.web_url) if loaded.web_url else note("page-off")
    if contents:
        yield contents
