"""Every page, rendered: no cut text, no overprinted label, no blank plot and no blob."""

import numpy as np
import pytest
from PySide6.QtGui import QPen

from rig.legibility import faults_of
from rig.voice import quiet
from tests.support.practice import PATIENT, settle
from tutor.audio.files import write_audio
from tutor.audio.samples import RATE
from tutor.files.paths import LESSONS
from tutor.packs.folder import read_pack
from tutor.packs.library import copy_pack
from tutor.practice.model_voice import model_for
from tutor.ui.pages import page_titles

COURSE, PASSAGES = (read_pack(LESSONS / name) for name in ("mandarin", "english-passages"))


def practised(qtbot, window, pack, item, folder):
    """The model's own reading is the take, with a pause put in."""
    window.context.practise.emit([(pack, pack.lessons[0], item)], 0)
    model, page = model_for(pack, item), window.page("practise").practice
    write_audio(folder / "take.wav", np.insert(model.samples, round(model.spans[0][1] * RATE), quiet(0.6)))
    with qtbot.waitSignal(page.graded, **PATIENT):
        window.open_files([folder / "take.wav"])
    return page


@pytest.mark.parametrize(
    ("width", "theme", "interface"),
    [(1366, "light", "zh"), (800, "dark", "en")],
    ids=["laptop", "beside a video"],
)
def test_every_page_can_be_read(qtbot, window, tmp_path, width, theme, interface):
    window.context.update_settings(theme=theme, interface=interface)
    qtbot.wait(1)  # the pages are built anew
    window.resize(width, 690)
    faults = {}

    def look(name):
        settle(qtbot, window.context)
        qtbot.wait(400)
        assert (window.width(), window.height()) == (width, 690)
        faults[name] = faults_of(window)

    longest = max(COURSE.items, key=lambda item: len(item.text))
    for pack, item in ((COURSE, longest), (COURSE, longest), (PASSAGES, PASSAGES.items[0])):
        page = practised(qtbot, window, pack, item, tmp_path)
        look(item.text)
        assert any(pause.own for pause in page.view.plots.pitch.chart.pauses)
    page.set_mode("check")
    look("check")
    assert page.view.feedback.timer.isVisible()
    for name in page_titles():
        window.go_to(name)
        look(name)
    window.go_to("packs")
    editor = window.page("packs").open_editor(copy_pack(PASSAGES, "Mine"))
    look("templates")
    editor.form.tabs.setCurrentWidget(editor.form.readings)
    look("readings")
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_check_finds_a_blob_a_blank_plot_and_a_cut_label(qtbot, window, tmp_path):
    page = practised(
        qtbot, window, COURSE, next(item for item in COURSE.items if item.text == "学校"), tmp_path
    )
    settle(qtbot, window.context)
    plot = page.view.plots.pitch
    blob = QPen(plot.curve.opts["pen"])
    blob.setCosmetic(False)
    plot.curve.setPen(blob)
    page.transport.compare.resize(20, 30)
    assert [fault.partition(": ")[2][:10] for fault in faults_of(window)] == ["has a blob", "is 20 pixe"]
    plot.curve.hide()
    assert any("does not show its voice" in fault for fault in faults_of(window))


def test_a_narrow_window_shows_the_lessons_in_turn_with_the_practice(qtbot, window):
    lessons = window.page("practise")
    window.resize(800, 690)
    qtbot.waitUntil(lessons.panel.isHidden)
    lessons.unfold.click()
    assert lessons.panel.isVisible() and not lessons.practice.isVisible()
    window.resize(1300, 690)
    qtbot.waitUntil(lambda: lessons.panel.isVisible() and lessons.practice.isVisible())
