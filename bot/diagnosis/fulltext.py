"""Full-text search over the entries, tolerant of typos."""

import math
import sqlite3
import threading
from collections import Counter
from itertools import groupby
from operator import itemgetter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.diagnosis.terms import term_of, terms_of, words_of
from bot.entries.base import KnowledgeBase
from bot.entries.model import Entry
from bot.entries.tables import rules_of

MIN_TYPO_LENGTH = 5
MAX_QUERY_TERMS = 80


def _columns(entry_id: str, entry: Entry) -> tuple[str, ...]:
    phrases = " ".join(rule.phrase for rule in rules_of(entry))
    settings = " ".join(change.set or change.add or "" for change in entry.changes)
    return f"{entry_id} {entry.title}", " ".join(entry.symptoms), phrases, f"{entry.cause} {settings}"


class FullText:
    """An FTS5 table in memory. Terms are stemmed beforehand, so that callers can weigh the same terms."""

    def __init__(self, base: KnowledgeBase) -> None:
        self._ids = list(base.entries)
        columns = [_columns(entry_id, entry) for entry_id, entry in base.entries.items()]
        rows = [[terms_of(column) for column in row] for row in columns]
        counts = Counter(term for row in rows for term in set().union(*row))
        self.rarity = {term: math.log(1 + len(rows) / count, 1 + len(rows)) for term, count in counts.items()}
        spellings = sorted({word for row in columns for word in words_of(" ".join(row))})
        self._spellings = {initial: list(words) for initial, words in groupby(spellings, itemgetter(0))}
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute("CREATE VIRTUAL TABLE entries USING fts5(title, symptoms, phrases, cause, content='')")
        self._database.executemany(
            "INSERT INTO entries(rowid, title, symptoms, phrases, cause) VALUES (?, ?, ?, ?, ?)",
            [(number, *map(" ".join, row)) for number, row in enumerate(rows)],
        )
        self._database.commit()

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_lock": None, "_database": self._database.serialize()}

    def __setstate__(self, state: dict[str, bytes]) -> None:
        vars(self).update(state)
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.deserialize(state["_database"])

    def known_terms(self, text: str) -> list[str]:
        """The text's terms in order, with typos mended. A word that the base lacks becomes ''."""
        return [term_of(word) if term_of(word) in self.rarity else self._mend(word) for word in words_of(text)]

    def _mend(self, word: str) -> str:
        if len(word) < MIN_TYPO_LENGTH or not word.isalpha():
            return ""
        near = process.extractOne(word, self._spellings.get(word[0], []), scorer=OSA.distance, score_cutoff=1)
        return term_of(near[0]) if near else ""

    def best(self, terms: list[str], limit: int, column: str = "entries") -> list[tuple[str, float]]:
        """The ids that fit best by BM25, with their scores."""
        wanted = sorted(set(terms) - {""}, key=lambda term: (-self.rarity[term], term))[:MAX_QUERY_TERMS]
        if not wanted:
            return []
        query = f"SELECT rowid, -bm25(entries, 3, 4, 2, 1) AS score FROM entries WHERE {column} MATCH ?"
        with self._lock:
            rows = self._database.execute(
                f"{query} ORDER BY score DESC LIMIT ?", (" OR ".join(f'"{term}"' for term in wanted), limit)
            ).fetchall()
        return [(self._ids[number], score) for number, score in rows]
