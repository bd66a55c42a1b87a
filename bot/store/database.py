"""The one SQLite file that holds the Slack service's state."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from bot.errors import HpcmedicError, InputError
from bot.locations import data_dir
from bot.store.schema import migrations

Row = dict[str, Any]


class StoreError(HpcmedicError):
    """The database cannot be read or written."""


class Store:
    """A connection that threads share. Taking turns on a lock is quicker than SQLite's own wait for a writer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._explained():
            self._db = _connect(path)
        self._refuse_newer_schema()

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        with self._explained():
            return list(self._db.query(sql, parameters))

    def row(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(self.rows(sql, *parameters)), None)

    def write(self, sql: str, *parameters: object) -> int:
        """Runs a statement, and returns how many rows it changed."""
        with self._explained():
            return self._db.execute(sql, parameters).rowcount

    def save(self, table: str, row: Mapping[str, object]) -> None:
        """Inserts a row, or updates the one with its key. Unlike a replace, this spares the rows that refer to it."""
        updates = ", ".join(f"{column} = excluded.{column}" for column in row)
        marks = ", ".join("?" * len(row))
        sql = f"insert into {table} ({', '.join(row)}) values ({marks}) on conflict do update set {updates}"
        self.write(sql, *row.values())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._explained(), self._db.atomic():
            yield

    def scrub(self) -> None:
        """Empties the write-ahead log, where deleted text would otherwise linger."""
        self.write("pragma wal_checkpoint(truncate)")

    def back_up(self, target: Path) -> None:
        """Writes a consistent copy, even while another process is writing."""
        try:
            target.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise InputError(f"Cannot create {target}: {error.strerror}. Name a new file.") from error
        try:
            self.write("vacuum into ?", str(target))
        except StoreError as error:
            target.unlink()
            raise StoreError(f"The backup to {target} failed: {error.__cause__}. Check the space there.") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.DatabaseError, OSError) as error:
                raise StoreError(f"Cannot use the database {self.path}: {error}. {_remedy(error)}") from error

    def _refuse_newer_schema(self) -> None:
        if len(migrations.applied(self._db)) > len(migrations.pending(Database(memory=True))):
            raise StoreError(f"{self.path} was written by a newer hpcmedic. Upgrade, or restore an older backup.")


def database_path() -> Path:
    return data_dir() / "slack.db"


@contextmanager
def existing_store() -> Iterator[Store]:
    """For commands that work on what `serve` has stored. With a wrong data folder they must not seem to succeed."""
    if not database_path().exists():
        raise StoreError(f"There is no database at {database_path()}. Set HPCMEDIC_DATA_DIR as it is set for serve.")
    with closing(Store(database_path())) as store:
        yield store


def _connect(path: Path) -> Database:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    db = Database(sqlite3.connect(path, check_same_thread=False), execute_plugins=False)
    db.enable_wal()
    for pragma in ("synchronous = normal", "foreign_keys = on", "secure_delete = on"):
        db.execute(f"pragma {pragma}")
    migrations.apply(db)
    return db


def _remedy(error: Exception) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return "Restore a backup, or move the file away to start afresh."
    if name.startswith("SQLITE_BUSY"):
        return "Another program holds it; try again."
    return "Check that the disk is not full, and that this user may write to HPCMEDIC_DATA_DIR."
