"""The holes between two literals of a phrase: what they admit, and the values that they catch."""

import re
from collections.abc import Iterator

from bot.entries.holes import Hole

MAX_TOKEN_LETTERS = 240
MAX_RUN_LETTERS = 160

_WRAP = re.compile(rb"[\n\x0b][> \t]*")
_TOKEN = re.compile(rb"[A-Za-z0-9]\S*")
_QUOTES = " \t\"'`\u2018\u2019\u201c\u201d"


class Gap:
    def __init__(self, marks: str = "") -> None:
        self.holes: list[Hole] = []
        self.marks = [marks]
        """The punctuation before, between and after the holes."""
        self.reach = MAX_TOKEN_LETTERS
        self._is_run = False

    def add_hole(self, hole: Hole) -> None:
        self.holes.append(hole)
        self.marks.append("")
        if hole.is_run:
            self.reach, self._is_run = MAX_RUN_LETTERS, True

    def admits(self, text: bytes) -> bool:
        # A token may be wrapped, so a line break does not count as a space.
        return self._is_run or len(_TOKEN.findall(_WRAP.sub(b"", text))) <= len(self.holes)

    def values(self, text: bytes) -> Iterator[tuple[str, str]]:
        joiner = b" " if self._is_run else b""
        return self._share_out(_WRAP.sub(joiner, text).decode(errors="replace"))

    def leading_values(self, line_before: bytes) -> Iterator[tuple[str, str]]:
        text = line_before.decode(errors="replace").rstrip(_QUOTES + self.marks[-1])
        if not self._is_run:
            text = " ".join(text.split()[-self._token_count :])
        opening = self.marks[0].strip()
        return self._share_out(text.rpartition(opening)[2] if opening else text)

    def trailing_values(self, line_after: bytes) -> Iterator[tuple[str, str]]:
        text = self._after_opening(line_after.decode(errors="replace"))
        if not self._is_run:
            text = " ".join(text.split()[: self._token_count])
        closing = self.marks[-1].strip()
        return self._share_out((text.rpartition(closing)[0] or text if closing else text).rstrip(".,;:)]"))

    @property
    def _token_count(self) -> int:
        return len("x".join(["", *self.marks[1:-1], ""]).split())

    def _after_opening(self, text: str) -> str:
        return text.lstrip(_QUOTES + self.marks[0].replace(".", "")) if self.marks[0] != "." else text.removeprefix(".")

    def _share_out(self, text: str) -> Iterator[tuple[str, str]]:
        rest = self._after_opening(text).rstrip(_QUOTES + self.marks[-1])
        for hole, separator in zip(self.holes, [*self.marks[1:-1], None], strict=True):
            value, _, rest = rest.partition(separator.strip() or " ") if separator is not None else (rest, "", "")
            rest = rest.lstrip()
            if value := value.strip(_QUOTES):
                yield hole.name, value
