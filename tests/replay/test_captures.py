"""Replays what the lab captured from real daemons. Needs neither root nor the lab."""

from dataclasses import replace

import pytest

from bot.diagnosis.engine import Engine
from bot.entries.base import KnowledgeBase
from bot.entries.loading import load_knowledge
from bot.entries.model import Change, Entry
from bot.locations import BUILT_IN_KNOWLEDGE
from tests.lab.captures import Capture, load_captures, remedy_fingerprint, scenario_fingerprint
from tests.lab.marking import mark, unproven_claims
from tests.lab.scenario import load_scenario, scenario_names

CAPTURES = load_captures()
RERUN = "Run the lab for it, or give the change another basis: see docs/lab.md."


@pytest.fixture(scope="module")
def engine():
    return Engine(load_knowledge(BUILT_IN_KNOWLEDGE))


@pytest.mark.parametrize("name", CAPTURES)
def test_real_output_finds_its_entry_first(engine, name):
    capture = CAPTURES[name]
    report = engine.diagnose(capture.output)
    assert [finding.id for finding in report.findings[:1]] == [capture.entry]
    assert report.verdict in (capture.verdict, "diagnosed")


def test_every_scenario_has_passed_as_it_now_stands():
    scenarios = {name: scenario_fingerprint(load_scenario(name)) for name in scenario_names()}
    assert {name: capture.scenario for name, capture in CAPTURES.items()} == scenarios


def test_only_changes_that_worked_in_the_lab_say_reproduced(engine):
    assert list(unproven_claims(engine.base, CAPTURES.values())) == [], RERUN


PROVEN = Change(by="admin", file="slurm.conf", set="MaxJobCount=9", basis="reproduced", tested_on="Slurm 24.11")
PROOF = Capture("slurm/full", "Slurm 24.11", "", remedy_fingerprint(PROVEN), "diagnosed", "")


@pytest.mark.parametrize(
    ("entry_id", "edit", "stands"),
    [
        ("slurm/full", {}, True),
        ("slurm/full", {"do": "Other words."}, True),
        ("slurm/full", {"set": "MaxJobCount=1"}, False),
        ("slurm/full", {"set": None, "add": "MaxJobCount=9"}, False),
        ("slurm/full", {"file": "slurmdbd.conf"}, False),
        ("slurm/full", {"apply": ("scontrol reconfigure",)}, False),
        ("slurm/full", {"by": "user"}, False),
        ("slurm/full", {"tested_on": "Slurm 25.05"}, False),
        ("slurm/other", {}, False),
    ],
)
def test_a_proof_covers_one_remedy_of_one_entry(entry_id, edit, stands):
    base = KnowledgeBase({entry_id: Entry(title="t", cause="c", changes=(replace(PROVEN, **edit),))})
    assert (not list(unproven_claims(base, [PROOF]))) == stands


def test_marking_touches_only_the_change_that_worked(tmp_path):
    path = tmp_path / "slurm" / "full.yaml"
    path.parent.mkdir()
    path.write_text(
        "title: t\ncause: c\nmatch: MaxJobCount limit from slurm.conf reached\nchanges:\n"
        "  - by: admin\n    file: slurm.conf\n    set: MaxJobCount=9\n    basis: upstream\n"
        "  - by: user\n    do: Wait.\n    basis: suggested\n"
    )
    mark(load_knowledge(tmp_path), "slurm/full", [PROOF])
    first, second = load_knowledge(tmp_path).entries["slurm/full"].changes
    assert (first, second.basis) == (PROVEN, "suggested")
