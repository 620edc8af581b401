"""Train Wei et al.'s tone HMMs for each normalisation, and set each threshold."""

import json
from contextlib import suppress
from typing import get_args

import numpy as np

from lab.corpora.zh_natives import ERROR_RATE, Split, utterances
from lab.corpora.zh_tones import spoken
from rig import rooms
from tutor.errors import PitchlineError
from tutor.mandarin.hearing.listener import Hearing, listen
from tutor.mandarin.judging import wei

STANDARD_SPEAKER = "yue_tan"
MIXTURES = 2
SYLLABLES_PER_SPEAKER = 500


def _heard(split: Split, budget: float) -> dict[str, list[Hearing]]:
    rng = np.random.default_rng(0)
    corpus = utterances("zh-syllables", budget, split)
    heard: dict[str, list[Hearing]] = {}
    for index in rng.permutation(len(corpus)):
        own = heard.setdefault(corpus[index].speaker, [])
        if len(own) < SYLLABLES_PER_SPEAKER:
            with suppress(PitchlineError):
                own.append(listen(rooms.padded(corpus[index].samples, 0.2, 0.2, rng), spoken(corpus[index])))
    return heard


def _labelled(heard: dict[str, list[Hearing]], normalize: wei.Normalization, standard: np.ndarray) -> list:
    return [
        (hearing.syllables[0].written, frames)
        for hearings in heard.values()
        for hearing, (frames,) in zip(hearings, wei.observations(hearings, normalize, standard), strict=True)
        if len(frames) >= wei.HMM_STATES
    ]


def _tone_hmm(sequences: list[np.ndarray]) -> dict[str, list]:
    """Baum-Welch from an even split of every syllable over the states."""
    states = wei.HMM_STATES
    parts = [
        np.vstack([np.array_split(frames, states)[state] for frames in sequences]) for state in range(states)
    ]
    transitions = 0.9 * np.eye(states) + 0.1 * np.eye(states, k=1)
    transitions[-1, -1] = 1
    start = {
        "startprob_": np.eye(states)[0],
        "transmat_": transitions,
        "weights_": np.full((states, MIXTURES), 1 / MIXTURES),
        "means_": [[np.median(part, axis=0)] * MIXTURES for part in parts],
        # One narrow and one wide Gaussian: the wide one takes the tracker's slips.
        "covars_": [np.outer(np.geomspace(0.3, 2, MIXTURES), part.var(axis=0)) for part in parts],
    }
    hmm = wei.tone_hmm(start, n_iter=6, params="tmcw")
    hmm.fit(np.vstack(sequences), list(map(len, sequences)))
    return {name: getattr(hmm, name).tolist() for name in wei.HMM_PARAMETERS}


def _best_threshold(tones: np.ndarray, posteriors: np.ndarray) -> float:
    """The threshold with the highest expected CC when `ERROR_RATE` of the prompts name another tone."""
    own = np.eye(4, dtype=bool)[tones - 1]

    def expected_cc(threshold: float) -> float:
        caught = ERROR_RATE * np.mean(posteriors[~own] < threshold)
        alarms = (1 - ERROR_RATE) * np.mean(posteriors[own] < threshold)
        return caught / np.sqrt(ERROR_RATE * (caught + alarms) + 1e-12)

    return float(max(np.geomspace(1e-30, 0.5, 120), key=expected_cc))


def trained(budget: float) -> bytes:
    training = _heard("train", budget) | _heard("tune", budget)
    standard = np.quantile(wei.voiced_hertz(training[STANDARD_SPEAKER]), wei.CDF_POINTS)
    stored: dict = {"standard": standard.tolist()}
    for normalize in get_args(wei.Normalization):
        examples = _labelled(training, normalize, standard)
        tones = [_tone_hmm([frames for tone, frames in examples if tone == wanted]) for wanted in range(1, 5)]
        hmms = [wei.tone_hmm(parameters) for parameters in tones]
        posteriors = np.array([wei.posterior(hmms, frames) for _, frames in examples])
        threshold = _best_threshold(np.array([tone for tone, _ in examples]), posteriors)
        stored[normalize] = {"tones": tones, "threshold": threshold}
        print(normalize, f"threshold {threshold:.2g}", flush=True)
    return json.dumps(stored).encode()
