"""What a person wrote, as opposed to the output pasted with it."""

import re

MIN_PROSE_WORDS = 3
MIN_PROSE_SHARE = 0.55

_PLAIN_WORD = re.compile(r"""(?<!\S)[("`]?[A-Za-z][a-zA-Z'\u2019-]*[.,;!?)"`]*(?!\S)""")
_LOG_LINE = re.compile(r"[\s>]*(?:\[|\d+[-/:.]\d|\w{3} +\d+ \d\d:|\d{3} \(|\S+: (?:error|fatal|debug|warning)\b)")
_TROUBLE = re.compile(
    r"n['\u2019]t\b|\b(?:not?|nothing|none|never|cannot|without|only|but|although|though|instead|even|why|wrong|too"
    r"|again|over and over|for (?:hours|days|weeks)"
    r"|keeps?|stays?|stuck|sits?|remains?|forever|always|empty|missing|idle|twice|double|same|all|every|each"
    r"|die[sd]?|dying|dead|down|los[et]\w*|(?:hang|hung|freez|froze|slow|stall|crash|segfault|fail|kill|vanish|disappear"
    r"|drain|ignor|refus|reject|wait|pend|stop|drop|err|broke|break|block|evict|held|restart|duplicat|unreach)\w*)\b",
    re.IGNORECASE,
)
_SCHEDULER_WORDS = {
    "slurm": r"slurm|\b(?:sbatch|srun|squeue|sacct|sinfo|salloc|scontrol)\b",
    "htcondor": r"condor|dagman",
    "pbs": r"pbs|torque|maui|moab",
    "maui": r"pbs|torque|maui|moab|showq",
    "gridengine": r"grid ?engine|\b(?:sge|uge|qhost|qconf|qrsh|qlogin)\b",
    "lsf": r"\b(?:lsf|bsub|bjobs)\b",
}


def prose_of(text: str) -> str:
    """The words of a log or a table would fit any symptom by chance."""
    return " ".join(filter(_is_prose, re.split(r"[\n\x0b]", text)))


def _is_prose(line: str) -> bool:
    if _LOG_LINE.match(line):
        return False
    return len(_PLAIN_WORD.findall(line)) >= max(MIN_PROSE_WORDS, MIN_PROSE_SHARE * len(line.split()))


def tells_of_trouble(prose: str) -> bool:
    return bool(_TROUBLE.search(prose))


def other_schedulers(text: str) -> set[str]:
    """The schedulers that the text is not about, if it names any."""
    lowered = text.lower()
    unnamed = {system for system, words in _SCHEDULER_WORDS.items() if not re.search(words, lowered)}
    return unnamed if len(unnamed) < len(_SCHEDULER_WORDS) else set()
