"""Judges whether a matching phrase stands in the company that its rule asks for."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace

from bot.diagnosis.literal import Vocabulary
from bot.diagnosis.passage import Passage
from bot.diagnosis.phrase import Match, compile_company
from bot.entries.model import Rule

COMPANY_REACH = 2000
OFTEN = 40
"""After this many looks around single matches, one look through the whole window is cheaper."""


class Company:
    """The company in one window."""

    def __init__(self, passage: Passage, vocabulary: Vocabulary) -> None:
        self._passage, self._vocabulary = passage, vocabulary
        self._looks: Counter[str] = Counter()
        self._places: dict[str, list[int]] = {}

    def objection(self, rule: Rule, found: Match) -> str | None:
        """Why the match does not count here, if it does not."""
        for written in rule.with_all:
            if not self._is_near(written, found):
                return f"{written!r} is not nearby"
        if rule.with_any and not any(self._is_near(written, found) for written in rule.with_any):
            return "nothing from 'with_any' is nearby"
        for written in rule.unless:
            if self._is_near(written, found):
                return f"{written!r} is nearby"
        return None

    def narrowed(self, rule: Rule) -> Rule | None:
        """The rule without the company that is nowhere in the window, or None if it cannot do without."""
        with_any = tuple(filter(self._all_places, rule.with_any))
        if not all(map(self._all_places, rule.with_all)) or (rule.with_any and not with_any):
            return None
        return replace(rule, with_any=with_any, unless=tuple(filter(self._all_places, rule.unless)))

    def _is_near(self, written: str, found: Match) -> bool:
        start, end = found.start - COMPANY_REACH, found.end + COMPANY_REACH
        if written not in self._places and self._looks[written] < OFTEN:
            self._looks[written] += 1
            return next(compile_company(written).places(self._passage, start, end, self._vocabulary), None) is not None
        places = self._all_places(written)
        return bisect_left(places, start) < bisect_left(places, end)

    def _all_places(self, written: str) -> list[int]:
        if written not in self._places:
            places = compile_company(written).places(self._passage, 0, len(self._passage.folded), self._vocabulary)
            self._places[written] = list(places)
        return self._places[written]
