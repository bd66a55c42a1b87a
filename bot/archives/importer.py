"""One run of an import: sources into the store, then threads out of it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from bot.archives.crawl import Crawl
from bot.archives.files import Warn, read_path
from bot.archives.summary import Summary, summarise
from bot.archives.threads import build_threads
from bot.diagnosis.engine import Engine
from bot.errors import InputError
from bot.store.threads import Message, StoredThread, ThreadStore

_BATCH = 200


@dataclass
class Importer:
    store: ThreadStore
    warn: Warn
    progress: Callable[[str], None] = lambda status: None
    read: int = 0
    new: int = 0
    full_names: set[str] = field(default_factory=set)
    _origins: list[str] = field(default_factory=list)

    def add(self, source: str) -> None:
        """Stores the messages of a file, folder or web archive. What came before a failure is kept."""
        is_url = re.match(r"(?i)https?://", source)
        origin = source if is_url else Path(source).absolute().as_uri()
        self._origins.append(origin)
        if is_url:
            Crawl(source, self.store, lambda messages: self._keep(origin, messages), self.warn).run()
        else:
            self._keep(origin, read_path(Path(source), self.warn))
        if not self.store.message_ids(origin):
            raise InputError(f"Found no mail in {source}. `hpcmedic import --help` lists the formats.")

    def _keep(self, origin: str, messages: Iterable[Message]) -> None:
        remaining = iter(messages)
        while batch := list(islice(remaining, _BATCH)):
            self.new += self.store.add_messages(origin, batch)
            self.read += len(batch)
            self.progress(f"{self.read:,} messages read, {self.new:,} new")

    def threads(self, engine: Engine) -> list[Summary]:
        """The threads of this run's sources, with their messages from earlier imports. Indexes them for search."""
        wanted = {id for origin in self._origins for id in self.store.message_ids(origin)}
        headers = self.store.headers()
        self.full_names = {f"{words[0]} {words[-1]}" for m in headers if len(words := m.name.split()) > 1}
        threads = [thread for thread in build_threads(headers) if any(message.id in wanted for message in thread)]
        summaries: list[Summary] = []
        for start in range(0, len(threads), _BATCH):
            with self.store.transaction():
                summaries += self._index(threads[start : start + _BATCH], engine)
            self.progress(f"{len(summaries):,} of {len(threads):,} threads examined")
        return summaries

    def _index(self, threads: list[list[Message]], engine: Engine) -> Iterator[Summary]:
        for thread in threads:
            found, text = summarise([replace(m, body=self.store.body(m.id)) for m in thread], engine)
            self.store.put_thread(stored_form(found), text, [message.id for message in thread])
            yield found


def stored_form(thread: Summary) -> StoredThread:
    return StoredThread(
        id=thread.id,
        subject=thread.subject,
        url=thread.url,
        error=thread.error.text if thread.error else None,
        remedy=thread.remedy.text if thread.remedy else None,
    )
