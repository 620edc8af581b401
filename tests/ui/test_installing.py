"""Packs dropped on the window: the question, the answers, and the way back."""

from datetime import date

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from tests.support.packs import in_library, week
from tests.support.practice import PATIENT
from tests.support.takes import SOUND, tone_result
from tutor.learners.review import due_count
from tutor.packs.installing import install_pack
from tutor.packs.model import Item
from tutor.ui.editor.installer import EditionDialog


def press(widget, text):
    next(each for each in widget.findChildren(QPushButton) if each.text() == text).click()


def question(qtbot, window, folder):
    window.open_files([folder])
    qtbot.waitUntil(lambda: window.findChild(EditionDialog) is not None, **PATIENT)
    return window.findChild(EditionDialog)


def told(qtbot, notice, text):
    qtbot.waitUntil(lambda: text in notice.text(), **PATIENT)


def test_replacing_is_undone_at_once_and_after_a_restart(qtbot, launch, tmp_path):
    install_pack(week(tmp_path / "old", "一 二 三"))
    window = launch()
    window.context.save_take(Item("三"), tone_result("三", "wrong"), SOUND)
    dialog = question(qtbot, window, week(tmp_path / "new", "一 二 四"))
    assert {"Items added (1): 四", "Items removed (1): 三"} < {
        each.text() for each in dialog.findChildren(QLabel)
    }
    dialog.confirm.click()
    told(qtbot, window.notice, "new edition")
    assert in_library() == ["一 二 四"]
    press(window.notice, "Undo")
    told(qtbot, window.notice, "back in use")
    assert [row.item.text for row in window.page("practise").items.rows] == ["一", "二", "三"]
    assert due_count(window.context.store, window.context.learner.id, date.today()) == 1

    window = launch()
    window.go_to("packs")
    [other] = window.page("packs").editions.menu().actions()
    other.trigger()
    told(qtbot, window.page("packs").notice, "back in use")
    assert in_library() == ["一 二 四"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("Keep both", ["你好 一 二", "你好 三 四"]), ("Replace", ["你好 三 四"]), ("Cancel", ["你好 一 二"])],
)
def test_a_stray_item_makes_keeping_both_the_default(qtbot, launch, tmp_path, answer, expected):
    install_pack(week(tmp_path / "old", "你好 一 二"))
    window = launch()
    dialog = question(qtbot, window, week(tmp_path / "new", "你好 三 四"))
    assert dialog.confirm.text() == "Keep both"
    press(dialog, answer)
    qtbot.waitUntil(lambda: "Installing" not in window.notice.text(), **PATIENT)
    assert in_library() == expected


def test_packs_of_one_id_are_told_apart_and_the_place_stays_in_its_own(qtbot, launch, tmp_path):
    window = launch()
    first, second = week(tmp_path / "first", "一 二"), week(tmp_path / "second", "三 四")
    window.open_files([first, tmp_path / "gone.pitchpack", second, first])
    told(qtbot, window.notice, "“Week 3 (1)” is here already.")
    assert "gone.pitchpack" in window.notice.text() and in_library() == ["一 二", "三 四"]
    lessons = launch().page("practise")
    assert (lessons.packs.currentText(), lessons.items.rows[0].item.text) == ("Week 3 (1)", "一")
