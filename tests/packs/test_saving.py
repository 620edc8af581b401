"""Saving a pack loses nothing to a kill or a full disk."""

import errno
import multiprocessing
import os
import random
import sys
import time
from itertools import count

import numpy as np
import pytest

from rig.voice import vowel
from tests.support.packs import pack_of, snapshot, with_items
from tutor.audio.files import read_audio
from tutor.errors import PitchlineError
from tutor.files.records import decode, encode
from tutor.messages import say
from tutor.packs import library
from tutor.packs.folder import read_pack, store_recording
from tutor.packs.installing import install_pack
from tutor.packs.model import Item
from tutor.speech.track import PitchTrack


def edition(pack, number):
    recording = store_recording(pack, vowel(100 + number % 200, 200, 0.1))
    return with_items(pack, *[Item("ma1", note=str(number), recordings=(recording,))] * 20)


def save_for_ever(pack, saved):
    for number in count(saved.value + 1):
        install_pack(edition(pack, number).folder)
        saved.value = number


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork, to start a hundred processes quickly")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_moment_leaves_the_last_saved_edition_or_a_later_one(tmp_path):
    pack = edition(pack_of(tmp_path / "pack"), 0)
    started = time.perf_counter()
    install_pack(edition(pack, 0).folder)
    one_round = time.perf_counter() - started
    forking, moments = multiprocessing.get_context("fork"), random.Random(1)
    saved = forking.RawValue("q", 0)
    for _ in range(100):
        saver = forking.Process(target=save_for_ever, args=(pack, saved))
        saver.start()
        time.sleep(moments.uniform(0, min(4 * one_round, 0.3)))
        saver.kill()
        saver.join()
        assert library.unreadable_packs() == ()
        (installed,) = (each for each in library.available_packs() if each.key == pack.key)
        for found in (read_pack(pack.folder), installed):
            assert len(found.items) == 20 and int(found.items[-1].note) >= saved.value
            assert len(read_audio(found.path(found.items[0].recordings[0].file))) == 1600


def test_a_full_disk_is_named_and_changes_nothing(tmp_path, monkeypatch):
    pack = edition(pack_of(tmp_path / "pack"), 0)
    install_pack(pack.folder)
    pack = edition(pack, 2)
    library.export_pack(pack, tmp_path / "week.pitchpack")
    before = snapshot(tmp_path)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    for save in (
        lambda: with_items(pack, Item("ma2")),
        lambda: edition(pack, 1),
        lambda: install_pack(tmp_path / "week.pitchpack"),
        lambda: library.export_pack(pack, tmp_path / "week.pitchpack"),
        lambda: library.copy_pack(pack),
    ):
        with pytest.raises(PitchlineError, match="disk is full"):
            save()
        assert snapshot(tmp_path) == before


def test_the_codec_keeps_arrays_and_messages():
    track = PitchTrack(np.array([np.nan, 120], np.float32), np.array([-60.0, -20.0]))
    message = say("{a} {b}", a=np.float64(1.5), b=say("inner {c}", c="{}"))
    read_track, read_message = decode(encode((track, message)), tuple[PitchTrack, type(message)])
    np.testing.assert_array_equal(read_track.hertz, track.hertz, strict=True)
    assert str(read_message) == "1.5 inner {}"


@pytest.mark.parametrize("array", [("|O8", [1], bytes(8)), ("<f8", [9], bytes(8)), ("<f8", "x", 1), 3])
def test_the_codec_refuses_what_is_not_an_array_of_numbers(array):
    with pytest.raises(PitchlineError, match="damaged"):
        decode(encode({"hertz": array, "loudness_db": array}), PitchTrack)
