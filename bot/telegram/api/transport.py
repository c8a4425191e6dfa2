"""python-telegram-bot's HTTP layer on aiohttp, which costs a fraction of the default's CPU."""

import json
from contextlib import suppress
from typing import Any

import aiohttp
from aiohttp_socks import ProxyConnector
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

# The server may sleep off a flood wait for eight seconds before it answers.
TIMEOUT_SECONDS = 20

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Transport(BaseRequest):
    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            # The dispatcher bounds the calls in flight; a pool limit would only hide a queue.
            if self._proxy:
                proxy = self._proxy.replace("socks5h://", "socks5://")
                connector: aiohttp.BaseConnector = ProxyConnector.from_url(proxy, limit=0)
            else:
                connector = aiohttp.TCPConnector(limit=0)
            self._session = aiohttp.ClientSession(
                connector=connector,
                timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
                cookie_jar=aiohttp.DummyCookieJar(),
            )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        with suppress(ValueError):
            if isinstance(answer := read_json(payload), dict) and "ok" in answer:
                return answer
        raise NetworkError("The answer is not from a Bot API server; check BOT_API_URL")

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        *_: object,
        **__: object,
    ) -> tuple[int, bytes]:
        assert self._session is not None and request_data is not None
        body: bytes | aiohttp.FormData
        if request_data.contains_files:
            body, headers = aiohttp.FormData(request_data.json_parameters), None
            for field, (name, content, kind) in request_data.multipart_data.items():
                body.add_field(field, content, filename=name, content_type=kind)
        else:
            body, headers = _form(request_data.json_parameters), _FORM
        try:
            async with self._session.post(url, data=body, headers=headers) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except Exception as error:
            # Only the type: aiohttp's messages can hold the URL, and so the token.
            raise NetworkError(type(error).__name__) from None


def read_json(payload: bytes) -> Any:
    # One name with a broken character must not block every update.
    return json.loads(payload.decode(errors="replace"))


def _form(fields: dict[str, str]) -> bytes:
    # yarl escapes in C, where the standard library goes byte by byte in Python.
    return URL.build(query=fields).raw_query_string.encode()
