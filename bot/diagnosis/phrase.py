"""A phrase: literals with holes between them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.diagnosis.gap import Gap
from bot.diagnosis.literal import Literal, Reach, Vocabulary
from bot.diagnosis.passage import Passage
from bot.entries.holes import split_holes

SHORT_PHRASE = 16
_HEAD_LETTERS = 6
_MARGINS = re.compile(r"([^A-Za-z0-9]*)(.*[A-Za-z0-9])([^A-Za-z0-9]*)", re.DOTALL)
_MARKS = "()[]=:"

Span = tuple[int, int]

_literal = cache(Literal)  # Phrases with the same words share them, and so share the work of finding them.


class Match(NamedTuple):
    spans: list[Span]
    """Where each literal stands in the folded text."""
    letters: int
    is_cut: bool

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]


class Phrase:
    def __init__(self, written: str) -> None:
        self.literals: list[Literal] = []
        self._gaps = [Gap()]  # One before each literal, and one after the last.
        fixed_texts, holes = split_holes(written)
        for number, fixed in enumerate(fixed_texts):
            if number:
                self._gaps[-1].add_hole(holes[number - 1])
            self._add_fixed(fixed, after_hole=number > 0, before_hole=number < len(holes))
        lengths = [len(literal.text) for literal in self.literals]
        self._anchor_number = lengths.index(max(lengths))
        self.anchor = self.literals[self._anchor_number]
        """The longest literal, by which the phrase is found."""
        self._before = [*range(self._anchor_number - 1, -1, -1)]
        self._before_then_after = [*self._before, *range(self._anchor_number + 1, len(self.literals))]
        is_short = sum(lengths) < SHORT_PHRASE
        self._opening = _marks(self._gaps[0].marks[-1]) if is_short else b""
        self._closing = _marks(self._gaps[-1].marks[0]) if is_short else b""

    def _add_fixed(self, fixed: str, *, after_hole: bool, before_hole: bool) -> None:
        parts = _MARGINS.fullmatch(fixed)
        self._gaps[-1].marks[-1] = parts[1] if parts else fixed
        if parts:
            open_start, open_end = after_hole and not parts[1], before_hole and not parts[3]
            sign = "-" if re.search(r"(?<!-)-$", parts[1]) and not (after_hole and parts[1] == "-") else ""
            self.literals.append(_literal(sign + parts[2], open_start=open_start, open_end=open_end))
            self._gaps.append(Gap(parts[3]))

    def may_be_in(self, passage: Passage) -> bool:
        """A quick look for some part of each literal."""
        return all(literal.may_be_in(passage) for literal in self.literals)

    def match(self, passage: Passage, anchor_start: int, vocabulary: Vocabulary) -> Match | None:
        reach = self.anchor.follow(passage, anchor_start, vocabulary)
        return self.complete(passage, anchor_start, reach, vocabulary) if reach else None

    def complete(self, passage: Passage, anchor_start: int, reach: Reach, vocabulary: Vocabulary) -> Match | None:
        """Given where the anchor matched, match the literals on either side of it."""
        end, letters = reach
        spans, is_cut = [(anchor_start, end)], letters < len(self.anchor.text)
        for number in self._before if is_cut else self._before_then_after:
            span = self._neighbour(passage, number, spans, vocabulary)
            if not span:
                return None
            spans.insert(0 if number < self._anchor_number else len(spans), span)
            letters += len(self.literals[number].text)
        found = Match(spans, letters, is_cut)
        return found if self._has_marks(passage, found) else None

    def _neighbour(self, passage: Passage, number: int, spans: list[Span], vocabulary: Vocabulary) -> Span | None:
        """The nearest place for a literal, across its gap from what has matched so far."""
        literal, is_before = self.literals[number], number < self._anchor_number
        gap, edge = (self._gaps[number + 1], spans[0][0]) if is_before else (self._gaps[number], spans[-1][1])
        head = literal.text[:_HEAD_LETTERS]
        if is_before:
            starts = [*occurrences(passage.folded, head, edge - gap.reach - len(literal.text), edge)][::-1]
        else:
            starts = [*occurrences(passage.folded, head, edge, edge + gap.reach + len(head))]
        for start in starts:
            end, letters = literal.follow(passage, start, vocabulary) or (start, 0)
            gap_start, gap_end = (end, edge) if is_before else (edge, start)
            if (
                letters == len(literal.text)
                and gap_start <= gap_end
                and gap.admits(passage.between_unprefixed(gap_start, gap_end))
            ):
                return start, end
        return None

    def _has_marks(self, passage: Passage, found: Match) -> bool:
        return (not self._opening or self._opening in passage.between(found.start, found.start)) and (
            not self._closing or self._closing in passage.between(found.end, found.end)
        )

    def places(self, passage: Passage, start: int, end: int, vocabulary: Vocabulary) -> Iterator[int]:
        """Where the whole phrase stands, with its anchor starting in this stretch of the folded text."""
        head = self.anchor.text[: 2 * _HEAD_LETTERS]
        for found_at in occurrences(passage.folded, head, start, end + len(head) - 1):
            if (found := self.match(passage, found_at, vocabulary)) and not found.is_cut:
                yield found_at

    def values(self, passage: Passage, found: Match) -> Iterator[tuple[str, str]]:
        """What each hole caught, by name."""
        if self._gaps[0].holes:
            offset = passage.offsets[found.start]
            yield from self._gaps[0].leading_values(passage.raw[passage.line_start(offset) : offset])
        for gap, (_, end), (start, _) in zip(self._gaps[1:], found.spans, found.spans[1:], strict=False):
            yield from gap.values(passage.between_unprefixed(end, start))
        if self._gaps[-1].holes and not found.is_cut:
            offset = passage.offsets[found.end - 1] + 1
            yield from self._gaps[-1].trailing_values(passage.raw[offset : passage.line_end(offset)])


compile_phrase = cache(Phrase)


@cache
def compile_company(written: str) -> Phrase:
    """Company may be the start of a longer name: 'slurm' is in slurmctld, and 'slot' in slot1."""
    return Phrase(written + "{rest}" if re.search("[A-Za-z]{4}$", written) else written)


def _marks(margin: str) -> bytes:
    return next((mark.encode() for mark in margin if mark in _MARKS), b"")


def occurrences(text: bytes, piece: bytes, start: int, end: int) -> Iterator[int]:
    found = text.find(piece, max(0, start), end)
    while found >= 0:
        yield found
        found = text.find(piece, found + 1, end)
