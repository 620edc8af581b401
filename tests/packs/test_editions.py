"""Installing never takes one pack for another, and replacing can be undone."""

import multiprocessing
import os
import shutil
import sys
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from rig.voice import vowel
from tests.support.packs import in_library, pack_of, snapshot, week, with_items
from tutor.errors import PitchlineError
from tutor.files.paths import LESSONS
from tutor.files.scratch import sweep_scratch
from tutor.packs import library, shelf
from tutor.packs.editions import are_editions, changes_between, meant_pack, told_apart
from tutor.packs.folder import read_pack, store_recording, write_pack
from tutor.packs.installing import install_pack, restore_edition
from tutor.packs.model import Item

RELEASED = Path(__file__).parents[1] / "released" / "2216cec"
needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")


@pytest.fixture
def install(tmp_path):
    folders = (tmp_path / f"source-{number}" for number in count())
    return lambda texts, choice="usual", **changes: install_pack(
        week(next(folders), texts, **changes), choice
    )


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        ("abcdef", "abcdeX", True),
        ("ab", "aX", True),
        ("a", "aUVWXYZ", True),
        ("abcdefghij", "abc", True),
        ("abc", "XYZ", False),
        ("abcde", "aWXYZ", False),
        ("abcde", "abXYZ", False),
        ("abcdefghij", "aX", False),
        ("abcdefghij", "abcTUVWXYZ", False),
        ("abc", "", False),
    ],
)
def test_editions_share_more_than_stray_items(earlier, later, expected):
    assert are_editions(earlier, later) == expected


@pytest.mark.parametrize("identity", ["week-3", ""])
def test_two_packs_of_one_key_each_get_their_own_editions(install, identity):
    steps = [
        ("你好 一 二 三 四", "new"),
        ("你好 五 六 七 八", "beside"),
        ("你好 五 六 七 八", "unchanged"),
        ("你好 一 二 三 九", "replaced"),
        ("你好 五 六 七 十", "replaced"),
        ("猫 狗", "beside"),
    ]
    assert [(texts, install(texts, id=identity).outcome) for texts, _ in steps] == steps
    assert in_library() == ["你好 一 二 三 九", "你好 五 六 七 十", "猫 狗"]


def test_the_same_items_in_another_language_are_another_pack(install):
    install("ma ta")
    assert install("ma ta", "replace", lang="en").outcome == "beside"


def test_the_choice_overrules_the_likeness_and_an_empty_pack_is_filled(install):
    install("")
    assert install("一 二 三").outcome == "replaced"
    assert install("一 二 四", "ask").outcome == "undecided" and in_library() == ["一 二 三"]
    install("猫", "replace")
    install("猫 狗", "keep both")
    install("猫 狗", "keep both")
    install("猫 狗 马")
    assert in_library() == ["猫", "猫 狗 马"]


@pytest.mark.parametrize("choice", ["usual", "replace", "ask"])
def test_a_built_in_pack_is_never_replaced(choice, tmp_path):
    built_in = library.available_packs()
    course = read_pack(LESSONS / "mandarin")
    assert install_pack(course.folder, choice).outcome == "unchanged"
    shorter = library.copy_pack(course)
    write_pack(replace(shorter, id=course.id, lessons=course.lessons[1:]))
    done = install_pack(shorter.folder.rename(tmp_path / "shorter"), choice)
    assert library.available_packs() == (*built_in, done.pack)


def test_an_own_pack_stays_in_use_and_hides_no_other(install):
    week(library.authored_folder() / "mine", "一 二 三")
    week(library.authored_folder() / "copied by hand", "四 五 六")
    assert install("一 二").outcome == "own"
    install("猫 狗")
    install("一 二", "keep both")
    assert in_library() == ["猫 狗", "一 二", "四 五 六", "一 二 三"]
    assert len({pack.slot for pack in library.available_packs()}) == len(library.available_packs())


def test_a_hand_in_finds_its_pack_whatever_order_they_came_in(install):
    first, second = install("你好 一 二 三").pack, install("你好 四 五 六", title="Week 4").pack
    for packs in ((first, second), (second, first)):
        assert meant_pack(packs, second.key, "Week 3", ["你好", "五"]) == second
        assert meant_pack(packs, first.key, "Week 3", ["你好"]) == first
        assert meant_pack(packs, "another", "Week 3", ["你好"]) is None


def test_namesakes_are_numbered():
    assert told_apart(["A", "B", "a", "A (2)"]) == ["A (1)", "B", "a (3)", "A (2)"]


def test_changes_cover_readings_sound_and_settings(tmp_path):
    old = pack_of(tmp_path / "old")
    voiced = Item("妈", recordings=(store_recording(old, vowel(220, 220, 0.3)),))
    old = with_items(old, Item("一"), Item("长"), voiced, Item("猫"))
    new = read_pack(Path(shutil.copytree(old.folder, tmp_path / "new")))
    assert changes_between(old, new).none
    new.path(voiced.recordings[0].file).write_bytes(b"another sound")
    new = with_items(replace(new, strictness="strict"), Item("一"), Item("长", "zhang3"), voiced, Item("狗"))
    assert [str(line) for line in changes_between(old, new).lines()] == [
        "Items added (1): 狗",
        "Items removed (1): 猫",
        "Items changed (2): 长 · 妈",
        "Items unchanged: 1.",
        "Also changed: the strictness.",
    ]


