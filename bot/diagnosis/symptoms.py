"""Finds the entries whose symptoms a message tells in prose.

BM25 proposes entries. Its score cannot say whether any of them fits, so each is then weighed on how much of
one of its symptoms was told, and on how much of what was told it accounts for.
"""

from collections.abc import Iterable
from functools import lru_cache

from bot.diagnosis.fulltext import FullText
from bot.diagnosis.prose import other_schedulers, prose_of, tells_of_trouble
from bot.diagnosis.terms import terms_of
from bot.entries.base import KnowledgeBase, system_of
from bot.entries.model import Entry

CANDIDATES = 25
MIN_FIT = 0.40
MIN_SHARED_TERMS = 3
CAUSE_WEIGHT = 0.5
"""A word shared with an entry's cause says less than one shared with its symptoms."""
OUTPUT_WEIGHT = 0.5
"""So does a word from the output pasted beside the prose."""
MAX_OUTPUT_LENGTH = 1200
UNKNOWN_RARITY = 5.0
TELLING_MASS = 45.0
"""About eight rare words. A longer story is not expected to have more in common with an entry."""


def told_symptoms(text: str, fulltext: FullText, base: KnowledgeBase) -> list[tuple[str, float]]:
    """The ids that fit, best first, each with its fit from 0 to 1."""
    prose = prose_of(text)
    if not tells_of_trouble(prose):
        return []
    said = fulltext.known_terms(prose)
    shown = terms_of(text) if len(text) - len(prose) < MAX_OUTPUT_LENGTH else []
    weights = {term: OUTPUT_WEIGHT * fulltext.rarity[term] for term in shown if term in fulltext.rarity}
    weights |= {term: fulltext.rarity[term] for term in said if term}
    story_mass = min(TELLING_MASS, _mass(set(said), weights) + UNKNOWN_RARITY * said.count(""))
    ruled_out = other_schedulers(text)
    fits = [
        (entry_id, _fit(base.entries[entry_id], weights, story_mass, fulltext.rarity))
        for entry_id, _ in fulltext.best(said, CANDIDATES, "symptoms")
        if system_of(entry_id) not in ruled_out
    ]
    return sorted((pair for pair in fits if pair[1] >= MIN_FIT), key=lambda pair: -pair[1])


@lru_cache(maxsize=20_000)
def _term_set(text: str) -> frozenset[str]:
    return frozenset(terms_of(text))


def _mass(terms: Iterable[str], weights: dict[str, float]) -> float:
    return sum(weights.get(term, 0) for term in terms)


def _fit(entry: Entry, weights: dict[str, float], story_mass: float, rarity: dict[str, float]) -> float:
    symptoms = [terms for terms in map(_term_set, entry.symptoms) if terms]
    telling = _term_set(entry.title).union(*symptoms)
    if len(telling & weights.keys()) < MIN_SHARED_TERMS or not symptoms:
        return 0
    symptom_told = max(_mass(terms, weights) / _mass(terms, rarity) for terms in symptoms)
    shared = _mass(telling, weights) + CAUSE_WEIGHT * _mass(_term_set(entry.cause) - telling, weights)
    return (symptom_told + min(1, shared / story_mass)) / 2
