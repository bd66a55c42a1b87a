"""The engine's speed beside the alternatives: python -m tests.benchmarks.speed CASES.jsonl HEALTHY_LOGS/"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random

import click
import re2

from bot.diagnosis.engine import Engine
from bot.entries.tables import rules_of
from bot.store.engine_cache import load_engine
from tests.benchmarks.alternatives import AllPairsFuzz, RegexEach
from tests.benchmarks.cases import read_cases

MEGABYTE = 1_000_000
FAULT = "[2026-03-02T03:14:07.318] error: Munge decode failed: Expired credential\n"
HPCMEDIC = str(Path(sys.executable).with_name("hpcmedic"))


def seconds(work, *arguments, repeats=1):
    def once():
        start = time.perf_counter()
        work(*arguments)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(repeats))


def milliseconds_each(work, texts, repeats=3):
    times = [seconds(work, text, repeats=repeats) * 1000 for text in texts]
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[-1]


def grown(texts, size):
    """The texts over and over, with other long numbers each time so that no line merely repeats."""
    random, parts, length = Random(1), [], 0
    for text in cycle(texts):
        parts.append(re.sub(r"\d{3,}", lambda found: str(random.randrange(10 ** len(found[0]))), text))
        length += len(parts[-1])
        if length >= size:
            return "\n".join(parts)[:size]
    raise ValueError("no texts")


def re2_set(engine):
    options = re2.Options()
    options.max_mem = 1 << 30
    phrases = re2.Set.SearchSet(options)
    for phrase in engine.index.rules:
        phrases.Add(re2.escape(max(re.split(r"\{[a-z_.]+\}", phrase), key=len)).encode())
    phrases.Compile()
    return phrases


def ten_times(base):
    """Each entry and nine made-up relatives, whose phrases are drawn from the base's own words."""
    random = Random(1)
    words = [word for entry in base.entries.values() for rule in rules_of(entry) for word in rule.phrase.split()]
    words = [word for word in words if word.isalpha()]
    entries = dict(base.entries)
    for copy in range(9):
        for entry_id, entry in base.entries.items():
            match = tuple(" ".join(random.sample(words, 6)) for _ in entry.match)
            symptoms = tuple(" ".join(random.sample(words, 10)) for _ in entry.symptoms)
            entries[f"{entry_id}-{copy}"] = replace(entry, match=match, symptoms=symptoms)
    return replace(base, entries=entries)


def time_pastes(engine, cases):
    errors = [case["paste"] for case in cases if case["kind"] == "error"]
    median, p99 = milliseconds_each(engine.diagnose, errors)
    all_pairs, _ = milliseconds_each(AllPairsFuzz(engine), errors[::8], repeats=1)
    regexes, _ = milliseconds_each(RegexEach(engine), errors)
    click.echo(f"error paste: median {median:.2f} ms, p99 {p99:.2f} ms")
    click.echo(
        f"    {all_pairs / median:.0f} times all-pairs rapidfuzz, {regexes / median:.0f} times one regex a phrase"
    )
    prose, _ = milliseconds_each(engine.diagnose, [case["paste"] for case in cases if case["kind"] == "symptom"])
    click.echo(f"question in prose: median {prose:.2f} ms")


def time_larger_base(engine, errors):
    median, _ = milliseconds_each(engine.diagnose, errors)
    larger, _ = milliseconds_each(Engine(ten_times(engine.base)).diagnose, errors)
    click.echo(f"ten times the entries: {larger / median:.2f} times the time")


def time_logs(engine, logs):
    regexes, exact = RegexEach(engine), re2_set(engine)
    for name, text in logs.items():
        ours = seconds(engine.diagnose, text, repeats=3)
        theirs, ceiling = seconds(regexes, text), seconds(exact.Match, text.encode(), repeats=3)
        ratios = f"{theirs / ours:.0f} times one regex a phrase, {ceiling / ours:.2f} times an exact RE2 set"
        click.echo(f"20 MB, {name}: {ours:.2f} s; {ratios}")


def run_command(*arguments):
    """Seconds and peak megabytes. time(1) starts the command, since a child of ours would inherit our own peak."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", HPCMEDIC, *arguments], capture_output=True, text=True, check=False)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1000


def time_commands(daemon_log):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HPCMEDIC_DATA_DIR"] = folder
        log = Path(folder, "log")
        log.write_text(FAULT)
        click.echo(f"diagnose, no cache yet: {run_command('diagnose', log)[0]:.2f} s")
        for arguments in (("diagnose", log), ("kb", "explain", log), ("kb", "search", "munge"), ("kb", "check")):
            median = statistics.median(run_command(*arguments)[0] for _ in range(5))
            click.echo(f"{' '.join(part for part in arguments if part != log)}: {median:.2f} s")
        for copies in (1, 10):
            log.write_text(daemon_log * copies)
            click.echo(
                "diagnose, {} MB: {:.2f} s, {:.0f} MB of memory".format(20 * copies, *run_command("diagnose", log))
            )


@click.command()
@click.argument("cases_file", type=click.Path(exists=True, dir_okay=False))
@click.argument("healthy", type=click.Path(exists=True, file_okay=False, path_type=Path))
def speed(cases_file, healthy):
    engine, cases = load_engine(), read_cases(cases_file)
    click.echo(f"{len(engine.base.entries)} entries, {len(engine.index.rules)} phrases")
    time_pastes(engine, cases)
    daemon_log = grown([log.read_text() for log in sorted(healthy.iterdir())], 20 * MEGABYTE) + "\n" + FAULT
    varied = grown([case["paste"] for case in cases if case["kind"] == "error"], 20 * MEGABYTE)
    one_line = varied.replace("\n", " ")
    time_logs(
        engine, {"daemon logs, one fault at the end": daemon_log, "varied errors": varied, "on one line": one_line}
    )
    time_commands(daemon_log)
    # Last, since its compiled phrases stay in memory and would slow every later garbage collection.
    time_larger_base(engine, [case["paste"] for case in cases if case["kind"] == "error"])


if __name__ == "__main__":
    speed()
