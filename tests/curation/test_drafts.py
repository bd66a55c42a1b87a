import pytest
import yaml
from click.testing import CliRunner

from bot.cli.main import main
from bot.curation.anonymity import anonymise
from bot.curation.draft_files import save_draft
from bot.curation.drafts import draft_from_paste
from bot.curation.pasted_errors import find_error


def test_kb_new_proposes_a_phrase_with_holes(monkeypatch, engine_of):
    monkeypatch.setattr("bot.cli.inputs.load_engine", lambda: engine_of({}))
    paste = "[2024-01-02T10:00:00] widgetd: error: ledger /var/w/1 on cn04 is sealed by signal 11\n"
    draft = yaml.safe_load(CliRunner().invoke(main, ["kb", "new"], input=paste).stdout)
    assert (draft["draft"], draft["match"]) == (True, ["ledger {path} on {host} is sealed by signal 11"])


def test_text_stays_text_and_no_file_is_overwritten(tmp_path):
    draft = draft_from_paste("error: the ledger is sealed", title="../x: y", remedy="a\ndraft: false\n{b}")
    save_draft(draft, tmp_path).write_text("edited")
    path = save_draft(draft, tmp_path)
    assert path == tmp_path / "x-y-2.yaml"
    assert yaml.safe_load(path.read_text())["changes"][0]["do"] == "a\ndraft: false\n{{b}}"


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("mail ada at lab.example.edu", "mail user@host"),
        ("[ada@cn04 ~]$ ls /home/ada/x", "[user@host ~]$ ls /home/user/x"),
        ("10.1.2.3 is login.lab.example.edu", "192.0.2.1 is host.example.org"),
        ("[adas-laptop:04211] on db.lab.corp", "[host:04211] on host.example.org"),
        ("libmpi.so.0 of R 2.12.1", "libmpi.so.0 of R 2.12.1"),
    ],
)
def test_people_are_taken_out(text, clean):
    assert anonymise(text) == clean


@pytest.mark.parametrize(
    ("paste", "phrase"),
    [
        ("Error in attach(pool, size = 2) :\n  ledger pool cannot be opened", "ledger pool cannot be opened"),
        ('[1] "Error in attach(pool) : \\n  ledger pool is sealed\\n"', "ledger pool is sealed"),
        ("pool.c:15:4: error: ledger has no right operand", "ledger has no right operand"),
        ("Error: loading failed\nwidgetd: error: ledger pool is sealed", "ledger pool is sealed"),
        ("Error: object 'ledger' not found", "object 'ledger' not found"),
    ],
)
def test_the_phrase_is_the_telling_part_of_the_error(paste, phrase):
    assert draft_from_paste(paste).phrase == phrase


@pytest.mark.parametrize(
    "text",
    [
        "When attach() is used it fails, but only with pools that are large",
        "I have been running the daemon on the new nodes for a week and the call to\nattach() fails under load.",
        'stop("attach: invalid value for size")',
        "ada at cn04:~/run$ attach --pool=3  # expected to fail",
    ],
)
def test_prose_and_code_are_not_errors(text):
    assert find_error(text) is None


def test_a_long_remedy_is_cut_between_words():
    assert draft_from_paste("error: ledger is sealed", remedy="reopening " * 500).remedy.endswith("reopening ...")
