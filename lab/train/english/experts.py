"""Fit the experts' rating by ridge regression."""

import numpy as np
from scipy import linalg

from lab.train.english.arrays import npz
from lab.train.english.hearings import Heard
from tutor.english.judging.experts import rating_features

RIDGE = 15_000.0
TIMING_SCALE = 8.0  # a timing feature is shrunk this much less than one of the encoder's
# The experts rated no natives. These anchor the top of the scale, and are our own labels.
NATIVE_RATING, NATIVE_WEIGHT = 9.8, 0.25
SAME_IN_ANY_ROOM = 2.0  # the weight on giving a degraded copy the rating of its original


def fitted(heard: list[Heard], without: int | None) -> bytes:
    used = [each for each in heard if each.sentence and each.fold != without]
    features = np.array([rating_features(each.sentence) for each in used], dtype=np.float32)
    ratings = np.array([each.rating for each in used])
    rated = np.isfinite(ratings)
    mean, scale = features[rated].mean(axis=0), features[rated].std(axis=0)
    scale[len(used[0].sentence.sound) :] /= TIMING_SCALE
    # The last column is the intercept, large enough to escape the shrinking.
    x = np.pad((features - mean) / scale, ((0, 0), (0, 1)), constant_values=100)
    y = np.where(rated, ratings, NATIVE_RATING).astype(np.float32)
    shares = np.where(rated, 1, NATIVE_WEIGHT).astype(np.float32)
    names = [(each.recording.speaker, each.recording.text) for each in used]
    originals = {name: row for row, name in enumerate(names) if not used[row].degraded}
    original = np.array([originals.get(name, row) for row, name in enumerate(names)])
    roots, copies = np.sqrt(shares)[:, None], original != np.arange(len(used))
    changes = (x - x[original])[copies] * roots[copies] * np.float32(SAME_IN_ANY_ROOM**0.5)
    rows = np.vstack([x * roots, changes])
    gram = rows.T @ rows + RIDGE * np.eye(rows.shape[1], dtype=np.float32)
    solved = linalg.cho_solve(linalg.cho_factor(gram), x.T @ (shares * y)).astype(float)
    weights = solved[:-1] / scale
    return npz(weights=weights, intercept=100 * solved[-1] - weights @ mean)
