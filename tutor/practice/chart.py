"""What the plots show, as plain numbers: a reference on its own time axis, and a take laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from tutor.english.hearing.template import Template
from tutor.english.judging.scores import SentenceScore
from tutor.english.text.reader import Sentence
from tutor.mandarin.judging.commands import tone_commands
from tutor.mandarin.result import ToneResult
from tutor.mandarin.speaking.reference import reference_contours
from tutor.mandarin.text.syllable import Syllable
from tutor.speech.fujisaki import Commands
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Result
from tutor.speech.track import STEP, Floats, Span, bridged, filtered, frame_at, semitones, voiced_semitones

UnitTimes = Sequence[Span | None]  # one for each syllable or word; None where it was not said

_CONSONANT, _PAUSE = 0.07, 0.2
_GUESS_FRAMES = 8
_SECONDS_PER_LETTER = 0.055
_SMOOTHING = np.hanning(11) / np.hanning(11).sum()


@dataclass(frozen=True, eq=False)
class Warp:
    """A piecewise-linear map of time, which runs on at natural speed beyond its ends."""

    source: Floats
    target: Floats

    @classmethod
    def between(cls, source: UnitTimes, target: UnitTimes) -> Warp:
        pairs = [(one, other) for one, other in zip(source, target, strict=False) if one and other]
        edges = np.array(pairs or [((0, 1), (0, 1))], dtype=float).transpose(1, 0, 2).reshape(2, -1)
        return cls(*np.maximum.accumulate(edges, axis=1))

    def __call__(self, times: ArrayLike) -> Floats:
        times = np.asarray(times, dtype=float)
        beyond = times - np.clip(times, self.source[0], self.source[-1])
        return np.interp(times, self.source, self.target) + beyond

    def of(self, commands: Commands) -> Commands:
        return replace(
            commands,
            phrases=tuple((float(self(onset)), size) for onset, size in commands.phrases),
            accents=tuple((float(self(on)), float(self(off)), size) for on, off, size in commands.accents),
        )


@dataclass(frozen=True, eq=False)
class Chart:
    """Syllables or words, and the reference over them in Chao levels every 10 ms, NaN in the gaps."""

    spans: tuple[Span, ...]
    line: Floats
    low: Floats
    high: Floats
    commands: Commands | None = None

    @property
    def times(self) -> Floats:
        return np.arange(len(self.line)) * STEP

    @property
    def end(self) -> float:
        return self.spans[-1][1]

    @property
    def has_reference(self) -> bool:
        return bool(np.isfinite(self.line).any())


@dataclass(frozen=True, eq=False)
class Overlay:
    """A take's own `times` and `levels`, and the `warp` that puts them under the chart's units."""

    times: Floats
    levels: Floats
    warp: Warp
    commands: Commands | None


def tone_chart(syllables: Sequence[Syllable]) -> Chart:
    spans, pieces, time = [], [], 0.0
    for syllable, contour in zip(syllables, reference_contours(syllables), strict=True):
        along = np.linspace(0, 1, frame_at(contour.duration))
        given = np.linspace(0, 1, len(contour.line))
        gap = np.full((3, frame_at(_PAUSE if syllable.ends_phrase else _CONSONANT)), np.nan)
        pieces += [
            np.array([np.interp(along, given, each) for each in (contour.line, contour.low, contour.high)]),
            gap,
        ]
        spans.append((time, time + (len(along) - 1) * STEP))
        time += (len(along) + gap.shape[1]) * STEP
    line, low, high = np.concatenate(pieces, axis=1)
    return Chart(tuple(spans), line, low, high)


def tone_overlay(chart: Chart, result: ToneResult) -> Overlay | None:
    if result.pitch is None:
        return None
    voiced = result.pitch.times[result.pitch.voiced]
    spans = [each.span and _voiced_part(*each.span, voiced) for each in result.syllables]
    # Only what belongs to a syllable is drawn: not a false start, nor a cough after the last.
    inside = np.zeros(len(result.pitch.hertz), bool)
    for start, end in filter(None, spans):
        inside[frame_at(start) : frame_at(end) + 1] = True
    hertz, profile, commands = np.where(inside, result.pitch.hertz, np.nan), result.profile, result.commands
    if not profile.known:
        profile = guess_voice(hertz, chart)
        commands = tone_commands(hertz, profile)
    return Overlay(result.pitch.times, profile.to_chao(hertz), Warp.between(spans, chart.spans), commands)


def guess_voice(hertz: Floats, chart: Chart) -> VoiceProfile:
    """An unknown voice is centred on the stretch of the reference that it has covered: only shape shows."""
    voiced = voiced_semitones(hertz)
    if not len(voiced):
        return VoiceProfile()
    if not chart.has_reference or len(voiced) > frame_at(2):
        return VoiceProfile().with_speech(hertz)
    reference = chart.line[np.isfinite(chart.line)][: max(_GUESS_FRAMES, len(voiced))]
    standard = VoiceProfile()
    above_register = semitones(standard.from_chao(np.median(reference))) - standard.register
    return standard.with_register(float(np.median(voiced) - above_register))


def _voiced_part(start: float, end: float, voiced: Floats) -> Span:
    within = voiced[(voiced >= start) & (voiced < end)]
    if len(within) < 5:
        return start, end
    # A voice that ends in creak has no pitch there, and must not be stretched over the whole tone.
    creaks = end - within[-1] > 0.45 * (end - within[0])
    return float(within[0]), float(end if creaks else within[-1])


def sentence_chart(sentence: Sentence, templates: Sequence[Template], nearest: int | None = None) -> Chart:
    """The line is one good reading, and the band is all of them, word under word."""
    if not templates:
        return _unaccompanied(sentence)
    shown = templates[nearest if nearest is not None and nearest < len(templates) else 0]
    times = shown.pitch.times
    readings = [
        bridged(_own_levels(template.pitch.hertz, template.hertz_along(shown.word_times, times)))
        for template in templates
    ]
    voiced = [reading for reading in readings if np.isfinite(reading).any()] or readings
    low, high = (filtered(edge, _SMOOTHING) for edge in np.percentile(voiced, [8, 92], axis=0))
    spans, end = [], 0.0
    for span in shown.word_times:
        spans.append(span or (end, end))
        end = spans[-1][1]
    line = _own_levels(shown.pitch.hertz, shown.pitch.hertz)
    return Chart(tuple(spans), line, low, high, shown.commands)


def _unaccompanied(sentence: Sentence) -> Chart:
    edges = np.cumsum([0, *(0.1 + _SECONDS_PER_LETTER * len(word.text) for word in sentence.words)]).tolist()
    nothing = np.full(frame_at(edges[-1]), np.nan)
    return Chart(tuple(pairwise(edges)), nothing, nothing, nothing)


def sentence_overlay(chart: Chart, result: Result, sentence: SentenceScore) -> Overlay | None:
    if result.pitch is None or sentence.start is None or sentence.end is None:
        return None
    pitch = result.pitch.between(sentence.start, sentence.end)
    commands = sentence.commands and sentence.commands.delayed(sentence.start)
    return Overlay(
        pitch.times + sentence.start,
        _own_levels(pitch.hertz, pitch.hertz),
        Warp.between(sentence.word_times, chart.spans),
        commands,
    )


def _own_levels(speech: Floats, hertz: Floats) -> Floats:
    """Every reading of a sentence is put on the scale in the same way: by that sentence's own pitch."""
    return VoiceProfile().with_speech(speech).to_chao(hertz)


def joined(charts: Sequence[Chart]) -> Chart:
    """A passage's sentences end to end."""
    spans: list[Span] = []
    pieces, commands, start = [], [], 0.0
    for chart in charts:
        commands.append((chart.commands or Commands()).delayed(start))
        spans += [(start + begin, start + end) for begin, end in chart.spans]
        pieces += [np.array([chart.line, chart.low, chart.high]), np.full((3, frame_at(_PAUSE)), np.nan)]
        start += (len(chart.line) + frame_at(_PAUSE)) * STEP
    line, low, high = np.concatenate(pieces, axis=1)
    return Chart(tuple(spans), line, low, high, Commands.joined(commands))
