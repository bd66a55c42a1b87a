"""Walks a web archive. Each page is stored as it arrives, so an interrupted crawl resumes."""

import io
import re
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

import httpx
from bs4 import BeautifulSoup

from bot.archives.files import Warn, read_stream
from bot.archives.hyperkitty import HyperKitty, read_threads
from bot.archives.mail import decode
from bot.archives.threads import subject_key
from bot.archives.web import AGENT, Page, PageError, Site
from bot.errors import InputError
from bot.store.threads import Message, ThreadStore

_MAILBOX = re.compile(r"\.(?:txt|mbox)(?:\.gz)?$")
_MESSAGE_PAGE = re.compile(r"/(?:msg)?\d{5,}\.(?:s?html?|php)$")
_INDEX = re.compile(r"(?:/|\.s?html?|\.php)$")
_DEEPEST_FOLDER = 3


@dataclass
class Crawl:
    source: str
    store: ThreadStore
    keep: Callable[[Iterable[Message]], None]
    warn: Warn

    def run(self) -> None:
        start = _parse_url(self.source)
        with httpx.Client(headers={"User-Agent": AGENT}, timeout=60) as client:
            self._site = Site(client, start)
            if (archive := HyperKitty.at(start)) and not _MAILBOX.search(start.path):
                self._folder = archive.root.path
                self._walk_months(archive)
            elif first := self._site.get(start, lambda url: True):
                self._folder = first.url.join(".").path
                self._walk_pages(first)

    def _inside(self, url: httpx.URL) -> bool:
        below = url.path.removeprefix(self._folder).split("/")
        in_folder = url.path.startswith(self._folder) and not {"..", "attachments"} & set(below)
        return self._site.on_server(url) and in_folder and len(below) <= _DEEPEST_FOLDER + 1

    def _get(self, url: httpx.URL, *, if_changed: bool = False) -> Page | None:
        try:
            validators = self.store.validators(self.source, str(url)) if if_changed else None
            return self._site.get(url, self._inside, validators)
        except PageError as error:
            self.warn(str(error))
            return None

    def _fetched(self, url: httpx.URL) -> bool:
        return self.store.validators(self.source, str(url)) is not None

    def _messages(self, page: Page) -> list[Message]:
        return list(read_stream(io.BytesIO(page.content), str(page.url), self.warn))

    def _walk_pages(self, first: Page) -> None:
        """Pipermail and MHonArc: indexes lead to monthly mailboxes or, where there are none, to message pages."""
        seen, queue = {first.url}, deque(self._visit(first))
        while queue:
            url = queue.popleft()
            if url in seen or (_MESSAGE_PAGE.search(url.path) and self._fetched(url)):
                continue
            seen.add(url)
            if page := self._get(url):
                queue.extend(self._visit(page))

    def _visit(self, page: Page) -> list[httpx.URL]:
        """Stores the mail on the page. If it is an index, returns the links that are still worth following."""
        if messages := self._messages(page):
            self.keep(replace(message, url=str(page.url)) for message in messages)
            self.store.remember_page(self.source, str(page.url), {})
            return []
        links = [url for url, _ in self._links(page)]
        months = tuple(
            _month_folder(url) for url in links if _MAILBOX.search(url.path) and self._take_month(url, links)
        )
        return [url for url in links if _INDEX.search(url.path) and not url.path.startswith(months)]

    def _take_month(self, url: httpx.URL, links: list[httpx.URL]) -> bool:
        """Whether the month's mail is now stored. Its thread index gives each thread a page to link to."""
        page = self._get(url, if_changed=True)
        if page is None:
            return self._fetched(url)
        index_url = next((link for link in links if link.path == _month_folder(url) + "thread.html"), None)
        index = self._get(index_url) if index_url else None
        pages = {subject_key(text): link for link, text in reversed(self._links(index))} if index else {}
        messages = self._messages(page)
        self.keep(replace(message, url=str(pages.get(subject_key(message.subject), url))) for message in messages)
        if messages:
            self.store.remember_page(self.source, str(url), page.validators)
        return bool(messages)

    def _links(self, page: Page) -> list[tuple[httpx.URL, str]]:
        links = []
        for anchor in BeautifulSoup(f"<div>{decode(page.content)}", "lxml").find_all("a", href=True):
            with suppress(httpx.InvalidURL, ValueError):
                url = page.url.join(str(anchor["href"]).strip().partition("#")[0])
                if self._inside(url) and not url.query:
                    links.append((url, anchor.get_text()))
        return links

    def _walk_months(self, archive: HyperKitty) -> None:
        count, months = self._thread_months(archive, 0)
        if count > len(months):
            months += self._thread_months(archive, count - 1)[1]
        if not months:
            return
        for month in range(min(months), max(months) + 1):
            if not self._fetched(archive.export_url(month)) and (page := self._get(archive.export_url(month))):
                self._take_export(archive, page, complete=month < max(months))
        # The oldest thread may have begun before the month in which it was last active.
        with suppress(PageError):
            if not self._fetched(earlier := archive.export_url(min(months) - 1)):
                self._take_export(archive, self._site.get(earlier, self._inside), complete=True)

    def _thread_months(self, archive: HyperKitty, offset: int) -> tuple[int, list[int]]:
        page = self._site.get(archive.threads_url(offset), self._inside)
        return read_threads(page.content if page else b"")

    def _take_export(self, archive: HyperKitty, page: Page | None, complete: bool) -> None:
        if page is None:
            return
        messages = self._messages(page)
        self.keep(replace(message, url=archive.message_url(message.id)) for message in messages)
        if complete and messages:
            self.store.remember_page(self.source, str(page.url), {})


def _month_folder(mailbox: httpx.URL) -> str:
    return _MAILBOX.sub("/", mailbox.path)


def _parse_url(source: str) -> httpx.URL:
    try:
        url = httpx.URL(source.partition("#")[0])
    except httpx.InvalidURL as error:
        raise InputError(f"{source} is not a web address: {error}") from error
    if url.userinfo or not url.host:
        raise InputError("Give the address with a host and without a password. Download a private archive first.")
    return url
