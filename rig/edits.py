"""A native reading with one thing changed, by resynthesis."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from rig import rooms
from tutor.audio.samples import RATE, Samples, duration
from tutor.english.hearing.hearing import Hearing
from tutor.english.hearing.template import Template
from tutor.english.text.lexicon import CONJUNCTIONS
from tutor.speech.resynthesis import resynthesize
from tutor.speech.track import Floats, Span, bridged, frame_at, frame_power

PLANTED_PAUSE = 0.5
Edit = Callable[[Samples, Hearing], Samples]


def _sentences(reading: Hearing) -> list[Template]:
    return [each.spoken for each in reading.sentences if each.spoken]


def _syllables(spoken: Template) -> Floats:
    return spoken.offset + np.array([span for word in filter(None, spoken.words) for span in word.syllables])


def repitched(change: Callable[[Floats], Floats]) -> Edit:
    """`change` maps log pitch about the median."""

    def edit(samples: Samples, reading: Hearing) -> Samples:
        hertz = _pitch_of(samples, reading)
        median = np.nanmedian(hertz)
        return resynthesize(samples, median * np.exp(change(np.log(hertz / median))), own_hertz=hertz)

    return edit


def _pitch_of(samples: Samples, reading: Hearing) -> Floats:
    return np.append(reading.pitch.hertz, np.nan)[: frame_at(duration(samples)) + 1]


def _retimed(samples: Samples, reading: Hearing, time_map: list[Span]) -> Samples:
    return resynthesize(samples, None, time_map=time_map, own_hertz=_pitch_of(samples, reading))


def at_speed(speed: float) -> Edit:
    return lambda samples, reading: _retimed(
        samples, reading, [(duration(samples), duration(samples) / speed)]
    )


def even_syllables(samples: Samples, reading: Hearing) -> Samples:
    """Every syllable of a sentence as long as the others, with its pauses and its length kept."""
    time_map = {}
    for spoken in _sentences(reading):
        spans = _syllables(spoken).round(2)
        lengths = spans[:, 1] - spans[:, 0]
        shift = np.cumsum([0, *(lengths.mean() - lengths)])
        time_map |= dict(zip(spans[:, 0], spans[:, 0] + shift[:-1], strict=True))
        time_map |= dict(zip(spans[:, 1], spans[:, 1] + shift[1:], strict=True))
    return _retimed(samples, reading, [pair for pair in sorted(time_map.items()) if pair[0] > 0])


def inverted_loudness(samples: Samples, reading: Hearing) -> Samples:
    """The loud syllables soft and the soft ones loud."""
    times, gains = [], []
    for spoken in _sentences(reading):
        spans = _syllables(spoken)
        peaks = np.array([reading.pitch.between(*span).loudness_db.max() for span in spans])
        times += list((spans + np.array([0.01, -0.01])).ravel())
        gains += list(np.repeat(2 * (peaks.mean() - peaks), 2).clip(-12, 12))
    louder = samples * 10 ** (np.interp(np.arange(len(samples)) / RATE, times, gains) / 20)
    return (louder * np.abs(samples).max() / np.abs(louder).max()).astype(np.float32)


def pause_places(spoken: Template, count: int = 1) -> list[int]:
    """Words picked at random that have neither punctuation, a conjunction nor silence after them."""
    words, said = spoken.sentence.words, spoken.words
    inside = [
        place
        for place, (word, after) in enumerate(pairwise(said))
        if word and after and after.start == word.end
        if not words[place].before_break and words[place + 1].plain not in CONJUNCTIONS
    ]
    return sorted(np.random.default_rng(len(spoken.hertz)).permutation(inside)[:count].tolist())


def with_pauses(share: float) -> Edit:
    """A pause after this share of each sentence's words, and at least one."""

    def edit(samples: Samples, reading: Hearing) -> Samples:
        cuts = [
            round((spoken.offset + spoken.words[place].end) * RATE)
            for spoken in _sentences(reading)
            for place in pause_places(spoken, max(1, round(share * len(spoken.words))))
        ]
        floor = np.sqrt(np.percentile(frame_power(samples), 3))
        room = (floor * np.random.default_rng(0).standard_normal(round(PLANTED_PAUSE * RATE))).astype(
            np.float32
        )
        return np.concatenate([part for piece in np.split(samples, cuts) for part in (room, piece)][1:])

    return edit


def reversed_endings(samples: Samples, reading: Hearing) -> Samples:
    """Each sentence's last word glides up by six semitones, or down if it should rise."""
    own = _pitch_of(samples, reading)
    hertz = bridged(own).copy()
    for spoken in _sentences(reading):
        if word := spoken.words[-1]:
            frames = np.arange(frame_at(spoken.offset + word.start), frame_at(spoken.offset + word.end))
            if len(voiced := frames[np.isfinite(own[frames])]):
                glide = np.interp(frames, voiced[[0, -1]], [0, -0.5 if spoken.text.endswith("?") else 0.5])
                hertz[frames] = hertz[voiced[0]] * 2**glide
    return resynthesize(samples, hertz, own_hertz=own)


def _noisy(samples: Samples, snr_db: float) -> Samples:
    return rooms.mixed(
        samples, np.random.default_rng(0).standard_normal(len(samples), dtype=np.float32), snr_db
    )


CHANNELS: dict[str, Edit] = {
    "20 dB quieter": lambda samples, _: samples / 10,
    "another microphone": lambda samples, _: rooms.another_microphone(
        samples, np.random.default_rng(len(samples))
    ),
    "8 kHz headset": lambda samples, _: rooms.headset(samples),
    "quiet room": lambda samples, _: _noisy(rooms.reverberant(samples, 0.3, 6, np.random.default_rng(0)), 35),
}
KEPT = repitched(lambda heights: heights)
FLAT = repitched(np.zeros_like)
MIRRORED = repitched(np.negative)
