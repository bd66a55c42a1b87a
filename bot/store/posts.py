"""The bot's own messages. Each is recorded before it is sent, so that none is sent twice."""

import time
from dataclasses import dataclass, field

from bot.store.database import Store


@dataclass(frozen=True, kw_only=True)
class Post:
    key: str
    answer: str | None = None
    channel: str
    thread: str | None = None
    ts: str | None = None
    """None until Slack has confirmed it; empty for a message that one person saw and that Slack does not keep."""
    digest: str | None = None
    doomed: bool = False
    created: float = field(default_factory=time.time)


def reply_key(answer_id: str) -> str:
    return f"{answer_id}:reply"


def trial_key(answer_id: str) -> str:
    return f"{answer_id}:trial"


def hand_over_key(answer_id: str) -> str:
    return f"{answer_id}:hand-over"


def save(store: Store, post: Post) -> None:
    # A post that was doomed while it was on its way stays doomed.
    store.save("posts", {column: value for column, value in vars(post).items() if column != "doomed"})


def get(store: Store, key: str) -> Post | None:
    row = store.row("select * from posts where key = ?", key)
    return Post(**row) if row else None


def remove(store: Store, key: str) -> None:
    store.write("delete from posts where key = ?", key)


def answer_at(store: Store, channel: str, ts: str) -> str | None:
    """The id of the answer that the bot's message at ts belongs to."""
    row = store.row("select answer from posts where channel = ? and ts = ?", channel, ts)
    return row["answer"] if row else None


def count_in_thread(store: Store, channel: str, thread: str) -> int:
    sql = "select count(*) as n from posts where channel = ? and thread = ? and ts != ''"
    return int(store.rows(sql, channel, thread)[0]["n"])


def doom(store: Store, answer_id: str) -> None:
    """Marks an answer's messages for deletion from Slack."""
    store.write("update posts set doomed = 1 where answer = ?", answer_id)


def doomed(store: Store, answer_id: str | None = None) -> list[Post]:
    if answer_id is None:
        return [Post(**row) for row in store.rows("select * from posts where doomed")]
    return [Post(**row) for row in store.rows("select * from posts where answer = ? and doomed", answer_id)]
