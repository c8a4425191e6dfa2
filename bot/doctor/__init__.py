"""`koloda doctor`: what is wrong with the set-up, and how to mend it. It never polls."""

from collections.abc import AsyncIterator

from bot.doctor import checks, trial
from bot.doctor.checks import Finding, Verdict
from bot.runtime import logs, settings
from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.monitoring import Monitor
from bot.telegram.api.client import Client


async def report(clock: Clock, chat_id: int | None) -> bool:
    """Print each finding as it comes, and return whether all is well."""
    problems = 0
    async for verdict, subject, text in _findings(clock, chat_id):
        print(logs.redact(f"{verdict:<5} {subject}: {text}"), flush=True)
        if verdict is Verdict.FAIL:
            problems += 1
    print(f"Problems to mend: {problems}." if problems else "All is well.")
    return not problems


async def _findings(clock: Clock, chat_id: int | None) -> AsyncIterator[Finding]:
    try:
        loaded = settings.load()
    except Fatal as error:
        faults = error.faults if isinstance(error, settings.Invalid) else [str(error)]
        for fault in faults:
            yield Finding(Verdict.FAIL, "Settings", fault)
        if settings.token_is_absent():
            yield Finding(Verdict.FAIL, "Token", settings.NO_TOKEN)
        # The checks end here, since a default in a bad setting's place could send the token astray.
        return
    yield Finding(Verdict.OK, "Settings", "all can be read")
    for caution in settings.cautions(loaded):
        yield Finding(Verdict.NOTE, "Settings", caution)
    for finding in checks.secrets_file(settings.ENV_FILE):
        yield finding
    async for finding in checks.addresses(loaded):
        yield finding
    yield checks.audience(loaded.allowed_chats)
    database, contents = await checks.database(loaded.database)
    yield database
    if not loaded.token:
        yield Finding(Verdict.FAIL, "Token", settings.NO_TOKEN)
    else:
        async with Client(loaded, clock, Monitor(clock)) as client:
            async for finding in checks.telegram(client, loaded):
                yield finding
            if chat_id is not None and client.me:
                async for finding in trial.Trial(client, clock, chat_id, loaded).run():
                    yield finding
    if contents:
        yield contents
