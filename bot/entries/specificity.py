"""Tells a phrase that marks one fault from one that any program might print."""

import re

from bot.entries.holes import split_holes

MIN_LETTERS = 10
MIN_LETTERS_IN_A_ROW = 3
# Enough everyday words in a row make a sentence that only one program says.
MIN_EVERYDAY_WORDS = 4
MIN_EVERYDAY_LETTERS = 20

_EVERYDAY_TEXT = """
a abort aborted access allowed an and are argument at available bad be been by call can cannot check closed code command
connect connection could create critical denied did directory does done down during err errno error errors exception
exist exists exit exited exiting fail failed failure fatal file files for found from has have host in info input
internal invalid is it job line load message missing no node not occurred of on open operation or out output path
permission please problem process read refused request resource return returned run running server service something
start status stopped such system t task the there this time timed timeout to try unable unavailable unexpected unknown
up user value warn warning was went were when while with write wrong
"""
_EVERYDAY_WORDS = frozenset(_EVERYDAY_TEXT.split())
_EVERYDAY_MESSAGES = frozenset(
    {
        "no such file or directory",
        "operation not permitted",
        "traceback most recent call last",
        "connection reset by peer",
        "an unexpected error occurred",
        "an error has occurred",
        "broken pipe",
    }
)


def are_everyday_words(words: list[str]) -> bool:
    return _EVERYDAY_WORDS.issuperset(words)


def why_too_generic(phrase: str, *, in_company: bool) -> str | None:
    """The reason why the phrase is unsafe, or None if it is safe."""
    pieces = [re.findall("[a-z0-9]+", text.lower()) for text in split_holes(phrase)[0]]
    words = [word for piece in pieces for word in piece]
    letters = len("".join(words))
    if max(len("".join(piece)) for piece in pieces) < MIN_LETTERS_IN_A_ROW:
        return f"it needs at least {MIN_LETTERS_IN_A_ROW} letters or digits in a row"
    if in_company:
        return None
    if letters < MIN_LETTERS:
        return f"it has fewer than {MIN_LETTERS} letters and digits"
    telling = [word for word in words if not word.isdigit()]
    is_short = len(telling) < MIN_EVERYDAY_WORDS or letters < MIN_EVERYDAY_LETTERS
    if " ".join(telling) in _EVERYDAY_MESSAGES or (is_short and are_everyday_words(telling)):
        return "any program might print these words"
    return None
