"""Text in the form that phrases are compared in: lower-case letters and digits, with a map back."""

import string
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import compress

from rapidfuzz.distance import Prefix

from bot.diagnosis.cleaning import SOFT_BREAK, clean

WINDOW_BYTES = 256 * 1024
MARGIN_BYTES = 8 * 1024
"""What a window sees of its neighbours: room for a phrase's company."""
MAX_LINE_REACH = 1000

_KEPT = (string.ascii_letters + string.digits).encode()
_DROPPED = bytes(code for code in range(256) if code not in _KEPT)
_LOWER = bytes(range(256)).lower()
_ZEROED = bytes.maketrans(b"123456789", b"000000000")
_IS_KEPT = bytes(code in _KEPT for code in range(256))


def fold(text: bytes) -> bytes:
    return text.translate(_LOWER, _DROPPED)


@cache
def _numbers(bits: int) -> list[int]:
    """Picking from ready numbers is three times faster than making them anew for each window."""
    return list(range(1 << bits))


class Passage:
    """A window on the cleaned input. An index counts in `folded`, an offset in `raw`."""

    def __init__(self, core: bytes, before: bytes = b"", after: bytes = b"", *, line: int = 1, origin: int = 0) -> None:
        """`line` and `origin` place the core's first byte in the whole input."""
        self.raw = before + core + after
        self.folded = fold(self.raw)
        self.core = range(len(before), len(before) + len(core))
        self.origin = origin - len(before)
        self._counted = (len(before), line)
        self._has: dict[bytes, bool] = {}

    @cached_property
    def offsets(self) -> list[int]:
        """Where each folded character stands in the raw text."""
        return list(compress(_numbers(len(self.raw).bit_length()), self.raw.translate(_IS_KEPT)))

    def has(self, letters: bytes) -> bool:
        if letters not in self._has:
            self._has[letters] = letters in self.folded
        return self._has[letters]

    def is_boundary(self, index: int) -> bool:
        """Whether a word ends just before this index."""
        offsets = self.offsets
        return not 0 < index < len(offsets) or offsets[index] - offsets[index - 1] > 1

    def between(self, end: int, start: int) -> bytes:
        """The raw text after folded[:end] and before folded[start:]."""
        first = self.offsets[end - 1] + 1 if end else 0
        return self.raw[first : self.offsets[start] if start < len(self.folded) else None]

    def between_unprefixed(self, end: int, start: int) -> bytes:
        """The same, less any prefix, such as '[rank3]: ', that later lines share with the first."""
        text = self.between(end, start)
        if b"\n" not in text or not end:
            return text
        offset = self.offsets[end - 1]
        first_line = self.raw[self.line_start(offset) : offset].translate(_ZEROED)
        head, *lines = text.split(b"\n")
        shared = (line[: Prefix.similarity(first_line, line.translate(_ZEROED))].rstrip(_KEPT) for line in lines)
        return b"\n".join([head, *map(bytes.removeprefix, lines, shared)])

    def line_start(self, offset: int) -> int:
        floor = max(0, offset - MAX_LINE_REACH)
        return max(floor, self.raw.rfind(b"\n", floor, offset) + 1, self.raw.rfind(SOFT_BREAK, floor, offset) + 1)

    def line_end(self, offset: int) -> int:
        ceiling = min(len(self.raw), offset + MAX_LINE_REACH)
        for line_break in (b"\n", SOFT_BREAK):
            if (found := self.raw.find(line_break, offset, ceiling)) >= 0:
                ceiling = found
        return ceiling

    def line_number(self, offset: int) -> int:
        known, line = self._counted  # Offsets come nearly in order, so count from the last one.
        line += self.raw.count(b"\n", known, offset) - self.raw.count(b"\n", offset, known)
        self._counted = (offset, line)
        return line


def passages(chunks: Iterable[bytes]) -> Iterator[Passage]:
    """Overlapping windows whose cores cover the input once, so that memory stays flat."""
    before, line, origin = b"", 1, 0
    cores = map(clean, _windows(chunks))
    core = next(cores, None)
    while core is not None:
        following = next(cores, None)
        yield Passage(core, before, (following or b"")[:MARGIN_BYTES], line=line, origin=origin)
        before, line, origin = core[-MARGIN_BYTES:], line + core.count(b"\n"), origin + len(core)
        core = following


def _windows(chunks: Iterable[bytes]) -> Iterator[bytes]:
    pending = b""
    for chunk in chunks:
        pending, start = pending + chunk, 0
        while len(pending) - start > WINDOW_BYTES:
            # Cut at a blank, since no escape or colour code holds one.
            limit = start + WINDOW_BYTES
            blank = max(pending.rfind(mark, limit - MARGIN_BYTES, limit) for mark in (b"\n", b" "))
            end = blank + 1 if blank >= 0 else limit
            yield pending[start:end]
            start = end
        pending = pending[start:]
    yield pending
