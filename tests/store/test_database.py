import stat
from contextlib import closing

import pytest

from bot.errors import InputError
from bot.store import controls
from bot.store.database import Store, StoreError, existing_store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "new/slack.db")) as store:
        yield store


def test_only_its_owner_can_read_the_database_or_a_backup(store, tmp_path):
    store.back_up(tmp_path / "copy.db")
    assert {stat.S_IMODE(path.stat().st_mode) for path in (store.path, tmp_path / "copy.db")} == {0o600}


def test_a_backup_overwrites_nothing(store):
    with pytest.raises(InputError, match="Name a new file"):
        store.back_up(store.path)


def test_a_full_disk_is_explained_and_undoes_the_whole_transaction(store):
    store.rows("pragma max_page_count = 1")  # which holds the file at its present size
    with pytest.raises(StoreError, match="disk is full"), store.transaction():
        controls.mute(store, "small")
        controls.mute(store, "large" * 10_000)
    assert controls.mutes(store) == []
    assert store.rows("pragma integrity_check") == [{"integrity_check": "ok"}]


def test_a_database_from_a_newer_version_is_left_alone(store):
    store.write("insert into _sqlite_migrations (migration_set, name) values ('hpcmedic', 'from_the_future')")
    with pytest.raises(StoreError, match="newer hpcmedic"):
        Store(store.path)


def test_a_damaged_file_is_explained(tmp_path):
    (tmp_path / "slack.db").write_text("not a database" * 100)
    with pytest.raises(StoreError, match="Restore a backup"):
        Store(tmp_path / "slack.db")


def test_a_wrong_data_folder_is_not_taken_for_an_empty_one():
    with pytest.raises(StoreError, match="HPCMEDIC_DATA_DIR"), existing_store():
        pass
