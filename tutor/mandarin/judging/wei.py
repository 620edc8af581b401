"""Tone error detection as in Wei et al.: normalised F0, one HMM per tone, a threshold on the posterior."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np

from tutor.errors import PitchlineError
from tutor.mandarin.hearing.acoustics import softmax
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.judge import unjudged
from tutor.mandarin.judging.verdicts import ToneGrade
from tutor.mandarin.result import Normalization
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.messages import say
from tutor.speech.models import model_file
from tutor.speech.profile import VoiceProfile, match_cdf
from tutor.speech.track import Floats, bridged, filtered

if TYPE_CHECKING:
    from hmmlearn.hmm import GMMHMM

MODELS = model_file("mandarin/wei.json")
CDF_POINTS = np.linspace(0.01, 0.99, 50)
HMM_STATES = 4
NO_HMMLEARN = say(
    "For Mandarin, --method paper needs hmmlearn. Install a C++ compiler, then run “pip install hmmlearn” "
    "in Pitchline's environment. The standalone application has it already."
)
HMM_PARAMETERS = ("startprob_", "transmat_", "weights_", "means_", "covars_")
_DERIVATIVE = np.array([0.2, 0.1, 0, -0.1, -0.2])  # the regression over five frames that HTK uses


def voiced_hertz(hearings: Sequence[Hearing]) -> Floats:
    return np.concatenate([hearing.pitch.hertz[hearing.pitch.voiced] for hearing in hearings])


def observations(
    hearings: Sequence[Hearing], normalize: Normalization, standard: Floats
) -> list[list[Floats]]:
    """For one speaker's takes, each syllable's F0 with its two derivatives, shape (frames, 3).

    `standard` is the standard speaker's F0 at `CDF_POINTS`.
    """
    own = voiced_hertz(hearings)
    mean, deviation, quantiles = own.mean(), own.std() + 1e-6, np.quantile(own, CDF_POINTS)

    def normalized(hertz: Floats) -> Floats:
        match normalize:
            case "none":
                return hertz
            case "mean":
                return hertz - mean
            case "meanvar":
                return (hertz - mean) / deviation
            case "cdf":
                return match_cdf(hertz, quantiles, standard, standard[len(standard) // 2] / np.median(own))

    def features(hertz: Floats) -> Floats:
        voiced = np.flatnonzero(np.isfinite(hertz))
        if len(voiced) < 3:
            return np.empty((0, 3))
        f0 = normalized(bridged(hertz[voiced[0] : voiced[-1] + 1]))
        slope = filtered(f0, _DERIVATIVE)
        return np.column_stack([f0, slope, filtered(slope, _DERIVATIVE)])

    return [
        [features(hearing.pitch.hertz[onset:end]) for _, onset, end in hearing.spans] for hearing in hearings
    ]


def tone_hmm(parameters: dict[str, Any], **options: Any) -> GMMHMM:
    if not find_spec("hmmlearn"):
        raise PitchlineError(NO_HMMLEARN)
    from hmmlearn.hmm import GMMHMM

    hmm = GMMHMM(HMM_STATES, n_mix=len(parameters["weights_"][0]), init_params="", **options)
    for name in HMM_PARAMETERS:
        setattr(hmm, name, np.array(parameters[name]))
    return hmm


def posterior(hmms: Sequence[GMMHMM], frames: Floats) -> Floats:
    """Equation 4, with equal priors."""
    return softmax(np.array([hmm.score(frames) for hmm in hmms]))


@cache
def _trained(normalize: Normalization) -> tuple[list[GMMHMM], float, Floats]:
    stored = json.loads(MODELS.read_bytes())
    hmms = [tone_hmm(parameters) for parameters in stored[normalize]["tones"]]
    return hmms, stored[normalize]["threshold"], np.array(stored["standard"])


def judge_wei(hearings: Sequence[Hearing], *, normalize: Normalization = "cdf") -> list[ToneGrade]:
    """Grade one speaker's takes, normalised by all of them together.

    The paper has no neutral tone, so a syllable that may be neutral is `unsure`, as is one with no pitch.
    """
    if not hearings:
        return []
    hmms, threshold, standard = _trained(normalize)
    profile = VoiceProfile().with_speech(voiced_hertz(hearings))
    grades = []
    for hearing, sequences in zip(hearings, observations(hearings, normalize, standard), strict=True):
        verdicts = unjudged(hearing)
        for index, frames in zip(hearing.said, sequences, strict=True):
            expected = verdicts[index].expected
            if NEUTRAL in expected or not len(frames):
                continue
            chances = posterior(hmms, frames)
            support = float(sum(chances[tone - 1] for tone in expected))
            verdicts[index] = replace(
                verdicts[index],
                heard=int(chances.argmax()) + 1,
                verdict="right" if support >= threshold else "wrong",
                confidence=float(chances.max()),
                support=support,
            )
        grades.append(ToneGrade(tuple(verdicts), hearing.pitch, profile))
    return grades
