"""Separates what the writer of a message said from quotes, signatures and the list's own additions."""

import re
import string
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

_MARKS = re.compile(r"^(?:\s{0,8}(?:>|\|(?= |$)))+ ?")
_WROTE = re.compile(
    r"\b(?:wrote|writes|schrieb|a .{1,2}crit|escribi.{1,2}|ha scritto|schreef|skrev)\b.{0,90}:\s*$|^wrote"
)
_DATED = re.compile(r"^(?:On|Am|Le|El|Il|Op) .{0,40}\d|^\d\d\.\d\d\.\d{4},? ")
_DATE_AND_SENDER = re.compile(r"^\d{4}[/-]\d\d?[/-]\d\d?,? .*:$|.{0,80}@.{1,80}> ?[^\s:]{0,15}:$")
_ORIGINAL = re.compile(r"(?i)^\s*-{2,} ?(?:original|urspr|forwarded|message d|mensaje orig|reply message).{0,30}--")
_SENDER_FIELD = re.compile(r"^\s*\*?(?:From|Von|De|Da|Van) ?:\*? (.*)")
FIELD = re.compile(r"^[\s*-]*(?:From|Von|De|Sent|Gesendet|Date|Datum|Envoy\S+|To|An|Cc|Subject|Betreff|Objet) ?:\*? ")
_LIST_ADDITION = re.compile(r"^-+ next part -+$|^_{30,}$|^-----BEGIN PGP SIGNATURE|^An? .{0,40} was scrubbed\.\.\.")
_NOISE = re.compile(r"\[\[alternative HTML|^-----BEGIN PGP SIGNED|^Hash: SHA\d+$|^Sent from my |^\s*_{4,}$")
_GREETING = re.compile(r"(?i:hi|hello|hey|dear)\b[^.?]{0,30}$|[A-Z][\w?-]+(?: [A-Z]\w+)?[,:]$")
_FAREWELL = re.compile(
    r"(?i)\W*(?:(?:best|kind|warm|many|with)? ?(?:regards?|wishes|thanks)|best|cheers|sincerely|hth|thank you"
    r"|hope (?:this|that|it) helps|good luck)\b[^.?]{0,20}\W*$"
)
_LONE_NAME = re.compile(r"[\s/~-]*[^\W\d_]{1,15}(?: [A-Z][a-z]*\.?){0,2}$")
_COMMAND = re.compile(r"\w[(=]|<-")
_PUNCTUATION = (string.punctuation + string.whitespace).encode()
_LONGEST_SIGNATURE = 14


@dataclass(frozen=True)
class Parts:
    own: str
    quoted: str
    """With one level of quoting taken off."""
    quoted_sender: str


def split_body(body: str, earlier: Collection[str] = ()) -> Parts:
    """`earlier` holds the line_keys of the thread so far, which tell a quote from a prompt that is also ">"."""
    lines = body.split("\n")
    cut = next((index for index in range(len(lines)) if _starts_original(lines, index)), len(lines))
    own, quoted, attribution = _sort_lines(lines[:cut], earlier)
    sender, original = _original(lines[cut:])
    return Parts(_without_signature(own), "\n".join(quoted or original).strip("\n"), attribution if quoted else sender)


def line_keys(body: str) -> set[str]:
    return {key for line in body.split("\n") if (key := _key(line))}


def without_courtesies(own: str) -> str:
    """Drops the greeting, and the farewell with the name and address under it."""
    lines = own.strip("\n").split("\n")
    if len(lines) > 1 and _GREETING.match(lines[0].strip()):
        del lines[0]
    tail = range(max(1, len(lines) - _LONGEST_SIGNATURE), len(lines))
    farewells = (i for i in tail if _FAREWELL.match(lines[i]) and not any(map(_is_sentence, lines[i + 1 :])))
    lines = "\n".join(lines[: next(farewells, len(lines))]).strip("\n").split("\n")
    if len(lines) > 1 and _LONE_NAME.match(lines[-1]) and (not lines[-2] or lines[-1].strip(" -/~")[:1].isupper()):
        del lines[-1]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def _is_sentence(line: str) -> bool:
    return line.startswith(("PS", "P.S")) or "<-" in line or (len(line.split()) > 10 and "|" not in line)


