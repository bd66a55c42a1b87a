"""Finds the commands in an entry, and the options that each program is given."""

import re
import shlex
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby

from bot.entries.holes import fill_holes
from bot.entries.model import Entry

HOLE = "HOLE"
# Programs that run another, to which the later options belong.
LAUNCHERS = re.compile(
    r"srun|salloc|sbatch|mpi(run|exec)\S*|prterun|qsub|qrsh|sudo|env|timeout|time|xargs|ssh|strace|gdb|numactl"
    r"|taskset|stdbuf|nohup|watch|python3?|bash|sh|apptainer"
)
_PREAMBLE = re.compile(r"\w+=.*|do|then|else|if|while|until|[!{$]")
_TWO_VALUES = re.compile(r"--?(\w*mca|g?env)")
_DIRECTIVES = {"#SBATCH": "sbatch", "#$": "qsub"}


@dataclass(frozen=True)
class Call:
    program: str
    subcommand: str
    options: tuple[str, ...]


def command_lines(entry: Entry) -> Iterator[str]:
    """What the reader is told to run, put in a job script, or shown in backticks."""
    prose = [entry.cause, *(step.do for step in entry.steps)]
    yield from (step.run for step in entry.steps if step.run)
    for change in entry.changes:
        prose += [change.do or "", change.when or "", change.undo or "", *change.values.values()]
        yield from change.apply
        if change.file == "job script":
            yield from (change.set or change.add or "").splitlines()
    yield from re.findall(r"`([^`]+)`", " ".join(prose))


def calls(line: str, programs: Container[str]) -> Iterator[Call]:
    for words in _simple_commands(fill_holes(line, lambda _: HOLE)):
        yield from _calls_in(words, programs)


def _simple_commands(line: str) -> Iterator[list[str]]:
    lexer = shlex.shlex(line.replace("\\\n", " ").replace("\n", " ; "), posix=True, punctuation_chars=";|&()")
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        words = list(lexer)
    except ValueError:  # A scrap of prose with an open quote.
        return
    for is_separator, group in groupby(words, key=lambda word: bool(word) and not word.strip(";|&()")):
        if not is_separator:
            yield list(group)


def _calls_in(words: list[str], programs: Container[str]) -> Iterator[Call]:
    first, *arguments = list(dropwhile(_PREAMBLE.fullmatch, words)) or [""]
    program = _DIRECTIVES.get(first, first.rpartition("/")[2])
    if program not in programs:
        return
    end = _launched_at(arguments, programs) if LAUNCHERS.fullmatch(program) else len(arguments)
    own = arguments[: min(end, [*arguments, "--"].index("--"))]
    names = [word.partition("=")[0] for word in own if re.match(r"--?[A-Za-z][^\s=]*(=|$)", word)]
    subcommand = own[0] if own and own[0].isalnum() else ""
    yield Call(program, subcommand, tuple(name for name in names if HOLE not in name))
    yield from _calls_in(arguments[end:], programs)


def _launched_at(arguments: list[str], programs: Container[str]) -> int:
    """The first word that is a program, or that can be neither an option nor its value."""
    values_due = 0
    for index, word in enumerate(arguments):
        if word.startswith("-"):
            values_due = 2 if _TWO_VALUES.fullmatch(word) else int("=" not in word)
        elif arguments[index - 1 : index] == ["-u"] and values_due and word in ("munge", "mysql"):
            values_due = 0  # The name of an account, and also of a program.
        elif word in programs or word.startswith("./") or not (values_due or word in ("exec", "run", "build", "pull")):
            return index
        else:
            values_due = max(0, values_due - 1)
    return len(arguments)


def is_documented(option: str, manual: str) -> bool:
    def mentions(text: str, ending: str = r"(?![-\w])") -> bool:
        return bool(re.search(rf"(?<![-\w]){re.escape(text)}{ending}", manual))

    if mentions(option) or option.startswith("--"):
        return mentions(option) or mentions(option[1:])
    # A long option with one dash, perhaps cut short; or a run of letters, perhaps with a value attached.
    word = option.partition(":")[0]
    letters = re.sub(r"[^A-Za-z].*", "", option[1:])
    is_run = not re.search("[-_]", option[1:]) and all(mentions(f"-{letter}", r"(?![a-z])") for letter in letters)
    return (len(word) > 2 and (mentions(word, "") or mentions(f"-{word}"))) or is_run
