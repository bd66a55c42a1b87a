"""One finding as blocks: its opening, its advice and its sources."""

from collections.abc import Sequence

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
        blocks.append(b.rich(b.labelled("On this cluster: ", finding.note)))
    return blocks


def advice(steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    """What the reader can do without root, then administrators' work."""
    actors: tuple[Actor, ...] = ("user", "admin")
    return [*_preview(steps, changes), *(block for actor in actors for block in _work_of(actor, steps, changes))]


def sources(finding: Finding, site: Site) -> Json:
    links = [(url, _source_name(url)) for url in finding.sources[:SOURCES]] + [
        (site.docs or "", "this cluster's guide")
    ]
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
    return [b.rich(b.labelled(label, summary(changes[0])))]


def _work_of(actor: Actor, steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    # A block for each item, because Slack hides the end of a long block behind "see more".
    own_steps = [step for step in steps if step.by == actor]
    blocks = [_step(number, step) for number, step in enumerate(own_steps, 1)]
    for number, change in enumerate((change for change in changes if change.by == actor), len(own_steps) + 1):
        blocks += [_change(number, change), b.small(_sentence(wording.basis_label(change)))]
    return [{"type": "divider"}, b.markup(f"*{wording.ACTOR_LABELS[actor]}*"), *blocks] if blocks else []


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
    """Its host; for GitHub, which would say nothing, the repository and the file or issue."""
    host, *path = url.partition("//")[2].partition("#")[0].strip("/").split("/")
    return b.clip(f"{path[1]}/{path[-1]}" if host == "github.com" and len(path) > 2 else host.removeprefix("www."), 50)
