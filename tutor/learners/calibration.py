"""Learning a voice from a few seconds of ordinary speech, in any language."""

from dataclasses import dataclass

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile, speech_witness
from tutor.speech.track import STEP, Floats

SECONDS = 6
_LEAST_VOICED_SECONDS = 1.2


@dataclass(frozen=True, eq=False)
class Calibration:
    hertz: Floats  # of the speech
    profile: VoiceProfile  # the speaker's
    other_voice: bool  # the speaker is not the one whose settled profile it came with


def calibrate(samples: Samples, profile: VoiceProfile) -> Calibration:
    """A hum or a word or two would teach the wrong range, so they are refused."""
    pitch = track_pitch(samples)
    if pitch.voiced.sum() * STEP < _LEAST_VOICED_SECONDS:
        raise PitchlineError(
            say("That was too little speech. Keep talking until the recording stops."), "no_speech"
        )
    if (witness := speech_witness(pitch.hertz)) is None:
        raise PitchlineError(say("That stayed on one note. Talk as you would to a friend, and try again."))
    other_voice = profile.rules_out(pitch.hertz)
    own = VoiceProfile() if other_voice else profile
    return Calibration(pitch.hertz, own.with_witnesses([witness]), other_voice)
