"""Undoes what terminals, JSON and HTML do to a log. Line breaks stay, so line numbers do too."""

import re

SOFT_BREAK = b"\x0b"
"""Stands for an escaped line break: the end of a line for matching, but not for numbering."""

_ENTITIES = {b"lt": b"<", b"gt": b">", b"amp": b"&", b"quot": b'"', b"apos": b"'", b"nbsp": b" "}
_SHOWN_RETURN = "\u240d".encode()  # Visible, since a stray carriage return may be the very fault.
_ESCAPES = {b"r\\n": SOFT_BREAK, b"n": SOFT_BREAK, b"r": _SHOWN_RETURN, b"t": b" ", b'"': b'"', b"'": b"'", b"/": b"/"}
_COLOUR = rb"\[[0-9;?]{0,20}[A-Za-z]"


def _character(code: int) -> bytes:
    if code == ord("\n"):
        return SOFT_BREAK
    return bytes([code]) if ord(" ") <= code <= ord("~") else b" "


def _unescape(found: re.Match[bytes]) -> bytes:
    if found["code"]:
        return _character(int(found["code"][1:], 16))
    return _ESCAPES[found["letter"]] if found["letter"] else b""


def _decode_entity(found: re.Match[bytes]) -> bytes:
    name = found[1]
    return _ENTITIES.get(name) or _character(int(name[2:], 16) if name.startswith(b"#x") else int(name[1:]))


# Each pattern starts with a fixed character, which keeps the search fast.
_TERMINAL_CODE = re.compile(rb"\x1b(?:" + _COLOUR + rb"|\(B|\][^\x07\x1b\n]{0,200}\x07)")
_SHOWN_COLOUR = re.compile(rb"\^\[" + _COLOUR)
_SYSLOG_ESCAPE = re.compile(rb"#0(?:(12)|11|15|33" + _COLOUR + rb")(?![0-9])")
_BARE_COLOUR = re.compile(rb"\[[0-9]{1,2}(?:;[0-9]{1,3}){0,5}m")
_ESCAPE = re.compile(
    rb"\\\\{0,3}(?:(?:x1[bB]|u001[bB]|033|e)" + _COLOUR + rb"|(?P<code>u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2})"
    rb"""|(?P<letter>r\\n|[nrt"'/]))"""
)
_ENTITY = re.compile(rb"&(?:amp;)?(lt|gt|amp|quot|apos|nbsp|#[0-9]{2,4}|#x[0-9a-fA-F]{2,4});")
_SLACK_LINK = re.compile(rb"<(?:https?://|mailto:)[^\s<>|]{1,300}\|([^\s<>]{1,300})>")


def clean(text: bytes) -> bytes:
    # Looking for one byte is many times faster than a search that finds nothing.
    if b"\x1b" in text:
        text = _TERMINAL_CODE.sub(b"", text)
    if b"\\" in text:
        text = _ESCAPE.sub(_unescape, text)
    if b"^" in text:
        text = _SHOWN_COLOUR.sub(b"", text)
    if b"#0" in text:
        text = _SYSLOG_ESCAPE.sub(lambda found: SOFT_BREAK if found[1] else b" ", text)
    if b"|" in text:
        text = _SLACK_LINK.sub(rb"\1", text)
    if b"&" in text:
        text = _ENTITY.sub(_decode_entity, text)
    if b"\xa0" in text:
        text = text.replace("\xa0".encode(), b" ")
    if b"\r" in text:  # Beside real line ends, a lone one is a progress bar redrawing itself.
        text = text.replace(b"\r\n", b"\n").replace(b"\r", SOFT_BREAK if b"\n" in text else b"\n")
    return _BARE_COLOUR.sub(b"", text)
