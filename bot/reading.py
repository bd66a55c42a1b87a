"""Reads a log from a byte stream, in pieces, refusing what is not a log."""

import gzip
import io
import zlib
from collections.abc import Iterator
from typing import IO

from bot.errors import InputError

MAX_TEXT_BYTES = 200 * 1024 * 1024
CHUNK_BYTES = 1024 * 1024
_GZIP_MAGIC = b"\x1f\x8b"
_CONTROL_BYTES = bytes([*range(8), *range(14, 27), *range(28, 32)])
# A tenth of compressed or compiled data is control bytes; a log has at most a few.
_BINARY_SHARE = 0.03
_STRAY_CONTROL_BYTES = 4


class _Rewound(io.RawIOBase):
    """Puts back the first bytes of a stream that cannot seek, such as a pipe."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def read(self, size: int = -1) -> bytes:
        return self._head.read(size) or self._rest.read(size)


def read_chunks(stream: IO[bytes], name: str) -> Iterator[bytes]:
    """The stream's text, unpacked if it is gzip. Raises InputError if it is binary, empty, corrupt or too large."""
    size, is_blank = 0, True
    for chunk in _unpacked_chunks(stream, name):
        if not size and _is_binary(chunk):
            raise InputError(f"{name} is not UTF-8 text. Give the log as plain text or .gz.")
        size += len(chunk)
        if size > MAX_TEXT_BYTES:
            raise InputError(f"{name} holds over 200 MB of text. Give the part around the failure.")
        is_blank = is_blank and not chunk.removeprefix(b"\xef\xbb\xbf").strip()
        yield chunk
    if is_blank:
        raise InputError(f"{name} is empty. Give the error message, or the log that holds it.")


def _unpacked_chunks(stream: IO[bytes], name: str) -> Iterator[bytes]:
    try:
        chunk = stream.read(CHUNK_BYTES)
        read = stream.read
        if chunk.startswith(_GZIP_MAGIC):
            read = gzip.GzipFile(fileobj=_Rewound(chunk, stream)).read
            chunk = read(CHUNK_BYTES)
        while chunk:
            yield chunk
            chunk = read(CHUNK_BYTES)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name} is a damaged or incomplete .gz file ({error}).") from error


def _is_binary(head: bytes) -> bool:
    # A crash or a rotation leaves a long run of NULs in a real log.
    sample = b"".join(part.strip(b"\0") for part in head.split(b"\0" * 256))[:8192] or head[:8192]
    controls = len(sample) - len(sample.translate(None, _CONTROL_BYTES))
    return controls > max(_STRAY_CONTROL_BYTES, _BINARY_SHARE * len(sample))
