"""Groups threads about one fault, and drafts an entry for each group."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.archives.mail import digest
from bot.archives.saved import SAVED
from bot.archives.summary import Summary
from bot.archives.threads import bare_subject
from bot.curation.drafts import MOST_THREADS_NAMED, Draft, make_draft, slug
from bot.curation.phrases import shape


def known_names(threads: Sequence[Summary]) -> set[str]:
    """The names of all the list's writers, since a thread may mention someone who did not write in it.

    A name that the list also uses as a word, such as Long or May, counts only beside the rest of the name.
    """
    words = {word for thread in threads for word in _told(thread).split()}
    single = {name for thread in threads for name in thread.people if name.istitle() and name.lower() not in words}
    return single | {name for thread in threads for name in thread.people if " " in name}


def _told(thread: Summary) -> str:
    return f"{thread.subject} {thread.opening} {thread.remedy.text if thread.remedy else ''}"


def draft_faults(threads: Iterable[Summary], names: Collection[str]) -> list[Draft]:
    """Most frequent first; among equals, those with a confirmed remedy, then those with any."""
    groups: dict[tuple[str, ...], list[Summary]] = defaultdict(list)
    for thread in threads:
        if key := _fault_key(thread):
            groups[key].append(thread)
    drafts = [_draft(key, group, names) for key, group in groups.items()]
    return sorted(drafts, key=lambda d: (-len(d.thread_keys), not d.confirmed, not d.remedy, not d.phrase, d.name))


def _fault_key(thread: Summary) -> tuple[str, ...]:
    """A thread without an error is worth a draft if it was solved, or if someone chose to save its page."""
    if thread.error and len(key := shape(thread.error.line)) > 1:
        return key
    worth_it = thread.id.endswith(SAVED) or thread.confirmed
    return (thread.id,) if worth_it else ()


def _draft(key: tuple[str, ...], group: list[Summary], names: Collection[str]) -> Draft:
    group = sorted(group, key=lambda thread: (not thread.confirmed, not thread.remedy))
    best, by_error = group[0], len(key) > 1
    lines = [thread.error.line for thread in group if thread.error and by_error]
    text = " ".join([_told(best), *lines])
    mentioned = {*re.findall(r"\w+", text), *re.findall(r"(?=\b(\w+ \w+))", text)}
    people = best.people | {name for name in mentioned if name in names}
    draft = make_draft(
        lines,
        told=re.split(r"\n\s*\n", best.opening)[0] or bare_subject(best.subject),
        title=bare_subject(best.subject),
        remedy=best.remedy.text if best.remedy else None,
        sources=[thread.url for thread in group if thread.url][:MOST_THREADS_NAMED],
        people=people,
    )
    # The name rests on what all occurrences share, so that a later import finds the same file.
    kept = set(shape(draft.example or ""))
    stem = slug(" ".join(word for word in key if word in kept)) if by_error else draft.name
    name = f"{stem}-{digest(' '.join(key))[:6]}"
    return replace(draft, name=name, thread_keys=tuple(thread.key for thread in group), confirmed=best.confirmed)
