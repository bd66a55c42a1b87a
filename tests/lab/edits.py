"""Makes a change's edits to the text of a file, as a careful reader would."""

import re

from bot.entries.model import Change
from tests.lab.errors import LabError

_NAME = re.compile(r"#!|use\s.*|#(?:SBATCH|\$)\s+-[-\w]+|ulimit\s+-\w+|(?:export\s+)?[+\w.]+(?=\s*=)|\S+")
_DIRECTIVE = re.compile(r"#(SBATCH|\$)\s")
_RECORD = re.compile(r"\b(NodeName|PartitionName)\b")


def edit(text: str, change: Change, at: str = "") -> str:
    """`at` is a piece of the line that the change's `where` describes."""
    lines = text.splitlines()
    record = _RECORD.search(change.where or "")
    at = at or (f"{record[1]}=" if record else "")
    for unwanted in _lines(change.remove):
        lines = _remove(lines, unwanted)
    for setting in _lines(change.set):
        lines = _set_within(lines, setting, at) if at else _set(lines, setting)
    if added := _lines(change.add):
        place = _find(lines, at) if at else _place_for(lines, added[0])
        lines[place:place] = added
    return "".join(f"{line}\n" for line in lines)


def _lines(text: str | None) -> list[str]:
    return [line for line in (text or "").splitlines() if line.strip()]


def _name(line: str) -> str:
    found = _NAME.match(line.strip())
    return " ".join(found[0].lower().split()) if found else ""


def _find(lines: list[str], piece: str) -> int:
    for number, line in enumerate(lines):
        if piece in line:
            return number
    raise LabError(f"No line holds {piece}.")


def _remove(lines: list[str], unwanted: str) -> list[str]:
    """A line that starts with the text goes whole; elsewhere only the text goes, with its value."""
    pattern = re.compile(rf"(?<!\S){re.escape(unwanted)}(?:=\S*|(?<==)\S*|(?![-\w]))", re.IGNORECASE)
    return [pattern.sub("", line) for line in lines if not pattern.match(line.strip())]


def _set(lines: list[str], setting: str) -> list[str]:
    if any(_name(line) == _name(setting) for line in lines):
        return [setting if _name(line) == _name(setting) else line for line in lines]
    place = _place_for(lines, setting)
    return [*lines[:place], setting, *lines[place:]]


def _set_within(lines: list[str], settings: str, at: str) -> list[str]:
    """Sets Key=Value pairs among the others of one line."""
    number = _find(lines, at)
    pairs = {_name(pair): pair for pair in [*lines[number].split(), *settings.split()]}
    return [*lines[:number], " ".join(pairs.values()), *lines[number + 1 :]]


def _place_for(lines: list[str], new: str) -> int:
    """In a script, before its first command; in a submit file, before `queue`; otherwise last."""
    if new.startswith("#!"):
        return 0
    if lines and lines[0].startswith("#!"):
        header = "#!" if _DIRECTIVE.match(new) else "#"
        return next((number for number, line in enumerate(lines) if not line.startswith(header)), len(lines))
    return next((number for number, line in enumerate(lines) if _name(line) == "queue"), len(lines))
