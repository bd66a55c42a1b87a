"""Mistakes in knowledge files."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Keys = tuple[str | int, ...]
"""The way to a value inside a file, such as ("changes", 0, "basis")."""


class Mistake(NamedTuple):
    keys: Keys
    message: str


@dataclass(frozen=True, order=True)
class Problem:
    """A mistake with its place. The message says how to mend it."""

    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


def line_of(keys: Keys, lines: dict[Keys, int]) -> int:
    """The line of a value or, if it is absent, of the nearest thing that holds it."""
    return next((lines[keys[:depth]] for depth in range(len(keys), 0, -1) if keys[:depth] in lines), 1)
