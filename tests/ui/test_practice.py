"""The real window, with real speech through PulseAudio and PortAudio."""

import os
import signal
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton

from rig.voice import gcin_syllable, in_a_room, quiet, thump
from tests.support.packs import english_reading, said
from tests.support.practice import PATIENT, entries_of, settle, speak
from tutor.audio.files import read_audio, write_audio
from tutor.audio.samples import RATE, duration
from tutor.english.text.reader import split_sentences
from tutor.files.paths import LESSONS
from tutor.grading.take import grade_take
from tutor.packs.folder import read_pack
from tutor.packs.measuring import measure_recording
from tutor.speech.profile import VoiceProfile

SPACE = Qt.Key.Key_Space


@pytest.fixture
def page(window):
    return window.page("practise").practice


@pytest.fixture
def show(qtbot, context, page):
    def show(*texts, entries=None):
        context.practise.emit(entries or entries_of(*texts), 0)
        settle(qtbot, context)

    return show


@pytest.fixture
def drop(qtbot, page, tmp_path):
    def drop(samples):
        write_audio(tmp_path / "take.wav", samples)
        with qtbot.waitSignal(page.graded, **PATIENT) as graded:
            page.window().open_files([tmp_path / "take.wav"])
        return graded.args[0]

    return drop


def drawn(page):
    places, levels = page.view.plots.pitch.curve.getData()
    return places[np.isfinite(levels)], levels[np.isfinite(levels)]


def watch_live_line(page):
    lines = []
    page.recording.grew.connect(lambda: lines.append(drawn(page)[1]))
    return lines


def bundled(name):
    pack = read_pack(LESSONS / name)
    return [(pack, lesson, item) for lesson, item in pack.entries()]


def short_passage():
    """The first three sentences of a bundled passage, with its templates, and a synthetic reading of them."""
    pack, _, item = bundled("english-passages")[0]
    sentences = split_sentences(item.text)[:3]
    words = measure_recording(pack, item, item.recordings[0], keep=False).units
    end = words[sum(len(each.words) for each in sentences) - 1][1]
    sound = read_audio(pack.path(item.recordings[0].file))[: round((end + 0.1) * RATE)]
    return entries_of(item.text[: sentences[-1].span[1]], lang="en"), sound


def stored(context, page):
    return context.store.takes(context.learner.id, page.attempts.current.item.key)


def test_a_right_tone(qtbot, context, page, show, virtual_microphone):
    show("骂")
    live = watch_live_line(page)
    syllable = gcin_syllable("ㄇㄚ4")
    attempt = speak(qtbot, page, virtual_microphone, np.concatenate([thump(), quiet(0.7), syllable]))

    assert len({len(line) for line in live}) > 2, "the line grows while the learner speaks"
    assert live[-1][0] - live[-1][-1] > 1.5
    places, levels = drawn(page)
    chart = page.view.plots.pitch.chart
    assert (places[0], places[-1]) == pytest.approx(chart.spans[0], abs=0.06)
    assert np.corrcoef(levels, np.interp(places, chart.times, np.nan_to_num(chart.line, nan=1)))[0, 1] > 0.8
    assert page.view.tones.tiles[0].lines == ("mà", "骂", "✓ tone 4", "right")
    assert page.view.plots.gauge.semitones > 5
    assert [push.size > 0 for push in page.view.plots.commands.pushes if push.own] == [True, False]
    assert [push.size > 0 for push in page.view.plots.commands.pushes if not push.own] == [True, False]
    assert np.sum(attempt.take.samples**2) == pytest.approx(np.sum(syllable**2), rel=0.01), (
        "all of it, no thump"
    )
    assert [take.outcome for take in stored(context, page)] == ["right"]


