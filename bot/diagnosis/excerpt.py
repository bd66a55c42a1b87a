"""A place in the input, kept with enough around it to quote and mask later."""

import re
import string
from typing import NamedTuple

from bot.diagnosis.passage import Passage
from bot.diagnosis.report import Evidence
from bot.diagnosis.secrets import mask_bytes, secret_spans

MAX_QUOTE = 500
_CONTEXT_BYTES = 2500
"""Enough to see where a long secret begins."""
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffd\u202a-\u202e\u2066-\u2069]")


class Excerpt(NamedTuple):
    line: int
    position: int
    """The offset in the whole input."""
    line_position: int
    """The same for the start of its line, where an escaped line break counts too."""
    around: bytes
    start: int
    length: int

    @classmethod
    def of(cls, passage: Passage, start: int, end: int) -> "Excerpt":
        first = max(0, start - _CONTEXT_BYTES)
        around = passage.raw[first : end + MAX_QUOTE + _CONTEXT_BYTES]
        positions = passage.origin + start, passage.origin + passage.line_start(start)
        return cls(passage.line_number(start), *positions, around, start - first, end - start)

    def quote(self) -> Evidence:
        """The line, or the lines of a wrapped match. Masking precedes cutting, which could hide what a secret is."""
        masked, start = mask_bytes(self.around, self.start)
        wraps = self.around.count(b"\n", self.start, self.start + self.length)
        before = _printable(masked[masked.rfind(b"\n", 0, start) + 1 : start]).lstrip()
        onwards = _printable(b" ".join(masked[start:].split(b"\n", wraps + 1)[: wraps + 1])).rstrip()
        lead = max(MAX_QUOTE - len(onwards), (MAX_QUOTE - self.length) // 2, 1)
        return Evidence(self.line, (before[-lead:] + onwards)[:MAX_QUOTE])

    def secrets(self) -> list[str]:
        """Without the marks at their ends, which a hole may not have caught."""
        found = (self.around[start:end].decode(errors="replace") for start, end in secret_spans(self.around))
        return [secret.strip(string.punctuation) or secret for secret in found]


def _printable(text: bytes) -> str:
    return _UNPRINTABLE.sub(lambda found: " " if found[0] == "\x0b" else "", text.decode(errors="replace"))
