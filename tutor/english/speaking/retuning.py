"""Giving the synthesiser the moves of a tune that its own reading missed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.english.hearing.template import Template
from tutor.english.speaking.tunes import Move, clause_of, movement_span, stressed_vowel
from tutor.speech.synthesiser import LOWEST_HZ, PITCH_STEP, SILENT_MOMENT, VOICED_ENERGY, Score, moments_of
from tutor.speech.track import Floats, Span, bridged, from_semitones, range_in_semitones, semitones

PAUSE = 0.22
STRETCH, EMPHASIS_ENERGY, RISE_ENERGY = 1.35, 0.7, 1.2
# Seconds over which an imposed line parts from the voice's own.
_BLEND = 0.08
_SONORANTS = ("M", "N", "NG", "L", "R", "W", "Y")
_ROOM_TO_RISE = 0.18
_SHORTEST = 0.06  # seconds of voice for a move


def retuned(score: Score, reading: Template, moves: Sequence[Move]) -> tuple[Score, Floats]:
    """With `moves` made, and the moments to play. `reading` is the measurement of the score as it is."""
    times, voiced = score.times - reading.offset, score.hertz >= LOWEST_HZ
    middle = semitones(np.nanmedian(reading.pitch.hertz))
    line: Floats = semitones(bridged(np.where(voiced, score.hertz, np.nan))) - middle
    # Lively voices make large moves and level ones small, so that the bank keeps its variety.
    size = float(np.clip(0.8 * range_in_semitones(reading.pitch.hertz), 5, 8))
    energy, loud = score.energy, score.energy > VOICED_ENERGY
    # A rise needs time, and a word such as "sleep" has little voice to give it.
    held = {move.word for move in moves if move.kind == "emphasis" or _is_cramped(reading, move)}
    stretched = sorted(stressed_vowel(reading, place) for place in held)
    for move in moves:
        if move.kind == "emphasis":
            line = _emphasized(line, times, reading, move.word, size)
            energy = energy + EMPHASIS_ENERGY * _within(times, *stressed_vowel(reading, move.word))
    for move in moves:
        if move.kind == "rise":  # a voice that meant to fall may have given out in creak
            rising = loud & (_within(times, *movement_span(reading, move.word)) > 0.5)
            voiced, energy = voiced | rising, energy + RISE_ENERGY * rising
        if move.kind in {"rise", "fall"}:
            line = _moved(line, times, reading, move, size, voiced & loud)
    hertz = np.where(voiced, from_semitones(line + middle), score.hertz)
    return replace(score, hertz=hertz, energy=energy), _moments(score, reading, moves, stretched)


def _is_cramped(reading: Template, move: Move) -> bool:
    start, _ = movement_span(reading, move.word)
    return move.kind == "rise" and _singing_ends(reading, move.word) - start < _ROOM_TO_RISE


def _moments(score: Score, reading: Template, moves: Sequence[Move], stretched: Sequence[Span]) -> Floats:
    source = np.concatenate([[0], np.ravel(stretched) + reading.offset, score.times[-1:]])
    lengths = np.diff(source)
    lengths[1::2] *= STRETCH
    moments = moments_of(source, np.append(0, np.cumsum(lengths)))
    for place in sorted((move.word for move in moves if move.kind == "pause"), reverse=True):
        before, after = reading.words[place : place + 2]
        assert before and after
        cut = int((moments < reading.offset + (before.end + after.start) / 2).argmin())
        moments = np.insert(moments, cut, np.full(round(PAUSE / PITCH_STEP), SILENT_MOMENT))
    return moments


def _within(times: Floats, start: float, end: float) -> Floats:
    return np.interp(times, (start - _BLEND, start, end, end + _BLEND), (0, 1, 1, 0))


def _singing_ends(reading: Template, place: int) -> float:
    """Kokoro's pitch runs on through a word's last consonants, where a move would not be heard."""
    word = reading.words[place]
    assert word
    sung = [at for at, phone in enumerate(word.phones) if phone[-1].isdigit() or phone in _SONORANTS]
    if not sung or sung[-1] == len(word.phones) - 1:
        return word.end
    pitch = reading.pitch
    voiced = pitch.times[pitch.voiced & (pitch.times <= word.edges[sung[-1] + 1])]
    return max(float(voiced.max(initial=0)), word.edges[sung[-1]] + _SHORTEST)


def _moved(
    line: Floats, times: Floats, reading: Template, move: Move, size: float, voiced: np.ndarray
) -> Floats:
    start, end = movement_span(reading, move.word)
    heard = times[voiced & (times >= start) & (times <= min(end, _singing_ends(reading, move.word)))]
    if len(heard) < 2:
        return line
    is_final = move.word == len(reading.words) - 1
    emphatic = [word.emphatic for word in reading.sentence.words]
    along = np.clip((times - heard[0]) / (heard[-1] - heard[0]), 0, 1)
    if move.kind == "rise":
        low, climbing = (-0.5, (0.1, 0.75)) if _is_cramped(reading, move) else (-1.5, (0.15, 0.95))
        shape = low + (size + 1 if is_final else 0.75 * size) * np.interp(along, climbing, (0, 1))
    elif any(emphatic) and not emphatic[move.word]:
        # A new peak here would take the attention from the emphasised word.
        shape = np.minimum(line, -1.5 - 4 * along)
        peaks = (stressed_vowel(reading, place)[1] for place in range(move.word) if emphatic[place])
        start = min(end, max(start, max(peaks, default=0) + 2 * _BLEND))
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
        (0, 0.85 * size, 0.85 * size, -1.5, -5),
    )
    shape = peak + np.where(times < start - 0.08, 0.3 * np.clip(line, -3, 3), 0)
    # Another emphasis in the same clause keeps its own peak.
    for other in clause:
        if other != place and reading.sentence.words[other].emphatic:
            shape += _within(times, *stressed_vowel(reading, other)) * np.maximum(line - shape, 0)
    return line + _within(times, first.start, last.end) * (shape - line)
