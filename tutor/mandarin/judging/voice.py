"""Whose voice a Mandarin take is in, and what it teaches of that voice."""

from collections.abc import Iterable

import numpy as np

from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.evidence import expected_tones, tone_probabilities
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats

NEW_VOICE = VoiceProfile()
_RUNNING_SPEECH_SYLLABLES = 5
_LEARN_FROM_SUPPORT = 0.6
# A timbre this many semitones from the profile's register is another person at the microphone.
_ANOTHER_VOICE = 8.5


def _is_running_speech(hearing: Hearing, probabilities: Floats) -> bool:
    return len(hearing.said) >= _RUNNING_SPEECH_SYLLABLES and bool(np.ptp(probabilities.argmax(axis=1)) > 0)


def _refined(profile: VoiceProfile, hearing: Hearing, probabilities: Floats) -> VoiceProfile:
    if _is_running_speech(hearing, probabilities):
        return profile.with_speech(hearing.pitch.hertz)
    contours = hearing.contours
    for row, expected in enumerate(expected_tones(hearing)):
        tone = int(probabilities[row].argmax())
        voiced = contours.pitch[row, ONSET_POINTS:][contours.voicing[row, ONSET_POINTS:] > 0.5]
        # Only a tone said well shows where the speaker keeps that tone.
        if (
            tone in expected
            and tone != NEUTRAL
            and probabilities[row, tone] > _LEARN_FROM_SUPPORT
            and len(voiced)
        ):
            profile = profile.with_tone(tone, voiced)
    return profile


def learn_voice(hearings: Iterable[Hearing], profile: VoiceProfile = NEW_VOICE) -> VoiceProfile:
    for hearing in hearings:
        profile = _refined(profile, hearing, tone_probabilities(hearing, profile))
    return profile


def _sounds_like_another(hearing: Hearing, profile: VoiceProfile) -> bool:
    return abs(hearing.timbre - profile.register) > _ANOTHER_VOICE


def voice_to_judge_by(hearing: Hearing, profile: VoiceProfile) -> VoiceProfile:
    return NEW_VOICE if _sounds_like_another(hearing, profile) else profile


def voice_after(hearing: Hearing, profile: VoiceProfile, probabilities: Floats) -> tuple[VoiceProfile, bool]:
    """The speaker's profile after this take, and whether `profile` is settled and somebody else's."""
    other_voice = _sounds_like_another(hearing, profile)
    other_voice |= _is_running_speech(hearing, probabilities) and profile.rules_out(hearing.pitch.hertz)
    refined = _refined(NEW_VOICE if other_voice else profile, hearing, probabilities)
    refined = refined if refined.known else refined.with_register(hearing.timbre)
    return refined, other_voice and profile.settled
