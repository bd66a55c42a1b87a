"""Replays the bot's recent answers against the entries as they are now."""

from collections import defaultdict
from dataclasses import dataclass

from bot.diagnosis.engine import Engine
from bot.store import answers
from bot.store.database import database_path, existing_store

NEWEST = 1000


@dataclass(frozen=True)
class ChangedAnswer:
    was: str
    now: str | None
    count: int
    example: str

    def __str__(self) -> str:
        outcome = f"would now be {self.now}" if self.now else "would no longer be given"
        first_line = self.example.partition("\n")[0]
        return f"note: {self.count} recent answer{'s' * (self.count > 1)} from {self.was} {outcome}: {first_line}"


def changed_answers(engine: Engine) -> list[ChangedAnswer]:
    """Most frequent first. Empty where the bot has never run."""
    if not database_path().exists():
        return []
    with existing_store() as store:
        recent = answers.replayable(store, NEWEST)
    changes: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for answer in recent:
        was, report = answer.report.findings[0].id, engine.diagnose(answer.quotes)
        now = report.findings[0].id if report.verdict == "diagnosed" else None
        if now != (engine.base.resolve(was) or was):
            changes[was, now].append(answer.quotes)
    found = [ChangedAnswer(was, now, len(pastes), pastes[0]) for (was, now), pastes in changes.items()]
    return sorted(found, key=lambda change: -change.count)
