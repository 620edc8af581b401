"""The papers' three measures of agreement with a human judge. Each is NaN where it is undefined."""

import numpy as np
from numpy.typing import ArrayLike


def cross_correlation(a: ArrayLike, b: ArrayLike) -> float:
    """CC, equation 6 of Wei et al., between two judges. True (or 1) means that a tone was called wrong."""
    first, second = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    norms = np.linalg.norm(first) * np.linalg.norm(second)
    return float(first @ second / norms) if norms else float("nan")


def correlation(a: ArrayLike, b: ArrayLike) -> float:
    """Pearson's r."""
    first, second = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    if len(first) < 2 or np.ptp(first) == 0 or np.ptp(second) == 0:
        return float("nan")
    return float(np.corrcoef(first, second)[0, 1])


def equal_error_rate(positives: ArrayLike, negatives: ArrayLike) -> float:
    """The error, from 0 to 1, at the threshold that rejects as many positives as it accepts negatives.

    Positives are the scores that should be high. Between two thresholds the rates are interpolated.
    """
    good, bad = np.sort(np.asarray(positives, dtype=float)), np.sort(np.asarray(negatives, dtype=float))
    if not len(good) or not len(bad):
        return float("nan")
    thresholds = np.unique(np.concatenate([good, bad]))
    rejected = np.append(np.searchsorted(good, thresholds) / len(good), 1)
    accepted = np.append(1 - np.searchsorted(bad, thresholds) / len(bad), 0)
    return float(np.interp(0, rejected - accepted, rejected))
