"""What a diagnosis says. Every surface renders this; all text in it is already masked."""

from dataclasses import dataclass, field
from typing import Literal

from bot.entries.model import Change, Role, Step

Verdict = Literal["diagnosed", "possible", "unrecognised", "nothing"]


@dataclass(frozen=True)
class Evidence:
    line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Finding:
    """An entry with its holes filled. In its prose, `backticks` mark code; users' work precedes administrators'."""

    id: str
    title: str
    role: Role
    cause: str
    evidence: tuple[Evidence, ...] = ()
    count: int = 0
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)
    note: str | None = None
    steps: tuple[Step, ...] = ()
    changes: tuple[Change, ...] = ()
    sources: tuple[str, ...] = ()


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    suspect: Evidence | None = None
