"""The chart of an English sentence, and a reading laid over it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tutor.english.hearing.template import Template
from tutor.english.judging.scores import SentenceScore
from tutor.english.result import ReadingPrompt
from tutor.english.text.reader import Sentence, split_sentences
from tutor.practice.chart import Chart, Overlay, Warp, filled, pauses_in
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result
from tutor.speech.sound import ModelSound
from tutor.speech.track import STEP, Floats, bridged, filtered, frame_at, runs, shifted

_SECONDS_PER_LETTER = 0.055
_STRAY_OCTAVES, _STRAY_FRAMES = 0.85, 20
_SMOOTHING = np.hanning(11) / np.hanning(11).sum()


def sentence_chart(
    sentence: Sentence, templates: Sequence[Template], model: ModelSound | None = None
) -> Chart:
    """The line is the `model` of this sentence, or else the first template. The band is the templates'."""
    start = None
    if model:
        start = next(span for span in model.spans if span)[0]
        times, commands = shifted(model.spans, -start), model.commands.delayed(-start)
        hertz = model.hertz[frame_at(start) : frame_at(filled(model.spans)[-1][1])]
    elif templates:
        times, commands, hertz = templates[0].word_times, templates[0].commands, templates[0].pitch.hertz
    else:
        return _unaccompanied(sentence)
    moments, profile = np.arange(len(hertz)) * STEP, _scale_of(hertz)
    readings = [
        bridged(_scale_of(each.pitch.hertz).to_chao(each.hertz_along(times, moments))) for each in templates
    ]
    low, high = np.full((2, len(hertz)), np.nan)
    if voiced := [reading for reading in readings if np.isfinite(reading).any()]:
        low, high = (filtered(edge, _SMOOTHING) for edge in np.percentile(voiced, [8, 92], axis=0))
    pauses = pauses_in(times, own=False)
    return Chart(
        filled(times), profile.to_chao(_without_strays(hertz)), low, high, commands, profile, pauses, start
    )


def passage_charts(prompt: ReadingPrompt, model: ModelSound | None) -> dict[int, Chart]:
    """By the sentences' numbers."""
    charts, first = {}, 0
    for number, sentence in enumerate(split_sentences(prompt.text)):
        words = range(first, first := first + len(sentence.words))
        charts[number] = sentence_chart(
            sentence, prompt.bank.get(sentence.key, ()), model and model.only(words)
        )
    return charts


def _unaccompanied(sentence: Sentence) -> Chart:
    edges = np.cumsum([0, *(0.1 + _SECONDS_PER_LETTER * len(word.text) for word in sentence.words)]).tolist()
    nothing = np.full(frame_at(edges[-1]), np.nan)
    return Chart(tuple(pairwise(edges)), nothing, nothing, nothing)


def sentence_overlay(chart: Chart, result: Result, sentence: SentenceScore) -> Overlay | None:
    if result.pitch is None or sentence.start is None or sentence.end is None:
        return None
    pitch = result.pitch.between(sentence.start, sentence.end)
    commands, profile = (
        sentence.commands and sentence.commands.delayed(sentence.start),
        _scale_of(pitch.hertz),
    )
    warp = Warp.between(sentence.word_times, chart.spans)
    return Overlay(
        pitch.times + sentence.start, profile.to_chao(_without_strays(pitch.hertz)), warp, commands, profile
    )


def _without_strays(hertz: Floats) -> Floats:
    """A scrap that lies far from the rest is creak or a consonant, and no part of the melody."""
    kept = hertz.copy()
    for start, stop in runs(np.isfinite(hertz)):
        far = abs(np.log2(np.median(hertz[start:stop]) / np.nanmedian(hertz))) > _STRAY_OCTAVES
        if far and stop - start < _STRAY_FRAMES:
            kept[start:stop] = np.nan
    return kept


def _scale_of(hertz: Floats) -> VoiceProfile:
    """Every reading of a sentence is put on the scale in the same way: by that sentence's own pitch."""
    return VoiceProfile().with_speech(hertz)
