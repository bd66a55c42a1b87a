"""Diagnoses a message's files, and weighs them against its text."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.diagnosis.report import Report
from bot.entries.model import Role
from bot.errors import InputError
from bot.reading import MAX_TEXT_BYTES, read_chunks
from bot.slack.api import Later, Refused
from bot.slack.context import Bot
from bot.slack.incoming.downloads import download
from bot.slack.incoming.screenshots import screenshot_text
from bot.slack.incoming.text import email_text, file_reference
from bot.slack.tasks import File

PATIENCE_SECONDS = 120  # after which the rest of the message is answered without a file that will not come
_SURENESS = ("diagnosed", "possible", "unrecognised", "nothing")


@dataclass(frozen=True)
class Reading:
    report: Report
    unread: tuple[str, ...] = ()
    """For each file that could not be read, why."""


def read(bot: Bot, of_text: Report, files: Sequence[File], *, asked: bool = True) -> Reading:
    reports, unread = [], []
    for file in files:
        try:
            reports.append(_read_file(bot, file))
        except Later:
            if time.time() - file.seen < PATIENCE_SECONDS:
                raise
            unread.append(f"I could not get {file.name} from Slack. Paste the error instead.")
        except InputError as error:
            if asked or "octet-stream" not in file.mimetype:  # which may be anything, shared for any reason
                unread.append(str(error))
    return Reading(_combined(bot, [*reports, of_text]), tuple(dict.fromkeys(unread)))


def _combined(bot: Bot, reports: Sequence[Report]) -> Report:
    """The surest report, but never "harmless" beside a failure. The engine settles a tie, by ranking their quotes."""
    is_failing = any(report.suspect or _rests_on(report) not in (None, "harmless") for report in reports)
    best = surest(report for report in reports if not (is_failing and _is_all_clear(report)))
    if len(best) == 1 or not best[0].findings:
        return best[0]
    quoted = [line.text for report in best for finding in report.findings for line in finding.evidence]
    order = [finding.id for finding in bot.diagnose("\n".join(quoted)).findings]
    best.sort(key=lambda report: [*order, report.findings[0].id].index(report.findings[0].id))
    findings = {finding.id: finding for report in reversed(best) for finding in report.findings}
    ids = dict.fromkeys(finding.id for report in best for finding in report.findings)
    return replace(best[0], findings=tuple(findings[entry_id] for entry_id in ids))


def _rests_on(report: Report) -> Role | None:
    return next((finding.role for finding in report.findings if finding.evidence), None)


def _is_all_clear(report: Report) -> bool:
    return report.verdict == "diagnosed" and _rests_on(report) == "harmless"


def surest(reports: Iterable[Report]) -> list[Report]:
    ranked = sorted(reports, key=lambda report: _SURENESS.index(report.verdict))
    return [report for report in ranked if report.verdict == ranked[0].verdict]


def _read_file(bot: Bot, file: File) -> Report:
    if file.url is None and not file.external:
        with suppress(Refused):
            details = bot.api.call("files.info", file=file.id)["file"] or {}
            if email := email_text(details):
                return bot.diagnose(email)
            file = file_reference(details)
    if file.url is None and not file.external:
        raise InputError(f"Slack would not tell me where {file.name} is. Paste the error instead.")
    if file.size > MAX_TEXT_BYTES:
        raise InputError(f"{file.name} is over {MAX_TEXT_BYTES >> 20} MB. Give the part around the failure.")
    with download(bot, file) as stream:
        if file.mimetype.startswith("image/"):
            return bot.diagnose(screenshot_text(stream, file.name))
        return bot.engine.diagnose_stream(read_chunks(stream, file.name), muted=bot.muted)
