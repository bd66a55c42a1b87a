"""Finds the knowledge files in a folder."""

import os
from contextlib import suppress
from pathlib import Path

from bot.entries.base import Stamp

SUFFIXES = (".yaml", ".yml")


def stamp_of(path: str) -> Stamp:
    status = os.stat(path)  # noqa: PTH116 - pathlib would triple the time that every command spends here
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def stamps_in(folder: Path | None, suffixes: tuple[str, ...] = SUFFIXES) -> dict[str, Stamp]:
    """Every matching file under the folder, by path. Hidden ones belong to git, CI and editors."""
    stamps = {}
    for parent, folders, names in os.walk(folder, followlinks=True) if folder else ():
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith("."):
                path = f"{parent}{os.sep}{name}"
                with suppress(FileNotFoundError):  # An editor may be swapping the file just now.
                    stamps[path] = stamp_of(path)
    return stamps
