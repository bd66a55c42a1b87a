"""The kinds of job, as they are stored. Any text in them is already masked."""

import hashlib
import time
from dataclasses import dataclass, field
from typing import ClassVar

from bot.diagnosis.report import Report
from bot.store.answers import Origin

NOTHING = Report("nothing")


def short_hash(*parts: object) -> str:
    return hashlib.sha256(":".join(map(str, parts)).encode(errors="replace")).hexdigest()[:20]


@dataclass(frozen=True, kw_only=True)
class File:
    """A reference to an upload. Slack may leave out everything but the id."""

    id: str
    name: str = "file"
    url: str | None = None
    mimetype: str = ""
    size: int = 0
    external: bool = False
    seen: float = field(default_factory=time.time)


@dataclass(frozen=True, kw_only=True)
class Recipient:
    """One person, to be answered where only they can see it."""

    user: str
    channel: str
    thread: str = ""
    response_url: str | None = None


@dataclass(frozen=True, kw_only=True)
class Task:
    # Each pool has its own threads, so that a slow download delays neither a paste nor a click.
    POOL: ClassVar[str] = "clicks"

    @property
    def pool(self) -> str:
        return self.POOL

    @property
    def lane(self) -> str | None:
        return None

    @property
    def owner(self) -> str | None:
        """The person whose data this is."""
        return None


@dataclass(frozen=True, kw_only=True)
class ThreadTask(Task):
    """Work on one thread happens one job at a time."""

    POOL = "pastes"
    channel: str
    thread: str
    ts: str

    @property
    def lane(self) -> str | None:
        return f"{self.channel}:{self.thread}"

    @property
    def in_thread(self) -> bool:
        return self.thread != self.ts

    @property
    def answer_id(self) -> str:
        return short_hash(self.channel, self.ts)


@dataclass(frozen=True, kw_only=True)
class Paste(ThreadTask):
    """One version of a message."""

    user: str
    text: str
    report: Report = NOTHING
    """Of this text alone, made before masking, which may hide a word of the error."""
    files: tuple[File, ...] = ()
    asked: bool = False
    from_bot: bool = False
    revision: float = 0
    later_parts: tuple[str, ...] = ()
    """The ts of each message that continued this one, when Slack split it."""

    @property
    def pool(self) -> str:
        return "files" if self.files or (self.asked and self.in_thread) else self.POOL

    @property
    def owner(self) -> str:
        return self.user

    @property
    def origins(self) -> list[Origin]:
        return [Origin(ts, self.user) for ts in (self.ts, *self.later_parts)]


@dataclass(frozen=True, kw_only=True)
class Deletion(ThreadTask):
    """A message was deleted."""


@dataclass(frozen=True, kw_only=True)
class Request(Task):
    """Something that one person did, and waits for."""

    id: str
    by: Recipient
    trigger: str | None = None

    @property
    def owner(self) -> str:
        return self.by.user


@dataclass(frozen=True, kw_only=True)
class Question(Request):
    """/diagnose, its form, or the shortcut on a message."""

    report: Report
    """Of the text, which is therefore never stored."""
    files: tuple[File, ...] = ()
    about: Origin | None = None

    @property
    def pool(self) -> str:
        return "files" if self.files else self.POOL


@dataclass(frozen=True, kw_only=True)
class FormRequest(Request):
    """/diagnose without text."""


@dataclass(frozen=True, kw_only=True)
class Command(Request):
    """/kb."""

    text: str


@dataclass(frozen=True, kw_only=True)
class Click(Request):
    action: str
    value: str

    @property
    def lane(self) -> str:
        return self.value.partition(" ")[0]


@dataclass(frozen=True, kw_only=True)
class DraftRequest(Request):
    """The shortcut on the message that solved a thread."""

    remedy: str


@dataclass(frozen=True, kw_only=True)
class HomeVisit(Task):
    user: str

    @property
    def owner(self) -> str:
        return self.user


@dataclass(frozen=True, kw_only=True)
class CatchUp(Task):
    POOL = "past"
    channel: str
    thread: str | None = None
    since: float

    @property
    def lane(self) -> str:
        return f"catch-up:{self.channel}:{self.thread}"


@dataclass(frozen=True, kw_only=True)
class Recheck(Task):
    """Looks whether the next older message that an answer rests on was deleted or edited during downtime."""

    POOL = "past"
    since: float
    before: str
    left: int


@dataclass(frozen=True, kw_only=True)
class Removal(Task):
    """Deletes one of the bot's own messages."""

    POOL = "pastes"
    key: str


@dataclass(frozen=True, kw_only=True)
class StaffAlert(Task):
    id: str
    channel: str
    problems: tuple[str, ...]
