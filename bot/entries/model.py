"""What a knowledge file may hold. docs/entries.md explains it to maintainers.

These are plain dataclasses, so that a diagnosis from the cache never pays for importing pydantic.
The reader validates against them, and the attribute docstrings become the editor schema's help.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

Role = Literal["cause", "consequence", "harmless", "fallback"]
Weight = Literal["normal", "broad", "ending", "warning"]
Actor = Literal["user", "admin"]
Basis = Literal["reproduced", "upstream", "reported", "suggested"]


class Strict:
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "use_attribute_docstrings": True,
        "str_strip_whitespace": True,
    }


@dataclass(frozen=True, kw_only=True)
class Rule(Strict):
    """A phrase that counts only in the right company."""

    phrase: str
    """The line to quote, with {holes} for what varies."""
    with_all: tuple[str, ...] = ()
    """Every one of these must stand nearby."""
    with_any: tuple[str, ...] = ()
    """At least one of these must stand nearby."""
    unless: tuple[str, ...] = ()
    """None of these may stand nearby."""


@dataclass(frozen=True, kw_only=True)
class Step(Strict):
    """One check that confirms the fault or tells its causes apart."""

    do: str
    """What to look at, and what the result means."""
    run: str | None = None
    """A command to copy."""
    by: Actor = "user"
    """admin, if it needs root or a daemon's log."""


@dataclass(frozen=True, kw_only=True)
class Change(Strict):
    """One remedy, as data that a test can apply."""

    by: Actor
    """Who can make the change."""
    do: str | None = None
    """The change, in a sentence."""
    when: str | None = None
    """The result of a step that this change is for."""
    since: str | None = None
    """The first version of the entry's system that it is for."""
    before: str | None = None
    """The first version that it is no longer for."""
    file: str | None = None
    """The file to edit, or 'job script'."""
    where: str | None = None
    """The place in that file."""
    set: str | None = None
    """Settings, one a line, that replace those of the same name, and are added only if absent."""
    add: str | None = None
    """New lines, added beside what is there."""
    remove: str | None = None
    """The setting or line to take out."""
    values: dict[str, str] = field(default_factory=dict)
    """How to choose each {value} that the log does not supply."""
    apply: tuple[str, ...] = ()
    """Commands that make the change, or make it take effect."""
    risk: str | None = None
    """What can go wrong. Needs undo."""
    undo: str | None = None
    """How to go back, or what to save first when there is no way back."""
    basis: Basis
    """reproduced (in the lab), upstream (docs or source), reported (a thread confirmed it) or suggested."""
    tested_on: str | None = None
    """The software and version that the lab reproduced it on."""


@dataclass(frozen=True, kw_only=True)
class Fault(Strict):
    """What an entry and a row of its code table have in common."""

    title: str
    """The fault, in one line."""
    role: Role = "cause"
    """cause, consequence (follows another fault), harmless, or fallback (a whole family of errors)."""
    weight: Weight = "normal"
    """For a cause: broad (has narrower causes), ending (how a program died) or warning (jobs usually survive it)."""
    match: tuple[str | Rule, ...] = ()
    """Phrases from the log, with {holes} for what varies. Any one is enough."""
    unless: tuple[str, ...] = ()
    """No phrase counts while one of these stands nearby."""
    gives_way_to: tuple[str, ...] = ()
    """Ids of entries that come first when both match."""
    symptoms: tuple[str, ...] = ()
    """How people tell it when they have no error line."""
    cause: str
    """Why it happens, in a sentence or two."""
    steps: tuple[Step, ...] = ()
    changes: tuple[Change, ...] = ()
    sources: tuple[str, ...] = ()
    """Links that support the entry."""
    examples: tuple[str, ...] = ()
    """Pastes for which this entry must come first."""
    counterexamples: tuple[str, ...] = ()
    """Pastes that this entry must not match."""


@dataclass(frozen=True, kw_only=True)
class Row(Fault):
    """One code of a table. The table's steps, changes and sources follow its own."""

    also: tuple[str, ...] = ()
    """Other codes that mean the same."""


@dataclass(frozen=True, kw_only=True)
class Entry(Fault):
    """One fault and its remedy. The file's path is its id."""

    codes: dict[str, Row] = field(default_factory=dict)
    """A table: each code stands for {code} in the phrases, and gets the id entry#code."""
    formerly: tuple[str, ...] = ()
    """Ids that this entry had before it was renamed."""
    note: str | None = None
    """Local advice, shown with every answer."""
    draft: bool = False
    """A draft is never served. Delete this line once the entry is finished."""


@dataclass(frozen=True, kw_only=True)
class Override(Strict):
    """A site's file that adjusts the built-in entry of the same id, without replacing it."""

    note: str | None = None
    """Local advice, shown with every answer."""
    disabled: bool = False
    """Never serve the entry."""


@dataclass(frozen=True, kw_only=True)
class Site(Strict):
    """Facts about the site, from site.yaml at the top of its knowledge folder."""

    software: dict[str, str] = field(default_factory=dict)
    """The systems that it runs, by folder name, each with its version or 'any'."""
    support: str | None = None
    """Whom to ask when the bot cannot help."""
    docs: str | None = None
    """A link to the site's user guide."""
