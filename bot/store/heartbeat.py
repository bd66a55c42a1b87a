"""The last moment at which the service was listening: the health check reads it, and catching up starts from it."""

import time

from bot.store.database import Store

BEAT_SECONDS = 5
STALE_SECONDS = 20


def beat(store: Store) -> None:
    store.save("heartbeat", {"id": 1, "time": time.time()})


def last(store: Store) -> float | None:
    row = store.row("select time from heartbeat")
    return float(row["time"]) if row else None
