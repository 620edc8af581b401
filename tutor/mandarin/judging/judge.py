"""Tone verdicts for a take that has been listened to."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.evidence import evidence_of, expected_tones, tone_probabilities
from tutor.mandarin.judging.verdicts import SyllableVerdict, ToneGrade, decide
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats
from tutor.speech.verdicts import Strictness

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


def unjudged(hearing: Hearing) -> list[SyllableVerdict]:
    """Every syllable, with its time and its expected tones if it was said, for a judge to add to."""
    advice = say("This syllable was not heard.")
    verdicts = [SyllableVerdict(syllable, syllable.tones, advice=advice) for syllable in hearing.syllables]
    for index, span, expected in zip(hearing.said, hearing.spans, expected_tones(hearing), strict=True):
        start, _, end = (span * STEP).tolist()
        verdicts[index] = SyllableVerdict(hearing.syllables[index], expected, start=start, end=end)
    return verdicts


def judge(hearing: Hearing, profile: VoiceProfile, *, strictness: Strictness = "standard") -> ToneGrade:
    other_voice = abs(hearing.timbre - profile.register) > _ANOTHER_VOICE
    voice = NEW_VOICE if other_voice else profile
    probabilities = tone_probabilities(hearing, voice)
    verdicts = unjudged(hearing)
    for index, evidence in zip(hearing.said, evidence_of(hearing, voice, probabilities), strict=True):
        verdicts[index] = decide(replace(verdicts[index], evidence=evidence), strictness)
    other_voice |= _is_running_speech(hearing, probabilities) and profile.rules_out(hearing.pitch.hertz)
    refined = _refined(NEW_VOICE if other_voice else profile, hearing, probabilities)
    refined = refined if refined.known else refined.with_register(hearing.timbre)
    return ToneGrade(tuple(verdicts), hearing.pitch, refined, other_voice and profile.settled)
