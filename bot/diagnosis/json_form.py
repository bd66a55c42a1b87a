"""A Report as the JSON that `diagnose --json` prints."""

from dataclasses import asdict
from typing import Any

from bot.diagnosis.report import Finding, Report


def report_json(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict,
        "suspect": asdict(report.suspect) if report.suspect else None,
        "findings": [finding_json(finding) for finding in report.findings],
    }


def finding_json(finding: Finding) -> dict[str, Any]:
    """A step or change shows only the fields that it has."""
    return {
        **vars(finding),
        "evidence": [vars(evidence) for evidence in finding.evidence],
        "steps": [_present(step) for step in finding.steps],
        "changes": [_present(change) for change in finding.changes],
    }


def _present(item: object) -> dict[str, Any]:
    return {name: value for name, value in vars(item).items() if value}
