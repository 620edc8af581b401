"""The four tones that open the Mandarin course, and the calibration in them."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from rig.voice import gcin_syllable, in_a_room, quiet, vowel
from tests.support.packs import said
from tests.support.practice import PATIENT, settle
from tutor.audio.files import write_audio
from tutor.messages import say
from tutor.packs.library import available_packs
from tutor.practice.four_tones import four_hums
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile

SPEECH = [vowel(*glide, 0.4) for _ in range(3) for glide in ((100, 140), (140, 100))]


def start(launch, lang="zh"):
    window = launch(first_start=True)
    window.first_start.languages[lang].click()
    window.first_start.start.click()
    return window, window.page("practise")


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


def test_enter_alone_leads_from_the_models_to_the_learners_own_scale(qtbot, launch, virtual_microphone):
    window, lessons = start(launch)
    shown, context = lessons.opening.demonstration, window.context
    assert shown.isVisible() and not shown.plot.hertz and not context.player.playing

    with qtbot.waitSignal(context.player.finished, **PATIENT):
        press(qtbot, Qt.Key.Key_Return)
    assert shown.credit.text() == lessons.practice.transport.credit.text() != ""

    with qtbot.waitSignal(shown.recorder.recording.began, **PATIENT):
        press(qtbot, Qt.Key.Key_Return)
    virtual_microphone.say(in_a_room(quiet(0.3), *SPEECH, quiet(5)))
    qtbot.waitUntil(lambda: shown.notice.kind == "success", **PATIENT)
    assert context.store.profile(context.learner.id).median_hz == pytest.approx(118, abs=6)
    assert shown.plot.hertz[1] < 105 < shown.plot.hertz[3] < 130 < shown.plot.hertz[5]
    with qtbot.waitSignal(context.player.started, **PATIENT):
        shown.hum.click()

    press(qtbot, Qt.Key.Key_Return)
    assert lessons.practice.isVisible() and lessons.practice.hasFocus() and not context.player.playing


def test_the_hums_lie_in_the_learners_range():
    for middle in (100, 220):
        profile = VoiceProfile().with_speech(np.geomspace(middle / 1.35, middle * 1.35, 600))
        first, _, third, _ = (track_pitch(each.samples).hertz for each in four_hums(profile))
        assert 1.15 < np.nanmedian(first) / middle < 1.35 and 0.7 < np.nanmedian(third) / middle < 0.9


def test_it_is_skipped_for_good_and_opens_again_on_request(qtbot, launch):
    window, lessons = start(launch)
    press(qtbot, Qt.Key.Key_Escape)
    assert lessons.practice.isVisible() and not window.context.current.profile.known

    window = launch(first_start=True)
    lessons = window.page("practise")
    assert lessons.practice.isVisible()
    lessons.four_tones.click()
    assert lessons.opening.demonstration.listen.hasFocus()
    lessons.items.setCurrentIndex(lessons.items.model().index(2))
    assert lessons.practice.isVisible() and lessons.practice.index == 2

    window.go_to("settings")
    buttons = window.page("settings").findChildren(QAbstractButton)
    next(each for each in buttons if each.text() == "Calibrate my voice…").click()
    assert lessons.opening.demonstration.isVisible()


def test_space_goes_straight_to_a_first_take(qtbot, launch, virtual_microphone):
    _, lessons = start(launch)
    with qtbot.waitSignal(lessons.practice.graded, **PATIENT) as graded:
        with qtbot.waitSignal(lessons.practice.recording.began, **PATIENT):
            press(qtbot, Qt.Key.Key_Space)
        virtual_microphone.say(in_a_room(quiet(0.3), gcin_syllable("ㄇㄚ4"), quiet(5)))
    assert lessons.practice.isVisible() and graded.args[0].result.syllables[0].heard == 4


def test_a_dropped_recording_is_graded_in_sight(qtbot, launch, tmp_path):
    write_audio(tmp_path / "take.wav", said("ㄇㄚ4"))
    window, lessons = start(launch)
    with qtbot.waitSignal(lessons.practice.graded, **PATIENT):
        window.open_files([tmp_path / "take.wav"])
    assert lessons.practice.isVisible()


def test_it_waits_for_mandarin_and_survives_the_opening_of_a_pack(launch):
    _, lessons = start(launch, "en")
    assert lessons.practice.isVisible() and not lessons.four_tones.isVisible()
    course = next(pack for pack in available_packs() if pack.lang == "zh")
    for _ in range(2):
        lessons.open_pack(course.slot)
        assert lessons.opening.demonstration.isVisible()


def test_a_known_voice_is_not_asked_again_nor_replaced_by_a_visitor(qtbot, launch):
    window = launch(first_start=True)
    own = VoiceProfile().with_speech(np.geomspace(180, 280, 600))
    window.context.set_profile(own)
    window.first_start.start.click()
    lessons = window.page("practise")
    assert lessons.practice.isVisible()

    lessons.four_tones.click()
    shown = lessons.opening.demonstration
    shown.recorder.recorded.emit(in_a_room(*SPEECH))
    qtbot.waitUntil(lambda: "someone else" in shown.notice.text(), **PATIENT)
    assert window.context.current.profile == own
    shown.notice.findChild(QAbstractButton).click()
    assert window.context.current.profile.median_hz == pytest.approx(118, abs=6)


def test_without_a_microphone_the_tones_still_play_and_enter_leads_on(qtbot, launch, monkeypatch):
    window, lessons = start(launch)
    microphone, shown = window.context.microphone, lessons.opening.demonstration
    settle(qtbot, window.context)
    monkeypatch.setattr(microphone, "problem", say("No microphone was found."))
    microphone.changed.emit()
    assert shown.notice.text() == "No microphone was found."
    press(qtbot, Qt.Key.Key_M)
    qtbot.waitUntil(lambda: shown.credit.text() != "", **PATIENT)
    press(qtbot, Qt.Key.Key_Return)
    assert lessons.practice.isVisible()


def test_it_fits_a_small_laptop(qtbot, launch):
    window, lessons = start(launch)
    shown = lessons.opening.demonstration
    shown.recorder.recorded.emit(in_a_room(*SPEECH))
    qtbot.waitUntil(shown.hum.isVisible, **PATIENT)
    needed = window.minimumSizeHint()
    assert needed.width() <= 1280 and needed.height() <= 690
