"""A reading of a sentence, syllable by syllable: the form in which readings are compared."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from tutor.english.hearing.template import Template
from tutor.english.text.phones import vowel_places
from tutor.english.text.plan import Movement, Plan, plan_of
from tutor.speech.track import STEP, Floats, bridged, frame_at, runs, semitones

# Semitones from the median. Beyond these lie creak and tracking errors, which only tell the direction.
LOWEST, HIGHEST = -8.0, 12.0
LEAST_MOVEMENT = 1.5
ISLAND_FRAMES, ISLAND_LEAP = 10, 7.0


@dataclass(frozen=True, eq=False)
class Delivery:
    """Arrays follow the plan's syllables, with NaN for what was not read or not voiced."""

    plan: Plan
    lengths: Floats  # (syllables, 2): log seconds of the syllable and of its vowel
    loudness: Floats  # dB at the vowel's peak
    tones: Floats  # (syllables, 2): semitones from the median in each half of the vowel
    accents: Floats  # semitones that the Fujisaki accent commands add
    pauses: Floats  # seconds after each word; NaN unless the next one was read too
    spread: float  # semitones: how widely the melody moves
    final_movement: float  # semitones from the last stressed vowel to the end
    final_height: float  # semitones from the median

    @property
    def ending(self) -> Movement | None:
        """None where it is level, or unclear."""
        if self.final_movement > LEAST_MOVEMENT and self.final_height > 0:
            return "rise"
        falls = self.final_movement < -LEAST_MOVEMENT or self.final_height < -2 * LEAST_MOVEMENT
        return "fall" if falls and self.final_height < 0 else None

    @cached_property
    def prominence(self) -> Floats:
        """How far each syllable stands out by pitch, loudness and length; 1 is a clear step."""
        height = np.nan_to_num(centred(self.tones.max(axis=1)))
        return (height / 2.5 + centred(self.loudness) / 4 + centred(self.lengths[:, 1]) / 0.4) / 2

    @property
    def word_prominence(self) -> Floats:
        return np.maximum.reduceat(self.prominence, self.plan.first_syllable[:-1])

    @property
    def word_lengths(self) -> Floats:
        """Seconds."""
        return np.add.reduceat(np.exp(self.lengths[:, 0]), self.plan.first_syllable[:-1])


def centred(values: Floats) -> Floats:
    """Less the mean of each column's known entries."""
    known = np.isfinite(values)
    return values - np.where(known, values, 0).sum(axis=0) / np.maximum(known.sum(axis=0), 1)


@lru_cache(maxsize=512)
def delivery_of(reading: Template) -> Delivery:
    plan = plan_of(reading.text)
    spans = _syllable_spans(reading, plan)  # the syllable's start and end, then the vowel's
    read = np.flatnonzero(np.isfinite(spans[:, 0]))
    lengths = np.log(np.maximum(spans[:, 1::2] - spans[:, ::2], 0.02))
    heights, loudness_db = _heights(reading, spans[-1, 2:]), reading.pitch.loudness_db
    loudness, accents = np.full((2, len(spans)), np.nan)
    tones = np.full((len(spans), 2), np.nan)
    line, voiced = bridged(heights), np.isfinite(heights)
    for syllable, (start, end) in zip(read, np.round(spans[read, 2:] / STEP).astype(int), strict=True):
        start = min(start, len(line) - 1)
        end = max(end, start + 1)
        loudness[syllable] = loudness_db[start:end].max()
        if voiced[start:end].any():
            vowel = line[start : end + 1]
            tones[syllable] = vowel[: (len(vowel) + 1) // 2].mean(), vowel[len(vowel) // 2 :].mean()
    accent_only = replace(reading.commands, base_hz=100.0, phrases=())
    middles = np.maximum.accumulate(spans[read, 2:].mean(axis=1))
    accents[read] = np.nan_to_num(semitones(accent_only.contour(middles))).clip(-HIGHEST, HIGHEST)
    pauses = [
        after.start - word.end if word and after else np.nan
        for word, after in pairwise([*reading.words, None])
    ]
    known = tones[np.isfinite(tones)]
    spread = float(np.subtract(*np.percentile(known, [90, 10]))) if len(known) else np.nan
    return Delivery(
        plan, lengths, loudness, tones, accents, np.array(pauses), spread, *_final(heights, spans, plan)
    )


def _syllable_spans(reading: Template, plan: Plan) -> Floats:
    spans = np.full((len(plan.owner), 4), np.nan)
    for place, word in enumerate(reading.words):
        if word is None:
            continue
        slots = plan.syllables_of(place)
        vowels = [word.edges[vowel : vowel + 2] for vowel in vowel_places(word.phones)]
        if len(vowels) == slots.stop - slots.start:
            spans[slots] = np.hstack([word.syllables, vowels])
        else:  # "every" in three syllables, or a number said another way: share the word out evenly
            edges = np.linspace(word.start, word.end, slots.stop - slots.start + 1)
            spans[slots] = edges[:-1, None] + np.diff(edges)[:, None] * [0, 1, 0.25, 0.75]
    return spans


def _heights(reading: Template, last_vowel: Floats) -> Floats:
    """Semitones from the median, within the words only."""
    heights = np.full(len(reading.hertz), np.nan)
    for word in filter(None, reading.words):
        frames = slice(frame_at(word.start), frame_at(word.end))
        heights[frames] = semitones(reading.pitch.hertz[frames])
    if not np.isfinite(heights).any():
        return heights
    # The release of a final stop, or creak, can leave a short island of pitch far from the voice.
    for (_, before), (start, stop) in pairwise(runs(np.isfinite(heights))):
        leap = heights[start] - heights[before - 1]
        # Creak in the last vowel is the bottom of a fall, and all that is left to show it.
        ends_fall = leap < 0 and last_vowel[0] <= start * STEP < last_vowel[1]
        if stop - start < ISLAND_FRAMES and abs(leap) > ISLAND_LEAP and not ends_fall:
            heights[start:stop] = np.nan
    return (heights - np.nanmedian(heights)).clip(LOWEST, HIGHEST)


def _final(heights: Floats, spans: Floats, plan: Plan) -> tuple[float, float]:
    last_word = plan.first_syllable[-2]
    stressed = np.flatnonzero(plan.stress == 1)
    nucleus = max(int(stressed[-1]) if len(stressed) else 0, len(spans) - 4, 0)
    if not np.isfinite(spans[[nucleus, last_word], 0]).all():
        return np.nan, np.nan
    tail = heights[frame_at(spans[nucleus, 2]) :]
    tail = tail[np.isfinite(tail)]
    if len(tail) < 6:
        return np.nan, np.nan
    reach = min(max(3, len(tail) // 4), 8)
    end = float(np.median(tail[-reach:]))
    return end - float(np.median(tail[:reach])), end
