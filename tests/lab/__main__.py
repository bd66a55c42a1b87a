"""python -m tests.lab: proves the knowledge base against real schedulers. See docs/lab.md."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import click

from bot.diagnosis.engine import Engine
from bot.entries.base import KnowledgeBase
from bot.entries.loading import load_knowledge
from bot.locations import BUILT_IN_KNOWLEDGE
from tests.lab.captures import capture_path, load_captures, save_capture
from tests.lab.checks import Checker
from tests.lab.errors import LabError
from tests.lab.marking import mark
from tests.lab.sandbox import sandbox
from tests.lab.scenario import Scenario, load_scenario, scenario_names
from tests.lab.trial import Trial

TRANSCRIPT_LINES = 40


@click.group()
def lab() -> None:
    """Prove the knowledge base against real schedulers. Needs root."""


@lab.command()
@click.argument("names", nargs=-1)
@click.option("--jobs", "-j", default=3, help="Scenarios to run at once.")
@click.option("--new", is_flag=True, help="Only scenarios that have no capture.")
@click.option("--verbose", "-v", is_flag=True, help="Show every command and its output.")
def run(names: tuple[str, ...], jobs: int, new: bool, verbose: bool) -> None:
    """Run all scenarios, or the NAMES of some scenarios or systems, and mark the changes that work."""
    chosen = [name for name in _select(names) if not (new and capture_path(name).exists())]
    scenarios = [load_scenario(name) for name in chosen]
    engine = Engine(load_knowledge(BUILT_IN_KNOWLEDGE))
    with ThreadPoolExecutor(jobs) as pool:
        results = dict(zip(chosen, pool.map(lambda one: _run_one(one, engine, verbose), scenarios), strict=True))
    _mark([name for name, passed in results.items() if passed])
    click.echo(f"{sum(results.values())} of {len(results)} scenarios passed.")
    sys.exit(not all(results.values()))


@lab.command()
def check() -> None:
    """Check every entry's command options and Slurm settings against the installed software."""
    with sandbox("trixie", ["apptainer"]) as newer, sandbox("bookworm", ["apptainer"]) as older:
        checker = Checker(load_knowledge(BUILT_IN_KNOWLEDGE), [newer, older])
        problems = list(checker.problems())
    checked = ", ".join(f"{count} {kind}" for kind, count in checker.counts.most_common())
    click.echo("\n".join([*problems, f"Checked {checked}: {len(problems)} wrong."]))
    sys.exit(bool(problems))


@lab.command("try")
@click.argument("name", metavar="SCENARIO")
@click.argument("commands")
def try_commands(name: str, commands: str) -> None:
    """Set a SCENARIO up, then run shell COMMANDS there as root in place of its job."""
    scenario = load_scenario(name)
    with sandbox(scenario.rig.image, scenario.rig.conda) as node:
        try:
            Trial(scenario, Engine(KnowledgeBase()), node).set_up()
            node.run(commands)
        finally:
            click.echo("".join(node.transcript))


def _select(names: tuple[str, ...]) -> list[str]:
    known = scenario_names()
    groups = {name: [k for k in known if name in (k, k.partition(".")[0], k.partition("/")[0])] for name in names}
    if unknown := [name for name, group in groups.items() if not group]:
        raise LabError(f"There is no scenario or system named {', '.join(unknown)}.")
    return sorted(set().union(*groups.values())) if names else known


def _run_one(scenario: Scenario, engine: Engine, verbose: bool) -> bool:
    name, started = scenario.name, time.monotonic()
    with sandbox(scenario.rig.image, scenario.rig.conda) as node:
        trial = Trial(scenario, engine, node)
        try:
            save_capture(name, trial.run())
        except LabError as error:
            capture_path(name).unlink(missing_ok=True)
            click.echo(f"FAIL {name} ({trial.stage}): {error}\n{_excerpt(node.transcript, verbose)}")
            return False
    click.echo(f"ok   {name} ({time.monotonic() - started:.0f} s)\n{_excerpt(node.transcript, True) * verbose}".strip())
    return True


def _excerpt(transcript: list[str], whole: bool) -> str:
    lines = "".join(transcript).splitlines()
    return "\n".join(f"     {line}" for line in (lines if whole else lines[-TRANSCRIPT_LINES:]))


def _mark(names: list[str]) -> None:
    """Reads the entries afresh, since they may have been edited during a long run."""
    base, captures = load_knowledge(BUILT_IN_KNOWLEDGE), load_captures()
    rows = {captures[name].entry for name in names}
    for entry_id in sorted(rows | {row.partition("#")[0] for row in rows}):
        mark(base, entry_id, captures.values())


if __name__ == "__main__":
    try:
        lab()
    except LabError as failure:
        sys.exit(str(failure))
