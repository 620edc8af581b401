import multiprocessing
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from threading import Barrier

import pytest

from rig.results import SOUND
from tests.support.released import copy_released
from tests.support.takes import add, save_takes
from tutor.errors import PitchlineError
from tutor.files.disk import write_atomically
from tutor.files.records import encode
from tutor.grading.stored import FORMAT_1_MODELS
from tutor.learners import database, migrations
from tutor.learners.database import FORMAT, SetAsideError
from tutor.learners.progress import standings
from tutor.learners.store import Store
from tutor.packs.model import Item

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its writers by forking")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "progress.sqlite"
    with closing(Store(path)) as store:
        add(store, store.add_learner("Ana").id, "ma1")
    return path


def saver(path, count):
    # A fork server has none of this process's threads.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["pytest", "soundfile", "tests.support.takes"])
    process = processes.Process(target=save_takes, args=(path, count))
    process.start()
    return process


@needs_fork
def test_two_copies_starting_together_lose_none_of_each_others_takes(tmp_path):
    path = tmp_path / "new.sqlite"
    copies = [saver(path, 40), saver(path, 40)]
    for process in copies:
        process.join()
    assert [process.exitcode for process in copies] == [0, 0]
    with closing(Store(path)) as store:
        assert sum(each.takes for one in store.learners() for each in standings(store, one.id).values()) == 80


def test_a_full_disk_is_named_and_loses_nothing(path):
    with closing(Store(path)) as store:
        [(pages,)] = store.database.rows("PRAGMA page_count")
        store.database.rows(f"PRAGMA max_page_count = {pages}")
        with pytest.raises(PitchlineError, match="disk is full"):
            add(store, 1, "ma1")
        assert len(store.takes(1, Item("ma1").key)) == 1
        store.database.rows("PRAGMA max_page_count = 100000")
        add(store, 1, "ma1")
        assert [take.has_recording for take in store.takes(1, Item("ma1").key)] == [True, True]


@pytest.mark.parametrize("damage", [lambda whole: b"not a database" * 99, lambda whole: whole[:5000]])
def test_a_damaged_file_is_set_aside_as_it_was(path, damage):
    for _ in range(2):
        damaged = damage(path.read_bytes())
        path.write_bytes(damaged)
        with closing(Store(path)) as store:
            with pytest.raises(SetAsideError) as raised:
                store.learners()
            aside = path.parent / str(raised.value.message.values["path"])
            assert aside.read_bytes() == damaged
            add(store, store.add_learner("Bo").id, "ma1")
    assert len(list(path.parent.glob("*damaged*.sqlite"))) == 2


def smash(path, table_or_index):
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", [table_or_index])
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_damage_that_shows_up_later_costs_only_what_it_touches(path):
    smash(path, "takes_by_item")
    with closing(Store(path)) as store, closing(Store(path)) as other_copy:
        assert other_copy.learners()
        with pytest.raises(SetAsideError, match="rescued from it: 1"):
            add(store, 1, "ma1")
        add(other_copy, 1, "ma1")
        assert [take.has_recording for take in store.takes(1, Item("ma1").key)] == [True, True]


def test_a_released_file_that_was_cut_short_keeps_its_takes_and_their_models(tmp_path, home):
    path = copy_released(tmp_path) / "home" / "progress.sqlite"
    os.truncate(path, path.stat().st_size - 4096)
    with closing(Store(path)) as store:
        with pytest.raises(SetAsideError, match="rescued from it: 20"):
            store.learners()
        assert dict(store.database.rows("SELECT DISTINCT lang, models FROM takes")) == FORMAT_1_MODELS


def test_an_item_counts_only_the_takes_that_were_rescued(path):
    smash(path, "takes")
    with closing(Store(path)) as store:
        with pytest.raises(SetAsideError):
            store.database.rows("SELECT * FROM takes")
        assert [each.takes for each in standings(store, 1).values()] == [0]


def test_copies_that_find_the_damage_together_set_the_file_aside_once(path):
    smash(path, "takes_by_item")
    together = Barrier(4)

    def start(_):
        with closing(Store(path)) as store:
            store.learners()
            together.wait()
            with suppress(SetAsideError):
                store.takes(1, Item("ma1").key)
            return len(store.takes(1, Item("ma1").key))

    with ThreadPoolExecutor(4) as copies:
        assert list(copies.map(start, range(4))) == [1] * 4
    assert len(list(path.parent.glob("*damaged*.sqlite"))) == 1


def test_a_rescue_that_finds_the_disk_full_is_done_later(path, monkeypatch):
    smash(path, "takes_by_item")
    with closing(Store(path)) as store:
        store.learners()
        with monkeypatch.context() as patch, pytest.raises(PitchlineError, match="disk is full"):
            patch.setattr(database, "_PRAGMAS", "PRAGMA max_page_count = 1")
            store.takes(1, Item("ma1").key)
        with pytest.raises(SetAsideError, match="rescued from it: 1"):
            store.takes(1, Item("ma1").key)
        assert len(store.sound(1)) == len(SOUND)


def test_a_newer_format_is_refused_and_left_untouched(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    with pytest.raises(PitchlineError, match="newer Pitchline"):
        Store(path).add_learner("Bo")
    assert path.read_bytes() == before
    assert list(path.parent.glob("progress*")) == [path]


@pytest.mark.parametrize("result", [b"", b"\x81\xa1a\x01", encode({"format": 99, "record": {}})])
def test_a_recording_plays_whatever_happens_to_its_result(path, result):
    with closing(Store(path)) as store:
        store.database.rows("UPDATE recordings SET result = ?", result)
        assert store.result(1) is None
        assert len(store.sound(1)) == len(SOUND)


def test_a_deleted_learners_voice_goes_from_set_aside_files_and_drafts(path, home):
    left = [
        path.with_name("progress-damaged-20270104-120000-000000.sqlite"),
        path.with_name("progress-damaged-20270104-120000-000000.sqlite-wal"),
        path.with_name("progress-backup.part"),
        path.with_name("progress-rescue.part"),
        path.with_name("progress-format-1.sqlite"),
        home / "scratch" / "0123456789abcdef" / "take.flac",
    ]
    for each in left:
        write_atomically(each, b"not a database, and perhaps a voice" * 100)
    write_atomically(own := path.with_name("progress-my-copy.sqlite"), b"the user's own")
    with closing(Store(path)) as store:
        store.delete_learner(1)
    assert [each for each in (*left, own) if each.exists()] == [own]


def test_a_migration_that_fails_changes_nothing(tmp_path, home, monkeypatch):
    path = copy_released(tmp_path) / "home" / "progress.sqlite"
    with monkeypatch.context() as patch, closing(Store(path)) as store:
        patch.setattr(migrations, "_STEPS", (*migrations._STEPS, ("DELETE FROM takes", "nonsense")))
        with pytest.raises(PitchlineError):
            store.learners()
    with closing(Store(path)) as store:
        assert store.database.rows("SELECT count(*) FROM takes") == [(20,)]
