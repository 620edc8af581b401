from dataclasses import replace
from itertools import permutations, product
from typing import get_args

import numpy as np
import pytest

from rig.voice import gcin_syllable, quiet, thump, vowel, whispered
from tests.support.tones import TONES, profile, sung, take
from tutor.audio.samples import RATE
from tutor.errors import PitchlineError
from tutor.grading.stored import RESULT, live_result, stored_result
from tutor.mandarin.calibration import calibration
from tutor.mandarin.hearing.creak import is_creak
from tutor.mandarin.hearing.listener import heard_to_end, listen, split_list
from tutor.mandarin.judging.evidence import tone_probabilities
from tutor.mandarin.judging.judge import judge
from tutor.mandarin.judging.voice import learn_voice
from tutor.mandarin.judging.wei import judge_wei
from tutor.mandarin.language import Mandarin
from tutor.mandarin.result import Normalization
from tutor.mandarin.text.reader import read_text
from tutor.packs.model import Item
from tutor.speech.language import Heard
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import slowed

MA = {1: "ㄇㄚ", 2: "ㄇㄚ2", 3: "ㄇㄚ3", 4: "ㄇㄚ4"}


def graded(samples, text):
    return judge(listen(samples, read_text(text)), profile()).syllables


def verdicts(samples, text):
    return [syllable.verdict for syllable in graded(samples, text)]


@pytest.mark.parametrize("speaker", ["3", "5"])
def test_a_native_is_right_on_the_tone_said_and_wrong_on_the_others(speaker):
    takes = {tone: take(gcin_syllable(name, speaker)) for tone, name in MA.items()}
    voice = learn_voice(listen(samples, read_text(f"ma{tone}")) for tone, samples in takes.items())
    unsure = 0
    for said, samples in takes.items():
        for asked in MA:
            (result,) = judge(listen(samples, read_text(f"ma{asked}")), voice).syllables
            assert (result.verdict == "right", result.heard) == (asked == said, said)
            unsure += result.verdict == "unsure"
    assert unsure <= 1


@pytest.mark.parametrize("tone", TONES)
def test_pitch_decides_whatever_tone_the_sound_came_from(tone):
    assert verdicts(take(sung(TONES[tone])), f"ba{tone}") == ["right"]


@pytest.mark.parametrize("contour", [TONES[3], [-2, -5, -7], [-5, -6, -6]])
def test_a_third_tone_alone_may_dip_or_stay_low(contour):
    assert verdicts(take(sung(contour)), "ba3") == ["right"]


@pytest.mark.parametrize("tone", TONES)
def test_an_arch_is_wrong_for_every_tone(tone):
    (result,) = graded(take(sung([-4, 2, 4, 2, -4])), f"ba{tone}")
    assert (result.verdict, result.heard) == ("wrong", None)


@pytest.mark.parametrize(
    ("tone", "contour", "advice"),
    [
        (1, [-4, -4], "starts too low"),
        (1, [5, 3, -3], "falls"),
        (2, [-4, -4, -4.2, -4.2, -4.2, -3.5, -0.5], "rises too late"),
        (2, TONES[3], "dips like a third tone"),
        (2, [0, 0.6], "range is too narrow"),
        (3, [4, 4], "too high"),
        (3, [-1, 1, 3, 5], "rises too soon"),
        (4, [4.6, 4.3, 3.3, 2.3], "doesn’t fall far enough"),
        (4, [1, 0.2], "range is too narrow"),
        (4, [-3, -5, -6.5], "starts too low"),
    ],
)
def test_advice_names_what_went_wrong(tone, contour, advice):
    (result,) = graded(take(sung(contour)), f"ba{tone}")
    assert result.verdict == "wrong"
    assert advice in str(result.advice)


def test_one_error_stays_on_its_own_syllable():
    samples = take(sung(TONES[1], "ㄊㄚ"), sung(TONES[4], "ㄏㄜ"), sung(TONES[1], "ㄊㄤ"))
    assert verdicts(samples, "ta1 he1 tang1") == ["right", "wrong", "right"]


