"""Learning a voice from a few seconds of ordinary speech, in any language."""

from dataclasses import dataclass

import numpy as np

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import TYPICAL, VoiceProfile, Witness, speech_witness
from tutor.speech.register import SPEECH
from tutor.speech.track import STEP, Floats, range_in_semitones, voiced_semitones

SECONDS = 6
_LEAST_VOICED_SECONDS = 1.2
_LEAST_SEMITONES = 1.5
_FLAT_SYLLABLES = 3.0


@dataclass(frozen=True, eq=False)
class Calibration:
    hertz: Floats  # of the speech
    profile: VoiceProfile  # the speaker's
    other_voice: bool  # the speaker is not the one whose settled profile it came with


def _flat_witness(hertz: Floats) -> Witness:
    """Someone who talks flatly still shows where their voice lies, and gets the standard range around it."""
    quantiles = TYPICAL[SPEECH] + np.median(voiced_semitones(hertz))
    return Witness(SPEECH, tuple(quantiles.tolist()), _FLAT_SYLLABLES)


def calibrate(samples: Samples, profile: VoiceProfile) -> Calibration:
    """A hum or a word or two would teach the wrong range, so they are refused."""
    pitch = track_pitch(samples)
    if pitch.voiced.sum() * STEP < _LEAST_VOICED_SECONDS:
        raise PitchlineError(
            say("That was too little speech. Keep talking until the recording stops."), "no_speech"
        )
    if range_in_semitones(pitch.hertz) < _LEAST_SEMITONES:
        raise PitchlineError(say("That stayed on one note. Talk as you would to a friend, and try again."))
    witness = speech_witness(pitch.hertz) or _flat_witness(pitch.hertz)
    other_voice = profile.rules_out(pitch.hertz)
    own = VoiceProfile() if other_voice else profile
    return Calibration(pitch.hertz, own.with_witnesses([witness]), other_voice)