def _key(line: str) -> str:
    """The start of the line's letters, which survives quoting and most re-wrapping. Empty if it is too short.

    A corrected command starts like the faulty one, so more of a command counts.
    """
    letters = line[:80].encode().translate(None, _PUNCTUATION).decode()
    return letters[: 40 if _COMMAND.search(line, 0, 40) else 16] if len(letters) > 7 else ""


def _starts_original(lines: list[str], index: int) -> bool:
    """Whether the earlier mail follows from here on without quote marks, as in a top-posted reply."""
    line = lines[index]
    if "--" in line and _ORIGINAL.match(line):
        return not any(after.startswith(">") for after in lines[index + 1 : index + 3])
    return bool(_SENDER_FIELD.match(line)) and any(map(FIELD.match, lines[index + 1 : index + 4]))


def _original(lines: list[str]) -> tuple[str, list[str]]:
    """The sender and the text of an unmarked earlier mail."""
    end = next((i for i, line in enumerate(lines[:15]) if re.match(r"\W*(?:Subject|Betreff|Objet) ?:", line)), 0)
    senders = (found[1] for line in lines[:3] if (found := _SENDER_FIELD.match(line)))
    return next(senders, ""), lines[end + 1 :]


def _sort_lines(lines: list[str], earlier: Collection[str]) -> tuple[list[str], list[str], str]:
    own: list[str] = []
    quoted: list[str] = []
    first_attribution = ""
    for marked, group in groupby(lines, lambda line: bool(_MARKS.match(line))):
        run = list(group)
        attribution = _take_attribution(own) if marked else ""
        first_attribution = first_attribution or attribution
        if marked and (attribution or _is_quote(run, earlier, in_reply=bool(first_attribution))):
            quoted += [re.sub(r"^\s*[>|] ?", "", line) for line in run]
        else:
            own += run
    return own, quoted, first_attribution


def _take_attribution(own: list[str]) -> str:
    """Removes "On Monday, Ada wrote:" from the end of the lines, even when wrapped, and returns it."""
    while len(own) > 1 and not own[-1] and not own[-2]:
        own.pop()
    end = len(own) - (own[-1:] == [""])
    last = own[end - 1][:300] if end else ""
    if not (_WROTE.search(last) or _DATE_AND_SENDER.match(last) or _ORIGINAL.match(last)):
        return ""
    start = end - 2 if end > 1 and _DATED.match(own[end - 2]) else end - 1
    attribution = " ".join(own[start:end])
    del own[start:]
    return attribution


def _is_quote(run: list[str], earlier: Collection[str], in_reply: bool) -> bool:
    opening = _MARKS.sub("", run[0][:300])
    if FIELD.match(opening) or (_DATED.match(opening) and _WROTE.search(opening)):
        return True  # Some mail programs put the attribution inside the quote.
    keys = [key for line in run if (key := _key(line))]
    if 2 * sum(key in earlier for key in keys) > len(keys):
        return True
    commands = sum(bool(_COMMAND.search(line)) for line in run)
    return (in_reply and 2 * commands < len(run)) or (len(run) > 8 and 4 * commands < len(run))


def _without_signature(lines: list[str]) -> str:
    lines = lines[: next((i for i, line in enumerate(lines) if _LIST_ADDITION.match(line)), len(lines))]
    lines = "\n".join(line for line in lines if not _NOISE.search(line)).strip("\n").split("\n")
    tail = range(max(0, len(lines) - 2 * _LONGEST_SIGNATURE), len(lines))
    return "\n".join(lines[: next((i for i in tail if lines[i].strip() in ("--", "- --")), len(lines))]).strip("\n")
