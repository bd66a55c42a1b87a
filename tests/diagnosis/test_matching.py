import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.diagnosis import passage
from bot.diagnosis.passage import Passage
from bot.diagnosis.phrase import Phrase
from bot.entries.holes import fill_holes
from bot.entries.specificity import why_too_generic

ENTRIES = {
    "munge/invalid": "match: 'Munge decode failed: Invalid credential'",
    "munge/encode": "match: 'Munge encode failed: Failed to access'",
    "condor/input": "match: Transfer input files failure at access point",
    "slurm/cpus": "match: Low socket*core*thread count",
    "slurm/memory": "match: 'Node {node} has low real_memory size ({found} < {wanted})'",
    "slurm/priority": "match: {phrase: (Priority), with_any: [PD, pending]}",
    "slurm/enforce": "match: AccountingStorageEnforce invalid",
    "slurm/down": "match: PartitionDown",
    "slurm/limit-a": "match: Job violates the site limit on memory",
    "slurm/limit-b": "match: Job violates the site limit on nodes",
    "mpi/hangup": "match: exited on signal 1",
    "mpi/slots": "match: There are not enough slots available in the system",
    "mpi/run": "match: 'launch of {command...} was refused'",
    "pbs/status": "match: MOM Exit_status=-11",
    "pbs/credential": "match: {phrase: Bad credential, with_all: [qsub, server], unless: munge}",
    "shell/srun": "match: \"not found in the path: 'srun'\"",
}


@pytest.fixture
def engine(engine_of):
    return engine_of(ENTRIES)


@pytest.mark.parametrize(
    ("text", "entry_id"),
    [
        ("slurmd: error: MUNGE DECODE FAILED: invalid credential", "munge/invalid"),
        ("> > Munge decode fai\n> > led: Invalid\n> > credential", "munge/invalid"),
        ('{"log": "x\\nMunge decode failed:\\u001b[31m Invalid\\tcredential"}', "munge/invalid"),
        ("Munge \x1b[1;31mdecode\x1b[0m failed: ^[[33mInvalid[0m credential", "munge/invalid"),
        ("first#012Munge decode failed:&nbsp;Invalid credential", "munge/invalid"),
        ("Munge decode failed: Invalid credentail", "munge/invalid"),
        ("Mnuge decode failed: Invalid credential", "munge/invalid"),
        ("cn04.25191Munge decode failed: Invalid credential", "munge/invalid"),
        ("Munge decoode failed: Invalid credential", "munge/invalid"),
        ("[3] There are not enough slots\n[4] hello\n[3] available in the system", "mpi/slots"),
        ("app[7]: There are not enough slots\napp[7]: available in the system", "mpi/slots"),
        ("Low socket*core*thre slurm     2026-03-02T03:14:07 cn04", "slurm/cpus"),
        ("Transfer input files fail+  12", "condor/input"),
        ("Node cn04.example.org has low real_memory size (1 &lt; 2)", "slurm/memory"),
        ("12 batch alice PD 0:00 (Priority)", "slurm/priority"),
        ("rank 0 exited on signal 1 (Hangup)", "mpi/hangup"),
        ("launch of ./a.out -n 3 --fast was refused", "mpi/run"),
        ("MOM Exit_status=-11", "pbs/status"),
        ("qsub: Bad credential\nfrom pbs_server", "pbs/credential"),
    ],
)
def test_damage_is_forgiven(engine, text, entry_id):
    report = engine.diagnose(text)
    assert (report.verdict, report.findings[0].id) == ("diagnosed", entry_id)


@pytest.mark.parametrize(
    "text",
    [
        "Munge decode failed: Expired credential",
        "Munge decode failed:\nExpired credential",
        "Munge decode failed: valid credential",
        "Munge encode failed: Invalid credential",
        "Transfer output files failure at access point",
        "Transfer input files failure at execution point",
        "There are\nnow not enough slots available in the system",
        "There are enough slots available in the system",
        "exited on signal 11",
        "exited on signal 2",
        "retry if MOM Exit_status == -11",
        "accounting_storage/as_mysql: init",
        "AccountingStorage is set up",
        "There are not enough slots...",
        "accounting storage is set up",
        "Starting to transfer input files...",
        "0: MOM Exit_status=-1\n1: done",
        "MOM Exit_status=11",
        "MOM Exit_status=-110",
        "Node cn04 is fine and has low real_memory size (1 < 2)",
        "launch of " + "word " * 60 + "was refused",
        "my job is pending, what is my priority",
        "is the partition down today",
        "qsub: Bad credential",
        "munge for qsub on the server: Bad credential",
        "qsub server\n" + "filler text\n" * 400 + "Bad credential",
        "gzip was not found in the path\nsrun: task 0 done",
    ],
    ids=lambda text: text[:50],
)
def test_a_different_message_does_not_match(engine, text):
    assert engine.diagnose(text).findings == ()


