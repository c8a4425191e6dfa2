"""python-telegram-bot's HTTP layer on aiohttp, which costs a fraction of the default's CPU.

Only Telegram's own JSON is passed on as its verdict. Anything else is a NetworkError, or TimedOut
if the call may have been carried out all the same.
"""

import json
import os
import ssl
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import aiohttp_socks
import certifi
from telegram.error import BadRequest, NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.runtime import console

CONNECT_SECONDS = 10
# A hundred of the largest updates come to a third of this.
MAX_ANSWER_BYTES = 32 * 2**20

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
# The library takes any other refusal for a passing fault, to be tried for ever.
_UNDERSTOOD = (400, 401, 403, 404, 409, 429)
_NEVER_SENT = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
)
_CAUSES: tuple[tuple[type | tuple[type, ...], str], ...] = (
    (aiohttp.ClientConnectorDNSError, "cause-dns"),
    ((aiohttp.ClientSSLError, ssl.SSLError), "cause-tls"),
    (aiohttp_socks.ProxyError, "cause-proxy-refused"),
    ((aiohttp_socks.ProxyConnectionError, aiohttp_socks.ProxyTimeoutError), "cause-proxy-silent"),
    (TimeoutError, "cause-no-connection"),
    (ConnectionRefusedError, "cause-refused"),
    ((aiohttp.ServerDisconnectedError, ConnectionResetError), "cause-cut"),
)


class Transport(BaseRequest):
    def __init__(self, proxy: str | None, *, secure: bool = False) -> None:
        self._proxy = proxy
        self._secure = secure
        self._session: aiohttp.ClientSession | None = None
        # This is the `Date` header of the latest answer.
        self.server_date = ""

    @property
    def read_timeout(self) -> None:
        """Return no time-out, because `Client` keeps the time, on the bot's own clock."""

    async def initialize(self) -> None:
        if self._session is None:
            # The dispatcher bounds the calls in flight; a pool limit would only hide a queue.
            options: dict[str, Any] = {"limit": 0, "ssl": trusted_roots() if self._secure else True}
            connector: aiohttp.BaseConnector
            if self._proxy:
                proxy = self._proxy.replace("socks5h://", "socks5://")
                connector = aiohttp_socks.ProxyConnector.from_url(proxy, **options)
            else:
                connector = aiohttp.TCPConnector(**options)
            self._session = aiohttp.ClientSession(
                connector=connector,
                timeout=aiohttp.ClientTimeout(connect=CONNECT_SECONDS),
                cookie_jar=aiohttp.DummyCookieJar(),
            )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            answer = read_json(payload)
            match answer:
                case {"ok": True, "result": _} | {"ok": False, "description": str()}:
                    return dict(answer)
        raise NetworkError(console.text("cause-not-telegram"))

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        *_: object,
        **__: object,
    ) -> tuple[int, bytes]:
        assert request_data is not None
        status, payload = await self._post(url, request_data)
        if status == HTTPStatus.OK and b'"result"' in payload:
            return status, payload
        try:
            description = self.parse_json_payload(payload).get("description", "")
        except NetworkError as error:
            kind = TimedOut if status == HTTPStatus.GATEWAY_TIMEOUT else NetworkError
            raise kind(f"{error.message} (HTTP {status})") from None
        if status // 100 == 4 and status not in _UNDERSTOOD:
            raise BadRequest(description)
        if status // 100 == 2:
            raise NetworkError(description)
        return status, payload

    async def _post(self, url: str, request_data: RequestData) -> tuple[int, bytes]:
        assert self._session is not None
        body: bytes | aiohttp.FormData
        if request_data.contains_files:
            body = aiohttp.FormData(request_data.json_parameters)
            headers = None
            for field, (name, content, kind) in request_data.multipart_data.items():
                body.add_field(field, content, filename=name, content_type=kind)
        else:
            body = _form(request_data.json_parameters)
            headers = _FORM
        try:
            async with self._session.post(
                url, data=body, headers=headers, allow_redirects=False
            ) as response:
                self.server_date = response.headers.get("Date", "")
                answer = bytearray()
                async for chunk in response.content.iter_any():
                    answer += chunk
                    if len(answer) > MAX_ANSWER_BYTES:
                        # An empty body is then reported as not being Telegram's.
                        return response.status, b""
                return response.status, bytes(answer)
        except Exception as error:
            failure = NetworkError if isinstance(error, _NEVER_SENT) else TimedOut
            raise failure(cause_of(error)) from None


def cause_of(error: Exception) -> str:
    """Return the cause in our own words, since aiohttp's can hold the URL, and so the token."""
    for kinds, key in _CAUSES:
        if isinstance(error, kinds) or isinstance(error.__cause__, kinds):
            return console.text(key)
    errno = getattr(error, "errno", None)
    if errno and errno > 0:
        return console.cause(OSError(errno, os.strerror(errno).lower()))
    return type(error).__name__


def trusted_roots() -> ssl.SSLContext:
    """Trust the system's roots and certifi's too, since some builds of Python come with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def read_json(payload: bytes) -> Any:
    # One name with a broken character must not block every update.
    return json.loads(payload.decode(errors="replace"))


def _form(fields: dict[str, str]) -> bytes:
    # yarl escapes in C, where the standard library goes byte by byte in Python.
    return URL.build(query=fields).raw_query_string.encode()
