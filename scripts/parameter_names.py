"""Rebuilds bot/curation/names/ from upstream's source: python scripts/parameter_names.py CLONES [LIST...]

CLONES holds a git clone, with tags, of each repository below, as OWNER/NAME. To follow a new release, add its tag.
It also holds a conda-forge environment for each line of PRINTED.
"""

import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

NAMES = Path(__file__).parent.parent / "bot" / "curation" / "names"

Files = dict[str, str]
Extractor = Callable[[Files], Iterator[str]]


class Source(NamedTuple):
    repository: str
    tags: str
    paths: str
    """A regular expression for the files to read."""
    extract: Extractor
    """Its docstring goes into the list's heading."""


def found(pattern: str, files: Files, paths: str = "") -> Iterator[Any]:
    """Each match: a string, or a tuple if the pattern has several groups."""
    for path, text in files.items():
        if re.search(paths, path):
            yield from re.findall(pattern, text, re.MULTILINE)


def matches(pattern: str, what: str) -> Extractor:
    def extract(files: Files) -> Iterator[str]:
        return found(pattern, files)

    extract.__doc__ = what
    return extract


def slurm_keys(files: Files) -> Iterator[str]:
    """the parser's tables, and as Key=option the options that the man page lists under a key"""
    keys = set(found(r'\{\s*"(\w+)",\s*S_P_', files))
    yield from keys
    for page in (text for path, text in files.items() if path.endswith(".5")):
        yield from man_options(page.replace("\\-", "-"), {key.lower() for key in keys})


def man_options(page: str, keys: set[str]) -> Iterator[str]:
    depth, key = 0, ""
    for request, heading in re.findall(r"^\.(RS|RE|SH|TP)\b.*(?=\n(?:\.[a-zP].*\n)*(.*))", page, re.MULTILINE):
        depth = {"RS": depth + 1, "RE": max(depth - 1, 0), "SH": 0}.get(request, depth)
        names = re.findall(r"(?:^|, ?)(?:\\fB|\.B )([\w-]+)", heading) if request == "TP" else []
        # Some releases never close a list of options; the next key in the alphabet ends it.
        is_key = names and names[0].lower() in keys and (takes_options(names[0]) or names[0][:4] == key[:4])
        if names and (is_key or not depth):
            depth, key = 0, names[0]
        elif takes_options(key):
            yield from (f"{key}={name}" for name in names if name != "NOTE")


def takes_options(key: str) -> bool:
    return key.endswith(("Parameters", "Params", "Param", "Flags", "AuthInfo", "StorageEnforce"))


CONDOR_SUBSYSTEMS = """ANNEXD COLLECTOR CREDD C_GAHP C_GAHP_WORKER_THREAD DAGMAN DEFRAG GANGLIAD GRIDMANAGER HAD
    JOB_ROUTER KBDD MASTER NEGOTIATOR REPLICATION ROOSTER SCHEDD SHADOW SHARED_PORT STARTD STARTER SUBMIT TOOL"""


def condor_macros(files: Files) -> Iterator[str]:
    """param_info.in (templates as CATEGORY:Name), the manual's definitions, and the names passed to param()"""
    yield from found(r"^\[(\w+)\]", files, "param_info.in")
    yield from (name.replace(".", ":") for name in found(r"^\[\$(\w+\.\w+)\]", files, "param_info.in"))
    yield from found(r'\bparam\w*\(\s*(?:\w+,\s*)?"([A-Z][A-Z0-9_]+)"', files, r"\.cpp$")
    yield from found(r"\b((?:ALLOW|DENY)_[A-Z_]*[A-Z])\b", files, "security.rst")
    for name in found(r":macro-def:`([\w<>*-]+)", files):
        for subsystem in CONDOR_SUBSYSTEMS.split():
            yield re.sub("<.*?>", "*", name.replace("<SUBSYS>", subsystem))


def condor_commands(files: Files) -> Iterator[str]:
    """the SUBMIT_KEY and SUBMIT_CMD constants, and the manual's definitions"""
    yield from found(r'#define\s+SUBMIT_(?:KEY|CMD)_\w+\s+"(\w*[^\W_])"', files)
    yield from (re.sub("<.*?>", "*", name) for name in found(r":subcom-def:`([\w<>]+)", files))


