import pytest

ENTRIES = {
    "ib/retry": """
        match: "retries exceeded, peer rank={rank}"
        cause: Ranks {rank} did not answer.
        steps:
          - {by: admin, do: Check the link., run: ibstat}
          - {do: "Find the node of `{rank}`.", run: "where {rank} {job}"}
        """,
    "fs/quota": "match: Disk quota exceeded",
    "fs/wrapper": "match: could not stage the sandbox\ngives_way_to: fs/*",
    "fs/slow": "match: the file system is sluggish\nweight: warning",
    "app/segfault": "match: Segmentation fault\nweight: ending",
    "app/unreachable": "match: the controller is unreachable\nweight: broad",
    "mpi/preset": "match: no preset parameters\nweight: warning",
    "mpi/init": "match: Fatal error in MPI_Init\nrole: fallback",
    "mpi/killed": "match: killed by signal 9\nrole: consequence",
    "condor/tag": "match: 'writing the tag: Disk quota exceeded'\nrole: harmless",
    "pbs/queue": "match: the queue is unknown here\nsymptoms: qsub job sits queued forever and never starts",
    "slurm/queue": """
        match: partition is unknown here
        symptoms: slurm nodes drain right after a kernel update
        changes:
          - {by: user, do: Old., before: "23.02", basis: suggested}
          - {by: user, do: New., since: "23.02", basis: suggested}
        """,
}
RETRY, QUOTA, SEGFAULT = "retries exceeded, peer rank=21", "Disk quota exceeded", "Segmentation fault"
WARNING, FALLBACK, KILLED = "no preset parameters", "Fatal error in MPI_Init", "killed by signal 9"
HARMLESS, UNKNOWN = "error: writing the tag: Disk quota exceeded", "solver: error: the mesh is inside out"


@pytest.fixture
def engine(engine_of):
    return engine_of(ENTRIES)


@pytest.mark.parametrize(
    ("lines", "verdict", "ids"),
    [
        ([KILLED, WARNING, FALLBACK, RETRY], "diagnosed", ["ib/retry", "mpi/preset", "mpi/killed"]),
        ([QUOTA, RETRY], "diagnosed", ["fs/quota", "ib/retry"]),
        ([SEGFAULT, QUOTA], "diagnosed", ["fs/quota", "app/segfault"]),
        (["could not stage the sandbox", QUOTA], "diagnosed", ["fs/quota", "fs/wrapper"]),
        (["could not stage the sandbox", "the file system is sluggish"], "diagnosed", ["fs/wrapper", "fs/slow"]),
        ([SEGFAULT, UNKNOWN], "diagnosed", ["app/segfault"]),
        ([UNKNOWN, SEGFAULT], "possible", ["app/segfault"]),
        (["does python ever give a segmentation fault?"], "possible", ["app/segfault"]),
        (['how do I get rid of "Disk quota exceeded"?'], "diagnosed", ["fs/quota"]),
        (["our slurm nodes drain after a kernel update", KILLED], "possible", ["slurm/queue", "mpi/killed"]),
        ([UNKNOWN, SEGFAULT, "the controller is unreachable"], "diagnosed", ["app/unreachable", "app/segfault"]),
        ([WARNING, "net_ib: read failed on port 1"], "possible", ["mpi/preset"]),
        ([WARNING], "diagnosed", ["mpi/preset"]),
        ([WARNING, UNKNOWN], "possible", ["mpi/preset"]),
        ([KILLED, FALLBACK], "possible", ["mpi/init", "mpi/killed"]),
        ([KILLED], "possible", ["mpi/killed"]),
        ([HARMLESS], "diagnosed", ["condor/tag"]),
        ([HARMLESS, UNKNOWN], "unrecognised", []),
        ([HARMLESS, *["job 12 completed normally"] * 200], "nothing", []),
        (["our slurm nodes keep draining since the kernle update"], "possible", ["slurm/queue"]),
        (["thanks, the slurm nodes that drained after the kernel update work now"], "nothing", []),
        (["how do I drain slurm nodes for a kernel update?"], "nothing", []),
        (["our kubernetes nodes drain right after a kernel update"], "nothing", []),
        (["our condor nodes drain right after a kernel update"], "nothing", []),
        (["slurmctld: nodes drain right after a kernel update"], "nothing", []),
        (["$ sinfo -R", "slurm nodes drain right after a kernel update"], "nothing", []),
        (
            ["#!/bin/sh", "#SBATCH -N 1 # our slurm nodes drain after a kernel update", 'echo "error: no"'],
            "nothing",
            [],
        ),
        (["we drain the slurm nodes for a kernel update on Tuesday"], "nothing", []),
        (["since the kernel update on Tuesday our slurm nodes drain"], "possible", ["slurm/queue"]),
        (["is the kernel update still on Tuesday?"], "nothing", []),
        (["I'll paste the error when I am back"], "nothing", []),
        (["The GPU demo failed last week."], "nothing", []),
        (["finished with 0 errors"], "nothing", []),
        ([""], "nothing", []),
    ],
)
def test_verdict_and_order(engine, lines, verdict, ids):
    report = engine.diagnose("\n".join(lines))
    assert (report.verdict, [finding.id for finding in report.findings]) == (verdict, ids)


