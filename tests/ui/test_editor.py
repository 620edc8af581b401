import errno
import os
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QComboBox

from rig.voice import gcin_syllable, in_a_room, quiet
from tests.support.packs import english_reading, said, with_items
from tests.support.practice import PATIENT, settle
from tests.support.teaching import cell_texts, confirm_when_ready, drop_on, opened
from tutor.audio.files import write_audio
from tutor.packs.folder import read_pack, write_pack
from tutor.packs.library import create_pack
from tutor.packs.measuring import Measurement
from tutor.packs.model import Item
from tutor.speech.track import PitchTrack
from tutor.ui.editor.boundary_plot import BoundaryPlot
from tutor.ui.editor.import_dialog import ImportDialog
from tutor.ui.kit.asking import Form
from tutor.ui.kit.theme import LIGHT
from tutor.ui.sound.synthesiser import SynthesiserDialog
from tutor.ui.take.page import PracticePage

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def edit(launch):
    def open_editor(*texts, lang="zh"):
        window = launch()
        window.go_to("packs")
        return window.page("packs").open_editor(with_items(create_pack("Week 3", lang), *map(Item, texts)))

    return open_editor


def saved(qtbot, editor):
    """The items on disk, once the editor has saved them by itself."""
    qtbot.waitUntil(lambda: editor.state.text() == "Saved", **PATIENT)
    return read_pack(editor.document.head.folder).items


def drag(qtbot, widget, start, end):
    qtbot.mousePress(widget, LEFT, pos=start)
    qtbot.mouseMove(widget, end)
    qtbot.mouseRelease(widget, LEFT, pos=end)


def test_items_are_typed_reordered_undone_and_saved_unasked(qtbot, edit):
    editor = edit("书")
    text, outline = editor.form.fields["text"], editor.outline
    editor.form.focus_first_field()
    for word in ("ni3 hao3", "cha2"):
        qtbot.keyClick(text, Qt.Key.Key_Return)
        qtbot.keyClicks(text, word)
    assert cell_texts(outline, 2)[:2] == ["ni3 hao3", "nǐ hǎo"]
    last, first = (outline.visualRect(outline.cells.index(line, 0)) for line in (3, 1))
    drag(qtbot, outline.viewport(), last.center(), first.topLeft() + QPoint(9, 3))
    assert [item.text for item in saved(qtbot, editor)] == ["cha2", "书", "ni3 hao3"]
    editor.form.focus_first_field()
    for _ in range(2):
        qtbot.keyClick(text, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert [item.text for item in saved(qtbot, editor)] == ["书", "ni3 hao3"]
    editor.redo.click()
    outline.select(2)
    assert editor.form.chips.chips[0].text() == "nǐ\nsay 2 ▾"
    outline.delete()
    assert [item.text for item in saved(qtbot, editor)] == ["书", "cha2"]


def test_a_doubtful_polyphone_is_found_and_settled(qtbot, edit):
    editor = edit("书", "长")
    assert editor.outline.go_to_next_doubt()
    assert cell_texts(editor.outline, 2)[3].strip() == "?"
    menu = editor.form.chips.chips[0].menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if "zhǎng" in action.text()).trigger()
    assert saved(qtbot, editor)[1].reading == "zhang3"
    assert not editor.outline.go_to_next_doubt()


def test_readings_are_recorded_or_dropped_checked_and_their_boundaries_dragged(
    qtbot, edit, virtual_microphone, tmp_path
):
    editor = edit("妈")
    panel = editor.form.readings
    with qtbot.waitSignal(panel.recorder.recording.began, **PATIENT):
        panel.recorder.button.click()
    virtual_microphone.say(in_a_room(quiet(0.3), gcin_syllable("ㄇㄚ"), quiet(5)))
    qtbot.waitUntil(lambda: panel.samples is not None, **PATIENT)
    assert not panel.notice.text() and np.isfinite(panel.plot.curve.yData).sum() > 10

    write_audio(tmp_path / "falling.wav", said("ㄇㄚ4"))
    drop_on(editor, tmp_path / "falling.wav")
    qtbot.waitUntil(lambda: "does not sound like tone 1" in panel.notice.text(), **PATIENT)
    plot = panel.plot
    ((start, end),) = plot.spans
    drag(qtbot, plot.viewport(), *(QPoint(round(plot.x_of(time)), 40) for time in (end, end + 0.2)))
    first, second = saved(qtbot, editor)[0].recordings
    assert not first.boundaries and second.boundaries[0] == pytest.approx((start, end + 0.2), abs=0.01)

    editor.preview()
    page = opened(qtbot, editor, PracticePage)
    qtbot.waitUntil(lambda: page.view.playlist.has("model"), **PATIENT)
    assert page.view.prompt.text == "妈"


def test_touching_boundaries_move_as_one_and_never_cross(qtbot):
    plot = BoundaryPlot(LIGHT)
    qtbot.addWidget(plot)
    pitch = PitchTrack(np.full(101, 200.0), np.zeros(101))
    plot.show_reading(Measurement(pitch, ((0.1, 0.4), (0.4, 0.5), None)), ["a", "b", "c"])
    assert 0.5 <= plot.spans[2][0] < plot.spans[2][1] <= 1
    for key in [Qt.Key.Key_Down] * 2 + [Qt.Key.Key_Right] * 20:
        qtbot.keyClick(plot, key)
    assert plot.spans[:2] == [(0.1, 0.47), (0.47, 0.5)]


