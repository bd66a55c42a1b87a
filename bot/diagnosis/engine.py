"""The one way from text to a Report."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.diagnosis.advice import advise
from bot.diagnosis.fulltext import FullText
from bot.diagnosis.index import PhraseIndex
from bot.diagnosis.prose import is_in_first_person, prose_of
from bot.diagnosis.ranking import Tier, rank, rule_on, tier_of
from bot.diagnosis.report import Finding, Report
from bot.diagnosis.scan import Scan, Tally
from bot.diagnosis.site_facts import is_foreign
from bot.diagnosis.symptoms import told_symptoms
from bot.entries.base import KnowledgeBase, table_of
from bot.entries.precedence import gives_way

MAX_FINDINGS = 6
MAX_POSSIBLE = 3


class Engine:
    """Safe to share between threads."""

    def __init__(self, base: KnowledgeBase) -> None:
        self.base = base
        self.index = PhraseIndex(base)
        self.fulltext = FullText(base)

    def diagnose(self, text: str, muted: Collection[str] = ()) -> Report:
        return self.diagnose_stream([text.encode(errors="replace")], muted)

    def diagnose_stream(self, chunks: Iterable[bytes], muted: Collection[str] = ()) -> Report:
        """Muted entries still account for their lines, so that no lesser entry answers in their place."""
        scan = self.scan(chunks)
        ranked = rank(scan, self.base, MAX_FINDINGS)
        if ranked and _is_muted(ranked[0].entry_id, muted):
            return Report("nothing")
        ruling = rule_on(scan, ranked)
        ranked = [tally for tally in ranked if not _is_muted(tally.entry_id, muted)]
        suspect = ruling.suspect.quote() if ruling.suspect else None
        if ruling.verdict == "diagnosed":
            return Report("diagnosed", self._findings(ranked))
        matched = self._findings(ranked[:MAX_POSSIBLE]) if ruling.verdict == "possible" else ()
        told = [other for other in self.told(scan) if other not in scan.tallies and not _is_muted(other, muted)]
        described = tuple(map(self._describe, told[:MAX_POSSIBLE]))
        # What a person says of their job tells more than a line that only follows from some fault.
        is_mere_consequence = matched and matched[0].role == "consequence" and not suspect
        lead = described[:1] if is_mere_consequence and is_in_first_person(prose_of(scan.opening)) else ()
        findings = (*lead, *matched, *described[len(lead) :])[:MAX_POSSIBLE]
        return Report("possible" if findings else ruling.verdict, findings, suspect)

    def scan(self, chunks: Iterable[bytes]) -> Scan:
        return Scan(self.index, self.base.entries).read(chunks)

    def told(self, scan: Scan) -> list[str]:
        """The entries whose symptoms the text tells, best first."""
        told = told_symptoms(scan.opening, self.fulltext, self.base, has_error=bool(scan.unexplained))
        return [entry_id for entry_id in told if not is_foreign(entry_id, self.base.site)]

    def search(self, words: str, limit: int = 10) -> list[Finding]:
        terms = self.fulltext.known_terms(words[:1000])
        return [self._describe(entry_id) for entry_id, _ in self.fulltext.best(terms, limit)]

    def show(self, entry_id: str) -> Finding | None:
        current_id = self.base.resolve(entry_id)
        return self._describe(current_id) if current_id else None

    def _describe(self, entry_id: str, tally: Tally | None = None) -> Finding:
        return advise(entry_id, self.base.entries[entry_id], self.base.site, tally)

    def _findings(self, ranked: list[Tally]) -> tuple[Finding, ...]:
        """Beside a cause, a broad one or an ending is its consequence, and a fallback adds nothing."""
        findings = [self._describe(tally.entry_id, tally) for tally in ranked[:1]]
        for tally in ranked[1:]:
            tier, first_tier = tier_of(tally.entry), tier_of(ranked[0].entry)
            if first_tier <= Tier.ENDING and not ranked[0].is_doubtful and (tier is Tier.FALLBACK or tally.is_doubtful):
                continue
            finding = self._describe(tally.entry_id, tally)
            follows = tier in (Tier.BROAD, Tier.ENDING) or gives_way(
                tally.entry_id, ranked[0].entry_id, self.base.entries
            )
            findings.append(replace(finding, role="consequence") if follows and tier < Tier.HARMLESS else finding)
        return tuple(findings)


def _is_muted(entry_id: str, muted: Collection[str]) -> bool:
    return entry_id in muted or table_of(entry_id) in muted
