"""Tells what a file or download holds, and reads the messages in it."""

import codecs
import gzip
import io
import os
import re
import zlib
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO

from bot.archives.mail import LARGEST_MESSAGE, SEPARATOR, decode, parse_message, split_mailbox
from bot.archives.pages import parse_page
from bot.archives.saved import parse_saved
from bot.archives.unpacking import read_lines
from bot.errors import InputError
from bot.store.threads import Message

Warn = Callable[[str], None]

_SAMPLE = 16_384
_HEADERS = re.compile(rb"(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*){2}")
_MAIL_HEADER = re.compile(rb"(?im)^(?:from|message-id|received):")
_HTML = re.compile(rb"(?i)<(?:!doctype|html|!--|\?xml|head)")
_NOT_MAIL_FOLDERS = {".git", "attachments"}


def read_path(path: Path, warn: Warn) -> Iterator[Message]:
    if not path.exists():
        raise InputError(f"{path} does not exist. Give a file, a folder or an http(s) address.")
    in_folder = path.is_dir()
    for file in _files_under(path, warn) if in_folder else [path]:
        try:
            with file.open("rb") as stream:
                yield from read_stream(stream, str(file), warn, saved_page=not in_folder or file.suffix == ".txt")
        except OSError as error:
            warn(f"{file}: cannot be read: {error.strerror}")


def _files_under(folder: Path, warn: Warn) -> list[Path]:
    """Mailboxes come before pages, since they have all the headers of mail that is there in both forms."""
    files: list[Path] = []
    for parent, folders, names in os.walk(
        folder, onerror=lambda e: warn(f"{e.filename}: cannot be read: {e.strerror}")
    ):
        unfinished = {"tmp"} if "cur" in folders else set()
        folders[:] = set(folders) - _NOT_MAIL_FOLDERS - unfinished
        files += [file for name in names if (file := Path(parent, name)).is_file()]
    return sorted(files, key=lambda file: (file.suffix == ".html", file))


def read_stream(stream: IO[bytes], name: str, warn: Warn, *, saved_page: bool = False) -> Iterator[Message]:
    """Whatever is broken is reported, and what came before it is kept. `saved_page` admits text that is not mail."""
    try:
        yield from _read(read_lines(stream), name, warn, saved_page)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        warn(f"{name}: the gzip data is damaged or cut short; the rest of the file is skipped")
    except InputError as error:
        warn(f"{name}: skipped, {error}")


def _read(lines: Iterator[bytes], name: str, warn: Warn, saved_page: bool) -> Iterator[Message]:
    head = _take(lines, _SAMPLE).removeprefix(codecs.BOM_UTF8)
    start = head.lstrip()[:_SAMPLE]
    if not _HTML.match(start) and _is_mailbox(start):
        yield from _read_mailbox(chain(io.BytesIO(head), lines), name, warn)
    elif _HEADERS.match(start) and _MAIL_HEADER.search(start):
        yield parse_message(head + _take(lines, LARGEST_MESSAGE))
    elif _HTML.match(start):
        yield from filter(None, [parse_page(decode(head + _take(lines, LARGEST_MESSAGE)))])
    elif saved_page and start:
        yield from _read_saved(decode(head + _take(lines, LARGEST_MESSAGE)), name)


def _take(lines: Iterator[bytes], size: int) -> bytes:
    taken = bytearray()
    while len(taken) <= size and (line := next(lines, b"")):
        taken += line
    return bytes(taken)


def _is_mailbox(start: bytes) -> bool:
    """A damaged first message must not hide those after it, so any separator near the start will do."""
    return any(SEPARATOR.match(line) for line in start.split(b"\n"))


def _read_mailbox(lines: Iterator[bytes], name: str, warn: Warn) -> Iterator[Message]:
    for number, data in split_mailbox(lines):
        try:
            yield parse_message(data)
        except InputError as error:
            warn(f"{name}:{number}: skipped, {error}")


def _read_saved(text: str, name: str) -> list[Message]:
    if "\0" in text:
        raise InputError("it is binary. Unpack it first, if it is an archive")
    return parse_saved(text, PurePosixPath(name).stem)
