"""The real service, with its real Bolt app and socket, against a Slack on loopback."""

import shutil
import threading
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.locations import site_knowledge_dir
from bot.slack import service
from bot.slack.settings import read_settings
from bot.store import jobs
from bot.store.database import Store, database_path
from tests.slack.loopback.workspace import Workspace, wait_for
from tests.slack.samples import KNOWLEDGE, STAFF, STAFF_CHANNEL

TABLES = ("jobs", "revisions", "answers", "posts", "channels", "staffed_threads", "mutes", "notices")
STAFFING = {"HPCMEDIC_MAINTAINERS": STAFF, "HPCMEDIC_STAFF_CHANNEL": STAFF_CHANNEL, "HPCMEDIC_SUPPORT_GROUP": "SHELP"}
QUICK = {"workers.FIRST_RETRY_SECONDS": 0.005, "queue.POLL_SECONDS": 0.02, "service.TICK_SECONDS": 0.05}


@pytest.fixture(scope="module")
def knowledge():
    return KNOWLEDGE


@pytest.fixture(scope="module")
def running(tmp_path_factory, knowledge):
    """One service for a module, as starting and stopping takes a second."""
    site = tmp_path_factory.mktemp("site")
    (site / "site.yaml").write_text("support: https://help.example.org/new\ndocs: https://docs.example.org\n")
    folders = {"HPCMEDIC_DATA_DIR": str(tmp_path_factory.mktemp("data")), "HPCMEDIC_KNOWLEDGE_DIR": str(site)}
    with Workspace() as slack, pytest.MonkeyPatch.context() as monkeypatch, patch.dict("os.environ", folders):
        monkeypatch.setattr("bot.store.engine_cache.BUILT_IN_KNOWLEDGE", knowledge)
        for name, value in QUICK.items():
            monkeypatch.setattr(f"bot.slack.{name}", value)
        stop = threading.Event()
        thread = threading.Thread(target=service.serve, args=(read_settings(slack.environment | STAFFING), stop))
        thread.start()
        try:
            wait_for(lambda: slack.connected, seconds=120)
            with closing(Store(database_path())) as store:
                yield slack, store, folders
        finally:
            stop.set()
            thread.join()


@pytest.fixture
def store(running, slack):
    return running[1]


@pytest.fixture
def slack(running, monkeypatch):
    """An empty workspace. Each action in it returns once the bot has done all that it will."""
    slack, store, folders = running
    for name, folder in folders.items():
        monkeypatch.setenv(name, folder)
    for table in TABLES:
        store.write(f"delete from {table}")
    slack.reset()
    slack.rooms["G1"].kind, slack.rooms["D1"].kind = "group", "im"
    slack.settle = lambda: wait_for(lambda: all(sent.acked for sent in slack.envelopes) and not jobs.waiting(store))
    yield slack
    shutil.rmtree(site_knowledge_dir() / "drafts", ignore_errors=True)
    assert slack.refused_blocks == []


@pytest.fixture
def on_disk(store):
    """Whether any file of the database holds these words, even in a free page."""
    return lambda text: any(
        text.encode() in path.read_bytes() for path in store.path.parent.glob("slack.db*") if "shm" not in path.name
    )
