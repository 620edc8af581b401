"""Tone verdicts for a take that has been listened to."""

from collections.abc import Iterable

import numpy as np

from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.advice import advice_for
from tutor.mandarin.judging.evidence import expected_tones, supports_of, tone_probabilities
from tutor.mandarin.judging.verdicts import Strictness, SyllableVerdict, ToneGrade, verdict_for
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats

NO_TONE = 0  # the network's class for a contour that is none of the tones
NEW_VOICE = VoiceProfile()
_RUNNING_SPEECH_SYLLABLES = 5
_LEARN_FROM_SUPPORT = 0.6
# A timbre this many semitones from the profile's register is another person at the microphone.
_ANOTHER_VOICE = 8.5


def _refined(profile: VoiceProfile, hearing: Hearing, probabilities: Floats) -> VoiceProfile:
    if len(hearing.said) >= _RUNNING_SPEECH_SYLLABLES and np.ptp(probabilities.argmax(axis=1)) > 0:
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


def unheard(hearing: Hearing) -> list[SyllableVerdict]:
    """Every syllable as if it had been left out, for a judge to overwrite those that were said."""
    advice = say("This syllable was not heard.")
    return [
        SyllableVerdict(syllable, syllable.tones, None, "unsure", 0.0, None, None, advice, None)
        for syllable in hearing.syllables
    ]


def judge(hearing: Hearing, profile: VoiceProfile, *, strictness: Strictness = "standard") -> ToneGrade:
    if abs(hearing.timbre - profile.register) > _ANOTHER_VOICE:
        profile = NEW_VOICE
    probabilities = tone_probabilities(hearing, profile)
    verdicts, supports = unheard(hearing), supports_of(hearing, profile, probabilities)
    register = profile.register if profile.known else hearing.timbre
    for row, (index, expected) in enumerate(zip(hearing.said, expected_tones(hearing), strict=True)):
        chances, support, advice = probabilities[row], supports[row], None
        if expected == (NEUTRAL,) and len(hearing.said) == 1:
            support = None
            advice = say(
                "A neutral tone takes its pitch from the syllable before, so alone it cannot be judged."
            )
        verdict = verdict_for(support, strictness, len(hearing.syllables))
        candidates = [
            tone
            for tone in range(len(chances))
            if verdict == "unsure" or (tone in expected) == (verdict == "right")
        ]
        heard = max(candidates, key=chances.__getitem__)
        if verdict == "wrong":
            advice = advice_for(expected[0], hearing.contours, row, register)
        start, _, end = (hearing.spans[row] * STEP).tolist()
        verdicts[index] = SyllableVerdict(
            syllable=hearing.syllables[index],
            expected=expected,
            heard=None if heard == NO_TONE else heard,
            verdict=verdict,
            confidence=float(chances[heard]),
            start=start,
            end=end,
            advice=advice,
            support=support,
        )
    refined = _refined(profile, hearing, probabilities)
    return ToneGrade(
        tuple(verdicts), hearing.pitch, refined if refined.known else refined.with_register(register)
    )