def test_sandhi_is_optional_only_across_a_pause():
    first, second = sung([-3, -6, -7], "ㄇㄚ"), sung(TONES[3], "ㄊㄤ")
    assert graded(take(first, quiet(0.5), second), "ma3 tang3")[0].verdict == "right"
    assert graded(take(first[: -RATE // 12], second[RATE // 12 :]), "ma3 tang3")[0].verdict == "wrong"


def test_a_syllable_left_out_is_not_judged():
    samples = take(sung(TONES[1], "ㄊㄚ"), sung(TONES[1], "ㄊㄤ"), sung(TONES[4], "ㄇㄚ"))
    results = graded(samples, "ta1 xi3 tang1 ma4")
    assert [result.verdict for result in results] == ["right", "unsure", "right", "right"]
    assert results[1].start is None


def test_a_neutral_tone_alone_is_not_judged():
    assert verdicts(take(sung(TONES[1])), "ba5") == ["unsure"]


def test_the_thump_of_a_key_is_not_part_of_the_syllable():
    (result,) = graded(take(thump(), quiet(0.25), sung(TONES[2]), quiet(0.2), thump()), "ba2")
    assert result.verdict == "right"
    assert result.start > 0.55


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(0, np.float32),
        np.zeros(RATE, np.float32),
        quiet(1.5, 0.1),
        take(thump()),
        vowel(100, 100, 1.5),
    ],
    ids=["empty", "zeros", "noise", "thump", "mains hum"],
)
def test_what_is_not_speech_gets_a_status(sound):
    with pytest.raises(PitchlineError) as refusal:
        listen(sound, read_text("ma1"))
    assert refusal.value.status == "no_speech"


def test_other_words_get_a_status():
    with pytest.raises(PitchlineError) as refusal:
        listen(take(*(gcin_syllable(name) for name in ("ㄇㄚ", "ㄊㄤ", "ㄅㄚ4"))), read_text("xi1 ju4 si1"))
    assert refusal.value.status == "text_mismatch"


def test_the_recording_level_does_not_matter():
    samples = take(sung(TONES[4]))
    assert graded(samples / 100, "ba4")[0].support == pytest.approx(
        graded(samples, "ba4")[0].support, abs=0.01
    )


def test_somebody_elses_profile_is_set_aside():
    deep = VoiceProfile().with_speech(np.geomspace(60, 110, 600))
    grade = judge(listen(take(sung([-2, -5, -7])), read_text("ba3")), deep)
    assert grade.profile.median_hz > 150 and grade.other_voice


def test_a_take_ends_only_after_its_last_syllable():
    first, second = sung(TONES[1], "ㄊㄚ"), sung(TONES[1], "ㄒㄧ")
    assert not heard_to_end(take(first), read_text("ta1 xi1"))
    assert heard_to_end(take(first, second), read_text("ta1 xi1"))


def test_the_tail_of_a_syllable_is_not_taken_for_the_last():
    for lead in range(4000, 4320, 32):
        sound = np.concatenate([quiet(lead / RATE), gcin_syllable("ㄊㄤ"), quiet(1)])
        assert not heard_to_end(sound, read_text("tang1 ma4"))


def test_a_word_list_is_split_into_its_items():
    parts = [part for name in ("ㄇㄚ", "ㄒㄧ", "ㄊㄤ") for part in (gcin_syllable(name), quiet(9))]
    spans = split_list(
        take(*parts, gcin_syllable("ㄍㄨ")), [read_text(text) for text in "ma1 xi1 kou1 tang1 gu1".split()]
    )
    assert spans[2] is None
    assert [round(span[0] / 9.3) for span in spans if span] == [0, 1, 2, 3]


def test_a_teachers_boundaries_replace_ours():
    samples = take(sung(TONES[1]), sung(TONES[4]))
    results = judge(
        listen(samples, read_text("ba1 ba4"), spans=[(0.3, 0.8), (0.9, 1.4)]), profile()
    ).syllables
    assert [(result.start, result.end) for result in results] == [
        pytest.approx((0.3, 0.8)),
        pytest.approx((0.9, 1.4)),
    ]


def test_stricter_levels_never_judge_more_kindly():
    order = ["wrong", "unsure", "right"]
    for scale, support in product(calibration().values(), np.geomspace(1e-5, 1, 200)):
        ranks = [
            order.index(scale.tones[level].verdict(support)) for level in ("strict", "standard", "lenient")
        ]
        assert ranks == sorted(ranks)


@pytest.mark.parametrize("normalize", get_args(Normalization)[1:])
def test_the_papers_method_tells_the_four_tones_apart(normalize):
    said = [*TONES, 4]
    hearings = [
        listen(take(sung(TONES[tone])), read_text(f"ba{asked}"))
        for tone, asked in zip(said, [*TONES, 2], strict=True)
    ]
    results = [grade.syllables[0] for grade in judge_wei(hearings, normalize=normalize)]
    assert [result.heard for result in results] == said
    assert [result.verdict for result in results] == ["right"] * 4 + ["wrong"]


def test_a_sentence_needs_more_evidence_for_wrong_than_a_syllable():
    alone, running = (calibration()[each].tones["standard"] for each in ("syllable", "sentence"))
    assert running.wrong_below < alone.wrong_below


@pytest.mark.parametrize("tone", TONES)
def test_a_whispered_syllable_is_never_ticked(tone):
    whisper = whispered(gcin_syllable(MA[tone]))
    first, middle, _ = graded(
        take(sung(TONES[1], "ㄊㄚ"), whisper, sung(TONES[1], "ㄊㄤ")), f"ta1 ma{tone} tang1"
    )
    assert first.verdict == "right"
    assert (middle.support, set(middle.evidence.verdicts.values())) == (None, {"unsure"})
    assert "No pitch" in str(middle.advice)


def test_creak_is_told_from_a_whisper():
    rng = np.random.default_rng(0)
    pulses = np.bincount(np.cumsum(rng.integers(200, 450, 12))).astype(np.float32)
    creak = np.convolve(pulses, np.exp(-np.arange(200) / 40) * np.sin(np.arange(200) / 4)).astype(np.float32)
    assert is_creak(creak)
    assert not is_creak(whispered(gcin_syllable(MA[3])))


def test_a_syllables_own_prompt_does_not_sway_what_is_heard():
    samples = take(sung(TONES[1], "ㄊㄚ"), sung([0, 1], "ㄏㄜ"), sung(TONES[1], "ㄊㄤ"))
    first, *others = (
        tone_probabilities(listen(samples, read_text(f"ta1 he{tone} tang1")), profile())[1] for tone in TONES
    )
    assert others == [pytest.approx(first, abs=0.02)] * 3


def test_a_long_steady_vowel_in_a_deep_voice_is_speech():
    deep = take(slowed(sung([-11, -11]), 1.4))
    hearing = listen(deep, read_text("ba1"))
    assert hearing.pitch.voiced.sum() >= 0.85 * track_pitch(deep).voiced.sum() > 25


def test_a_neutral_tone_is_right_when_light_and_wrong_when_full():
    first, low = sung(TONES[1], "ㄇㄚ"), sung([-2, -4, -5], "ㄇㄚ")
    assert verdicts(take(first, slowed(low, 0.45) / 2), "ma1 ma5") == ["right", "right"]
    assert verdicts(take(first, first), "ma1 ma5") == ["right", "wrong"]
    assert verdicts(take(first, sung(TONES[4], "ㄇㄚ")), "ma1 ma5") == ["right", "wrong"]


def test_switching_strictness_gives_what_grading_at_it_gives():
    mandarin, prompt = Mandarin(), Mandarin().read(Item("ba2"))
    verdicts = set()
    for rise, snr_db in product(np.arange(-3, 4, 0.3), (10, 40)):
        hearing = replace(mandarin.listen(take(sung([2 - rise / 2, 2 + rise / 2])), prompt), snr_db=snr_db)
        graded_at = {
            level: mandarin.judge(
                Heard(replace(prompt, strictness=level), hearing, 1.0), profile(), commands=False
            )
            for level in ("lenient", "standard", "strict")
        }
        for first, second in permutations(graded_at, 2):
            stored = live_result(RESULT.unpack(RESULT.pack(stored_result(graded_at[first]))))
            assert stored.at_strictness(second).syllables == graded_at[second].syllables
            assert stored.excused().at_strictness(second).outcome != "wrong"
        verdicts.add(tuple(each.outcome for each in graded_at.values()))
    assert len(verdicts) >= 4


def test_a_clip_trimmed_to_its_vowel_is_graded_on_its_own_clock():
    vowel_only = sung(TONES[1], "ㄧ")[RATE // 8 :][: RATE // 5]
    (result,) = graded(vowel_only, "yi1")
    assert result.verdict == "right"
    assert (result.start, result.end) == pytest.approx((0, 0.2), abs=0.03)
