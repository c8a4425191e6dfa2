"""`koloda setup`: a few questions that lead from nothing to a working `.env`."""

import asyncio
import os
import re
from contextlib import ExitStack, suppress
from functools import partial
from urllib.parse import quote, unquote

from telegram.error import InvalidToken, TelegramError

from bot.cli.questions import BadAnswer, ask, confirm
from bot.doctor import machine, network
from bot.doctor.findings import Finding, Verdict, note, ok
from bot.runtime import console, env_file, logs, settings
from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.monitoring import Monitor
from bot.runtime.settings import ENV_FILE, Settings
from bot.telegram.api.client import Client

PORTS_TRIED = 10
NO_PROXY = "-"
# Compose reads this from `.env`, and then starts Caddy beside the bot.
PROFILES, HTTPS = "COMPOSE_PROFILES", "https"

_TOKEN = re.compile(r"[0-9]{3,20}:[A-Za-z0-9_-]+")


class Draft:
    """The changes so far, and the settings that they would give. Nothing is on disk yet."""

    def __init__(self) -> None:
        self.saved = {each.name: each.value for each in env_file.read(ENV_FILE, os.environ)}
        self.changes: dict[str, str] = {}
        try:
            self.settings = settings.load()
        except settings.Invalid as error:
            # These two are dropped if they are bad, since the questions get them afresh.
            for name in sorted(error.faults.keys() & {"BOT_TOKEN", "BOT_WEB_URL"}):
                print(error.faults[name])
                self.changes[name] = ""
            self.settings = settings.load(self.changes)

    @property
    def is_in_docker(self) -> bool:
        return HTTPS in (self.saved.get(PROFILES), self.changes.get(PROFILES))

    def change(self, name: str, value: str, objection: str = "") -> None:
        try:
            self.settings = settings.load(self.changes | {name: value})
        except settings.Invalid as error:
            raise BadAnswer(objection or error) from None
        self.changes[name] = value


def run() -> None:
    if advice := settings.notepad_advice():
        # A new file would leave that one's settings behind, and an allow list may be among them.
        if not ENV_FILE.exists():
            raise Fatal(advice)
        print(advice)
    draft = Draft()
    print(console.text("setup-welcome"))
    _keep_language(draft)
    try:
        client = _choose_token(draft)
        _offer_live_table(draft)
        _offer_inline_mode(draft, client)
        faults = asyncio.run(_remaining_faults(draft))
    except KeyboardInterrupt:
        _paragraph("nothing-changed")
        raise
    env_file.write(ENV_FILE, draft.changes)
    _paragraph("setup-saved")
    for finding in faults:
        finding.show()
    start, doctor = console.command(), console.command("doctor")
    if draft.is_in_docker:
        start, doctor = "docker compose up -d --build", "docker compose exec koloda koloda doctor"
    if draft.settings.web_url:
        print(console.text("setup-check-later", command=doctor))
    _paragraph("setup-done", url=f"https://t.me/{client.username}", command=start)


def _keep_language(draft: Draft) -> None:
    """Save the language that is being spoken, since a service will not know the system's."""
    # The setting is the players' default too, so the system does not change it for an old bot.
    is_chosen = os.environ.get("BOT_LANGUAGE") or not draft.settings.token
    if (
        is_chosen
        and console.language() != Settings.language
        and not draft.saved.get("BOT_LANGUAGE")
    ):
        draft.change("BOT_LANGUAGE", console.language())


def _choose_token(draft: Draft) -> Client:
    """Ask for a token until Telegram takes one, and return a client that knows whose it is."""
    may_keep = bool(draft.settings.token)

    def read(pasted: str) -> Client:
        nonlocal may_keep
        is_kept = may_keep and not pasted
        # After a mistake, a stray blank line must not pass for a wish to keep the old token.
        may_keep = False
        if not is_kept:
            draft.change("BOT_TOKEN", _token_in(pasted))
        return _reach_telegram(draft)

    _paragraph("setup-token-steps")
    if may_keep:
        print(console.text("setup-token-kept"))
    client = ask(console.text("setup-token"), read, hidden=True)
    ok("token-good", username=client.username).show()
    return client


def _token_in(pasted: str) -> str:
    """Return the token in a text, such as BotFather's whole message or a line of `.env`."""
    if found := _TOKEN.findall(pasted):
        return str(max(found, key=len))
    raise BadAnswer(console.text("setup-no-token"))


