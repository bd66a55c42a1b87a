"""Writes drafts into a folder, and never over a person's work."""

import hashlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.curation.drafts import Draft
from bot.errors import InputError

RANKING = "draft-ranking.txt"

_WRITTEN = ".drafts-written"
_SEAL = "# While this draft is unedited, an import may refresh it: "


def save_draft(draft: Draft, folder: Path) -> Path:
    """Writes a new file. If the name is taken by anything but this very draft, it takes the next free one."""
    text = draft.yaml()
    names = (draft.name if number == 1 else f"{draft.name}-{number}" for number in count(1))
    paths = (folder / f"{name}.yaml" for name in names)
    path = next(path for path in paths if _read(path) in (None, text))
    _write(path, text)
    return path


def update_folder(folder: Path, drafts: Sequence[Draft], obsolete: Collection[str]) -> list[str]:
    """Brings an import's drafts up to date, and returns their ranking. `obsolete` names drafts that may go.

    A draft that was written before and is now gone was finished or turned down, so it is not written again.
    """
    written = set((_read(folder / _WRITTEN) or "").split())
    written -= {name for name in obsolete if _discard(folder / f"{name}.yaml")}
    paths = ((draft, folder / f"{draft.name}.yaml") for draft in drafts)
    rows = [
        _row(draft, path, _refresh(draft, path)) for draft, path in paths if draft.name not in written or path.exists()
    ]
    _write(folder / _WRITTEN, "\n".join(sorted(written | {draft.name for draft in drafts})) + "\n")
    ranking = ["threads  remedy     file", *rows]
    _write(folder / RANKING, "\n".join(ranking) + "\n")
    return ranking


def _row(draft: Draft, path: Path, refreshed: bool) -> str:
    remedy = "confirmed" if draft.confirmed else "proposed" if draft.remedy else "none"
    return f"{len(draft.thread_keys):7}  {remedy:9}  {path.name}{'' if refreshed else '  (edited, so left alone)'}"


def _refresh(draft: Draft, path: Path) -> bool:
    """Writes the draft unless a person has edited the file. Says whether it did."""
    old = _read(path)
    if untouched := old is None or _is_untouched(old):
        _write(path, _sealed(draft.yaml()))
    return untouched


def _discard(path: Path) -> bool:
    """Deletes the draft unless a person has edited it. Says whether it did."""
    if untouched := _is_untouched(_read(path) or ""):
        with suppress(OSError):
            path.unlink()
    return untouched


def _write(path: Path, text: str) -> None:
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
