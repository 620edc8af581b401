"""Mandarin from the synthesiser: its sounds, on our melody and timing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.samples import RATE, duration
from tutor.mandarin.hearing.phones import VOICED_INITIALS
from tutor.mandarin.speaking.manner import Manner, Touch
from tutor.mandarin.speaking.melody import Note, melody_of
from tutor.mandarin.speaking.speakers import Speaker
from tutor.mandarin.speaking.symbols import symbols_of
from tutor.mandarin.text.spelling import initial_and_final
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.sound import Sound
from tutor.speech.synthesiser import (
    LOWEST_HZ,
    PITCH_STEP,
    SILENT_MOMENT,
    Score,
    Synthesiser,
    levelled,
    moments_of,
)
from tutor.speech.track import HOP, STEP, Floats, bridged, filtered

_LEAD = 0.065  # seconds by which a sound comes before its symbol
_MARGIN, _FULL_STOP = 0.13, 0.25  # seconds of silence: round each phrase, and more after a sentence
_ATTACK, _DECAY = 0.04, 0.05
# Drawn out, the move from a consonant into its vowel is heard as a glide: zao as jiao.
_TRANSITION = 0.07
_MOST_SYLLABLES = 40  # in one breath
_SMOOTHING = np.array([0.25, 0.5, 0.25])
_NEUTRAL_ENERGY = 1.5  # in the synthesiser's units, of which 20 lie between silence and a vowel
_SAG = 2.5  # the most that a full tone may fade before its end
_NOISY_INITIALS = ("f", "h", "s", "sh", "x", "p", "t", "k", "c", "ch", "q")


def synthesised(
    syllables: Sequence[Syllable], speaker: Speaker, synthesiser: Synthesiser, manner: Manner
) -> tuple[Sound, Floats]:
    """With the Chao level that it was given every `STEP`, which is NaN outside the finals."""
    notes = melody_of(syllables, {place: touch.emphasis for place, touch in manner.touches.items()})
    sounds, times, time, first = [], [], 0.0, 0
    for breath in _breaths(syllables):
        own = notes[first : first + len(breath)]
        touches = [manner.touch(first + place) for place in range(len(breath))]
        first += len(breath)
        score, edges = _natural(breath, touches, speaker, synthesiser, manner)
        moments, retimed = _retimed(edges, breath, touches, own, manner)
        hertz = _pitch(np.interp(moments, score.times, score.hertz), retimed, breath, own, speaker)
        score = replace(
            score,
            hertz=_pitch(score.hertz, edges, breath, own, speaker),
            energy=_energy(score, edges, breath),
        )
        pause = _FULL_STOP if re.search("[。？！]", breath[-1].punctuation) else 0
        sounds += [synthesiser.sound(score, moments, hertz), np.zeros(round(pause * RATE), np.float32)]
        times.append(retimed + time)
        time += duration(sounds[-2]) + pause
    samples, edges = levelled(np.concatenate(sounds[:-1])), np.concatenate(times)
    levels = _levels(len(samples) // HOP + 1, STEP, edges, notes)
    return Sound(samples, list(zip(edges[:, 0].tolist(), edges[:, 2].tolist(), strict=True))), levels


def _breaths(syllables: Sequence[Syllable]) -> Iterator[list[Syllable]]:
    """The phrases, and pieces of any that is too long to be said at once."""
    breath: list[Syllable] = []
    for syllable in syllables:
        room = _MOST_SYLLABLES + 10 * (not syllable.starts_word)
        if breath and (breath[-1].ends_phrase or len(breath) >= room):
            yield breath
            breath = []
        breath.append(syllable)
    yield breath


def _natural(
    breath: list[Syllable], touches: list[Touch], speaker: Speaker, synthesiser: Synthesiser, manner: Manner
) -> tuple[Score, Floats]:
    """As the voice would say it, with each syllable's start, the start of its final and its end."""
    symbols, places = manner.before, []
    for index, (syllable, touch) in enumerate(zip(breath, touches, strict=True)):
        symbols += " " * (index > 0 and (syllable.starts_word or manner.spaced))
        tone = syllable.tones[0]
        initial, final = symbols_of(syllable.base, tone if tone == NEUTRAL else touch.shown_tone or tone)
        places.append((len(symbols), len(symbols + initial)))
        symbols += initial + (re.sub("^([jwɥ]?)(.)", r"\1\2\2", final) if touch.doubled else final)
    score = synthesiser.score(symbols + manner.after, speaker.name, speed=manner.speed)
    starts, onsets = score.edges[np.array(places).T] - _LEAD
    if manner.after == ".":
        end = score.voice_ends(onsets[-1], score.times[-1])
    else:
        end = score.edges[len(symbols) + 1] - _LEAD
    end -= manner.trim * (end - onsets[-1])
    return score, np.column_stack([starts, onsets, np.append(starts[1:], end)])