def test_a_wrong_tone_is_explained_corrected_and_can_be_disputed(
    qtbot, context, page, show, virtual_microphone
):
    show("麻")
    speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4"))
    levels, reference = drawn(page)[1], page.view.plots.pitch.chart.line
    assert levels[0] - levels[-1] > 1.5
    assert reference[np.isfinite(reference)][-1] - reference[0] > 1
    assert page.view.tones.tiles[0].lines[2:] == ("✗ tone 2", "heard 4")
    assert "Expected tone 2 (rising), heard tone 4 (falling)." in page.view.feedback.lines[0]

    heard = []
    page.view.playlist.heard.connect(
        lambda kind: heard.append((kind, page.view.plots.pitch.cursor_line.isVisible()))
    )
    with qtbot.waitSignal(context.player.finished, **PATIENT):
        page.transport.compare.click()
    assert list(dict.fromkeys(heard)) == [("model", True), ("take", True), ("corrected", True)]

    speaker = virtual_microphone.listen_to_speaker()
    with qtbot.waitSignal(context.player.finished, **PATIENT):
        qtbot.keyClick(page, Qt.Key.Key_C)
    played = speaker()
    assert (
        grade_take(played + quiet(duration(played)), page.view.prompt, VoiceProfile()).syllables[0].heard == 2
    )

    page.dispute.click()
    assert [take.disputed for take in stored(context, page)] == [True]


def test_disagreeing_takes_back_a_voice_that_was_adopted(qtbot, context, page, show, virtual_microphone):
    deep = VoiceProfile().with_speech(np.geomspace(55, 95, 400))
    context.set_profile(deep)
    show("骂")
    speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4"))
    assert context.current.profile == deep
    buttons = page.notice.findChildren(QAbstractButton)
    next(each for each in buttons if each.text() == "This is my voice").click()
    assert context.current.profile.median_hz > 150
    page.dispute.click()
    assert context.current.profile == context.store.profile(context.learner.id) == deep


def test_an_english_sentence(qtbot, page, show, virtual_microphone):
    show(entries=bundled("english-drills"))
    text, sound = english_reading()
    assert "↗" in page.view.reading.passage.toPlainText(), "the guide shows the question's rise"
    attempt = speak(qtbot, page, virtual_microphone, sound)
    prosody = attempt.result.prosody
    assert (attempt.result.text, prosody.completeness) == (text, 1)
    assert prosody.score > 75
    assert page.view.feedback.headline.text().startswith(f"{prosody.score:.0f} ")
    assert page.view.feedback.bars[0].score == prosody.parts.intonation
    places, levels = drawn(page)
    chart = page.view.plots.pitch.chart
    reference = np.interp(places, chart.times, chart.line)
    assert np.nanmedian(np.abs(levels - reference)) < 0.6
    assert any(push.own for push in page.view.plots.commands.pushes)


def test_a_passage_outlives_its_worker_and_one_sentence_can_be_retried(
    qtbot, context, page, show, drop, virtual_microphone
):
    entries, sound = short_passage()
    show(entries=entries)
    first_worker = context.jobs.worker.pid

    def kill_once():
        if page.attempts.place.fed > 2 * RATE and context.jobs.worker.pid == first_worker:
            page.recording.grew.disconnect(kill_once)
            os.kill(first_worker, signal.SIGKILL)

    page.recording.grew.connect(kill_once)
    attempt = speak(qtbot, page, virtual_microphone, sound)
    assert context.jobs.worker.pid != first_worker
    afresh = grade_take(attempt.take.samples, attempt.prompt, VoiceProfile()).prosody
    assert (attempt.result.prosody.score, afresh.completeness) == (pytest.approx(afresh.score), 1)

    passage = page.view.reading.passage
    page.view.reading.choose(0)
    qtbot.keyClick(passage, Qt.Key.Key_Down)
    second = afresh.sentences[1]
    assert len(page.view.plots.pitch.spans) == len(second.words)
    page.view.reading.retry_button.click()
    retry = drop(
        attempt.take.samples[round((second.start - 0.15) * RATE) : round((second.end + 0.15) * RATE)]
    )
    assert (retry.result.text, retry.result.prosody.completeness) == (second.text, 1)
    assert retry.result.prosody.template_score is not None
    page.header.back.click()
    assert page.view.result is attempt.result


