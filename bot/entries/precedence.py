"""What gives_way_to means."""

from collections.abc import Mapping

from bot.entries.model import Entry


def covers(target: str, entry_id: str, entry: Entry) -> bool:
    """A table's id and 'system/*' cover only causes: nothing should give way to a harmless line by accident."""
    family = target.removesuffix("*") if target.endswith("*") else f"{target}#"
    return target == entry_id or (entry.role == "cause" and entry_id.startswith(family))


def gives_way(entry_id: str, other_id: str, entries: Mapping[str, Entry]) -> bool:
    """Two entries that give way to each other cancel out."""

    def names(one: str, other: str) -> bool:
        return any(covers(target, other, entries[other]) for target in entries[one].gives_way_to)

    return bool(entries[entry_id].gives_way_to) and names(entry_id, other_id) and not names(other_id, entry_id)
