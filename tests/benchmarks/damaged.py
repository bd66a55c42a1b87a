"""How often a diagnosis survives each kind of damage: python -m tests.benchmarks.damaged CASES.jsonl"""

from random import Random

import click

from bot.store.engine_cache import load_engine
from tests.benchmarks.cases import read_cases
from tests.damage import DAMAGE


def diagnosis(engine, text):
    """The id of the fault that the engine is sure of. A harmless message is no fault."""
    report = engine.diagnose(text)
    return report.findings[0].id if report.verdict == "diagnosed" and report.findings[0].role != "harmless" else None


def changed_by(damage, engine, pastes):
    """The pastes, of a {paste: id} mapping, that lose their diagnosis, each with its damaged form."""
    random = Random(1)
    pairs = ((paste, damage(paste, random)) for paste in pastes)
    return [(paste, damaged) for paste, damaged in pairs if diagnosis(engine, damaged) != pastes[paste]]


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
@click.option("--misses", is_flag=True, help="List the diagnoses that changed.")
def damaged(files, misses):
    engine = load_engine()
    texts = [case["paste"] for file in files for case in read_cases(file)]
    pastes = {text: entry_id for text in texts if (entry_id := diagnosis(engine, text))}
    for damage in DAMAGE:
        changed = changed_by(damage, engine, pastes)
        click.echo(f"{damage.__name__:16} {1 - len(changed) / len(pastes):.1%} of {len(pastes)} kept")
        for paste, text in changed if misses else ():
            report = engine.diagnose(text)
            found = [finding.id for finding in report.findings[:2]]
            click.echo(f"    {pastes[paste]} -> {report.verdict} {found} {report.suspect and report.suspect.text[:90]}")


if __name__ == "__main__":
    damaged()
