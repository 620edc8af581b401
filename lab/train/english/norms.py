"""Fit the usual delivery of a syllable to native and synthetic readings: `assets/english/norms.npz`."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

from lab.train.english.hearings import Heard, heard
from lab.train.english.memory import remember_slow_steps
from tutor.english.judging.delivery import Delivery, centred, delivery_of
from tutor.english.judging.norms import NORMS_FILE, melody_cues, syllable_features

# Two people count for as much as ten synthetic voices. The best learners show how else a melody may go.
HUMAN, SYNTHETIC, LEARNER = 4.0, 1.0, 1.0
BEST_LEARNERS = 8.6


def _ridge(features: list[np.ndarray], targets: list[np.ndarray], weights: list[float]) -> np.ndarray:
    x, y = np.concatenate(features), np.concatenate(targets)
    known = np.isfinite(y.reshape(len(y), -1)).all(axis=1)
    shares = np.repeat(weights, [len(each) for each in targets])
    return Ridge(30, fit_intercept=False).fit(x[known], y[known], shares[known]).coef_.T


def fit(
    natives: Sequence[Heard], synthetic: Sequence[Heard], learners: Sequence[Heard]
) -> dict[str, np.ndarray]:
    def deliveries(group: Sequence[Heard]) -> list[Delivery]:
        return [delivery_of(each.reading.spoken) for each in group if each.reading and not each.degraded]

    people, voices = deliveries(natives), deliveries(synthetic)
    best = deliveries([each for each in learners if each.rating >= BEST_LEARNERS])
    good, weights = people + voices, [HUMAN] * len(people) + [SYNTHETIC] * len(voices)
    features, places = [syllable_features(each.plan) for each in good], [each.plan.place for each in good]
    typical = np.nanmean(np.concatenate([each.lengths for each in good]), axis=0)
    lengths = _ridge(features, [each.lengths - typical for each in good], weights)
    lengths[0] += typical
    cues = np.array([melody_cues(each) for each in good + best])
    mirror = LogisticRegression(C=0.03, fit_intercept=False, max_iter=500)
    mirror.fit(
        np.vstack([cues, -cues]), np.repeat([1, 0], len(cues)), np.tile(weights + [LEARNER] * len(best), 2)
    )
    return {
        "lengths": lengths,
        "loudness": _ridge(
            [centred(x) for x in features], [centred(each.loudness) for each in good], weights
        ),
        "tones": _ridge(places, [each.tones / np.fmax(each.spread, 2) for each in good], weights),
        "accents": _ridge(places, [each.accents for each in good], weights),
        "melody": mirror.coef_[0],
    }


def main() -> None:
    remember_slow_steps()
    np.savez(NORMS_FILE, **fit(heard("en-natives"), heard("synthetic"), heard("en-learners")))


if __name__ == "__main__":
    main()
