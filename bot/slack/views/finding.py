"""One finding as blocks: its opening, its advice and its sources."""

from collections.abc import Sequence
from itertools import groupby

from bot.diagnosis import wording
from bot.diagnosis.report import Finding
from bot.entries.model import Actor, Change, Site, Step
from bot.slack.api import Json
from bot.slack.views import blocks as b

TWO_QUOTES_CHARACTERS = 400
SOURCES = 4
CHECKS_ON_FIRST_SCREEN = 2


def opening(finding: Finding) -> list[Json]:
    """The title, the line that shows the fault, its cause, and the site's own note."""
    quote = _quote(finding)
    blocks = [b.header(finding.title), *([b.rich(b.code(quote))] if quote else [])]
    if repeats := wording.repeats_label(finding):
        blocks.append(b.small(b.clip(repeats, 200)))
    blocks.append(b.rich(b.line(*b.prose(finding.cause))))
    if finding.note:
        blocks.append(b.rich(b.labelled("On this cluster: ", finding.note)))
    return blocks


def advice(steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    """What the reader can do without root, then administrators' work."""
    actors: tuple[Actor, ...] = ("user", "admin")
    return [*_preview(steps, changes), *(block for actor in actors for block in _work_of(actor, steps, changes))]


def sources(finding: Finding, site: Site) -> Json:
    links = [(url, _source_name(url)) for url in finding.sources[:SOURCES]]
    links.append((site.docs or "", "this cluster's guide"))
    shown = [f"<{b.escape(url)}|{b.escape(label)}>" for url, label in links if b.is_web_link(url)]
    return b.small_markup(f"`{b.escape(finding.id)}`" + (f"  ·  Sources: {', '.join(shown)}" if shown else ""))


def gist(finding: Finding) -> Json:
    """The cause and the first remedy, by which to choose between entries."""
    remedy = f" {_fix_label(finding.changes[0])}{summary(finding.changes[0])}" if finding.changes else ""
    return b.small(b.clip(f"{finding.cause}{remedy}".replace("`", ""), 700))


def summary(change: Change) -> str:
    """A change in one line."""
    edits = [f"{label} `{' '.join(lines.split())}`" for label, lines in wording.edits(change)]
    what = change.do or next(iter(edits), None) or " ".join(f"Run `{command}`" for command in change.apply[:1])
    return f"{condition}: {what}" if (condition := wording.condition_label(change)) else what


def _quote(finding: Finding) -> str:
    """The first line, and a second if both are short. Two long ones are mostly cuts of the same flattened text."""
    lines = list(dict.fromkeys(line.text for line in finding.evidence[:2]))
    return "\n".join(lines if sum(map(len, lines)) <= TWO_QUOTES_CHARACTERS else lines[:1])


def _preview(steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    """Names the first change at the top, when checks would push it off the first screen."""
    if not changes or sum(step.by in ("user", changes[0].by) for step in steps) <= CHECKS_ON_FIRST_SCREEN:
        return []
    return [b.rich(b.labelled(_fix_label(changes[0]), summary(changes[0])))]


def _fix_label(change: Change) -> str:
    return "Likely fix, for an administrator: " if change.by == "admin" else "Likely fix: "


def _work_of(actor: Actor, steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    # A block for each item, because Slack hides the end of a long block behind "see more".
    own_steps = [step for step in steps if step.by == actor]
    blocks = [_step(number, step) for number, step in enumerate(own_steps, 1)]
    numbered = enumerate((change for change in changes if change.by == actor), len(own_steps) + 1)
    for basis, run in groupby(numbered, key=lambda item: wording.basis_label(item[1])):
        blocks += _changes(list(run), basis)
    return [{"type": "divider"}, b.markup(f"*{wording.ACTOR_LABELS[actor]}*"), *blocks] if blocks else []


def _changes(numbered: Sequence[tuple[int, Change]], basis: str) -> list[Json]:
    """Neighbours that are equally well founded say so once."""
    first, last = numbered[0][0], numbered[-1][0]
    which = f"Steps {first} {'and' if last == first + 1 else 'to'} {last}: " if last > first else ""
    return [*(_change(number, change) for number, change in numbered), b.small(_sentence(which + basis))]


def _step(number: int, step: Step) -> Json:
    return b.rich(b.labelled(f"{number}. ", step.do), *([b.code(step.run)] if step.run else []))


def _change(number: int, change: Change) -> Json:
    condition = wording.condition_label(change)
    elements = [b.labelled(f"{number}. Fix. ", " ".join(filter(None, [condition and f"{condition}:", change.do])))]
    if change.risk:  # before any command that might be copied
        elements.append(b.labelled("Risk: ", change.risk))
    for label, lines in wording.edits(change):
        elements += [b.line(*b.prose(label)), b.code(lines)]
    if change.apply:
        elements += [b.line(b.leaf("Then run"))] * bool(wording.edits(change)) + [b.code("\n".join(change.apply))]
    elements += [b.line(*b.prose(f"For `<{name}>`: {hint}")) for name, hint in change.values.items()]
    return b.rich(*elements, *([b.labelled("To undo: ", change.undo)] if change.undo else []))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _source_name(url: str) -> str:
    """Its host and page; for GitHub, whose name would say nothing, the repository and the file or issue."""
    host, *path = url.partition("//")[2].partition("#")[0].strip("/").split("/")
    place = path[1] if host == "github.com" and len(path) > 2 else host.removeprefix("www.")
    return b.clip("/".join([place, *path[-1:]]), 50)