_PART = r'\s*("\w*"|NULL)\s*,'


def mca_parameters(files: Files) -> Iterator[str]:
    """each framework, and the names in the calls that register a variable"""
    components = defaultdict(set)
    for path in files:
        if place := re.search(r"/mca/(\w+)/(\w+)/", path):
            components[place[1]].add(place[2])
    for framework, members in components.items():
        yield from (framework, f"{framework}_base_verbose")
        for member in members:
            yield from mca_component(files, framework, member, members)
    for parts in found(rf"var_register(?:_synonym\s*\([^,]+,|\s*\(){_PART * 4}", files):
        project, framework, *rest = (part.replace("NULL", "").strip('"') for part in parts)
        yield "_".join(filter(None, (framework, *rest)))
        if not framework:
            # Such a variable usually goes by its long name, which starts with the project.
            yield "_".join(filter(None, (project, *rest)))


def mca_component(files: Files, framework: str, component: str, members: set[str]) -> Iterator[str]:
    own = {path: text for path, text in files.items() if f"/mca/{framework}/{component}/" in path}
    call = r"(?:component_var_register|param_register\w*|\breg_[a-z]+|\b_?register_[a-z]+|\bREG_\w+)"
    for name in found(rf'{call}\s*\((?:[^,"();]+,)?\s*"(\w+)"', own):
        # A framework's base registers these on behalf of each component.
        yield from (f"{framework}_{owner}_{name}" for owner in (members if component == "base" else [component]))
    yield from (f"{framework}_base_{name}" for name in found(r'framework_var_register\s*\([^,]+,\s*"(\w+)"', own))


def control_variables(files: Files) -> Iterator[str]:
    """the CVAR blocks, and the variables that Hydra and the library read"""
    for line in found(r"^\s*(?:- name|alt-env)\s*:(.*)", files):
        yield from re.findall(r"MPIR_CVAR_\w+", line)
    yield from found(r'"((?:HYDRA|MPIR_CVAR)_[A-Z0-9_]+)[="]', files)


def mvapich_variables(files: Files) -> Iterator[str]:
    """the CVAR blocks, also under the MVP_ prefix, and the MV2_ and MVP_ strings"""
    for line in found(r"^\s*(?:- name|alt-env)\s*:(.*)", files):
        for prefix, name in re.findall(r"(MPIR_CVAR_|MVP_)(\w+)", line):
            yield from (prefix + name, f"MVP_{name}")
    yield from found(r'"((?:MV2|MVP)_[A-Z0-9_]+)[="]', files)


def ucx_variables(files: Files) -> Iterator[str]:
    """the fields of each configuration table, under every prefix that the table is given"""
    strings = dict(found(r'#\s*define\s+(\w+)\s+(?:\\\s+)?("[A-Z0-9_]+")$', files))
    files = {path: re.sub(r"\bUC[A-Z]_\w+", lambda m: strings.get(m[0], m[0]), text) for path, text in files.items()}
    tables = dict(found(r"ucs_config_field_t\s+(\w+)\[\]\s*=\s*\{((?s:.*?))^\};", files))
    for prefix, table in ucx_prefixes(files):
        yield from (f"UCX_{prefix}{field}" for field in ucx_fields(table, tables))


def ucx_prefixes(files: Files) -> Iterator[tuple[str, str]]:
    yield from found(r'\{\s*"(\w+_)",[^{}]*?TYPE_TABLE\((\w+)\)', files)
    yield from found(r'"(\w+_|)",\s*(?:\.table\s*=\s*)?(\w+_table)\b', files)
    for table, prefix in found(r'CONFIG_(?:REGISTER|DECLARE)_TABLE\(\s*(\w+),\s*"[^"]*",\s*(?:NULL|"(\w*)")', files):
        yield prefix, table
    for name in found(r"^UCT_MM_TL_DEFINE\((\w+),", files):
        yield from ((f"{name.upper()}_", f"uct_{table}_config_table") for table in (f"{name}_md", "mm_iface"))


