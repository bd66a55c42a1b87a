"""Picks the reply that solved a thread, from the way that people give advice and report success in English."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_SUCCESS = re.compile(
    r"\b(?:(?:it|this|that|everything|all|now|and) (?:\w+ ){0,2}(?:works|worked)"
    r"|(?:works|working|runs) (?:now|fine now|perfectly)"
    r"|(?:is|are) now working|solved|fixed (?:it|the|my|this)|(?:is|was|now) (?:fixed|resolved)|did (?:it|the trick)"
    r"|(?:able to get|got) (?:\S+ ){1,3}(?:working|to work|running)|that was (?:it|the problem)|once (?:I|we) did"
    r"|(?:found|located|figured out) (?:the|my|a|our) (?:problem|cause|solution|fix|workaround)"
    r"|went away|never ?mind)\b",
    re.IGNORECASE,
)
_DOUBT = re.compile(
    r"(?i)\b(?:not|never|no|if|whether|hope\w*|should|would|will|how|why|only|but|neither|once it)\b|n't"
)
_SETBACK = re.compile(r"(?i)\bstill (?:get|fail|see|ha[sv]|crash|hang|the same)|\bsame (?:error|problem)|\bno luck")
_ACCOUNT = re.compile(
    r"(?i)\b(?:(?:I|we) (?:\w+ )?(?:had to|needed to|set|rebuilt)|(?:the )?(?:solution|fix|trick|steps) (?:is|was|are)"
    r"|(?:re)?(?:installed|compiled)|changed|removed|added|upgraded|updated|switched|increased|disabled|replaced"
    r"|setting|adding|removing|changing|upgrading|updating)\b"
)
_ADVICE = re.compile(
    r"(?i)\b(?:try|make sure|needs? to|ha(?:ve|s) to|you (?:should|can|could|must|might|may)|suggest|recommend|instead"
    r"|solution|work-?around|the (?:problem|cause|reason|answer)|fixed in|upgrade|set|use"
    r"|add|increase|re-?(?:compile|build|run|install))\b"
)
_COMMAND = re.compile(r"(?m)(?:^|[\s\"'])--?[a-zA-Z][\w-]+|\b[A-Z_]{4,}=|^\s*[$>] \w")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\n")
_MOST_CUES = 6


@dataclass(frozen=True)
class Reply:
    id: str
    text: str
    by_asker: bool
    answers: str | None


@dataclass(frozen=True)
class Remedy:
    text: str
    confirmed: bool


def find_remedy(replies: Sequence[Reply]) -> Remedy | None:
    """What the asker says worked; else the advice that the asker was answering; else the most definite advice."""
    success = next((i for i, reply in enumerate(replies) if reply.by_asker and _reports_success(reply.text)), None)
    advice = [reply for reply in replies[:success] if not reply.by_asker and _advice_score(reply.text)]
    if success is None:
        rejected = {reply.answers for reply in replies if reply.by_asker and _SETBACK.search(reply.text)}
        best = _best([reply for reply in advice if reply.id not in rejected])
        return Remedy(best.text, confirmed=False) if best else None
    report = replies[success]
    answered = next((reply for reply in advice if reply.id == report.answers), None)
    chosen = report if _ACCOUNT.search(report.text) else answered or _best(advice) or report
    return Remedy(chosen.text, confirmed=True)


def _best(advice: list[Reply]) -> Reply | None:
    return max(advice, key=lambda reply: _advice_score(reply.text), default=None)


def _sentences(text: str) -> list[str]:
    return [" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text[:5000])]


def _reports_success(text: str) -> bool:
    return not _SETBACK.search(text) and any(
        (found := _SUCCESS.search(sentence)) and not _DOUBT.search(sentence[: found.end()]) and sentence[-1] != "?"
        for sentence in _sentences(text)
    )


def _advice_score(text: str) -> int:
    """Counts kinds of advice. A question is not advice, unless it asks to try something."""
    told = " ".join(sentence for sentence in _sentences(text) if not sentence.endswith("?") or " try" in sentence)
    return min(_MOST_CUES, len({cue.lower() for cue in _ADVICE.findall(told)})) + bool(_COMMAND.search(told))
