"""How much of each fault a take's syllables have, and in what setting. `tips.py` says what is too much."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from tutor.mandarin.calibration import LONGEST_WORD
from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.shape import HEAVY_SHARE, SLIGHT, Shape, shape_of
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.profile import SEMITONES_PER_LEVEL, TYPICAL, VoiceProfile
from tutor.speech.track import STEP, Floats, semitones

Fault = Literal["full_dip", "dip", "high_start", "shallow_fall", "heavy", "break"]
Style = Literal["word", "sentence"]

_PAUSE_SECONDS = 0.15
_LEAST_VOICE_SECONDS = 0.06
# A quicker syllable leaves its fall to the next one.
_LEAST_FALL_SECONDS = 0.12
_NEAR = 4  # syllables either side
_TONE_LEVELS = TYPICAL.mean(axis=1)
_SILENT_DB = 20.0
# A consonant jolts the pitch for this share of a syllable.
_JOLT = 0.12

# Whatever natives do, a tip's words would be untrue of less than these.
_REGISTER_DOUBT = 2.5  # semitones, where the register is only guessed
_HALF_FALL = 2 * SEMITONES_PER_LEVEL
_HEAVY_SHARE_IF_LAST = 0.6  # since a last syllable fades anyway
_BREAK_SECONDS = 0.04


@dataclass(frozen=True)
class Reading:
    fault: Fault
    row: int  # among the syllables said; a break follows its row
    size: float  # greater is worse
    audible: bool
    setting: Mapping[str, float]  # what else makes a native's size vary


def style_of(hearing: Hearing) -> Style:
    return "word" if len(hearing.syllables) <= LONGEST_WORD else "sentence"


def readings_of(hearing: Hearing, expected: Sequence[tuple[int, ...]], voice: VoiceProfile) -> list[Reading]:
    """`expected` holds the tones that count as right on each syllable said."""
    take = _Take(hearing, expected, voice)
    return [reading for row in range(len(expected)) for reading in take.readings(row)]


@dataclass(frozen=True, eq=False)
class _Take:
    hearing: Hearing
    expected: Sequence[tuple[int, ...]]
    voice: VoiceProfile

    def readings(self, row: int) -> Iterator[Reading]:
        if self._runs_on(row) and not self._is_drill(row):
            yield self._break(row)
        tone, *others = self.expected[row]
        if tone == NEUTRAL and row and self._full_near(row):
            yield self._heavy(row)
        # Where two tones are right, the fault of one may be the shape of the other.
        if tone in (1, NEUTRAL) or others:
            return
        shape = shape_of(self.hearing.contours, row, self._register)
        if shape.seconds < _LEAST_VOICE_SECONDS:
            return
        if tone == 2:
            if not self._glides_down_to(row):
                yield self._dip(row, shape)
            yield self._high_start(row, shape)
        elif tone == 3 and (self._tone_after(row) or self._inside_word(row)):
            setting = {
                "glides_on": self._starts_voiced(row + 1),
                "before_high": self._tone_after(row) in (1, 4),
            }
            yield Reading("full_dip", row, shape.rise, shape.rise > SLIGHT, setting)
        elif tone == 4 and not shape.creaks and shape.seconds >= _LEAST_FALL_SECONDS:
            yield self._shallow_fall(row, shape)

    def _dip(self, row: int, shape: Shape) -> Reading:
        contours, before = self.hearing.contours, self._tone_before(row)
        carried = min(max(contours.pitch[row - 1, -1] - self._register, 0), 6) if before else 0
        voiced_through = contours.voicing[row, :ONSET_POINTS].min() > 0.5
        setting = {
            "first": not before,
            "after_high": before in (1, 2),
            "carried": float(carried * voiced_through),
            "jolted": not self._starts_voiced(row),
            "length": self._length(row),
        }
        size = min(shape.dip(_JOLT), 0.7 * shape.rise)
        return Reading("dip", row, size, shape.is_dipped, setting)

    def _high_start(self, row: int, shape: Shape) -> Reading:
        near, before, doubt = self._full_near(row), self._tone_before(row), 1 - self.voice.certainty
        tones = [self.expected[each][0] for each in near]
        raised = np.sum(self._levels[near] - self._register - _TONE_LEVELS[tones]) / (len(near) + 1)
        setting = {
            "first": not before,
            "after_high": before in (1, 2),
            "others_raised": float(np.clip(raised, -4, 4)),
            "length": self._length(row),
            "doubt": doubt,
        }
        return Reading("high_start", row, shape.lowest, shape.lowest > _REGISTER_DOUBT * doubt, setting)

    def _shallow_fall(self, row: int, shape: Shape) -> Reading:
        before, after = self._tone_before(row), self._tone_after(row)
        # A neutral tone finishes the fall for it, and before a fourth tone it is taught to fall half way.
        onward = shape.highest + self._register - self._levels[row + 1] if after == NEUTRAL else 0
        fall, cut_short = max(shape.fall, onward), after in (4, NEUTRAL)
        setting = {
            "last": not after,
            "cut_short": cut_short,
            "after_low": before == 3,
            "after_fall": before == 4,
            "length": self._length(row),
            "doubt": 1 - self.voice.certainty,
        }
        enough = min(self._width, 1) * _HALF_FALL / (2 if cut_short else 1)
        return Reading("shallow_fall", row, -fall / self._width, fall < enough, setting)

    def _heavy(self, row: int) -> Reading:
        full = float(np.median(self._heaviness[self._full_near(row)]))
        share = (self._heaviness[row] + 1e-6) / (full + 1e-6)
        last = not self._tone_after(row)
        setting = {
            "last": last,
            "after_low": self._tone_before(row) == 3,
            "pace": np.log(min(max(full, 0.06), 0.25) / 0.15),
        }
        return Reading(
            "heavy", row, np.log(share), share > (_HEAVY_SHARE_IF_LAST if last else HEAVY_SHARE), setting
        )

    def _break(self, row: int) -> Reading:
        """The silence between two vowels, some of which is the consonant's own."""
        loudness, contours = self.hearing.pitch.loudness_db, self.hearing.contours
        first, second = (
            onset + loudness[onset:end].argmax() for _, onset, end in self.hearing.spans[row : row + 2]
        )
        floor = min(loudness[first], loudness[second]) - _SILENT_DB
        # Noise can fill a silence that the aligner still finds.
        seconds = float(
            max(np.count_nonzero(loudness[first:second] < floor) * STEP, contours.seconds[row + 1, 0])
        )
        _, _, stop, aspirate, fricative, *_ = contours.sounds[row + 1]
        slowness = min(float(contours.seconds[row : row + 2, 2].mean()), 0.25)
        setting = {
            "stop": stop * slowness,
            "aspirate": aspirate * slowness,
            "fricative": fricative * slowness,
        }
        return Reading("break", row, seconds, seconds >= _BREAK_SECONDS, setting)

    def _syllable(self, row: int) -> Syllable:
        return self.hearing.syllables[self.hearing.said[row]]

    def _runs_on(self, row: int) -> bool:
        """Whether the text goes on without punctuation, and its next syllable was said."""
        said = self.hearing.said
        return row + 1 < len(said) and said[row + 1] == said[row] + 1 and not self._syllable(row).ends_phrase

    def _inside_word(self, row: int) -> bool:
        return self._runs_on(row) and not self._syllable(row + 1).starts_word

    def _is_drill(self, row: int) -> bool:
        """One syllable in several tones, as in mā má mǎ mà, is a list and no phrase."""
        this, following = self._syllable(row), self._syllable(row + 1)
        return this.base == following.base and following.written != NEUTRAL

    def _starts_voiced(self, row: int) -> bool:
        return bool(self.hearing.contours.sounds[row, :2].any())

    def _glides_down_to(self, row: int) -> bool:
        """After a high ending, with no consonant to hide it, anybody's voice is heard coming down."""
        if not (before := self._tone_before(row)) or not self._starts_voiced(row):
            return False
        still_high = self.hearing.contours.pitch[row - 1, -1] > self._register - 1
        return before in (1, 2) or (before != 3 and still_high)

    def _joined(self, row: int) -> bool:
        return self._runs_on(row) and self.hearing.contours.seconds[row + 1, 0] < _PAUSE_SECONDS

    def _tone_after(self, row: int) -> int | None:
        return self.expected[row + 1][0] if self._joined(row) else None

    def _tone_before(self, row: int) -> int | None:
        return self.expected[row - 1][0] if row and self._joined(row - 1) else None

    def _full_near(self, row: int) -> list[int]:
        near = range(max(0, row - _NEAR), min(len(self.expected), row + _NEAR + 1))
        return [each for each in near if each != row and self.expected[each][0] != NEUTRAL]

    def _length(self, row: int) -> float:
        """Held within natives' lengths, so that no limit runs wild on a very slow speaker."""
        return float(np.log(min(max(self.hearing.contours.seconds[row, 2], 0.08), 0.3) / 0.2))

    @property
    def _register(self) -> float:
        return self.voice.register if self.voice.known else self.hearing.timbre

    @cached_property
    def _width(self) -> float:
        """The speaker's range against the standard speaker's."""
        return float(np.ptp(semitones(self.voice.from_chao([1, 5])))) / (4 * SEMITONES_PER_LEVEL)

    @cached_property
    def _levels(self) -> Floats:
        return self.hearing.contours.level

    @cached_property
    def _heaviness(self) -> Floats:
        return self.hearing.contours.heaviness
