"""Keeps the built engine on disk, since reading a thousand YAML files takes seconds."""

import gc
import os
import pickle
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import bot
from bot.diagnosis.engine import Engine
from bot.entries.folders import stamps_in
from bot.locations import BUILT_IN_KNOWLEDGE, data_dir, site_knowledge_dir

_CACHED_PACKAGES = ("entries", "diagnosis")


def load_engine(previous: Engine | None = None) -> Engine:
    """The engine for the files as they are now. The cache is only ever a short cut to it."""
    site = site_knowledge_dir()
    site = site.absolute() if site else None
    path = data_dir() / "cache" / f"engine-{zlib.crc32(repr((BUILT_IN_KNOWLEDGE, site)).encode()):08x}.pickle"
    code = _code_stamp()
    engine = previous or _read(path, code)
    stamps = stamps_in(BUILT_IN_KNOWLEDGE) | stamps_in(site)
    if engine and stamps == {name: file.stamp for name, file in engine.base.files.items()}:
        return engine
    from bot.entries.loading import load_knowledge  # Slow to import, and not needed while the cache is fresh.

    engine = Engine(load_knowledge(BUILT_IN_KNOWLEDGE, site, engine.base if engine else None))
    with suppress(OSError):  # On a read-only or full disk, every start reads the YAML.
        _write(path, code, engine)
    return engine


def _code_stamp() -> bytes:
    package = Path(bot.__file__).parent
    stamps = [stamps_in(package / name, (".py",)) for name in _CACHED_PACKAGES]
    return repr((sys.version, stamps)).encode() + b"\n"


def _read(path: Path, code: bytes) -> Engine | None:
    gc.disable()  # Collecting while 100,000 objects are made would double the time.
    try:
        with path.open("rb") as file:
            # Unpickling runs code, so a file that another user planted is never opened.
            if os.fstat(file.fileno()).st_uid != os.geteuid() or file.readline() != code:
                return None
            checksum, content = file.read(4), file.read()
        engine: Engine | None = pickle.loads(content) if checksum == _checksum(content) else None
        return engine
    except OSError:
        return None
    finally:
        gc.freeze()  # Nor need later collections walk them.
        gc.enable()


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _write(path: Path, code: bytes, engine: Engine) -> None:
    content = pickle.dumps(engine, pickle.HIGHEST_PROTOCOL)
    path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}")
    try:
        partial.write_bytes(code + _checksum(content) + content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
