"""Imported mailing-list threads, in a database of their own that can be deleted and built again."""

import json
import logging
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path

from sqlite_utils import Database, Migrations

from bot.diagnosis.secrets import mask
from bot.errors import SettingsError
from bot.locations import data_dir
from bot.store.error_tokens import Token, message_tokens, split_tokens

_FEWEST_WORDS = 3
_CANDIDATES = 200

logger = logging.getLogger(__name__)
migrations = Migrations("threads")


@migrations()
def create_tables(db: Database) -> None:
    db.execute(
        "create table messages (id text primary key, parents text, subject text, address text, name text,"
        " sent real, url text, body text)"
    )
    db.execute("create table origins (source text, message text, primary key (source, message)) without rowid")
    db.execute("create table pages (source text, url text, validators text, primary key (source, url))")
    db.execute(
        "create table threads (id text primary key, key text, messages integer, subject text, url text,"
        " error text, remedy text)"
    )
    db.execute("create index threads_by_key on threads (key)")
    db.execute("create virtual table words using fts5(subject, error, text, tokenize='porter')")


@dataclass(frozen=True, kw_only=True, slots=True)
class Message:
    id: str
    parents: tuple[str, ...] = ()
    """The ids that it refers to, the one that it answers last."""
    subject: str = ""
    address: str = ""
    name: str = ""
    sent: float = 0
    url: str | None = None
    body: str = ""


@dataclass(frozen=True)
class ThreadLink:
    subject: str
    url: str | None


@dataclass(frozen=True, kw_only=True)
class StoredThread:
    id: str
    """The id of its first message."""
    key: str
    messages: int
    subject: str
    url: str | None
    error: str | None
    remedy: str | None


class ThreadStore:
    """Secrets are masked as messages come in, and everything else is derived from the stored messages."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def add_messages(self, source: str, messages: Sequence[Message]) -> int:
        """Returns how many were new. A message seen before can still gain its link."""
        with self._db.atomic():
            new = sum(self._add(message) for message in messages)
            self._db.conn.executemany("insert or ignore into origins values (?, ?)", [(source, m.id) for m in messages])
        return new

    def _add(self, m: Message) -> bool:
        url = m.url and mask(m.url)
        if self._db.execute("update messages set url = coalesce(url, ?) where id = ?", [url, m.id]).rowcount:
            return False
        row = [m.id, " ".join(m.parents), mask(m.subject), m.address, m.name, m.sent, url, mask(m.body)]
        self._db.execute("insert into messages values (?, ?, ?, ?, ?, ?, ?, ?)", row)
        return True

    def headers(self) -> list[Message]:
        """Every message without its body, oldest first."""
        rows = self._db.execute("select id, parents, subject, address, name, sent, url from messages order by sent, id")
        return [
            Message(id=id, parents=tuple(parents.split()), subject=subject, address=who, name=name, sent=sent, url=url)
            for id, parents, subject, who, name, sent, url in rows
        ]

    def body(self, message_id: str) -> str:
        return str(self._db.execute("select body from messages where id = ?", [message_id]).fetchone()[0])

    def message_ids(self, source: str) -> set[str]:
        return {id for (id,) in self._db.execute("select message from origins where source = ?", [source])}

    def validators(self, source: str, url: str) -> dict[str, str] | None:
        """The headers that ask whether a page has changed. None if it was never imported."""
        row = self._db.execute("select validators from pages where source = ? and url = ?", [source, url]).fetchone()
        return dict(json.loads(row[0])) if row else None

    def remember_page(self, source: str, url: str, validators: dict[str, str]) -> None:
        with self._db.atomic():
            self._db.execute("replace into pages values (?, ?, ?)", [source, url, json.dumps(validators)])

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._db.atomic():
            yield

    def put_thread(self, thread: StoredThread, text: str, message_ids: Iterable[str]) -> None:
        """Replaces any thread that began with one of its messages, since new mail can join two threads."""
        for message_id in message_ids:
            for (rowid,) in self._db.execute("select rowid from threads where id = ?", [message_id]).fetchall():
                self._db.execute("delete from threads where rowid = ?", [rowid])
                self._db.execute("delete from words where rowid = ?", [rowid])
        rowid = self._db.execute("insert into threads values (?, ?, ?, ?, ?, ?, ?)", astuple(thread)).lastrowid
        words = [rowid, thread.subject, thread.error, text]
        self._db.execute("insert into words (rowid, subject, error, text) values (?, ?, ?, ?)", words)

    def thread_states(self) -> dict[str, tuple[int, str | None]]:
        """The number of messages and the link that each thread had when it was stored."""
        return {id: (count, url) for id, count, url in self._db.execute("select id, messages, url from threads")}

    def transcript(self, key: str) -> tuple[StoredThread, str] | None:
        query = "select threads.*, words.text from threads join words on words.rowid = threads.rowid where key = ?"
        for row in self._db.query(query, [key]):
            text = row.pop("text")
            return StoredThread(**row), text
        return None

    def search(self, text: str, columns: str, limit: int) -> list[StoredThread]:
        """Threads that hold every word, best first."""
        words = " ".join(f'"{word}"' for word in re.findall(r"[^\W_]+", text)[:50])
        if not words:
            return []
        rows = self._db.query(
            "select threads.* from words join threads on threads.rowid = words.rowid"
            " where words match ? order by bm25(words, 5, 3, 1) limit ?",
            [f"{{{columns}}}: ({words})", limit],
        )
        return [StoredThread(**row) for row in rows]


def _database_path() -> Path:
    return data_dir() / "threads.sqlite"


@contextmanager
def open_threads() -> Iterator[ThreadStore]:
    path = _database_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
    except OSError as error:
        raise SettingsError(f"Cannot write {path}: {error.strerror}. Set HPCMEDIC_DATA_DIR.") from error
    try:
        with Database(path) as db:
            db.enable_wal()  # so that the bot can search while an import writes
            db.execute("pragma synchronous = normal")
            migrations.apply(db)
            yield ThreadStore(db)
    except sqlite3.DatabaseError as error:
        advice = "Wait for any other import to end; if the file is damaged, delete it and import again."
        raise SettingsError(f"Cannot use {path}: {error}. {advice}") from error


def search_threads(text: str, limit: int = 10, columns: str = "subject error text") -> list[StoredThread]:
    if not _database_path().exists():
        return []
    with open_threads() as store:
        return store.search(text, columns, limit)


def similar_threads(error_line: str, limit: int = 3) -> list[ThreadLink]:
    """Threads whose asker saw the same words in the same order, those with a remedy first."""
    wanted = _fixed(message_tokens(error_line))
    if len(wanted) < _FEWEST_WORDS:
        return []
    try:
        candidates = search_threads(" ".join(token.text for token in wanted), _CANDIDATES, "error")
    except SettingsError as error:
        logger.warning("Answering without list threads: %s", error)
        return []
    same = [thread for thread in candidates if _joined(wanted) in _joined(_fixed(split_tokens(thread.error or "")))]
    same.sort(key=lambda thread: thread.remedy is None)
    return [ThreadLink(thread.subject, thread.url) for thread in same[:limit]]


def _fixed(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind in ("word", "name") and token.letters]


def _joined(tokens: list[Token]) -> str:
    return f" {' '.join(token.letters for token in tokens)} "
