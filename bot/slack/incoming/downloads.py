"""Streams an upload from Slack. The token goes only to Slack's own hosts, on every hop."""

import io
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import httpx

from bot.errors import InputError
from bot.slack.api import Later, raise_if_passing
from bot.slack.context import Bot
from bot.slack.tasks import File

SLACK_DOMAINS = ("slack.com", "slack-files.com", "slack-gov.com")
MAX_REDIRECTS = 5
MAX_SECONDS = 300


@contextmanager
def download(bot: Bot, file: File) -> Iterator[BinaryIO]:
    if file.external or not file.url or not may_have_token(httpx.URL(file.url), bot.settings.api_url):
        raise InputError(f"{file.name} is kept outside Slack, where I do not go. Upload it, or paste the error.")
    try:
        with closing(_follow(bot, httpx.URL(file.url), file)) as response:
            _check(response, file)
            yield io.BufferedReader(_Body(response, file))
    except httpx.TransportError as error:
        raise Later(f"A download broke off: {error}") from error


def may_have_token(url: httpx.URL, api_url: str) -> bool:
    api = httpx.URL(api_url)
    is_slack = any(url.host == domain or url.host.endswith(f".{domain}") for domain in SLACK_DOMAINS)
    is_api = (url.scheme, url.host, url.port) == (api.scheme, api.host, api.port)
    return is_api or (is_slack and url.scheme == "https" and url.port is None)


def _follow(bot: Bot, url: httpx.URL, file: File) -> httpx.Response:
    for _ in range(MAX_REDIRECTS + 1):
        # A compressed transfer would be unpacked a whole chunk at a time, past any limit on memory.
        headers = {"Accept-Encoding": "identity"}
        if may_have_token(url, bot.settings.api_url):
            headers["Authorization"] = f"Bearer {bot.settings.bot_token}"
        elif url.scheme != "https":
            break
        response = bot.api.http.send(bot.api.http.build_request("GET", url, headers=headers), stream=True)
        if response.next_request is None:
            return response
        response.close()
        url = response.next_request.url
    raise InputError(f"The link to {file.name} leads away from Slack, or in circles. Paste the error instead.")


def _check(response: httpx.Response, file: File) -> None:
    raise_if_passing("a download", response.status_code, response.headers.get("retry-after"))
    login_page = "text/html" in response.headers.get("content-type", "") and "html" not in file.mimetype
    if login_page or not response.is_success:
        raise InputError(f"Slack would not give me {file.name}. Paste the error, or ask staff to run hpcmedic doctor.")


class _Body(io.RawIOBase):
    """A response as a file, so that nothing unmasked is ever written to disk."""

    def __init__(self, response: httpx.Response, file: File) -> None:
        self._chunks = response.iter_raw()
        self._pending = b""
        self._name = file.name
        self._deadline = time.monotonic() + MAX_SECONDS

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if time.monotonic() > self._deadline:
            raise InputError(f"{self._name} took over {MAX_SECONDS} s to download. Paste the lines around the error.")
        self._pending = self._pending or next(self._chunks, b"")
        count = min(len(buffer), len(self._pending))
        buffer[:count], self._pending = self._pending[:count], self._pending[count:]
        return count
