"""One run of an import: sources into the store, then threads out of it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path

from bot.archives.crawl import Crawl
from bot.archives.files import Warn, read_path
from bot.archives.hyperkitty import HyperKitty, walk_months
from bot.archives.indexes import MAILBOX, folder_of, walk_indexes
from bot.archives.summary import Summary, summarise
from bot.archives.threads import Thread, build_threads, link_of
from bot.archives.web import open_site, parse_address
from bot.diagnosis.engine import Engine
from bot.errors import InputError
from bot.store.threads import Message, ThreadStore

_BATCH = 200


@dataclass
class Importer:
    store: ThreadStore
    warn: Warn
    progress: Callable[[str], None] = lambda status: None
    read: int = 0
    new: int = 0
    _origins: list[str] = field(default_factory=list)

    def add(self, source: str) -> None:
        """Stores the messages of a file, folder or web archive. What came before a failure is kept."""
        is_url = re.match(r"(?i)https?://", source)
        origin = source if is_url else Path(source).absolute().as_uri()
        self._origins.append(origin)
        if is_url:
            self._crawl(source)
        else:
            self._keep(origin, read_path(Path(source), self.warn))
        if not self.store.message_ids(origin):
            raise InputError(f"Found no mail in {source}. `hpcmedic import --help` lists the formats.")

    def _crawl(self, source: str) -> None:
        start = parse_address(source)
        archive = None if MAILBOX.search(start.path) else HyperKitty.at(start)
        with open_site(start) as site:
            folder = archive.root.path if archive else folder_of(start)
            crawl = Crawl(site, folder, source, self.store, partial(self._keep, source), self.warn)
            if archive:
                walk_months(crawl, archive)
            else:
                walk_indexes(crawl, start)

    def _keep(self, origin: str, messages: Iterable[Message]) -> None:
        remaining = iter(messages)
        while batch := list(islice(remaining, _BATCH)):
            self.new += self.store.add_messages(origin, batch)
            self.read += len(batch)
            self.progress(f"{self.read:,} messages read, {self.new:,} new")

    def threads(self) -> list[Thread]:
        """The threads of this run's sources, with their messages from earlier imports, but without bodies."""
        wanted = {id for origin in self._origins for id in self.store.message_ids(origin)}
        return [thread for thread in build_threads(self.store.headers()) if any(m.id in wanted for m in thread)]

    def changed(self, threads: list[Thread]) -> list[Thread]:
        """Those that are new, or have gained mail or a link since they were last examined."""
        known = self.store.thread_states()
        return [thread for thread in threads if known.get(thread[0].id) != (len(thread), link_of(thread))]

    def examine(self, threads: list[Thread], engine: Engine) -> list[Summary]:
        """Also makes them searchable."""
        summaries: list[Summary] = []
        for start in range(0, len(threads), _BATCH):
            with self.store.transaction():
                summaries += [self._examine(thread, engine) for thread in threads[start : start + _BATCH]]
            self.progress(f"{len(summaries):,} of {len(threads):,} threads examined")
        return summaries

    def _examine(self, thread: Thread, engine: Engine) -> Summary:
        summary, text = summarise([replace(m, body=self.store.body(m.id)) for m in thread], engine)
        self.store.put_thread(summary.stored(), text, [message.id for message in thread])
        return summary
