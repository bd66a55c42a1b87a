"""Loads the built-in entries and lays the site's folder over them."""

import os
from dataclasses import replace
from pathlib import Path

from bot.entries.base import KnowledgeBase, SourceFile, Stamp
from bot.entries.folders import stamps_in
from bot.entries.model import Entry, Override, Site
from bot.entries.problems import Problem
from bot.entries.reader import read_file
from bot.entries.tables import expand

SITE_FACTS_ID = "site"


def load_knowledge(built_in: Path, site: Path | None = None, previous: KnowledgeBase | None = None) -> KnowledgeBase:
    """Given the previous load, only changed files are read, and a file that broke keeps its last good content."""
    base = KnowledgeBase()
    for folder in filter(None, (built_in, site)):
        _lay_folder(base, folder, previous.files if previous else {})
    _follow_renames(base)
    return base


def _follow_renames(base: KnowledgeBase) -> None:
    for entry_id, entry in base.entries.items():
        targets = tuple(base.resolve(target) or target for target in entry.gives_way_to)
        if targets != entry.gives_way_to:
            base.entries[entry_id] = replace(entry, gives_way_to=targets)


def _lay_folder(base: KnowledgeBase, folder: Path, known: dict[str, SourceFile]) -> None:
    paths: dict[str, str] = {}
    for path, stamp in stamps_in(folder).items():
        file_id = path.removeprefix(f"{folder}{os.sep}").rpartition(".")[0].replace(os.sep, "/")
        source = base.files[path] = _read(path, stamp, known.get(path), is_site_facts=file_id == SITE_FACTS_ID)
        base.problems.extend(source.problems)
        if paths.setdefault(file_id, path) != path:
            base.problems.append(Problem(Path(path), 1, f"{paths[file_id]} has the same id. Delete or rename one."))
    contents = {file_id: base.files[path].content for file_id, path in paths.items()}
    # Entries go first, so that an override can name a row of a table in the same folder.
    inherited_names = dict(base.renamed)
    for file_id, content in contents.items():
        if isinstance(content, Entry):
            _add_entry(base, inherited_names.get(file_id, file_id), content, paths[file_id])
    for file_id, content in contents.items():
        if isinstance(content, Override):
            _override(base, file_id, content, paths[file_id])
        elif isinstance(content, Site):
            base.site = content


def _read(path: str, stamp: Stamp, known: SourceFile | None, *, is_site_facts: bool) -> SourceFile:
    if known and known.stamp == stamp:
        return known
    content, problems = read_file(Path(path), is_site_facts=is_site_facts)
    return SourceFile(stamp, known.content if problems and known else content, tuple(problems))


def _with_rows(base: KnowledgeBase, entry_id: str) -> list[str]:
    return [other for other in base.entries if other == entry_id or other.startswith(f"{entry_id}#")]


def _add_entry(base: KnowledgeBase, entry_id: str, entry: Entry, path: str) -> None:
    if entry_id in base.entries:
        for replaced in _with_rows(base, entry_id):
            del base.entries[replaced]
    base.entries.update(expand(entry_id, entry))
    base.origins[entry_id] = path
    base.renamed.update(dict.fromkeys(entry.formerly, entry_id))


def _override(base: KnowledgeBase, file_id: str, override: Override, path: str) -> None:
    target = base.resolve(file_id)
    if not target:
        remedy = "Give the file the path of an entry (see 'hpcmedic kb search'), or delete it."
        base.problems.append(Problem(Path(path), 1, f"There is no entry {file_id} to adjust. {remedy}"))
        return
    for entry_id in _with_rows(base, target):
        if override.disabled:
            del base.entries[entry_id]
            base.disabled.add(entry_id)
        elif override.note:
            base.entries[entry_id] = replace(base.entries[entry_id], note=override.note)
