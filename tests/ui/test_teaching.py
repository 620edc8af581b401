"""Homework from end to end, through the window."""

import numpy as np
from openpyxl import Workbook, load_workbook
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QMessageBox

from rig.results import SOUND, tone_result
from rig.voice import gcin_syllable
from tests.support.classes import (
    RIGHT,
    UNSURE,
    WITH_SOUNDS,
    ZHUYIN,
    hand_in,
    made_up_book,
    mark,
    reopened,
    rewrite_zip,
)
from tests.support.packs import english_reading, pack_of, said, with_items
from tests.support.practice import PATIENT, settle, speak
from tests.support.takes import add
from tests.support.teaching import cell_texts, click_cell, confirm_when_ready, drop_on, opened, save_as
from tutor.audio.files import read_audio, write_audio
from tutor.classes import files
from tutor.classes.files import classes_folder, list_classes
from tutor.classes.hand_in import open_hand_in
from tutor.packs.bank import template_counts
from tutor.packs.library import create_pack
from tutor.packs.model import Item, Lesson, Pack
from tutor.ui.classes.hand_in_dialog import HandInDialog
from tutor.ui.classes.match_dialog import MatchDialog
from tutor.ui.classes.roster_dialog import RosterDialog
from tutor.ui.editor.import_dialog import ImportDialog


def go_to(window, name):
    window.go_to(name)
    return window.page(name)


def choose(box, text):
    box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchContains))
    box.activated.emit(box.currentIndex())


def test_from_a_spreadsheet_to_a_students_report(
    qtbot, launch, virtual_microphone, tmp_path, monkeypatch, home
):
    workbook = Workbook()
    for row in [
        ("Words for Monday",),
        (),
        ("English", "汉字"),
        ("book", "书"),
        ("mother", "妈"),
        ("tea", "茶"),
    ]:
        workbook.active.append(row)
    workbook.save(tmp_path / "Week 3.xlsx")

    window = launch()
    packs = go_to(window, "packs")
    drop_on(packs, tmp_path / "Week 3.xlsx")
    preview = opened(qtbot, window, ImportDialog)
    qtbot.waitUntil(preview.confirm.isEnabled, **PATIENT)
    assert cell_texts(preview.grid, 0)[1:4] == ["书", "shū", "book"]
    preview.confirm.click()
    qtbot.waitUntil(lambda: len(packs.editor.document.rows) == 4, **PATIENT)
    packs.editor.export.click()
    save_as(qtbot, window, tmp_path / "week.pitchpack")

    monkeypatch.setenv("PITCHLINE_HOME", str(tmp_path / "student"))
    window = launch()
    drop_on(window, tmp_path / "week.pitchpack")
    qtbot.waitUntil(lambda: "is installed" in window.notice.text(), **PATIENT)
    lessons = window.page("practise")
    for text, syllable in (("书", "shu1"), ("妈", "ma4")):
        settle(qtbot, window.context)
        assert lessons.practice.view.prompt.text == text
        speak(qtbot, lessons.practice, virtual_microphone, gcin_syllable(ZHUYIN[syllable]))
        lessons.practice.step(1)
    next(each for each in lessons.findChildren(QAbstractButton) if "Hand in" in each.text()).click()
    dialog = opened(qtbot, window, HandInDialog)
    assert cell_texts(dialog.grid, 2) == ["茶", "Not recorded yet"]
    qtbot.keyClicks(dialog.name, "<b>Anna</b>")
    dialog.confirm.click()
    save_as(qtbot, window, tmp_path / "anna.pitchwork")

    monkeypatch.setenv("PITCHLINE_HOME", str(home))
    window = launch()
    drop_on(window, tmp_path / "anna.pitchwork")
    confirm_when_ready(qtbot, opened(qtbot, window, MatchDialog))
    classes = window.page("classes")
    qtbot.waitUntil(lambda: classes.book is not None, **PATIENT)
    tones, _, *rest = cell_texts(classes.table.grid, 0)
    assert (tones, rest) == ("50%", ["1", "✓", "✗", "–"])
    assert cell_texts(classes.table.findings.errors, 0) == ["tone 1 said as tone 4\n妈 mā", "1"]

    click_cell(qtbot, classes.table.grid, 0, 4)
    review = classes.review
    qtbot.waitUntil(lambda: review.view.result is not None, **PATIENT)
    assert np.isfinite(review.view.plots.pitch.curve.yData).sum() > 10
    review.verdicts.buttons[0, "right"].click()
    qtbot.keyClicks(review.comment, "Close enough <3")
    review.back.click()

    window = launch()
    classes = go_to(window, "classes")
    tones, _, *rest = cell_texts(classes.table.grid, 0)
    assert (tones, rest) == ("100%", ["1", "✓", "✓ ✎", "–"])
    assert "0 of 1" in classes.table.agreement.text()
    spreadsheet, reports = classes.export.menu().actions()
    spreadsheet.trigger()
    save_as(qtbot, window, tmp_path / "class.xlsx")
    settle(qtbot, window.context)
    assert list(load_workbook(tmp_path / "class.xlsx")["Class"].values)[1][:3] == ("<b>Anna</b>", None, 100)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "reports"))
    reports.trigger()
    qtbot.waitUntil(lambda: "Reports saved" in classes.notice.text(), **PATIENT)
    (page,) = (path.read_text(encoding="utf-8") for path in (tmp_path / "reports").iterdir())
    assert "&lt;b&gt;Anna&lt;/b&gt;" in page and "Close enough &lt;3" in page
    assert page.count('role="img"') == 2 and "your teacher heard it as right" in page


