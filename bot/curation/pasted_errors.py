"""Finds the output of programs in a person's message, and the errors in it."""

import re
from dataclasses import dataclass

from bot.diagnosis.suspects import error_lines

_MOST_CHARACTERS = 1000
_LINES_AFTER = 3
_PROSE = re.compile(
    r"(?:^|\s)(?:I|I'm|I've|I'd|[Ww]e|[Mm]y|me|[Oo]ur|anyone|anybody|someone|[Tt]hanks|seems?)[\s,]"
    r"|\b(?:following|this|these|same|an|any|the|that|of|no|some) (?:\w+ )?"
    r"(?:errors?|messages?|problems?)\b(?! (?:was|occ))"
    r"|\w\w\?\s*$"
)
_CODE = re.compile(r"^\s*(?:[>$+] |#(?!\d)|checking )|<-|[{;]\s*$")
_CUT_SHORT = re.compile(
    r"(?:[:,(]|\b(?:a|the|to|of|in|for|when|not|cannot|undefined|shared|no|such|or|with))\s*$", re.I
)
_WRAP_WIDTH = range(60, 81)


@dataclass(frozen=True)
class PastedError:
    text: str
    """The error lines in their order, up to 1,000 characters."""
    line: str
    """The likeliest one, with its wrapped parts joined."""


def find_error(text: str) -> PastedError | None:
    lines = text.split("\n")
    found = [evidence.line - 1 for evidence in error_lines(text)]
    starts = [index for index in found if index < len(lines) and _is_output(lines[index])]
    starts = [index for index in starts if not (index and _ends_a_sentence(lines[index - 1], lines[index]))]
    if not starts:
        return None
    passages = [_passage(lines, start) for start in starts]
    return PastedError(_within_limit(lines, passages), _message(lines, passages[0]))


def _is_output(line: str) -> bool:
    return bool(line.strip()) and not _PROSE.search(line[:300]) and not _CODE.search(line[:300])


def _ends_a_sentence(before: str, line: str) -> bool:
    """Whether the line is only the wrapped rest of what a person wrote."""
    return bool(_PROSE.search(before[:300])) and before[-1].isalpha() and line[0].islower() and ": " not in line


def _passage(lines: list[str], start: int) -> range:
    """The line and those that continue it: indented, or wrapped by a mail program."""
    end = start + 1
    while end < min(len(lines), start + 1 + _LINES_AFTER) and _continues(lines[end - 1], lines[end]):
        end += 1
    return range(start, end)


def _continues(before: str, line: str) -> bool:
    if not _is_output(line):
        return False
    width = len(before) + 1 + len(line.split()[0])
    wrapped = len(before) <= _WRAP_WIDTH.stop and width > _WRAP_WIDTH.start + 10 and not before.endswith(".")
    return line[0].isspace() or bool(_CUT_SHORT.search(before[-20:])) or wrapped


def _within_limit(lines: list[str], passages: list[range]) -> str:
    chosen: dict[str, int] = {}
    room = _MOST_CHARACTERS
    for index in (index for passage in passages for index in passage):
        line = lines[index].strip()[:500]
        if line not in chosen and len(line) < room:
            chosen[line] = index
            room -= len(line) + 1
    return "\n".join(sorted(chosen, key=chosen.__getitem__))


def _message(lines: list[str], passage: range) -> str:
    """Joins wrapped parts. "Error in f(x) :" and the like only say where, so what follows is the message."""
    parts = [lines[passage.start].strip()]
    for index in passage[1:]:
        if not _CUT_SHORT.search(parts[-1][-20:]) and not lines[index][:1].islower():
            break
        parts.append(lines[index].strip())
    joined = " ".join(parts)[:500]
    return re.sub(r"^Error in .*? :\s+(?=\S+ \S)", "", joined)
