"""Entries that a person has yet to finish."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import yaml

from bot.curation.anonymity import anonymise
from bot.curation.pasted_errors import find_error
from bot.curation.phrases import literal, propose_phrase
from bot.errors import InputError

_SCHEMA_LINE = "# yaml-language-server: $schema=../entry.schema.json"

_GUIDE = """\
# To finish: write the cause, put the change in your own words, and keep only the stable part of the phrase.
# Then delete the line "draft: true", move the file to SYSTEM/FAULT.yaml and run: hpcmedic kb check"""
_STEP_HINT = """\
# steps:
#   - do: What to look at, and what the result means.
#     run: a command
"""
_NO_REMEDY = "# Nobody gave a remedy.\n# changes:\n#   - by: user\n#     do: The change.\n#     basis: suggested\n"
MOST_THREADS_NAMED = 5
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
    thread_keys: tuple[str, ...] = ()

    def yaml(self) -> str:
        keys = " ".join(self.thread_keys[:MOST_THREADS_NAMED])
        seen = f"# Threads that show it: {len(self.thread_keys)}. To read: hpcmedic kb thread {keys}\n" if keys else ""
        head = _dump(draft=True, title=self.title, match=_listed(self.phrase), symptoms=_listed(self.symptom))
        change = {"by": "user", "do": self.remedy, "basis": "reported" if self.confirmed else "suggested"}
        changes = _dump(changes=[change]) if self.remedy else _NO_REMEDY
        tail = _dump(sources=list(self.sources), examples=_listed(self.example))
        return f'{_SCHEMA_LINE}\n{_GUIDE}\n{seen}{head}cause: ""\n{_STEP_HINT}{changes}{tail}'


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
        return _shortened(anonymise(_printable(text), people).strip(), most)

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


def _shortened(text: str, most: int) -> str:
    """Ends between words, and shows that there was more."""
    return text if len(text) <= most else text[:most].rsplit(maxsplit=1)[0] + " ..."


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
