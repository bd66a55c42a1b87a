from textwrap import dedent

import pytest
from hypothesis import HealthCheck, settings

from bot.diagnosis.engine import Engine
from bot.entries.loading import load_knowledge
from bot.locations import BUILT_IN_KNOWLEDGE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path_factory):
    """No test sees the developer's data or site entries."""
    monkeypatch.setenv("HPCMEDIC_DATA_DIR", str(tmp_path_factory.mktemp("data")))
    monkeypatch.delenv("HPCMEDIC_KNOWLEDGE_DIR", raising=False)


@pytest.fixture(scope="session")
def built_in_engine():
    return Engine(load_knowledge(BUILT_IN_KNOWLEDGE))


@pytest.fixture
def write_entries(tmp_path):
    """Write {id: YAML} into a folder. Entries get a title and a cause unless they have their own."""

    def write(entries, folder="knowledge", *, complete=True):
        (tmp_path / folder).mkdir(exist_ok=True)
        for entry_id, text in entries.items():
            text = dedent(text).strip() + "\n"
            for field in ("title", "cause") if complete else ():
                text += f"{field}: The {field} of {entry_id}\n" * (f"\n{field}:" not in f"\n{text}")
            path = tmp_path / folder / f"{entry_id}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return tmp_path / folder

    return write


@pytest.fixture
def engine_of(write_entries):
    def build(entries, site=None):
        base = load_knowledge(write_entries(entries), site and write_entries(site, "site", complete=False))
        assert not base.problems
        return Engine(base)

    return build
