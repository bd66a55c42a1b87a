"""Finds every phrase of the base in one pass over the text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation
from rapidfuzz.distance import OSA

from bot.diagnosis.company import Company
from bot.diagnosis.literal import MIN_REPAIRABLE, Literal, Reach
from bot.diagnosis.passage import Passage
from bot.diagnosis.phrase import Match, compile_phrase
from bot.entries.base import KnowledgeBase
from bot.entries.model import Entry, Rule
from bot.entries.tables import rules_of

PIECE_LETTERS = 15
CROWDED = 100
"""With more proposals than this, it pays to ask first whether the rest of the phrase is in the window at all."""

Anchors = list[tuple[int, Reach]]


class Hit(NamedTuple):
    entry_id: str
    rule: Rule
    match: Match


class PhraseIndex:
    """Aho-Corasick on pieces of each phrase proposes places; the phrase itself then confirms them.

    A phrase is proposed by its first piece and, in case that one holds a typo, by its second.
    """

    def __init__(self, base: KnowledgeBase) -> None:
        self.rules: dict[str, list[tuple[str, Rule]]] = defaultdict(list)
        for entry_id, entry in base.entries.items():
            for rule in rules_of(entry):
                self.rules[rule.phrase].append((entry_id, replace(rule, unless=rule.unless + entry.unless)))
        proposals: dict[bytes, list[tuple[str, bytes]]] = defaultdict(list)
        for written in self.rules:
            for piece, lead in _pieces(compile_phrase(written).anchor.text):
                proposals[piece].append((written, lead))
        self._pieces, self._proposals = list(proposals), list(proposals.values())
        self.vocabulary = _vocabulary(base)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_automaton"}

    @cached_property
    def _automaton(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(self._pieces, implementation=Implementation.ContiguousNFA)

    def hits(self, passage: Passage) -> list[Hit]:
        hits, company = [], Company(passage, self.vocabulary)
        for written, anchors in self._anchored(passage):
            rules = self.rules[written]
            if len(anchors) > CROWDED:
                rules = [(entry_id, narrow) for entry_id, rule in rules if (narrow := company.narrowed(rule))]
            for found in self._completed(passage, written, anchors) if rules else ():
                hits += [Hit(entry_id, rule, found) for entry_id, rule in rules if not company.objection(rule, found)]
        return hits

    def matches(self, passage: Passage) -> Iterator[tuple[str, Match]]:
        """Every phrase that starts in the passage's core, whatever its company."""
        for written, anchors in self._anchored(passage):
            yield from ((written, found) for found in self._completed(passage, written, anchors))

    def _anchored(self, passage: Passage) -> Iterator[tuple[str, Anchors]]:
        """Phrases, each with the places where its anchor matches."""
        places: dict[int, list[int]] = defaultdict(list)
        for piece, start, _ in self._automaton.find_matches_as_indexes(passage.folded, overlapping=True):
            places[piece].append(start)
        for piece, starts in places.items():
            followed: dict[tuple[Literal, bytes], Anchors] = {}
            leads: dict[bytes, list[int]] = {}
            for written, lead in self._proposals[piece]:
                if lead and not leads:
                    leads = _what_precedes(passage.folded, starts)
                tried = _typo_starts(leads, lead) if lead else starts
                if not tried or (len(tried) > CROWDED and not compile_phrase(written).may_be_in(passage)):
                    continue
                anchor = compile_phrase(written).anchor
                if (anchors := followed.get((anchor, lead))) is None:
                    anchors = [(at, reach) for at in tried if (reach := anchor.follow(passage, at, self.vocabulary))]
                    followed[anchor, lead] = anchors
                if anchors:
                    yield written, anchors

    def _completed(self, passage: Passage, written: str, anchors: Anchors) -> Iterator[Match]:
        phrase = compile_phrase(written)
        for start, reach in anchors:
            found = phrase.complete(passage, start, reach, self.vocabulary)
            if found and passage.offsets[found.start] in passage.core:
                yield found


def _pieces(anchor: bytes) -> list[tuple[bytes, bytes]]:
    """Each piece, with the letters that lead up to it."""
    if len(anchor) < MIN_REPAIRABLE:
        return [(anchor, b"")]
    size = min(PIECE_LETTERS, len(anchor) // 2)
    return [(anchor[:size], b""), (anchor[size : 2 * size], anchor[:size])]


def _what_precedes(folded: bytes, starts: list[int]) -> dict[bytes, list[int]]:
    """A piece's places, by the letters before it. Repeats of a message then cost one comparison."""
    grouped = defaultdict(list)
    for start in starts:
        grouped[folded[max(0, start - PIECE_LETTERS - 1) : start]].append(start)
    return grouped


def _typo_starts(places: dict[bytes, list[int]], lead: bytes) -> list[int]:
    """Where a phrase may begin if a letter of its lead was dropped, changed or doubled."""
    head, tail = lead[:4], lead[-4:]  # One typo spares one of them.
    return [
        start - length
        for before, starts in places.items()
        if (before.endswith(tail) or head in before) and not before.endswith(lead)
        for length in range(len(lead) - 1, min(len(lead) + 1, len(before)) + 1)
        if before[-length] == lead[0] and OSA.distance(lead, before[-length:]) == 1
        for start in starts
    ]


def _vocabulary(base: KnowledgeBase) -> frozenset[bytes]:
    text = " ".join(text for entry in base.entries.values() for text in _texts(entry))
    return frozenset(re.findall(rb"[a-z0-9]+", text.encode().lower()))


def _texts(entry: Entry) -> Iterator[str]:
    yield from (entry.title, entry.cause, *entry.symptoms)
    yield from (rule.phrase for rule in rules_of(entry))
    yield from (step.do for step in entry.steps)
