"""Reads the lines of a file that may be compressed."""

import gzip
import io
from collections.abc import Iterator
from typing import IO

from bot.archives.mail import LARGEST_MESSAGE
from bot.errors import InputError

# Mail shrinks by 3 to 30 times. Without a limit, a small download could unpack for hours.
_MOST_GROWTH = 200
_HARMLESS_SIZE = 1_000_000


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Every line ends in LF, whatever the file has."""
    counted = _Counted(stream)
    buffered = io.BufferedReader(counted)
    unpacked = gzip.GzipFile(fileobj=buffered) if buffered.peek(2).startswith(b"\x1f\x8b") else buffered
    text = io.TextIOWrapper(unpacked, "latin-1")  # Latin-1 passes every byte through.
    size = 0
    while line := text.readline(LARGEST_MESSAGE):
        size += len(line)
        if size > _HARMLESS_SIZE + _MOST_GROWTH * counted.size:
            raise InputError(f"the rest unpacks to over {_MOST_GROWTH} times its size. If it is mail, gunzip it first")
        yield line.encode("latin-1")


class _Counted(io.RawIOBase):
    """A pipe cannot tell how much of it has been read."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self.size = stream, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self.size += len(data)
        return len(data)
