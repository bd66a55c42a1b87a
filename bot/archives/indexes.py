"""Walks pipermail and MHonArc, whose indexes lead to monthly mailboxes or, where there are none, to message pages."""

import re
from collections import deque
from contextlib import suppress
from dataclasses import replace

import httpx
from bs4 import BeautifulSoup

from bot.archives.crawl import Crawl
from bot.archives.mail import decode
from bot.archives.threads import subject_key
from bot.archives.web import Page

MAILBOX = re.compile(r"\.(?:txt|mbox)(?:\.gz)?$")
_MESSAGE_PAGE = re.compile(r"/(?:msg)?\d{5,}\.(?:s?html?|php)$")
_PAGE = re.compile(r"(?:/|\.s?html?|\.php)$")


def folder_of(start: httpx.URL) -> str:
    """People leave out the slash after a list's name."""
    is_file = _PAGE.search(start.path) or MAILBOX.search(start.path) or start.path.endswith((".eml", ".gz"))
    return start.join(".").path if is_file else f"{start.path}/"


def walk_indexes(crawl: Crawl, start: httpx.URL) -> None:
    first = crawl.require(start)
    seen, queue = {first.url}, deque(_visit(crawl, first))
    while queue:
        url = queue.popleft()
        if url in seen or (_MESSAGE_PAGE.search(url.path) and crawl.is_done(url)):
            continue
        seen.add(url)
        if page := crawl.get(url):
            queue.extend(_visit(crawl, page))


def _visit(crawl: Crawl, page: Page) -> list[httpx.URL]:
    """Stores the mail on the page. If it is an index, returns the links that are still worth following."""
    if messages := crawl.messages(page):
        crawl.keep(replace(message, url=str(page.url)) for message in messages)
        crawl.mark_done(page.url, page)
        return []
    links = list(dict.fromkeys(url for url, _ in _links(crawl, page)))
    mailboxes = (url for url in links if MAILBOX.search(url.path))
    months = tuple(_month_folder(url) for url in mailboxes if _take_month(crawl, url, links))
    return [url for url in links if _PAGE.search(url.path) and not url.path.startswith(months)]


def _take_month(crawl: Crawl, url: httpx.URL, links: list[httpx.URL]) -> bool:
    """Whether the month's mail is now stored."""
    page = crawl.get(url, if_changed=True)
    if page is None:
        return crawl.is_done(url)
    if messages := crawl.messages(page):
        pages = _thread_pages(crawl, url, links)
        crawl.keep(replace(message, url=str(pages.get(subject_key(message.subject), url))) for message in messages)
        crawl.mark_done(url, page)
    return bool(messages)


def _thread_pages(crawl: Crawl, mailbox: httpx.URL, links: list[httpx.URL]) -> dict[str, httpx.URL]:
    """The first page with each subject in the month's thread index."""
    index_path = _month_folder(mailbox) + "thread.html"
    index = next((crawl.get(link) for link in links if link.path == index_path), None)
    return {subject_key(text): link for link, text in reversed(_links(crawl, index))} if index else {}


def _links(crawl: Crawl, page: Page) -> list[tuple[httpx.URL, str]]:
    links = []
    for anchor in BeautifulSoup(f"<div>{decode(page.content)}", "lxml").find_all("a", href=True):
        with suppress(httpx.InvalidURL, ValueError):
            url = page.url.join(str(anchor["href"]).strip().partition("#")[0])
            if crawl.inside(url) and not url.query:
                links.append((url, anchor.get_text()))
    return links


def _month_folder(mailbox: httpx.URL) -> str:
    return MAILBOX.sub("/", mailbox.path)
