"""Grades the engine on a file of labelled cases: python -m tests.benchmarks.grade CASES.jsonl"""

from collections import Counter
from pathlib import Path

import click

from bot.cli.inputs import read_input
from bot.diagnosis.json_form import report_json
from bot.store.engine_cache import load_engine
from tests.benchmarks.cases import outcome, points_at_root, read_cases

OUTCOMES = {
    "error": ("right", "partly", "wrong", "silent"),
    "symptom": ("right", "wrong", "silent"),
    "none": ("quiet", "alarm (diagnosed)", "alarm (possible)"),
}


def share(part, whole):
    return f"{part} ({part / whole:.1%})" if whole else "0"


def print_scores(graded):
    for kind, names in OUTCOMES.items():
        counts = Counter(result for case, _, result in graded if case["kind"] == kind)
        total = counts.total()
        click.echo(f"{kind:8} {total:4}: " + ", ".join(f"{name} {share(counts[name], total)}" for name in names))
    errors = [(case, report, result) for case, report, result in graded if case["kind"] == "error"]
    counts = Counter(result for *_, result in errors)
    click.echo(f"right among the answers given to errors: {share(counts['right'], len(errors) - counts['silent'])}")
    pointed = sum(points_at_root(case, report) for case, report, _ in errors)
    click.echo(f"root line shown, counting the suspect: {share(pointed, len(errors))}")
    areas = Counter(case["area"] for case, *_ in errors)
    right = Counter(case["area"] for case, _, result in errors if result == "right")
    click.echo("right by area: " + ", ".join(f"{area} {right[area]}/{count}" for area, count in areas.most_common()))


def print_miss(case, report, result):
    first = next(iter(report["findings"]), {"id": "-", "evidence": []})
    shown = next(iter(first["evidence"]), report["suspect"]) or {"text": ""}
    click.echo(f"{case['id']} {case['kind']} {result}: {report['verdict']} {first['id']} | {shown['text'][:120]}")
    click.echo(f"    label: {(case['key'] or [case['paste'][:200]])[0]!r}: {case['cause']}")


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
@click.option("--area", multiple=True, help="Grade only these areas.")
@click.option("--misses", is_flag=True, help="List the cases that were not right.")
@click.option("--healthy", type=click.Path(exists=True, path_type=Path), help="A folder of logs that must stay quiet.")
def grade(files, area, misses, healthy):
    engine = load_engine()
    cases = [case for file in files for case in read_cases(file) if not area or case["area"] in area]
    reports = [report_json(engine.diagnose(case["paste"])) for case in cases]
    graded = [(case, report, outcome(case, report)) for case, report in zip(cases, reports, strict=True)]
    for case, report, result in graded:
        if misses and result not in ("right", "quiet"):
            print_miss(case, report, result)
    print_scores(graded)
    if healthy:
        logs = {log.name: engine.diagnose_stream(read_input(str(log))) for log in sorted(healthy.iterdir())}
        noisy = {name: report for name, report in logs.items() if report.verdict != "nothing"}
        click.echo(f"healthy logs: {len(logs) - len(noisy)} of {len(logs)} give 'nothing'")
        for name, report in noisy.items():
            click.echo(f"    {name}: {report.verdict} {[finding.id for finding in report.findings]} {report.suspect}")


if __name__ == "__main__":
    grade()
