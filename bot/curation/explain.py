"""Shows a maintainer what matched a paste, what nearly did, and why the winner won."""

from collections.abc import Iterator

from rapidfuzz import fuzz, process

from bot.diagnosis.company import Company
from bot.diagnosis.engine import Engine
from bot.diagnosis.excerpt import Excerpt
from bot.diagnosis.passage import Passage, passages
from bot.diagnosis.phrase import compile_phrase
from bot.diagnosis.ranking import rank, rule_on, tier_of, why_before
from bot.diagnosis.scan import Scan, Tally
from bot.entries.precedence import gives_way

MAX_LISTED = 20
MAX_NEAR_MISSES = 5
NEAR_SCORE = 82
MIN_NEAR_LETTERS = 14
NEAR_MISS_LETTERS = 20_000
"""Every phrase is compared with this much of the paste, which is slow."""


def explain(engine: Engine, paste: bytes) -> Iterator[str]:
    scan = engine.scan([paste])
    ranked = rank(scan, engine.base, MAX_LISTED)
    report, told = engine.diagnose_stream([paste]), engine.told(scan)
    ruling = rule_on(scan, ranked)
    yield f"Verdict: {report.verdict} ({ruling.reason if ruling.verdict == report.verdict else 'symptoms fit'})"
    if report.suspect:
        yield f"Unexplained, line {report.suspect.line}: {report.suspect.text}"
    opening = next(passages([paste]))
    sections = {
        "Matched": [line for tally in ranked for line in _matched(engine, tally, ranked[0])],
        "Matched, but set aside": list(_set_aside(engine, scan, opening)),
        "Nearly matched": list(_near_misses(engine, scan, opening)),
        "Symptoms that fit": told,
    }
    for heading, lines in sections.items():
        if lines:
            yield from ("", f"{heading}:", *(f"  {line}" for line in lines))


def _matched(engine: Engine, tally: Tally, winner: Tally) -> Iterator[str]:
    evidence = tally.excerpts[0].quote()
    yield f"{tally.entry_id} ({tier_of(tally.entry).name.lower()}, seen {tally.count}x)"
    yield f"    phrase: {tally.phrase}"
    yield f"    line {evidence.line}: {evidence.text}"
    if gives_way(tally.entry_id, winner.entry_id, engine.base.entries):
        yield f"    It gives way to {winner.entry_id}."
    elif tally is not winner:
        reason = why_before(winner, tally, engine.base.site) or "they tie, or this one gives way to another"
        yield f"    {winner.entry_id} wins: {reason}."


def _set_aside(engine: Engine, scan: Scan, passage: Passage) -> Iterator[str]:
    reasons = {entry_id: f"{rival} matches more of the same words" for entry_id, rival in scan.overshadowed.items()}
    company = Company(passage, engine.index.vocabulary)
    for written, found in engine.index.matches(passage):
        for entry_id, rule in engine.index.rules[written]:
            if reason := company.objection(rule, found):
                reasons.setdefault(entry_id, f"{written!r} is there, but {reason}")
    yield from (f"{entry_id}: {reason}" for entry_id, reason in reasons.items() if entry_id not in scan.tallies)


def _near_misses(engine: Engine, scan: Scan, passage: Passage) -> Iterator[str]:
    text = passage.folded[:NEAR_MISS_LETTERS]
    matched = {written for written, _ in engine.index.matches(passage)}
    anchors = {
        written: anchor
        for written, rules in engine.index.rules.items()
        if written not in matched and rules[0][0] not in scan.tallies
        if MIN_NEAR_LETTERS <= len(anchor := compile_phrase(written).anchor.text) <= 2 * len(text)
    }
    near = process.extract(text, anchors, scorer=fuzz.partial_ratio, score_cutoff=NEAR_SCORE, limit=MAX_NEAR_MISSES)
    for anchor, score, written in near:
        alignment = fuzz.partial_ratio_alignment(anchor, text)
        offset = passage.offsets[alignment.dest_start if alignment else 0]
        evidence = Excerpt.of(passage, offset, offset).quote()
        yield f"{engine.index.rules[written][0][0]} ({score:.0f}% of its longest part)"
        yield f"    phrase: {written}"
        yield f"    line {evidence.line}: {evidence.text}"
