"""Finds lines that look like a failure, with no help from the knowledge base."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

import re2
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
|invalid|illegal|segmentation|segfault|sigsegv|killed|timed out|exceed|unknown|unrecognized|undefined|unsupported
|rejected|not permitted|not allowed|not supported|not available|unavailable|unreachable|out of memory|no space
|too many|mismatch|corrupt|assert|died|core dumped|insufficient|not enough|does not exist|doesn't exist|not responding
|warn|expired|bad |severe|was held|missing|no route|broken pipe|not set|is not a|unexpected|incompatible|conflict
|critical|not configured|not valid|not installed|no module|stale file|too large|too long|too small|on signal|abnormal
|caught signal|violat|put on hold|doesn't allow|over limit|crash
""".replace("\n", "")


class _Sign(IntEnum):
    """What a line may show. One pass of an RE2 set finds them all."""

    ERROR = 0
    FAILURE_WORD = 1
    HINT = 2
    ROUTINE = 3
    CHAT = 4
    MACHINE = 5


_PATTERNS = {
    _Sign.ERROR: r"""
        (?i:\b(?:error|fatal|panic|severe)\]? ?(?:\(\w+\))?:|\bfatal error\b|segmentation fault|core dumped
        |command not found|permission denied|no such file or|connection refused|no space left|cannot allocate memory
        |input/output error|read-only file system|operation not permitted|assertion .*failed)
        |\b(?:ERROR|FATAL|CRITICAL)\b|[a-zA-Z](?:Error|Exception)(?::|$)""",
    _Sign.FAILURE_WORD: rf"(?i)(?:^|[^\w/.=-])(?:{_FAILURE_WORDS})[a-z]*(?:$|[^a-z_=/])",
    _Sign.HINT: r"""
        (?i)\bwarn(?:ing)?\b|error in rule|exit(?:ed)? (?:with )?(?:exit )?(?:code|status)|non-?zero exit
        |\*\*\* \[.*error \d|error executing process|during handling of the above|the above exception|calledprocesserror
        |(?:error|exception):\s*$|traceback|error (?:submitting|executing|running|launching)
        |error in (?:cluster|job|command)|submission failed\W*$|failed submission
        |(?:failed to|unable to|could not) (?:submit|execute|run) (?:the )?(?:process|job|command)
        |workflowerror|childfailederror|errors? (?:have|has) occurred|\berror stack\b|see (?:above|below)
        |(?-i:\bINFO\b)|\bignoring\b|help (?:/ error )?message|\)\.{2,}: |^\W*error in \w+(?:::\w+)?\(""",
    _Sign.ROUTINE: r"""
        (?i:\bdebug\d?[: \]]|\b(?:0|no|without) (?:errors?|fail\w*|warnings?)\b|safely ignore
        |(?:errors?|fail\w*|warnings?)\W{0,3}(?:0|none|null|false)(?:$|[\s,;"')]))|Error file:|Success = True
        |File "[^"]*", line \d|  raise \w
        |^[\s>]*(?:at [\w.$]+ ?\(|raise |except\b|#[^0-9]|\w+ *= *\S+$)|\b(?:echo|printf) +['"][^"]""",
    _Sign.CHAT: r"""
        (?i)(?:^|\s)(?:i|i'm|i'll|i've|my|we|we're|our|me|anyone|someone|seems|thanks|hi|hello|sorry|folks|fyi)
        (?:$|[\s,.!])
        |\?\s*$""",
    _Sign.MACHINE: r"""
        \w: |\]|\w_\w|\w/\w|\w\(|=|\d:\d\d:\d|\(\w+(?: \d+)?\)|\[\d
        |^[\s>`]*(?:Unable to|Failed to|Could not|Cannot|Error|Invalid|Killed|Aborted|Illegal)\b""",
}


@cache
def _automaton() -> BytesAhoCorasick:
    return BytesAhoCorasick(_FAILURE_WORDS.encode().split(b"|"))


@cache
def _signs() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    signs = re2.Set.SearchSet(options)
    for sign in _Sign:
        signs.Add(re.sub(r"\n +", "", _PATTERNS[sign]).encode())
    signs.Compile()
    return signs


def suspects(passage: Passage) -> Iterator[Suspect]:
    """The failing lines of the passage's core, in order."""
    end = passage.core.start
    for _, word, _ in _automaton().find_matches_as_indexes(passage.raw.lower()):
        if end <= word < passage.core.stop:
            start, end = passage.line_start(word), passage.line_end(word)
            if severity := _severity(passage.raw[start:end]):
                yield Suspect(severity, start, end, word)


def _severity(line: bytes) -> Severity | None:
    signs = _signs().Match(line) or ()
    if _Sign.ROUTINE in signs:
        return None
    if _Sign.ERROR in signs:
        return Severity.HINT if _Sign.HINT in signs else Severity.ERROR
    if _Sign.FAILURE_WORD in signs and _Sign.MACHINE in signs and _Sign.CHAT not in signs:
        return Severity.HINT if _Sign.HINT in signs else Severity.TROUBLE
    return None


def error_lines(text: str) -> list[Evidence]:
    """The lines that look like failures, likeliest first."""
    windows = passages([text.encode(errors="replace")])
    found = sorted(
        ((suspect, passage) for passage in windows for suspect in suspects(passage)), key=lambda pair: -pair[0].severity
    )
    return [Excerpt.of(passage, suspect.word, suspect.word).quote() for suspect, passage in found[:MAX_ERROR_LINES]]
