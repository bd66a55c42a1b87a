"""Calls to Slack. Every failure is either for now (Later) or for good (Refused); the queue does all retrying."""

import os
import ssl
import time
from collections.abc import Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import proxy_bypass

import httpx
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse

from bot.errors import HpcmedicError, SettingsError
from bot.slack.settings import Settings

Json = dict[str, Any]

TIMEOUT_SECONDS = 15
MAX_PAGES = 5
PASSING_ERRORS = {"internal_error", "fatal_error", "service_unavailable", "request_timeout"}
TOKEN_ERRORS = {"invalid_auth", "token_revoked", "token_expired", "account_inactive"}
SIGN_IN_METHODS = {"auth.test", "apps.connections.open"}


class Refused(HpcmedicError):
    """Slack said no, and would say so again."""

    def __init__(self, method: str, code: str) -> None:
        super().__init__(f"Slack refused {method}: {code}")
        self.code = code


class Later(HpcmedicError):
    """Worth trying again. When unclear, Slack may have carried out the request all the same."""

    def __init__(self, reason: str, *, seconds: float = 0, unclear: bool = False) -> None:
        super().__init__(reason)
        self.seconds = seconds
        self.unclear = unclear


class Api:
    def __init__(self, settings: Settings) -> None:
        tls = _trusted_authorities()
        # The SDK's own retry would post twice after a dropped connection.
        self.client = WebClient(
            settings.bot_token, base_url=settings.api_url, timeout=TIMEOUT_SECONDS, ssl=tls, retry_handlers=[]
        )
        if proxy_bypass(urlsplit(settings.api_url).netloc):  # the SDK ignores NO_PROXY
            self.client.proxy = None
        self.http = httpx.Client(verify=tls, timeout=TIMEOUT_SECONDS)
        self._paused_until: dict[str, float] = {}

    def call(self, method: str, **arguments: Any) -> SlackResponse:
        limit = f"{method} {arguments['channel']}" if method == "chat.postMessage" else method
        if (wait := self._paused_until.get(limit, 0) - time.monotonic()) > 0:
            raise Later(f"{method} is rate-limited", seconds=wait)
        try:
            return self._send(method, {name: value for name, value in arguments.items() if value is not None})
        except Later as later:
            self._paused_until[limit] = max(self._paused_until.get(limit, 0), time.monotonic() + later.seconds)
            raise

    def messages(self, channel: str, thread: str | None = None, oldest: float | None = None) -> Iterator[Json]:
        """A thread's messages, oldest first; or with no thread the channel's, newest first."""
        method = "conversations.replies" if thread else "conversations.history"
        start, cursor = f"{oldest:.6f}" if oldest else None, None
        for _ in range(MAX_PAGES):
            page = self.call(method, channel=channel, ts=thread, oldest=start, cursor=cursor, limit=200)
            yield from page["messages"] or []
            if not (cursor := (page["response_metadata"] or {}).get("next_cursor")):
                return

    def respond(self, url: str, message: Json) -> None:
        """Sends to the response_url of a command or click, which works even where the bot is no member."""
        try:
            response = self.http.post(url, json=message)
        except httpx.TransportError as error:
            raise Later(f"Cannot reach Slack: {error}", unclear=not isinstance(error, httpx.ConnectError)) from error
        raise_if_passing("response_url", response.status_code, response.headers.get("retry-after"))
        if not response.is_success:
            raise Refused("response_url", response.text[:80])

    def _send(self, method: str, arguments: Json) -> SlackResponse:
        token = arguments.pop("token", self.client.token)
        # Methods that take blocks accept JSON; those that only read accept only forms.
        body: Json = {"json" if {"blocks", "view"} & arguments.keys() else "params": arguments}
        try:
            return self.client.api_call(method, headers={"Authorization": f"Bearer {token}"}, **body)
        except SlackApiError as error:
            raise _failure(method, error.response) from error
        except (OSError, HTTPException) as error:
            # urllib raises URLError only while connecting or sending, when Slack cannot have the whole request.
            raise Later(f"Cannot reach Slack: {error}", unclear=not isinstance(error, URLError)) from error


def raise_if_passing(what: str, status: int, retry_after: str | None) -> None:
    if status == 429:
        raise Later(
            f"{what} is rate-limited", seconds=int(retry_after) if retry_after and retry_after.isdecimal() else 5
        )
    if status >= 500:
        raise Later(f"Slack answered {what} with status {status}", unclear=True)


def _failure(method: str, response: SlackResponse) -> Exception:
    code = str(response.data.get("error")) if isinstance(response.data, dict) else "unreadable"
    headers = {name.lower(): value for name, value in response.headers.items()}
    raise_if_passing(method, 429 if code == "ratelimited" else response.status_code, headers.get("retry-after"))
    if code in PASSING_ERRORS:
        return Later(f"Slack answered {method} with {code}", unclear=True)
    if code in TOKEN_ERRORS and method not in SIGN_IN_METHODS:  # the work can wait for a restart with a new token
        return Later(f"Slack refused SLACK_BOT_TOKEN ({code}). Run hpcmedic doctor")
    return Refused(method, code[:80])


def _trusted_authorities() -> ssl.SSLContext:
    """The system's authorities, which OpenSSL takes from SSL_CERT_FILE if set, and those of REQUESTS_CA_BUNDLE."""
    context = ssl.create_default_context()
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE"):
        try:
            context.load_verify_locations(bundle)
        except OSError as error:
            raise SettingsError(f"REQUESTS_CA_BUNDLE is {bundle}, which holds no readable certificates.") from error
    return context
