"""Hands stored jobs to worker threads."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.slack import tasks
from bot.slack.tasks import Task
from bot.store import jobs
from bot.store.database import Store
from bot.store.jobs import Job

POLL_SECONDS = 0.25  # only postponed jobs wait for this; a new one wakes a worker at once


class Queue:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._busy_lanes: set[str] = set()
        self._news: dict[str, threading.Condition] = defaultdict(lambda: threading.Condition(self._lock))

    def add(self, key: str, task: Task, *, delay: float = 0) -> None:
        """Stores a task, unless one with this key was stored before."""
        jobs.add(self._store, replace(_as_job(key, task), due=time.time() + delay))
        self._wake(task.pool)

    def add_revision(self, task: tasks.ThreadTask, revision: float) -> None:
        """Stores a task about a message, unless this or a later version of the message was taken in before."""
        with self._store.transaction():
            if jobs.advance_revision(self._store, task.channel, task.ts, task.thread, revision):
                jobs.add(self._store, _as_job(f"{task.channel}:{task.ts}:{revision}", task))
        self._wake(task.pool)

    def _wake(self, pool: str) -> None:
        with self._lock:
            self._news[pool].notify()

    @contextmanager
    def next_job(self, pool: str) -> Iterator[Job | None]:
        """Waits a moment for a job, and holds its lane while it runs."""
        with self._lock:
            job = jobs.claim(self._store, pool, self._busy_lanes)
            if job is None:
                self._news[pool].wait(POLL_SECONDS)
            else:
                self._busy_lanes.add(job.lane)
        try:
            yield job
        finally:
            if job is not None:
                with self._lock:
                    self._busy_lanes.discard(job.lane)

    def is_idle(self) -> bool:
        """Whether nothing is running, or could run now."""
        with self._lock:
            return not self._busy_lanes and not jobs.waiting(self._store, due_by=time.time())


def _as_job(key: str, task: Task) -> Job:
    kind = type(task).__name__
    payload = _adapter(kind).dump_json(task).decode()
    return Job(key=key, kind=kind, pool=task.pool, lane=task.lane or key, user=task.owner, payload=payload)


def as_task(job: Job) -> Task:
    task: Task = _adapter(job.kind).validate_json(job.payload)
    return task


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(getattr(tasks, kind))
