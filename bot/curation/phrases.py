"""Proposes an entry's phrase from the occurrences of one error line."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.entries.specificity import why_too_generic
from bot.store.error_tokens import Token, message_tokens

_MOST_TOKENS = 12
_ENOUGH_WORDS = 4
_TEXT_KINDS = ("word", "name", "quoted")
_ANNOUNCES = re.compile(r"[:,]\W*$")
_HOLE = re.compile(r"(?<![${%])\{(\w+(?:\.\.\.)?)\}")


def shape(line: str) -> tuple[str, ...]:
    """What occurrences of one error share. Names count only where the plain words are too few to tell errors apart."""
    tokens = [token for token in _head(line) if token.letters]
    kinds = ("word",) if _has_enough_words(tokens) else _TEXT_KINDS
    return tuple(token.letters for token in tokens if token.kind in kinds)


def is_telling(line: str) -> bool:
    """Whether the line says more than any program might."""
    phrase = propose_phrase([line])
    is_whole = len(phrase.split()) >= _ENOUGH_WORDS and not _ANNOUNCES.search(line)
    return is_whole and not why_too_generic(phrase, in_company=False)


def propose_phrase(lines: Sequence[str]) -> str:
    """The first line's message, with a hole for each value and for each name that differs in the other lines."""
    occurrences = [_head(line) for line in lines]
    shared = set.intersection(*({token.letters for token in tokens} for tokens in occurrences))
    kinds = ("word", "name") if _has_enough_words(occurrences[0]) else _TEXT_KINDS
    parts = [(token, _varies(token, kinds, shared)) for token in occurrences[0]]
    fixed = [index for index, (token, varies) in enumerate(parts) if token.letters and not varies]
    return _write(parts[fixed[0] : fixed[-1] + 1]) if fixed else ""


def literal(text: str) -> str:
    """Keeps braces in other people's text from being read as holes."""
    return _HOLE.sub(r"{{\1}}", text)


def _head(line: str) -> list[Token]:
    return message_tokens(line)[:_MOST_TOKENS]


def _has_enough_words(tokens: list[Token]) -> bool:
    return sum(token.kind == "word" and bool(token.letters) for token in tokens) >= _ENOUGH_WORDS


def _varies(token: Token, fixed_kinds: tuple[str, ...], shared: set[str]) -> bool:
    return token.kind not in fixed_kinds or (bool(token.letters) and token.letters not in shared)


def _write(parts: list[tuple[Token, bool]]) -> str:
    words: list[str] = []
    used: Counter[str] = Counter()
    after_hole = False
    for token, varies in parts:
        if not varies:
            words.append(literal(token.text))
        elif after_hole:
            words[-1] = words[-1].rstrip(".}") + "...}"
        else:
            name = token.kind if token.kind in ("path", "host", "number") else "name"
            used[name] += 1
            words.append(f"{{{name}{used[name] if used[name] > 1 else ''}}}")
        after_hole = varies or (after_hole and not token.letters and bool(words.pop()))
    return " ".join(words).strip(" ,;:.*").removesuffix(' "')