def _reach_telegram(draft: Draft) -> Client:
    """Check the token, and ask for a proxy for as long as Telegram is out of reach."""
    while True:
        print(console.text("setup-checking"), flush=True)
        try:
            return asyncio.run(_identify(draft.settings))
        except InvalidToken:
            raise BadAnswer(console.text("setup-token-rejected")) from None
        except TelegramError as error:
            _paragraph("setup-proxy-steps", cause=error.message)
        if draft.settings.proxy:
            print(console.text("setup-proxy-drop", answer=NO_PROXY))
        ask(console.text("setup-proxy"), partial(_read_proxy, draft), hidden=True)


def _read_proxy(draft: Draft, answer: str) -> None:
    if not answer:
        raise Fatal(console.text("setup-unchecked"))
    # A password may hold characters that mean something in a URL, or in `.env`.
    proxy = re.sub(r"(?<=://).*(?=@)", lambda login: quote(unquote(login[0]), ":"), answer, count=1)
    draft.change("BOT_PROXY", "" if answer == NO_PROXY else proxy, console.text("setup-bad-proxy"))
    if draft.settings.proxy:
        print(logs.redact(proxy))


def _offer_live_table(draft: Draft) -> None:
    _paragraph("setup-live-offer")
    if url := draft.settings.web_url:
        if confirm(console.text("setup-live-keep"), default=True):
            _ask_address(draft, console.text("setup-live-address-kept", url=url))
        else:
            _turn_live_table_off(draft)
    elif confirm(console.text("setup-turn-on"), default=False):
        if confirm(console.text("setup-on-a-server"), default=draft.is_in_docker):
            _serve_by_caddy(draft)
        else:
            _serve_by_funnel(draft)


def _serve_by_funnel(draft: Draft) -> None:
    host, usual = draft.settings.listen
    port = asyncio.run(_own_port(host, usual))
    _paragraph("setup-funnel-steps", port=str(port))
    _ask_address(draft, console.text("setup-live-address"))
    if draft.settings.web_url and port != usual:
        draft.change("BOT_LISTEN", f"{host}:{port}")


def _serve_by_caddy(draft: Draft) -> None:
    _paragraph("setup-caddy-steps")
    _ask_address(draft, console.text("setup-live-address"))
    if draft.settings.web_url:
        draft.change(PROFILES, HTTPS)
        # Caddy looks for the bot where `compose.yaml` puts it.
        draft.change("BOT_LISTEN", "")


def _turn_live_table_off(draft: Draft) -> None:
    draft.change("BOT_WEB_URL", "")
    if draft.is_in_docker:
        draft.change(PROFILES, "")
    print(console.text("setup-caddy-off" if draft.is_in_docker else "setup-funnel-off"))


def _ask_address(draft: Draft, question: str) -> None:
    def read(answer: str) -> None:
        # The address may come bare, or amid what Tailscale has printed.
        found = re.search(r"(?i)https://(\S+)", answer)
        url = f"https://{found[1] if found else answer}"
        if answer:
            draft.change("BOT_WEB_URL", url, console.text("setup-bad-address"))

    ask(question, read)


async def _own_port(host: str, usual: int) -> int:
    """Return a port that no other program has, since a tunnel would make that program public."""
    for port in range(usual, usual + PORTS_TRIED):
        with ExitStack() as held:
            found = await machine.listener((host, port), "BOT_LISTEN", held)
        if found.verdict is Verdict.OK:
            return port
    raise Fatal(found.text)


def _offer_inline_mode(draft: Draft, client: Client) -> None:
    _paragraph("setup-inline-offer", username=client.username)
    if not client.has_inline_mode:
        if not confirm(console.text("setup-turn-on"), default=True):
            return
        _paragraph("setup-inline-steps", username=client.username)
        ask(console.text("setup-press-enter"), str)
        with suppress(TelegramError):
            client = asyncio.run(_identify(draft.settings))
    if client.has_inline_mode:
        network.inline_mode(client).show()
    else:
        print(console.text("setup-inline-not-yet"))


async def _identify(chosen: Settings) -> Client:
    clock = Clock()
    async with Client(chosen, clock, Monitor(clock)) as client:
        await client.identify()
    return client


async def _remaining_faults(draft: Draft) -> list[Finding]:
    """Return what else would keep the bot from working. Its page cannot answer until it runs."""
    chosen, clock = draft.settings, Clock()
    database, _ = await machine.database(chosen.database)
    findings = [database]
    if not draft.is_in_docker:
        findings += [each async for each in machine.addresses(chosen)]
    async with Client(chosen, clock, Monitor(clock)) as client:
        findings += [each async for each in network.telegram(client, chosen)]
    overridden = [
        note("setup-overridden", name=name)
        for name, value in draft.changes.items()
        if os.environ.get(name, "") not in ("", value)
    ]
    return [each for each in findings if each.verdict is Verdict.FAIL] + overridden


def _paragraph(key: str, /, **args: object) -> None:
    print(f"\n{console.text(key, **args)}")
