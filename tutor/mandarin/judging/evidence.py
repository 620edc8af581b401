"""What a take shows about each syllable's tone, and where it shows too little."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.calibration import calibration
from tutor.mandarin.hearing.acoustics import softmax
from tutor.mandarin.hearing.contours import CLASSES, Contours, tone_input
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.advice import advice_for
from tutor.mandarin.judging.verdicts import ToneEvidence, support_for, verdicts_for
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say
from tutor.speech.models import bundled_network
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats

_PAUSE_SECONDS = 0.15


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
    """Credit for a syllable that is much lighter than the one before, at a neutral tone's height.

    The network knows neutral tones in words from few speakers, and takes others' for short full tones.
    """
    ratio, step = contours.heaviness[1:] / (contours.heaviness[:-1] + 1e-9), np.diff(contours.level)
    in_place = np.select([prompted[:-1, 3], prompted[:-1, 2]], [step > 0, True], step < 0)
    limits = calibration().evidence
    return np.append(0, np.interp(ratio, limits.light_to_full, (limits.light_credit, 0)) * in_place)


def expected_tones(hearing: Hearing) -> list[tuple[int, ...]]:
    """The tones that count as right on each syllable said: before a pause or a gap, sandhi is optional."""
    pauses = np.append(hearing.contours.seconds[1:, 0] >= _PAUSE_SECONDS, True)
    pauses[:-1] |= np.diff(hearing.said) > 1
    said = (hearing.syllables[index] for index in hearing.said)
    return [
        tuple(dict.fromkeys(syllable.tones + (syllable.tones_before_pause if pause else ())))
        for syllable, pause in zip(said, pauses, strict=True)
    ]


def evidence_of(hearing: Hearing, profile: VoiceProfile, probabilities: Floats) -> list[ToneEvidence]:
    """For each syllable said."""
    limits = calibration().evidence
    register = profile.register if profile.known else hearing.timbre

    @cache
    def in_other_registers() -> list[Floats]:
        doubt = limits.register_doubt_semitones * (1 - profile.certainty)
        return [tone_probabilities(hearing, profile, shift) for shift in (-doubt, doubt)]

    def of(row: int, expected: tuple[int, ...]) -> ToneEvidence:
        chances, support = tuple(probabilities[row].tolist()), support_for(probabilities[row], expected)
        if expected == (NEUTRAL,) and len(hearing.said) == 1:
            why = say(
                "A neutral tone takes its pitch from the syllable before, so alone it cannot be judged."
            )
            return ToneEvidence(chances, None, verdicts_for(None), why)
        # An even chance is no ground for praise, nor noise or a guess at the register for blame.
        if max(chances) < limits.least_clear and limits.ruled_out < support < limits.least_clear:
            return ToneEvidence(chances, None, verdicts_for(None))
        verdicts = verdicts_for(support, len(hearing.syllables))
        if verdicts["strict"] != "wrong":
            return ToneEvidence(chances, support, verdicts)
        at_best = max(support_for(other[row], expected) for other in in_other_registers())
        excused = at_best >= max(limits.arguable, limits.arguable_gain * support)
        excused |= hearing.snr_db < limits.noisy_db and support > limits.ruled_out
        found = ToneEvidence(
            chances, support, verdicts, advice_for(expected[0], hearing.contours, row, register)
        )
        return found.excused() if excused else found

    return [of(row, expected) for row, expected in enumerate(expected_tones(hearing))]
