"""Reads the input once, and keeps what ranking needs: a tally for each entry, and the unexplained errors."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.diagnosis.excerpt import Excerpt
from bot.diagnosis.index import Hit, PhraseIndex
from bot.diagnosis.passage import Passage, passages
from bot.diagnosis.phrase import compile_phrase
from bot.diagnosis.suspects import Severity, suspects
from bot.entries.model import Entry
from bot.entries.precedence import gives_way

MAX_EVIDENCE = 3
MAX_VALUES = 12
MAX_SIGHTINGS_READ = 100
"""Further repeats are only counted."""
COMPANY_WORTH = 10
"""How many letters of specificity it adds to a phrase that its company is there too."""
WRAP_REACH = 25
"""An 'error:' this close before a phrase belongs to it, even on the line above."""
OPENING_BYTES = 8000


@dataclass
class Tally:
    """All the sightings of one entry."""

    entry_id: str
    entry: Entry
    phrase: str
    strength: int
    """How specific its first sighting is, in letters."""
    is_doubtful: bool = True
    """Every sighting was cut off before the words that tell it from another entry."""
    excerpts: list[Excerpt] = field(default_factory=list)
    values: dict[str, dict[str, Excerpt]] = field(default_factory=dict)
    phrase_counts: dict[str, int] = field(default_factory=dict)

    @property
    def count(self) -> int:
        """One message may hold several of an entry's phrases, so repeats are counted phrase by phrase."""
        return max(self.phrase_counts.values())


class Scan:
    def __init__(self, index: PhraseIndex, entries: dict[str, Entry]) -> None:
        self._index, self._entries = index, entries
        self.tallies: dict[str, Tally] = {}
        self.overshadowed: dict[str, str] = {}
        """Entries whose words were only part of another's longer match."""
        self.unexplained: dict[Severity, Excerpt] = {}
        """For each severity, the first line that no phrase accounts for."""
        self.opening = ""
        self.letters = 0

    def read(self, chunks: Iterable[bytes]) -> "Scan":
        for passage in passages(chunks):
            self.opening = self.opening or passage.raw[:OPENING_BYTES].decode(errors="replace")
            self.letters += len(passage.folded)
            hits = sorted(self._index.hits(passage), key=lambda hit: (hit.match.start, -_strength(hit)))
            for cluster in _overlapping(hits):
                self._count_cluster(passage, cluster)
            if Severity.ERROR not in self.unexplained and not self._has_plain_cause():
                self._note_unexplained(passage, hits)
        return self

    def _has_plain_cause(self) -> bool:
        return any(
            tally.entry.role == "cause" and tally.entry.weight == "normal" and not tally.is_doubtful
            for tally in self.tallies.values()
        )

    def _count_cluster(self, passage: Passage, cluster: list[Hit]) -> None:
        """Count each entry once for a stretch of text, unless another explains more of the same words."""
        kept: dict[str, list[Hit]] = {}
        for hit in cluster:
            rivals = (other for other in cluster if self._overshadows(other, hit))
            if len(cluster) > 1 and (rival := next(rivals, None)):
                self.overshadowed[hit.entry_id] = rival.entry_id
            else:
                kept.setdefault(hit.entry_id, []).append(hit)
        for hits in kept.values():
            self._count(passage, hits, is_doubtful=len(kept) > 1 and all(hit.match.is_cut for hit in hits))

    def _overshadows(self, rival: Hit, hit: Hit) -> bool:
        if rival.entry_id == hit.entry_id or rival.match.is_cut:
            return False
        completes_cut = hit.match.is_cut and rival.match.letters >= hit.match.letters
        if not (completes_cut or self._encloses(rival, hit)):
            return False
        return not gives_way(rival.entry_id, hit.entry_id, self._entries)

    def _encloses(self, rival: Hit, hit: Hit) -> bool:
        # A generic message may hold its own cause in a hole, so only the literals count.
        start, end = hit.match.spans[0]
        if _strength(rival) <= _strength(hit) or not any(a <= start and end <= b for a, b in rival.match.spans):
            return False
        return self._entries[rival.entry_id].role != "fallback" or self._entries[hit.entry_id].role != "cause"

    def _count(self, passage: Passage, hits: list[Hit], *, is_doubtful: bool) -> None:
        best = max(hits, key=_strength)
        tally = self.tallies.get(best.entry_id)
        if not tally:
            tally = Tally(best.entry_id, self._entries[best.entry_id], best.rule.phrase, _strength(best))
            self.tallies[best.entry_id] = tally
        repeats = tally.phrase_counts[best.rule.phrase] = tally.phrase_counts.get(best.rule.phrase, 0) + 1
        tally.is_doubtful &= is_doubtful
        if repeats <= MAX_SIGHTINGS_READ:
            _keep_details(tally, passage, best, hits)

    def _note_unexplained(self, passage: Passage, hits: list[Hit]) -> None:
        starts = [passage.offsets[hit.match.start] for hit in hits]
        for suspect in suspects(passage):
            if suspect.severity in self.unexplained:
                continue
            before = bisect_left(starts, max(suspect.end, suspect.word + WRAP_REACH)) - 1
            if before < 0 or passage.offsets[hits[before].match.end - 1] < suspect.start:
                self.unexplained[suspect.severity] = Excerpt.of(passage, suspect.word, suspect.word)


def _keep_details(tally: Tally, passage: Passage, best: Hit, hits: list[Hit]) -> None:
    excerpt = Excerpt.of(passage, passage.offsets[best.match.start], passage.offsets[best.match.end - 1] + 1)
    is_new_phrase = tally.phrase_counts[best.rule.phrase] == 1
    if is_new_phrase or len(tally.excerpts) < MAX_EVIDENCE:
        # Evidence shows each different message before any repeat.
        tally.excerpts.insert(len(tally.phrase_counts) - 1 if is_new_phrase else MAX_EVIDENCE, excerpt)
    for hit in hits:
        for name, value in compile_phrase(hit.rule.phrase).values(passage, hit.match):
            seen = tally.values.setdefault(name, {})
            if len(seen) < MAX_VALUES:
                seen.setdefault(value, excerpt)


def _strength(hit: Hit) -> int:
    return hit.match.letters + COMPANY_WORTH * (len(hit.rule.with_all) + bool(hit.rule.with_any))


def _overlapping(hits: list[Hit]) -> list[list[Hit]]:
    """Groups of hits that share text with the group's first."""
    clusters: list[list[Hit]] = []
    for hit in hits:
        if clusters and hit.match.start < clusters[-1][0].match.end:
            clusters[-1].append(hit)
        else:
            clusters.append([hit])
    return clusters
