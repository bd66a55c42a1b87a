"""Finds the parameter names that an entry's advice holds, and the list that each should be in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.entries.holes import fill_holes
from bot.entries.model import Change, Entry
from bot.entries.problems import Keys

_HOLE = "*"
_LIST_OF_PREFIX = {
    "APPTAINER": "apptainer",
    "FI": "libfabric",
    "HYDRA": "mpich",
    "LMOD": "lmod",
    "MPIR_CVAR": "mpich",
    "MV2": "mvapich",
    "MVP": "mvapich",
    "NCCL": "nccl",
    "UCX": "ucx",
}
# UCX_HOME and its like say where a module installed the software, which never reads them.
_PREFIXED = re.compile(rf"\b(({'|'.join(_LIST_OF_PREFIX)})_(?!(?:DIR|HOME|ROOT)\b)[A-Z0-9*][\w*]*)")
# What grep looks for may be part of a name, or a word from a log.
_GREP = re.compile(r"""\be?grep (?:"[^"\n]*"|'[^'\n]*'|[^|;&`)\n])*""")
_SLURM_OPTIONS = re.compile(r"\b[A-Z]\w+(?:Parameters|Params)=[^\s`]+")
_MCA = re.compile(r"(?:\b(?:OMPI|PRTE|PMIX)_MCA_|(?<![\w-])--?(?:g|prte|pmix|ompi)?mca +)([a-z][\w*]*)")
# Stops at the program's name, since the options after it are the program's own.
_SLURM_COMMAND = re.compile(
    r"(?:#SBATCH|\b(?:sbatch|srun|salloc))((?: +(?:-[AcCdDeGJnNopqtwx] +[^\s`]+|-(?:\"[^\"]*\"|'[^']*'|[^\s`])+))+)"
)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_SLURM_FILE = re.compile(r"\b(slurm|slurmdbd|gres|cgroup)\.conf$")
_CONDOR_CONFIG = re.compile(r"condor_config|condor(?:-ce)?/config\.d")
_CONDOR_SUBMIT = re.compile(r"submit (?:description )?file|\.sub$")
_ASSIGNED = re.compile(r"^[ \t]*([\w.*]+)[ \t]*(?:@?=|$)", re.MULTILINE)


class Mention(NamedTuple):
    list_name: str
    name: str
    may_be_option: bool = False
    """A bare word to remove from a Slurm file is either a key or an option of one."""


def mentions(entry: Entry) -> Iterator[tuple[Keys, Mention]]:
    for keys, text in _advice(entry):
        yield from ((keys, mention) for mention in _whole(_anywhere(_GREP.sub("", _masked(text)))))
    for index, change in enumerate(entry.changes):
        for field in ("set", "add", "remove"):
            settings = re.sub(r"(?m)^\s*#.*|\\\n", "", _masked(getattr(change, field) or ""))
            yield from ((("changes", index, field), mention) for mention in _whole(_in_file(change, settings)))


def _masked(text: str) -> str:
    return fill_holes(text, lambda name: _HOLE)


def _whole(found: Iterator[Mention]) -> Iterator[Mention]:
    """Leaves out families of names, such as UCX_IB_* or {limit}_LIMIT."""
    return (mention for mention in found if _HOLE not in mention.name and not mention.name.endswith("_"))


def _advice(entry: Entry) -> Iterator[tuple[Keys, str]]:
    """Phrases and examples are left out: they quote the log, mistakes included."""
    parts: list[tuple[Keys, dict[str, object]]] = [
        ((), {"title": entry.title, "cause": entry.cause, "note": entry.note})
    ]
    parts += [(("steps", index), vars(step)) for index, step in enumerate(entry.steps)]
    parts += [(("changes", index), vars(change)) for index, change in enumerate(entry.changes)]
    for keys, fields in parts:
        for field, value in fields.items():
            if isinstance(value, str):
                yield (*keys, field), value
            elif isinstance(value, tuple):
                yield from (((*keys, field, index), text) for index, text in enumerate(value))
            elif isinstance(value, dict):
                yield from (((*keys, field, name), text) for name, text in value.items())


def _anywhere(text: str) -> Iterator[Mention]:
    yield from (Mention(_LIST_OF_PREFIX[prefix], name) for name, prefix in _PREFIXED.findall(text))
    yield from (Mention("mca", name) for name in _MCA.findall(text))
    for setting in _SLURM_OPTIONS.findall(text):
        yield from (Mention("slurm-conf", name) for name in _slurm_names(setting) if "=" in name)
    for options in _SLURM_COMMAND.findall(text):
        yield from (Mention("slurm-options", name) for name in re.findall(r" --([\w*-]+)", _QUOTED.sub("", options)))


def _in_file(change: Change, settings: str) -> Iterator[Mention]:
    file = change.file or ""
    if slurm_file := _SLURM_FILE.search(file):
        yield from (Mention(f"{slurm_file[1]}-conf", name) for name in _slurm_names(settings))
        yield from (Mention(f"{slurm_file[1]}-conf", word, True) for word in re.findall(r"(?m)^\w+$", settings))
    elif _CONDOR_CONFIG.search(file):
        yield from (Mention("htcondor-config", name) for name in _condor_macros(settings))
    elif _CONDOR_SUBMIT.search(file):
        yield from (Mention("htcondor-submit", name) for name in _submit_commands(settings))
    elif file.endswith("mca-params.conf"):
        yield from (Mention("mca", name) for name in _ASSIGNED.findall(settings))


def _slurm_names(settings: str) -> Iterator[str]:
    """Each key, and Key=option for each item of its value."""
    for key, value in re.findall(r"([\w*]+) *= *(\S*)", re.sub("#.*", "", _QUOTED.sub(_HOLE, settings))):
        yield key
        yield from (f"{key}={option}" for option in re.findall(r"(?:^|,)([A-Za-z*][\w*-]*)", value))


def _condor_macros(settings: str) -> Iterator[str]:
    # A macro may be set for one daemon alone, as in SCHEDD.MAX_FILE_DESCRIPTORS.
    yield from (name.rpartition(".")[2] for name in _condor_assignments(settings))
    for category, templates in re.findall(r"(?im)^\s*use +(\w+) *:(.*)", re.sub(r"\(.*\)", "", settings)):
        yield from (f"{category}:{template}" for template in re.findall(r"[\w*]+", templates))


def _submit_commands(settings: str) -> Iterator[str]:
    # MY.Name, like +Name, is a job attribute of the user's choosing.
    return (name for name in _condor_assignments(settings) if not name.lower().startswith("my."))


def _condor_assignments(settings: str) -> Iterator[str]:
    """Leaves out the writer's own macros: those that another line expands or advertises."""
    for name in _ASSIGNED.findall(settings):
        own = re.escape(name)
        if not re.search(rf"(?im)^(?![ \t]*{own}\b)(?:.*\$\({own}\)|\w+_ATTRS *=.*\b{own}\b)", settings):
            yield name