def test_a_cut_before_the_deciding_word_is_only_possible(engine):
    report = engine.diagnose("Job violates the site lim+")
    assert report.verdict == "possible"
    assert {finding.id for finding in report.findings} == {"slurm/limit-a", "slurm/limit-b"}


@pytest.mark.parametrize(
    ("phrase", "text", "values"),
    [
        (
            "Node {node} has size ({found} < {wanted})",
            "Node cn4 has size (1 < 2) x",
            {"node": "cn4", "found": "1", "wanted": "2"},
        ),
        ("{library}: cannot open shared", "./a: error: libz.so.1: cannot open shared", {"library": "libz.so.1"}),
        ("could not chdir to `{path}':", "could not chdir to `/home/a': gone", {"path": "/home/a"}),
        ("could not spawn {path}.", "could not spawn ./a.out.", {"path": "./a.out"}),
        ("connection to {host}:{port} was lost", "connection to cn\n04:68 was lost", {"host": "cn04", "port": "68"}),
        ("drained for reason: {why...}", "drained for reason: bad DIMM\nnext", {"why": "bad DIMM"}),
        ("the peer {host} has vanished", "Mar 2 app[7]: the peer\nMar 2 app[8]: cn04 has vanished", {"host": "cn04"}),
        ("device mlx5_{n} vanished", "device mlx5_3 vanished", {"n": "3"}),
    ],
)
def test_holes_catch_values(engine_of, phrase, text, values):
    [finding] = engine_of({"a/b": f"match: |\n  {phrase}"}).diagnose(text).findings
    assert finding.values == {name: (value,) for name, value in values.items()}


@pytest.mark.parametrize(("company", "count"), [("", 0), ("qsub server", 150), ("qsub server munge", 0)])
def test_company_counts_the_same_among_many_repeats(engine, company, count):
    findings = engine.diagnose("Bad credential\n" * 150 + company).findings
    assert sum(finding.count for finding in findings) == count


def test_windows_neither_lose_nor_double_a_match(engine, monkeypatch):
    monkeypatch.setattr(passage, "WINDOW_BYTES", 500)
    monkeypatch.setattr(passage, "MARGIN_BYTES", 200)
    text = "fine\n" * 300 + "".join(f"{'x' * n} Munge decode failed: Invalid credential\n" for n in range(150))
    chunks = [text[start : start + 333].encode() for start in range(0, len(text), 333)]
    [finding] = engine.diagnose_stream(chunks).findings
    assert (finding.count, [evidence.line for evidence in finding.evidence]) == (150, [301, 302, 303])


FRAGMENTS = [
    *" \n\r\\{}[]()-:+.\x1b\x00\xe9\ud800",
    "\\n",
    "&lt;",
    "error: ",
    "token=",
    "Munge decode ",
    "failed",
    "Node ",
]
FRAGMENTS += [
    " has low real_memory size (",
    "Low socket*core*thr",
    "There are not enough",
    "MOM Exit_status=",
    "-11",
    "x",
]


@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join) | st.text())
def test_no_text_crashes_the_engine(engine, text):
    report = engine.diagnose(text)
    assert bool(report.findings) == (report.verdict in ("diagnosed", "possible"))
    for evidence in (item for finding in report.findings for item in finding.evidence):
        assert len(evidence.text) <= 500
        assert 1 <= evidence.line <= text.count("\n") + 1


@given(st.lists(st.sampled_from(["{a}", "{b...}", "word", "other", "7", *" -:.(){}$'\xe9"]), min_size=1).map("".join))
def test_a_phrase_matches_its_own_words(written):
    if why_too_generic(written, in_company=True):
        return
    phrase, text = Phrase(written), Passage(fill_holes(written, lambda name: "zz").encode())
    matches = [found for start in range(len(text.folded)) if (found := phrase.match(text, start, ()))]
    assert matches
    assert all(isinstance(value, str) for _, value in phrase.values(text, matches[0]))
