"""Taking data out again: for a deleted message, for one person, and with age."""

import time
from collections.abc import Iterable

from bot.store import posts
from bot.store.database import Store

DAY = 86_400
REDELIVERY_SECONDS = 2 * DAY  # Slack retries for a day at most


def erase_answers(store: Store, answer_ids: Iterable[str]) -> None:
    with store.transaction():
        for answer_id in answer_ids:
            posts.doom(store, answer_id)
            store.write("delete from answers where id = ?", answer_id)


def made_from(store: Store, channel: str, ts: str) -> list[str]:
    """The ids of the answers that rest on a message."""
    return [row["answer"] for row in store.rows("select answer from origins where channel = ? and ts = ?", channel, ts)]


def origin_before(store: Store, ts: str) -> tuple[str, str] | None:
    """The channel and ts of the next older message that an answer rests on."""
    row = store.row("select channel, ts from origins where ts < ? order by ts desc limit 1", ts)
    return (row["channel"], row["ts"]) if row else None


def forget(store: Store, user: str) -> tuple[int, int]:
    """Erases all that is held of one person. Returns the numbers of answers and of votes."""
    with store.transaction():
        store.write("update jobs set due = null, payload = null, user = null where user = ?", user)
        votes = store.write("delete from votes where user = ?", user)
        sql = "select answer from origins where user = ?1 union select id from answers where user = ?1"
        answer_ids = [row["answer"] for row in store.rows(sql, user)]
        erase_answers(store, answer_ids)
    store.scrub()
    return len(answer_ids), votes


def expire(store: Store, retention_days: float) -> None:
    """Drops old rows. The bot's messages stay in Slack, under the workspace's own retention."""
    now = time.time()
    for table in ("answers", "staffed_threads"):
        store.write(f"delete from {table} where created < ?", now - retention_days * DAY)
    store.write("delete from posts where created < ? and not doomed", now - retention_days * DAY)
    for table in ("jobs", "revisions"):
        store.write(f"delete from {table} where created < ?", now - REDELIVERY_SECONDS)
    store.write("delete from notices where expires < ?", now)
    store.scrub()
