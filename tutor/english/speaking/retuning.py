"""Imposing the moves of a tune on a synthetic reading that missed them, by PSOLA."""

from collections.abc import Sequence

import numpy as np

from tutor.audio.samples import RATE, Samples, duration
from tutor.english.hearing.template import Template
from tutor.english.speaking.tunes import Move, clause_of, movement_span, stressed_vowel
from tutor.speech.pitch import track_pitch
from tutor.speech.resynthesis import resynthesize, spliced
from tutor.speech.track import Floats, bridged, from_semitones, range_in_semitones, semitones

PAUSE = 0.22
EMPHASIS_STRETCH, EMPHASIS_GAIN = 1.25, 1.3
# Seconds over which an imposed line parts from the voice's own.
_BLEND = 0.08


def retuned(samples: Samples, reading: Template, moves: Sequence[Move]) -> Samples:
    """`samples`, of which `reading` is the measurement, with `moves` made."""
    track = track_pitch(samples)
    times = track.times - reading.offset
    middle = semitones(np.nanmedian(track.hertz))
    line: Floats = semitones(bridged(track.hertz)) - middle
    # Lively voices make large moves and level ones small, so that the bank keeps its variety.
    size = float(np.clip(0.8 * range_in_semitones(track.hertz), 5, 8))
    stretched: list[tuple[float, float]] = []
    for move in moves:
        if move.kind == "emphasis":
            line = _emphasized(line, times, reading, move.word, size)
            stretched.append(stressed_vowel(reading, move.word))
    for move in moves:
        if move.kind in {"rise", "fall"}:
            line = _moved(line, times, reading, move, size, track.voiced)

    sources = np.append(np.ravel(sorted(stretched)) + reading.offset, duration(samples))
    lengths = np.diff(sources, prepend=0)
    lengths[1::2] *= EMPHASIS_STRETCH
    if any(move.kind != "pause" for move in moves):
        moments = np.arange(len(samples)) / RATE - reading.offset
        gain = 1 + sum((EMPHASIS_GAIN - 1) * _within(moments, *span) for span in stretched)
        time_map = np.column_stack([sources, np.cumsum(lengths)]) if stretched else None
        louder = (samples * gain).astype(np.float32)
        samples = resynthesize(
            louder, from_semitones(line + middle), time_map=time_map, own_hertz=track.hertz
        )
    for place in sorted((move.word for move in moves if move.kind == "pause"), reverse=True):
        before, after = reading.words[place : place + 2]
        assert before and after
        cut = reading.offset + (before.end + after.start) / 2
        cut = float(np.interp(cut, np.append(0, sources), np.append(0, np.cumsum(lengths))))
        samples = spliced(samples, cut, cut, PAUSE)
    return samples


def _within(times: Floats, start: float, end: float) -> Floats:
    return np.interp(times, (start - _BLEND, start, end, end + _BLEND), (0, 1, 1, 0))


def _moved(
    line: Floats, times: Floats, reading: Template, move: Move, size: float, voiced: np.ndarray
) -> Floats:
    start, end = movement_span(reading, move.word)
    heard = times[voiced & (times >= start) & (times <= end)]
    if len(heard) < 2:
        return line
    is_final = move.word == len(reading.words) - 1
    emphatic = [word.emphatic for word in reading.sentence.words]
    along = np.clip((times - heard[0]) / (heard[-1] - heard[0]), 0, 1)
    if move.kind == "rise":
        shape = -1.5 + (size + 1 if is_final else 0.75 * size) * np.interp(along, (0.15, 0.95), (0, 1))
    elif any(emphatic) and not emphatic[move.word]:
        # A new peak here would take the attention from the emphasised word.
        shape = np.minimum(line, -1 - 2.5 * along)
    else:
        shape = size * np.interp(along, (0.1, 0.6, 1), (0.4, -0.35, -0.55))
    weight = _within(times, start, times[-1] + 1 if is_final else end)
    return line + weight * (shape - line)


def _emphasized(line: Floats, times: Floats, reading: Template, place: int, size: float) -> Floats:
    """A peak on the word, a level run up to it, and the rest of its clause low."""
    clause = clause_of(reading.sentence, place)
    first, last = reading.words[clause[0]], reading.words[clause[-1]]
    assert first and last
    start, end = stressed_vowel(reading, place)
    peak = np.interp(
        times,
        (
            start - 0.08,
            start + 0.3 * (end - start),
            start + 0.6 * (end - start),
            end + 0.1,
            max(last.end, end + 0.2),
        ),
        (0, 0.85 * size, 0.85 * size, -1.5, -3.5),
    )
    shape = peak + np.where(times < start - 0.08, 0.3 * np.clip(line, -3, 3), 0)
    # Another emphasis in the same clause keeps its own peak.
    for other in clause:
        if other != place and reading.sentence.words[other].emphatic:
            shape += _within(times, *stressed_vowel(reading, other)) * np.maximum(line - shape, 0)
    return line + _within(times, first.start, last.end) * (shape - line)
