"""One throw-away node: its own files, processes and loopback network, all gone when it closes."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.lab.errors import LabError
from tests.lab.images import cache_dir, conda_prefix, debian_image

NAMESPACES = ["--net", "--uts", "--mount", "--ipc", "--pid"]
# Namespaces do not cover the clock, kernel modules, the kernel's log or new device files.
HOST_CAPABILITIES = "-sys_time,-sys_module,-sys_boot,-sys_rawio,-syslog,-mknod"
PATH = "/usr/local/bin:/usr/bin:/usr/sbin"


@dataclass(frozen=True)
class Outcome:
    status: int
    output: str


@dataclass
class Sandbox:
    pid: int
    transcript: list[str] = field(default_factory=list)

    def run(self, command: str, user: str = "root", seconds: int = 120, lasting: bool = False) -> Outcome:
        """What a lasting command exports, unsets or limits holds for that user's later commands."""
        shell = ["lab-shell", "lasting" if lasting else "passing", command]
        outcome = self._enter(user, ["timeout", "--kill-after=2", str(seconds), *shell])
        ending = f"[exit status {outcome.status}]\n" if outcome.status else ""
        self.transcript.append(f"{user}$ {command.strip()}\n{outcome.output}{ending}")
        return outcome

    def must(self, command: str, user: str = "root", lasting: bool = False) -> str:
        outcome = self.run(f"set -e; {command}", user, lasting=lasting)
        if outcome.status:
            raise LabError(f"`{command.strip()}` ended with status {outcome.status}.")
        return outcome.output

    def read(self, path: str) -> str:
        """A missing file is empty."""
        outcome = self._enter("root", ["lab-shell", "passing", f"cat {shlex.quote(path)}"])
        return "" if outcome.status else outcome.output

    def write(self, path: str, text: str, user: str = "root") -> None:
        target = shlex.quote(path)
        outcome = self._enter(user, ["lab-shell", "passing", f'mkdir -p "$(dirname {target})"; cat > {target}'], text)
        if outcome.status:
            raise LabError(f"{user} cannot write {path}: {outcome.output}")

    def _enter(self, user: str, command: list[str], text: str = "") -> Outcome:
        home = "/root" if user == "root" else f"/home/{user}"
        environment = {"PATH": PATH, "HOME": home, "USER": user, "LOGNAME": user, "SHELL": "/bin/bash", "TZ": "UTC"}
        enter = ["nsenter", f"--target={self.pid}", *NAMESPACES]
        become = ["setpriv", f"--bounding-set={HOST_CAPABILITIES}", f"--reuid={user}", f"--regid={user}"]
        # A file and not a pipe, which a daemon would hold open.
        with tempfile.TemporaryFile() as output:
            status = subprocess.run(
                [*enter, *become, "--init-groups", *command],
                input=text.encode(),
                stdout=output,
                stderr=output,
                env=environment,
                umask=0o022,
                start_new_session=True,
            ).returncode
            output.seek(0)
            return Outcome(status, output.read().decode(errors="replace"))


@contextmanager
def sandbox(image: str, conda: Iterable[str] = ()) -> Iterator[Sandbox]:
    if os.geteuid():
        raise LabError("The lab makes namespaces and mounts, so it must run as root.")
    mount_point = cache_dir() / "mount"
    mount_point.mkdir(exist_ok=True)
    prefixes = [f"{name}={conda_prefix(name)}" for name in conda]
    boot = ["bash", str(Path(__file__).with_name("boot.sh")), str(mount_point), str(debian_image(image)), *prefixes]
    with subprocess.Popen(
        ["unshare", *NAMESPACES, "--fork", "--kill-child", *boot],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        umask=0o022,
        env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"},
    ) as holder:
        if not holder.stdout or holder.stdout.readline() != "ready\n":
            raise LabError("The sandbox did not start; the reason is printed above.")
        yield Sandbox(int(Path(f"/proc/{holder.pid}/task/{holder.pid}/children").read_text()))
