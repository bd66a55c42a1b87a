"""Mistakes that make a well-formed entry unsafe to serve."""

import re
from collections.abc import Iterator

from bot.entries.holes import split_holes
from bot.entries.model import Change, Entry, Fault, Rule
from bot.entries.problems import Keys, Mistake
from bot.entries.tables import CODE_HOLE, code_rules, rules_of, why_unsafe

MAX_TITLE_LENGTH = 120
MAX_PHRASE_LENGTH = 500
_LINK = re.compile(r"https?://[^\s<>|]+")
_VERSION = re.compile(r"\d+(\.\d+)*")


def entry_mistakes(entry: Entry) -> Iterator[Mistake]:
    yield from _fault_mistakes(entry, (), is_table=bool(entry.codes))
    if not (entry.match or entry.symptoms or entry.codes):
        yield Mistake(("match",), "Nothing can find this entry. Add 'match' or 'symptoms'.")
    for code, row in entry.codes.items():
        yield from _fault_mistakes(row, ("codes", code), is_table=False)
        if not (row.match or code_rules(entry, code, row)):
            remedy = f"Put {CODE_HOLE} in a longer phrase of the table, or give the row its own 'match'."
            yield Mistake(("codes", code), f"No safe phrase finds this row. {remedy}")


def _fault_mistakes(fault: Fault, keys: Keys, *, is_table: bool) -> Iterator[Mistake]:
    if len(fault.title) > MAX_TITLE_LENGTH or "\n" in fault.title:
        yield Mistake((*keys, "title"), f"Shorten the title to one line of {MAX_TITLE_LENGTH} characters.")
    if fault.weight != "normal" and fault.role != "cause":
        yield Mistake((*keys, "weight"), "Only a cause has a weight. Delete this line, or the role.")
    for index, rule in enumerate(rules_of(fault)):
        yield from _rule_mistakes(rule, (*keys, "match", index), is_table=is_table)
    yield from _company_mistakes(fault.unless, (*keys, "unless"))
    for index, change in enumerate(fault.changes):
        yield from (Mistake((*keys, "changes", index), message) for message in _change_mistakes(change))
    for index, source in enumerate(fault.sources):
        if not _LINK.fullmatch(source):
            yield Mistake((*keys, "sources", index), "A source is one link, starting with https:// or http://.")


def _rule_mistakes(rule: Rule, keys: Keys, *, is_table: bool) -> Iterator[Mistake]:
    if len(rule.phrase) > MAX_PHRASE_LENGTH:
        yield Mistake(keys, f"The phrase is over {MAX_PHRASE_LENGTH} characters. Keep its most telling line.")
    elif (reason := why_unsafe(rule)) and not (is_table and CODE_HOLE in rule.phrase):
        remedy = "Paste more of the message, or name its company with 'phrase' and 'with_any'."
        yield Mistake(keys, f"The phrase {rule.phrase!r} is too generic: {reason}. {remedy}")
    elif re.search(r"\.\*|\\[dsw][+*]", rule.phrase):
        yield Mistake(keys, "Phrases are not regular expressions. Write a {hole} for what varies.")
    if odd := re.search(r"(?<![$%{])\{([A-Z][a-z]+|[a-z]+([ -][a-z]+)+)\}", rule.phrase):
        yield Mistake(keys, f"{odd[0]} is not a hole. Name a hole with lower-case letters and underscores.")
    yield from _company_mistakes(rule.with_all + rule.with_any + rule.unless, keys)


def _company_mistakes(phrases: tuple[str, ...], keys: Keys) -> Iterator[Mistake]:
    for phrase in phrases:
        if not re.search("[A-Za-z0-9]", "".join(split_holes(phrase)[0])):
            yield Mistake(keys, f"{phrase!r} has no letter or digit to look for. Add some of the message.")


def _change_mistakes(change: Change) -> Iterator[str]:
    edits = change.set or change.add or change.remove
    if not (change.do or edits or change.apply):
        yield "The change says nothing. Add 'do', 'set', 'add', 'remove' or 'apply'."
    if edits and not change.file:
        yield "Name the 'file' that this change edits, or write 'file: job script'."
    if change.set and change.add:
        yield "'set' replaces a setting and 'add' writes new lines. Use one of them in a change."
    if bool(change.risk) != bool(change.undo):
        yield "A risky change says how to go back. Give both 'risk' and 'undo'."
    if (change.basis == "reproduced") != bool(change.tested_on):
        yield "'basis: reproduced' and 'tested_on' go together. Give both or neither."
    if not all(_VERSION.fullmatch(version) for version in (change.since, change.before) if version):
        yield "'since' and 'before' take a version number, such as 23.02."
