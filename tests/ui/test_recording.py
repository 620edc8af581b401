"""Capture and playback through PortAudio and a real sound server."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from rig.virtual_microphone import NAME
from rig.voice import in_a_room, quiet, thump, vowel
from tutor.audio.capture import Capture
from tutor.audio.devices import microphones
from tutor.audio.samples import RATE, duration
from tutor.ui.sound.microphone import Microphone
from tutor.ui.sound.microphone_widgets import LevelMeter, MicrophoneChooser
from tutor.ui.sound.player import Player
from tutor.ui.sound.recording import LiveRecording

PATIENT = {"timeout": 30_000}


@pytest.fixture
def recording(qtbot, virtual_microphone):
    player = Player()
    microphone = Microphone(player)
    yield LiveRecording(microphone)
    microphone.close()
    player.stop()


def seconds_of_sound(samples):
    loud = np.flatnonzero(np.abs(samples) > 0.02)
    return (loud[-1] - loud[0]) / RATE if len(loud) else 0


def take_of(qtbot, recording, virtual_microphone, sound, **options):
    with qtbot.waitSignal(recording.finished, **PATIENT) as finished:
        recording.start(**options)
        virtual_microphone.say(sound)
    return finished.args[0]


def test_a_take_has_all_the_voice_and_not_the_key(qtbot, recording, virtual_microphone):
    meter = LevelMeter(recording.microphone)
    levels = []
    recording.grew.connect(lambda: levels.append(meter.lit))
    sound = in_a_room(quiet(0.2), thump(), quiet(0.9), vowel(150, 220, 0.5), quiet(1))
    take = take_of(qtbot, recording, virtual_microphone, sound, patience=0.6)
    assert seconds_of_sound(take.samples) == pytest.approx(0.5, abs=0.02)
    assert seconds_of_sound(take.samples[: RATE // 5]) == seconds_of_sound(take.samples[-RATE // 5 :]) == 0
    assert take.fault is None
    assert min(levels) < 3 < 8 < max(levels)


def test_a_hesitation_does_not_end_the_take(qtbot, recording, virtual_microphone):
    sound = in_a_room(quiet(0.3), vowel(150, 150, 0.3), quiet(2), vowel(200, 120, 0.3), quiet(1))
    assert seconds_of_sound(take_of(qtbot, recording, virtual_microphone, sound).samples) > 2.55


def test_a_voice_on_one_channel_of_two_is_heard_whole(qtbot, recording, virtual_microphone):
    voice = in_a_room(quiet(0.3), vowel(150, 220, 0.5), quiet(0.5))
    take = take_of(qtbot, recording, virtual_microphone, np.stack([0 * voice, voice], axis=1), patience=0.4)
    assert take.samples.max() == pytest.approx(voice.max(), rel=0.05)


@pytest.mark.parametrize("rate", [8000, 44100, 96000])
def test_a_device_is_opened_at_its_own_rate(qtbot, virtual_microphone, rate):
    heard = [quiet(0)]

    def heard_it_all():
        heard.append(capture.read())
        return seconds_of_sound(np.concatenate(heard)) > 0.1 and not np.concatenate(heard)[-2000:].any()

    with closing(Capture(replace(microphones()[0], rate=rate, pulse_source=None))) as capture:
        virtual_microphone.say(np.pad(vowel(150, 220, 0.5), RATE // 4))
        qtbot.waitUntil(heard_it_all, **PATIENT)
    assert seconds_of_sound(np.concatenate(heard)) == pytest.approx(0.5, abs=0.02)


def test_a_microphone_that_gives_zeros_is_reported(qtbot, recording):
    with qtbot.waitSignal(recording.finished, **PATIENT) as finished:
        recording.start()
        qtbot.waitUntil(lambda: recording.elapsed > 0.3, **PATIENT)
        recording.stop()
    assert "privacy settings" in str(finished.args[0].fault)


@pytest.mark.parametrize("fault", ["unplug", "stop_server"])
def test_losing_the_microphone_keeps_what_was_heard_and_recovers(qtbot, recording, virtual_microphone, fault):
    with qtbot.waitSignal(recording.finished, **PATIENT) as finished:
        recording.start(patience=20)
        virtual_microphone.say(in_a_room(quiet(0.3), vowel(150, 220, 0.5), quiet(20)))
        qtbot.waitUntil(lambda: bool(recording.speech and recording.speech.silence > 0.4), **PATIENT)
        virtual_microphone.say(vowel(400, 400, 10), into="speaker")
        getattr(virtual_microphone, fault)()
    take = finished.args[0]
    assert take.interrupted
    assert f"“{NAME}” went away" in str(take.fault)
    assert seconds_of_sound(take.samples) == pytest.approx(0.5, abs=0.02)

    with qtbot.waitSignal(recording.failed) as failed:
        recording.start()
    assert "microphone" in str(failed.args[0])

    virtual_microphone.restore()
    again = take_of(
        qtbot, recording, virtual_microphone, in_a_room(quiet(0.3), vowel(150, 220, 0.4)), patience=0.4
    )
    assert seconds_of_sound(again.samples) == pytest.approx(0.4, abs=0.02)
    assert recording.microphone.problem is None


def test_microphones_go_by_name_and_no_other_stands_in(qtbot, recording):
    assert [device.name for device in microphones()] == [NAME]
    microphone = recording.microphone
    chooser = MicrophoneChooser(microphone)
    microphone.choose("Headset")
    assert not microphone.is_open
    assert "“Headset” is not connected" in str(microphone.problem)
    microphone.choose(NAME)
    assert microphone.is_open
    assert chooser.currentText() == NAME


def test_playback_is_whole_and_never_in_the_take(qtbot, recording, virtual_microphone):
    player = recording.microphone.player
    speaker = virtual_microphone.listen_to_speaker()
    positions = []
    with qtbot.waitSignals([player.finished, recording.began], order="strict", **PATIENT):
        player.play(vowel(300, 300, 1.5), positions.append)
        virtual_microphone.say(vowel(300, 300, 0.5))  # what the microphone hears of it
        recording.start()
        assert recording.waiting
    assert seconds_of_sound(speaker()) > 1.49
    assert positions == sorted(positions)
    assert positions[-1] > 1.3
    qtbot.waitUntil(lambda: duration(recording.samples) > 0.2, **PATIENT)
    assert seconds_of_sound(recording.samples) == 0
    player.play(vowel(300, 300, 1))
    assert not player.playing
