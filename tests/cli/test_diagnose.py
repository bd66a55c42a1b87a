import gzip
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from bot import reading
from bot.cli.main import main

SAMPLE = Path(__file__).parents[2] / "samples" / "slurmctld.log"
LOG = SAMPLE.read_bytes()


@pytest.fixture(autouse=True)
def _shared_cache(_own_settings, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("HPCMEDIC_DATA_DIR", str(tmp_path_factory.getbasetemp() / "shared-cache"))


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def test_json_has_a_line_for_each_input_in_order(tmp_path):
    (tmp_path / "chat").write_text("thanks, that fixed it")
    result = run("diagnose", "--json", SAMPLE, tmp_path / "absent", tmp_path / "chat")
    sample, absent, chat = map(json.loads, result.stdout.splitlines())
    assert (sample["input"], sample["verdict"], sample["suspect"]) == (str(SAMPLE), "diagnosed", None)
    assert sample["findings"][0].keys() >= {"id", "title", "role", "cause", "evidence", "steps", "changes", "sources"}
    assert (sample["findings"][0]["id"], sample["findings"][0]["evidence"][0]["line"]) == ("slurm/low-real-memory", 5)
    assert (absent["verdict"], chat["verdict"], result.exit_code) == (None, "nothing", 2)


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress(LOG),
        gzip.compress(LOG[:300]) + gzip.compress(LOG[300:]),
        LOG.replace(b"\n", b"\r\n"),
        LOG.replace(b"\n", b"\r"),
        LOG.replace(b" ", "\xa0".encode()),
        b"\xef\xbb\xbf" + LOG,
        LOG.replace(b"Low Real", b"Low \xff\xfeReal"),
        b"\0" * 5000 + LOG,
    ],
    ids=["gz", "joined gz", "crlf", "cr", "nbsp", "bom", "stray bytes", "rotated"],
)
def test_a_log_as_it_was_saved_gives_the_same_result(saved):
    assert run("diagnose", "--json", input=saved).stdout == run("diagnose", "--json", input=LOG).stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (Random(1).randbytes(4000), "not UTF-8 text"),
        (b"\0" * 4000, "not UTF-8 text"),
        (LOG.decode().encode("utf-16"), "not UTF-8 text"),
        (gzip.compress(LOG)[:-20], "damaged or incomplete"),
        (gzip.compress(b"fine\n" * 100_000), "over 200 MB"),
    ],
    ids=["empty", "blank", "random", "zeros", "utf-16", "cut gz", "too large"],
)
def test_bad_input_gets_one_message(content, message, monkeypatch):
    monkeypatch.setattr(reading, "MAX_TEXT_BYTES", 100_000)
    result = run("diagnose", input=content)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize(("name", "message"), [("absent.log", "No such file"), (".", "Is a directory")])
def test_an_unreadable_file_is_named(tmp_path, name, message):
    result = run("diagnose", tmp_path / name)
    assert result.exit_code == 2
    assert message in result.stderr


def test_colour_only_on_a_terminal():
    assert "\x1b[" in run("diagnose", SAMPLE, color=True).stdout
    piped = run("diagnose", SAMPLE).stdout
    assert "\x1b" not in piped
    assert "scontrol show node cn04" in piped
    assert piped.index("You can do this") < piped.index("For administrators") < piped.index("Sources")


def test_pasted_text_cannot_drive_the_terminal():
    result = run("diagnose", input="app: error: \x1bP\x9b2J\u202e the mesh is inside out", color=True)
    assert "the mesh is inside out" in result.stdout
    assert not any(code in result.stdout for code in ("\x1bP", "\x9b", "\u202e"))


def test_a_cached_diagnosis_imports_nothing_heavy():
    run("diagnose", SAMPLE)
    command = [sys.executable, "-X", "importtime", "-c", "from bot.cli.main import main; main()", "diagnose", SAMPLE]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "rapidfuzz" in imports
    assert not [name for name in ("pydantic", "slack_bolt", "sqlite_utils", "httpx", " yaml") if name in imports]


def test_kb_search_then_show():
    found = run("kb", "search", "low", "realmemory").stdout.split()[0]
    assert found == "slurm/low-real-memory"
    assert "<node>" in run("kb", "show", found).stdout
    missing = run("kb", "show", "slurm/low-real-memroy")
    assert (missing.exit_code, found in missing.stderr) == (2, True)


def test_the_index_in_the_docs_is_current():
    committed = (Path(__file__).parents[2] / "docs" / "entry-index.md").read_text()
    is_current = run("kb", "index").stdout == committed
    assert is_current, "run: hpcmedic kb index > docs/entry-index.md"
