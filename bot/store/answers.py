"""What the bot made of each paste, and what people said of it. Of a paste, only the quoted lines are kept."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter

from bot.diagnosis.report import Report
from bot.store.database import Row, Store
from bot.store.error_tokens import shape

Place = Literal["thread", "brief", "trial", "offer", "private", "nowhere", "retracted"]
"""Where an answer went: to its thread in full or as one line, to the staff channel, or to one person, either as an
offer to the poster or as the private answer to a command."""
Vote = Literal["solved", "stuck", "wrong"]

_REPORT = TypeAdapter(Report)


@dataclass(frozen=True)
class Origin:
    """A message that an answer was made from."""

    ts: str
    user: str


@dataclass(frozen=True, kw_only=True)
class Answer:
    id: str
    channel: str
    thread: str
    """Empty, as is ts, for a command or a form."""
    ts: str
    user: str
    private: bool
    """Its text must reach nobody outside the conversation."""
    place: Place
    report: Report
    replayable: bool = False
    """The quoted lines alone gave the same answer, so they can show whether a change to the entries alters it."""
    created: float = field(default_factory=time.time)

    @property
    def entry(self) -> str | None:
        return self.report.findings[0].id if self.report.findings else None

    @property
    def quotes(self) -> str:
        """The masked lines that the answer rests on, in their order."""
        lines = {line for finding in self.report.findings for line in finding.evidence}
        lines.update([self.report.suspect] if self.report.suspect else [])
        return "\n".join(line.text for line in sorted(lines, key=lambda line: (line.line, line.text)))


def save(store: Store, answer: Answer, origins: Iterable[Origin] = ()) -> None:
    report = _REPORT.dump_json(answer.report, exclude_defaults=True).decode()
    gap = shape(answer.report.suspect.text) if answer.report.suspect and not answer.private else None
    derived = {"report": report, "verdict": answer.report.verdict, "entry": answer.entry, "gap": gap}
    with store.transaction():
        store.save("answers", vars(answer) | derived)
        for origin in origins:
            store.save("origins", {"answer": answer.id, "channel": answer.channel, **vars(origin)})


def get(store: Store, answer_id: str) -> Answer | None:
    row = store.row("select * from answers where id = ?", answer_id)
    return _answer(row) if row else None


def in_thread(store: Store, channel: str, thread: str) -> list[Answer]:
    sql = "select * from answers where channel = ? and thread = ? order by created"
    return [_answer(row) for row in store.rows(sql, channel, thread)]


def given_in_full(store: Store, answer: Answer, since: float) -> list[str]:
    """The ids of other full answers with the same entry in the same channel, newest first."""
    sql = """select id from answers where channel = ? and entry = ? and created > ? and id != ?
             and place = 'thread' and verdict = 'diagnosed' order by created desc"""
    return [row["id"] for row in store.rows(sql, answer.channel, answer.entry, since, answer.id)]


def replayable(store: Store, limit: int) -> list[Answer]:
    """The newest such answers whose text maintainers may see."""
    sql = """select * from answers where verdict = 'diagnosed' and replayable and not private
             order by created desc limit ?"""
    return [_answer(row) for row in store.rows(sql, limit)]


def newest_with_gap(store: Store, gap: str) -> Answer | None:
    row = store.row("select * from answers where gap = ? order by created desc limit 1", gap)
    return _answer(row) if row else None


def vote(store: Store, answer_id: str, user: str, choice: Vote) -> None:
    """One vote a person: a second replaces the first."""
    store.save("votes", {"answer": answer_id, "user": user, "vote": choice, "created": time.time()})


def vote_of(store: Store, answer_id: str, user: str) -> Vote | None:
    row = store.row("select vote from votes where answer = ? and user = ?", answer_id, user)
    return row["vote"] if row else None


def drop_votes(store: Store, answer_id: str) -> None:
    store.write("delete from votes where answer = ?", answer_id)


def origins(store: Store, answer_id: str) -> list[Origin]:
    return [Origin(**row) for row in store.rows("select ts, user from origins where answer = ?", answer_id)]


def _answer(row: Row) -> Answer:
    del row["verdict"], row["entry"], row["gap"]
    row.update(private=bool(row["private"]), report=_REPORT.validate_json(row["report"]))
    return Answer(**row)
