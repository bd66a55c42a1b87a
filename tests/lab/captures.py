"""What a passing scenario leaves in the repository: the real output, and which remedy mended it."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

import yaml

from bot.entries.model import Change
from tests.lab.scenario import LAB, Scenario

CAPTURES = LAB / "captures"


@dataclass(frozen=True)
class Capture:
    entry: str
    tested_on: str
    scenario: str
    """The fingerprint of the scenario that ran."""
    remedy: str | None
    """The fingerprint of the change that worked, if the scenario tries one."""
    verdict: str
    output: str


def remedy_fingerprint(change: Change) -> str:
    """Covers what the lab carries out, so that rewording a change needs no new run."""
    return _fingerprint([change.by, change.file, change.remove, change.set, change.add, change.apply])


def scenario_fingerprint(scenario: Scenario) -> str:
    return _fingerprint(scenario.plan.model_dump(exclude_defaults=True))


def _fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def capture_path(name: str) -> Path:
    return CAPTURES / f"{name}.yaml"


def load_captures() -> dict[str, Capture]:
    return {
        path.relative_to(CAPTURES).as_posix().removesuffix(".yaml"): Capture(
            **yaml.load(path.read_text(), yaml.CSafeLoader)
        )
        for path in sorted(CAPTURES.rglob("*.yaml"))
    }


def save_capture(name: str, capture: Capture) -> None:
    fields = asdict(capture)
    # YAML has no block form for lines that end in spaces.
    output = "".join(f"{line.rstrip(' ')}\n" for line in fields.pop("output").splitlines())
    block = yaml.safe_dump(output, default_style="|", allow_unicode=True)
    capture_path(name).parent.mkdir(parents=True, exist_ok=True)
    capture_path(name).write_text(f"{yaml.safe_dump(fields, sort_keys=False)}output: {block}")
