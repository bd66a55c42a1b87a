"""A polite HTTP client that cannot leave the archive's server."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import httpx
from protego import Protego

from bot.errors import InputError

AGENT = "hpcmedic"

_ATTEMPTS = 4
_REDIRECTS = 5
_LONGEST_WAIT = 600
_LARGEST_DOWNLOAD = 200_000_000
_BUSY = {429, 503}
_PASSING = {502, 504}


class PageError(InputError):
    """One page cannot be had; the others may."""


@dataclass(frozen=True)
class Page:
    url: httpx.URL
    content: bytes
    validators: dict[str, str]


class Site:
    def __init__(self, client: httpx.Client, start: httpx.URL, sleep: Callable[[float], None] = time.sleep) -> None:
        self._client, self._start, self._sleep = client, start, sleep
        self._robots = Protego.parse("")
        self._robots = self._read_robots()

    def _read_robots(self) -> Protego:
        try:
            response, content = self._follow(self._start.join("/robots.txt"), {}, lambda url: True)
        except PageError as error:
            raise InputError(f"Cannot read robots.txt, so crawling may be barred. {error}") from error
        if response.is_server_error:
            raise InputError(f"{response.url} answers {response.status_code}, so crawling may be barred. Try later.")
        return Protego.parse(content.decode("utf-8-sig", "replace") if response.is_success else "")

    def get(
        self, url: httpx.URL, inside: Callable[[httpx.URL], bool], validators: dict[str, str] | None = None
    ) -> Page | None:
        """None if the validators show that it has not changed. Redirects are followed only `inside` the archive."""
        response, content = self._follow(url, validators or {}, inside)
        if response.status_code == httpx.codes.NOT_MODIFIED:
            return None
        if not response.is_success:
            raise PageError(f"{url}: the server answers {response.status_code} {response.reason_phrase}")
        names = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}
        known = {ask: value for name, ask in names.items() if (value := response.headers.get(name)) and value.isascii()}
        return Page(response.url, content, known)

    def _follow(
        self, url: httpx.URL, headers: dict[str, str], inside: Callable[[httpx.URL], bool]
    ) -> tuple[httpx.Response, bytes]:
        for _ in range(_REDIRECTS):
            if not self._robots.can_fetch(str(url), AGENT):
                raise PageError(f"{url}: the site's robots.txt forbids it. Ask the list's owner for the mbox files.")
            response, content = self._with_retries(url, headers)
            if response.next_request is None:
                return response, content
            target = response.next_request.url
            if not (self.on_server(target) and inside(target)):
                raise PageError(
                    f"{url} redirects out of the archive, to {target}. If the archive has moved, give its new address."
                )
            url = target
        raise PageError(f"{url}: too many redirects")

    def on_server(self, url: httpx.URL) -> bool:
        same_scheme_or_safer = url.scheme in (self._start.scheme, "https")
        return same_scheme_or_safer and (url.host, url.port) == (self._start.host, self._start.port)

    def _with_retries(self, url: httpx.URL, headers: dict[str, str]) -> tuple[httpx.Response, bytes]:
        """A busy or absent server ends the crawl. Any other lasting trouble costs this page alone."""
        wait = 0.0
        for attempt in range(_ATTEMPTS):
            self._pause(max(wait, self._robots.crawl_delay(AGENT) or 0), url)
            try:
                response, content = self._download(url, headers)
            except (httpx.DecodingError, httpx.InvalidURL) as error:
                raise PageError(f"{url}: the answer is damaged") from error
            except httpx.TransportError as error:
                trouble, wait = str(error) or type(error).__name__, 0.25 * 2**attempt
                whole_server = isinstance(error, httpx.ConnectError | httpx.TimeoutException)
                continue
            if response.status_code not in _BUSY | _PASSING:
                return response, content
            trouble, wait = f"the server answers {response.status_code}", _retry_after(response, 2.0**attempt)
            whole_server = response.status_code in _BUSY
        raise (InputError if whole_server else PageError)(
            f"Cannot fetch {url}: {trouble}. Run the same command later to resume."
        )

    def _pause(self, seconds: float, url: httpx.URL) -> None:
        if seconds > _LONGEST_WAIT:
            raise InputError(f"{url.host} asks for a wait of {seconds:.0f} s. Run the same command later to resume.")
        if seconds > 0:
            self._sleep(seconds)

    def _download(self, url: httpx.URL, headers: dict[str, str]) -> tuple[httpx.Response, bytes]:
        content = bytearray()
        with self._client.stream("GET", url, headers=headers) as response:
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > _LARGEST_DOWNLOAD:
                    raise PageError(
                        f"{url}: over {_LARGEST_DOWNLOAD // 1_000_000} MB. Download it and import the file."
                    )
        return response, bytes(content)


@contextmanager
def open_site(start: httpx.URL) -> Iterator[Site]:
    with httpx.Client(headers={"User-Agent": AGENT}, timeout=60) as client:
        yield Site(client, start)


def parse_address(source: str) -> httpx.URL:
    try:
        url = httpx.URL(source.partition("#")[0])
    except httpx.InvalidURL as error:
        raise InputError(f"{source} is not a web address: {error}") from error
    if url.userinfo or not url.host:
        raise InputError("Give the address with a host and without a password. Download a private archive first.")
    return url


def _retry_after(response: httpx.Response, default: float) -> float:
    value = response.headers.get("retry-after", "")
    try:
        return float(value) if value.isdecimal() else parsedate_to_datetime(value).timestamp() - time.time()
    except (ValueError, OverflowError):
        return default
