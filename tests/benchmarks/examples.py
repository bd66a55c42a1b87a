"""Pastes to feed the Slack benchmarks."""

import random

from tests.benchmarks.cases import read_cases


def diagnosed_pastes(engine, count, cases=None):
    """Pairs of a paste and its entry's id, drawn from a cases file or else from the entries' own examples."""
    examples = [text for _, entry in sorted(engine.base.entries.items()) for text in entry.examples]
    texts = [case["paste"] for case in read_cases(cases)] if cases else examples
    reports = ((text, engine.diagnose(text)) for text in texts)
    pairs = [(text, report.findings[0].id) for text, report in reports if report.verdict == "diagnosed"]
    random.Random(0).shuffle(pairs)
    return [pairs[number % len(pairs)] for number in range(count)]
