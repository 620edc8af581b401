from dataclasses import replace

import numpy as np
import pytest

from rig.voice import in_a_room, quiet, thump, vowel
from tests.support.bundled_english import bundled
from tutor.audio.samples import RATE, excerpt
from tutor.english.hearing.listener import Listener, listen, measure_templates
from tutor.english.judging.scores import unscored
from tutor.errors import PitchlineError


def status_of(samples, text):
    with pytest.raises(PitchlineError) as refusal:
        listen(samples, text)
    return refusal.value.status


def test_feeding_a_passage_gives_the_hearing_of_the_whole_recording():
    samples, text, _ = bundled("Every Saturday")
    listener = Listener(text)
    for start in range(0, len(samples), 7001):
        listener.feed(samples[start : start + 7001])
        if start == 7001 * 30:
            assert not listener.heard_to_end()
            assert listener.word_times()[5] and not listener.word_times()[-1]
    assert listener.heard_to_end()
    streamed, whole = listener.finish(), listen(samples, text)
    assert whole.completeness == 1
    assert [unscored(each, 1) for each in streamed.sentences] == [
        unscored(each, 1) for each in whole.sentences
    ]


def test_the_end_is_not_heard_before_the_last_word():
    samples, text, _ = bundled("When the rain stopped")
    words = unscored(listen(samples, text).sentences[0], 1).words
    cut_short = in_a_room(excerpt(samples, 0, words[-1].start), quiet(0.4))
    assert not Listener.having_heard(cut_short, text).heard_to_end()
    assert Listener.having_heard(in_a_room(samples, quiet(0.4)), text).heard_to_end()


def test_silence_and_the_space_key_only_move_the_words():
    samples, text, _ = bundled("When the rain stopped")
    key = thump()
    plain = unscored(listen(samples, text).sentences[0], 1)
    padded = in_a_room(key, quiet(9 - len(key) / RATE), samples, quiet(2), key)
    late = unscored(listen(padded, text).sentences[0], 1)
    assert np.array(late.word_times) - 9 == pytest.approx(np.array(plain.word_times), abs=0.1)


def test_a_single_word_is_heard():
    samples, text, _ = bundled("Is this your umbrella")
    word = unscored(listen(samples, text).sentences[0], 1).words[-1]
    assert (
        listen(
            in_a_room(quiet(0.5), excerpt(samples, word.start, word.end), quiet(0.5)), "umbrella"
        ).completeness
        == 1
    )


@pytest.mark.parametrize(
    "sound",
    [
        quiet(0),
        quiet(0.05),
        np.zeros(RATE, np.float32),
        quiet(3, 0.1),
        in_a_room(quiet(1), thump(), quiet(1)),
    ],
)
def test_what_is_not_speech_is_refused(sound):
    assert status_of(sound, "Is it far?") == "no_speech"


def test_a_hum_is_not_a_reading():
    assert status_of(in_a_room(quiet(0.5), vowel(180, 120, 1.5), quiet(0.5)), "Is it far?") != "error"


@pytest.mark.parametrize("other", ["Where do you live", "We need milk", "Every Saturday"])
def test_another_text_is_refused(other):
    assert status_of(bundled("When the rain stopped")[0], bundled(other)[1]) == "text_mismatch"


def test_a_text_without_words_is_an_error():
    assert status_of(quiet(1), " … ") == "error"


def test_a_teachers_boundaries_overrule_the_aligner():
    samples, text, _ = bundled("Where do you live")
    times = [(0.1, 0.3), (0.3, 0.45), (0.5, 0.6), (0.6, 0.9)]
    (template,) = measure_templates(samples, text, voice="Teacher", synthetic=False, word_times=times)
    assert np.array(template.word_times) + template.offset == pytest.approx(np.array(times))
    for wrong in (times[::-1], times[:3], [*times[:3], (0.6, 99)]):
        with pytest.raises(PitchlineError, match="boundaries"):
            measure_templates(samples, text, voice="Teacher", synthetic=False, word_times=wrong)


def test_a_damaged_template_is_refused():
    (template, *_), *_ = bundled("Where do you live")[2].values()
    for change in (
        {"words": template.words[::-1]},
        {"words": template.words[1:]},
        {"hertz": template.hertz[1:]},
        {"hertz": -template.hertz},
        {"offset": float("nan")},
    ):
        with pytest.raises(ValueError, match="template"):
            replace(template, **change)