def test_a_learner_hands_in_the_takes_and_the_lesson_of_their_choice(qtbot, launch, tmp_path):
    window = launch()
    store, learner = window.context.store, window.context.learner.id
    pack = Pack(
        "Term",
        "zh",
        lessons=(Lesson("One", items=(Item("书"),)), Lesson("Two", items=(Item("茶"), Item("妈")))),
    )
    for text in ("书", "茶", "妈"):
        add(store, learner, text)
    store.add_take(learner, Item("茶"), tone_result("茶", "wrong"), SOUND[:2000])
    dialog = HandInDialog(window.context, pack, window)
    choose(dialog.lesson, "Two")
    assert cell_texts(dialog.grid, 0)[1].startswith("✓")
    choose(dialog.take, "wrong")
    dialog.grid.select(1)
    choose(dialog.take, "Leave it out")
    dialog.confirm.click()
    assert "Type your name" in dialog.notice.text()
    dialog.name.setText("Anna")
    dialog.save(tmp_path / "anna.pitchwork")
    qtbot.waitUntil(lambda: "Send this file" in dialog.notice.text(), **PATIENT)
    (take,) = open_hand_in(tmp_path / "anna.pitchwork", tmp_path / "opened").takes
    assert (take.text, len(read_audio(tmp_path / "opened" / take.file))) == ("茶", 2000)


def test_guesses_come_before_the_files_that_are_certain(qtbot, launch, tmp_path):
    pack = with_items(create_pack("Week 3", "zh"), Item("书"))
    for name in ("Anna Li", "Anna Wang"):
        hand_in(tmp_path / "sent" / f"{name}.pitchwork", name, pack, "shu1")
    window = launch()
    classes = go_to(window, "classes")
    classes.bar.open_roster().add_names("Anna Li")
    opened(qtbot, window, RosterDialog).accept()
    drop_on(classes, tmp_path / "sent")
    dialog = opened(qtbot, window, MatchDialog)
    qtbot.waitUntil(dialog.confirm.isEnabled, **PATIENT)
    guess, certain = (cell_texts(dialog.grid, line) for line in range(2))
    assert (guess[1], certain[1]) == ("Anna Wang", "Anna Li")
    assert guess[3].startswith("? “Anna Wang” is like Anna Li")


