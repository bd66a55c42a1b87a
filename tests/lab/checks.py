"""Checks every entry's options and Slurm settings against the installed software, with no daemon running."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bot.entries.base import KnowledgeBase, system_of
from bot.entries.holes import fill_holes
from bot.entries.model import Change
from tests.lab.commands import Call, calls, command_lines, is_documented
from tests.lab.edits import edit
from tests.lab.marking import own_changes
from tests.lab.sandbox import Sandbox

SEARCH_PATH = "/usr/bin:/usr/sbin:/opt/apptainer/bin"
# Debian ships no manual for the compilers, and their wrappers pass on whatever they do not know.
COMPILERS = re.compile(r"gcc|g\+\+|cc|c\+\+|cpp|gfortran|ld|mpi(cc|CC|cxx|c\+\+|fort|f77|f90)")
MPI_LAUNCHERS = {"openmpi": ["mpirun.openmpi", "prterun"], "mpich": ["mpiexec.hydra"], "mvapich": ["mpiexec.hydra"]}
# Options that work although the installed help leaves them out, and those that the pyxis plugin adds to srun.
UNDOCUMENTED = {
    "condor_submit": "-help",
    "df": "-m",
    "gdb": "-p",
    "mpiexec.hydra": "-l -help --version -register -validate",  # The last two belong to the mpiexec of SMPD.
    "srun": "--container-image --container-mounts",
}
# The parser checks the types of values, so a hole is tried with each of these.
SAMPLE_VALUES = ("1", "node01", "/tmp", "Alloc")
SLURM_FILES = ("slurm.conf", "slurmdbd.conf", "gres.conf", "cgroup.conf", "topology.conf")


class Checker:
    """An option or setting passes if any installed version knows it."""

    def __init__(self, base: KnowledgeBase, nodes: list[Sandbox]) -> None:
        self.base, self.nodes = base, nodes
        self.counts: Counter[str] = Counter()
        listing = "".join(node.must(f"ls {SEARCH_PATH.replace(':', ' ')}") for node in nodes)
        self.programs = {name for name in listing.split() if not COMPILERS.fullmatch(name)}
        self._manual = cache(self._read_manual)

    def problems(self) -> Iterator[str]:
        for entry_id, entry in self.base.entries.items():
            changes = own_changes(self.base, entry_id)
            lines = dict.fromkeys(command_lines(replace(entry, changes=changes)))
            found = [problem for line in lines for problem in self._unknown_options(line, system_of(entry_id))]
            found += [problem for change in changes for problem in self._wrong_settings(change)]
            yield from (f"{entry_id}: {problem}" for problem in found)

    def _unknown_options(self, line: str, system: str) -> Iterator[str]:
        for call in calls(line, self.programs):
            if call.options and (names := _installed_names(call, system)):
                manual = "\n".join(self._manual(name, call.subcommand) for name in names)
                self.counts["options"] += len(call.options)
                unknown = [option for option in call.options if not is_documented(option, manual)]
                yield from (f"{call.program} has no option {option}, in `{line}`" for option in unknown)

    def _read_manual(self, program: str, subcommand: str = "") -> str:
        if subcommand:
            commands = f"man {program}-{subcommand}" + f"; {program} {subcommand} --help" * (program == "apptainer")
            return self._manual(program) + self._ask(commands)
        flag = "-help" if re.match("condor_|q[a-z]+$", program) else "--help"
        return self._ask(f"man {program}; help {program}; {program} {flag}") + f"\n{UNDOCUMENTED.get(program, '')}"

    def _ask(self, commands: str) -> str:
        setting = f"PATH={SEARCH_PATH}; export MANWIDTH=4000 MANOPT='--no-hyphenation --no-justification'"
        return "\n".join(node.run(f"{setting}; {commands}", "alice", seconds=30).output for node in self.nodes)

    def _wrong_settings(self, change: Change) -> Iterator[str]:
        settings = change.set or change.add
        if not settings or settings.startswith("{") or change.file not in SLURM_FILES:
            return
        self.counts[f"{change.file} changes"] += 1
        if change.file == "slurm.conf" and (complaint := self._parser_complaint(change)):
            yield f"Slurm's parser refuses `{settings}`: {complaint}"
        manual = self._manual(change.file).lower()
        for word in _keywords(settings):
            if not re.search(rf"\b{re.escape(word.lower())}\b", manual):
                yield f"the manual of {change.file} has no {word}, in `{settings}`"

    def _parser_complaint(self, change: Change) -> str | None:
        complaints = []
        for node in self.nodes:
            for value in SAMPLE_VALUES:
                complaints.append(_parse(node, _with_value(change, value)))
                if not complaints[-1]:
                    return None
        return complaints[0]


def _installed_names(call: Call, system: str) -> list[str]:
    """The same name means another program under PBS or Intel MPI, which the lab lacks."""
    if call.program in ("mpirun", "mpiexec"):
        every = [name for names in MPI_LAUNCHERS.values() for name in names]
        return [] if system in ("intelmpi", "craympich") else MPI_LAUNCHERS.get(system, every)
    is_batch_command = re.fullmatch("q(sub|stat|del|alter|hold|rls|select|mod|host)", call.program)
    return [] if is_batch_command and system != "gridengine" else [call.program]


def _keywords(settings: str) -> Iterator[str]:
    """The keys, and the named options and plugins among the values, which the parser takes on trust."""
    for key, value in re.findall(r"(\w+)=(\S*)", fill_holes(settings, lambda _: "")):
        yield key
        if re.search(r"(Param(eter)?s|Flags|Type|Plugins?|Enforce|AuthInfo)$", key) and key != "Type":
            yield from filter(None, (option.partition("=")[0] for option in value.split(",")))


def _with_value(change: Change, value: str) -> Change:
    def fill(text: str | None) -> str | None:
        return text and fill_holes(text, lambda _: value)

    return replace(change, set=fill(change.set), add=fill(change.add), remove=None)


def _parse(node: Sandbox, change: Change) -> str:
    # Most sites track processes with cgroups, and some settings are refused without that.
    usual = node.read("/etc/slurm/slurm.conf").replace("proctrack/linuxproc", "proctrack/cgroup")
    conf = shlex.quote(edit(usual, change))
    outcome = node.run(f"printf %s {conf} > /tmp/slurm.conf; SLURM_CONF=/tmp/slurm.conf scontrol show hostnames a")
    return "" if outcome.output == "a\n" else outcome.output.partition("\n")[0]
