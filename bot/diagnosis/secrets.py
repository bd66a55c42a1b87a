"""Masks secrets. Whatever is quoted, stored or logged goes through here first."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import re2

MASK = "[masked]"

_NAME = (
    r"(?:pass(?:word|wd|phrase)|storagepass|[_-]pass|[_-]pwd|secret|token|jwt|api[_-]?key|access[_-]?key|"
    r"secret[_-]?key|private[_-]?key|auth[_-]?key|session[_-]?key|account[_-]?key|signature)"
)
_VALUE = r"""(?:"([^"\n]+)"|'([^'\n]+)'|["']?([^\s"']+))"""
# In each pattern the one group that takes part is the secret.
_PATTERNS = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----((?s:.*?))(?:-----END|$)",
    r"((?:[A-Za-z0-9+/=]{16,}\s+)+(?:[A-Za-z0-9+/=]+\s+)?)-----END [A-Z ]*PRIVATE KEY",
    r"(eyJ[\w-]{8,}(?:\.[\w-]*){1,4})",
    r"((?:xox[a-z]|xapp)-[\w-]{8,}|gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,})",
    r"(?:\b|_)(hf_[A-Za-z0-9]{20,}|sk-[\w-]{20,}|nvapi-[\w-]{20,}|AIza[\w-]{30,}|(?:AKIA|ASIA)[A-Z0-9]{16})",
    r"hooks\.slack\.com/\w+/([\w/]+)",
    r"MUNGE:([A-Za-z0-9+/=]{20,})",
    # An HTCondor claim id: <address>#birthday#sequence#[session policy]secret
    r"#\d{9,}#\d+#((?:\[[^\]\n]*\])?[0-9A-Za-z]+|\[[^\]\n]*)",
    r"[A-Za-z]://[^\s/:@]*:([^\s/]+)@",
    r"https?://([\w-]{20,})@",
    r"(?i:authorization)[\"']?\s*[:=]\s*[\"']?(?:Basic|Bearer|Token|basic|bearer|token) +([^\s\"']+)",
    r"\bBearer +([\w.~+/=-]{16,})",
    r"(?i:identified (?:with \S+ )?by) +" + _VALUE,
    r"(?i:--[\w-]*" + _NAME + r") +" + r"""(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'-]\S*))""",
    r"\b(?:mysql|mysqldump|mysqladmin|mariadb)\b[^\n]{0,200}? -p" + _VALUE,
    r"\b(?:sshpass|ipmitool\b[^\n]{0,200}?|(?:docker|registry|podman) login\b[^\n]{0,200}?) -[pP] ?" + _VALUE,
    r"\bcurl\b[^\n]{0,200}? (?:-u|--user) +[^\s:]+:(\S+)",
    r"(?i:pass(?:word|phrase) (?:is|was)):? +(\S*[0-9!@#$%^&*_]\S*)",
    r"(?i:" + _NAME + r""")["']?[ \t]*(?:=>?|:)[ \t]*""" + _VALUE,
)
# What error messages say after "password:" or "token:".
_PROSE = """
yes no none null true false not error failed unable cannot could invalid permission denied expired missing the a an
is was authentication operation connection unexpected bad token
"""
_NOT_SECRET = frozenset([*_PROSE.split(), MASK.strip("[]")])
# A log line such as "decode_jwt: jwt_decode failure". A token is never one short lower-case word.
_FUNCTION_AND_WORD = re.compile(rb"(?:jwt|token|signature): [a-z_]{1,16}[:(),.]*")


@cache
def _pattern() -> Any:
    return re2.compile("|".join(_PATTERNS).encode())


def secret_spans(text: bytes) -> Iterator[tuple[int, int]]:
    for found in _pattern().finditer(text):
        start, end = found.span(found.lastindex)
        is_prose = text[start:end].decode(errors="replace").lower().strip("()[].,:;") in _NOT_SECRET
        if not is_prose and not _FUNCTION_AND_WORD.fullmatch(found[0]):
            yield start, end


def mask_bytes(text: bytes, position: int = 0) -> tuple[bytes, int]:
    """The masked text, with as many lines as before, and where the given position has moved to."""
    parts, done, moved = [], 0, position
    for start, end in secret_spans(text):
        cover = MASK.encode() + b"\n" * text.count(b"\n", start, end)
        parts += [text[done:start], cover]
        done = end
        if start < position:
            moved += (len(cover) if end <= position else 0) - (min(end, position) - start)
    return b"".join([*parts, text[done:]]), moved


def mask(text: str) -> str:
    return mask_bytes(text.encode(errors="replace"))[0].decode(errors="replace")