def test_the_teacher_corrects_the_matches_before_anything_is_graded(qtbot, launch, tmp_path):
    pack = with_items(create_pack("Week 3", "zh"), Item("书"), Item("茶"))
    (tmp_path / "roster.csv").write_bytes("姓名,学号\n张伟,1001\n王芳,1002\n李娜,1003\n".encode("gbk"))
    hand_in(tmp_path / "sent" / "a.pitchwork", "Wang Fang", pack, "shu1", "cha2")
    write_audio(tmp_path / "sent" / "New Recording 7.wav", said(ZHUYIN["cha2"]))
    (tmp_path / "sent" / "b.pitchwork").write_bytes(b"cut short")
    window = launch()
    classes = go_to(window, "classes")
    drop_on(classes, tmp_path / "roster.csv")
    opened(qtbot, window, RosterDialog).accept()
    drop_on(classes, tmp_path / "sent")
    dialog = opened(qtbot, window, MatchDialog)
    qtbot.waitUntil(dialog.confirm.isEnabled, **PATIENT)
    assert [cell_texts(dialog.grid, line)[1] for line in range(3)] == ["–", "–", "王芳 (1002)"]
    assert "damaged" in cell_texts(dialog.grid, 1)[3]
    click_cell(qtbot, dialog.grid, 0, 0)
    choose(dialog.student, "张伟")
    choose(dialog.item, "茶")
    assert not list_classes()[0][0].homework
    dialog.confirm.click()
    qtbot.waitUntil(lambda: classes.book is not None, **PATIENT)
    assert [cell_texts(classes.table.grid, line)[3:] for line in range(3)] == [
        ["–", "✓"],
        ["✓", "✓"],
        ["–", "–"],
    ]


def test_a_students_best_take_becomes_a_template(qtbot, launch, tmp_path):
    text, sound = english_reading()
    pack = with_items(create_pack("Week 3", "en"), Item(text))
    write_audio(tmp_path / "sent" / "Anna.ogg", sound)
    window = launch()
    classes = go_to(window, "classes")
    drop_on(classes, tmp_path / "sent")
    confirm_when_ready(qtbot, opened(qtbot, window, MatchDialog))
    qtbot.waitUntil(lambda: classes.book is not None, **PATIENT)
    click_cell(qtbot, classes.table.grid, 0, 2)
    qtbot.waitUntil(lambda: classes.review.view.result is not None, **PATIENT)
    assert classes.review.view.result.prosody.template_score is None
    classes.review.as_template.click()
    qtbot.waitUntil(lambda: "gained a template: 1" in classes.review.notice.text(), **PATIENT)
    assert template_counts(pack, pack.items[0]) == (1,)


def test_a_homework_and_its_class_are_deleted_only_after_a_question(qtbot, launch, tmp_path):
    made_up_book(tmp_path, {"Anna": {"妈": [RIGHT]}})
    classes = go_to(launch(), "classes")
    _, delete_homework, _, delete_class = classes.bar.manage.menu().actions()
    for action, files_left in ((delete_homework, 1), (delete_class, 0)):
        action.trigger()
        question = opened(qtbot, classes, QMessageBox)
        assert len(list(classes_folder().rglob("*.*"))) > files_left
        next(each for each in question.buttons() if each.text() == "Delete").click()
        assert len(list(classes_folder().rglob("*.*"))) == files_left and classes.book is None
    assert classes.bar.classroom is None


def test_a_homework_that_was_deleted_elsewhere_is_not_exported(launch, tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"妈": [RIGHT]}})
    classes = go_to(launch(), "classes")
    files.delete_homework(book.classroom, book.homework)
    for export in (classes.export_spreadsheet, classes.export_reports):
        classes.notice.clear()
        export(tmp_path / "out.xlsx")
        assert "removed in the meantime" in classes.notice.text() and not classes.busy.running


def test_doubtful_scores_are_gone_through_in_turn(qtbot, launch, tmp_path):
    made_up_book(tmp_path, {"Anna": {"Go.": 71, "Stop.": 95}, "Ben": {"Go.": 68}}, "en")
    classes = go_to(launch(), "classes")
    assert classes.table.findings.tabs.tabText(classes.table.findings.tabs.currentIndex()) == "To check (2)"
    click_cell(qtbot, classes.table.findings.to_check, 0, 0)
    classes.review.agree.click()
    classes.review.verdicts.score.setValue(40)
    classes.review.agree.click()
    assert classes.table.isVisible() and classes.table.findings.to_check.cells.rows == 0
    assert [cell_texts(classes.table.grid, line)[2] for line in range(2)] == ["✓ 71 ✎", "✗ 40 ✎"]
    assert "1 of 2" in classes.table.agreement.text()


