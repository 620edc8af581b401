"""Fit the usual delivery of a syllable to native and synthetic readings."""

import numpy as np
from sklearn.linear_model import LogisticRegression, Ridge

from lab.train.english.arrays import npz
from lab.train.english.hearings import Heard, clean
from tutor.english.judging.delivery import Delivery, centred, delivery_of
from tutor.english.judging.norms import melody_cues, syllable_features

# Two people count for as much as ten synthetic voices. The best learners show how else a melody may go.
HUMAN, SYNTHETIC, LEARNER = 4.0, 1.0, 1.0
BEST_LEARNERS = 8.6


def _ridge(features: list[np.ndarray], targets: list[np.ndarray], weights: list[float]) -> np.ndarray:
    x, y = np.concatenate(features), np.concatenate(targets)
    known = np.isfinite(y.reshape(len(y), -1)).all(axis=1)
    shares = np.repeat(weights, [len(each) for each in targets])
    return Ridge(30, fit_intercept=False).fit(x[known], y[known], shares[known]).coef_.T


def fitted(heard: list[Heard], without: int | None) -> bytes:
    def deliveries(corpus: str, least_rating: float | None = None) -> list[Delivery]:
        return [
            delivery_of(each.sentence.spoken)
            for each in clean(heard, corpus)
            if each.fold != without and (least_rating is None or each.rating >= least_rating)
        ]

    people, voices = deliveries("en-natives"), deliveries("synthetic")
    best = deliveries("en-learners", BEST_LEARNERS)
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
    return npz(
        lengths=lengths,
        loudness=_ridge([centred(x) for x in features], [centred(each.loudness) for each in good], weights),
        tones=_ridge(places, [each.tones / np.fmax(each.spread, 2) for each in good], weights),
        accents=_ridge(places, [each.accents for each in good], weights),
        melody=mirror.coef_[0],
    )
