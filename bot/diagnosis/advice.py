"""Fills an entry's holes with what the paste showed."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.diagnosis.report import Finding
from bot.diagnosis.scan import MAX_EVIDENCE, Tally
from bot.diagnosis.secrets import mask
from bot.diagnosis.site_facts import applies
from bot.entries.holes import fill_holes
from bot.entries.model import Change, Entry, Site, Step

MAX_VALUE_LENGTH = 200
# A word, number, host or path: nothing that a shell would expand or a program take for an option.
_PLAIN = re.compile(r"(?:[A-Za-z0-9_/]|\.{1,2}/|\.\w)[A-Za-z0-9_./:@+,-]*")


class _Filler:
    def __init__(self, values: Mapping[str, tuple[str, ...]]) -> None:
        self._values = values

    def _in_prose(self, name: str) -> str:
        return ", ".join(self._values.get(name, ())) or f"<{name}>"

    def _in_command(self, name: str) -> str:
        return next(filter(_PLAIN.fullmatch, self._values.get(name, ())[:1]), f"<{name}>")

    def prose(self, text: str) -> str:
        if "{" not in text:
            return text
        # What stands in backticks gets copied into a shell, like any command.
        parts = text.split("`")
        return "`".join(fill_holes(part, self._in_command if n % 2 else self._in_prose) for n, part in enumerate(parts))

    def command(self, text: str) -> str:
        return fill_holes(text, self._in_command)

    def step(self, step: Step) -> Step:
        return Step(do=self.prose(step.do), run=step.run and self.command(step.run), by=step.by)

    def change(self, change: Change) -> Change:
        return replace(
            change,
            do=change.do and self.prose(change.do),
            when=change.when and self.prose(change.when),
            file=change.file and self.command(change.file),
            where=change.where and self.prose(change.where),
            set=change.set and self.command(change.set),
            add=change.add and self.command(change.add),
            remove=change.remove and self.command(change.remove),
            values={name: self.prose(how) for name, how in change.values.items() if self._in_command(name)[0] == "<"},
            apply=tuple(map(self.command, change.apply)),
            risk=change.risk and self.prose(change.risk),
            undo=change.undo and self.prose(change.undo),
        )


def advise(entry_id: str, entry: Entry, site: Site, tally: Tally | None = None) -> Finding:
    """Without a tally, the reader sees a placeholder in every hole."""
    values = _shareable_values(tally) if tally else {}
    _, is_row, code = entry_id.partition("#")
    fill = _Filler({"code": (code,), **values} if is_row else values)
    changes = [fill.change(change) for change in entry.changes if applies(change, entry_id, site)]
    return Finding(
        id=entry_id,
        title=fill.command(entry.title),
        role=entry.role,
        cause=fill.prose(entry.cause),
        evidence=tuple(dict.fromkeys(excerpt.quote() for excerpt in tally.excerpts[:MAX_EVIDENCE])) if tally else (),
        count=tally.count if tally else 0,
        values=values,
        note=entry.note and fill.prose(entry.note),
        steps=tuple(sorted(map(fill.step, entry.steps), key=lambda step: step.by == "admin")),
        changes=tuple(sorted(changes, key=lambda change: change.by == "admin")),
        sources=entry.sources,
    )


def _shareable_values(tally: Tally) -> dict[str, tuple[str, ...]]:
    shareable = {}
    for name, seen in tally.values.items():
        safe = [
            value
            for value, excerpt in seen.items()
            if len(value) <= MAX_VALUE_LENGTH
            and value.isprintable()
            and "`" not in value
            and mask(value) == value
            and not any(value in secret or secret in value for secret in excerpt.secrets())
        ]
        if safe:
            shareable[name] = tuple(sorted(safe, key=int) if all(map(str.isdecimal, safe)) else safe)
    return shareable
