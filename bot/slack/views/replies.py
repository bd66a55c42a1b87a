"""A Report as a reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.diagnosis import wording
from bot.diagnosis.report import Finding, Report
from bot.entries.model import Change, Site, Step
from bot.slack.api import Json
from bot.slack.views import blocks as b
from bot.slack.views import finding as parts
from bot.slack.views.blocks import Message
from bot.store.threads import ThreadLink

ROOM = b.MESSAGE_CHARACTERS - 600  # leaves space for the mark, and for the lead-in of a trial or shared answer
OTHER_FINDINGS = 3


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What surrounds a Report."""

    site: Site
    answer_id: str = ""
    """Empty when an entry is shown for itself, with no paste."""
    notices: Sequence[str] = ()
    for_users: bool = False
    threads: Sequence[ThreadLink] = ()
    buttons: Sequence[Json] = ()
    unread: Sequence[str] = ()
    """Why some of the files were not read."""


def reply(report: Report, frame: Frame) -> Message:
    if report.verdict == "diagnosed":
        return entry(report.findings[0], frame, others=report.findings[1:])
    if report.verdict == "possible":
        hedge = b.rich(b.line(b.leaf("I am not sure, but it may be this:", italic=True)))
        lead = [*_unexplained(report), hedge]
        message = entry(report.findings[0], frame, others=report.findings[1:], lead=lead, other_label="Or")
        return Message(f"Possibly: {message.text}", message.blocks)
    if report.suspect:
        return _unrecognised(report.suspect.text, frame)
    if frame.unread:
        return b.say("\n".join(frame.unread))
    words = b.markup(f"I see no error here that I can diagnose. {wording.WHAT_TO_PASTE}")  # or its entry is muted
    return Message(
        "Nothing to diagnose", [words, *support(frame.site), b.small_markup("`/kb help` shows what I can do.")]
    )


def _unexplained(report: Report) -> list[Json]:
    words = b.line(b.leaf(wording.UNEXPLAINED_LINE))
    return [b.rich(words, b.code(report.suspect.text))] if report.suspect else []


def entry(
    finding: Finding, frame: Frame, *, others: Sequence[Finding] = (), lead: Sequence[Json] = (), other_label: str = ""
) -> Message:
    """As much of a finding as fits. A button opens the rest."""
    top = [*_notices(frame), *lead, *parts.opening(finding)]
    foot = [parts.sources(finding, frame.site), *_others(finding, others, frame, other_label), *_unread(frame)]
    for steps, changes in _foldings(finding, frame.for_users):
        folded = _folded(finding, steps, changes)
        buttons = [*frame.buttons, *[_open_button("Show all", finding, frame)] * bool(folded)]
        end = [b.actions(*buttons)] if buttons else []
        blocks = [*top, *parts.advice(steps, changes), *folded, *foot]
        if b.size([*blocks, *end]) <= ROOM and len(blocks) < b.MESSAGE_BLOCKS - 4:
            break
    return Message(_headline(finding), [*b.fitting(blocks, ROOM - b.size(end), b.MESSAGE_BLOCKS - 4), *end])


def in_full(finding: Finding, frame: Frame) -> list[Json]:
    advice = parts.advice(finding.steps, finding.changes)
    return [*_notices(frame), *parts.opening(finding), *advice, parts.sources(finding, frame.site)]


def brief(finding: Finding, permalink: str, frame: Frame) -> Message:
    title = b.prose(b.clip(finding.title, 200), bold=True)
    words = b.line(*title, b.leaf(". Others here have just had this too: "), b.link(permalink, "see the full answer"))
    return Message(
        _headline(finding), [*_notices(frame), b.rich(words), b.actions(_open_button("Open", finding, frame))]
    )


def offer(report: Report, frame: Frame) -> Message:
    lead = b.markup("I am not sure what this is, so only you see this. One of these may fit:")
    findings = report.findings[:OTHER_FINDINGS]
    choices = [block for finding in findings for block in (_choice(finding, frame, ""), parts.gist(finding))]
    return Message("Entries that may fit", [*_notices(frame), lead, *choices])


def search_results(findings: Sequence[Finding], frame: Frame) -> list[Json]:
    return [_choice(finding, frame, f"{finding.id}\n") for finding in findings]


