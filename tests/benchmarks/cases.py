"""Labelled cases, and the rules that grade an answer to one."""

import json
from pathlib import Path

EVIDENCE_ITEMS = 3
EVIDENCE_LENGTH = 500
ADVICE_LENGTH = 3000


def read_cases(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").split("\n") if line.strip()]


def has_line(case, evidence):
    paste = case["paste"]
    key_lines = {
        paste.count("\n", 0, start) + 1
        for key in case["key"]
        for start in range(len(paste))
        if paste.startswith(key, start)
    }
    return any(
        item["line"] in key_lines or any(key in item["text"][:EVIDENCE_LENGTH] for key in case["key"])
        for item in evidence[:EVIDENCE_ITEMS]
    )


def has_remedy(case, finding):
    advice = json.dumps([finding[part] for part in ("title", "cause", "steps", "changes")], ensure_ascii=False)
    return any(term.lower() in advice[:ADVICE_LENGTH].lower() for term in case["fix_terms"])


def outcome(case, report):
    """Grade a report in the form that `diagnose --json` prints. Only its first finding counts."""
    verdict, first = report["verdict"], next(iter(report["findings"]), None)
    if case["kind"] == "none":
        return f"alarm ({verdict})" if first and first["role"] != "harmless" else "quiet"
    if case["kind"] == "symptom":
        return "silent" if not first else "right" if has_remedy(case, first) else "wrong"
    if verdict != "diagnosed":
        return "silent"
    return ("wrong", "partly", "right")[has_line(case, first["evidence"]) + has_remedy(case, first)]


def points_at_root(case, report):
    """Whether the first finding's evidence, or the suspect, is the root line."""
    suspect = [report["suspect"]] if report["suspect"] else []
    return has_line(case, suspect) or any(has_line(case, first["evidence"]) for first in report["findings"][:1])
