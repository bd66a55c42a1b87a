"""Threads that run jobs, and decide what becomes of one that fails."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

from bot.slack import metrics
from bot.slack.api import Later, Refused
from bot.slack.context import Bot
from bot.slack.queue import as_task
from bot.slack.tasks import Task
from bot.store import jobs
from bot.store.database import StoreError
from bot.store.jobs import Job

log = logging.getLogger(__name__)

Handlers = Mapping[type[Task], Callable[[Bot, Any], None]]

THREADS = {"pastes": 6, "clicks": 3, "files": 2, "past": 1}
MAX_STRIKES = 5
GIVE_UP_SECONDS = 24 * 3600
FIRST_RETRY_SECONDS = 1.0  # also the time that Slack has to finish a request whose answer was lost
LONGEST_RETRY_SECONDS = 60


def start(bot: Bot, handlers: Handlers, stop: threading.Event) -> list[threading.Thread]:
    pools = [pool for pool, count in THREADS.items() for _ in range(count)]
    threads = [threading.Thread(target=_work, args=(bot, handlers, pool, stop), daemon=True) for pool in pools]
    for thread in threads:
        thread.start()
    return threads


def _work(bot: Bot, handlers: Handlers, pool: str, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            with bot.queue.next_job(pool) as job:
                if job:
                    metrics.JOBS.labels(job.kind, _run(bot, handlers, job)).inc()
        except StoreError as error:
            log.error(str(error))
            stop.wait(5 * FIRST_RETRY_SECONDS)


def _run(bot: Bot, handlers: Handlers, job: Job) -> str:
    if job.strikes >= MAX_STRIKES or time.time() - job.created > GIVE_UP_SECONDS:
        return _drop(bot, job, f"Gave up after {job.attempts} attempts")
    try:
        task = as_task(job)
        handlers[type(task)](bot, task)
    except Refused as refusal:
        return _drop(bot, job, str(refusal))
    except (Later, StoreError) as error:
        log.warning(str(error), extra={"job": job.key})
        return _retry(bot, job, getattr(error, "seconds", 0), strike=False)
    except Exception:  # a fault in one job must not stop the others
        log.exception("A job failed", extra={"job": job.key})
        return _retry(bot, job, 0, strike=True)
    jobs.finish(bot.store, job)
    metrics.JOB_SECONDS.labels(job.kind).observe(time.time() - job.created)
    return "done"


def _retry(bot: Bot, job: Job, seconds: float, *, strike: bool) -> str:
    backoff = min(FIRST_RETRY_SECONDS * 2 ** min(job.attempts, 10), LONGEST_RETRY_SECONDS)
    jobs.postpone(bot.store, job, seconds or backoff, strike=strike)
    return "retried"


def _drop(bot: Bot, job: Job, reason: str) -> str:
    log.error(reason, extra={"job": job.key})
    jobs.finish(bot.store, job)
    return "dropped"