def test_earlier_takes_are_heard_with_their_marks_and_stand_again(qtbot, launch, tmp_path):
    pack = pack_of(tmp_path / "pack", Item("妈"))
    book, _ = mark(pack, hand_in(tmp_path / "old.pitchwork", "Anna", pack, "ma4"))
    place = book.students[0], book.tasks[0]
    book.set_verdicts(*place, {0: "wrong"})
    book.set_comment(*place, "It falls")
    mark(pack, hand_in(tmp_path / "new.pitchwork", "Anna", pack, "ma1"))
    classes = go_to(launch(), "classes")
    assert cell_texts(classes.table.grid, 0)[3] == "✓ ↺"
    click_cell(qtbot, classes.table.grid, 0, 3)
    review = classes.review
    for name, syllable, earlier in (("Take 1", "ma4", True), ("(counts)", "ma1", False)):
        choose(review.attempt, name)
        qtbot.waitUntil(lambda: review.view.result is not None, **PATIENT)
        assert len(review.view.samples) == len(said(ZHUYIN[syllable]))
        assert review.verdicts.buttons[0, "wrong"].isChecked() == earlier
        assert (review.comment.toPlainText(), review.comment_is_earlier.isVisible()) == (
            "It falls",
            not earlier,
        )
    next(each for each in review.findChildren(QAbstractButton) if each.text() == "Remove this take").click()
    next(each for each in opened(qtbot, review, QMessageBox).buttons() if each.text() == "Remove").click()
    assert cell_texts(classes.table.grid, 0)[3] == "✗ ✎"


def test_the_window_keeps_a_comment_made_elsewhere_and_plays_a_take_with_no_result(qtbot, launch, tmp_path):
    book = made_up_book(tmp_path, {"Anna": {"妈": [UNSURE]}})
    place = book.students[0], book.tasks[0]
    rewrite_zip(
        book.work(place[0]).takes_file, lambda files: files | {book.cell(*place).attempt.details: b"?"}
    )
    classes = go_to(launch(), "classes")
    choose(classes.table.strictness, "Strict")
    qtbot.waitUntil(lambda: cell_texts(classes.table.grid, 0)[3] == "✗", **PATIENT)
    click_cell(qtbot, classes.table.grid, 0, 3)
    qtbot.waitUntil(lambda: classes.review.view.playlist.has("take"), **PATIENT)
    assert "could not be read" in classes.review.notice.text()
    book.set_comment(*place, "From the command line")
    classes.review.verdicts.buttons[0, "right"].click()
    classes.review.back.click()
    cell = reopened().cell(*place)
    assert (cell.outcome, cell.comment) == ("right", "From the command line")


def test_sounds_have_their_own_marks_lists_and_buttons(qtbot, launch, tmp_path):
    made_up_book(tmp_path, WITH_SOUNDS)
    classes = go_to(launch(), "classes")
    grid, findings = classes.table.grid, classes.table.findings

    def marks(line):
        shown = (grid.cells.cell(line, place) for place in range(3, 6))
        return [(each.text, getattr(each, "sounds", None)) for each in shown]

    assert [cell_texts(grid, line)[:2] for line in (0, 2, 3)] == [
        ["75%", "50%"],
        ["100%", "not checked"],
        ["–", "–"],
    ]
    assert marks(0) == [("✓", "✗ sounds"), ("✗ 1/2", "? sounds"), ("✓", "? sounds")]
    assert marks(2) == [("✓", "not checked"), ("–", None), ("–", None)]
    assert grid.cells.cell(0, 3).background == "wrong_soft" and "x said as sh" in grid.cells.cell(0, 3).tip
    assert "Tip: Keep it higher." in grid.cells.cell(1, 5).tip
    assert (findings.tabs.tabText(0), cell_texts(findings.to_check, 0)) == ("To check (1)", ["Ben", "西"])
    findings.sounds.click()
    assert findings.tabs.tabText(0) == "To check (2)"
    assert cell_texts(findings.errors, 0) == ["x said as sh\n西 xī", "2"]
    click_cell(qtbot, findings.to_check, 1, 0)
    review = classes.review
    qtbot.waitUntil(lambda: review.view.result is not None, **PATIENT)
    review.verdicts.sound_buttons[0, "wrong"].click()
    assert (review.view.result.tones_outcome, review.view.result.sounds_outcome) == ("right", "wrong")
    assert not any(each.isChecked() for each in review.verdicts.buttons.values())
    review.back.click()
    assert marks(0)[2] == ("✓ ✎", "✗ sounds") and findings.tabs.tabText(0) == "To check (1)"
    assert cell_texts(grid, 0)[:2] == ["75%", "33%"]