def ucx_fields(table: str, tables: dict[str, str]) -> Iterator[str]:
    body = tables.get(table, "")
    yield from re.findall(r'\{\s*"([A-Z0-9_]*[A-Z0-9])"\s*,', body)
    for inner in re.findall(r"TYPE_TABLE\((\w+)\)", body):
        yield from ucx_fields(inner, tables)


def nccl_variables(files: Files) -> Iterator[str]:
    """the NCCL_PARAM declarations, the NCCL_ strings, and the user guide's headings"""
    yield from (f"NCCL_{name}" for name in found(r'NCCL_PARAM\(\s*\w+,\s*"(\w+)"', files))
    yield from found(r"DEFINE_NCCL_PARAM\([^,]+,[^,]+,\s*(NCCL_\w+)", files)
    yield from found(r'"(NCCL_[A-Z0-9_]+)"', files)
    yield from found(r"^(NCCL_[A-Z0-9_]+)$", files, "env.rst")


def fabric_variables(files: Files) -> Iterator[str]:
    """the fi_param_define calls, and every FI_ name in the man pages and headers, error codes included"""
    yield from found(r"\bFI_[A-Z0-9_]+", files, r"^(man|include/rdma)/")
    providers = dict(found(r"struct fi_provider (\w+) = \{[^}]*?\.name\s*=\s*([^,]+),", files))
    for provider, name in found(r'fi_param_define\(\s*&?(\w+),\s*"(\w+)"', files):
        spelled = providers.get(provider, "").replace("OFI_UTIL_PREFIX", '"ofi_"')
        owner = "".join(re.findall(r'"(\w+)"', spelled))
        if owner or provider == "NULL":
            yield "_".join(filter(None, ("FI", owner, name))).upper()


def apptainer_variables(files: Files) -> Iterator[str]:
    """the flags' environment keys and the APPTAINER_ names"""
    for keys in found(r"EnvKeys:\s*\[\]string\{(.*)\}", files):
        yield from (f"APPTAINER_{key}" for key in re.findall(r'"(\w+)"', keys))
    yield from (f"APPTAINER_{key}" for key in found(r'(?:GetenvLegacy|TrimApptainerKey)\("([A-Z_]+)"', files))
    yield from found(r"\bAPPTAINER_[A-Z0-9_]+", files)


def slurm(paths: str, extract: Extractor = slurm_keys) -> Source:
    releases = ("17-11-9", "19-05-8", "20-11-9", "22-05-9", "23-11-9", "24-11-5", "26-05-3")
    return Source("SchedMD/slurm", " ".join(f"slurm-{release}-1" for release in releases), paths, extract)


def condor(paths: str, extract: Extractor) -> Source:
    return Source("htcondor/htcondor", "V8_8_17 V10_0_9 v24.0.19 v25.13.2", paths, extract)


