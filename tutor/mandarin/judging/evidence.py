"""What a take shows about each syllable's tone, and where it shows too little."""

import numpy as np

from tutor.mandarin.calibration import Bounds, calibration, setting_of
from tutor.mandarin.hearing.acoustics import softmax
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.advice import advice_for
from tutor.mandarin.judging.clues import expected_tones, prompted_tones, tone_clues
from tutor.mandarin.judging.verdicts import ToneEvidence
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import Message, say
from tutor.speech.profile import VoiceProfile
from tutor.speech.track import Floats
from tutor.speech.verdicts import Verdict

# How far off the register may be when it is a mere guess.
_REGISTER_DOUBT_SEMITONES = 4.0
_LEAST_PITCH_FRAMES = 2


def tone_probabilities(hearing: Hearing, profile: VoiceProfile, shift: float = 0.0) -> Floats:
    """Shape (syllables said, 6): no tone, then tones 1 to 5. `shift` is as for `tone_clues`."""
    weights = calibration()[setting_of(len(hearing.syllables))].weights
    clues = tone_clues(hearing, profile, shift)
    return softmax(np.sum([weights[name] * clue for name, clue in clues.items()], axis=0))


def _why_unjudged(hearing: Hearing, row: int, expected: tuple[int, ...], heard: int) -> Message | None:
    if expected == (NEUTRAL,) and len(hearing.said) == 1:
        return say("A neutral tone takes its pitch from the syllable before, so alone it cannot be judged.")
    start, _, end = hearing.spans[row]
    if hearing.pitch.voiced[start:end].sum() < _LEAST_PITCH_FRAMES and not (
        heard == 3 and hearing.creaks[row]
    ):
        return say("No pitch was heard in this syllable. Say it aloud, with your full voice.")
    return None


def _verdict(bounds: Bounds, supports: list[float]) -> Verdict:
    """From the support in the likeliest register, and then in the others that the voice may have."""
    own, *others = map(bounds.verdict, supports)
    in_doubt = "wrong" in others if own == "right" else any(each != "wrong" for each in others)
    return "unsure" if in_doubt else own


def evidence_of(hearing: Hearing, profile: VoiceProfile, probabilities: Floats) -> list[ToneEvidence]:
    """For each syllable said."""
    levels, prompted = calibration()[setting_of(len(hearing.syllables))].tones, prompted_tones(hearing)
    register = profile.register if profile.known else hearing.timbre
    doubt = _REGISTER_DOUBT_SEMITONES * (1 - profile.certainty)
    opinions = [probabilities, *(tone_probabilities(hearing, profile, shift) for shift in (-doubt, doubt))]
    supports = (np.array(opinions) * prompted).sum(axis=2).clip(0, 1).T.tolist()

    def of(row: int, expected: tuple[int, ...]) -> ToneEvidence:
        chances = tuple(probabilities[row].tolist())
        if why := _why_unjudged(hearing, row, expected, int(probabilities[row].argmax())):
            return ToneEvidence(chances, None, dict.fromkeys(levels, "unsure"), why)
        verdicts = {level: _verdict(bounds, supports[row]) for level, bounds in levels.items()}
        advice = advice_for(expected[0], hearing.contours, row, register)
        return ToneEvidence(
            chances, supports[row][0], verdicts, advice if "wrong" in verdicts.values() else None
        )

    return [of(row, expected) for row, expected in enumerate(expected_tones(hearing))]
