"""How what a site runs steers ranking and advice."""

import re

from bot.diagnosis.prose import SCHEDULERS
from bot.entries.base import system_of
from bot.entries.model import Change, Site

# A site that names one of a group runs none of the rest. Users bring their own MPI, so that is no group.
_RIVALS = (
    SCHEDULERS,
    frozenset({"lustre", "gpfs", "beegfs"}),
    frozenset({"nvidia", "rocm"}),
)


def is_foreign(entry_id: str, site: Site) -> bool:
    system = system_of(entry_id)
    if not site.software or system in site.software:
        return False
    return any(system in group and not group.isdisjoint(site.software) for group in _RIVALS)


def applies(change: Change, entry_id: str, site: Site) -> bool:
    """Whether a change is for the site's version. An unknown version gets every change."""
    version = _numbers(site.software.get(system_of(entry_id)))
    if not version:
        return True
    since, before = _numbers(change.since), _numbers(change.before)
    # "24" may be any 24.x, so only a difference in the parts that it gives rules a change out.
    return version >= since[: len(version)] and (not before or version < before)


def _numbers(version: str | None) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version or "")))
