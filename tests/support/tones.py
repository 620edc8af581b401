"""A real voice given any melody, by PSOLA."""

from functools import cache

import numpy as np

from rig.voice import gcin_syllable, in_a_room, quiet
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.resynthesis import resynthesize, slowed
from tutor.speech.track import from_semitones

REGISTER = 14.0
# Semitones from the register, at evenly spaced points.
TONES = {1: [4, 4], 2: [-1, -1, 2, 5], 3: [-2, -6, -7, -5, -1], 4: [6, 5, 0, -5]}


def profile():
    return VoiceProfile().with_speech(from_semitones(REGISTER + np.linspace(-5.5, 5.5, 600)))


@cache
def _carrier(zhuyin):
    samples = slowed(np.concatenate([quiet(0.05), gcin_syllable(zhuyin), quiet(0.05)]), 1.4)
    return samples, track_pitch(samples).hertz


def sung(contour, zhuyin="ㄅㄚ"):
    samples, hertz = _carrier(zhuyin)
    first, last = np.flatnonzero(np.isfinite(hertz))[[0, -1]]
    line = np.interp(np.arange(len(hertz)), np.linspace(first, last, len(contour)), contour)
    return resynthesize(samples, from_semitones(REGISTER + line), own_hertz=hertz)


def take(*parts):
    return in_a_room(quiet(0.3), *parts, quiet(0.3))
