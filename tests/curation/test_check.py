import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.curation.check import check
from bot.curation.explain import explain

GOOD = "match: the spool volume is full\nexamples: the spool volume is full"


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("match: the tape robot jammed", 1, "under 'examples'"),
        ("match: the tape robot jammed\nexamples:\n - the tape robot jammed\n - a robot", 4, "No phrase matches"),
        ("match: spool volume\nexamples: the spool volume is full", 2, "a/good comes first"),
        ("match: tape robot jam\nexamples: tape robot jam\ncounterexamples: no tape robot jam", 3, "counterexample"),
        ("symptoms: slow\ngives_way_to: a/god", 2, "Did you mean a/good?"),
        ("symptoms: slow\nformerly: a/good", 2, "belongs to another entry"),
        ("match: stale lock in {dir}\nexamples: stale lock in /x\nsteps: {do: x, run: 'rm -rf {dir}'}", 3, "destroy"),
        ("codes:\n 1: {title: t, cause: c, match: the spool volume is full}", 2, "a/good comes first"),
    ],
)
def test_a_mistake_across_entries_is_found(engine_of, text, line, advice):
    [problem] = check(engine_of({"a/good": GOOD, "b/new": text}))
    assert (problem.file.name, problem.line) == ("new.yaml", line)
    assert advice in problem.message


def test_the_command_checks_a_site_folder(write_entries):
    site = write_entries({"local/good": GOOD, "local/bad": "match: error"})
    result = CliRunner().invoke(main, ["kb", "check", str(site)])
    assert result.exit_code == 1
    assert f"{site}/local/bad.yaml:1: The phrase 'error' is too generic" in result.stdout
    assert "1 problem." in result.stdout


def test_explain_says_what_won_what_lost_and_what_nearly_matched(engine_of):
    engine = engine_of(
        {
            "a/full": GOOD,
            "a/killed": "match: killed by signal 9\nrole: consequence",
            "a/company": "match: {phrase: signal 9, with_any: kubelet}",
            "a/input": "match: transfer of the input files broke down",
        }
    )
    paste = b"killed by signal 9\nthe spool volume is full\ntransfer of the output files broke down"
    text = "\n".join(explain(engine, paste))
    assert "Verdict: diagnosed" in text
    assert "a/full wins: 'cause' outranks 'consequence'" in text
    assert "a/company: 'signal 9' is there, but nothing from 'with_any' is nearby" in text
    assert "a/input" in text.partition("Nearly matched:")[2]
