"""What the commands read: logs from files or standard input, and the knowledge."""

import sys
from collections.abc import Iterator
from pathlib import Path

from bot.cli.terminal import complain
from bot.diagnosis.engine import Engine
from bot.errors import InputError
from bot.reading import read_chunks
from bot.store.engine_cache import load_engine

STANDARD_INPUT = "-"
MAX_PROBLEMS_SHOWN = 5


def read_input(name: str) -> Iterator[bytes]:
    if name == STANDARD_INPUT:
        if sys.stdin.isatty():
            complain("paste the error, then press Ctrl-D on a new line.")
        yield from read_chunks(sys.stdin.buffer, "The input")
        return
    try:
        with Path(name).open("rb") as file:
            yield from read_chunks(file, name)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from error


def open_engine() -> Engine:
    """The engine, after a word about files that are not being served as they are written."""
    engine = load_engine()
    problems = engine.base.problems
    for problem in problems[:MAX_PROBLEMS_SHOWN]:
        complain(str(problem))
    if len(problems) > MAX_PROBLEMS_SHOWN:
        complain(f"'hpcmedic kb check' lists all {len(problems)} problems.")
    return engine