def _retimed(
    edges: Floats, breath: list[Syllable], touches: list[Touch], notes: list[Note], manner: Manner
) -> tuple[Floats, Floats]:
    """The moments to play, between margins of the score's own silence, and the edges afterwards."""
    moments, lengths = [], []
    for (start, onset, end), syllable, touch, note in zip(edges, breath, touches, notes, strict=True):
        noisy = initial_and_final(syllable.base)[0] in _NOISY_INITIALS and syllable.tones[0] != NEUTRAL
        transition = min(_TRANSITION, 0.35 * min(end - onset, note.seconds))
        moments.append([start, onset, onset + transition, onset + 0.6 * (end - onset), end])
        held = np.array([touch.nucleus, 1 - touch.nucleus]) * (note.seconds - transition)
        lengths.append([0, (onset - start) * (touch.consonant if noisy else 1), transition, *held])
    times = _MARGIN + np.cumsum(lengths).reshape(len(breath), -1)
    attack = 0 if manner.before else _ATTACK
    decay = _DECAY if manner.after == "." and not manner.trim else 0
    start, end = _MARGIN - attack, times[-1, -1] + decay
    source = [SILENT_MOMENT, SILENT_MOMENT, edges[0, 0] - attack, *np.ravel(moments), edges[-1, -1] + decay]
    target = [0, start, start, *times.ravel(), end, end, times[-1, -1] + _MARGIN]
    return moments_of(np.array([*source, SILENT_MOMENT, SILENT_MOMENT]), np.array(target)), times[
        :, [0, 1, -1]
    ]


def _finals(edges: Floats, step: float = PITCH_STEP) -> list[slice]:
    return [slice(round(onset / step), round(end / step)) for _, onset, end in edges.tolist()]


def _levels(frames: int, step: float, edges: Floats, notes: list[Note]) -> Floats:
    levels = np.full(frames, np.nan)
    for final, note in zip(_finals(edges, step), notes, strict=True):
        levels[final] = note.spread(len(levels[final]))
    return levels


def _pitch(own: Floats, edges: Floats, breath: list[Syllable], notes: list[Note], speaker: Speaker) -> Floats:
    """Zero in voiceless consonants, before which the voice would otherwise add a stray vowel."""
    levels, voiceless = _levels(len(own), PITCH_STEP, edges, notes), own < LOWEST_HZ
    for index, ((start, onset, _), syllable) in enumerate(zip(edges.tolist(), breath, strict=True)):
        if initial_and_final(syllable.base)[0] not in ("", *VOICED_INITIALS):
            voiceless[round(start / PITCH_STEP) + 1 if index else 0 : round(onset / PITCH_STEP) - 1] = True
    hertz = speaker.profile.from_chao(filtered(bridged(levels), _SMOOTHING))
    return np.where(np.isnan(levels) & voiceless, 0, hertz)


def _energy(score: Score, edges: Floats, breath: list[Syllable]) -> Floats:
    energy = score.energy.copy()
    for final, syllable in zip(_finals(edges), breath, strict=True):
        if syllable.tones[0] == NEUTRAL:
            energy[final] -= _NEUTRAL_ENERGY * (not syllable.ends_phrase)
        elif syllable.ends_phrase:
            # The voice lets its last syllable die away, and the end of the tone would go with it.
            floor = np.maximum.accumulate(energy[final]) - _SAG * np.linspace(0, 1, len(energy[final]))
            energy[final] = np.maximum(energy[final], floor)
    return energy
