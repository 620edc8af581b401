"""The whole window, as a learner uses it."""

import sqlite3
import threading
from contextlib import closing
from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from rig.results import SOUND, tone_result
from rig.voice import gcin_syllable, in_a_room, quiet
from tests.support.packs import said
from tests.support.practice import PATIENT, settle, speak
from tests.support.takes import add
from tutor.audio.files import write_audio
from tutor.files.log import log_path
from tutor.grading.take import prompt_for_text
from tutor.learners.review import due_count
from tutor.packs.folder import write_pack
from tutor.packs.library import export_pack
from tutor.packs.model import Item, Lesson, Pack
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import semitones
from tutor.ui.editor.import_dialog import ImportDialog
from tutor.ui.editor.installer import EditionDialog
from tutor.ui.learn.anything import AnythingDialog
from tutor.ui.learn.learners import NameDialog, ask_to_add, ask_to_delete
from tutor.ui.pages import page_titles
from tutor.ui.unexpected import ErrorReporter


def drop(window, *paths):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path) for path in paths])
    copy, left = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
    window.dropEvent(QDropEvent(QPointF(), copy, files, left, Qt.KeyboardModifier.NoModifier))


def answer(window, verb):
    next(each for each in window.findChild(QMessageBox).buttons() if each.text() == verb).click()


def texts(item_list):
    return [row.item.text for row in item_list.rows]


def pack_file(folder, *items):
    pack = write_pack(Pack("<b>Week 3</b>", "zh", "week-3", lessons=(Lesson("Words", items=items),)), folder)
    export_pack(pack, folder / "week.pitchpack")
    return folder / "week.pitchpack"


def test_a_first_mistake_is_corrected_and_waits_in_the_review_after_a_restart(
    qtbot, launch, virtual_microphone
):
    window = launch(first_start=True)
    welcome = window.first_start
    welcome.recorder.button.click()
    virtual_microphone.say(in_a_room(quiet(0.3), gcin_syllable("ㄇㄚ"), quiet(3)))
    qtbot.waitUntil(lambda: "can hear you" in welcome.notice.text(), **PATIENT)
    qtbot.keyClick(welcome.start, Qt.Key.Key_Return)
    window.page("practise").opening.demonstration.done.click()

    page = window.page("practise").practice
    qtbot.waitUntil(lambda: page.view.playlist.has("model"), **PATIENT)
    assert page.view.prompt.text == "妈"
    virtual_microphone.hush()
    speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4"))
    [verdict] = page.view.result.syllables
    assert (verdict.verdict, verdict.heard) == ("wrong", 4)

    stop_listening = virtual_microphone.listen_to_speaker()
    with qtbot.waitSignal(page.view.playlist.ended, **PATIENT):
        qtbot.keyClick(page, Qt.Key.Key_C)
    played = track_pitch(stop_listening())
    assert played.voiced.sum() > 10
    assert np.ptp(np.percentile(semitones(played.hertz[played.voiced]), [15, 85])) < 2, "a level first tone"

    window = launch(first_start=True)
    assert window.sidebar.isVisible() and window.sidebar.badge.text() == "1"
    assert window.context.current.profile.known
    qtbot.keyClick(window, Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: window.current == "review")
    assert texts(window.page("review").items) == ["妈"]
    window.go_to("progress")
    progress = window.page("progress")
    assert [progress.figures[name][0].text() for name in ("takes", "all")] == ["1", "0%"]
    assert progress.heat_map.cells[1, 0].text() == "0/1"

    window.go_to("review")
    review = window.page("review")
    review.start.click()
    speak(qtbot, review.practice, virtual_microphone, gcin_syllable("ㄇㄚ"))
    qtbot.keyClick(review.practice, Qt.Key.Key_Right)
    assert review.notice.text() == "1 of 1 said right"
    assert review.all_done.isVisible() and "done for today" in review.all_done.text()

    window.go_to("progress")
    progress.tabs.setCurrentIndex(1)
    first, latest = progress.comparison.sides
    qtbot.waitUntil(lambda: latest.view.result is not None, **PATIENT)
    assert [side.view.result.syllables[0].verdict for side in (first, latest)] == ["wrong", "right"]


def test_a_dropped_recording_is_graded_and_the_place_is_remembered(qtbot, launch, tmp_path):
    write_audio(tmp_path / "骂 take.wav", said("ㄇㄚ4"))
    window = launch()
    window.page("practise").items.setCurrentIndex(window.page("practise").items.model().index(3))
    window = launch()
    window.go_to("settings")
    with qtbot.waitSignal(window.page("practise").practice.graded, **PATIENT) as graded:
        drop(window, tmp_path / "骂 take.wav")
    assert (window.current, graded.args[0].result.text) == ("practise", "骂")
    assert window.page("practise").items.rows[3].outcome == "right"


