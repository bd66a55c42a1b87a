"""Runs one scenario: provoke the fault, diagnose it, follow the advice, and see the job work."""

import re
from dataclasses import replace

from bot.diagnosis.engine import Engine
from bot.diagnosis.report import Finding, Report
from bot.diagnosis.secrets import mask
from bot.entries.model import Change
from tests.lab.captures import Capture, remedy_fingerprint, scenario_fingerprint
from tests.lab.edits import edit
from tests.lab.errors import LabError
from tests.lab.sandbox import Outcome, Sandbox
from tests.lab.scenario import Scenario

USERS = {"user": "alice", "admin": "root"}
VALUES = {"user": "alice", "node": "node01", "host": "node01", "script": "job.sh"}
PATHS = {
    "job script": "job.sh",
    "submit file": "job.sub",
    "condor_config.local": "/etc/condor/condor_config.local",
    **{f"{name}.conf": f"/etc/slurm/{name}.conf" for name in ("slurm", "slurmdbd", "gres", "cgroup", "plugstack")},
}
STEP_SECONDS = 10
_PLACEHOLDER = re.compile(r"<([a-z][a-z0-9_]*)>")
# A step may well fail on a broken system, but never because it was written wrongly.
_MISUSE = re.compile(
    r"^.*(?:(?:unrecognized|unknown|invalid|illegal|ambiguous) "
    r"(?:option|argument|field|entity|keyword|condition|command)"
    r"|invalid \w+ format spec|requires an argument|command not found|syntax error|^usage:).*$",
    re.IGNORECASE | re.MULTILINE,
)


class Trial:
    def __init__(self, scenario: Scenario, engine: Engine, node: Sandbox) -> None:
        self.scenario, self.plan, self.engine, self.node = scenario, scenario.plan, engine, node
        self.stage = "set-up"

    def run(self) -> Capture:
        tested_on = self._version()
        self.set_up()
        self.stage = "diagnosis"
        output = self._provoke()
        report = self._diagnose(output)
        self.stage = "steps"
        self._run_steps(report.findings[0], output)
        self.stage = "remedy"
        remedy = None if self.plan.change == "none" else self._prove_remedy(report.findings[0])
        fingerprint = scenario_fingerprint(self.scenario)
        return Capture(self.scenario.entry_id, tested_on, fingerprint, remedy, report.verdict, output)

    def set_up(self) -> None:
        rig, plan = self.scenario.rig, self.plan
        if plan.config:
            self._edit(Change(by="admin", file=rig.config, set=plan.config, basis="suggested"))
        script = plan.script if plan.script.startswith("#!") else f"#!/bin/bash\n{plan.script}"
        files = {"job.sh": script.rstrip("\n") + "\n", "job.sub": plan.submit, **plan.files}
        for path, text in files.items():
            self.node.write(path, text, "root" if path.startswith("/") else "alice")
        self.node.must("chmod +x job.sh")
        for user, commands in (("root", rig.start), ("alice", rig.login), ("root", plan.root), ("alice", plan.user)):
            if commands:
                self.node.must(commands, user, lasting=True)

    def _version(self) -> str:
        """It is written into the entry, where a stray error message would spoil the file."""
        version = self.node.must(self.scenario.rig.version).strip()
        if not re.fullmatch(r"[\w ]+ \d[\d.]*", version):
            raise LabError(f"The rig's version command must print a name and a number, not: {version}")
        return version

    def _provoke(self) -> str:
        output = self._run(self.scenario.job).output
        if self.plan.paste:
            output = self.node.run(self.plan.paste).output
        return mask(f"{self.plan.says}\n{output}" if self.plan.says else output)

    def _diagnose(self, output: str) -> Report:
        report = self.engine.diagnose(output)
        found = [finding.id for finding in report.findings]
        if found[:1] != [self.scenario.entry_id]:
            raise LabError(f"Expected {self.scenario.entry_id} first, but the answer was {report.verdict} {found}.")
        return report

    def _run_steps(self, finding: Finding, fault: str) -> None:
        for step in finding.steps:
            if step.run and not set(re.findall(r"[-\w.]+", step.run)) & set(self.plan.absent):
                output = self.node.run(self._fill(step.run), USERS[step.by], STEP_SECONDS).output
                complaints = [line for line in _MISUSE.findall(output) if line not in fault]
                if complaints and "help" not in step.run:
                    raise LabError(f"The step `{step.run}` is wrong: {complaints[0]}")

    def _prove_remedy(self, finding: Finding) -> str:
        written, shown = self._chosen_change(finding)
        check = self.plan.check or self.scenario.job
        if self._works(self._run(check)):
            raise LabError("The job works without the change, so this would prove nothing.")
        change = self._filled(shown)
        if change.file:
            self._edit(change, self.plan.at)
        outcomes = [self._apply(command, USERS[change.by]) for command in change.apply]
        if not self._works(outcomes[-1] if self.plan.instead and outcomes else self._run(check)):
            raise LabError("The job still fails after the change.")
        return remedy_fingerprint(written)

    def _chosen_change(self, finding: Finding) -> tuple[Change, Change]:
        """As the entry has it, and as the reply shows it, with the values that the engine caught."""
        in_reply_order = sorted(self.engine.base.entries[finding.id].changes, key=lambda change: change.by == "admin")
        for written, shown in zip(in_reply_order, finding.changes, strict=True):
            parts = [part for part in (written.remove, written.set, written.add, *written.apply) if part]
            if any(self.plan.change in part for part in parts):
                return written, shown
        raise LabError(f"The entry has no change with an edit or command that holds '{self.plan.change}'.")

    def _apply(self, command: str, user: str) -> Outcome:
        # sacctmgr and its like ask before they act.
        outcome = self.node.run(f"{{ {command}\n}} <<< y", user, self.plan.seconds, lasting=True)
        if outcome.status:
            raise LabError(f"The change's command `{command}` failed.")
        return outcome

    def _edit(self, change: Change, at: str = "") -> None:
        name = change.file or ""
        path = {**PATHS, **self.plan.paths}.get(name, name).replace("~/", "/home/alice/")
        before = self.node.read(path)
        after = edit(before, change, at)
        self.node.write(path, after, USERS[change.by])
        changed = [line for line in after.splitlines() if line not in before.splitlines()]
        self.node.transcript.append(f"[edited {path}; new lines: {changed}]\n")

    def _run(self, command: str) -> Outcome:
        return self.node.run(command, self.plan.by, self.plan.seconds)

    def _works(self, outcome: Outcome) -> bool:
        """Jobs survive some faults, so the message must be gone too."""
        findings = self.engine.diagnose(outcome.output).findings
        return not outcome.status and not any(f.id == self.scenario.entry_id and f.evidence for f in findings)

    def _filled(self, change: Change) -> Change:
        return replace(
            change,
            file=self._fill(change.file or ""),
            remove=self._fill(change.remove or ""),
            set=self._fill(change.set or ""),
            add=self._fill(change.add or ""),
            apply=tuple(map(self._fill, change.apply)),
        )

    def _fill(self, text: str) -> str:
        """Puts the scenario's values where the reply leaves the reader a <placeholder>."""
        return _PLACEHOLDER.sub(lambda found: self._value(found[1]), text)

    def _value(self, name: str) -> str:
        value = {**VALUES, **self.scenario.rig.values, **self.plan.values}.get(name)
        if value is None:
            raise LabError(f"The reply shows <{name}>. Give it under the scenario's values.")
        return self.node.must(f"value={value}; echo $value").strip() if value.startswith("$(") else value
