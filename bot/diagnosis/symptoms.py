"""Finds the entries whose symptoms a message tells in prose."""

from bot.diagnosis.fulltext import FullText, terms_of
from bot.entries.base import KnowledgeBase

CANDIDATES = 12
MIN_COVERAGE = 0.6


def told_symptoms(text: str, fulltext: FullText, base: KnowledgeBase) -> list[tuple[str, float]]:
    terms = fulltext.known_terms(text)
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
