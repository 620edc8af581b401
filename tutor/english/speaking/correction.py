"""The learner's own reading, with the melody and timing of the nearest good one."""

import numpy as np

from tutor.audio.samples import RATE, Samples, duration, excerpt
from tutor.english.hearing.template import Bank, Template
from tutor.english.judging.scores import Prosody, SentenceScore
from tutor.english.text.reader import sentence_key
from tutor.speech.resynthesis import resynthesize, spliced
from tutor.speech.track import STEP, PitchTrack, Span, bridged, frame_at, shifted

WordTimes = list[Span | None]

SENTENCE_PAUSE = 0.4
# Aligned edges are not exact, so this much of the sound beyond them is kept.
MARGIN = 0.06
LEAST_PAUSE = 0.08
# PSOLA buzzes when it stretches a word further.
LEAST_STRETCH, MOST_STRETCH = 0.4, 1.8


def corrected_reading(
    samples: Samples, pitch: PitchTrack, prosody: Prosody, bank: Bank
) -> tuple[Samples, WordTimes]:
    """The corrected sound, and where each word of the text is in it. A sentence with no template stays."""
    sounds: list[Samples] = []
    times: WordTimes = []
    elapsed = 0.0
    for sentence in prosody.sentences:
        if not any(sentence.word_times):
            times += sentence.word_times
            continue
        templates = bank.get(sentence_key(sentence.text))
        sound, spans = _corrected(
            samples, pitch, sentence, templates[sentence.nearest or 0] if templates else None
        )
        times += shifted(spans, elapsed)
        sounds += [sound, np.zeros(round(SENTENCE_PAUSE * RATE), dtype=np.float32)]
        elapsed += duration(sound) + SENTENCE_PAUSE
    return np.concatenate(sounds[:-1] or [samples[:0]]), times


def _corrected(
    samples: Samples, pitch: PitchTrack, sentence: SentenceScore, template: Template | None
) -> tuple[Samples, WordTimes]:
    read = [span for span in sentence.word_times if span]
    start, end = frame_at(read[0][0] - MARGIN) * STEP, read[-1][1] + MARGIN
    sound, own = excerpt(samples, start, end), pitch.between(start, end)
    spans = shifted(sentence.word_times, -start)
    if template is None or not own.voiced.any() or not template.pitch.voiced.any():
        return sound, spans
    ours, theirs = template.anchors(spans)
    if not len(ours):
        return sound, spans

    melody = np.interp(
        np.interp(own.times, ours, theirs), template.pitch.times, bridged(template.pitch.hertz)
    )
    melody *= np.nanmedian(own.hertz) / np.median(melody[own.voiced])
    # Only words are retimed here: a pause can't be stretched out of nothing.
    lengths = np.diff(ours)
    lengths[::2] = np.diff(theirs)[::2].clip(LEAST_STRETCH * lengths[::2], MOST_STRETCH * lengths[::2])
    retimed = ours[0] + np.append(0, np.cumsum(lengths))
    sound = resynthesize(sound, melody, time_map=np.column_stack([ours, retimed]), own_hertz=own.hertz)
    spans = [span and tuple(np.interp(span, ours, retimed).tolist()) for span in spans]
    return _with_pauses(sound, spans, template)


def _with_pauses(sound: Samples, spans: WordTimes, template: Template) -> tuple[Samples, WordTimes]:
    """Hesitations and fillers cut out, and the template's pauses put in."""
    spans = list(spans)
    for place in range(len(spans) - 1):
        before, after = spans[place : place + 2]
        first, second = template.words[place : place + 2]
        if not (before and after and first and second):
            continue
        gap, wanted = after[0] - before[1], second.start - first.end
        if abs(wanted - gap) >= LEAST_PAUSE:
            kept = min(gap / 2, wanted / 2, MARGIN)
            sound = spliced(sound, before[1] + kept, after[0] - kept, wanted - 2 * kept)
            spans[place + 1 :] = shifted(spans[place + 1 :], wanted - gap)
    return sound, spans
