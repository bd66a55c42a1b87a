"""Reads mail: one message, or a mailbox of them."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from datetime import UTC
from email import message_from_bytes, policy
from email.message import Message as Mime
from email.utils import parsedate_to_datetime

from bs4 import UnicodeDammit

from bot.archives.html_text import html_text
from bot.errors import InputError
from bot.store.threads import Message

LARGEST_MESSAGE = 30_000_000
LONGEST_BODY = 200_000

# A body line can begin with "From " too, since pipermail does not escape it. Only a separator has a date.
SEPARATOR = re.compile(rb"From .{0,300}\w{3},? +(?:\w{3} +\d+|\d+ \w{3} \d{4}) +\d+:\d\d.{0,40}$")
_HEADER = re.compile(rb">?[\w-]+:|>From ")
_ADDRESS = re.compile(r"[^\s<>(\"]{1,64}(?:@| at | \(a\) )[^\s<>)\"]+")


def split_mailbox(lines: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each message with the number of its first line. One that is too large is cut just past the limit."""
    start, message, held = 1, bytearray(), b""
    for number, line in enumerate(lines, 1):
        if held and _HEADER.match(line):
            if message.strip():
                yield start, bytes(message)
            start, message = number - 1, bytearray()
        elif held:
            message += held
        held = line if line.startswith(b"From ") and SEPARATOR.match(line) else b""
        if not held and len(message) <= LARGEST_MESSAGE:
            message += line[1:] if line.startswith(b">From ") else line
    if message.strip():
        yield start, bytes(message)


def parse_message(data: bytes) -> Message:
    if len(data) > LARGEST_MESSAGE:
        raise InputError(f"the message is over {LARGEST_MESSAGE // 1_000_000} MB")
    try:
        mime = message_from_bytes(data.lstrip())
        return build_message({name.lower(): value for name, value in mime.raw_items()}, _body(mime))
    except (ValueError, LookupError, RecursionError) as error:
        raise InputError(f"the message is damaged ({type(error).__name__})") from error


def build_message(headers: dict[str, str], body: str) -> Message:
    """Every format comes through here, so that the same mail gives the same message. Header names are lower case."""
    if not headers.keys() & {"from", "subject", "message-id"}:
        raise InputError("the message has no From, Subject or Message-ID header")
    subject, sender, body = _decoded(headers.get("subject", "")), _decoded(headers.get("from", "")), _tidy(body)
    address, name = _sender(sender)
    own_id = _ids(headers.get("message-id", "")) or re.findall(r"[!-~]+@[!-~]+", headers.get("message-id", "")[:300])
    return Message(
        id=own_id[0] if own_id else digest(f"{sender} {headers.get('date')} {subject} {body}") + "@no-id",
        parents=tuple(dict.fromkeys(_ids(headers.get("references", "")) + _ids(headers.get("in-reply-to", ""))[:1])),
        subject=subject,
        address=address,
        name=name,
        sent=_time(headers.get("date", "")),
        body=body,
    )


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def decode(data: bytes, charset: str | None = None) -> str:
    known = [charset] if charset else []
    return (data and UnicodeDammit(data, known, user_encodings=["utf-8"]).unicode_markup) or ""


def _body(mime: Mime) -> str:
    """The plain parts, attached logs included; the HTML only if there are none."""
    parts = list(mime.walk())
    plain = "\n".join(_text(part) for part in parts if part.get_content_type() == "text/plain")
    if plain.strip():
        return plain
    return "\n".join(html_text(_text(part)[:LONGEST_BODY]) for part in parts if part.get_content_type() == "text/html")


def _text(part: Mime) -> str:
    payload = part.get_payload(decode=True)
    return decode(payload, part.get_content_charset()) if isinstance(payload, bytes) else ""


def _tidy(body: str) -> str:
    # Cut at a line's end, so that no secret is split before it is masked.
    kept = body if len(body) <= LONGEST_BODY else body[:LONGEST_BODY].rpartition("\n")[0]
    text = kept.replace("\0", "").replace("\xa0", " ").encode(errors="replace").decode()
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def _decoded(value: str) -> str:
    text = " ".join(value[:2000].split())
    if "=?" in text or not text.isascii():
        text = str(policy.default.header_factory("subject", text.replace("(=?", "( =?")))
    return _tidy(" ".join(text.split()))


def _sender(sender: str) -> tuple[str, str]:
    """Reads both "Name <user@host>" and pipermail's "user at host (Name)"."""
    if commented := re.fullmatch(r"([^<]+?) \((.*)\)", sender):
        return commented[1].replace(" at ", "@").lower(), commented[2].strip('" ')
    address = _ADDRESS.search(sender)
    name = _ADDRESS.sub("", sender).strip('<>" ')
    return (address[0].replace(" at ", "@").lower() if address else ""), name


def _ids(value: str) -> list[str]:
    return re.findall(r"<([!-;=?-~]{1,300})>", "".join(value.split()))


def _time(value: str) -> float:
    try:
        moment = parsedate_to_datetime(value)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return 0
