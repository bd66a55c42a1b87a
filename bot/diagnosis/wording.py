"""Words that the terminal and Slack both use, so that a Report reads the same everywhere."""

from bot.diagnosis.report import Finding
from bot.entries.model import Change

ROLE_LABELS = {"cause": "Also wrong", "consequence": "Follows from it", "harmless": "Harmless", "fallback": "Also seen"}
ACTOR_LABELS = {"user": "You can do this", "admin": "For administrators"}
WHAT_TO_PASTE = "Paste the first error with the 20 lines around it, your command or job script, and the version."
UNEXPLAINED_LINE = "No entry explains this line, which may be the real cause:"
_BASIS_LABELS = {
    "upstream": "from the software's own docs or source",
    "reported": "confirmed by someone who had this fault",
    "suggested": "suggested, not confirmed",
}


def basis_label(change: Change) -> str:
    return f"fix tested on {change.tested_on}" if change.basis == "reproduced" else _BASIS_LABELS[change.basis]


def condition_label(change: Change) -> str | None:
    """When the change applies, such as 'If the node is down (version 23.02 or later)'."""
    versions = [f"{change.since} or later"] * bool(change.since) + [f"before {change.before}"] * bool(change.before)
    version = f"version {', '.join(versions)}" if versions else None
    if not change.when:
        return version and f"For {version}"
    when = change.when.rstrip(".:").removeprefix("if ").removeprefix("If ")
    return f"If {when} ({version})" if version else f"If {when}"


def edits(change: Change) -> list[tuple[str, str]]:
    """Each edit of the change's file: a label such as 'In `slurm.conf`, set', and the lines."""
    file = f"the {change.file}" if change.file in ("job script", "submit file") else f"`{change.file}`"
    place = f"In {file}" + (f" ({change.where})" if change.where else "")
    verbs = (("remove", change.remove), ("set", change.set), ("add", change.add))
    return [(f"{place}, {verb}", lines) for verb, lines in verbs if lines]


def repeats_label(finding: Finding) -> str | None:
    """Such as '7 times; rank 20, 21, 23'."""
    if finding.count < 2:
        return None
    varied = [f"{name.replace('_', ' ')} {', '.join(seen)}" for name, seen in finding.values.items() if len(seen) > 1]
    return "; ".join([f"{finding.count:,} times", *varied])
