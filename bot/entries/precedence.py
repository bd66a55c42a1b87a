"""What gives_way_to means."""

from collections.abc import Mapping
from typing import get_args

from bot.entries.model import Entry, Weight

_WEIGHTS = get_args(Weight)  # heaviest first


def _covers(target: str, giver: Entry, other_id: str, other: Entry) -> bool:
    """A table's id covers its causes. 'system/*' covers no lighter cause, or a stray warning would win."""
    if target.endswith("*"):
        is_lighter = other.role != "cause" or _WEIGHTS.index(other.weight) > _WEIGHTS.index(giver.weight)
        return other_id.startswith(target[:-1]) and not is_lighter
    return target == other_id or (other.role == "cause" and other_id.startswith(f"{target}#"))


def gives_way(entry_id: str, other_id: str, entries: Mapping[str, Entry]) -> bool:
    """Two entries that give way to each other cancel out."""

    def names(one: str, other: str) -> bool:
        return any(_covers(target, entries[one], other, entries[other]) for target in entries[one].gives_way_to)

    return bool(entries[entry_id].gives_way_to) and names(entry_id, other_id) and not names(other_id, entry_id)
