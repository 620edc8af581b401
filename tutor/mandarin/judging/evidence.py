"""What a take shows about each syllable's tone, and where it shows too little."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.hearing.acoustics import softmax
from tutor.mandarin.hearing.contours import CLASSES, Contours, tone_input
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.verdicts import support_for, verdict_for
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.speech.networks import bundled_network
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats

_PAUSE_SECONDS = 0.15
_LEAST_CLEAR, _ARGUABLE, _RULED_OUT = 0.4, 0.25, 0.05  # probabilities
_LIGHT_TO_FULL = 0.5, 0.85  # heaviness, against the syllable before
_REGISTER_DOUBT = 5.0  # semitones, with no profile
_NOISY_DB = 18.0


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


def supports_of(hearing: Hearing, profile: VoiceProfile, probabilities: Floats) -> list[float | None]:
    """For each syllable said; None where the evidence is too thin for a verdict."""

    @cache
    def in_other_registers() -> list[Floats]:
        doubt = _REGISTER_DOUBT * (1 - profile.certainty)
        return [tone_probabilities(hearing, profile, shift) for shift in (-doubt, doubt)]

    supports: list[float | None] = []
    for row, expected in enumerate(expected_tones(hearing)):
        support = support_for(probabilities[row], expected)
        # An even chance is no ground for praise, nor noise or a guess at the register for blame.
        thin = probabilities[row].max() < _LEAST_CLEAR and _RULED_OUT < support < _LEAST_CLEAR
        if verdict_for(support, syllables=len(hearing.syllables)) == "wrong":
            at_best = max(support_for(other[row], expected) for other in in_other_registers())
            thin |= at_best >= max(_ARGUABLE, 4 * support)
            thin |= hearing.snr_db < _NOISY_DB and support > _RULED_OUT
        supports.append(None if thin else support)
    return supports
