"""Finds lines that look like a failure, with no help from the knowledge base."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick

from bot.diagnosis.excerpt import Excerpt
from bot.diagnosis.passage import Passage, passages
from bot.diagnosis.report import Evidence

MAX_ERROR_LINES = 50


class Severity(IntEnum):
    HINT = 1
    """A warning, or a line that says only that something else failed."""
    TROUBLE = 2
    """Words of failure in a line that a program wrote."""
    ERROR = 3
    """A line that calls itself an error, or gives the system's reason."""


class Suspect(NamedTuple):
    severity: Severity
    start: int
    end: int
    """The line's raw offsets in its passage."""
    word: int
    """The offset of its first word of failure."""


_FAILURE_WORDS = """
error|fatal|fail|abort|exception|panic|cannot|can't|can not|couldn't|could not|unable|denied|refused|not found|no such
|invalid|illegal|segmentation|segfault|sigsegv|killed|timed out|exceed|unknown|unrecognized|undefined|unsupported|rejected
|not permitted|not allowed|not supported|not available|unavailable|unreachable|out of memory|no space|too many|mismatch
|corrupt|assert|died|core dumped|insufficient|not enough|does not exist|doesn't exist|not responding|warn|expired|bad |severe
|was held|on hold|lost |missing|no route|broken pipe|not set|is not a|unexpected|incompatible|conflict|critical
"""
_ERROR = re.compile(
    rb"(?i:\b(?:error|fatal|panic|severe)\]? ?(?:\(\w+\))?:|\bfatal error\b|segmentation fault|core dumped|command not found"
    rb"|permission denied|no such file or|connection refused|no space left|cannot allocate memory|assertion .{0,200}failed)"
    rb"|\b(?:ERROR|FATAL|CRITICAL)\b|[a-zA-Z](?:Error|Exception)(?::|$)"
)
_HINT = re.compile(
    rb"(?i)\bwarn(?:ing)?\b|error in rule|exit(?:ed)? (?:with )?(?:exit )?(?:code|status)|non-?zero exit|\*\*\* \[.*error \d"
    rb"|error executing process|during handling of the above|the above exception|calledprocesserror"
)
_ROUTINE = re.compile(
    rb"(?i:\bdebug\d?\b[: \]]|\b(?:0|no|without) (?:errors?|fail\w*|warnings?)\b|safely ignore"
    rb"|(?:errors?|fail\w*|warnings?)\W{0,3}(?:0|none|null|false)\b(?![.x]))"
    rb"""|^[\s>]*(?:File "|at [\w.$]+ ?\(|raise |except\b|#SBATCH|#PBS|#\$|#BSUB|\w+ ?= ?\S+$)|Error file:|Success = True"""
)
_FAILURE_WORD_ALONE = re.compile(
    rb"(?i)(?<![\w/.=-])(?:" + _FAILURE_WORDS.replace("\n", "").encode() + rb")(?![a-z]*[_=/])"
)
_CHAT = re.compile(
    rb"(?i)(?<![\w./-])(?:i|i'm|i'll|i've|my|we|we're|our|me|anyone|someone|thanks|hi|hello|sorry|folks|fyi|lol)(?![\w./@:-])"
    rb"|\?\s*$"
)
_MACHINE_MARK = re.compile(rb"\w: |\]|\w_\w|\w/\w|\w\(|=|\d:\d\d:\d")
_PROGRAM_OPENING = re.compile(
    rb"[\s>`]*(?:Unable to|Failed to|Could not|Cannot|Error|Invalid|Killed|Aborted|Illegal)\b"
)


@cache
def _automaton() -> BytesAhoCorasick:
    return BytesAhoCorasick(_FAILURE_WORDS.replace("\n", "").encode().split(b"|"))


def suspects(passage: Passage) -> Iterator[Suspect]:
    """The failing lines of the passage's core, in order."""
    end = passage.core.start
    for _, word, _ in _automaton().find_matches_as_indexes(passage.raw.lower()):
        if end <= word < passage.core.stop:
            start, end = passage.line_start(word), passage.line_end(word)
            if severity := _severity(passage.raw[start:end]):
                yield Suspect(severity, start, end, word)


def _severity(line: bytes) -> Severity | None:
    is_error = _ERROR.search(line)
    if not (is_error or _FAILURE_WORD_ALONE.search(line)) or _ROUTINE.search(line):
        return None
    if not is_error and (_CHAT.search(line) or not (_MACHINE_MARK.search(line) or _PROGRAM_OPENING.match(line))):
        return None
    if _HINT.search(line):
        return Severity.HINT
    return Severity.ERROR if is_error else Severity.TROUBLE


def error_lines(text: str) -> list[Evidence]:
    """The lines that look like failures, likeliest first."""
    found = [
        (suspect, passage) for passage in passages([text.encode(errors="replace")]) for suspect in suspects(passage)
    ]
    found.sort(key=lambda pair: -pair[0].severity)
    return [Excerpt.of(passage, suspect.word, suspect.word).quote() for suspect, passage in found[:MAX_ERROR_LINES]]