def test_a_new_edition_keeps_progress_and_leaves_the_review_alone(qtbot, launch, tmp_path):
    window = launch(first_start=True)
    context = window.context
    drop(window, pack_file(tmp_path / "first", Item("老师"), Item("学声")))
    qtbot.waitUntil(lambda: "“<b>Week 3</b>” is installed" in window.notice.text(), **PATIENT)
    lessons = window.page("practise")
    assert lessons.hand_in.isVisible()
    for text in texts(lessons.items):
        context.save_take(Item(text), tone_result(text, "wrong"), SOUND)

    drop(window, pack_file(tmp_path / "second", Item("学生"), Item("老师", meaning="teacher")))
    qtbot.waitUntil(lambda: window.findChild(EditionDialog) is not None, **PATIENT)
    window.findChild(EditionDialog).confirm.click()
    qtbot.waitUntil(lambda: texts(lessons.items) == ["学生", "老师"], **PATIENT)
    assert [row.outcome for row in lessons.items.rows] == [None, "wrong"]
    window.go_to("review")
    assert set(texts(window.page("review").items)) == {"老师", "学声"}

    (tmp_path / "broken.pitchpack").write_bytes(b"PK half a download")
    drop(window, tmp_path / "broken.pitchpack")
    qtbot.waitUntil(lambda: "damaged" in window.notice.text(), **PATIENT)
    assert texts(lessons.items) == ["学生", "老师"]


def test_an_empty_pack_leaves_the_lesson_open_and_a_word_list_goes_to_packs(qtbot, launch, tmp_path):
    window = launch()
    drop(window, pack_file(tmp_path / "empty"))
    qtbot.waitUntil(lambda: "is installed" in window.notice.text(), **PATIENT)
    assert window.page("practise").packs.currentText() == "Mandarin tones"
    (tmp_path / "words.CSV").write_text("text\n老师", encoding="utf-8")
    drop(window, tmp_path / "words.CSV")
    assert window.current == "packs" and window.findChild(ImportDialog).isVisible()


def test_any_text_can_be_practised(qtbot, launch):
    window = launch()
    lessons = window.page("practise")
    lessons.anything.click()
    dialog = lessons.findChild(AnythingDialog)
    dialog.text.setPlainText("ni3 hao3\nni3 hoa3")
    dialog.start.click()
    qtbot.waitUntil(lambda: "Line 2" in dialog.notice.text(), **PATIENT)
    dialog.text.setPlainText("Well, is it far?\nNo, it isn't.")
    dialog.start.click()
    qtbot.waitUntil(lambda: texts(lessons.items) == ["Well, is it far?", "No, it isn't."], **PATIENT)
    qtbot.waitUntil(lambda: getattr(lessons.practice.view.prompt, "lang", "") == "en", **PATIENT)


def test_each_learner_has_a_first_start_and_can_be_deleted(qtbot, launch):
    window = launch()
    context = window.context
    context.save_take(Item("妈"), tone_result("妈", "wrong"), SOUND)
    ask_to_add(context, window)
    dialog = window.findChild(NameDialog)
    dialog.name.setText(" me ")
    assert not dialog.save.isEnabled()
    dialog.name.setText("Bo & Co")
    dialog.save.click()
    qtbot.waitUntil(lambda: window.sidebar.isHidden())
    assert not context.current.profile.known
    window.first_start.languages["en"].click()
    window.first_start.start.click()
    assert window.page("practise").items.rows[0].lang == "en"
    assert window.sidebar.badge.isHidden()

    ask_to_delete(context, window)
    answer(window, "Delete")
    qtbot.waitUntil(lambda: window.sidebar.badge.isVisible(), **PATIENT)
    assert [learner.name for learner in context.store.learners()] == ["Me"]
    assert context.current.profile.known


def test_a_take_that_the_full_disk_refused_is_saved_once_there_is_room(launch):
    window = launch()
    context, rows = window.context, window.context.store.database.rows
    rows(f"PRAGMA max_page_count = {rows('PRAGMA page_count')[0][0]}")
    assert context.save_take(Item("妈"), tone_result("妈", "wrong"), SOUND) is None
    assert "disk is full" in window.notice.text()
    assert not window.close()
    rows("PRAGMA max_page_count = 100000")
    next(each for each in window.notice.findChildren(QAbstractButton) if each.text() == "Try again").click()
    assert due_count(context.store, context.learner.id, date.today()) == 1
    assert "saved now" in window.notice.text()