def vote_buttons(answer_id: str) -> list[Json]:
    labels = {"solved": "Solved", "stuck": "Still stuck", "wrong": "Wrong diagnosis"}
    return [b.button(label, action, answer_id, primary=action == "solved") for action, label in labels.items()]


def support(site: Site) -> list[Json]:
    contacts = (("Ask for help: ", site.support), ("This cluster's guide: ", site.docs))
    return [b.rich(b.line(b.leaf(label), b.link(text, text))) for label, text in contacts if text]


def _unrecognised(suspect: str, frame: Frame) -> Message:
    lead = b.line(b.leaf("I do not recognise this error. This line looks likeliest to matter:"))
    blocks = [b.rich(lead, b.code(suspect)), b.markup(wording.WHAT_TO_PASTE), *_threads(frame.threads)]
    buttons = [b.actions(*frame.buttons)] if frame.buttons else []
    return Message("I do not recognise this error", [*blocks, *_unread(frame), *support(frame.site), *buttons])


def _threads(threads: Sequence[ThreadLink]) -> list[Json]:
    lead = b.line(b.leaf("These mailing-list threads show the same error. They are unreviewed:"))
    links = [b.line(b.link(thread.url or "", b.clip(thread.subject, 200) or "(no subject)")) for thread in threads]
    return [b.rich(lead, b.bullets(links))] if links else []


def _foldings(finding: Finding, for_users: bool) -> Iterator[tuple[list[Step], list[Change]]]:
    """Ever shorter selections of the advice. The first change goes last."""
    steps = [step for step in finding.steps if step.by == "user" or not for_users]
    changes = [change for change in finding.changes if change.by == "user" or not for_users]
    while steps or changes:
        yield steps, changes
        if len(steps) > max(2, len(changes)) or (steps and len(changes) < 2):
            steps = steps[:-1]
        else:
            changes = changes[:-1]
    yield [], []


def _folded(finding: Finding, steps: Sequence[Step], changes: Sequence[Change]) -> list[Json]:
    hidden = [step.by for step in finding.steps if step not in steps]
    hidden += [change.by for change in finding.changes if change not in changes]
    if not hidden:
        return []
    whose = " for administrators" if set(hidden) == {"admin"} else ""
    return [b.small(f"{len(hidden)} more step{'s' * (len(hidden) > 1)}{whose}: see Show all.")]


def _others(first: Finding, others: Sequence[Finding], frame: Frame, label: str) -> list[Json]:
    following = [other for other in others if other.role == "consequence" and not label]
    apart = [other for other in others if other not in following][:OTHER_FINDINGS]
    lines = [_choice(other, frame, f"{label or wording.ROLE_LABELS[other.role]}: ") for other in apart]
    lines += _consequences(first, following)
    return [{"type": "divider"}, *lines] if lines else []


def _consequences(first: Finding, following: Sequence[Finding]) -> list[Json]:
    """They are only quoted: their titles would name causes that have just been ruled out."""
    shown = {line.text for line in first.evidence}
    quotes = dict.fromkeys(line.text for other in following for line in other.evidence[:1] if line.text not in shown)
    lines = [f"{wording.ROLE_LABELS['consequence']}: {b.clip(quote, 80)}" for quote in quotes]
    return [b.small("\n".join(lines[:OTHER_FINDINGS]))] if lines else []


def _choice(finding: Finding, frame: Frame, label: str) -> Json:
    text = b.plain(label + finding.title.replace("`", ""), 250)
    return {"type": "section", "text": text, "accessory": _open_button("Open", finding, frame)}


def _open_button(label: str, finding: Finding, frame: Frame) -> Json:
    return b.button(label, "open", f"{frame.answer_id} {finding.id}")


def _notices(frame: Frame) -> list[Json]:
    sign = {"type": "emoji", "name": "rotating_light"}
    return [b.rich(b.line(sign, b.leaf(" From staff: ", bold=True), *b.prose(text))) for text in frame.notices[:2]]


def _unread(frame: Frame) -> list[Json]:
    return [b.small(b.clip(" ".join(frame.unread), 500))] if frame.unread else []


def _headline(finding: Finding) -> str:
    """The title, unless values from the paste were filled into it."""
    caught = any(value in finding.title for values in finding.values.values() for value in values)
    return f"Diagnosis: {finding.id}" if caught else finding.title.replace("`", "")
