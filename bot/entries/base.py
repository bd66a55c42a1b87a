"""The knowledge as it is served: built-in entries under the site's own."""

from dataclasses import dataclass, field
from pathlib import Path

from bot.entries.model import Entry, Override, Site
from bot.entries.problems import Problem, line_of

Stamp = tuple[int, int, int]
"""Changes whenever a file does: its size, modification time and change time."""


@dataclass(frozen=True)
class SourceFile:
    stamp: Stamp
    content: Entry | Override | Site | None
    """While the file has problems, this is what it last held without any."""
    problems: tuple[Problem, ...] = ()


@dataclass
class KnowledgeBase:
    entries: dict[str, Entry] = field(default_factory=dict)
    """By id, with each row of a table as an entry of its own."""
    site: Site = field(default_factory=Site)
    problems: list[Problem] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)
    disabled: set[str] = field(default_factory=set)
    origins: dict[str, str] = field(default_factory=dict)
    """The path of each entry's file. A row is under its table's id."""
    files: dict[str, SourceFile] = field(default_factory=dict)
    """What each path held, so that the next load reads only the files that changed."""

    def resolve(self, entry_id: str) -> str | None:
        """The id under which an entry is served now, given any id that it has had."""
        table, mark, code = entry_id.partition("#")
        spellings = (entry_id, self.renamed.get(entry_id, ""), self.renamed.get(table, "") + mark + code)
        return next((spelling for spelling in spellings if spelling in self.entries), None)

    def locate(self, entry_id: str, *keys: str | int) -> tuple[Path, int]:
        """The file and line of an entry, or of a value in it."""
        from bot.entries.reader import read_yaml  # Slow to import, and never needed for a diagnosis.

        table, _, code = entry_id.partition("#")
        path = Path(self.origins[table])
        return path, line_of(("codes", code, *keys) if code else keys, read_yaml(path).lines)


def system_of(entry_id: str) -> str:
    return entry_id.partition("/")[0]


def table_of(entry_id: str) -> str:
    """The id of a row's table. Any other entry's id is its own."""
    return entry_id.partition("#")[0]
