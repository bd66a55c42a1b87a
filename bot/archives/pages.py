"""Reads the HTML page that pipermail or MHonArc makes of one message."""

import html
import re
from urllib.parse import unquote

from bot.archives.html_text import html_text
from bot.archives.mail import LONGEST_BODY, build_message
from bot.store.threads import Message


def parse_page(page: str) -> Message | None:
    """None for an index, or any other page."""
    if "<!--X-Body-of-Message-->" in page:
        return _mhonarc(page)
    if "<!--beginarticle-->" in page:
        return _pipermail(page)
    return None


def _mhonarc(page: str) -> Message:
    comments = [(name, html.unescape(value)) for name, value in re.findall(r"<!--X-([\w-]+): (.{0,2000}?) -->", page)]
    fields = dict(comments)
    headers = {
        "subject": fields.get("Subject", ""),
        "from": _unscramble(fields.get("From-R13", "")) or fields.get("From", ""),
        "date": fields.get("Date", ""),
        "message-id": f"<{fields.get('Message-Id', '')}>",
        "references": " ".join(f"<{value}>" for name, value in comments if name == "Reference"),
    }
    return build_message(headers, _between(page, "<!--X-Body-of-Message-->", "<!--X-Body-of-Message-End-->"))


def _unscramble(text: str) -> str:
    """MHonArc's ROT13 takes "@" and "[" into the alphabet of capitals."""
    capitals, small = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[", "abcdefghijklmnopqrstuvwxyz"
    return text.translate(str.maketrans(capitals + small, capitals[14:] + capitals[:14] + small[13:] + small[:13]))


def _pipermail(page: str) -> Message:
    head = page.partition("<!--beginarticle-->")[0][:20_000]

    def field(pattern: str) -> str:
        found = re.search(pattern, head, re.IGNORECASE)
        return html.unescape(found[1]).strip() if found else ""

    address = field(r'<A HREF="mailto:[^>]*>([^<]*)')
    # The reply link names this message where its subject has "Re:". Otherwise, it is only safe to take as a relative.
    id_header = "message-id" if field(r'"mailto:[^"]*Subject=(Re%3A)') else "in-reply-to"
    headers = {
        "subject": field(r"<H1>([^<]*)"),
        "from": f"{address} ({field(r'<B>([^<]*)')})",
        "date": re.sub(r" [A-Z]{3,5}(?= \d{4})", "", field(r"<I>([^<]*)")),
        id_header: "<" + unquote(field(r'In-Reply-To=([^"&]*)')).strip("<>") + ">",
    }
    return build_message(headers, _between(page, "<!--beginarticle-->", "<!--endarticle-->"))


def _between(page: str, start: str, end: str) -> str:
    return html_text(page.partition(start)[2].partition(end)[0][: 5 * LONGEST_BODY])
