"""Takes with repeats, other voices and wrong sounds."""

import pytest

from rig.voice import gcin_syllable, quiet
from tests.support.tones import TONES, profile, take
from tests.support.voices_in_a_room import at, said, with_television
from tutor.audio.samples import RATE, duration
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import heard_to_end, listen
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.text.reader import read_text
from tutor.speech.track import STEP, range_in_semitones

RIGHT_AND_WRONG = [("ba2", "ba4"), ("ta1 xi4", "ta4 xi1"), ("ma1 ma4", "ma4 ma1")]


def verdicts(samples, text):
    return {each.verdict for each in judge(listen(samples, read_text(text)), profile()).syllables}


@pytest.mark.parametrize("gap", [0.05, 1.5])
@pytest.mark.parametrize(("right", "wrong"), RIGHT_AND_WRONG)
def test_the_last_attempt_counts(right, wrong, gap):
    assert verdicts(take(said(wrong), quiet(gap), said(right, -5)), right) == {"right"}
    assert verdicts(take(said(right), quiet(gap), said(right), quiet(gap), said(wrong)), right) == {"wrong"}


@pytest.mark.parametrize("text", ["ta1 xi4", "ma1 ma4", "ta1 xi4 tang1 gu4"])
def test_an_attempt_broken_off_does_not_count(text):
    broken = said(text.split()[0].replace("1", "2"))
    assert verdicts(take(said(text), quiet(0.6), broken), text) == {"right"}
    assert verdicts(take(broken, quiet(0.6), said(text)), text) == {"right"}
    assert not heard_to_end(take(said(text), quiet(0.6), broken), read_text(text))


def test_a_syllable_cut_off_does_not_count():
    assert verdicts(take(said("tang2"), quiet(0.6), said("tang2")[: RATE // 4]), "tang2") == {"right"}


def test_a_text_that_repeats_itself_is_one_attempt():
    parts = [part for tone in TONES for part in (said(f"ma{tone}"), quiet(0.5))]
    assert verdicts(take(*parts), "ma1 ma2 ma3 ma4") == {"right"}


def test_a_filler_in_a_word_is_no_new_beginning():
    filler = at(gcin_syllable("ㄜ4"), 0)
    hearing = listen(take(said("ba1"), quiet(0.3), filler, quiet(0.3), said("xi4")), read_text("ba1 xi4"))
    assert hearing.spans[0, 0] * STEP < 0.5


@pytest.mark.parametrize(("right", "wrong"), RIGHT_AND_WRONG)
def test_a_model_from_a_loudspeaker_is_not_the_learner(right, wrong):
    model, own, pause = said(right, -15), said(wrong), quiet(0.5)
    alone = listen(take(own), read_text(right))
    for parts, before in [((model, pause, own), duration(model) + 0.5), ((own, pause, model), 0)]:
        hearing = listen(take(*parts), read_text(right))
        assert verdicts(take(*parts), right) == {"wrong"}
        assert hearing.spans * STEP - before == pytest.approx(alone.spans * STEP, abs=0.07)
        assert hearing.pitch.voiced.sum() == pytest.approx(alone.pitch.voiced.sum(), abs=6)


@pytest.mark.parametrize("seconds", [1, 5])
@pytest.mark.parametrize(("right", "wrong"), RIGHT_AND_WRONG)
def test_a_television_is_not_the_learner(right, wrong, seconds):
    assert verdicts(with_television(said(wrong), seconds), right) == {"wrong"}
    sound = with_television(said(right), seconds)
    assert verdicts(sound, right) == {"right"}
    hearing, alone = (listen(each, read_text(right)) for each in (sound, take(said(right))))
    assert hearing.timbre == pytest.approx(alone.timbre, abs=1.5)
    assert range_in_semitones(hearing.pitch.hertz) == pytest.approx(
        range_in_semitones(alone.pitch.hertz), abs=1
    )
    assert 17 < hearing.snr_db < alone.snr_db - 10
    assert heard_to_end(sound, read_text(right))


def test_a_take_does_not_end_on_an_early_syllable_that_is_like_the_last():
    assert not heard_to_end(take(said("ta1 xi1 ma1")), read_text("ta1 xi1 gu4 ma1"))


def test_a_television_does_not_say_the_rest_of_the_text():
    sound = with_television(said("tang1 gu4"), 3)
    assert not heard_to_end(sound, read_text("tang1 gu4 ma3"))


@pytest.mark.parametrize("gap", [0, 0.6])
def test_a_quiet_third_tone_is_the_learners_own(gap):
    assert verdicts(take(said("ta1"), quiet(gap), said("ma3", -15)), "ta1 ma3") == {"right"}
    assert verdicts(take(said("ma3", -15), quiet(gap), said("ta1")), "ma3 ta1") == {"right"}


def test_a_refusal_names_the_other_voice():
    model = take(said("ba2", -15), quiet(0.5), said("xi4"))
    for sound in model, with_television(said("xi4"), 1), with_television(said("xi4", -20), 2):
        with pytest.raises(PitchlineError, match="Another voice") as refusal:
            listen(sound, read_text("ba2"))
        assert refusal.value.status == "too_noisy"


def test_a_sentence_is_not_many_attempts_at_one_of_its_syllables():
    with pytest.raises(PitchlineError) as refusal:
        listen(take(said("xi1 gu4 ma1 xi4 gu2 xi1")), read_text("ma1"))
    assert refusal.value.status == "text_mismatch"


@pytest.mark.parametrize(
    ("zhuyin", "meant", "asked"),
    [
        ("ㄕ2", "shi2", "xi2"),
        ("ㄌㄨ4", "lu4", "lv4"),
        ("ㄌㄩ3", "lv3", "lu3"),
        ("ㄈㄢ2", "fan2", "fang2"),
        ("ㄍㄠ", "gao1", "guo1"),
        ("ㄔ", "chi1", "qi1"),
    ],
)
def test_a_confusable_syllable_reaches_judging_in_its_place(zhuyin, meant, asked):
    sound = take(gcin_syllable(zhuyin, "3"))
    assert listen(sound, read_text(asked)).spans == pytest.approx(
        listen(sound, read_text(meant)).spans, abs=4
    )