def test_a_readings_contour_is_a_thin_line(qtbot):
    plot = BoundaryPlot(LIGHT)
    qtbot.addWidget(plot)
    plot.resize(600, 300)
    plot.show_reading(Measurement(PitchTrack(np.full(101, 200.0), np.zeros(101)), ()), [])
    picture = plot.grab().toImage()
    down_the_middle = [picture.pixelColor(picture.width() // 2, y).name() for y in range(picture.height())]
    assert 2 <= down_the_middle.count(LIGHT.voice) <= 4


def test_pasted_cells_can_have_their_columns_corrected(qtbot, edit):
    editor = edit("书")
    QApplication.clipboard().setText("茶\ttea\ta drink\n???\tnothing\t\n")
    qtbot.keyClick(editor.outline, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    dialog = opened(qtbot, editor, ImportDialog)
    qtbot.waitUntil(dialog.confirm.isEnabled, **PATIENT)
    assert "Left out" in cell_texts(dialog.grid, 0)[-1]
    dialog.roles["meaning"].activated.emit(dialog.roles["meaning"].findText("a drink"))
    confirm_when_ready(qtbot, dialog)
    qtbot.waitUntil(lambda: len(editor.document.rows) == 4, **PATIENT)
    assert saved(qtbot, editor)[1] == Item("茶", meaning="a drink")


def test_a_reading_counts_as_a_template_and_missing_voices_are_asked_for(qtbot, edit, tmp_path):
    text, sound = english_reading()
    write_audio(tmp_path / "mine.wav", sound)
    editor = edit(text, lang="en")
    templates = editor.form.templates
    drop_on(editor, tmp_path / "mine.wav")
    qtbot.waitUntil(lambda: cell_texts(templates.grid, 0)[1] == "1, too few", **PATIENT)
    templates.synthesise.click()
    dialog = opened(qtbot, editor.window(), SynthesiserDialog)
    dialog.path.setText(str(tmp_path))
    dialog.confirm.click()
    qtbot.waitUntil(lambda: "has no intact" in dialog.notice.text(), **PATIENT)
    assert editor.window().context.settings.voice_source == str(tmp_path)


@pytest.mark.parametrize("remembered", ["", "https://mirror.example", "voices"])
def test_one_source_of_voices_is_chosen_at_a_time(window, remembered):
    window.context.update_settings(voice_source=remembered)
    dialog = SynthesiserDialog(window.context, window)
    assert sum(each.isChecked() for each in (dialog.hub, dialog.mirror, dialog.folder)) == 1
    assert dialog.source == remembered
    dialog.address.setText("other.example")
    assert dialog.source == "https://other.example"
    dialog.hub.click()
    assert dialog.source == ""


def test_neither_a_full_disk_nor_another_program_loses_an_edit(qtbot, edit, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    editor = edit("书")
    settle(qtbot, editor.window().context)
    folder = editor.document.head.folder
    write_pack(replace(read_pack(folder), author="Somebody else"))
    qtbot.keyClicks(editor.form.fields["meaning"], "book")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        editor.back.click()
        assert editor.isVisible() and "disk is full" in editor.notice.text()
    editor.back.click()
    assert read_pack(folder).items == (Item("书", meaning="book"),)
    (kept,) = folder.glob("pack-*.toml")
    assert "Somebody else" in kept.read_text(encoding="utf-8")


def test_comments_survive_edits_and_an_undone_deletion(qtbot, launch):
    manifest = create_pack("Week 3", "zh").path("pack.toml")
    items = '[[lessons]]\nitems = [\n"书",  # first\n"茶",  # second\n]\n'
    manifest.write_text(f"# top\n{manifest.read_text()}{items}", encoding="utf-8")
    window = launch()
    window.go_to("packs")
    editor = window.page("packs").open_editor(read_pack(manifest.parent))

    def comments():
        return [(item.text, *(each.text for each in item.comments)) for item in saved(qtbot, editor)]

    editor.outline.select(1)
    qtbot.keyClicks(editor.form.fields["meaning"], "book")
    editor.outline.step(down=True)
    assert comments() == [("茶", "# second"), ("书", "# first")]
    editor.outline.delete()
    assert comments() == [("茶", "# second")]
    editor.document.history.undo()
    assert comments() == [("茶", "# second"), ("书", "# first")]
    assert manifest.read_text(encoding="utf-8").startswith("# top\n")


def test_a_pack_can_accept_regional_accents(qtbot, edit):
    editor = edit("是")
    editor._ask_details()
    dialog = editor.findChild(Form)
    [sounds] = [each for each in dialog.findChildren(QComboBox) if each.accessibleName().startswith("Sounds")]
    assert sounds.currentText() == "Standard Mandarin"
    sounds.setCurrentText("Accept regional accents")
    dialog.confirm.click()
    saved(qtbot, editor)
    assert read_pack(editor.document.head.folder).sounds == "regional"
