"""Other ways to match a paste to the same entries. Each answers with a Guess, or None."""

import re
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from bot.diagnosis.terms import terms_of
from bot.entries.holes import fill_holes, split_holes
from bot.entries.tables import rules_of


class Guess(NamedTuple):
    score: float
    entry_id: str
    line: int


def bare_phrases(entry):
    return [fill_holes(rule.phrase, lambda name: "") for rule in rules_of(entry)]


def best_line(paste, score):
    scores = list(map(score, paste.split("\n")))
    return scores.index(max(scores)) + 1


class WholePasteFuzz:
    """token_set_ratio between the paste and each entry's examples."""

    def __init__(self, engine):
        entries = engine.base.entries.items()
        pairs = [(entry_id, text) for entry_id, entry in entries for text in entry.examples or bare_phrases(entry)]
        self.ids, self.texts = [pair[0] for pair in pairs], [utils.default_process(pair[1]) for pair in pairs]

    def __call__(self, paste):
        text, score, number = process.extractOne(utils.default_process(paste), self.texts, scorer=fuzz.token_set_ratio)
        line = best_line(paste, lambda line: len(set(utils.default_process(line).split()) & set(text.split())))
        return Guess(score, self.ids[number], line)


class Bm25:
    """FTS5 over each entry's title, symptoms, phrases and cause."""

    def __init__(self, engine):
        self.engine = engine

    def __call__(self, paste):
        rarity = self.engine.fulltext.rarity
        for entry_id, score in self.engine.fulltext.best([term for term in terms_of(paste) if term in rarity], 1):
            wanted = set(terms_of(" ".join(bare_phrases(self.engine.base.entries[entry_id]))))
            line = best_line(
                paste, lambda line, wanted=wanted: sum(rarity.get(t, 0) for t in wanted & {*terms_of(line)})
            )
            return Guess(score, entry_id, line)
        return None


def regex_of(phrase):
    fixed, holes = split_holes(phrase)
    gaps = [".{0,200}?" if hole.is_run else r"\S*" for hole in holes]
    parts = [part for text, gap in zip(fixed, [*gaps, ""], strict=True) for part in (re.escape(text), gap)]
    # A hole at either end only slows the search.
    return "".join(parts[2 if not fixed[0] and holes else 0 :]).removesuffix(r"\S*")


class RegexEach:
    """One regular expression a phrase, as in Jenkins' Build Failure Analyzer. The longest phrase found wins."""

    def __init__(self, engine):
        self.rules = [
            (entry_id, rule, re.compile(regex_of(rule.phrase)))
            for entry_id, entry in engine.base.entries.items()
            for rule in rules_of(entry)
        ]

    def __call__(self, paste):
        guesses = [
            Guess(len("".join(split_holes(rule.phrase)[0])), entry_id, paste.count("\n", 0, found.start()) + 1)
            for entry_id, rule, pattern in self.rules
            if (found := pattern.search(paste)) and self._has_company(rule, paste)
        ]
        return max(guesses, default=None)

    @staticmethod
    def _has_company(rule, paste):
        def is_there(phrase):
            return re.search(regex_of(phrase), paste, re.IGNORECASE)

        return all(map(is_there, rule.with_all)) and (not rule.with_any or any(map(is_there, rule.with_any)))


class AllPairsFuzz:
    """partial_ratio between every line and every phrase."""

    def __init__(self, engine):
        pairs = [(entry_id, text) for entry_id, entry in engine.base.entries.items() for text in bare_phrases(entry)]
        self.ids, self.texts = [pair[0] for pair in pairs], [pair[1].lower() for pair in pairs]

    def __call__(self, paste):
        guesses = [
            Guess(found[1], self.ids[found[2]], number)
            for number, line in enumerate(paste.lower().split("\n"), 1)
            if (found := process.extractOne(line, self.texts, scorer=fuzz.partial_ratio, score_cutoff=85))
        ]
        return max(guesses, default=None)


def first_error_line(paste):
    return next((number for number, line in enumerate(paste.split("\n"), 1) if "error" in line.lower()), None)
