"""Contours whose Momel targets or Fujisaki commands are known, and how many of those were found."""

import json
from pathlib import Path

import numpy as np

from tutor.speech.fujisaki import Commands
from tutor.speech.momel import momel_targets
from tutor.speech.track import STEP, Floats


def momel_agreement(vectors: Path) -> tuple[int, int, int]:
    """Reference targets matched within 20 ms and 2%, reference targets, and our targets."""
    matched = expected = found = 0
    for line in vectors.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        ours, theirs = momel_targets(np.array(case["f0_hz"])), np.array(case["targets"])[:, None]
        near = (np.abs(ours[:, 0] - theirs[..., 0]) <= 0.02) & (
            np.abs(ours[:, 1] / theirs[..., 1] - 1) <= 0.02
        )
        matched, expected, found = matched + near.any(axis=1).sum(), expected + len(theirs), found + len(ours)
    return int(matched), expected, found


def known_contour(
    rng: np.random.Generator, *, tonal: bool = False, rough: bool = False
) -> tuple[Commands, Floats]:
    """Random commands for four seconds and their track; `rough` adds jitter and unvoiced gaps."""
    accents, at = [], rng.uniform(0.1, 0.3)
    while (end := at + rng.uniform(0.15, 0.4)) < 3.7:
        accents.append((at, end, rng.uniform(0.15, 0.5) * (rng.choice([-1, 1]) if tonal else 1)))
        at = end + rng.uniform(0.15, 0.5)
    phrases = (
        (rng.uniform(-0.3, -0.1), rng.uniform(0.3, 0.6)),
        (rng.uniform(1.5, 2.4), rng.uniform(0.2, 0.4)),
    )
    commands = Commands(rng.uniform(70, 220), phrases=phrases, accents=tuple(accents))
    hertz = commands.contour(np.arange(400) * STEP)
    if rough:
        hertz *= np.exp(rng.normal(0, 0.01, len(hertz)))
        for start in rng.integers(0, len(hertz), 10):
            hertz[start : start + 8] = np.nan
    return commands, hertz


def recovered(known: tuple, found: tuple, seconds: float) -> int:
    """How many known commands were found, with times within `seconds` and amplitude within 0.1."""
    limits = np.append(np.full(len(known[0]) - 1, seconds), 0.1)
    return sum(any((np.abs(np.subtract(one, other)) <= limits).all() for other in found) for one in known)
