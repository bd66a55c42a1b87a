"""Installs the real software into the lab's cache. The host's own packages are never touched."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

import platformdirs
import yaml

from tests.lab.errors import LabError

RECIPES = yaml.safe_load((Path(__file__).parent / "images.yaml").read_text())


def cache_dir() -> Path:
    folder = Path(os.environ.get("HPCMEDIC_LAB_DIR") or platformdirs.user_cache_dir("hpcmedic-lab")).expanduser()
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder.resolve()


def debian_image(suite: str) -> Path:
    """mmdebstrap keeps the packages from starting their daemons."""
    packages = ",".join(f"{RECIPES['common']} {RECIPES['debian'][suite]}".split())
    # Grid Engine's package records the host's name, and must be able to resolve it.
    rename = '--setup-hook=hostname node01 && mkdir -p "$1/etc" && echo 127.0.0.1 node01 localhost > "$1/etc/hosts"'
    build = ["unshare", "--uts", "--mount", _tool("mmdebstrap"), "--variant=apt", rename, f"--include={packages}"]
    return _installed(suite, lambda to: [*build, suite, to])


def conda_prefix(name: str) -> Path:
    """Built to be mounted at /opt/NAME."""
    create = [_tool("micromamba"), "create", "--yes", "--override-channels", "--channel=conda-forge"]
    packages = RECIPES["conda"][name].split()
    return _installed(name, lambda to: [*create, f"--prefix={to}", f"--relocate-prefix=/opt/{name}", *packages])


def _tool(name: str) -> str:
    if not shutil.which(name):
        raise LabError(f"The lab needs {name} to install its software. See docs/lab.md.")
    return name


def _installed(name: str, command: Callable[[str], list[str]]) -> Path:
    recipe = hashlib.sha256(" ".join(command("")).encode()).hexdigest()[:8]
    folder = cache_dir() / f"{name}-{recipe}"
    with (cache_dir() / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            unfinished = folder.with_suffix(".unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            _build(command(str(unfinished)), log=folder.with_suffix(".log"))
            unfinished.rename(folder)
    return folder


def _build(command: list[str], log: Path) -> None:
    print(f"Installing {log.stem}, which takes a minute or two.", flush=True)
    with log.open("w") as output:
        if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output).returncode:
            raise LabError(f"The installation failed. See {log}.")
