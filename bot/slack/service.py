"""The running bot: its socket, its workers and its housekeeping."""

import fcntl
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from bot.curation.live import LiveEngine
from bot.errors import SettingsError
from bot.slack import metrics, workers
from bot.slack.api import Api, Later
from bot.slack.connection import Connection
from bot.slack.context import Bot
from bot.slack.housekeeping import Housekeeper, alert_staff
from bot.slack.incoming.listeners import build_app
from bot.slack.queue import Queue
from bot.slack.settings import Settings
from bot.slack.sign_in import sign_in, socket_url
from bot.slack.work.handlers import HANDLERS
from bot.store.database import Store, database_path

log = logging.getLogger(__name__)
T = TypeVar("T")

TICK_SECONDS = 0.5
DRAIN_SECONDS = 20


def serve(settings: Settings, stop: threading.Event) -> None:
    """Runs until stop is set, then finishes the work in hand."""
    if settings.metrics_address:
        metrics.serve(settings.metrics_address)
    with opened(settings) as bot, working(bot), closing(_connect(bot)) as connection:
        watcher = threading.Thread(target=bot.knowledge.watch, args=(stop, partial(alert_staff, bot)))
        watcher.start()
        try:
            log.info(f"Listening to Slack, with {len(bot.engine.base.entries)} entries")
            _keep_house(bot, connection, stop)
        finally:
            stop.set()
            watcher.join()
    log.info("Stopped")


@contextmanager
def opened(settings: Settings) -> Iterator[Bot]:
    api = Api(settings)
    with api.http, closing(Store(database_path())) as store, _only_instance():
        me = _patiently(partial(sign_in, api)).me
        yield Bot(settings=settings, api=api, me=me, store=store, queue=Queue(store), knowledge=LiveEngine())


@contextmanager
def working(bot: Bot) -> Iterator[None]:
    """Runs the workers. What is left after the drain stays in the queue for the next start."""
    stop = threading.Event()
    threads = workers.start(bot, HANDLERS, stop)
    try:
        yield
    finally:
        _drain(bot, threads, stop)


def _connect(bot: Bot) -> Connection:
    url = _patiently(partial(socket_url, bot.api, bot.settings))
    return Connection(build_app(bot), bot.settings.app_token, url)


def _drain(bot: Bot, threads: list[threading.Thread], stop: threading.Event) -> None:
    deadline = time.monotonic() + DRAIN_SECONDS
    while not bot.queue.is_idle() and time.monotonic() < deadline:
        time.sleep(0.02)
    stop.set()
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))


def _keep_house(bot: Bot, connection: Connection, stop: threading.Event) -> None:
    housekeeper = Housekeeper(bot)
    while not stop.is_set():
        housekeeper.tick(connection.session())
        stop.wait(TICK_SECONDS)


@contextmanager
def _only_instance() -> Iterator[None]:
    """Two processes on one queue would both post its replies."""
    with database_path().with_suffix(".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SettingsError(f"Another hpcmedic serve is using {database_path()}. Stop it first.") from None
        yield


def _patiently(call: Callable[[], T]) -> T:
    """Rides out a hiccup at start-up, yet soon reports a Slack that cannot be reached at all."""
    for _ in range(3):
        try:
            return call()
        except Later as later:
            time.sleep(later.seconds or workers.FIRST_RETRY_SECONDS)
    return call()
