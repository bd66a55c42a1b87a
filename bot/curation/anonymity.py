"""Takes people out of text that goes into a draft: their names, addresses, hosts, home folders and secrets."""

import re
from collections.abc import Collection

from bot.diagnosis.secrets import mask

_DOMAIN = r"(?:[a-z\d-]{1,40}\.){1,6}"
_ENDINGS = (
    "com|org|net|edu|gov|mil|local|internal|corp|lan|cluster|localdomain"
    "|uk|de|fr|ch|it|es|nl|ca|au|jp|cn|tw|br|se|no|dk|fi|at|be|eu|za|ru|in|kr|nz|mx|pt|cz|hu|il|ie|gr|sg|hk"
)
_REPLACEMENTS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"<[@#!][^>\s]{1,40}>", "someone"),
        (r"(?<=://)[^/\s@]{1,200}@", ""),
        (r"/~[\w.-]+", "/~user"),
        (rf"(?i)(?<![\w.+-])[\w.+-]{{1,64}}(?: at | \(a\) )(?:{_DOMAIN}(?:{_ENDINGS})\b|[\w-]+(?=:[~/]))", "user@host"),
        (r"(?<=[\"'])[\w.-]{1,32} at [\d.]{7,15}\b", "user@host"),
        (r"(?<=\[)[\w.-]{1,32} at [\w.-]{1,64}", "user@host"),
        (r"(?<=\[)[A-Za-z][\w.-]{0,60}(?=:\d{3,7}\])", "host"),
        (r"\S{1,64} @end\|ng \|rom \S+", "user@host"),
        (r"(?<![\w.+-])[\w.+-]{1,64}@(?![A-Z]+_)[A-Za-z][\w.-]*", "user@host"),
        (r"(?<![\w.])(?!127\.|0\.0\.0\.0)(?:\d{1,3}\.){3}\d{1,3}(?![\w]|\.\d)", "192.0.2.1"),
        (
            r"(?i)(?<![\w:])(?:[\da-f]{1,4}:){2,7}(?::[\da-f]{1,4}){1,6}\b|\b(?:[\da-f]{1,4}:){7}[\da-f]{1,4}\b",
            "2001:db8::1",
        ),
        (rf"(?<![\w./@-])[a-z][\w-]{{0,40}}\.{_DOMAIN}(?:{_ENDINGS})(?![a-z\d(]|\.\w)", "host.example.org"),
        (r"(?i)([/\\](?:home\w*|users?|u|scratch|Documents and Settings)[/\\]+)[\w.-]+", r"\1user"),
        (r"\+\d[\d ()./-]{8,20}\d|\(?\b\d{3}\)?[ -]+\d{3}-\d{4}\b", "(phone)"),
        (
            r"\b((?:Hi|Hello|Dear|[Tt]hanks(?: to)?|[Tt]hank you),? )[A-Z][a-z]+(?: [A-Z][a-z]+)?(?=[,.!:]|\s*$)",
            r"\1someone",
        ),
    )
]
_CAPITALISED = re.compile(r"\b[^\W\d_a-z][^\W\d_]+(?:[ -][^\W\d_a-z][^\W\d_]+)*\b")
_LOGIN = re.compile(r"\b[a-z][a-z\d]{2,}\b")
_ROLE_ACCOUNTS = frozenset(
    {"root", "user", "users", "admin", "info", "mail", "list", "lists", "help", "slurm", "condor"}
)


def anonymise(text: str, people: Collection[str] = ()) -> str:
    """`people` holds names and logins, word by word, and full names of two words."""
    text = mask(text)
    for pattern, replacement in _REPLACEMENTS:
        text = pattern.sub(replacement, text)
    text = _CAPITALISED.sub(lambda run: _without_names(run[0], people), text)
    return _LOGIN.sub(lambda word: "user" if word[0] in people and word[0] not in _ROLE_ACCOUNTS else word[0], text)


def _without_names(run: str, people: Collection[str]) -> str:
    words = re.split(r"([ -])", run)
    pairs = [index for index in range(0, len(words) - 2, 2) if f"{words[index]} {words[index + 2]}" in people]
    named = {*pairs, *(index + 2 for index in pairs)}
    hidden = "".join("someone" if index in named or word in people else word for index, word in enumerate(words))
    return re.sub(r"someone(?:[ -]someone)+", "someone", hidden)
