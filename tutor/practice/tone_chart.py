"""The chart of a Mandarin text, and a take laid over it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.mandarin.judging.commands import is_paired, tone_commands
from tutor.mandarin.result import ToneResult
from tutor.mandarin.speaking.melody import question_lifts, tune_of
from tutor.mandarin.speaking.reference import reference_contours
from tutor.mandarin.text.syllable import Syllable
from tutor.practice.chart import Chart, Overlay, UnitTimes, Warp, filled, guess_voice, pauses_in
from tutor.speech.profile import SEMITONES_PER_LEVEL, VoiceProfile
from tutor.speech.sound import ModelSound
from tutor.speech.track import STEP, Floats, Span, frame_at, shifted

_SURE_REGISTER = 0.5  # `VoiceProfile.certainty`
_LEAST_SHIFT = 0.3  # Chao levels
_MOST_STRETCH = 8
_OUTSIDE_SHARE = 0.8


def tone_chart(syllables: Sequence[Syllable], model: ModelSound | None = None) -> Chart:
    """The line is the `model`'s own pitch, or without one the melody that a model is given."""
    audible = bool(model and model.profile and any(model.spans))
    if model and model.profile and audible:
        times, hertz = _voiced_parts(model.hertz, model.spans)
        levels, profile, pauses = (
            model.profile.to_chao(hertz),
            model.profile,
            pauses_in(model.spans, own=False),
        )
    else:
        levels, planned = tune_of(syllables)
        times, profile, pauses = list(planned), VoiceProfile(), ()
    start = frame_at(next(span for span in times if span)[0])
    spans = filled(shifted(times, -start * STEP))
    line = levels[start : start + frame_at(spans[-1][1]) + 1]
    low, high = np.full((2, len(line)), np.nan)
    lifts = question_lifts(syllables)
    for (first, last), contour, lift in zip(spans, reference_contours(syllables), lifts, strict=True):
        frames = slice(frame_at(first), frame_at(last))
        along, given = np.linspace(0, 1, len(line[frames])), np.linspace(0, 1, len(contour.line))
        low[frames], high[frames] = (
            np.interp(along, given, contour.low),
            np.interp(along, given, contour.high + lift),
        )
    if model and not audible:  # a recording in which no syllable was found has no line to put under them
        line = np.full(len(line), np.nan)
    commands = model.commands.delayed(-start * STEP) if model and audible else None
    return Chart(spans, line, low, high, commands, profile, pauses, start * STEP if audible else None)


def planned_commands(chart: Chart) -> Chart:
    """With commands for a line that no model came with."""
    spans = [(start, end + STEP) for start, end in chart.spans]
    return replace(chart, commands=tone_commands(chart.profile.from_chao(chart.line), spans, chart.profile))


def tone_overlay(chart: Chart, result: ToneResult, *, commands: bool = True) -> Overlay | None:
    if result.pitch is None:
        return None
    spans, hertz = _voiced_parts(result.pitch.hertz, result.unit_times)
    profile = result.profile if result.profile.known else guess_voice(hertz, chart)
    warp = Warp.between(spans, chart.spans)
    # Where the voice runs on and the model has a consonant, a line across the gap would be one never said.
    hertz[np.diff(warp(result.pitch.times), prepend=0) > _MOST_STRETCH * STEP] = np.nan
    overlay = Overlay(result.pitch.times, profile.to_chao(hertz), warp, None, profile)
    if profile.certainty < _SURE_REGISTER and abs(shift := _shift_of(chart, overlay, result)) > _LEAST_SHIFT:
        # While the voice's range is a guess, the tones that are right are the best clue to it.
        overlay = replace(overlay, profile=profile.transposed(shift * SEMITONES_PER_LEVEL))
        overlay = replace(overlay, levels=overlay.profile.to_chao(hertz))
    if not commands:
        return overlay
    if overlay.profile is result.profile and result.commands and is_paired(result.commands):
        return replace(overlay, commands=result.commands)
    return replace(overlay, commands=tone_commands(hertz, result.unit_times, overlay.profile))


def right_outside_band(chart: Chart, overlay: Overlay, result: ToneResult) -> dict[int, bool]:
    """The syllables that are right although their line is off the band, and whether it is above."""
    found = {}
    for place, levels, frames in _right_syllables(chart, overlay, result):
        above, below = np.mean(levels > chart.high[frames]), np.mean(levels < chart.low[frames])
        if max(above, below) >= _OUTSIDE_SHARE:
            found[place] = bool(above > below)
    return found


def _right_syllables(
    chart: Chart, overlay: Overlay, result: ToneResult
) -> list[tuple[int, Floats, np.ndarray]]:
    """Each one's place, its levels, and the frames of the chart that they lie under."""
    frames = np.round(overlay.warp(overlay.times) / STEP).astype(int).clip(0, len(chart.low) - 1)
    known, found = np.isfinite(overlay.levels + chart.low[frames]), []
    for place, each in enumerate(result.syllables):
        own = slice(*map(frame_at, each.span or (0, 0)))
        if each.verdict == "right" and known[own].any():
            found.append((place, overlay.levels[own][known[own]], frames[own][known[own]]))
    return found


def _shift_of(chart: Chart, overlay: Overlay, result: ToneResult) -> float:
    """How far the right syllables lie above the line."""
    line = np.where(np.isfinite(chart.line), chart.line, (chart.low + chart.high) / 2)
    offsets = [
        np.mean(levels - line[frames]) for _, levels, frames in _right_syllables(chart, overlay, result)
    ]
    return float(np.median(offsets)) if offsets else 0.0


def _voiced_parts(hertz: Floats, times: UnitTimes) -> tuple[list[Span | None], Floats]:
    """Of each syllable, and the pitch within them: not that of a false start, nor of a cough."""
    voiced = np.flatnonzero(np.isfinite(hertz)) * STEP
    spans, inside = [span and _voiced_part(*span, voiced) for span in times], np.zeros(len(hertz), bool)
    for start, end in filter(None, spans):
        inside[frame_at(start) : frame_at(end) + 1] = True
    return spans, np.where(inside, hertz, np.nan)


def _voiced_part(start: float, end: float, voiced: Floats) -> Span:
    within = voiced[(voiced >= start - STEP / 2) & (voiced < end - STEP / 2)]
    if len(within) < 5:
        return start, end
    # A voice that ends in creak has no pitch there, and must not be stretched over the whole tone.
    creaks = end - within[-1] > 0.45 * (end - within[0])
    return float(within[0]), float(end if creaks else within[-1])
