"""Learning a voice from ten seconds of ordinary speech."""

from tutor.audio.samples import Samples
from tutor.errors import PitchlineError
from tutor.messages import say
from tutor.speech.pitch import track_pitch
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, range_in_semitones

_LEAST_VOICED_SECONDS = 2.0
_LEAST_SEMITONES = 2.5


def calibrate(samples: Samples, profile: VoiceProfile) -> VoiceProfile:
    """A hum or a few words would teach the wrong range, so they are refused."""
    pitch = track_pitch(samples)
    if pitch.voiced.sum() * STEP < _LEAST_VOICED_SECONDS:
        raise PitchlineError(
            say("That was too little speech. Keep talking until the recording stops."), "no_speech"
        )
    if range_in_semitones(pitch.hertz) < _LEAST_SEMITONES:
        raise PitchlineError(say("That stayed on one note. Talk as you would to a friend, and try again."))
    return profile.with_speech(pitch.hertz)
