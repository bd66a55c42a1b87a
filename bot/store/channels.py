"""What is known of each channel, and how staff have set it."""

import time
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.store.database import Store

Mode = Literal["auto", "mention", "trial"]


@dataclass(frozen=True, kw_only=True)
class Channel:
    id: str
    kind: str = "unknown"
    """Slack's channel_type: channel, group, im or mpim."""
    shared: bool = False
    mode: Mode = "auto"
    for_users: bool = False
    reads_bots: bool = False
    shared_allowed: bool = False

    @property
    def private(self) -> bool:
        return self.kind != "channel"

    @property
    def off(self) -> bool:
        return self.shared and not self.shared_allowed


def get(store: Store, channel_id: str) -> Channel:
    row = store.row("select * from channels where id = ?", channel_id)
    return Channel(**row) if row else Channel(id=channel_id)


def known(store: Store) -> list[str]:
    return [row["id"] for row in store.rows("select id from channels")]


def change(store: Store, channel_id: str, **changes: Any) -> Channel:
    """Sets the fields that are not None."""
    with store.transaction():
        before = get(store, channel_id)
        after = replace(before, **{name: value for name, value in changes.items() if value is not None})
        if after != before:
            store.save("channels", vars(after))
    return after


def mark_staffed(store: Store, channel: str, thread: str) -> None:
    store.save("staffed_threads", {"channel": channel, "thread": thread, "created": time.time()})


def is_staffed(store: Store, channel: str, thread: str) -> bool:
    return store.row("select 1 from staffed_threads where channel = ? and thread = ?", channel, thread) is not None
