"""One learner's voice profile, among other people's takes."""

from contextlib import closing

import numpy as np
import pytest

from rig.results import SOUND, tone_result
from tests.support.packs import english_reading, said
from tutor.files.records import encode
from tutor.grading.take import grade_take, prompt_for_text
from tutor.learners.current import CurrentLearner
from tutor.packs.model import Item
from tutor.speech.profile import TYPICAL, VoiceProfile

DEEP = VoiceProfile().with_speech(np.geomspace(50, 75, 600))


@pytest.fixture
def current(home):
    current = CurrentLearner(home / "progress.sqlite", lambda settings: "Me")
    with closing(current.store):
        yield current


def speak(current, text, samples):
    result = grade_take(samples, prompt_for_text(text), current.profile)
    assert result.status == "ok"
    current.keep(Item(text), result, samples, unaided=False, own_voice=True)
    return current.save_next()


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_take_by_another_voice_is_graded_and_teaches_nothing(current, lang):
    text, samples = ("ma4", said("ㄇㄚ4")) if lang == "zh" else english_reading()
    current.set_profile(DEEP)
    speak(current, text, samples)
    assert current.profile == current.store.profile(current.learner.id) == DEEP


def test_a_guess_from_one_take_gives_way_to_the_next_voice(current):
    current.set_profile(VoiceProfile().with_register(-8))
    speak(current, "ma4", said("ㄇㄚ4"))
    assert current.profile.median_hz > 150


def test_disagreeing_takes_back_what_the_take_taught(current):
    speak(current, "ma1", said("ㄇㄚ"))
    before = current.profile
    take = speak(current, "ma4", said("ㄇㄚ4"))
    after = current.profile
    assert after != before
    for disputed, profile in ((True, before), (True, before), (False, after)):
        current.dispute(take, disputed)
        assert current.profile == profile


def test_disagreeing_leaves_a_later_calibration_alone(current):
    current.keep(Item("妈"), tone_result("妈"), SOUND, unaided=False, own_voice=True)
    take = current.save_next()
    current.set_profile(DEEP)
    current.dispute(take, True)
    assert current.profile == DEEP


def released_profile(current, registers):
    """As format 1 kept it: for each source that was heard, the mean of twenty takes."""
    quantiles = [(row + registers.get(source, 9)).tolist() for source, row in enumerate(TYPICAL)]
    content = encode({"quantiles": quantiles, "evidence": [20.0 * (each in registers) for each in range(5)]})
    current.store.database.rows("UPDATE learners SET profile = ?", content)
    current.resume()
    return current.profile


def test_a_released_profile_bent_by_low_first_tones_opens_straight(current):
    assert released_profile(current, {1: 5, 2: 14, 4: 14}).register == pytest.approx(14)


def test_a_released_profile_of_low_first_tones_alone_gives_way(current):
    assert released_profile(current, {1: 5}).register == pytest.approx(5)
    speak(current, "骂", said("ㄇㄚ4"))
    assert current.profile.register > 12


def test_a_result_keeps_the_scale_but_not_the_takes_behind_it(current):
    take = speak(current, "骂", said("ㄇㄚ4"))
    kept = current.store.result(take).profile
    assert kept.register == current.profile.register and not kept.witnesses
    assert current.store.profile(current.learner.id) == current.profile


@pytest.mark.parametrize("witness", [[9, [0] * 7, 1], [1, [0] * 3, 1], [1, [np.nan] * 7, 1], [1, [0] * 7, 0]])
def test_a_damaged_profile_is_learned_anew(current, witness):
    content = encode({"format": 2, "record": {"witnesses": [witness]}})
    current.store.database.rows("UPDATE learners SET profile = ?", content)
    assert not current.store.profile(current.learner.id).known
