"""The engine beside the alternatives, on the same entries: python -m tests.benchmarks.side_by_side CASES.jsonl"""

from collections import Counter

import click

from bot.diagnosis.json_form import finding_json, report_json
from bot.store.engine_cache import load_engine
from tests.benchmarks.alternatives import Bm25, RegexEach, WholePasteFuzz, first_error_line
from tests.benchmarks.cases import has_line, outcome, points_at_root, read_cases


def evidence_at(case, line):
    return [{"line": line, "text": case["paste"].split("\n")[line - 1]}] if line else []


def surest_first(method, engine, cases):
    """The outcome of each answer that the method can give. Cutting this list short is setting a threshold."""
    guesses = [(guess, case) for case in cases if (guess := method(case["paste"]))]
    results = []
    for guess, case in sorted(guesses, key=lambda pair: -pair[0].score):
        finding = {**finding_json(engine.show(guess.entry_id)), "evidence": evidence_at(case, guess.line)}
        results.append(outcome(case, {"verdict": "diagnosed", "findings": [finding]}))
    return results


def print_row(name, results):
    counts = Counter(results)
    wrong = counts["wrong"] + counts["alarm (diagnosed)"]
    click.echo(f"{name:44} {len(results):8} {counts['right']:6} {counts['partly']:7} {wrong:6}")


def best_cut(results):
    """The threshold with the most right answers over wrong ones."""
    worth = {"right": 1, "wrong": -1, "alarm (diagnosed)": -1}
    return max(range(len(results) + 1), key=lambda cut: sum(worth.get(result, 0) for result in results[:cut]))


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
def side_by_side(files):
    engine = load_engine()
    cases = [case for file in files for case in read_cases(file) if case["kind"] != "symptom"]
    reports = [(case, report_json(engine.diagnose(case["paste"]))) for case in cases]
    ours = [outcome(case, report) for case, report in reports if report["verdict"] == "diagnosed"]
    click.echo(f"{len(cases)} error and no-fault pastes. Wrong counts false alarms too.")
    click.echo(f"{'':44}  answers  right  partly  wrong")
    print_row("hpcmedic", ours)
    for name, method in (("whole-paste rapidfuzz", WholePasteFuzz), ("BM25", Bm25), ("one regex a phrase", RegexEach)):
        results = surest_first(method(engine), engine, cases)
        print_row(f"{name}, as many answers", results[: len(ours)])
        print_row(f"{name}, its best threshold", results[: best_cut(results)])
    errors = [(case, report) for case, report in reports if case["kind"] == "error"]
    pointed = sum(points_at_root(case, report) for case, report in errors)
    first = sum(has_line(case, evidence_at(case, first_error_line(case["paste"]))) for case, _ in errors)
    click.echo(f"Root line: hpcmedic {pointed / len(errors):.1%}, the first 'error' line {first / len(errors):.1%}")


if __name__ == "__main__":
    side_by_side()