LONG_OPTIONS = matches(r'(?:^\t\.name = |^\s*\{ ?)"([a-z][a-z0-9-]+|\w+_bind)",', "the tables of long options")
LISTS = {
    "slurm-conf": [slurm(r"src/common/read_config\.c|man5/slurm\.conf\.5")],
    "slurmdbd-conf": [slurm(r"src/slurmdbd/read_config\.c|man5/slurmdbd\.conf\.5")],
    "gres-conf": [slurm(r"src/(common|interfaces)/gres\.c")],
    "cgroup-conf": [slurm(r"src/(common|interfaces)/x?cgroup(_read_config)?\.c")],
    "slurm-options": [
        slurm(r"src/(common/slurm_opt|(sbatch|salloc|srun|srun/libsrun)/opt)\.c", LONG_OPTIONS),
        Source("NVIDIA/pyxis", "v0.24.0", r"^args\.c", matches(r'^\t\t"([a-z-]+)",$', "the options that it adds")),
    ],
    "htcondor-config": [condor(r"param_info\.in|^docs/.*\.rst|^src/condor_(?!tests).*\.cpp", condor_macros)],
    "htcondor-submit": [condor(r"submit_utils\.h|^docs/man-pages/.*\.rst", condor_commands)],
    "mca": [
        Source("open-mpi/ompi", "v1.10.7 v2.1.6 v3.1.6 v4.1.8 v5.0.10", r"\.c$", mca_parameters),
        Source("openpmix/prrte", "v3.0.14 v4.1.0", r"\.c$", mca_parameters),
        Source("openpmix/openpmix", "v3.2.5 v4.2.9 v6.1.0", r"\.c$", mca_parameters),
    ],
    "mpich": [Source("pmodels/mpich", "v3.2.1 v3.4.3 v4.2.3 v5.0.1", r"^src/.*\.(c|h|txt)$", control_variables)],
    "mvapich": [Source("nmorey/mvapich", "v2.2 v2.3.7 v3.0rc v4.0", r"^src/.*\.(c|h|txt)$", mvapich_variables)],
    "ucx": [Source("openucx/ucx", "v1.8.1 v1.13.1 v1.17.0 v1.22.0", r"^src/.*\.[ch]$", ucx_variables)],
    "nccl": [
        Source("NVIDIA/nccl", "v2.7.8-1 v2.18.5-1 v2.23.4-1 v2.30.7-1", r"^src/.*\.(cc|h)$|env\.rst", nccl_variables)
    ],
    "libfabric": [Source("ofiwg/libfabric", "v1.11.2 v1.22.0 v2.6.0", r"\.(c|h|md)$", fabric_variables)],
    "lmod": [
        Source(
            "TACC/Lmod",
            "7.8 8.7 9.2.9",
            r"^(src|init|docs/source)/.*\.(lua|in|rst)$",
            matches(r"\bLMOD_[A-Z0-9_]+", "the LMOD_ names in the source and manual"),
        )
    ],
    "apptainer": [Source("apptainer/apptainer", "v1.1.9 v1.5.3", r"^(cmd|internal|pkg)/.*\.go$", apptainer_variables)],
}

# These programs build some names at run time, so the source alone misses them.
MCA_LINE = r"^mca:\w+:\w+:param:(\w+):"
PRINTED = {
    "mca": [
        ("openmpi-4.1.6", "ompi_info --all --parsable", MCA_LINE),
        ("openmpi-5.0.11", "ompi_info --all --parsable", MCA_LINE),
    ],
    "ucx": [("ucx-1.22.0", "ucx_info -c -f", r"\bUCX_[A-Z0-9_]+(?==|,|$)")],
}
# These would let through the commonest slips, such as request_memroy.
TOO_WIDE = {"*", "ALLOW_*", "DENY_*", "request_*"}


def read_files(clone: Path, tag: str, paths: str) -> Files:
    listing = subprocess.check_output(["git", "-C", clone, "ls-tree", "-r", tag], text=True)
    wanted = [(blob, path) for blob, path in re.findall(r"blob (\w+)\t(.*)", listing) if re.search(paths, path)]
    request = "".join(f"{blob} {path}\n" for blob, path in wanted).encode()
    output = subprocess.check_output(["git", "-C", clone, "cat-file", "--batch=@@@FILE %(rest)"], input=request)
    return dict(part.split("\n", 1) for part in output.decode(errors="replace").split("@@@FILE ")[1:])


def write_list(clones: Path, list_name: str) -> None:
    heading, names = ["Written by scripts/parameter_names.py. A * stands for any text."], set[str]()
    for source in LISTS[list_name]:
        heading += textwrap.wrap(f"{source.repository} at {source.tags}: {source.extract.__doc__}.", 118)
        for tag in source.tags.split():
            names.update(source.extract(read_files(clones / source.repository, tag, source.paths)))
    for environment, command, pattern in PRINTED.get(list_name, ()):
        heading.append(f"conda-forge's {environment}: what '{command}' prints.")
        program, *arguments = command.split()
        output = subprocess.check_output([clones / environment / "bin" / program, *arguments], text=True)
        names.update(re.findall(pattern, output, re.MULTILINE))
    lines = [f"# {line}" for line in heading] + sorted(name for name in names - TOO_WIDE if name[-1:].strip("_"))
    (NAMES / f"{list_name}.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    for chosen in sys.argv[2:] or LISTS:
        write_list(Path(sys.argv[1]), chosen)
