"""What the practice page plays and draws as its model, and how a text gets one."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from tests.support.file_server import file_server
from tests.support.packs import said
from tests.support.practice import PATIENT, entries_of, settle
from tutor.audio.files import write_audio
from tutor.speech.synthesiser_file import ADDRESS
from tutor.ui.sound.synthesiser import SynthesiserDialog

SLOW = {"timeout": 300_000}


@pytest.fixture
def page(window):
    return window.page("practise").practice


def offered(window):
    return next(each for each in window.findChildren(SynthesiserDialog) if each.isVisible())


def test_without_the_synthesiser_no_hint_names_the_model_and_a_cut_download_spoils_nothing(
    qtbot, window, page
):
    window.context.practise.emit(entries_of("Nobody has read this.", lang="en"), 0)
    settle(qtbot, window.context)
    assert not page.transport.play["model"].isEnabled()
    assert not any("Press M" in line for line in page.view.feedback.lines)
    assert "92 MB" in page.transport.get_voice.text() and page.transport.get_voice.isVisible()
    page.transport.get_voice.click()
    dialog = offered(window)
    with file_server({f"/{ADDRESS}": bytes(500_000)}) as server:
        server.breaks_at = 100_000
        dialog.address.setText(server.url)
        dialog.confirm.click()
        qtbot.waitUntil(lambda: "failed or was cut" in dialog.notice.text(), **PATIENT)
    dialog.reject()
    window.context.practise.emit(entries_of("你好"), 0)
    settle(qtbot, window.context)
    assert page.transport.credit.text().startswith("Synthetic voice") and page.transport.get_voice.isHidden()


def test_once_it_is_fetched_a_text_gets_a_voice_a_line_and_then_templates(
    qtbot, window, page, published_model
):
    window.context.practise.emit(entries_of("Is it far?", lang="en"), 0)
    settle(qtbot, window.context)
    page.transport.get_voice.click()
    offered(window).path.setText(str(published_model.parent))
    offered(window).confirm.click()
    qtbot.waitUntil(page.transport.play["model"].isEnabled, **SLOW)
    assert page.view.plots.pitch.chart.has_reference and "Press M" in page.view.feedback.lines[0]
    qtbot.waitUntil(lambda: page.view.prompt.correctable, **SLOW)
    assert np.isfinite(page.view.plots.pitch.chart.low).any()
    window.context.practise.emit(entries_of("茶社"), 0)
    qtbot.waitUntil(lambda: page.transport.credit.text().startswith("Synthetic voice: Xiaoxiao"), **SLOW)


def test_the_line_changes_with_the_voice_and_a_command_shows_its_piece(qtbot, window, page):
    window.context.practise.emit(entries_of("学校"), 0)
    settle(qtbot, window.context)
    plots, first = page.view.plots, page.view.plots.pitch.chart
    page.transport.other_voice.click()
    settle(qtbot, window.context)
    assert "a man" in page.transport.credit.text()
    assert not np.array_equal(plots.pitch.chart.line, first.line, equal_nan=True)
    push = plots.commands.pushes[-1]
    place = plots.commands.outline_of(push).center()
    qtbot.mouseClick(plots.commands.viewport(), Qt.MouseButton.LeftButton, pos=place.toPoint())
    assert plots.pitch.push is push
    assert plots.about_commands.text() == plots.commands.tip_at(place)
    assert "the late command of “xiào” lowers" in plots.about_commands.text()


def test_the_last_few_takes_are_overlaid_on_request(qtbot, window, page, tmp_path):
    window.context.practise.emit(entries_of("骂"), 0)
    for zhuyin in ("ㄇㄚ", "ㄇㄚ2", "ㄇㄚ3", "ㄇㄚ", "ㄇㄚ4"):
        write_audio(tmp_path / "take.wav", said(zhuyin))
        with qtbot.waitSignal(page.graded, **PATIENT):
            window.open_files([tmp_path / "take.wav"])
    for shown in (3, 0):
        qtbot.keyClick(page, Qt.Key.Key_H)
        assert len(page.view.plots.pitch.earlier) == shown
        assert ("earlier" in page.view.plots.legend.entries) == bool(shown)
