"""Tone verdicts for a take that has been listened to."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.advice import advice_for
from tutor.mandarin.contours import CLASSES, ONSET_POINTS, Contours, tone_input
from tutor.mandarin.ear import softmax
from tutor.mandarin.hearing import Hearing
from tutor.mandarin.syllable import NEUTRAL
from tutor.mandarin.verdicts import Strictness, SyllableVerdict, ToneGrade, support_for, verdict_for
from tutor.messages import say
from tutor.speech.networks import bundled_network
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import STEP, Floats

NO_TONE = 0  # the network's class for a contour that is none of the tones
NEW_VOICE = VoiceProfile()
_RUNNING_SPEECH_SYLLABLES = 5
_PAUSE_SECONDS = 0.15
_LEARN_FROM_SUPPORT = 0.6
_LEAST_CLEAR, _ARGUABLE, _RULED_OUT = 0.4, 0.25, 0.05  # probabilities
_LIGHT_TO_FULL = 0.5, 0.85  # heaviness, against the syllable before
_REGISTER_DOUBT = 5.0  # semitones, with no profile
# A timbre this many semitones from the profile's register is another person at the microphone.
_ANOTHER_VOICE = 8.5


def tone_probabilities(hearing: Hearing, profile: VoiceProfile, shift: float = 0.0) -> Floats:
    """Shape (syllables said, 6): no tone, then tones 1 to 5. A full tone's own prompt plays no part.

    `shift` supposes the speaker's register to be that many semitones higher.
    """
    prompted = np.array([np.isin(range(CLASSES), tones) for tones in expected_tones(hearing)])
    guesses = [profile.register + shift, profile.certainty, hearing.timbre + shift]
    voice = np.outer(guesses, np.ones(len(hearing.said)))
    (logits,) = bundled_network("mandarin/tones.onnx").run(
        None, {"input": tone_input(hearing.contours, prompted, *voice)}
    )
    credit = (_lightness(hearing.contours, prompted) * prompted[:, NEUTRAL])[:, None]
    return softmax(logits) * (1 - credit) + credit * np.eye(CLASSES)[NEUTRAL]


def _lightness(contours: Contours, prompted: NDArray[np.bool_]) -> Floats:
    """Up to a half for a syllable that is much lighter than the one before, at a neutral tone's height.

    The network knows neutral tones in words from few speakers, and takes others' for short full tones.
    """
    ratio, step = contours.heaviness[1:] / (contours.heaviness[:-1] + 1e-9), np.diff(contours.level)
    in_place = np.select([prompted[:-1, 3], prompted[:-1, 2]], [step > 0, True], step < 0)
    return np.append(0, np.interp(ratio, _LIGHT_TO_FULL, (0.5, 0)) * in_place)


def expected_tones(hearing: Hearing) -> list[tuple[int, ...]]:
    """The tones that count as right on each syllable said: before a pause or a gap, sandhi is optional."""
    pauses = np.append(hearing.contours.seconds[1:, 0] >= _PAUSE_SECONDS, True)
    pauses[:-1] |= np.diff(hearing.said) > 1
    said = (hearing.syllables[index] for index in hearing.said)
    return [
        tuple(dict.fromkeys(syllable.tones + (syllable.tones_before_pause if pause else ())))
        for syllable, pause in zip(said, pauses, strict=True)
    ]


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


def _supports(hearing: Hearing, profile: VoiceProfile, probabilities: Floats) -> list[float | None]:
    """For each syllable said; None where the evidence is too thin for a verdict."""
    doubt = _REGISTER_DOUBT * (1 - profile.certainty)
    otherwise = [tone_probabilities(hearing, profile, shift) for shift in (-doubt, doubt)]
    supports: list[float | None] = []
    for row, expected in enumerate(expected_tones(hearing)):
        support = support_for(probabilities[row], expected)
        # An even chance is no ground for praise, nor a guess at the register for blame.
        murky = probabilities[row].max() < _LEAST_CLEAR and _RULED_OUT < support < _LEAST_CLEAR
        at_best = max(support_for(other[row], expected) for other in otherwise)
        hangs_on_register = verdict_for(support) == "wrong" and at_best >= max(_ARGUABLE, 4 * support)
        supports.append(None if murky or hangs_on_register else support)
    return supports


def judge(hearing: Hearing, profile: VoiceProfile, *, strictness: Strictness = "standard") -> ToneGrade:
    if abs(hearing.timbre - profile.register) > _ANOTHER_VOICE:
        profile = NEW_VOICE
    probabilities = tone_probabilities(hearing, profile)
    verdicts, supports = unheard(hearing), _supports(hearing, profile, probabilities)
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
