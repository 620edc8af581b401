"""Fit the weight of each clue to a tone, and the bounds between wrong, unsure and right."""

from collections.abc import Mapping

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit, logsumexp

from lab.train.mandarin.trials import Sets, ToneTrials, known_voices, sound_trials, tone_trials
from tutor.mandarin.calibration import Bounds, Scale, Setting
from tutor.mandarin.text.syllable import NEUTRAL
from tutor.speech.verdicts import Strictness

Costs = tuple[float, float]

# The say of each set: as right tones, and as wrong ones.
SAY: dict[Setting, dict[str, tuple[float, float]]] = {
    "syllable": {"lone": (3, 2), "rough": (1, 0.5), "flattened": (0, 0.7), "lowered": (0, 0.15)},
    "word": {"words": (2, 2), "lone": (0.3, 0.3), "learners": (0.5, 0.3), "neutral": (0.4, 0.2)},
    "sentence": {"sentences": (1, 1), "retoned": (0, 0.7), "learners": (1.5, 0.7)},
}
# What a point of false alarms costs against one of errors not caught, and a point of errors praised against
# one of right syllables not ticked. Errors count most alone, where beginners get most tones wrong.
TONE_COSTS: dict[Setting, Costs] = {"syllable": (0.9, 2.0), "word": (2.0, 1.3), "sentence": (7.7, 0.54)}
SOUND_COSTS: dict[Setting, Costs] = {"syllable": (1.7, 3.0), "word": (4.0, 2.0), "sentence": (11.0, 0.7)}
LENIENCY: dict[Strictness, float] = {"lenient": 2.5, "standard": 1.0, "strict": 0.36}
# The weights are pulled towards this share for the encoded network, hard where the trials have few voices.
# It has heard few voices say syllables alone, and doubts men's first tones there.
_ENCODED_AND_PULL: dict[Setting, tuple[float, float]] = {
    "syllable": (0.15, 0.05),
    "word": (0.5, 0.004),
    "sentence": (0.5, 0.004),
}
_ONLY_WEAKEN = ("noise", "quickness")
_MISLABELLED = 0.01
_SMOOTHING = 0.4  # of log odds
_HEADER = (
    b"# Fitted by lab/train/mandarin/calibration.py. Bounds are on a support: wrong below, right from.\n\n"
)


def _shares(wrong: np.ndarray, say: tuple[float, float]) -> np.ndarray:
    return np.where(wrong, say[1] / max(1, wrong.sum()), say[0] / max(1, (~wrong).sum()))


def _log_odds(trials: ToneTrials, weights: np.ndarray) -> np.ndarray:
    logits = trials.clues @ weights
    return logsumexp(logits, 1, trials.prompted) - logsumexp(logits, 1, ~trials.prompted)


def _weights(trials: ToneTrials, shares: np.ndarray, encoded: float, strength: float) -> np.ndarray:
    """Those by which the support best foretells whether a tone is right."""
    usual = np.array([{"contour": 1 - encoded, "encoded": encoded}.get(name, 0.0) for name in trials.names])
    pull = strength * trials.clues.var(axis=(0, 1)) + 0.002

    def loss(found: np.ndarray) -> float:
        *weights, trust = found
        chances = expit((_log_odds(trials, np.array(weights)) + trust) * np.where(trials.wrong, -1, 1))
        return -np.average(np.log(chances + _MISLABELLED), weights=shares) + pull @ (weights - usual) ** 2

    limits = [(None, 0 if name in _ONLY_WEAKEN else None) for name in (*trials.names, "trust")]
    return minimize(loss, [*usual, 1.0], bounds=limits).x[:-1]


def _bounds(
    log_odds: np.ndarray, wrong: np.ndarray, shares: np.ndarray, costs: Costs, leniency: float = 1.0
) -> Bounds:
    """Each where it costs least."""
    places = np.arange(-12, 3, 0.05)
    under = expit((places[:, None] - log_odds) / _SMOOTHING)
    right_under, wrong_under = (np.average(under[:, each], 1, shares[each]) for each in (~wrong, wrong))
    right_under *= leniency
    low = places[np.argmin(costs[0] * right_under - wrong_under)]
    high = places[np.argmin(right_under - costs[1] * wrong_under)]
    return Bounds(*(float(f"{expit(each):.3g}") for each in (min(low, high), high)))


def _tone_scale(sets: Mapping[str, ToneTrials], setting: Setting) -> tuple[dict, dict]:
    parts = [sets[name] for name in SAY[setting]]
    columns = zip(*(list(vars(part).values())[1:] for part in parts), strict=True)
    trials = ToneTrials(parts[0].names, *map(np.concatenate, columns))
    shares = np.concatenate([_shares(sets[name].wrong, say) for name, say in SAY[setting].items()])
    weights = _weights(trials, shares, *_ENCODED_AND_PULL[setting]).round(3)
    log_odds = _log_odds(trials, weights)
    bounds = {
        level: _bounds(log_odds, trials.wrong, shares, TONE_COSTS[setting], each)
        for level, each in LENIENCY.items()
    }
    return dict(zip(trials.names, weights.tolist(), strict=True)), bounds


def _sound_bounds(right: list[np.ndarray], planted: np.ndarray, setting: Setting) -> Bounds:
    """Each of the sets that are right has the same say."""
    log_odds = logit(np.concatenate([*right, planted]).clip(1e-12, 1 - 1e-12))
    shares = np.concatenate([np.full(len(each), 1 / len(each)) for each in (*right, planted)])
    wrong = np.arange(len(shares)) >= len(shares) - len(planted)
    return _bounds(log_odds, wrong, shares, SOUND_COSTS[setting])


def fitted(sets: Sets, without: str = "") -> bytes:
    """`without` names a learner to leave out, who can then be measured."""
    sets = {name: [take for take in takes if take.clip.speaker != without] for name, takes in sets.items()}
    rng = np.random.default_rng(0)
    voices = known_voices(
        [take for name in ("lone", "words", "sentences", "learners") for take in sets[name]]
    )
    names = dict.fromkeys(name for says in SAY.values() for name in says)
    tones = {name: tone_trials(sets[name], voices, rng) for name in names if name in sets}
    # The tuning speakers' words have no neutral tone, so those of their sentences stand in.
    tones["neutral"] = tones["sentences"].where(tones["sentences"].prompted[:, NEUTRAL])
    # Nobody has marked the learners' sounds. Taking them all as right errs towards silence.
    right = {
        name: sound_trials(sets[name], wrong=False)
        for name in ("lone", "rough", "words", "sentences", "learners")
    }
    sounds = {
        "syllable": (["lone", "rough"], "lone sounds"),
        "word": (["words", "learners"], "word sounds"),
        "sentence": (["sentences", "learners"], "sentence sounds"),
    }
    scales = {
        setting: Scale(
            *_tone_scale(tones, setting),
            _sound_bounds(
                [right[name] for name in natural], sound_trials(sets[planted], wrong=True), setting
            ),
        )
        for setting, (natural, planted) in sounds.items()
    }
    return _HEADER + msgspec.toml.encode(scales)
