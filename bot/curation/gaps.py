"""Errors that people pasted and no entry explains, grouped by shape."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.diagnosis.engine import Engine
from bot.store import answers
from bot.store.database import Store

_SHAPES = """
    select gap, count(*) as count, count(distinct user) as people from answers where gap is not null
    group by gap order by count desc, max(created) desc"""


@dataclass(frozen=True, kw_only=True)
class Gap:
    example: str
    """The newest occurrence, masked."""
    answer_id: str
    count: int
    people: int
    last_seen: str

    @property
    def summary(self) -> str:
        times = "Once" if self.count == 1 else f"{self.count} times"
        return f"{times}, from {self.people} {'person' if self.people == 1 else 'people'}, last on {self.last_seen}"


def find_gaps(store: Store, engine: Engine) -> Iterator[Gap]:
    """Most frequent first. Private pastes are left out, and so are errors that an entry has come to cover."""
    for shape in store.rows(_SHAPES):
        newest = answers.newest_with_gap(store, shape.pop("gap"))
        if newest and (suspect := newest.report.suspect) and not _is_covered(suspect.text, engine):
            day = datetime.fromtimestamp(newest.created, UTC).date().isoformat()
            yield Gap(example=suspect.text, answer_id=newest.id, last_seen=day, **shape)


def _is_covered(line: str, engine: Engine) -> bool:
    return any(finding.evidence for finding in engine.diagnose(line).findings)
