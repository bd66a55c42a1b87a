"""Checks the parameter names in advice against upstream's, which names/ lists.

Most of these programs ignore a name that they do not know, so the reader of a misspelt one never finds out.
"""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from rapidfuzz import fuzz, process

from bot.curation.mentions import Mention, mentions
from bot.entries.base import KnowledgeBase, table_of
from bot.entries.problems import Mistake

LISTS = Path(__file__).parent / "names"
SITE_LIST = "parameters.txt"

_ANY_CASE = ("slurm-conf", "slurmdbd-conf", "gres-conf", "cgroup-conf", "htcondor-config", "htcondor-submit")
# MVAPICH is built on MPICH, and adds control variables of its own.
_ALSO_IN = {"mpich": "mvapich"}


class Names:
    def __init__(self, names: Iterable[str], *, ignore_case: bool) -> None:
        self._fold = str.lower if ignore_case else str
        self._spellings = {self._fold(name): name for name in names}
        self._patterns = [name for name in self._spellings if "*" in name]
        self._keys_with_options = {name.partition("=")[0] for name in self._spellings if "=" in name}

    def __contains__(self, name: str) -> bool:
        folded = self._fold(name)
        return folded in self._spellings or any(fnmatchcase(folded, pattern) for pattern in self._patterns)

    def lacks(self, mention: Mention) -> bool:
        if mention.may_be_option and any(f"{key}={mention.name}" in self for key in self._keys_with_options):
            return False
        return self.covers(mention.name) and mention.name not in self

    def covers(self, name: str) -> bool:
        """Key=option can be judged only if the key's options are listed."""
        key, equals, _ = self._fold(name).partition("=")
        return not equals or key in self._keys_with_options

    def nearest(self, name: str) -> str:
        alike = [other for other in self._spellings.values() if ("=" in other) == ("=" in name)]
        return process.extract(name, alike, scorer=fuzz.ratio, processor=str.lower, limit=1)[0][0]


def unknown_parameters(base: KnowledgeBase, entry_id: str) -> Iterator[Mistake]:
    for keys, mention in dict.fromkeys(mentions(base.entries[entry_id])):
        names = upstream_names(mention.list_name)
        if (
            names.lacks(mention)
            and not _site_lists(base, entry_id, mention)
            and not _inherited(base, entry_id, mention)
        ):
            problem = f"{mention.name} is not among the {mention.list_name} names."
            remedy = f"If it is newer or your own, add it to {SITE_LIST} at the top of the knowledge folder."
            yield Mistake(keys, f"{problem} Did you mean {names.nearest(mention.name)}? {remedy}")


@cache
def upstream_names(list_name: str) -> Names:
    files = [LISTS / f"{name}.txt" for name in (list_name, _ALSO_IN.get(list_name)) if name]
    return Names((name for file in files for name in _read(file)), ignore_case=list_name in _ANY_CASE)


def _site_lists(base: KnowledgeBase, entry_id: str, mention: Mention) -> bool:
    file_id = table_of(entry_id)
    path = Path(base.origins[file_id]).parents[file_id.count("/")] / SITE_LIST
    return path.is_file() and mention.name in Names(_read(path), ignore_case=True)


def _inherited(base: KnowledgeBase, entry_id: str, mention: Mention) -> bool:
    """A table's advice is repeated in each row, and reported once, where it is written."""
    table_id, _, code = entry_id.partition("#")
    return (
        bool(code) and table_id in base.entries and any(mention == own for _, own in mentions(base.entries[table_id]))
    )


def _read(path: Path) -> list[str]:
    return re.sub("#.*", "", path.read_text(encoding="utf-8-sig", errors="replace")).split()
