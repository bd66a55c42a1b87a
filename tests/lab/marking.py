"""Writes the lab's results into the entries, and finds claims that no result supports."""

import re
from collections.abc import Iterable, Iterator

from bot.entries.base import KnowledgeBase
from bot.entries.model import Change
from tests.lab.captures import Capture, remedy_fingerprint


def own_changes(base: KnowledgeBase, entry_id: str) -> tuple[Change, ...]:
    """Without those that a row takes from its table."""
    table, is_row, _ = entry_id.partition("#")
    changes = base.entries[entry_id].changes
    return changes[: len(changes) - len(base.entries[table].changes)] if is_row else changes


def tested_on(entry_id: str, change: Change, captures: Iterable[Capture]) -> str:
    """Where this very change has worked, or nothing. A row's scenario also speaks for its table's changes."""
    remedy = remedy_fingerprint(change)
    proofs = [c for c in captures if c.remedy == remedy and entry_id in (c.entry, c.entry.partition("#")[0])]
    return " and ".join(sorted({capture.tested_on for capture in proofs}))


def unproven_claims(base: KnowledgeBase, captures: Iterable[Capture]) -> Iterator[str]:
    for entry_id in base.entries:
        for number, change in enumerate(own_changes(base, entry_id), 1):
            if change.basis == "reproduced" and change.tested_on != tested_on(entry_id, change, captures):
                yield f"{entry_id}, change {number}"


def mark(base: KnowledgeBase, entry_id: str, captures: Iterable[Capture]) -> None:
    """Last change first, so that the lines found for the others stay true."""
    for index, change in reversed(list(enumerate(own_changes(base, entry_id)))):
        software = tested_on(entry_id, change, captures)
        if software and (change.basis, change.tested_on) != ("reproduced", software):
            _rewrite_basis(base, entry_id, index, software)


def _rewrite_basis(base: KnowledgeBase, entry_id: str, index: int, software: str) -> None:
    path, line = base.locate(entry_id, "changes", index, "basis")
    lines = path.read_text().splitlines(keepends=True)
    claim = re.sub(
        r"^( *)basis:.*\n(?: *tested_on:.*\n)?",
        rf"\1basis: reproduced\n\1tested_on: {software}\n",
        "".join(lines[line - 1 :]),
    )
    path.write_text("".join(lines[: line - 1]) + claim)