def test_holding_space_records_until_it_is_let_go(qtbot, page, show, virtual_microphone):
    show("骂")
    qtbot.keyPress(page, SPACE)
    virtual_microphone.say(in_a_room(said("ㄇㄚ4"), quiet(30)))
    qtbot.waitUntil(lambda: bool(page.recording.speech and page.recording.speech.silence > 3), **PATIENT)
    qtbot.keyRelease(page, SPACE)  # a repeat, as a busy X11 desktop sends it
    qtbot.keyPress(page, SPACE)
    qtbot.wait(700)
    assert page.recording.active
    with qtbot.waitSignal(page.graded, **PATIENT):
        qtbot.keyRelease(page, SPACE)
    assert page.view.result.syllables[0].verdict == "right"


def test_a_pause_before_the_last_syllable_does_not_end_the_take(qtbot, page, show, virtual_microphone):
    show("tang1 ma4")
    sound = np.concatenate([gcin_syllable("ㄊㄤ"), quiet(1.8), gcin_syllable("ㄇㄚ4")])
    result = speak(qtbot, page, virtual_microphone, sound).result
    assert result.syllables[1].start > 2
    places = drawn(page)[0]
    assert places[-1] == pytest.approx(page.view.plots.pitch.chart.end, abs=0.06)


def test_no_result_lands_on_another_item(qtbot, context, page, show, virtual_microphone):
    show("骂", "麻")
    for _ in range(9):
        qtbot.keyClick(page, SPACE)
        qtbot.wait(100)
    qtbot.keyClick(page, Qt.Key.Key_Escape)
    settle(qtbot, context)
    page.recording.finished.connect(lambda: page.step(1))
    attempt = speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4"))
    settle(qtbot, context)
    assert (page.view.prompt.text, page.view.result) == ("麻", None)
    assert [take.outcome for take in context.store.takes(context.learner.id, attempt.item.key)] == ["right"]
    assert not context.store.takes(context.learner.id, replace(attempt.item, text="麻").key)


def test_with_no_microphone_it_says_so_and_a_file_still_works(
    qtbot, page, show, drop, virtual_microphone, tmp_path
):
    show("骂")
    virtual_microphone.unplug()
    qtbot.keyClick(page, SPACE)
    assert "No microphone" in page.notice.text()
    assert drop(said("ㄇㄚ4")).result.syllables[0].verdict == "right"
    assert drop(quiet(1)).result.status == "no_speech"
    assert page.view.feedback.headline.text() == "No speech heard"
    (tmp_path / "empty.wav").touch()
    page.open_recording(tmp_path / "empty.wav")
    qtbot.waitUntil(lambda: "holds no sound" in page.notice.text(), **PATIENT)


def test_a_worker_that_cannot_start_is_reported_and_tried_again(
    qtbot, context, page, show, drop, monkeypatch, tmp_path
):
    settle(qtbot, context)
    write_audio(tmp_path / "take.wav", said("ㄇㄚ4"))
    with monkeypatch.context() as broken:
        broken.setenv("PYTHONHOME", str(tmp_path))  # a new process finds no standard library
        os.kill(context.jobs.worker.pid, signal.SIGKILL)
        show("骂")
        assert "stopped twice" in page.notice.text()
        page.open_recording(tmp_path / "take.wav")
        assert page.view.feedback.headline.text() == "Analysing…"
        settle(qtbot, context)
        assert page.view.feedback.headline.text() == ""
        assert "stopped twice" in page.notice.text()
    assert drop(said("ㄇㄚ4")).result.syllables[0].verdict == "right"


