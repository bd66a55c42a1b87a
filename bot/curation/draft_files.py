"""Writes drafts into a folder, and never over a person's work."""

import hashlib
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.curation.drafts import Draft
from bot.errors import InputError

_SEAL = "# While this draft is unedited, an import may refresh it: "


def save_draft(draft: Draft, folder: Path) -> Path:
    """Writes a new file. If the name is taken by anything but this very draft, it takes the next free one."""
    text = draft.yaml()
    names = (draft.name if number == 1 else f"{draft.name}-{number}" for number in count(1))
    paths = (folder / f"{name}.yaml" for name in names)
    path = next(path for path in paths if _read(path) in (None, text))
    write_file(path, text)
    return path


def refresh_draft(draft: Draft, folder: Path) -> tuple[Path, bool]:
    """Writes the draft under its own name, unless a person has edited that file. Says whether it wrote."""
    path = folder / f"{draft.name}.yaml"
    old = _read(path)
    untouched = old is None or _is_untouched(old)
    if untouched:
        write_file(path, _sealed(draft.yaml()))
    return path, untouched


def discard_draft(name: str, folder: Path) -> None:
    """Deletes an imported draft, unless a person has edited it."""
    path = folder / f"{name}.yaml"
    if _is_untouched(_read(path) or ""):
        with suppress(OSError):
            path.unlink()


def write_file(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another folder.") from error


def _read(path: Path) -> str | None:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Choose another folder.") from error


def _is_untouched(text: str) -> bool:
    return text == _sealed(text.rpartition(_SEAL)[0])


def _sealed(text: str) -> str:
    return f"{text}{_SEAL}{hashlib.sha256(text.encode()).hexdigest()[:12]}\n"
