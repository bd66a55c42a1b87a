"""Expands a table of codes, so that the engine sees only plain entries."""

from collections.abc import Iterable
from dataclasses import fields, replace

from bot.entries.model import Entry, Fault, Row, Rule
from bot.entries.specificity import why_too_generic

CODE_HOLE = "{code}"


def rules_of(fault: Fault) -> list[Rule]:
    return [Rule(phrase=item) if isinstance(item, str) else item for item in fault.match]


def why_unsafe(rule: Rule) -> str | None:
    return why_too_generic(rule.phrase, in_company=bool(rule.with_all or rule.with_any))


def expand(entry_id: str, entry: Entry) -> dict[str, Entry]:
    """The entry and its rows, by id."""
    if not entry.codes:
        return {entry_id: entry}
    rows = {f"{entry_id}#{code}": _row_entry(entry, code, row) for code, row in entry.codes.items()}
    return {entry_id: replace(entry, codes={}, match=_safe(rules_of(entry))), **rows}


def _safe(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    return tuple(rule for rule in rules if not why_unsafe(rule))


def code_rules(table: Entry, code: str, row: Row) -> tuple[Rule, ...]:
    """The table's phrases with the row's codes put in, where that makes a safe phrase."""
    return _safe(
        replace(rule, phrase=rule.phrase.replace(CODE_HOLE, spelling))
        for rule in rules_of(table)
        if CODE_HOLE in rule.phrase
        for spelling in (code, *row.also)
    )


def _row_entry(table: Entry, code: str, row: Row) -> Entry:
    return replace(
        Entry(**{field.name: getattr(row, field.name) for field in fields(Fault)}),
        match=code_rules(table, code, row) + row.match,
        unless=row.unless + table.unless,
        gives_way_to=row.gives_way_to + table.gives_way_to,
        steps=row.steps + table.steps,
        changes=row.changes + table.changes,
        sources=tuple(dict.fromkeys(row.sources + table.sources)),
        note=table.note,
    )
