"""Entries that a person has yet to finish, and the files that hold them."""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

from bot.curation.anonymity import anonymise
from bot.curation.pasted_errors import find_error
from bot.curation.phrases import literal, propose_phrase
from bot.errors import InputError

SCHEMA_LINE = "# yaml-language-server: $schema=../entry.schema.json"

_GUIDE = """\
# To finish: write the cause, put the change in your own words, and keep only the stable part of the phrase.
# Then delete the line "draft: true" and run: hpcmedic kb check"""
_STEP_HINT = """\
# steps:
#   - do: What to look at, and what the result means.
#     run: a command
"""
_NO_REMEDY = "# Nobody gave a remedy.\n# changes:\n#   - by: user\n#     do: The change.\n#     basis: suggested\n"
_SEAL = "# While this draft is unedited, an import may refresh it: "
LONGEST_PASTE = 1_000_000
_LONGEST_REMEDY = 1500
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]")


@dataclass(frozen=True, kw_only=True)
class Draft:
    name: str
    """The file's name, without its ending."""
    title: str
    phrase: str | None = None
    symptom: str | None = None
    example: str | None = None
    remedy: str | None = None
    confirmed: bool = False
    sources: tuple[str, ...] = ()
    threads: int = 0

    def yaml(self) -> str:
        seen = f"# Threads that show it: {self.threads}\n" if self.threads else ""
        head = _dump(draft=True, title=self.title, match=_listed(self.phrase), symptoms=_listed(self.symptom))
        change = {"by": "user", "do": self.remedy, "basis": "reported" if self.confirmed else "suggested"}
        changes = _dump(changes=[change]) if self.remedy else _NO_REMEDY
        tail = _dump(sources=list(self.sources), examples=_listed(self.example))
        return f'{SCHEMA_LINE}\n{_GUIDE}\n{seen}{head}cause: ""\n{_STEP_HINT}{changes}{tail}'


def draft_from_paste(
    paste: str, *, title: str | None = None, remedy: str | None = None, sources: Sequence[str] = ()
) -> Draft:
    """A paste without an error line becomes a symptom, unless it is a lone line: then that is the message."""
    paste = _printable(paste[:LONGEST_PASTE]).strip()
    if not re.search(r"[^\W_]", paste):
        raise InputError("There is nothing to draft from. Paste the error message.")
    error = find_error(paste)
    lines = [error.line] if error else [paste] if "\n" not in paste else []
    return make_draft(lines, told=paste, title=title, remedy=remedy, sources=sources)


def make_draft(
    lines: Sequence[str],
    *,
    told: str,
    title: str | None = None,
    remedy: str | None = None,
    sources: Sequence[str] = (),
    people: Collection[str] = (),
) -> Draft:
    """`lines` are occurrences of one error. Without any, the start of `told` becomes the symptom."""

    def clean(text: str, most: int) -> str:
        # Cut after masking, or a secret that the cut splits would no longer be recognised.
        return anonymise(_printable(text), people)[:most].strip()

    examples = [clean(line, 500) for line in lines]
    phrase = propose_phrase(examples) if examples else None
    symptom = None if phrase else " ".join(clean(told, 300).split())
    heading = " ".join(clean(title or re.sub(r"\{[\w.]+\}", "...", phrase or "") or symptom or "", 100).split())
    return Draft(
        name=slug(heading),
        title=literal(heading),
        phrase=phrase,
        symptom=symptom,
        example=examples[0] if phrase else None,
        remedy=literal(clean(remedy, _LONGEST_REMEDY)) if remedy else None,
        sources=tuple(dict.fromkeys(sources)),
    )


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z\d]{1,20}", text.lower())[:7]) or "draft"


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
    untouched = old is None or old == _sealed(old.rpartition(_SEAL)[0])
    if untouched:
        write_file(path, _sealed(draft.yaml()))
    return path, untouched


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


def _sealed(text: str) -> str:
    return f"{text}{_SEAL}{hashlib.sha256(text.encode()).hexdigest()[:12]}\n"


def _printable(text: str) -> str:
    return "\n".join(line.rstrip() for line in _UNPRINTABLE.sub("", text).expandtabs(4).split("\n"))


def _listed(text: str | None) -> list[str]:
    return [text] if text else []


class _Dumper(yaml.SafeDumper):
    """Writes YAML as the built-in entries do: indented lists, and blocks for text of several lines."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def _dump(**fields: object) -> str:
    present = {key: value for key, value in fields.items() if value}
    return yaml.dump(present, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000) if present else ""
