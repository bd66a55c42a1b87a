"""Tells the words of an error message from the values in it, so that two occurrences can be compared."""

import re
from dataclasses import dataclass
from typing import Literal

Kind = Literal["word", "name", "quoted", "path", "host", "number"]

_LONGEST_LINE = 500
_PREFIX = re.compile(
    r"""(?: [\s>|*!=#-]+ | \[[^\]]{0,60}\](?:,\w+\])?:? | \d[\d/:.,T+-]*Z?(?=\s)
          | (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?=\ [A-Z])
          | (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\ +\d+\ [\d:]+\ \S+ | [\w./-]+\[\d+\]:
          | (?:[\w./+-]+(?::\d+|\(\d+\))*:\ )?(?i:(?:fatal\ )?error|fatal|warning)\ ?:(?=(?:\ +\S+){3})
          | (?:"?Error\ \w+\ [^:]*?|.*?[),])\ +\??:(?:\s|\\n)+(?=\S+\ \S)  # R names the call: "Error in f(x) : "
    )*""",
    re.VERBOSE,
)
_KINDS: tuple[tuple[Kind, re.Pattern[str]], ...] = (
    ("path", re.compile(r"^\W{0,2}(?:~|\.{1,2})?/\w|/[^/]*/|\w:\\|\w/\w+\.\w")),
    ("quoted", re.compile(r"^[(\[]?[\"'`?\u2018\u201c]\S+[\"'`?\u2019\u201d]\W*$")),
    ("number", re.compile(r"^\W*(?:\w+=)?(?:0x[\da-f]+|[\d\W]*\d[\d\W]*(?:[kmgt]i?b?|m?s)?)\W*$", re.IGNORECASE)),
    ("host", re.compile(r"\w@\w|^\W*[a-z][a-z-]*\d\d+(?:[:.]\S*)?\W*$|\w\.[\w-]+\.[a-z]{2,6}(?::\d+)?\W*$")),
    ("word", re.compile(r"^\W*(?:\w+=)?[A-Z][A-Z\d_]+\W*$")),  # a symbolic name such as ENOMEM names the fault
    ("name", re.compile(r"\w[_.$(]\w|\d|^-\w")),
)
# After these, a number says which fault it is.
_BEFORE_CODE = re.compile(r"(?:signal|errno|error|code|status|xid|rc)\W*$", re.IGNORECASE)


@dataclass(frozen=True)
class Token:
    text: str
    kind: Kind

    @property
    def letters(self) -> str:
        return "".join(re.findall(r"[^\W_]+", self.text.lower()))


def message_tokens(line: str) -> list[Token]:
    """The tokens of a line, without the time stamp, program and place before its message."""
    line = line[:_LONGEST_LINE]
    prefix = _PREFIX.match(line)
    return split_tokens(line[prefix.end() if prefix else 0 :])


def shape(line: str) -> str:
    """The message's words, without the hosts, paths and numbers that vary."""
    return " ".join(token.letters for token in message_tokens(line) if token.kind == "word" and token.letters) or line


def split_tokens(text: str) -> list[Token]:
    words = text.replace("\\n", " ").split()
    return [Token(word, _kind(word, before)) for before, word in zip(["", *words], words, strict=False)]


def _kind(word: str, before: str) -> Kind:
    if word.isalpha() or (_BEFORE_CODE.search(before) and re.fullmatch(r"\W*\d{1,4}\W*", word)):
        return "word"
    return next((kind for kind, pattern in _KINDS if pattern.search(word[:200])), "word")
