"""The {hole} syntax that phrases and advice share."""

import re
from collections.abc import Callable
from typing import NamedTuple

_NAME = r"[a-z][a-z0-9_]*"
_HOLE = re.compile(rf"(?<![$%])(?:\{{(\{{{_NAME}\}})\}}|\{{({_NAME})(\.\.\.)?\}})")


class Hole(NamedTuple):
    name: str
    is_run: bool


def split_holes(text: str) -> tuple[list[str], list[Hole]]:
    """The holes, and the fixed texts around them, of which there is always one more."""
    fixed, holes, position = [""], [], 0
    for found in _HOLE.finditer(text):
        escaped, name, dots = found.groups()
        fixed[-1] += text[position : found.start()] + (escaped or "")
        if name:
            holes.append(Hole(name, bool(dots)))
            fixed.append("")
        position = found.end()
    fixed[-1] += text[position:]
    return fixed, holes


def hole_names(text: str) -> set[str]:
    return {hole.name for hole in split_holes(text)[1]}


def fill_holes(text: str, value_of: Callable[[str], str]) -> str:
    return _HOLE.sub(lambda found: found[1] or value_of(found[2]), text) if "{" in text else text
