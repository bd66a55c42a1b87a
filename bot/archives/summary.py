"""What a thread comes to: the asker's error, the remedy, and the entry that already covers it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.archives.mail import digest
from bot.archives.quotes import Parts, line_keys, split_body, without_courtesies
from bot.archives.remedies import Remedy, Reply, find_remedy
from bot.archives.saved import SAVED
from bot.archives.threads import bare_subject, link_of
from bot.curation.pasted_errors import PastedError, find_error
from bot.diagnosis.engine import Engine
from bot.store.threads import Message, StoredThread


@dataclass(frozen=True, kw_only=True)
class Summary:
    id: str
    subject: str
    url: str | None
    messages: int
    opening: str
    """The start of the question."""
    error: PastedError | None
    remedy: Remedy | None
    entry: str | None
    people: frozenset[str]
    """The writers' logins and names, both whole and word by word."""

    @property
    def confirmed(self) -> bool:
        return bool(self.remedy and self.remedy.confirmed)

    @property
    def key(self) -> str:
        """Names the thread to maintainers. Its Message-ID is long, and often gives the writer away."""
        return digest(self.id)[:10]

    def stored(self) -> StoredThread:
        return StoredThread(
            id=self.id,
            key=self.key,
            messages=self.messages,
            subject=self.subject,
            url=self.url,
            error=self.error.text if self.error else None,
            remedy=self.remedy.text if self.remedy else None,
        )


def summarise(thread: Sequence[Message], engine: Engine) -> tuple[Summary, str]:
    """The summary, and all that the writers said, for searching and reading."""
    first, parts = thread[0], _split_all(thread)
    question = _question(parts)
    replies = _replies(thread, parts)
    follow_ups = (find_error(reply.text) for reply in replies if reply.by_asker)
    error = find_error(question) or next(filter(None, follow_ups), None)
    entry = _covering_entry(engine, f"{bare_subject(first.subject)}\n{question}\n{error.text if error else ''}")
    summary = Summary(
        id=first.id,
        subject=first.subject,
        url=link_of(thread),
        messages=len(thread),
        opening=without_courtesies(question)[:1000],
        error=error,
        remedy=find_remedy(replies),
        entry=entry,
        people=frozenset(word for message in thread for word in _name_words(message)),
    )
    return summary, _transcript(question, replies)


def _transcript(question: str, replies: list[Reply]) -> str:
    said = (f"{'==== asker' if reply.by_asker else '==== reply'}\n{reply.text}" for reply in replies)
    return "\n\n".join([question, *said])


def _covering_entry(engine: Engine, question: str) -> str | None:
    # Only a phrase makes the engine sure, so most questions can skip its slower search of symptoms.
    if not engine.scan([question.encode()]).tallies:
        return None
    report = engine.diagnose(question)
    return report.findings[0].id if report.verdict == "diagnosed" else None


def _split_all(thread: Sequence[Message]) -> list[Parts]:
    earlier: set[str] = set()
    parts = []
    for before, message in zip([None, *thread], thread, strict=False):
        earlier |= line_keys(before.body) if before else set()
        parts.append(split_body(message.body, earlier))
    return parts


def _question(parts: list[Parts]) -> str:
    """Where the archiver dropped the first message's text, a reply's quote of it stands in."""
    return parts[0].own or next((split_body(part.quoted).own for part in parts if part.quoted), "")


def _replies(thread: Sequence[Message], parts: list[Parts]) -> list[Reply]:
    return [
        Reply(message.id, text, _same_writer(message, thread[0]), message.parents[-1] if message.parents else None)
        for message, part in zip(thread[1:], parts[1:], strict=True)
        if (text := without_courtesies(part.own))
    ]


def _same_writer(message: Message, first: Message) -> bool:
    if message.id.endswith(SAVED) and not message.name and not message.address:
        return bool(re.match(r"\W*Thank", message.body))  # the page does not say who wrote it, but askers thank
    if message.name and first.name and message.name.lower() == first.name.lower():
        return True
    # A list that rewrites senders gives everyone its own address, and "via" in the name.
    return bool(message.address) and message.address == first.address and " via " not in message.name


def _name_words(message: Message) -> list[str]:
    login = message.address.partition("@")[0].strip()
    # HyperKitty's exports have no names, but an address such as ada.byron@ spells one.
    names = re.findall(r"[^\W\d_]{2,}", message.name.partition(" via ")[0] or (login if "." in login else ""))
    full_name = [f"{names[0]} {names[-1]}".title()] if len(names) > 1 else []
    return [login, *full_name, *(name.title() for name in names), *(name for name in names if not name.islower())]
