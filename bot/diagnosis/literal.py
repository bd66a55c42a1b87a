"""Follows the fixed words of a phrase through damaged text.

No similarity score can tell damage from a different message, so each difference must be one of three
known kinds: a prefix on a continuation line, a typo, or a cut. A replaced word or number is none of them.
"""

import re
from bisect import bisect_right
from collections.abc import Container
from functools import cached_property
from itertools import accumulate

from rapidfuzz.distance import OSA, Prefix

from bot.diagnosis.passage import Passage, fold
from bot.entries.specificity import are_everyday_words

MIN_REPAIRABLE = 20
MIN_TYPO_WORD = 5
MIN_BEFORE_CUT = 15
MIN_SHARE_BEFORE_MARK = 2 / 3
MAX_SKIPPED = 600
"""How many letters of prefixes and other ranks' lines may interrupt a phrase."""
LETTERS_PER_TYPO = 20

_WORD = re.compile(rb"[a-z0-9]+")
_COMPARISON = re.compile(rb"[=!<>?]=")
_HUMP = re.compile("[a-z](?=[A-Z])")
_NEGATIVE = re.compile(rb"(?<![a-zA-Z0-9-])-[0-9]")
_LINE_BREAK = re.compile(rb"[\n\x0b]")
_RANK_LABEL = re.compile(rb"[0-9]\W*[\n\x0b][ \[]*[0-9]+[:\]]")
# Dots before another word, as in "checking... no", are no cut.
_CUT_MARK = re.compile(rb"""\+| ?(?:\.\.\.|\xe2\x80\xa6)(?: *[\n\x0b"')|]|  )""")
_AFTER_COLUMN = b" \t\n\x0b|)\"'`"
_VARIES_IN_PREFIX = b"0123456789 "
_RESUME_LETTERS = 8
_MIN_RESUME_LETTERS = 3
_TAIL_LETTERS = 4

Vocabulary = Container[bytes]
"""Real words. One of them in place of another is a different message, not a typo."""
Reach = tuple[int, int]
"""Where a literal ends in the text, and how many of its letters were there."""


