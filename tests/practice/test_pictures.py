from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from rig.voice import quiet
from tests.support.packs import said
from tutor.audio.samples import RATE
from tutor.classes.exports.report_plot import plots
from tutor.english.text.reader import split_sentences
from tutor.files.paths import LESSONS
from tutor.grading.take import grade_take, prompt_for, prompt_for_text
from tutor.mandarin.text.reader import read_text
from tutor.packs.folder import read_pack, store_recording, write_pack
from tutor.packs.model import Item, Pack
from tutor.practice.chart import with_pauses
from tutor.practice.labels import label_rows, least_scale
from tutor.practice.model_voice import model_for
from tutor.practice.pushes import pushes_of
from tutor.practice.sentence_chart import sentence_chart
from tutor.practice.tone_chart import right_outside_band, tone_chart, tone_overlay
from tutor.speech.profile import VoiceProfile

LOOSE = Pack("", "zh")


def test_a_learner_who_copies_a_packs_recording_gets_its_line(tmp_path):
    pack, sound = write_pack(LOOSE, tmp_path / "pack"), said("ㄇㄚ4")
    item = Item("骂", recordings=(store_recording(pack, sound, voice="Teacher"),))
    chart = tone_chart(read_text("骂"), model_for(pack, item))
    overlay = tone_overlay(chart, grade_take(sound, prompt_for(pack, item), VoiceProfile()))
    along = np.interp(overlay.warp(overlay.times), chart.times, chart.line)
    assert np.nanmax(np.abs(along - overlay.levels)) < 0.1


def test_a_pause_opens_the_chart_and_keeps_its_length():
    prompt, model = prompt_for_text("我要去机场。"), model_for(LOOSE, Item("我要去机场。"))
    result = grade_take(
        np.insert(model.samples, round(model.spans[2][1] * RATE), quiet(1.2)), prompt, VoiceProfile()
    )
    closed = tone_chart(prompt.syllables, model)
    chart = with_pauses(closed, result.unit_times)
    (pause,) = chart.pauses
    assert (pause.after, pause.own, pause.seconds) == (2, True, pytest.approx(1.2, abs=0.15))
    assert np.diff(chart.gap_of(pause)) == pytest.approx(0.8, abs=0.02)
    assert np.interp(chart.spans[3][0] + 0.05, chart.times, chart.line) == pytest.approx(
        np.interp(closed.spans[3][0] + 0.05, closed.times, closed.line)
    )


def test_a_right_tone_is_drawn_on_the_line_in_an_unknown_voice_and_else_explained():
    result, chart = (
        grade_take(said("ㄇㄚ4"), prompt_for_text("骂"), VoiceProfile()),
        tone_chart(read_text("骂")),
    )
    lower = replace(result, profile=result.profile.transposed(-8))
    assert right_outside_band(chart, tone_overlay(chart, lower), lower) == {}
    sure = replace(lower, profile=replace(lower.profile, certainty=0.9))
    assert right_outside_band(chart, tone_overlay(chart, sure), sure) == {0: True}


def test_each_tone_command_is_named_and_has_its_piece_of_the_contour():
    chart = tone_chart(read_text("学校"), model_for(LOOSE, Item("学校")))
    pushes = pushes_of(chart, None, tonal=True)
    assert [(push.kind, push.units[0], push.size > 0) for push in pushes] == [
        ("early", 0, False),
        ("late", 0, True),
        ("early", 1, True),
        ("late", 1, False),
    ]
    assert str(pushes[3].description("xiào")).startswith("Model: the late command of “xiào” lowers")
    _, levels, without = pushes[3].piece()
    assert (levels <= without).all() and (without - levels).max() > 1


@pytest.mark.parametrize("turn", [0, 1])
def test_the_model_of_a_question_is_drawn_rising_and_an_accent_belongs_to_its_word(turn):
    drills = read_pack(LESSONS / "english-drills")

    def chart_of(item):
        (sentence,) = split_sentences(item.text)
        return sentence, sentence_chart(sentence, (), model_for(drills, item, turn=turn))

    _, chart = chart_of(next(item for item in drills.items if item.text == "Are you ready to go?"))
    end = chart.line[np.isfinite(chart.line)][-20:]
    assert end[-1] > end[0] + 1 and end[-1] > end.max() - 0.3
    sentence, chart = chart_of(
        next(i for i in drills.items if "*" in i.text and len(split_sentences(i.text)) == 1)
    )
    strongest = max(
        (p for p in pushes_of(chart, None, tonal=False) if p.kind == "accent"), key=lambda p: p.size
    )
    assert any(sentence.words[place].emphatic for place in strongest.units)


def test_labels_take_two_rows_and_then_more_room():
    spans, widths = [(n / 10, (n + 1) / 10) for n in range(8)], [50] * 8
    assert None in label_rows(spans, widths, 100)
    assert label_rows(spans, widths, least_scale(spans, widths, 100)) == [0, 1] * 4


def test_a_long_sentence_wraps_in_a_report_with_every_label_apart():
    syllables = read_text("她喜欢一边跑步一边听音乐，" * 3)
    lines = plots(tone_chart(syllables), None, [(each.marked + "iang", "right") for each in syllables])
    assert len(lines) > 2 and sum(len(line.units) for line in lines) == len(syllables)
    for line in lines:
        assert line.width < 900 and line.reference
        for one, other in combinations(line.units, 2):
            assert one.drop != other.drop or other.left + other.width / 2 - one.left - one.width / 2 > 50
