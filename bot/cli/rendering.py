"""A Report as terminal text. click drops the colour when the output is piped."""

import os
import shutil
import textwrap
from collections.abc import Iterable, Iterator

import click

from bot.cli.terminal import plain
from bot.diagnosis import wording
from bot.diagnosis.report import Evidence, Finding, Report
from bot.entries.model import Actor, Change, Site, Step

MAX_WIDTH = 110


def echo_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def report_lines(report: Report, site: Site) -> Iterator[str]:
    if report.verdict == "nothing":
        yield "Nothing to diagnose: no failure shows in this text."
    elif report.verdict == "unrecognised":
        yield _styled("Something failed, but no entry fits. The likeliest line:", "yellow")
    else:
        first, *others = report.findings
        yield from finding_lines(first, "Possibly: " if report.verdict == "possible" else "")
        yield from _other_findings(others, is_sure=report.verdict == "diagnosed")
    if report.suspect:
        if report.findings:
            yield from ("", _styled(wording.UNEXPLAINED_LINE, "yellow"))
        yield _quote(report.suspect)
    if report.verdict == "unrecognised":
        yield _prose(wording.WHAT_TO_PASTE)
    if report.verdict != "nothing":
        yield from (
            _prose(f"{label}: {text}") for label, text in (("Help", site.support), ("Site docs", site.docs)) if text
        )


def finding_lines(finding: Finding, hedge: str = "") -> Iterator[str]:
    is_harmless = finding.role == "harmless"
    title = _styled(f"{hedge}{'Harmless: ' * is_harmless}{finding.title}", "green" if is_harmless else "red")
    yield f"{title}  {_dim(finding.id)}"
    yield from map(_quote, finding.evidence[: 1 if finding.count > 1 else None])
    if repeats := wording.repeats_label(finding):
        yield _dim(f"  {repeats}")
    yield from ("", _prose(finding.cause))
    if finding.note:
        yield from ("", _prose(f"At this site: {finding.note}"))
    for actor in ("user", "admin"):
        yield from _work(finding, actor)
    if finding.sources:
        yield from ("", _styled("Sources"), *(f"  {plain(source)}" for source in finding.sources))


def _work(finding: Finding, actor: Actor) -> Iterator[str]:
    items = [
        *(_step(step) for step in finding.steps if step.by == actor),
        *(_change(change) for change in finding.changes if change.by == actor),
    ]
    if items:
        yield from ("", _styled(wording.ACTOR_LABELS[actor]))
    for number, lines in enumerate(items, 1):
        yield f"{number:>3}. " + "\n".join(lines).lstrip()


def _step(step: Step) -> Iterator[str]:
    yield _prose(step.do, 5)
    if step.run:
        yield _code(step.run)


def _change(change: Change) -> Iterator[str]:
    condition = wording.condition_label(change)
    yield _prose(" ".join(filter(None, ("Fix." if not condition else f"Fix. {condition}:", change.do))), 5)
    for label, lines in wording.edits(change):
        yield from (_prose(f"{label}:", 5), _code(lines))
    yield from (_prose(f"<{name}>: {how}", 5) for name, how in change.values.items())
    if change.apply:
        yield from (_prose("Then run:" if wording.edits(change) else "Run:", 5), *map(_code, change.apply))
    if change.risk:
        yield click.style(_prose(f"Risk: {change.risk} To undo: {change.undo}", 5), fg="yellow")
    yield _dim(f"     ({wording.basis_label(change)})")


def _other_findings(findings: list[Finding], *, is_sure: bool) -> Iterator[str]:
    if findings:
        yield from ("", _styled("Also in this text" if is_sure else "Or perhaps") + _dim("  (hpcmedic kb show ID)"))
    for finding in findings:
        label = f"{wording.ROLE_LABELS[finding.role]}: " if is_sure else ""
        place = f", line {finding.evidence[0].line}" if finding.evidence else ""
        yield plain(f"  {label}{finding.title}  ") + _dim(f"{finding.id}{place}")


def _prose(text: str, indent: int = 0) -> str:
    width = min(shutil.get_terminal_size().columns, MAX_WIDTH)
    margin = " " * indent
    return textwrap.fill(
        plain(text),
        width,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _code(text: str) -> str:
    return click.style(textwrap.indent(plain(text), " " * 9), fg="cyan")


def _quote(evidence: Evidence) -> str:
    return _dim(f"  line {evidence.line}: ") + plain(evidence.text)


def _styled(text: str, colour: str | None = None) -> str:
    return click.style(plain(text), fg=colour, bold=True)


def _dim(text: str) -> str:
    return click.style(plain(text), dim=True)