class Literal:
    """The words between two holes. An edge is open where a hole touches it, as in 'mlx5_{n}' or 'cn{n}'."""

    def __init__(self, written: str, *, open_start: bool, open_end: bool) -> None:
        lowered = written.encode().lower()
        self._words = _WORD.findall(lowered)
        self._word_starts = [0, *accumulate(map(len, self._words))]
        self.text = b"".join(self._words)
        self._open_start, self._open_end = open_start, open_end
        self._written = written
        self._tail, self._reach = self.text[-_TAIL_LETTERS:], len(self.text) + MAX_SKIPPED
        self._has_number = any(word.isdigit() for word in self._words)
        self._states_value = b"=" in lowered and not _COMPARISON.search(lowered)
        self._colons = lowered.count(b":")
        self._negatives = len(_NEGATIVE.findall(lowered))

    @cached_property
    def _cut_points(self) -> set[int]:
        """After how many letters a cut can be told from another message."""
        # Progress messages end in dots too, so after a whole word most of the phrase must be there.
        most = max(2 * MIN_BEFORE_CUT, MIN_SHARE_BEFORE_MARK * len(self.text))
        points = {start for start in self._word_starts if start >= most}
        for word, start in zip(self._words, self._word_starts, strict=False):
            if word.isalpha():
                points.update(range(max(start + 1, MIN_BEFORE_CUT), start + len(word)))
        # Text that stops at a hump, like EnvironmentName in EnvironmentNameNotFound, is a name of its own.
        return points - {len(fold(self._written[: hump.end()].encode())) for hump in _HUMP.finditer(self._written)}

    def may_be_in(self, passage: Passage) -> bool:
        """Damage spares the start or the end."""
        if len(self.text) < MIN_REPAIRABLE:
            return passage.has(self.text)
        return passage.has(self.text[:MIN_BEFORE_CUT]) or passage.has(self.text[-MIN_BEFORE_CUT:])

    def follow(self, passage: Passage, start: int, vocabulary: Vocabulary) -> Reach | None:
        """Match from this index on. Fewer letters than the literal has means that the text was cut off."""
        letters = len(self.text)
        if is_exact := passage.folded.startswith(self.text, start):
            end = start + letters
        elif letters >= MIN_REPAIRABLE and (repaired := self._repair(passage, start, vocabulary)):
            end, letters = repaired
        else:
            return None
        if not (self._open_end or passage.is_boundary(end)):
            return None
        if not (self._open_start or passage.is_boundary(start) or _follows_number(passage, start)):
            return None
        return (end, letters) if not is_exact or self._reads_the_same(passage, start, end) else None

    def _reads_the_same(self, passage: Passage, start: int, end: int) -> bool:
        """Look for the differences that folding hides."""
        first, last = passage.offsets[start], passage.offsets[end - 1] + 1
        seen = passage.raw[first:last]
        if _LINE_BREAK.search(seen):
            if seen.count(b":") < self._colons:
                return False  # A wrap keeps the colons, so this is the end of one message and the start of the next.
            if _RANK_LABEL.search(passage.raw, first, last + 1):
                return False  # 'signal 1' above '1: done' is not signal 11.
        elif len(self._words) == 1 and b" " in seen:
            return False  # 'partition down' in chat is not PartitionDown.
        if self._states_value and _COMPARISON.search(seen):
            return False  # 'Code == 28' in a policy is a condition, not a report.
        # Exit status -11 is not 11.
        return not self._has_number or len(_NEGATIVE.findall(passage.raw, max(0, first - 1), last)) == self._negatives

    def _repair(self, passage: Passage, start: int, vocabulary: Vocabulary) -> Reach | None:
        text, folded, done, at = self.text, passage.folded, 0, start
        typos_left = len(text) // LETTERS_PER_TYPO
        while True:
            same = Prefix.similarity(text[done:], folded[at : at + len(text) - done])
            done, at = done + same, at + same
            if done == len(text):
                return at, done
            is_before_end = done < len(text) - _TAIL_LETTERS  # Further on, a typo may be in the end itself.
            if is_before_end and done not in self._cut_points and folded.find(self._tail, at, at + self._reach) < 0:
                return None  # No cut, and the end is nowhere. Most proposals stop here.
            if resumed := self._skip_prefix(passage, done, at, same):
                done, at = resumed
            elif typos_left and (resumed := self._skip_typo(passage, done, at, vocabulary)):
                (done, at), typos_left = resumed, typos_left - 1
            else:
                return (at, done) if self._is_cut(passage, done, at, vocabulary) else None

    def _word_around(self, done: int) -> tuple[bytes, int]:
        """The word that holds this letter, and how many of its letters come before it."""
        number = bisect_right(self._word_starts, done) - 1
        return self._words[number], done - self._word_starts[number]

    def _skip_prefix(self, passage: Passage, done: int, at: int, same: int) -> tuple[int, int] | None:
        """Go on at a later line that starts as this one does, such as with '[rank3]: '."""
        resume_with = self.text[done : done + _RESUME_LETTERS]
        found = passage.folded.find(resume_with, at, at + MAX_SKIPPED)
        if found < 0 or len(resume_with) < _MIN_RESUME_LETTERS:
            return None
        # The prefix may begin with the very letters that the phrase goes on with.
        for overlap in range(min(same, 4)):
            if _LINE_BREAK.search(passage.between(at - overlap, at - overlap)):
                break
        else:
            return None
        this_line = _line_head(passage, at - overlap - 1)
        while found >= 0:
            resumed = found - overlap
            head = _line_head(passage, resumed)
            is_telling = bool(head) or len(resume_with) == _RESUME_LETTERS
            if (
                is_telling
                and this_line.startswith(head)
                and passage.folded.startswith(self.text[done - overlap : done], resumed)
            ):
                return done, found
            found = passage.folded.find(resume_with, found + 1, at + MAX_SKIPPED)
        return None

    def _skip_typo(self, passage: Passage, done: int, at: int, vocabulary: Vocabulary) -> tuple[int, int] | None:
        word, into = self._word_around(done)
        if not into or len(word) < MIN_TYPO_WORD or not word.isalpha():
            return None  # Names that differ in their first letter (Isend, Ssend) or in a digit are different names.
        start = at - into
        for end in range(start + len(word) - 1, min(start + len(word) + 1, len(passage.folded)) + 1):
            typed = passage.folded[start:end]
            if OSA.distance(word, typed) == 1 and typed not in vocabulary and passage.is_boundary(end):
                return done - into + len(word), end
        return None

    def _is_cut(self, passage: Passage, done: int, at: int, vocabulary: Vocabulary) -> bool:
        """Whether the text stops short, in mid-word or at a mark such as '+', as in a narrow column."""
        if done not in self._cut_points or not passage.is_boundary(at):
            return False
        word, into = self._word_around(done)
        following = passage.between(at, at) if at < len(passage.folded) else passage.between(at, at) + b"\n"
        if not _CUT_MARK.match(following) and not (into and _is_stump(passage, at, word, into, vocabulary)):
            return False
        whole_words = self._words[: bisect_right(self._word_starts, done) - 1]
        return not (whole_words and are_everyday_words([word.decode() for word in whole_words]))


def _follows_number(passage: Passage, start: int) -> bool:
    """Some libraries print their process id right against the message: '25191Driver initialization failure'."""
    offset = passage.offsets[start]
    return passage.raw[offset - 1 : offset].isdigit() and passage.raw[offset : offset + 1].isupper()


def _is_stump(passage: Passage, at: int, word: bytes, letters: int, vocabulary: Vocabulary) -> bool:
    """Whether the letters before this index are what a column left of the word."""
    following = passage.between(at, at)
    if word[:letters] in vocabulary and not (letters <= 2 and following[:2] == b"  "):
        return False
    if _LINE_BREAK.match(following) and passage.folded.startswith(word[letters:], at):
        return False  # The word was only wrapped, and the line goes on with some other message.
    # 'accounting_storage/' is not the start of AccountingStorageType.
    is_one_word = passage.offsets[at - 1] - passage.offsets[at - letters] == letters - 1
    return is_one_word and following[:1] in _AFTER_COLUMN


def _line_head(passage: Passage, index: int) -> bytes:
    """What stands before a letter on its line, less what differs from one line's prefix to the next."""
    offset = passage.offsets[index]
    return passage.raw[passage.line_start(offset) : offset].translate(None, _VARIES_IN_PREFIX)
