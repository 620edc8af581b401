"""Fit the experts' rating by ridge regression: `assets/english/experts.npz`."""

from collections.abc import Sequence

import numpy as np
from scipy import linalg

from lab.train.english.hearings import Heard, heard
from lab.train.english.memory import remember_slow_steps
from tutor.english.judging.experts import EXPERTS_FILE, rating_features

RIDGE = 15_000.0
TIMING_SCALE = 8.0  # a timing feature is shrunk this much less than one of the encoder's
# The experts rated no natives. These anchor the top of the scale, and are our own labels.
NATIVE_RATING, NATIVE_WEIGHT = 9.8, 0.25
SAME_IN_ANY_ROOM = 2.0  # the weight on giving a degraded copy the rating of its original


class Table:
    """The features of every sentence, worked out once for any number of fits."""

    def __init__(self, sentences: Sequence[Heard]) -> None:
        self.sentences = [each for each in sentences if each.reading]
        features = np.array([rating_features(each.reading) for each in self.sentences], dtype=np.float32)
        ratings = np.array([each.rating for each in self.sentences])
        rated = np.isfinite(ratings)
        self.mean, self.scale = features[rated].mean(axis=0), features[rated].std(axis=0)
        self.scale[len(self.sentences[0].reading.sound) :] /= TIMING_SCALE
        # The last column is the intercept, large enough to escape the shrinking.
        self.x = np.pad((features - self.mean) / self.scale, ((0, 0), (0, 1)), constant_values=100)
        self.y = np.where(rated, ratings, NATIVE_RATING).astype(np.float32)
        self.weights = np.where(rated, 1, NATIVE_WEIGHT).astype(np.float32)
        originals = {
            (each.speaker, each.text): row for row, each in enumerate(self.sentences) if not each.degraded
        }
        self.original = np.array(
            [originals.get((each.speaker, each.text), row) for row, each in enumerate(self.sentences)]
        )

    def fit(self, without: frozenset[str] = frozenset()) -> dict[str, np.ndarray]:
        used = np.array([each.speaker not in without for each in self.sentences])
        roots = np.sqrt(self.weights)[:, None]
        copies = used & (self.original != np.arange(len(used)))
        changes = (self.x - self.x[self.original])[copies] * roots[copies] * np.float32(SAME_IN_ANY_ROOM**0.5)
        rows = np.vstack([(self.x * roots)[used], changes])
        gram = rows.T @ rows + RIDGE * np.eye(rows.shape[1], dtype=np.float32)
        solved = linalg.cho_solve(
            linalg.cho_factor(gram), self.x[used].T @ (self.weights * self.y)[used]
        ).astype(float)
        weights = solved[:-1] / self.scale
        return {"weights": weights, "intercept": 100 * solved[-1] - weights @ self.mean}


def main() -> None:
    remember_slow_steps()
    np.savez(EXPERTS_FILE, **Table(heard("en-learners") + heard("en-natives") + heard("synthetic")).fit())


if __name__ == "__main__":
    main()
