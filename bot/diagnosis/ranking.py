"""Puts the root cause first, and decides how sure that is."""

from enum import IntEnum
from typing import NamedTuple

from bot.diagnosis.excerpt import Excerpt
from bot.diagnosis.prose import only_mentions
from bot.diagnosis.report import Verdict
from bot.diagnosis.scan import Scan, Tally
from bot.diagnosis.site_facts import is_foreign
from bot.diagnosis.suspects import Severity
from bot.entries.base import KnowledgeBase
from bot.entries.model import Entry, Site
from bot.entries.precedence import gives_way

SAME_MESSAGE_BYTES = 200
SHORT_PASTE_LETTERS = 1800
"""A harmless line is what a paste is about only if the paste is short; a whole log is just healthy."""


class Tier(IntEnum):
    CAUSE = 0
    BROAD = 1
    ENDING = 2
    WARNING = 3
    FALLBACK = 4
    CONSEQUENCE = 5
    HARMLESS = 6


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str
    suspect: Excerpt | None = None


def tier_of(entry: Entry) -> Tier:
    return Tier[(entry.role if entry.weight == "normal" else entry.weight).upper()]


def why_before(first: Tally, second: Tally, site: Site) -> str | None:
    """The reason why `first` outranks `second`, or None if it does not. gives_way_to is applied afterwards."""
    if first.is_doubtful != second.is_doubtful:
        return "the other was cut off before its deciding words" if second.is_doubtful else None
    tiers = tier_of(first.entry), tier_of(second.entry)
    if tiers[0] != tiers[1]:
        return f"'{tiers[0].name.lower()}' outranks '{tiers[1].name.lower()}'" if tiers[0] < tiers[1] else None
    if is_foreign(first.entry_id, site) != is_foreign(second.entry_id, site):
        return "the site does not run the other's software" if is_foreign(second.entry_id, site) else None
    one, other = first.excerpts[0], second.excerpts[0]
    if one.line_position == other.line_position and abs(one.position - other.position) < SAME_MESSAGE_BYTES:
        return "its phrase is the more specific on that line" if first.strength > second.strength else None
    return "it comes earlier in the text" if one.position < other.position else None


def rank(scan: Scan, base: KnowledgeBase, limit: int) -> list[Tally]:
    waiting = sorted(scan.tallies.values(), key=lambda tally: tally.excerpts[0].position)
    ranked: list[Tally] = []

    def is_free(tally: Tally) -> bool:
        rivals = waiting if tally.entry.gives_way_to else ()
        return not any(gives_way(tally.entry_id, rival.entry_id, base.entries) for rival in rivals)

    while waiting and len(ranked) < limit:
        free = list(filter(is_free, waiting)) or waiting
        best = free[0]
        for tally in free[1:]:
            if why_before(tally, best, base.site):
                best = tally
        ranked.append(best)
        waiting = [tally for tally in waiting if tally is not best]
    return ranked


def rule_on(scan: Scan, ranked: list[Tally]) -> Ruling:
    """The verdict, from the phrases alone."""
    worst = max(scan.unexplained, default=None)
    suspect = scan.unexplained[worst] if worst else None
    error, trouble = scan.unexplained.get(Severity.ERROR), scan.unexplained.get(Severity.TROUBLE)
    if not ranked:
        return Ruling("unrecognised", "no phrase matched", suspect) if suspect else Ruling("nothing", "nothing failed")
    first, tier = ranked[0], tier_of(ranked[0].entry)
    if tier is Tier.HARMLESS:
        if error:
            return Ruling("unrecognised", "only harmless messages matched, and another line is an error", error)
        if scan.letters > SHORT_PASTE_LETTERS:
            return Ruling("nothing", "the log holds only harmless messages")
    if first.is_doubtful:
        return Ruling("possible", "the line is cut off before the words that tell several entries apart")
    if only_mentions(scan.opening):
        return Ruling("possible", "the message is only mentioned in passing")
    if tier in (Tier.FALLBACK, Tier.CONSEQUENCE):
        return Ruling("possible", f"only a {first.entry.role} matched", error or trouble)
    if tier is Tier.ENDING and error and error.position < first.excerpts[0].position:
        return Ruling("possible", "only an ending matched, and an error that no entry explains precedes it", error)
    if tier is Tier.WARNING:
        if trouble and trouble.line == first.excerpts[0].line - 1:
            trouble = None  # That is how the warning itself begins.
        if error or trouble or any(tier_of(tally.entry) in (Tier.FALLBACK, Tier.CONSEQUENCE) for tally in ranked):
            return Ruling("possible", "only a warning matched, and something else failed", error or trouble)
    return Ruling("diagnosed", "the paste is about a harmless message" if tier is Tier.HARMLESS else "a cause matched")
