"""Checks that need the whole base: examples, references between entries, and the advice itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz import process

from bot.curation.parameters import unknown_parameters
from bot.diagnosis.engine import Engine
from bot.diagnosis.ranking import rank
from bot.entries.base import KnowledgeBase, table_of
from bot.entries.holes import fill_holes, hole_names
from bot.entries.model import Entry
from bot.entries.problems import Mistake, Problem
from bot.entries.tables import rules_of
from bot.locations import BUILT_IN_KNOWLEDGE

_DESTRUCTIVE = re.compile(r"\b(?:rm +-\w*[rR]|mkfs|dd +if|shred|wipefs|ch(?:own|mod) +-R)[^;|&\n]*")


class Subject(NamedTuple):
    id: str
    entry: Entry
    is_built_in: bool


def check(engine: Engine) -> list[Problem]:
    base = engine.base
    problems = set(base.problems)
    for entry_id, entry in base.entries.items():
        for keys, message in _mistakes(engine, Subject(entry_id, entry, _is_built_in(base, entry_id))):
            problems.add(Problem(*base.locate(entry_id, *keys), message))
    return sorted(problems)


def _is_built_in(base: KnowledgeBase, entry_id: str) -> bool:
    return base.origins[table_of(entry_id)].startswith(f"{BUILT_IN_KNOWLEDGE}/")


def _mistakes(engine: Engine, subject: Subject) -> Iterator[Mistake]:
    yield from _completeness(subject)
    yield from _examples(engine, subject)
    yield from _references(engine.base, subject)
    yield from _destructive_commands(subject.entry)
    yield from unknown_parameters(engine.base, subject.id)


def _completeness(subject: Subject) -> Iterator[Mistake]:
    entry = subject.entry
    if subject.is_built_in and not entry.sources:
        yield Mistake(("sources",), "A built-in entry cites what supports it. Add a link under 'sources'.")
    if entry.match and not entry.examples and "#" not in subject.id:
        yield Mistake(("match",), "Nothing tests these phrases. Paste a real line under 'examples'.")


def _first(engine: Engine, paste: str) -> str | None:
    scan = engine.scan([paste.encode()])
    ranked = [tally.entry_id for tally in rank(scan, engine.base, 1)] or engine.told(scan)
    return ranked[0] if ranked else None


def _examples(engine: Engine, subject: Subject) -> Iterator[Mistake]:
    for index, example in enumerate(subject.entry.examples):
        first = _first(engine, example)
        if first is None:
            yield Mistake(("examples", index), "No phrase matches this example. 'hpcmedic kb explain' shows why.")
        elif subject.id not in (first, table_of(first)) and not _site_outranks(engine, subject, first):
            remedy = "Merge the two, make a phrase more specific, or use 'gives_way_to' or 'unless'."
            yield Mistake(("examples", index), f"{first} comes first for this example. {remedy}")
    for index, counterexample in enumerate(subject.entry.counterexamples):
        if subject.id in engine.scan([counterexample.encode()]).tallies:
            remedy = "Lengthen the phrase, or add 'unless'."
            yield Mistake(("counterexamples", index), f"The entry matches its counterexample. {remedy}")
    if "#" in subject.id and not subject.entry.examples:
        yield from _row_is_reachable(engine, subject)


def _site_outranks(engine: Engine, subject: Subject, winner: str) -> bool:
    """A site may answer for a built-in entry's fault with an entry of its own."""
    return subject.is_built_in and not _is_built_in(engine.base, winner)


def _row_is_reachable(engine: Engine, subject: Subject) -> Iterator[Mistake]:
    """A row needs no example: its own phrases stand in for one."""
    pastes = [
        fill_holes("\n".join((rule.phrase, *rule.with_all, *rule.with_any[:1])), lambda name: "x")
        for rule in rules_of(subject.entry)
    ]
    winners = [_first(engine, paste) for paste in pastes]
    if subject.id not in winners and not (winners[0] and _site_outranks(engine, subject, winners[0])):
        yield Mistake((), f"{winners[0] or 'Nothing'} comes first for this row's phrases. Keep only one of the two.")


def _references(base: KnowledgeBase, subject: Subject) -> Iterator[Mistake]:
    for index, target in enumerate(subject.entry.gives_way_to):
        if base.resolve(target) or target in base.disabled:
            continue
        if not (target.endswith("*") and any(other.startswith(target[:-1]) for other in base.entries)):
            near = process.extractOne(target, list(base.entries))
            yield Mistake(("gives_way_to", index), f"There is no entry {target}. Did you mean {near and near[0]}?")
    for index, old_id in enumerate(subject.entry.formerly):
        if old_id in base.entries or base.renamed.get(old_id) != subject.id:
            yield Mistake(("formerly", index), f"The id {old_id} belongs to another entry. Remove it from one.")


def _destructive_commands(entry: Entry) -> Iterator[Mistake]:
    caught = {name for rule in rules_of(entry) for name in hole_names(rule.phrase)}
    commands = [("steps", step.run or "") for step in entry.steps]
    commands += [("changes", command) for change in entry.changes for command in change.apply]
    for field, command in commands:
        if any(caught & hole_names(found) for found in _DESTRUCTIVE.findall(command)):
            remedy = "Rename the hole in the command, so that the reader must fill it in."
            yield Mistake((field,), f"{command!r} would destroy whatever path a paste names. {remedy}")
