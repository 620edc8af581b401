"""Fit the reference contours: each tone between each pair of neighbours, from native speakers."""

import json
from itertools import product

import numpy as np

from lab.corpora.zh_natives import split_of
from lab.train.mandarin.examples import Examples, Heard
from tutor.mandarin.hearing.contours import ONSET_POINTS
from tutor.mandarin.speaking.reference import EDGE, context_key
from tutor.speech.profile import QUANTILES, VoiceProfile
from tutor.speech.track import from_semitones

LINE_POINTS = 16
NEIGHBOURS = range(6)
TEXTBOOK_VOICES = ("chen_wang", "yue_tan")


def _levels(examples: Examples) -> tuple[np.ndarray, np.ndarray]:
    """Each voiced part on its speaker's Chao scale, and whether it is clear enough to learn from."""
    pitch, voiced = examples.pitch[:, ONSET_POINTS:], examples.voicing[:, ONSET_POINTS:] > 0.5
    levels = np.zeros((len(examples), LINE_POINTS))
    for speaker in set(examples.speaker):
        own = np.flatnonzero((examples.speaker == speaker) & voiced.any(axis=1))
        profile = VoiceProfile().with_speech(from_semitones(pitch[own][voiced[own]]))
        # Studio voices are placed as a learner's is: by their tones said alone.
        if (alone := own[examples.take_size[own] == 1]).size:
            profile = VoiceProfile()
            for row in np.random.default_rng(0).permutation(alone):
                profile = profile.with_tone(int(examples.allowed[row].argmax()), pitch[row][voiced[row]])
        for row in own:
            first, last = np.flatnonzero(voiced[row])[[0, -1]]
            along = np.linspace(first, last, LINE_POINTS)
            levels[row] = profile.to_chao(from_semitones(np.interp(along, range(pitch.shape[1]), pitch[row])))
    return levels.clip(0.8, 5.3), (voiced.mean(axis=1) > 0.55) & (np.abs(np.diff(pitch)).max(axis=1) < 5)


def _design(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(before)), np.eye(6)[before], np.eye(6)[after]])


def _entry(line: np.ndarray, residuals: np.ndarray, seconds: float) -> dict:
    def smooth(values: np.ndarray) -> list[float]:
        return np.convolve(np.pad(values, 1, "edge"), [0.25, 0.5, 0.25], "valid").round(2).tolist()

    low, high = np.percentile(residuals - np.median(residuals, axis=0), [15, 85], axis=0)
    return {
        "line": smooth(line),
        "low": smooth(line + low),
        "high": smooth(line + high),
        "seconds": round(seconds, 2),
    }


def fitted(heard: Heard) -> bytes:
    examples = heard.examples
    trains = np.array([split_of(speaker) != "test" for speaker in examples.speaker])
    examples = examples.rows(trains & (examples.hardship == 0) & ~examples.remade)
    levels, clear = _levels(examples)
    tone = np.where(examples.allowed.sum(axis=1) == 1, examples.allowed.argmax(axis=1), -1)
    opens = examples.starts_take | (examples.seconds[:, 0] > 0.2)
    before, after = (
        np.where(opens, EDGE, np.roll(tone, 1)),
        np.where(np.roll(opens, -1), EDGE, np.roll(tone, -1)),
    )
    size, seconds = examples.take_size, examples.seconds[:, 1:].sum(axis=1)
    table = {}
    for wanted in range(1, 6):
        # Words are careful speech, as a learner's should be; sentences fill in the contexts that they lack.
        rows = clear & (tone == wanted) & (before >= 0) & (after >= 0) & (size > 1)
        design = np.column_stack([_design(before[rows], after[rows]), size[rows] > 4])
        quick = size[rows] > 4
        weighted = design * np.where(quick, 0.12 * np.sum(~quick) / np.sum(quick), 1)[:, None]
        targets = np.column_stack([levels[rows], np.log(seconds[rows])])
        fit = np.linalg.solve(weighted.T @ design + np.eye(design.shape[1]), weighted.T @ targets)
        residuals = (targets - design @ fit)[size[rows] <= 4, :-1]
        for left, right in product(NEIGHBOURS, NEIGHBOURS):
            *line, log_seconds = (_design(np.array([left]), np.array([right])) @ fit[:-1])[0]
            table[context_key(left, wanted, right)] = _entry(
                np.array(line), residuals, float(np.exp(log_seconds))
            )
        # Alone, the third tone is taught with its dip, which other voices lack or hide in creak.
        alone = (size == 1) & (tone == wanted) & np.isin(examples.speaker, TEXTBOOK_VOICES)
        if (alone & clear).any():
            line = np.median(levels[alone & clear], axis=0)
            typical = float(np.median(seconds[alone]))
            table[context_key(EDGE, wanted, EDGE)] = _entry(line, levels[alone & clear] - line, typical)
            quantiles = np.quantile(examples.pitch[alone & clear, ONSET_POINTS:], QUANTILES, axis=1)
            print(f"tone {wanted} quantiles, for the voice profile:", np.median(quantiles, axis=1).round(1))
    return json.dumps(table, separators=(",", ":")).encode()
