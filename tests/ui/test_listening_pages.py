from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtCore import Qt

from rig.voice import gcin_syllable, vowel
from tests.support.file_server import file_server
from tutor.audio.files import encode_audio, write_audio
from tutor.packs.folder import write_pack
from tutor.packs.library import create_pack
from tutor.packs.model import Item, Lesson
from tutor.ui.context import Context
from tutor.ui.learn.ear_training import EarTrainingPage
from tutor.ui.learn.syllable_table import SyllableTablePage
from tutor.ui.learn.voices import VoicesPanel

PATIENCE = 60_000


@pytest.fixture
def context(qtbot, virtual_microphone):
    made = Context()
    yield made
    made.close()


def shown(qtbot, page):
    qtbot.addWidget(page)
    page.resize(1196, 690)
    with qtbot.waitActive(page, timeout=PATIENCE):
        page.show()
        page.activateWindow()
    return page


def test_the_syllable_table_plays_a_clicked_syllable_and_sends_it_to_practice(qtbot, context):
    page = shown(qtbot, SyllableTablePage(context))
    qtbot.keyClicks(page.search, "lv")
    cell = page.table.visualItemRect(page.cells["lv"]).center()
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        qtbot.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    assert page.credit.text() == "Synthetic voice: Yunxi, a man."
    with qtbot.waitSignal(context.practise) as practise:
        page.practise.click()
    assert [item.text for _, _, item in practise.args[0]] == ["lǖ", "lǘ", "lǚ", "lǜ"]
    context.update_settings(phonetics="zhuyin")
    assert page.cells["lv"].text() == "ㄌㄩ"


def test_ear_training_marks_answers_given_by_keyboard(qtbot, context):
    page = shown(qtbot, EarTrainingPage(context))
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        page.next.click()
    assert page.text.text() == "?"
    qtbot.keyClicks(page, str(page.question.tones[0]))
    assert page.feedback.text().startswith("✓") and page.tally.text() == "Tones: 1 of 1 right"
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        page.level.activated.emit(1)
    qtbot.keyClicks(page, "11" if page.question.tones != (1, 1) else "44")
    assert page.feedback.text().startswith("✗") and page.tally.text() == "Tones: 1 of 2 right"
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        page.compare.click()


def test_ear_training_on_sounds_keeps_its_own_score(qtbot, context):
    page = shown(qtbot, EarTrainingPage(context))
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        page.next.click()
    qtbot.keyClicks(page, str(page.question.tones[0]))
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        page.level.activated.emit(2)
    said = page.question.said
    assert page.question.pair.words[said].syllables[0].marked in page.sounds.buttons[said].text()
    qtbot.keyClicks(page, f"4{2 - said}{said + 1}")  # no answer, the wrong one, and one too late
    assert page.feedback.text().startswith("✗") and page.sounds.buttons[said].text().endswith("✓")
    assert page.tally.text() == "Tones: 1 of 1 right · Sounds: 0 of 1 right"
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        qtbot.keyClicks(page, "c")
    with qtbot.waitSignal(context.player.started, timeout=PATIENCE):
        page.next.click()
    page.sounds.buttons[page.question.said].click()
    assert page.tally.text().endswith("Sounds: 1 of 2 right")


def test_voices_are_downloaded_on_a_click_with_cancel_and_resume(qtbot, context):
    sound = encode_audio(vowel(200, 200, 0.3))
    items = Item("老师"), Item("妈"), Item("马"), Item("not pinyin")
    write_pack(replace(create_pack("Week 1", "zh"), lessons=(Lesson(items=items),)))
    answer = Event()

    class HeldFiles:
        def get(self, path):
            return sound if answer.wait(60) else None

    with file_server(HeldFiles()) as server:
        panel = shown(qtbot, VoicesPanel(context))
        panel.pack_choice.setCurrentText("Week 1")
        qtbot.waitUntil(lambda: panel.voices.count() == 2, timeout=PATIENCE)
        assert server.requests == []
        panel.source.setText(server.url)
        panel.download.click()
        qtbot.waitUntil(lambda: panel.progress.maximum() == 3, timeout=PATIENCE)
        panel.cancel.click()
        answer.set()
        assert "Stopped" in panel.notice.text()
        panel.download.click()
        qtbot.waitUntil(lambda: panel.voices.count() == 4 and panel.download.isVisible(), timeout=PATIENCE)
    assert "3 recordings" in panel.notice.text()
    assert panel.voices.item(0).text().startswith("Yue Tan")


def test_a_folder_is_added_and_removed(qtbot, context, tmp_path):
    panel = shown(qtbot, VoicesPanel(context))
    folder = tmp_path / "<b>mine"
    folder.mkdir()
    panel.add_folder(str(folder))
    qtbot.waitUntil(lambda: "No recordings" in panel.notice.text(), timeout=PATIENCE)
    write_audio(folder / "ma1.wav", gcin_syllable("ㄇㄚ"))
    panel.add_folder(str(folder))
    qtbot.waitUntil(lambda: panel.voices.count() == 3, timeout=PATIENCE)
    assert "<b>mine" in panel.voices.item(0).text()
    panel.remove.click()
    assert context.settings.voice_folders == ()
