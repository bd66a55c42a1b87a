"""Walks a HyperKitty list: its API tells which months have mail, and each month has an export."""

import base64
import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace

import httpx

from bot.archives.crawl import Crawl
from bot.archives.web import Page, PageError
from bot.errors import InputError

_LIST_PATH = re.compile(r"(.*?)/list/([^/]+@[^/]+)")
_LONGEST_THREAD_MONTHS = 24


@dataclass(frozen=True)
class HyperKitty:
    """Months are counted from year 0, so that they make a range."""

    root: httpx.URL
    name: str

    @classmethod
    def at(cls, url: httpx.URL) -> "HyperKitty | None":
        found = _LIST_PATH.match(url.path)
        return cls(url.join(found[1].removesuffix("/api") + "/"), found[2]) if found else None

    def threads_url(self, offset: int = 0) -> httpx.URL:
        query = "format=json&limit=100" + (f"&offset={offset}" if offset else "")
        return self.root.join(f"api/list/{self.name}/threads/?{query}")

    def export_url(self, month: int) -> httpx.URL:
        query = f"start={_label(month)}-01&end={_label(month + 1)}-01"
        return self.root.join(f"list/{self.name}/export/{self.name}-{_label(month)}.mbox.gz?{query}")

    def message_url(self, message_id: str) -> str:
        key = base64.b32encode(hashlib.sha1(message_id.encode(), usedforsecurity=False).digest()).decode()
        return str(self.root.join(f"list/{self.name}/message/{key}/"))


def walk_months(crawl: Crawl, archive: HyperKitty) -> None:
    months = _active_months(crawl, archive)
    for month in months:
        url = archive.export_url(month)
        if not crawl.is_done(url) and (page := crawl.get(url)):
            _take_export(crawl, archive, page, complete=month != months[-1])
    if months:
        _walk_back(crawl, archive, months[0])


def _walk_back(crawl: Crawl, archive: HyperKitty, first_active: int) -> None:
    """The oldest threads may have begun before they were last active, so go back to the first month without mail."""
    with suppress(PageError):
        for month in range(first_active - 1, first_active - 1 - _LONGEST_THREAD_MONTHS, -1):
            url = archive.export_url(month)
            if not crawl.is_done(url) and not _take_export(crawl, archive, crawl.require(url), complete=True):
                return


def _take_export(crawl: Crawl, archive: HyperKitty, page: Page, complete: bool) -> bool:
    """Whether it held mail."""
    messages = crawl.messages(page)
    crawl.keep(replace(message, url=archive.message_url(message.id)) for message in messages)
    if complete and messages:
        crawl.mark_done(page.url, page)
    return bool(messages)


def _active_months(crawl: Crawl, archive: HyperKitty) -> range:
    count, months = _read_threads(crawl.require(archive.threads_url()).content)
    if count > len(months):
        months += _read_threads(crawl.require(archive.threads_url(count - 1)).content)[1]
    return range(min(months), max(months) + 1) if months else range(0)


def _read_threads(content: bytes) -> tuple[int, list[int]]:
    """How many threads the list has, and the month in which each one on this page was last active."""
    try:
        page = json.loads(content)
        dates = [thread["date_active"] for thread in page["results"]]
        return int(page["count"]), [int(date[:4]) * 12 + int(date[5:7]) - 1 for date in dates]
    except (ValueError, LookupError, TypeError) as error:
        raise InputError("The list's API does not answer as HyperKitty's does. Import its mbox export.") from error


def _label(month: int) -> str:
    return f"{month // 12:04}-{month % 12 + 1:02}"
