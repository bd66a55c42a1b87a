import pytest

from bot.entries.loading import load_knowledge

BUILT_IN = {
    "slurm/full": "match: the spool volume is full\nformerly: slurm/old-name",
    "gpu/xid": """
        match: "NVRM: Xid (PCI:{bus}): {code},"
        steps: {do: Shared step.}
        codes:
          79: {title: Off the bus, cause: Gone., also: 80, steps: {do: Own step.}}
        """,
}
REPLACEMENT = "title: Ours\ncause: Local.\nmatch: the spool volume is full"


@pytest.fixture
def load(write_entries):
    built_in = write_entries(BUILT_IN)
    return lambda site, previous=None: load_knowledge(built_in, write_entries(site, "site", complete=False), previous)


def test_a_row_is_an_entry_with_its_codes_in_the_phrase(load):
    row = load({}).entries["gpu/xid#79"]
    assert [rule.phrase for rule in row.match] == ["NVRM: Xid (PCI:{bus}): 79,", "NVRM: Xid (PCI:{bus}): 80,"]
    assert [step.do for step in row.steps] == ["Own step.", "Shared step."]


@pytest.mark.parametrize("file_id", ["slurm/full", "slurm/old-name"])
def test_a_site_replaces_an_entry_under_any_id_it_has_had(load, file_id):
    base = load({file_id: REPLACEMENT})
    assert {entry_id: entry.title for entry_id, entry in base.entries.items() if "slurm" in entry_id} == {
        "slurm/full": "Ours"
    }


def test_giving_way_follows_a_rename(load):
    base = load({"local/mine": REPLACEMENT + "\ngives_way_to: slurm/old-name"})
    assert base.entries["local/mine"].gives_way_to == ("slurm/full",)


def test_a_note_leaves_the_entry_as_it_is(load):
    entry = load({"slurm/old-name": "note: Use bigmem."}).entries["slurm/full"]
    assert (entry.note, entry.title) == ("Use bigmem.", "The title of slurm/full")


@pytest.mark.parametrize(("target", "left"), [("gpu/xid", []), ("gpu/xid#79", ["gpu/xid"])])
def test_disabling_covers_a_table_or_one_row(load, target, left):
    assert [entry_id for entry_id in load({target: "disabled: yes"}).entries if "gpu" in entry_id] == left


def test_an_override_without_a_target_is_reported(load):
    [problem] = load({"slurm/gone": "note: Hello."}).problems
    assert "no entry slurm/gone" in problem.message


def test_site_facts_keep_versions_as_typed(load):
    assert load({"site": "software: {slurm: 23.10}"}).site.software == {"slurm": "23.10"}


def test_a_broken_file_keeps_its_last_good_entry(load):
    good = load({"local/mine": REPLACEMENT})
    broken = load({"local/mine": REPLACEMENT + "\n\tbroken"}, good)
    assert (broken.entries["local/mine"].title, len(broken.problems)) == ("Ours", 1)
    mended = load({"local/mine": REPLACEMENT.replace("Ours", "Mended")}, broken)
    assert (mended.entries["local/mine"].title, mended.problems) == ("Mended", [])


def test_yml_loads_and_hidden_files_do_not(load, tmp_path):
    load({".github/workflow": "on: push", "local/.mine": "swap"})
    (tmp_path / "site/local/mine.yml").write_text(REPLACEMENT)
    base = load({})
    assert ("local/mine" in base.entries, base.problems) == (True, [])
    [problem] = load({"local/mine": REPLACEMENT}).problems
    assert "same id" in problem.message
