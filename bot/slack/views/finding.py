"""One finding as blocks: its opening, its advice and its sources."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from bot.diagnosis import wording
from bot.diagnosis.report import Finding
from bot.entries.model import Actor, Change, Site, Step
from bot.slack.api import Json
from bot.slack.views import blocks as b

QUOTED_LINES = 2
SOURCES = 4
CHECKS_ON_FIRST_SCREEN = 2


def opening(finding: Finding) -> list[Json]:
    """The title, the line that shows the fault, its cause, and the site's own note."""
    quote = "\n".join(dict.fromkeys(line.text for line in finding.evidence[:QUOTED_LINES]))
    blocks = [b.header(finding.title), *([b.rich(b.code(quote))] if quote else [])]
    if repeats := wording.repeats_label(finding):
        blocks.append(b.small(b.clip(repeats, 200)))
    blocks.append(b.rich(b.line(*b.prose(finding.cause))))
    if finding.note:
        blocks.append(b.rich(b.line(b.leaf("On this cluster: ", bold=True), *b.prose(finding.note))))
    return blocks


def advice(steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    """What the reader can do without root, then administrators' work."""
    actors: tuple[Actor, ...] = ("user", "admin")
    return [*_preview(steps, changes), *(block for actor in actors for block in _work_of(actor, steps, changes))]


def sources(finding: Finding, site: Site) -> Json:
    links = [(url, _host(url)) for url in finding.sources[:SOURCES]] + [(site.docs or "", "this cluster's guide")]
    shown = [f"<{b.escape(url)}|{b.escape(label)}>" for url, label in links if b.is_web_link(url)]
    return b.small_markup(f"`{b.escape(finding.id)}`" + (f"  ·  Sources: {', '.join(shown)}" if shown else ""))


def summary(change: Change) -> str:
    """A change in one line."""
    edits = [f"{label} `{' '.join(lines.split())}`" for label, lines in wording.edits(change)]
    return change.do or next(iter(edits), None) or " ".join(f"Run `{command}`" for command in change.apply[:1])


def _preview(steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    """Names the first change at the top, when checks would push it off the first screen."""
    if not changes or sum(step.by in ("user", changes[0].by) for step in steps) <= CHECKS_ON_FIRST_SCREEN:
        return []
    label = "Likely fix, for an administrator: " if changes[0].by == "admin" else "Likely fix: "
    return [b.rich(b.line(b.leaf(label, bold=True), *b.prose(summary(changes[0]))))]


def _work_of(actor: Actor, steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    # A block for each item, because Slack hides the end of a long block behind "see more".
    items = [_step(step) for step in steps if step.by == actor]
    items += [_change(change) for change in changes if change.by == actor]
    if not items:
        return []
    numbered = [[b.listing([first], "ordered", index), *rest] for index, (first, *rest) in enumerate(items)]
    numbered[0].insert(0, b.line(b.leaf(wording.ACTOR_LABELS[actor], bold=True)))
    return [{"type": "divider"}, *(b.rich(*elements) for elements in numbered)]


def _step(step: Step) -> list[Json]:
    return [b.line(*b.prose(step.do)), *([b.code(step.run)] if step.run else [])]


def _change(change: Change) -> list[Json]:
    condition = wording.condition_label(change)
    words = " ".join(filter(None, [condition and f"{condition}:", change.do]))
    basis = b.leaf(f" ({wording.basis_label(change)})", italic=True)
    elements = [b.line(b.leaf("Fix. ", bold=True), *b.prose(words), basis)]
    for label, lines in wording.edits(change):
        elements += [b.line(*b.prose(label)), b.code(lines)]
    if change.apply:
        elements += [b.line(b.leaf("Then run"))] * bool(wording.edits(change)) + [b.code("\n".join(change.apply))]
    return elements + _cautions(change)


def _cautions(change: Change) -> list[Json]:
    lines = [[b.leaf(f"<{name}>", code=True), *b.prose(f": {hint}")] for name, hint in change.values.items()]
    labelled = (("Risk: ", change.risk), ("To undo: ", change.undo))
    lines += [[b.leaf(label, bold=True), *b.prose(text)] for label, text in labelled if text]
    return [b.line(*[leaf for leaves in lines for leaf in (b.leaf("\n"), *leaves)][1:])] if lines else []


def _host(url: str) -> str:
    return (urlsplit(url).hostname or "link").removeprefix("www.") if b.is_web_link(url) else ""