def test_check_mode_gives_no_help_and_counts_only_the_first_take(
    qtbot, context, page, show, virtual_microphone
):
    page.set_mode("check")
    show("骂")
    live = watch_live_line(page)
    assert not page.transport.play["model"].isEnabled()
    assert not page.view.plots.commands.pushes
    assert speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4")).unaided
    assert not any(map(len, live))
    assert len(drawn(page)[0]) > 10
    assert page.transport.play["model"].isEnabled()
    assert not speak(qtbot, page, virtual_microphone, gcin_syllable("ㄇㄚ4")).unaided


def test_a_checked_passage_has_a_preparation_and_a_reading_timer(
    qtbot, page, show, virtual_microphone, monkeypatch
):
    monkeypatch.setattr("tutor.ui.take.pacing.PREPARATION", 1)
    monkeypatch.setattr("tutor.ui.take.pacing.reading_time", lambda prompt: 5)
    entries, sound = short_passage()
    show(entries=entries)
    with qtbot.waitSignal(page.recording.began, **PATIENT):
        page.set_mode("check")
        assert "Recording starts in 1 s" in page.transport.status.text()
    assert page.view.feedback.timer.text() == "0:05" and page.view.feedback.timer.isVisible()
    with qtbot.waitSignal(page.graded, **PATIENT):
        virtual_microphone.say(sound)
    assert 0.1 < page.view.result.prosody.completeness < 0.8


def test_hands_free_plays_records_and_moves_on(qtbot, context, page, show, virtual_microphone):
    show("骂", "麻")
    page.recording.began.connect(lambda: virtual_microphone.say(in_a_room(said("ㄇㄚ4"), quiet(3))))
    steps = [context.player.finished, page.recording.began, page.graded, page.item_changed]
    with qtbot.waitSignals(steps, order="simple", **PATIENT):
        page.header.modes["hands_free"].click()
    assert page.index == 1


def test_sandhi_is_explained_in_the_chosen_script(context, page, show):
    show("语法")
    assert page.view.tones.tiles[0].lines == ("yǔ", "语", "tone 2", "written 3")
    assert "because a third tone follows" in page.view.feedback.lines[0]
    context.update_settings(script="traditional", phonetics="zhuyin")
    assert page.view.tones.tiles[0].lines[:2] == ("ㄩˇ", "語")


def test_a_click_plays_one_syllable_and_slow_keeps_it_longer(qtbot, context, page, show, virtual_microphone):
    show("tang1 ma4")
    plot = page.view.plots.pitch
    played = []
    page.view.playlist.heard.connect(lambda kind, sound: played.append(sound))
    for _ in range(2):
        with qtbot.waitSignal(context.player.finished, **PATIENT):
            where = QPoint(round(plot.x_of(sum(plot.spans[1]) / 2)), 50)
            qtbot.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=where)
        page.transport.slow.click()
    assert played[0].spans[0] is None
    assert duration(played[-1].samples) == pytest.approx(1.6 * duration(played[0].samples), rel=0.05)


def test_exports_folding_and_names(qtbot, context, page, show, drop, tmp_path):
    show("骂")
    drop(said("ㄇㄚ4"))
    page.options.export_picture(tmp_path / "plot.png")
    picture = QImage(str(tmp_path / "plot.png")).convertToFormat(QImage.Format.Format_RGB32)
    assert np.sum(np.frombuffer(picture.bits(), np.uint32) == int(f"ff{context.theme.voice[1:]}", 16)) > 1000
    page.options.export_take(tmp_path / "ma.wav")
    settle(qtbot, context)
    assert {path.suffix for path in tmp_path.glob("ma.*")} == {".wav", ".TextGrid", ".PitchTier"}
    page.view.plots.fold.click()
    assert not page.view.plots.commands.isVisible()
    assert not context.settings.show_commands
    assert all(
        each.text() or each.accessibleName()
        for each in page.findChildren(QAbstractButton)
        if each.isVisible()
    )
    assert page.window().minimumSizeHint().width() <= 1280
    assert page.window().minimumSizeHint().height() <= 690
