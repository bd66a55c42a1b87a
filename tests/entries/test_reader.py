import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.entries.holes import fill_holes, split_holes
from bot.entries.reader import read_file
from bot.entries.schema import entry_schema

CLEAN = 'title: Disk is full\ncause: No room.\nmatch:\n  - "scratch volume is full"\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "entry.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_file(path)

    return read


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.rstrip(),
        CLEAN.replace(" ", "\xa0"),
        "---\n# a comment\n" + CLEAN,
        CLEAN.replace("\n  - ", " "),
        CLEAN.replace("No room.", "No room.  # a comment"),
        CLEAN.replace("No room.", ">\n  No\n  room."),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(read, saved):
    entry, _ = read(CLEAN)
    assert entry.match == ("scratch volume is full",)
    assert read(saved) == (entry, [])


@pytest.mark.parametrize("value", ["No", "010", "3.10", "null", "1e3", "12:30", "2026-01-01", "~x"])
def test_scalars_stay_text(read, value):
    assert read(CLEAN.replace("No room.", value))[0].cause == value


@pytest.mark.parametrize(
    ("added", "line", "advice"),
    [
        ("  - error: the volume is gone", 5, "in quotes"),
        ("  - {volume} is completely gone", 5, "in quotes"),
        ("  - {volume}", 5, "in quotes"),
        ("  - [volume]", 5, "in quotes"),
        ("  - Volume error #5 happened", 5, "drops everything from the #"),
        ("  - #5 volume error", 5, "in quotes"),
        ("  - *** volume error", 5, "in quotes"),
        ("  - &volume is completely gone", 5, "in quotes"),
        ("  - !volume is completely gone", 5, "in quotes"),
        ('  - "the volume is gone', 5, "closing quote"),
        ('  - "volume C:\\data is gone"', 5, "single quotes"),
        ('  - "volume C:\\bin is gone"', 5, "single quotes"),
        ("  - \u201cthe volume is gone\u201d", 5, "curly"),
        ("\t- the volume is gone", 5, "not tabs"),
        ("  - \x1b[31mthe volume is gone", 5, "control character"),
        ("  - error", 5, "too generic"),
        ("  - Permission denied", 5, "too generic"),
        ("  - '{file}: No such file or directory'", 5, "too generic"),
        ("  - volume .* is gone", 5, "not regular expressions"),
        ("  - volume {volume name} is gone", 5, "not a hole"),
        ("  - {phrase: the volume is gone, with_ane: x}", 5, "Did you mean 'with_any'"),
        ("  - {with_any: volume}", 5, "'phrase' is missing"),
        ("```", 5, "Markdown"),
        ("cause: Again.", 5, "appears twice"),
        ("symptom: it is slow", 5, "Did you mean 'symptoms'"),
        ("role: culprit", 5, "'consequence'"),
        ("role: harmless\nweight: broad", 6, "Only a cause"),
        ("sources: the manual", 5, "one link"),
        ("steps: look at it", 5, "'do: ...'"),
        ("changes:\n  - by: user\n    do: x", 6, "'basis' is missing"),
        ("changes:\n  - {by: user, set: A=1, basis: upstream}", 6, "Name the 'file'"),
        ("changes:\n  - {by: user, file: f, set: A=1, add: B=2, basis: upstream}", 6, "Use one of them"),
        ("changes:\n  - {by: user, do: x, risk: y, basis: upstream}", 6, "'undo'"),
        ("changes:\n  - {by: user, do: x, basis: reproduced}", 6, "'tested_on'"),
        ("changes:\n  - {by: user, do: x, since: lately, basis: upstream}", 6, "version number"),
        ("codes:\n  7: {title: t, cause: c}", 6, "No safe phrase"),
        ("note: " + "[" * 50_000, 5, "in quotes"),
        ("---\ntitle: Another", 5, "one entry in a file"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_with_its_line(read, added, line, advice):
    entry, problems = read(f"{CLEAN}{added}\n")
    assert entry is None
    assert [(problem.line, advice in problem.message) for problem in problems] == [(line, True)]


def test_every_mistake_is_reported_at_once(read):
    _, problems = read("titel: x\ncause: y\nrole: z\nmatch: scratch volume is full\n")
    assert len(problems) == 3


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(read, encoding):
    _, [problem] = read(CLEAN.replace("No room", "Trop plein, d\xe9sol\xe9").encode(encoding))
    assert "Save the file as UTF-8" in problem.message


def test_a_draft_is_neither_served_nor_a_problem(read):
    assert read("draft: true\ntitle:\nmatch: error\n") == (None, [])


@given(st.lists(st.sampled_from([*":-{}[]#&*!|>'\"\n\t\\ ", "\n  ", "match", "codes", "steps", "phrase", "x", "\x85"])))
def test_no_text_crashes_the_reader(tmp_path, parts):
    path = tmp_path / "fuzzed.yaml"
    path.write_text(CLEAN + "".join(parts))
    entry, problems = read_file(path)
    assert (entry is None) == bool(problems)


def test_shell_braces_are_not_holes():
    text = "echo ${home} %{name} {print $1} {{print}} {node}"
    assert [hole.name for hole in split_holes(text)[1]] == ["node"]
    assert fill_holes(text, str.upper) == "echo ${home} %{name} {print $1} {print} NODE"


def test_the_committed_schema_is_current():
    committed = Path(__file__).parents[2] / "knowledge" / "entry.schema.json"
    assert json.loads(committed.read_text()) == entry_schema(), "run: hpcmedic kb schema > knowledge/entry.schema.json"


def test_the_entries_in_the_manual_load(read):
    manual = (Path(__file__).parents[2] / "docs" / "entries.md").read_text()
    entries = re.findall(r"```yaml\n(title:.*?)```", manual, re.DOTALL)
    assert [read(entry)[1] for entry in entries] == [[], []]
