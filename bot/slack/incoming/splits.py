"""Joins a long paste that arrived as several messages. Parts wait only in memory: one alone may be chatter."""

import threading
from dataclasses import dataclass, replace

from bot.slack.tasks import Paste

GAP_SECONDS = 10
MAX_CHARACTERS = 400_000
MAX_WAITING = 200
CUT_LENGTHS = (range(3_700, 4_001), range(39_000, 40_001))  # where Slack cuts a message


@dataclass(frozen=True)
class _Start:
    paste: Paste
    last_ts: str
    inside_fence: bool
    is_cut: bool


class Splits:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._starts: dict[tuple[str, str, str], _Start] = {}

    def join(self, paste: Paste, raw_text: str) -> Paste:
        """The paste itself, or, if it continues an earlier one, a new revision of that one with both texts."""
        key = (paste.channel, paste.thread if paste.in_thread else "", paste.user)
        with self._lock:
            start = self._starts.get(key)
            if start and float(paste.ts) <= float(start.last_ts):
                return paste  # a second delivery
            self._starts.pop(key, None)
            start = start if start and _continues(start, paste, raw_text) else None
            whole = _joined(start.paste, paste) if start else paste
            inside_fence = bool(start and start.inside_fence) != (raw_text.count("```") % 2 == 1)
            is_cut = inside_fence or any(len(raw_text) in lengths for lengths in CUT_LENGTHS)
            if is_cut or start:  # the last part too, to know it if it comes again
                self._remember(key, _Start(whole, paste.ts, inside_fence, is_cut))
        return whole

    def _remember(self, key: tuple[str, str, str], start: _Start) -> None:
        self._starts[key] = start
        if len(self._starts) > MAX_WAITING:
            del self._starts[next(iter(self._starts))]


def _continues(start: _Start, paste: Paste, raw_text: str) -> bool:
    has_own_fence = start.inside_fence and raw_text.count("```") == 2
    soon = float(paste.ts) - float(start.last_ts) <= GAP_SECONDS
    return start.is_cut and soon and not has_own_fence and len(start.paste.text) < MAX_CHARACTERS


def _joined(first: Paste, part: Paste) -> Paste:
    return replace(
        first,
        text=f"{first.text}\n{part.text}",
        files=first.files + part.files,
        asked=first.asked or part.asked,
        revision=float(part.ts),
        later_parts=(*first.later_parts, part.ts),
    )
