"""The readings that ship. `lab.measure.voices` goes through all of them; here the grader hears a share."""

import numpy as np
import pytest

from tutor.files.paths import LESSONS
from tutor.mandarin.judging.commands import PATTERNS, commands_by_syllable, shows_pattern
from tutor.mandarin.speaking.audition import WRONG, auditioned
from tutor.mandarin.speaking.bundle import archive_of, bundled_keys, key_of
from tutor.mandarin.speaking.model import spoken_by
from tutor.mandarin.speaking.speakers import CHART_SPEAKER, COURSE_SPEAKERS, SPEAKERS
from tutor.mandarin.text.spelling import BASES
from tutor.packs.folder import read_pack
from tutor.packs.measuring import syllables_of
from tutor.practice.tone_chart import tone_chart
from tutor.speech.pitch import track_pitch
from tutor.speech.track import frame_at, semitones


@pytest.fixture(scope="module")
def course():
    return [syllables_of(item) for item in read_pack(LESSONS / "mandarin").items]


def test_the_course_and_the_chart_speak_with_no_download_in_15_megabytes(course):
    keys = set(map(key_of, course))
    woman, man = map(bundled_keys, COURSE_SPEAKERS)
    assert keys <= woman | man
    assert min(len(keys & woman), len(keys & man)) >= 0.99 * len(keys)
    chart = {f"{base}{tone}" for base in BASES for tone in (1, 2, 3, 4)}
    assert len(chart & bundled_keys(CHART_SPEAKER)) >= 0.95 * len(chart)
    assert sum(archive_of(speaker).stat().st_size for speaker in SPEAKERS) <= 15e6


@pytest.mark.parametrize("speaker", COURSE_SPEAKERS, ids=lambda speaker: speaker.name)
def test_a_reading_has_no_error_and_its_line_is_its_sound(course, speaker):
    patterns = []
    for syllables in (text for text in course[::9] if key_of(text) in bundled_keys(speaker)):
        model = spoken_by(syllables, [speaker])
        assert model.kind == "synthetic" and max(auditioned(model.samples, syllables).worst) < WRONG
        chart = tone_chart(syllables, model)
        heard = track_pitch(model.samples).hertz[frame_at(chart.origin) :][: len(chart.line)]
        off = semitones(chart.profile.from_chao(chart.line)) - semitones(heard)
        assert np.nanmedian(np.abs(off)) < 0.5, key_of(syllables)
        sizes = zip(syllables, commands_by_syllable(model.commands, model.spans), strict=True)
        patterns += [own and shows_pattern(s.tones[0], *own) for s, own in sizes if s.tones[0] in PATTERNS]
    assert np.mean(list(map(bool, patterns))) > 0.95
