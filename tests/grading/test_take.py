import os

import numpy as np
import pytest

from rig.voice import quiet
from tests.support.packs import english_reading, said
from tutor.audio.files import write_audio
from tutor.grading.batch import TakeFile, grade_files
from tutor.grading.stored import RESULT, live_result, stored_result
from tutor.grading.take import grade_take, prompt_for_text
from tutor.languages import LANGUAGES
from tutor.processes.pool import Pool
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result


def test_results_survive_the_codec():
    for text, samples in (("ma2", said("ㄇㄚ4")), english_reading()):
        result = grade_take(samples, prompt_for_text(text), VoiceProfile())
        assert result.status == "ok" and result.commands and result.profile.known
        again = live_result(RESULT.unpack(RESULT.pack(stored_result(result))))
        assert type(again) is type(result) and again.models == LANGUAGES[result.lang].models
        scale = VoiceProfile(result.profile.quantiles, result.profile.evidence)
        assert vars(again) | {"pitch": None} == vars(result) | {"pitch": None, "profile": scale}
        np.testing.assert_array_equal(again.pitch.hertz, result.pitch.hertz)


@pytest.mark.parametrize("text", ["ma1", "Is it far?"])
@pytest.mark.parametrize("samples", [quiet(0), quiet(0.001), quiet(1, 0), quiet(1)])
def test_no_sound_is_a_status_and_no_verdict(text, samples):
    profile = VoiceProfile().with_speech(np.linspace(180, 240, 200))
    result = grade_take(samples, prompt_for_text(text), profile)
    assert (result.status, result.outcome, result.unit_times) == ("no_speech", "unsure", [])
    assert type(result) is Result


def test_a_batch_grades_parts_of_a_file_and_can_be_cancelled(tmp_path):
    first, second = said("ㄇㄚ"), said("ㄇㄚ4")
    write_audio(tmp_path / "list.wav", np.concatenate([first, second]))
    middle, prompt = len(first) / 16_000, prompt_for_text("ma4")
    jobs = [TakeFile(tmp_path / "list.wav", prompt, "Li", span) for span in ((0, middle), (middle, 9))]
    assert [result.syllables[0].verdict for result in grade_files(jobs)] == ["wrong", "right"]

    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        grade_files(jobs, progress=cancel)


class EndsItsProcess:
    def __reduce__(self):
        return os._exit, (1,)


def test_a_task_that_kills_its_process_costs_only_itself():
    with Pool(2) as pool:
        outcomes = pool.map(list, [[1, 2], [3, EndsItsProcess(), 4], [5]], lambda task: "crashed")
        assert list(outcomes) == [1, 2, 3, "crashed", 4, 5]
        assert list(pool.map(list, [[6]], lambda task: "crashed")) == [6]
