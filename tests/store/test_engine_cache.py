import queue
import threading

import pytest

from bot.curation.live import LiveEngine
from bot.locations import data_dir
from bot.store import engine_cache
from bot.store.engine_cache import load_engine

ENTRY = "title: {}\nmatch: the tape robot jammed\nsymptoms: tapes never arrive"


@pytest.fixture
def save(write_entries, monkeypatch):
    monkeypatch.setattr(engine_cache, "BUILT_IN_KNOWLEDGE", write_entries({}, "built-in"))
    monkeypatch.setenv("HPCMEDIC_KNOWLEDGE_DIR", str(write_entries({})))
    return lambda text: write_entries({"local/robot": text}) / "local/robot.yaml"


def titles(engine):
    return [finding.title for finding in engine.diagnose("the tape robot jammed").findings]


def test_the_cache_is_used_and_never_stale(save, monkeypatch):
    save(ENTRY.format("One"))
    assert titles(load_engine()) == ["One"]
    with monkeypatch.context() as patch:
        patch.delattr("bot.entries.loading.load_knowledge")
        assert (titles(load_engine()), load_engine().search("tapes")[0].title) == (["One"], "One")
    path = save(ENTRY.format("Other"))
    assert titles(load_engine()) == ["Other"]
    path.unlink()
    assert titles(load_engine()) == []


def test_a_damaged_cache_is_made_again(save):
    save(ENTRY.format("One"))
    load_engine()
    [cache] = (data_dir() / "cache").iterdir()
    cache.write_bytes(cache.read_bytes()[:-50])
    assert titles(load_engine()) == ["One"]


def test_no_cache_is_needed(save, monkeypatch):
    monkeypatch.setenv("HPCMEDIC_DATA_DIR", str(save(ENTRY.format("One")) / "not-a-folder"))
    assert titles(load_engine()) == ["One"]


def test_a_running_bot_follows_edits_and_survives_a_broken_one(save, write_entries):
    save(ENTRY.format("One"))
    live, stop, told = LiveEngine(), threading.Event(), queue.Queue()
    watcher = threading.Thread(target=live.watch, args=(stop, told.put))
    watcher.start()
    try:
        save(ENTRY.format("One") + "\nrole: culprit")
        [problem] = told.get(timeout=30)
        assert (problem.line, titles(live.engine)) == (4, ["One"])
        save(ENTRY.format("Mended"))
        write_entries({"local/other": "match: error"})
        told.get(timeout=30)
        assert titles(live.engine) == ["Mended"]
    finally:
        stop.set()
        watcher.join()
