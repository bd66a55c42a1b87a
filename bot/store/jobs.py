"""The durable queue. A job is written before its event is acknowledged, and emptied when it is done."""

import time
from dataclasses import dataclass

from bot.store.database import Store

DELETED = 1e18  # a revision that no edit can follow


@dataclass(frozen=True, kw_only=True)
class Job:
    key: str
    """The same for every delivery of one event."""
    kind: str
    pool: str
    lane: str
    """Jobs of one lane never run at the same time."""
    user: str | None
    payload: str
    id: int = 0
    created: float = 0
    due: float = 0
    attempts: int = 0
    strikes: int = 0
    """Runs that ended in a fault of the bot's own, or in the death of the process."""


def add(store: Store, job: Job) -> None:
    """Does nothing if this job was added before."""
    columns = "key, kind, pool, lane, user, payload, created, due"
    values = (job.key, job.kind, job.pool, job.lane, job.user, job.payload, time.time(), job.due)
    store.write(f"insert or ignore into jobs ({columns}) values (?, ?, ?, ?, ?, ?, ?, ?)", *values)


def claim(store: Store, pool: str, busy_lanes: set[str]) -> Job | None:
    """The oldest job that can run now. Its strike is counted in advance, in case it kills the process."""
    marks = ", ".join("?" * len(busy_lanes))
    sql = f"select * from jobs where pool = ? and due <= ? and lane not in ({marks}) order by id limit 1"
    row = store.row(sql, pool, time.time(), *busy_lanes)
    if row is None:
        return None
    store.write("update jobs set attempts = attempts + 1, strikes = strikes + 1 where id = ?", row["id"])
    return Job(**row)


def postpone(store: Store, job: Job, seconds: float, *, strike: bool) -> None:
    sql = "update jobs set due = ?, strikes = ? where id = ? and due is not null"
    store.write(sql, time.time() + seconds, job.strikes + strike, job.id)


def finish(store: Store, job: Job) -> None:
    store.write("update jobs set due = null, payload = null, user = null where id = ?", job.id)


def waiting(store: Store, due_by: float = DELETED) -> int:
    return int(store.rows("select count(*) as n from jobs where due <= ?", due_by)[0]["n"])


def waiting_lanes(store: Store, pool: str) -> set[str]:
    return {row["lane"] for row in store.rows("select lane from jobs where pool = ? and due is not null", pool)}


def advance_revision(store: Store, channel: str, ts: str, thread: str, revision: float) -> bool:
    """Records a version of a message. False if it, or a later one, was taken in before."""
    sql = """insert into revisions values (?, ?, ?, ?, ?) on conflict do update
             set revision = excluded.revision, created = excluded.created where excluded.revision > revision"""
    return store.write(sql, channel, ts, thread, revision, time.time()) > 0


def is_superseded(store: Store, channel: str, ts: str, revision: float) -> bool:
    sql = "select 1 from revisions where channel = ? and ts = ? and revision > ?"
    return store.row(sql, channel, ts, revision) is not None


def thread_of(store: Store, channel: str, ts: str) -> str | None:
    """The thread in which this message was handled, if it ever was."""
    sql = """select thread from revisions where channel = ?1 and ts = ?2
             union select thread from origins join answers on id = answer
             where origins.channel = ?1 and origins.ts = ?2"""
    row = store.row(sql, channel, ts)
    return str(row["thread"]) if row else None
