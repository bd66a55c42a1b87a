"""Reads the text of an archive page that someone saved: one message, with the earlier ones quoted inside it."""

import re
from dataclasses import replace

from bot.archives.mail import LONGEST_BODY, build_message, digest
from bot.archives.quotes import FIELD, split_body
from bot.store.threads import Message

SAVED = "@saved-page"

_DEEPEST_QUOTE = 10
_FLATTENED = 200
_HEADER_LINES = 15
_LOST_BREAK = re.compile(r" (?=>+(?: |$)|(?:From|Sent|To|Cc|Subject): )| (?=-----Original|_{30})|(?<=Message-----) ")
# In a flattened header the subject runs into the text, which most likely starts at the next capital.
_SUBJECT_END = re.compile(r"^(Subject: (?:\w+: )*(?:\[\S+\] )?\S+(?: [^\sA-Z]\S*){1,15}) ", re.MULTILINE)
_SIGNATURE = re.compile(r"(?: (\w+))? -- (?=([A-Z]\w+) [A-Z])")
_TAGGED_SUBJECT = re.compile(r"(?:Subject: )?((?:\w{2,4}: )*\[[A-Za-z][\w-]*\] [^\[].*)")
_PIPERMAIL_DATE = re.compile(r"\w{3} \w{3} +\d+ [\d:]{8} (?:\w+ )?\d{4}$")
_NAVIGATION = re.compile(
    r"\[(?:Date|Thread) (?:Prev|Next|Index)\]|^\W*(?:Previous|Next) message|^\W*Messages sorted by"
)


def parse_saved(text: str, name: str) -> list[Message]:
    """The messages, oldest first. `name` stands in for the subject if the page shows none."""
    lines = [part for line in text[:LONGEST_BODY].splitlines() for part in _unflatten(line).split("\n")]
    subject = _subject(lines) or re.sub(r"[-_]+", " ", name)
    sender, body = _without_page_header(lines)
    thread = digest(" ".join(text.split()))
    return [
        replace(
            build_message({"subject": subject, "from": sender}, own),
            id=f"{thread}.{number:02}{SAVED}",
            parents=(f"{thread}.{number - 1:02}{SAVED}",) if number else (),
        )
        for number, (sender, own) in enumerate(reversed(_unnest(sender, body)))
    ]


def _unflatten(line: str) -> str:
    if len(line) < _FLATTENED:
        return line.rstrip()
    broken = _SUBJECT_END.sub("\\1\n", _LOST_BREAK.sub("\n", _SIGNATURE.sub(_break_signature, line)))
    return re.sub(r"(?m)^(?!>)(.{1,80}[^>\n]:)$(?=\n>)", r"\n\1", broken)


def _break_signature(found: re.Match[str]) -> str:
    """In "... Ada -- Ada Byron", the first name is the sign-off and goes with the signature."""
    last_word = f" {found[1]}" if found[1] and found[1] != found[2] else ""
    return f"{last_word}\n--\n"


def _subject(lines: list[str]) -> str:
    candidates = [line for index, line in enumerate(lines) if index < _HEADER_LINES or line.startswith("Subject: ")]
    tagged = (found[1] for line in candidates if (found := _TAGGED_SUBJECT.match(line)))
    plain = (line.partition("Subject: ")[2] for line in candidates if FIELD.match(line) and "Subject: " in line)
    return next(tagged, "") or next(plain, "")


def _without_page_header(lines: list[str]) -> tuple[str, str]:
    """The header ends with the last line of page furniture before the first quote or earlier mail."""
    sender, start = "", 0
    for index, line in enumerate(lines[:_HEADER_LINES]):
        if line.startswith((">", "___", "-----")) or len(line) > 150:
            break
        if _PIPERMAIL_DATE.match(line) and index > 1:
            sender, start = lines[index - 2], index + 1
        elif FIELD.match(line) or _NAVIGATION.search(line) or _TAGGED_SUBJECT.match(line):
            sender, start = line.partition("From: ")[2] or sender, index + 1
    return sender, "\n".join(lines[start:])


def _unnest(sender: str, body: str) -> list[tuple[str, str]]:
    """The sender and own text of each level, newest first."""
    levels: list[tuple[str, str]] = []
    while body and len(levels) < _DEEPEST_QUOTE:
        parts = split_body(body)
        levels.append((sender, parts.own))
        sender, body = _person(parts.quoted_sender), parts.quoted
    return levels


def _person(attribution: str) -> str:
    """The name in "On Monday at 10:12, Ada Byron wrote:", or in a From line."""
    name = re.sub(r"^On .*\d\)?(?: [ap]m)?,|\[mailto:.*|\b(?:wrote|writes|schrieb|a .crit)\b.*", "", attribution[:300])
    return name.strip(" ,:")
