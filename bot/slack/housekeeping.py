"""What the service does by the clock."""

import logging
import time

from bot.entries.problems import Problem
from bot.slack import metrics
from bot.slack.context import Bot
from bot.slack.tasks import CatchUp, Recheck, Removal, StaffAlert, short_hash
from bot.store import channels, erasure, heartbeat, jobs, posts
from bot.store.database import StoreError

log = logging.getLogger(__name__)

EXPIRY_SECONDS = 3600
UNNOTICED_SECONDS = 60  # a socket can be dead this long before the heartbeat stops
CATCH_UP_SECONDS = 12 * 3600  # an answer later than this only revives a stale thread
RETRIED_SECONDS = 240  # after a shorter absence, Slack's own retries bring every deletion
RECHECKS = 2000


class Housekeeper:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._session: str | None = None
        self._next_beat = self._next_expiry = 0.0

    def tick(self, session: str | None) -> None:
        """session names the open socket, if there is one."""
        metrics.CONNECTED.set(session is not None)
        try:
            if session is not None:
                self._while_connected(session)
            self._tidy()
        except StoreError as error:
            log.error(str(error))

    def _while_connected(self, session: str) -> None:
        if session != self._session:
            self._catch_up(session)
            self._session, self._next_beat = session, 0
        if time.monotonic() >= self._next_beat:
            heartbeat.beat(self._bot.store)
            self._next_beat = time.monotonic() + heartbeat.BEAT_SECONDS

    def _catch_up(self, session: str) -> None:
        if (last := heartbeat.last(self._bot.store)) is not None:
            since = max(last - UNNOTICED_SECONDS, time.time() - CATCH_UP_SECONDS)
            under_way = jobs.waiting_lanes(self._bot.store, CatchUp.POOL)  # and those reach further back
            for task in (CatchUp(channel=channel, since=since) for channel in channels.known(self._bot.store)):
                if task.lane not in under_way:
                    self._bot.queue.add(f"{task.lane}:{session}", task)
            self._recheck(last)

    def _recheck(self, last_heard: float) -> None:
        if time.time() - last_heard > RETRIED_SECONDS:
            task = Recheck(since=last_heard - UNNOTICED_SECONDS, before=f"{time.time() + 1:.6f}", left=RECHECKS)
            self._bot.queue.add(f"recheck:{task.since}", task)

    def _tidy(self) -> None:
        store = self._bot.store
        metrics.WAITING.set(jobs.waiting(store))
        for post in posts.doomed(store):
            self._bot.queue.add(f"remove:{post.key}:{post.created}", Removal(key=post.key))
        if time.monotonic() >= self._next_expiry:
            erasure.expire(store, self._bot.settings.retention_days)
            self._next_expiry = time.monotonic() + EXPIRY_SECONDS


def alert_staff(bot: Bot, problems: list[Problem]) -> None:
    """Tells the staff channel, or else each maintainer, of broken knowledge files. The same news is told once."""
    lines = tuple(map(str, problems))
    for line in lines:
        log.warning(line)
    recipients = [bot.settings.staff_channel] if bot.settings.staff_channel else sorted(bot.settings.maintainers)
    for channel in recipients if lines else []:
        key = short_hash("problems", channel, lines, time.strftime("%F"))
        try:
            bot.queue.add(key, StaffAlert(id=key, channel=channel, problems=lines))
        except StoreError as error:
            log.error(str(error))
