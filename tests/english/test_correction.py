import numpy as np
import pytest

from tests.support.bundled_english import bundled
from tutor.audio.samples import duration
from tutor.english.hearing.listener import listen
from tutor.english.judging.judge import judge
from tutor.english.speaking.correction import corrected_reading
from tutor.speech.resynthesis import resynthesize, slowed, spliced
from tutor.speech.track import range_in_semitones, semitones


def test_a_flat_slow_halting_sentence_gets_the_templates_melody_and_timing():
    samples, text, bank = bundled("When the rain stopped")
    take = slowed(resynthesize(samples, np.full(2, 170.0)), 1.3)
    hesitation = listen(take, text).sentences[0].spoken
    cut = hesitation.offset + hesitation.words[5].end
    take = spliced(take, cut, cut, 0.9)
    reading = listen(take, text)
    prosody = judge(reading, bank, ())
    template = next(iter(bank.values()))[prosody.sentences[0].nearest]

    sound, times = corrected_reading(take, reading.pitch, prosody, bank)
    spoken = listen(sound, text).sentences[0].spoken
    assert spoken.duration == pytest.approx(template.duration, abs=0.2)
    assert np.median(np.abs(np.add(spoken.word_times, spoken.offset) - times)) < 0.03
    assert np.nanmedian(spoken.pitch.hertz) == pytest.approx(170, rel=0.06)
    assert range_in_semitones(spoken.pitch.hertz) > 0.7 * range_in_semitones(template.pitch.hertz)
    difference = semitones(spoken.pitch.hertz) - semitones(
        template.hertz_along(spoken.word_times, spoken.pitch.times)
    )
    assert np.nanmedian(np.abs(difference - np.nanmedian(difference))) < 0.7


def test_unread_sentences_are_left_out_and_those_without_templates_kept():
    samples, text, bank = bundled("Every Saturday")
    second = judge(listen(samples[:160_000], text), bank, ()).sentences[1]
    take = samples[: round((second.end + 0.2) * 16_000)]
    reading = listen(take, text)
    first_only = dict(list(bank.items())[:1])
    sound, times = corrected_reading(take, reading.pitch, judge(reading, first_only, ()), first_only)
    assert len(times) == len(text.split()) and all(times[:23]) and not any(times[23:])
    assert times[22][1] - times[12][0] == pytest.approx(second.end - second.start, abs=0.08)
    assert times[22][1] <= duration(sound) + 0.01
