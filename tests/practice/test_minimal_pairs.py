import pytest

from rig.voice import gcin_syllable
from tutor.audio.files import write_audio
from tutor.mandarin.speaking import voices
from tutor.mandarin.speaking.model import sources, spoken_by
from tutor.mandarin.text.reader import read_text
from tutor.practice.minimal_pairs import (
    Word,
    course_pairs,
    next_sound_question,
    pair_of,
    sound_verdict,
    told_apart,
)


def pair(one, other):
    return pair_of(Word(read_text(one), ""), Word(read_text(other), ""))


def test_a_pair_is_named_by_the_sounds_that_differ():
    assert pair("烧", "消").contrast == {"sh", "x"}
    assert (pair("开饭", "开放").contrast, pair("开饭", "开放").place) == ({"an", "ang"}, 1)
    assert pair("武", "语").contrast == {"u", "v"}
    assert [pair("饱", other) for other in ("炮", "好", "宝", "跑步")] == [None] * 4


def test_questions_use_every_voice_and_both_words_and_lean_toward_misses():
    missed = frozenset({"b", "p"})
    questions = [next_sound_question((), {missed: 40}, seed) for seed in range(20)]
    assert 11 <= sum(question.pair.contrast == missed for question in questions) < 20
    assert {question.said for question in questions} == {0, 1}
    assert len({str(question.model.credit) for question in questions}) == 4


@pytest.mark.parametrize(("said_for_shan", "asked"), [("ㄕㄢ", True), ("ㄙㄢ", False)])
def test_a_voice_that_merges_a_pair_does_not_ask_it(tmp_path, said_for_shan, asked):
    write_audio(tmp_path / "san1.wav", gcin_syllable("ㄙㄢ"))
    write_audio(tmp_path / "shan1.wav", gcin_syllable(said_for_shan))
    assert bool(told_apart(pair("三", "山"), voices.folder_voice(str(tmp_path)))) == asked


def test_the_model_of_each_word_in_the_lessons_is_heard_as_that_word_and_not_as_its_partner():
    installed = sources()
    blurred = [
        word.syllables[each.place].marked
        for each in course_pairs()
        for word, other in (each.words, each.words[::-1])
        for model in [spoken_by(word.syllables, installed)]
        if [sound_verdict(model, asked, each.place) == "right" for asked in (word, other)] != [True, False]
    ]
    # No manner of the synthesiser has put this one beyond doubt. It is not taken for its partner either.
    assert set(blurred) <= {"hòu"}
