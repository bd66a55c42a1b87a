"""Finds the entries whose symptoms a message tells in prose.

BM25 proposes entries. Its score cannot say whether any of them fits, so each is then weighed by the words that it
shares with the message. A word weighs its rarity: 1 if only one entry has it.
"""

from collections.abc import Iterable
from functools import lru_cache

from bot.diagnosis import prose
from bot.diagnosis.fulltext import FullText
from bot.diagnosis.terms import term_of, terms_of
from bot.entries.base import KnowledgeBase, system_of
from bot.entries.model import Entry

CANDIDATES = 40
MAX_OUTPUT_LENGTH = 1200

# The weights below were fitted on development cases; docs/measurements.md has the result on unseen ones.
OUTPUT_WEIGHT = 0.5
"""A word from the output says less than one from the prose beside it."""
CAUSE_WEIGHT = 0.5
"""A word shared with an entry's cause says less than one shared with its symptoms."""
SENTENCE_WEIGHT = 0.5
NAMED_SYSTEM_BONUS = 0.15
UNKNOWN_WORD_WEIGHT = 0.65
FULL_STORY_WEIGHT = 5.8
"""A longer story is not expected to have more than this in common with an entry."""
MIN_FIT = 0.45
RUNNER_UP_SHARE = 0.8

MIN_SHARED = 1.2
MORE_WITHOUT_TROUBLE = 0.9
MORE_WITHOUT_CLUSTER = 0.9
MORE_BESIDE_ERROR = 1.2
"""Beside an error that no entry explains, the honest answer is usually that it is unknown."""


class _Story:
    """A message, as weighted terms."""

    def __init__(self, text: str, said: str, fulltext: FullText) -> None:
        self._rarity = rarity = fulltext.rarity
        self.terms = fulltext.known_terms(said)
        shown = terms_of(text) if len(text) - len(said) < MAX_OUTPUT_LENGTH else []
        self._weights = {term: OUTPUT_WEIGHT * rarity[term] for term in shown if term in rarity}
        self._weights |= {term: rarity[term] for term in self.terms if term}
        unknown = UNKNOWN_WORD_WEIGHT * self.terms.count("")
        self._weight = min(FULL_STORY_WEIGHT, self.shared(set(self.terms)) + unknown)
        self.schedulers = prose.named_schedulers(text)

    def shared(self, terms: Iterable[str]) -> float:
        return sum(self._weights.get(term, 0) for term in terms)

    def fit(self, system: str, entry: Entry) -> float:
        """How much of the story the entry accounts for, plus how much of one of its symptoms was told."""
        telling = _telling_terms(entry.title, entry.symptoms)
        in_cause = CAUSE_WEIGHT * self.shared(_term_set(entry.cause) - telling)
        accounted_for = (min(self.shared(telling), self._weight) + in_cause) / self._weight
        sentences = filter(None, map(_term_set, entry.symptoms))
        told = max((self.shared(terms) / sum(map(self._rarity.__getitem__, terms)) for terms in sentences), default=0)
        is_named = system in self.schedulers or term_of(system) in self._weights
        return accounted_for + SENTENCE_WEIGHT * told + NAMED_SYSTEM_BONUS * is_named


def told_symptoms(text: str, fulltext: FullText, base: KnowledgeBase, *, has_error: bool) -> list[str]:
    """The ids that fit, best first."""
    said = prose.prose_of(text)
    if not said or prose.is_no_complaint(said) or not prose.is_by_a_person(said, text):
        return []
    story = _Story(text, said, fulltext)
    if not story.schedulers and prose.names_other_software(text):
        return []
    needed = (
        MIN_SHARED
        + MORE_WITHOUT_TROUBLE * (not prose.tells_of_trouble(said))
        + MORE_WITHOUT_CLUSTER * (not story.schedulers and not prose.names_cluster_software(text))
        + MORE_BESIDE_ERROR * has_error
    )
    ruled_out = prose.SCHEDULERS - story.schedulers if story.schedulers else set()
    proposed = {entry_id: base.entries[entry_id] for entry_id, _ in fulltext.best(story.terms, CANDIDATES, "symptoms")}
    fits = {
        entry_id: story.fit(system_of(entry_id), entry)
        for entry_id, entry in proposed.items()
        if system_of(entry_id) not in ruled_out and story.shared(_telling_terms(entry.title, entry.symptoms)) >= needed
    }
    floor = max(MIN_FIT, RUNNER_UP_SHARE * max(fits.values(), default=0))
    return sorted((entry_id for entry_id in fits if fits[entry_id] >= floor), key=fits.__getitem__, reverse=True)


@lru_cache(maxsize=20_000)
def _term_set(text: str) -> frozenset[str]:
    return frozenset(terms_of(text))


@lru_cache(maxsize=5_000)
def _telling_terms(title: str, symptoms: tuple[str, ...]) -> frozenset[str]:
    return _term_set(title).union(*map(_term_set, symptoms))
