"""Gaps, statistics and replays, from what the Slack bot stored."""

import json
from contextlib import closing
from datetime import UTC, datetime
from itertools import count

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.curation.gaps import find_gaps
from bot.curation.replay import changed_answers
from bot.curation.statistics import EntryUse, Week, gather_statistics
from bot.store import answers
from bot.store.answers import Answer
from bot.store.database import Store, database_path

FLUX = "FATAL ERROR: flux capacitor {0} failed to align on node cn{0}0 at /data/u{0}/run"
WARP = "ERROR: warp coil overheated during startup"
WARP_ENTRY = {"app/warp": "match: warp coil overheated"}


@pytest.fixture
def store():
    with closing(Store(database_path())) as store:
        yield store


@pytest.fixture
def paste(store):
    ids = map(str, count())

    def keep(engine, text, **fields):
        fixed = {"channel": "C1", "thread": "1", "ts": "1", "user": "U1", "place": "thread", "private": False}
        answer = Answer(id=next(ids), report=engine.diagnose(text), **fixed | {"replayable": True} | fields)
        answers.save(store, answer)
        return answer.id

    return keep


def test_gaps_are_grouped_by_shape_and_go_once_an_entry_covers_them(store, paste, engine_of):
    before = engine_of({})
    for number in range(1, 4):
        paste(before, FLUX.format(number), user=f"U{number % 2}")
    paste(before, WARP)
    paste(before, WARP, private=True)
    found = [(gap.example, gap.count, gap.people) for gap in find_gaps(store, before)]
    assert found == [(FLUX.format(3), 3, 2), (WARP, 1, 1)]
    assert [gap.count for gap in find_gaps(store, engine_of(WARP_ENTRY))] == [3]


def test_an_unknown_error_is_a_gap_even_when_its_consequence_is_known(store, paste, engine_of):
    engine = engine_of({"app/ended": "match: the launcher stopped every task\nrole: consequence"})
    paste(engine, f"{WARP}\nthe launcher stopped every task")
    assert [gap.example for gap in find_gaps(store, engine)] == [WARP]


def test_statistics_count_by_week_and_follow_renames(store, paste, engine_of, tmp_path):
    engine = engine_of(WARP_ENTRY)
    sunday, monday = (datetime(2026, 3, day, 12, tzinfo=UTC).timestamp() for day in (1, 2))
    paste(engine, FLUX.format(1), created=sunday)
    for user, vote in (("U1", "solved"), ("U2", "wrong")):
        answers.vote(store, paste(engine, WARP, created=monday), user, vote)
    (tmp_path / "knowledge/app/warp.yaml").unlink()
    figures = gather_statistics(store, engine_of({"app/coil": "match: coil is too hot\nformerly: app/warp"}).base)
    assert figures.weeks == [Week("2026-02-23", 1, 0, 0, 0), Week("2026-03-02", 2, 2, 2, 1)]
    assert figures.most_used == figures.most_voted_down == [EntryUse("app/coil", used=2, solved=1, wrong=1)]


def test_replay_lists_the_public_answers_that_an_edit_would_change(paste, engine_of):
    engine = engine_of(WARP_ENTRY)
    for fields in ({}, {}, {"private": True}, {"replayable": False}):
        paste(engine, WARP, **fields)
    assert changed_answers(engine) == []
    (change,) = changed_answers(engine_of({"app/start": "match: warp coil overheated during startup"}))
    assert str(change) == f"note: 2 recent answers from app/warp would now be app/start: {WARP}"


def run(*arguments):
    return CliRunner().invoke(main, ["kb", *arguments]).output


def test_the_commands(paste, engine_of, write_entries, monkeypatch):
    paste(engine_of(WARP_ENTRY), WARP)
    paste(engine_of({}), FLUX.format(1))
    folder = write_entries({"app/warp": "match: some other message entirely"})
    for module in ("bot.store.engine_cache", "bot.cli.kb_check"):
        monkeypatch.setattr(f"{module}.BUILT_IN_KNOWLEDGE", folder)
    assert json.loads(run("gaps", "--json"))["example"] == FLUX.format(1)
    assert "50%" in run("stats")
    paste(engine_of({}), WARP)
    assert "raise --limit" in run("gaps", "--limit", "1") and "raise --limit" not in run("gaps", "--limit", "2")
    assert "from app/warp would no longer be given" in run("check")
