"""Rebuilds threads from messages."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bot.store.threads import Message

Thread = list[Message]

_PREFIXES = re.compile(r"^(?:\s*(?:\[[^\]]{1,40}\]|(?:re|aw|antw|sv|fwd?|wg)(?:\[\d+\])? ?:))*", re.IGNORECASE)
_REPLY_WINDOW = 14 * 24 * 3600


def bare_subject(subject: str) -> str:
    """Without the list's tag and the marks of replies."""
    return _PREFIXES.sub("", subject).strip() or subject


def subject_key(subject: str) -> str:
    return re.sub(r"\W+", "", bare_subject(subject).lower())


def link_of(thread: Sequence[Message]) -> str | None:
    return next((message.url for message in thread if message.url), None)


def build_threads(messages: Sequence[Message]) -> list[Thread]:
    """Joins messages, given oldest first, by their references, even through mail that the archive lacks."""
    groups = _Groups()
    for message in messages:
        for parent in message.parents:
            groups.join(message.id, parent)
    _join_unlinked_replies(messages, groups)
    threads: dict[str, Thread] = defaultdict(list)
    for message in messages:
        threads[groups.find(message.id)].append(message)
    return [_question_first(thread) for thread in threads.values()]


def _join_unlinked_replies(messages: Sequence[Message], groups: "_Groups") -> None:
    """Some mail programs drop references. The same subject, list tag included, soon after counts as a reply."""
    known = {message.id for message in messages}
    latest: dict[str, Message] = {}
    for message in messages:
        tag = re.search(r"\[[^\]]*\]", message.subject)
        key = subject_key(message.subject)
        if not message.sent or len(key) < 10 or "digest" in key:
            continue
        key += tag[0].lower() if tag else ""
        before = latest.get(key)
        if before and known.isdisjoint(message.parents) and message.sent - before.sent < _REPLY_WINDOW:
            groups.join(message.id, before.id)
        latest[key] = message


def _question_first(thread: Thread) -> Thread:
    """Senders' clocks are often wrong, so the thread starts at the oldest message that answers none of the others."""
    ids = {message.id for message in thread}
    first = next((message for message in thread if ids.isdisjoint(message.parents)), thread[0])
    return [first, *(message for message in thread if message is not first)]


class _Groups:
    def __init__(self) -> None:
        self._leader: dict[str, str] = {}

    def find(self, id: str) -> str:
        while (leader := self._leader.get(id, id)) != id:
            self._leader[id] = self._leader.get(leader, leader)
            id = leader
        return id

    def join(self, one: str, other: str) -> None:
        self._leader[self.find(one)] = self.find(other)
