"""Scenarios, and the rigs that they run on. docs/lab.md explains each field."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pydantic
import yaml

from tests.lab.errors import LabError

LAB = Path(__file__).parent
SCENARIOS = LAB / "scenarios"


class Strict(pydantic.BaseModel, extra="forbid"):
    pass


class Rig(Strict):
    """A healthy installation of one system."""

    image: str
    conda: list[str] = []
    version: str
    start: str = ""
    login: str = ""
    config: str = ""
    job: str
    values: dict[str, str] = {}


class Plan(Strict):
    """What a scenario's file may hold, in the order of use."""

    entry: str = ""
    rig: str = ""
    config: str = ""
    script: str = "hostname\n"
    submit: str = ""
    files: dict[str, str] = {}
    root: str = ""
    user: str = ""
    job: str = ""
    by: str = "alice"
    seconds: int = 60
    paste: str = ""
    says: str = ""
    values: dict[str, str] = {}
    absent: list[str] = []
    change: str = ""
    at: str = ""
    paths: dict[str, str] = {}
    check: str = ""
    instead: bool = False


@dataclass(frozen=True)
class Scenario:
    name: str
    entry_id: str
    plan: Plan
    rig: Rig

    @property
    def job(self) -> str:
        return self.plan.job or self.rig.job


def scenario_names() -> list[str]:
    return sorted(path.relative_to(SCENARIOS).as_posix().removesuffix(".yaml") for path in SCENARIOS.rglob("*.yaml"))


def load_scenario(name: str) -> Scenario:
    """slurm/x.yaml and slurm/x.variant.yaml are about the entry slurm/x, and run on the rig slurm."""
    try:
        plan = Plan(**_read(SCENARIOS / f"{name}.yaml"))
        rig = Rig(**_read(LAB / "rigs" / f"{plan.rig or name.partition('/')[0]}.yaml"))
    except (OSError, yaml.YAMLError, pydantic.ValidationError) as error:
        raise LabError(f"{name}: {error}") from error
    return Scenario(name, plan.entry or name.partition(".")[0], plan, rig)


def _read(path: Path) -> Any:
    return yaml.load(path.read_text(), yaml.CBaseLoader)
