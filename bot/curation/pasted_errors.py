"""Finds the output of programs in a person's message, and the errors in it."""

import re
from dataclasses import dataclass

from bot.curation.phrases import is_telling
from bot.diagnosis.suspects import error_lines

_MOST_CHARACTERS = 1000
_LINES_AFTER = 3
_PROSE = re.compile(
    r"(?:^|\s)(?:I|I'm|I've|I'd|[Ww]e|[Mm]y|me|[Oo]ur|anyone|anybody|someone|[Tt]hanks|seems?)[\s,]"
    r"|\b(?:following|this|these|same|an|any|the|that|of|no|some) (?:\w+ )?"
    r"(?:errors?|messages?|problems?)\b(?! (?:was|occ))"
    r"|\w\w\?\s*$|\bthis is\b|\b(?:when|if) you\b|^(?:And|But|So|Also|Of course)\b"
)
# Programs use one of these words now and then; people use several in a line.
_CONNECTIVE = re.compile(
    r"(?i)\b(?:this|it|but|if|when|so|because|there|as|that|which|also|just|other|otherwise|then|and|or|with|are)\b(?!\()"
)
_LABELLED = re.compile(r"^\W*(?:\[[^\]]+\]|[^\s:]+ ?: |(?i:error|fatal|warning)\b)|\) +: ")
_CODE = re.compile(
    r"^\s*(?:[>$+] |#(?!\d)|checking |(?:\d+: )?(?:if )?[\w.]*\((?!\d+\))(?!.*: )|if \()|<-|[{;]\s*$"
    r"|\bstop\(\"|^\S+(?: at |@)\S+[$#] |\w: (?:yes|no)\s*$"
)
_PLACE = re.compile(r"/\w+/|\S: \S+: ")
_CUT_SHORT = re.compile(
    r"(?:[:,(]|\b(?:a|the|to|of|in|for|when|not|cannot|undefined|shared|no|such|or|with))\s*$", re.I
)
_PARAGRAPH = 160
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
    passages = [_passage(lines, start) for start in found if start < len(lines) and _starts_output(lines, start)]
    if not passages:
        return None
    messages = [_message(lines, passage) for passage in passages]
    return PastedError(_within_limit(lines, passages), next(filter(is_telling, messages), messages[0]))


def _is_output(line: str) -> bool:
    return bool(line.strip()) and not _is_prose(line) and not _CODE.search(line[:300])


def _is_prose(line: str) -> bool:
    line = line[:300]
    if _PROSE.search(line):
        return True
    is_paragraph = len(line) > _PARAGRAPH and not _PLACE.search(line)
    return (is_paragraph or len(_CONNECTIVE.findall(line)) > 2) and not _LABELLED.search(line)


def _starts_output(lines: list[str], index: int) -> bool:
    """A line in the middle of a person's wrapped paragraph is not output, whatever its words."""
    line, before = lines[index], lines[index - 1][:300] if index else ""
    if not _is_output(line):
        return False
    runs_on = len(before) >= _WRAP_WIDTH.start and _is_prose(before) and not before.endswith((":", "."))
    return not runs_on or bool(_LABELLED.search(line[:300]))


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
    """The passage's first line, joined with its wrapped parts."""
    parts = [lines[passage.start].strip()]
    for index in passage[1:]:
        if not _CUT_SHORT.search(parts[-1][-20:]) and not lines[index][:1].islower():
            break
        parts.append(lines[index].strip())
    return " ".join(parts)[:500]
