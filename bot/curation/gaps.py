"""Errors that people pasted and no entry explains, grouped by shape."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.diagnosis.engine import Engine
from bot.store import answers
from bot.store.answers import Answer
from bot.store.database import Store
from bot.store.error_tokens import message_tokens

NEWEST = 20_000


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


def find_gaps(store: Store, engine: Engine) -> list[Gap]:
    """Most frequent first. Private pastes are left out, and so are errors that an entry has come to cover."""
    groups: dict[tuple[str, ...], list[Answer]] = defaultdict(list)
    for answer in answers.recent_public(store, "unrecognised", NEWEST):
        groups[_shape(answer.quotes)].append(answer)
    unexplained = [group for group in groups.values() if not _is_covered(group[0].quotes, engine)]
    return sorted(map(_gap, unexplained), key=lambda gap: -gap.count)


def _shape(line: str) -> tuple[str, ...]:
    """The message's words, without the hosts, paths and numbers that vary."""
    return tuple(token.letters for token in message_tokens(line) if token.kind == "word" and token.letters) or (line,)


def _is_covered(line: str, engine: Engine) -> bool:
    return any(finding.evidence for finding in engine.diagnose(line).findings)


def _gap(group: list[Answer]) -> Gap:
    newest = group[0]
    day = datetime.fromtimestamp(newest.created, UTC).date().isoformat()
    people = len({answer.user for answer in group})
    return Gap(example=newest.quotes, answer_id=newest.id, count=len(group), people=people, last_seen=day)
