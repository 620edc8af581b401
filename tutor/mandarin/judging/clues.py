"""The clues to each syllable's tone, for the calibration to weigh: two networks' opinions and slants."""

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.hearing.contours import CLASSES, Contours, tone_input
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.text.syllable import NEUTRAL, NONE_OF_THESE
from tutor.speech.models import bundled_network
from tutor.speech.profile import VoiceProfile
from tutor.speech.register import LEVEL_TONE
from tutor.speech.track import Floats

TONE_NETWORKS = CONTOUR_NETWORK, ENCODED_NETWORK = "mandarin/tones.onnx", "mandarin/encoded_tones.onnx"
_PAUSE_SECONDS = 0.15
# The scales on which clues are given: where each is 0, and where it is 1.
_CLEAN_TO_NOISY_DB, _FULL_TO_LIGHT, _SLOW_TO_QUICK_SECONDS = (30, 10), (0.85, 0.5), (0.2, 0.06)


def expected_tones(hearing: Hearing) -> list[tuple[int, ...]]:
    """The tones that count as right on each syllable said: before a pause or a gap, sandhi is optional."""
    pauses = np.append(hearing.contours.seconds[1:, 0] >= _PAUSE_SECONDS, True)
    pauses[:-1] |= np.diff(hearing.said) > 1
    said = (hearing.syllables[index] for index in hearing.said)
    return [
        tuple(dict.fromkeys(syllable.tones + (syllable.tones_before_pause if pause else ())))
        for syllable, pause in zip(said, pauses, strict=True)
    ]


def prompted_tones(hearing: Hearing) -> NDArray[np.bool_]:
    """`expected_tones`, in the shape (syllables said, CLASSES)."""
    return np.array([[tone in tones for tone in range(CLASSES)] for tones in expected_tones(hearing)])


def _along(values: Floats | float, scale: tuple[float, float]) -> Floats:
    return np.clip((np.asarray(values) - scale[0]) / (scale[1] - scale[0]), 0, 1).reshape(-1, 1)


def _lightness(contours: Contours, prompted: NDArray[np.bool_]) -> Floats:
    """Whether a syllable is much lighter than the one before, at a neutral tone's height.

    The networks know neutral tones in words from few speakers, and take others' for short full tones.
    """
    ratio, step = contours.heaviness[1:] / (contours.heaviness[:-1] + 1e-9), np.diff(contours.level)
    in_place = np.select([prompted[:-1, 3], prompted[:-1, 2]], [step > 0, True], step < 0)
    return _along(np.concatenate([[1], np.where(in_place, ratio, 1)]), _FULL_TO_LIGHT)


def _opinion(network: str, features: Floats) -> Floats:
    (logits,) = bundled_network(network).run(None, {"input": features})
    return logits - logits.max(axis=1, keepdims=True)


def tone_clues(hearing: Hearing, profile: VoiceProfile, shift: float = 0.0) -> dict[str, Floats]:
    """Each in the shape (syllables said, CLASSES). A full tone's own prompt plays no part.

    `shift` supposes the speaker's register to be that many semitones higher.
    """
    contours, prompted = hearing.contours, prompted_tones(hearing)
    guesses = [profile.register + shift, profile.certainty, hearing.timbre + shift]
    features = tone_input(contours, prompted, *np.outer(guesses, np.ones(len(prompted))))
    embedded = np.hstack([hearing.embeddings.reshape(len(features), -1), features], dtype=np.float32)
    contour, encoded = _opinion(CONTOUR_NETWORK, features), _opinion(ENCODED_NETWORK, embedded)
    both, only = (contour + encoded) / 2, np.eye(CLASSES)[:, None].repeat(len(features), axis=1)
    may_be_neutral = prompted[:, [NEUTRAL]]
    return {
        "contour": contour,
        "encoded": encoded,
        "noise": both * _along(hearing.snr_db, _CLEAN_TO_NOISY_DB),
        "quickness": both * _along(contours.seconds[:, 2], _SLOW_TO_QUICK_SECONDS),
        "no_tone": only[NONE_OF_THESE],
        "level_in_a_new_voice": only[LEVEL_TONE] * (profile.certainty == 0),
        "neutral_unasked": only[NEUTRAL] * ~may_be_neutral,
        "neutral_asked": only[NEUTRAL] * may_be_neutral,
        "lightness": only[NEUTRAL] * may_be_neutral * _lightness(contours, prompted),
    }
