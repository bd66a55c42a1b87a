"""Finds the entries whose symptoms a message tells in prose."""

import re
from collections.abc import Iterator

from bot.diagnosis.fulltext import FullText, terms_of
from bot.entries.base import KnowledgeBase

CANDIDATES = 12
MIN_COVERAGE = 0.6
MIN_PROSE_WORDS = 3
MIN_PROSE_SHARE = 0.6

_PLAIN_WORD = re.compile(r"""(?<!\S)[("`]?[A-Za-z][a-zA-Z'\u2019-]*[.,;!?)"`]*(?!\S)""")
_LOG_LINE = re.compile(r"[\s>]*(?:\[|\d+[-/:.]\d|\w{3} +\d+ \d\d:|\d{3} \(|\S+: (?:error|fatal|debug|warning)\b)")


def prose_lines(text: str) -> Iterator[str]:
    """What a person wrote, as opposed to a log or a table, whose words would fit any symptom by chance."""
    for line in re.split(r"[\n\x0b]", text):
        words = len(_PLAIN_WORD.findall(line))
        if words >= max(MIN_PROSE_WORDS, MIN_PROSE_SHARE * len(line.split())) and not _LOG_LINE.match(line):
            yield line


def told_symptoms(text: str, fulltext: FullText, base: KnowledgeBase) -> list[tuple[str, float]]:
    terms = fulltext.known_terms(" ".join(prose_lines(text)))
    present = set(terms)
    scored = []
    for entry_id, _ in fulltext.best(terms, CANDIDATES, "symptoms"):
        coverage = 0.0
        for symptom in base.entries[entry_id].symptoms:
            wanted = set(terms_of(symptom))
            if len(wanted & present) >= 3:
                weight = fulltext.rarity.__getitem__
                coverage = max(coverage, sum(map(weight, wanted & present)) / sum(map(weight, wanted)))
        if coverage >= MIN_COVERAGE:
            scored.append((entry_id, coverage))
    return sorted(scored, key=lambda pair: -pair[1])