def test_a_broad_cause_beside_a_narrow_one_is_its_consequence(engine):
    assert [finding.role for finding in engine.diagnose(f"{SEGFAULT}\n{QUOTA}").findings] == ["cause", "consequence"]


def test_the_suspect_is_the_error_and_not_the_warning_before_it(engine):
    report = engine.diagnose(f"start\nWARNING: old_option is set\n{UNKNOWN}\nmake: *** [all] Error 2")
    assert (report.verdict, report.suspect.line, report.suspect.text) == ("unrecognised", 3, UNKNOWN)


def test_repeats_are_folded_and_fill_the_advice(engine):
    [finding] = engine.diagnose("\n".join(f"retries exceeded, peer rank={rank}" for rank in (21, 3, 21, 20))).findings
    assert (finding.count, len(finding.evidence)) == (4, 3)
    assert finding.cause == "Ranks 3, 20, 21 did not answer."
    assert [(step.do, step.run) for step in finding.steps] == [
        ("Find the node of `3`.", "where 3 <job>"),
        ("Check the link.", "ibstat"),
    ]


@pytest.mark.parametrize("value", ["$(reboot)", "a;reboot", "a|b", "a&b", "--force", "a>b", "*", "a`id`b", "~root"])
def test_only_a_plain_value_enters_a_command(engine, value):
    [finding] = engine.diagnose(f"retries exceeded, peer rank={value}").findings
    assert finding.steps[0].run == "where <rank> <job>"


def test_a_long_line_is_quoted_around_the_match(engine):
    [evidence] = engine.diagnose(f"one\n{'a ' * 5000}{QUOTA}{' z' * 5000}").findings[0].evidence
    assert (evidence.line, len(evidence.text), QUOTA in evidence.text) == (2, 500, True)


def test_a_muted_cause_does_not_hand_the_answer_to_its_consequence(engine):
    assert engine.diagnose(f"{QUOTA}\n{SEGFAULT}", muted={"fs/quota"}).findings == ()


def test_site_facts_steer_ranking_and_changes(engine_of):
    text = "the queue is unknown here\npartition is unknown here"
    assert engine_of(ENTRIES).diagnose(text).findings[0].id == "pbs/queue"
    engine = engine_of(ENTRIES, site={"site": "software: {slurm: 24.11}"})
    first = engine.diagnose(text).findings[0]
    assert (first.id, [change.do for change in first.changes]) == ("slurm/queue", ["New."])
    assert engine.diagnose("my qsub job sits queued forever and never starts").verdict == "nothing"


def test_search_forgives_typos_and_query_syntax(engine):
    assert engine.search('qouta" OR NEAR(*')[0].id == "fs/quota"
