"""Drilling a word of a sentence, in the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from rig.results import SOUND, tone_result, with_sounds
from rig.voice import gcin_syllable, in_a_room, quiet
from tests.support.practice import PATIENT, entries_of, settle, speak
from tests.support.takes import add
from tutor.speech.pitch import track_pitch
from tutor.ui.sound.recording import RecordedTake
from tutor.ui.take.attempts import Attempt
from tutor.ui.take.take_view import TakeView

pytestmark = pytest.mark.usefixtures("virtual_microphone")
SENTENCE = "他骂老师"
RIGHT, WRONG = "ㄇㄚ4", "ㄇㄚ2"
SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def page(qtbot, window, context):
    context.practise.emit(entries_of(SENTENCE, "老师"), 0)
    settle(qtbot, context)
    return window.page("practise").practice


def deliver(page, result):
    """As if the grader had given this for a take of the item on screen."""
    result = replace(result, pitch=track_pitch(SOUND))
    attempt = Attempt(entries_of(result.text)[0][2], "zh", page.view.prompt)
    attempt.take, attempt.result = RecordedTake(SOUND, None), result
    page.attempts.current = attempt
    page.attempts.graded.emit(attempt)
    return result


def missed(page):
    return deliver(page, tone_result(SENTENCE, "right", "wrong", "right", "unsure"))


def press(qtbot, tones, index, modifier=Qt.KeyboardModifier.NoModifier):
    place = tones.visualItemRect(tones.item(index)).center()
    qtbot.mouseClick(tones.viewport(), Qt.MouseButton.LeftButton, modifier, place)


def takes(context):
    keys = [item.key for _, _, item in entries_of(SENTENCE, "骂", "老师")]
    return [[take.outcome for take in context.store.takes(context.learner.id, key)] for key in keys]


def test_a_click_drills_the_word_until_it_is_right_and_nothing_of_that_is_stored(
    qtbot, context, page, virtual_microphone
):
    result = missed(page)
    press(qtbot, page.view.tones, 1)
    settle(qtbot, context)
    assert page.view.prompt.text == "骂" and SENTENCE in page.drills.banner.text()
    assert page.header.back.isVisible() and page.transport.play["model"].isEnabled()
    assert page.window().minimumSizeHint().height() <= 690

    assert speak(qtbot, page, virtual_microphone, gcin_syllable(WRONG)).result.outcome != "right"
    assert page.view.prompt.text == "骂" and not page.dispute.isVisible()
    speak(qtbot, page, virtual_microphone, gcin_syllable(RIGHT))
    qtbot.waitUntil(lambda: page.view.result is result, **PATIENT)
    assert page.drills.banner.kind == "success" and page.dispute.isVisible() and page.index == 0
    assert takes(context) == [["wrong"], [], []]

    qtbot.keyClick(page, Qt.Key.Key_D)
    assert page.view.prompt.text == "老师", "the key goes on to the word that is still to do"


def test_by_keyboard_enter_drills_and_escape_returns_at_once(qtbot, context, page):
    context.update_settings(play_model_first=True)
    result, tones = missed(page), page.view.tones
    tones.setFocus()
    tones.setCurrentRow(3)
    with qtbot.waitSignal(context.player.started, **PATIENT):
        qtbot.keyClick(tones, Qt.Key.Key_Return)
    assert page.view.prompt.text == "老师"
    qtbot.keyClick(tones, Qt.Key.Key_Escape)
    assert page.view.result is result and tones.currentRow() == 3
    assert not (context.player.playing or page.drills.banner.isVisible())


def test_a_wrong_sound_is_drilled_too(qtbot, page):
    deliver(page, with_sounds(tone_result(SENTENCE), "da"))
    press(qtbot, page.view.tones, 0)
    assert page.view.prompt.text == "他"


def test_a_right_syllable_a_shift_click_and_a_lone_word_are_only_played(qtbot, context, page):
    def plays(index, *modifier):
        shown = page.view.result
        with qtbot.waitSignal(context.player.started, **PATIENT):
            press(qtbot, page.view.tones, index, *modifier)
        return page.view.result is shown

    missed(page)
    assert plays(3, SHIFT) and plays(0)
    page.step(1)
    settle(qtbot, context)
    deliver(page, tone_result("老师", "unsure"))
    assert plays(0) and not page.drills.button.isVisible()


def test_a_take_that_is_only_viewed_has_no_drill(qtbot, context, page):
    view = TakeView(context)
    qtbot.addWidget(view)
    view.show_take(page.view.prompt, tone_result(SENTENCE, "unsure"), SOUND)
    with qtbot.waitSignal(context.player.started, **PATIENT):
        view.tones.chosen.emit(0)
    assert view.prompt.text == SENTENCE


def test_in_a_check_the_drill_has_help_and_no_later_take_is_unaided(qtbot, context, page):
    page.set_mode("check")
    result = missed(page)
    page.drills.button.click()
    settle(qtbot, context)
    assert page.transport.play["model"].isEnabled() and page.view.tones.tiles[0].aided
    page.toggle_recording()
    assert not (page.attempts.current.unaided or page.attempts.current.kept)
    qtbot.keyClick(page, Qt.Key.Key_Escape)
    assert page.view.result is result and not page.recording.active
    page.toggle_recording()
    assert page.attempts.current.kept and not page.attempts.current.unaided


def test_hands_free_drills_and_then_asks_for_the_sentence_again(qtbot, page, virtual_microphone):
    asked = []

    def answer():
        asked.append(page.view.prompt.text)
        virtual_microphone.say(in_a_room(quiet(0.3), gcin_syllable(RIGHT), quiet(3)))

    page.set_mode("hands_free")
    missed(page)
    page.recording.began.connect(answer)
    press(qtbot, page.view.tones, 1)
    qtbot.waitUntil(lambda: len(asked) == 2, **PATIENT)
    assert asked == ["骂", SENTENCE] and page.index == 0


@pytest.mark.parametrize("way_out", ["escape", "next item", "another page", "another learner"])
def test_a_result_that_comes_after_the_drill_was_left_changes_nothing(
    qtbot, window, context, page, virtual_microphone, way_out
):
    leave, shown = {
        "escape": (page.interrupt, SENTENCE),
        "next item": (lambda: page.step(1), "老师"),
        "another page": (lambda: window.go_to("progress"), "骂"),
        "another learner": (lambda: context.switch_learner(context.store.add_learner("Bo")), None),
    }[way_out]
    missed(page)
    press(qtbot, page.view.tones, 1)
    page.recording.began.connect(lambda: virtual_microphone.say(in_a_room(gcin_syllable(RIGHT), quiet(3))))
    page.recording.finished.connect(lambda: leave())
    with qtbot.waitSignal(page.recording.finished, **PATIENT):
        page.toggle_recording()
    settle(qtbot, context)
    assert takes(context) == [["wrong"] if shown else [], [], []]
    if shown:
        assert page.view.prompt.text == shown
        assert page.drills.banner.isHidden() == (shown != "骂")


def test_a_review_has_drills_and_starts_afresh_after_one_was_left_open(qtbot, window, context):
    add(context.store, context.learner.id, SENTENCE, "wrong")
    window.go_to("review")
    review = window.page("review")
    review.start.click()
    settle(qtbot, context)
    missed(review.practice)
    qtbot.keyClick(review.practice, Qt.Key.Key_D)
    assert review.practice.view.prompt.text == "骂"
    qtbot.keyClick(review.practice, Qt.Key.Key_Right)
    assert not review.running
    review.start.click()
    settle(qtbot, context)
    assert review.practice.view.prompt.text == SENTENCE and not review.practice.drills.banner.isVisible()
