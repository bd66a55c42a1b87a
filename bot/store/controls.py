"""Mutes and incident notices. Each names an entry, a table of codes or `system/*`."""

import time
from dataclasses import dataclass

from bot.entries.base import KnowledgeBase, table_of
from bot.store.database import Store


@dataclass(frozen=True)
class Notice:
    pattern: str
    text: str
    expires: float


def covered(base: KnowledgeBase, pattern: str) -> set[str]:
    """The ids that a pattern stands for today, following renames."""
    if pattern.endswith("*"):
        return {entry_id for entry_id in base.entries if entry_id.startswith(pattern[:-1])}
    current = base.resolve(pattern)
    return {entry_id for entry_id in base.entries if current in (entry_id, table_of(entry_id))}


def mute(store: Store, pattern: str) -> None:
    store.save("mutes", {"pattern": pattern})


def unmute(store: Store, pattern: str) -> bool:
    return store.write("delete from mutes where pattern = ?", pattern) > 0


def mutes(store: Store) -> list[str]:
    return [row["pattern"] for row in store.rows("select pattern from mutes order by pattern")]


def muted_ids(store: Store, base: KnowledgeBase) -> set[str]:
    return {entry_id for pattern in mutes(store) for entry_id in covered(base, pattern)}


def set_notice(store: Store, notice: Notice) -> None:
    store.save("notices", vars(notice))


def clear_notice(store: Store, pattern: str) -> bool:
    return store.write("delete from notices where pattern = ?", pattern) > 0


def notices(store: Store) -> list[Notice]:
    return [Notice(**row) for row in store.rows("select * from notices where expires > ?", time.time())]


def notices_for(store: Store, base: KnowledgeBase, entry_ids: set[str]) -> list[str]:
    texts = [notice.text for notice in notices(store) if entry_ids & covered(base, notice.pattern)]
    return list(dict.fromkeys(texts))