def test_the_window_opens_on_a_damaged_or_newer_store_and_says_so(launch, home):
    home.mkdir()
    (home / "progress.sqlite").write_bytes(b"scribble" * 500)
    window = launch()
    assert "set aside" in window.notice.text()
    window.context.store.close()
    with closing(sqlite3.connect(home / "progress.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = (home / "progress.sqlite").read_bytes()
    window = launch()
    assert "newer Pitchline" in window.notice.text() and "nothing is saved" in window.notice.text()
    window.context.save_take(Item("妈"), tone_result("妈"), SOUND)
    assert (home / "progress.sqlite").read_bytes() == before


@pytest.mark.filterwarnings("error")
def test_an_unexpected_error_goes_to_the_log_and_one_plain_dialog(qtbot):
    with closing(ErrorReporter()) as reporter:
        for _ in range(2):
            thread = threading.Thread(target=lambda: {}["<b>oops</b>"])
            thread.start()
            thread.join()
        qtbot.waitUntil(lambda: reporter.dialog is not None)
        assert str(log_path()) in reporter.dialog.text() and "oops" not in reporter.dialog.text()
        reporter.dialog.close()
    assert log_path().read_text(encoding="utf-8").count("KeyError: '<b>oops</b>'") == 2


@pytest.mark.parametrize(("theme", "interface"), [("light", "en"), ("dark", "zh")])
def test_every_page_fits_a_small_screen_and_names_its_controls(qtbot, launch, theme, interface):
    window = launch()
    add(window.context.store, window.context.learner.id, "你好", "wrong")
    window.context.update_settings(theme=theme, interface=interface)
    qtbot.waitUntil(
        lambda: window.sidebar.buttons["review"].text() == {"en": "Review", "zh": "复习"}[interface]
    )
    for name in page_titles():
        window.go_to(name)
        needed = window.minimumSizeHint()
        assert needed.width() <= 1280 and needed.height() <= 660, name
        for control in window.page(name).findChildren(QWidget):
            if (
                isinstance(control, QAbstractButton | QComboBox | QLineEdit | QAbstractItemView)
                and control.isVisible()
            ):
                reachable = control.focusPolicy() & Qt.FocusPolicy.TabFocus
                has_words = isinstance(control, QAbstractButton) and control.text()
                assert not reachable or has_words or control.accessibleName(), (name, control)


def test_tab_reaches_every_control_and_never_gets_stuck(qtbot, launch):
    window = launch()
    add(window.context.store, window.context.learner.id, "你好", "wrong")
    for name in page_titles():
        window.go_to(name)
        settle(qtbot, window.context)
        visited = set()
        for _ in range(80):
            qtbot.keyClick(QApplication.focusWidget() or window, Qt.Key.Key_Tab)
            visited.add(QApplication.focusWidget())
        controls = [each for kind in (QAbstractButton, QComboBox) for each in window.findChildren(kind)]
        missed = [
            each.accessibleName() or each.text()
            for each in controls
            if each.isVisible() and each.isEnabled() and each not in visited and not reached_by_arrows(each)
        ]
        assert missed == [], name


def reached_by_arrows(control):
    in_a_group = isinstance(control, QAbstractButton) and (control.group() or control.autoExclusive())
    return in_a_group or isinstance(control.parent(), QAbstractItemView | QLineEdit)


def test_settings_change_the_verdicts_strictness_and_the_disk_budget(qtbot, launch):
    window = launch()
    context = window.context
    context.save_take(Item("妈"), tone_result("妈"), SOUND)
    window.go_to("settings")
    settings = window.page("settings")
    settings.strictness.activated.emit(settings.strictness.findText("Strict"))
    settings.budget.activated.emit(settings.budget.findText("Keep no recordings"))
    assert context.store.recordings_size() > 0, "nothing goes before the question is answered"
    answer(window, "Delete")
    qtbot.waitUntil(lambda: settings.budget.currentText() == "Keep no recordings", **PATIENT)
    assert window.isEnabled() and context.store.recordings_size() == 0
    window = launch()
    assert window.page("practise").items.rows[0].outcome == "right"
    easy = Pack("Easy", "zh", strictness="lenient")
    assert window.context.settings.applied_to(prompt_for_text("妈"), easy).strictness == "strict"


def test_a_check_counts_as_unaided_until_it_is_disputed(qtbot, launch, virtual_microphone):
    window = launch()
    add(window.context.store, window.context.learner.id, "骂", "wrong", days_ago=1)
    window.context.set_profile(VoiceProfile())

    def unaided():
        window.go_to("progress")
        figure = window.page("progress").figures["unaided"][0].text()
        window.go_to("review")
        return figure

    assert unaided() == "–"
    window.page("review").check.click()
    page = window.page("review").practice
    settle(qtbot, window.context)
    speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4"))
    assert (unaided(), window.sidebar.badge.isVisible()) == ("100%", False)
    page.dispute.click()
    assert (unaided(), window.sidebar.badge.isVisible()) == ("–", True)
