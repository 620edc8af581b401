import sys

import numpy as np
import pytest
import soxr

from rig.voice import in_a_room, quiet, vowel
from tutor.audio import devices
from tutor.audio.capture import Converter
from tutor.audio.faults import microphone_fault
from tutor.audio.samples import RATE
from tutor.errors import PitchlineError
from tutor.speech.live import LivePitch

TAKE = in_a_room(quiet(0.3), vowel(200, 200, 0.6), quiet(0.3))


@pytest.mark.parametrize("rate", [8000, 16000, 24000, 44100, 96000])
@pytest.mark.parametrize("gains", [(1,), (1, 1), (0, 1), (1, -1)])
def test_any_device_format_gives_the_same_voice(rate, gains):
    sound = (soxr.resample(TAKE, RATE, rate)[:, None] * gains).astype(np.float32)
    converter = Converter(rate, len(gains))
    heard = np.concatenate([converter.convert(block) for block in np.array_split(sound, 80)])
    pitch = LivePitch()
    pitch.feed(heard)
    assert len(heard) == pytest.approx(len(TAKE), abs=0.06 * RATE)
    assert np.nanmedian(pitch.track.hertz) == pytest.approx(200, abs=1)
    assert np.sum(heard**2) == pytest.approx(np.sum(TAKE**2), rel=0.05)


def test_without_portaudio_the_message_names_the_package(monkeypatch):
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    monkeypatch.setattr("platform.system", lambda: "Linux")
    with pytest.raises(PitchlineError, match="libportaudio2"):
        devices.find_microphone(None)


def test_a_clean_take_has_no_fault():
    assert microphone_fault(TAKE) is None
    assert microphone_fault(np.pad(vowel(200, 200, 0.5), RATE)) is None


def test_clipping_is_named():
    assert "too loud" in str(microphone_fault(np.clip(8 * TAKE, -1, 1)))


def test_a_gate_that_cuts_into_speech_is_named():
    gated = TAKE.copy()
    gated[8000:9600] = 0
    assert "noise suppression" in str(microphone_fault(gated))
