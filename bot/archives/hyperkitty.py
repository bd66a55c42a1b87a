"""The addresses of a HyperKitty list's monthly exports and messages."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass

import httpx

from bot.errors import InputError

_LIST_PATH = re.compile(r"(.*?)/list/([^/]+@[^/]+)")


@dataclass(frozen=True)
class HyperKitty:
    """Months are counted from year 0, so that they make a range."""

    root: httpx.URL
    name: str

    @classmethod
    def at(cls, url: httpx.URL) -> "HyperKitty | None":
        found = _LIST_PATH.match(url.path)
        return cls(url.join(found[1].removesuffix("/api") + "/"), found[2]) if found else None

    def threads_url(self, offset: int = 0) -> httpx.URL:
        query = "format=json&limit=100" + (f"&offset={offset}" if offset else "")
        return self.root.join(f"api/list/{self.name}/threads/?{query}")

    def export_url(self, month: int) -> httpx.URL:
        query = f"start={_label(month)}-01&end={_label(month + 1)}-01"
        return self.root.join(f"list/{self.name}/export/{self.name}-{_label(month)}.mbox.gz?{query}")

    def message_url(self, message_id: str) -> str:
        key = base64.b32encode(hashlib.sha1(message_id.encode(), usedforsecurity=False).digest()).decode()
        return str(self.root.join(f"list/{self.name}/message/{key}/"))


def read_threads(content: bytes) -> tuple[int, list[int]]:
    """How many threads the list has, and the month in which each one on this page was last active."""
    try:
        page = json.loads(content)
        dates = [thread["date_active"] for thread in page["results"]]
        return int(page["count"]), [int(date[:4]) * 12 + int(date[5:7]) - 1 for date in dates]
    except (ValueError, LookupError, TypeError) as error:
        raise InputError("The list's API does not answer as HyperKitty's does. Import its mbox export.") from error


def _label(month: int) -> str:
    return f"{month // 12:04}-{month % 12 + 1:02}"
