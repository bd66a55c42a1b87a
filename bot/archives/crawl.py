"""Fetches the pages of one web archive. Mail is stored as it arrives, so an interrupted crawl resumes."""

import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import httpx

from bot.archives.files import Warn, read_stream
from bot.archives.web import Page, PageError, Site
from bot.store.threads import Message, ThreadStore

_DEEPEST_FOLDER = 3


@dataclass
class Crawl:
    site: Site
    folder: str
    """The path that the crawl stays under."""
    source: str
    store: ThreadStore
    keep: Callable[[Iterable[Message]], None]
    warn: Warn

    def inside(self, url: httpx.URL) -> bool:
        below = url.path.removeprefix(self.folder).split("/")
        in_folder = f"{url.path}/".startswith(self.folder) and not {"..", "attachments"} & set(below)
        return self.site.on_server(url) and in_folder and len(below) <= _DEEPEST_FOLDER + 1

    def require(self, url: httpx.URL) -> Page:
        if page := self.site.get(url, self.inside):
            return page
        raise PageError(f"{url}: the server sends no content")

    def get(self, url: httpx.URL, *, if_changed: bool = False) -> Page | None:
        """A page that cannot be had is reported."""
        try:
            validators = self.store.validators(self.source, str(url)) if if_changed else None
            return self.site.get(url, self.inside, validators)
        except PageError as error:
            self.warn(str(error))
            return None

    def is_done(self, url: httpx.URL) -> bool:
        return self.store.validators(self.source, str(url)) is not None

    def mark_done(self, url: httpx.URL, page: Page) -> None:
        self.store.remember_page(self.source, str(url), page.validators)

    def messages(self, page: Page) -> list[Message]:
        return list(read_stream(io.BytesIO(page.content), str(page.url), self.warn))