def test_three_earlier_editions_are_kept_and_restoring_loses_none(install):
    for last in "一二三四五四":
        pack = install(f"猫 狗 {last}").pack

    def lasts(pack):
        return "".join(each.texts[-1] for each in (pack, *library.earlier_editions(pack)))

    assert lasts(pack) == "四五三二"
    oldest = library.earlier_editions(pack)[-1]
    restored = restore_edition(oldest).pack
    assert (lasts(restored), restored.slot, in_library()) == ("二四五三", pack.slot, ["猫 狗 二"])
    library.remove_pack(restored)
    assert not [*shelf.installed_folder().iterdir()]
    with pytest.raises(PitchlineError, match="no longer kept"):
        restore_edition(oldest)


def test_installing_again_mends_a_damaged_pack(install):
    install("一 二").pack.path("pack.toml").write_text("title = ")
    install("一 二")
    assert (in_library(), library.unreadable_packs()) == (["一 二"], ())


def test_the_released_library_keeps_its_keys_and_takes_new_editions(home, tmp_path):
    shutil.copytree(RELEASED / "home", home, dirs_exist_ok=True)
    installed, own = library.available_packs()[-2:]
    assert (installed.key, own.key) == ("e8ecc849cec693c5", "3f6ab6060ae7eff2")
    assert install_pack(RELEASED / "pack-zh.pitchpack").outcome == "unchanged"
    before = snapshot(installed.folder)
    done = install_pack(week(tmp_path / "next", "老师 星期 长 猫", id=installed.id))
    assert (done.outcome, done.pack.slot) == ("replaced", installed.slot)
    assert snapshot(restore_edition(done.other).pack.folder) == before


def test_what_the_release_hid_shows_unless_it_is_an_export_of_an_own_pack(tmp_path):
    built_in = library.available_packs()
    week(library.authored_folder() / "mine", "一 二 三")
    week(library.authored_folder() / "other", "四 五", id="other")
    for texts, identity in (("一 二", "week-3"), ("猫", "other"), ("狗", "pitchline-mandarin")):
        source = week(tmp_path / identity, texts, id=identity)
        shutil.copytree(source, shelf.installed_folder() / f"{read_pack(source).key}.{1:020}")
    assert library.available_packs()[: len(built_in)] == built_in
    assert sorted(in_library()) == sorted(["一 二 三", "四 五", "猫", "狗"])


def die_at(step, change):
    steps = count()

    def dying(function):
        return lambda *args, **options: os._exit(9) if next(steps) == step else function(*args, **options)

    for name in ("replace", "rename", "unlink", "rmdir", "mkdir"):
        setattr(os, name, dying(getattr(os, name)))
    change()


def killed_at(step, change):
    process = multiprocessing.get_context("fork").Process(target=die_at, args=(step, change))
    process.start()
    process.join()
    return process


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(("change", "after"), [("replace", ["4"]), ("restore", ["2"]), ("remove", [])])
def test_a_kill_before_any_step_leaves_one_whole_edition(change, after, home, tmp_path):
    source = pack_of(tmp_path / "source")
    recording = store_recording(source, vowel(220, 220, 0.1))
    for number in range(5):
        with_items(source, Item("ma1", note=str(number), recordings=(recording,)))
        if number < 4:
            pack = install_pack(source.folder).pack
    changes = {
        "replace": lambda: install_pack(source.folder),
        "restore": lambda: restore_edition(library.earlier_editions(pack)[0]),
        "remove": lambda: library.remove_pack(pack),
    }
    shutil.copytree(home, tmp_path / "before")
    for step in count():
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
        process = killed_at(step, changes[change])
        in_use = list(filter(library.is_installed, library.available_packs()))
        assert [each.items[0].note for each in in_use] in ([["3"], after] if process.exitcode else [after])
        for each in (*in_use, *library.earlier_editions(pack)):
            assert each.path(recording.file).read_bytes() == source.path(recording.file).read_bytes()
        with shelf.shelf_lock():
            assert all((folder / "pack.toml").exists() for folder in shelf.installed_folder().iterdir())
        if process.exitcode != 9:
            break
    assert step > 0 and process.exitcode == 0


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_while_an_own_pack_is_removed_leaves_it_whole_or_none_of_its_sound(home):
    for step in count():
        pack = library.create_pack("Mine", "zh")
        recording = store_recording(pack, vowel(220, 220, 0.1))
        with_items(pack, Item("ma1", recordings=(recording,)))
        process = killed_at(step, partial(library.remove_pack, pack))
        listed = filter(library.is_editable, library.available_packs())
        sounds = {each.path(recording.file) for each in listed}
        sweep_scratch()
        assert set(home.rglob("*.flac")) == sounds
        if process.exitcode != 9:
            break
    assert step > 0 and process.exitcode == 0


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_installs_at_once_make_each_pack_once(tmp_path):
    sources = [week(tmp_path / texts, texts) for texts in ("一 二 三", "一 二 四", "猫 狗")]
    with multiprocessing.get_context("fork").Pool(6) as pool:
        pool.map(install_pack, sources * 6, 1)
    assert sorted(in_library()) in (["一 二 三", "猫 狗"], ["一 二 四", "猫 狗"])
    assert sorted(map(len, shelf.slots().values())) == [1, 2]
