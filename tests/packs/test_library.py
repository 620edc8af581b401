import shutil
import stat
import zipfile

import pytest

from rig.voice import vowel
from tests.support.packs import pack_of, snapshot, with_items, zipped
from tutor.errors import PitchlineError
from tutor.files.archive import unpack
from tutor.packs import library
from tutor.packs.contents import templates_name
from tutor.packs.folder import read_pack, store_recording
from tutor.packs.installing import install_pack
from tutor.packs.model import Item, Recording

MANIFEST = 'format = 1\nid = "week-3"\ntitle = "Week 3"\nlang = "zh"\n[[lessons]]\nitems = ["ma1"]\n'


def own_packs():
    return [pack for pack in library.available_packs() if not library.is_bundled(pack)]


@pytest.fixture
def voiced(tmp_path):
    pack = pack_of(tmp_path / "source")
    return with_items(
        pack, Item("ma1", recordings=(store_recording(pack, vowel(220, 220, 0.3), voice="Li"),))
    )


def test_an_export_carries_its_audio_and_nothing_else(voiced, tmp_path):
    voiced.path("marks.xlsx").write_text("private")
    library.export_pack(voiced, tmp_path / "week.pitchpack")
    installed = install_pack(tmp_path / "week.pitchpack").pack
    assert own_packs() == [installed]
    assert installed.lessons == voiced.lessons
    assert snapshot(installed.folder) == {
        name: content for name, content in snapshot(voiced.folder).items() if name.suffix != ".xlsx"
    }


def test_a_copy_is_editable_and_only_packs_of_the_library_are_removed(voiced):
    copy = library.copy_pack(voiced)
    assert library.is_editable(copy) and copy.key != voiced.key
    assert copy.path(copy.items[0].recordings[0].file).is_file()
    library.remove_pack(copy)
    assert own_packs() == []
    with pytest.raises(PitchlineError):
        library.remove_pack(voiced)


def test_a_folder_zipped_by_hand_opens(voiced, tmp_path):
    archive = shutil.make_archive(tmp_path / "by-hand", "zip", tmp_path, "source")
    assert install_pack(tmp_path / archive).pack.lessons == voiced.lessons


def test_one_broken_pack_hides_no_other(voiced):
    install_pack(voiced.folder)
    library.create_pack("Broken", "zh").path("pack.toml").write_text("title = ")
    assert [pack.title for pack in own_packs()] == ["Week 3"]
    assert "not valid TOML" in str(*library.unreadable_packs())


def link_entry():
    entry = zipfile.ZipInfo("audio/a.wav")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"../outside.txt": "x"}, "lies outside"),
        ({"/outside.txt": "x"}, "lies outside"),
        ({"audio\\..\\..\\outside.txt": "x"}, "lies outside"),
        ({"C:/outside.txt": "x"}, "lies outside"),
        ({"audio/NUL.wav": "x"}, "not allowed"),
        ({link_entry(): "../../outside.txt"}, "is a link"),
        ({"audio": "x", "audio/a.wav": "x"}, "damaged"),
        ({"pack.toml": MANIFEST.replace("format = 1", "format = 99")}, "newer Pitchline"),
        ({"pack.toml": MANIFEST.replace('"ma1"', '{text = "ma1", recordings = ["gone.wav"]}')}, "is missing"),
        (
            {"pack.toml": MANIFEST.replace("zh", "en").replace("ma1", "Hi."), templates_name("Hi."): "x"},
            "damaged",
        ),
    ],
)
def test_a_bad_archive_is_refused_and_the_installed_edition_stays(files, reason, tmp_path, home):
    install_pack(zipped(tmp_path / "good.pitchpack", {"pack.toml": MANIFEST}))
    before = snapshot(home)
    with pytest.raises(PitchlineError, match=reason):
        install_pack(zipped(tmp_path / "bad.pitchpack", {"pack.toml": MANIFEST} | files))
    assert snapshot(home) == before
    assert not [*tmp_path.rglob("outside.txt")]


def test_an_archive_cut_or_changed_anywhere_is_refused_or_intact(tmp_path):
    good = zipped(tmp_path / "good.pitchpack", {"pack.toml": MANIFEST}).read_bytes()
    path = tmp_path / "bad.pitchpack"
    for at in range(len(good)):
        for content in (good[:at], good[:at] + bytes([good[at] ^ 0xFF]) + good[at + 1 :]):
            path.write_bytes(content)
            try:
                with library.opened_pack(path) as pack:
                    assert pack.items == (Item("ma1"),)
            except PitchlineError as error:
                assert "bad.pitchpack" in str(error)


@pytest.mark.parametrize("limits", [{"max_bytes": 100_000}, {"max_files": 2}])
def test_an_archive_past_a_limit_is_refused_before_anything_is_written(limits, tmp_path):
    archive = zipped(tmp_path / "big.pitchpack", {name: bytes(50_000) for name in "abc"})
    with pytest.raises(PitchlineError, match="too large"):
        unpack(archive, tmp_path / "out", **limits)
    assert not (tmp_path / "out").exists()


def test_a_folder_cannot_link_to_a_file_outside_it(tmp_path):
    pack = pack_of(tmp_path / "pack", Item("ma1", recordings=(Recording("audio/diary.wav"),)))
    (tmp_path / "private").mkdir()
    pack.path("audio").symlink_to(tmp_path / "private", target_is_directory=True)
    with pytest.raises(PitchlineError, match="is a link"):
        read_pack(pack.folder)
