"""Whose voice a Mandarin take is in, and what it teaches of that voice."""

from collections.abc import Iterable

import numpy as np

from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.clues import expected_tones
from tutor.mandarin.judging.evidence import tone_probabilities
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.speech.profile import VoiceProfile, Witness, guess_witness, speech_witness, tone_witness
from tutor.speech.register import LEVEL_TONE
from tutor.speech.track import Floats

NEW_VOICE = VoiceProfile()
_RUNNING_SPEECH_SYLLABLES = 5
_LEARN_FROM_SUPPORT = 0.6
_LEVEL_SEMITONES = 0.7  # the most that a level pitch deviates
# In a level take, the timbre's guess is pulled this share of the way to the take's own pitch.
_TIMBRE_PULL = 0.45
_LEVEL_TIMBRE_OFFSET = 1.2  # semitones


def _voiced(hearing: Hearing, rows: int | slice = slice(None)) -> Floats:
    contours = hearing.contours
    return contours.pitch[rows, ONSET_POINTS:][contours.voicing[rows, ONSET_POINTS:] > 0.5]


def _is_level(pitch: Floats) -> bool:
    return len(pitch) > 0 and bool(pitch.std() < _LEVEL_SEMITONES)


def _timbre_guess(hearing: Hearing) -> float:
    """The register that the timbre suggests, whatever height a level take was said at."""
    if not _is_level(pitch := _voiced(hearing)):
        return hearing.timbre
    return (hearing.timbre - _TIMBRE_PULL * float(pitch.mean())) / (1 - _TIMBRE_PULL) + _LEVEL_TIMBRE_OFFSET


def _is_running_speech(hearing: Hearing, probabilities: Floats) -> bool:
    return len(hearing.said) >= _RUNNING_SPEECH_SYLLABLES and bool(np.ptp(probabilities.argmax(axis=1)) > 0)


def _witnesses(hearing: Hearing, probabilities: Floats) -> list[Witness]:
    found = [guess_witness(_timbre_guess(hearing))]
    if _is_running_speech(hearing, probabilities):
        return [*found, speech] if (speech := speech_witness(hearing.pitch.hertz)) else found
    for row, expected in enumerate(expected_tones(hearing)):
        tone, pitch = int(probabilities[row].argmax()), _voiced(hearing, row)
        said_well = tone in expected and tone != NEUTRAL and probabilities[row, tone] > _LEARN_FROM_SUPPORT
        if said_well and len(pitch):
            found.append(tone_witness(tone, pitch))
        # A wrong register must not silence the first tones that would correct it.
        elif LEVEL_TONE in expected and _is_level(pitch):
            found.append(tone_witness(LEVEL_TONE, pitch))
    return found


def learn_voice(hearings: Iterable[Hearing], profile: VoiceProfile = NEW_VOICE) -> VoiceProfile:
    """From one speaker's takes, whose order plays no part."""
    return profile.with_witnesses(
        witness for each in hearings for witness in _witnesses(each, tone_probabilities(each, profile))
    )


def _sounds_like_another(hearing: Hearing, profile: VoiceProfile) -> bool:
    return profile.is_far_from(hearing.timbre) and profile.is_far_from(_timbre_guess(hearing))


def voice_to_judge_by(hearing: Hearing, profile: VoiceProfile) -> VoiceProfile:
    return NEW_VOICE if _sounds_like_another(hearing, profile) else profile


def voice_after(hearing: Hearing, profile: VoiceProfile, probabilities: Floats) -> tuple[VoiceProfile, bool]:
    """The speaker's profile after this take, and whether `profile` is settled and somebody else's."""
    other_voice = _sounds_like_another(hearing, profile)
    other_voice |= _is_running_speech(hearing, probabilities) and profile.rules_out(hearing.pitch.hertz)
    refined = (NEW_VOICE if other_voice else profile).with_witnesses(_witnesses(hearing, probabilities))
    return refined, other_voice and profile.settled
