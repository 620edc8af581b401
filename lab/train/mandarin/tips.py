"""Fit how much of each fault natives have in each setting. A tip is for more than that."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.optimize import linprog

from lab.corpora.zh_natives import Utterance, utterances
from lab.measure.takes import Take, takes_of
from rig.rooms import padded
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.clues import expected_tones
from tutor.mandarin.judging.faults import Fault, Reading, Style, readings_of, style_of
from tutor.speech.profile import VoiceProfile

# The share of natives' syllables that may pass each limit. Some that are listed as neutral were said in
# full, one break is no tip, and in sentences many that pass are not ticked anyway.
SHARES: dict[Style, dict[Fault, float]] = {
    "word": {
        "full_dip": 0.03,
        "dip": 0.075,
        "high_start": 0.05,
        "shallow_fall": 0.12,
        "heavy": 0.17,
        "break": 0.15,
    },
    "sentence": {
        "full_dip": 0.08,
        "dip": 0.07,
        "high_start": 0.06,
        "shallow_fall": 0.14,
        "heavy": 0.15,
        "break": 0.2,
    },
}
_SAY = {"home": 2}  # learners' microphones and manner are most like these
_FULL_SAY_FROM = 200  # readings
_THINNING = {"zh-syllables": 5, "zh-words": 2, "zh-sentences": 3}  # a few limits need no more
_HEADER = "# How much of each fault natives have. Fitted by lab/train/mandarin/tips.py.\n"


def _kind_of(clip: Utterance) -> str:
    return "home" if clip.speaker.startswith("dsp") else clip.corpus


def _quantile_fit(design: np.ndarray, sizes: np.ndarray, weights: np.ndarray, quantile: float) -> np.ndarray:
    """Linear quantile regression, by its dual programme."""
    bounds = np.outer(weights / weights.mean(), [quantile - 1, quantile])
    return -linprog(-sizes, A_eq=design.T, b_eq=np.zeros(design.shape[1]), bounds=bounds).eqlin.marginals


def _entry(share: float, found: Sequence[tuple[str, Reading]]) -> str:
    """Each kind of recording has a fixed say, since a few studio voices said most of the words."""
    kinds, readings = zip(*found, strict=True)
    counts = Counter(kinds)
    weights = np.array([_SAY.get(kind, 1) / max(counts[kind], _FULL_SAY_FROM) for kind in kinds])
    design = np.array([[1, *each.setting.values()] for each in readings], dtype=float)
    sizes = np.array([each.size for each in readings], dtype=float)
    limit, median = (_quantile_fit(design, sizes, weights, each) for each in (1 - share, 0.5))
    spread = max(np.average(design @ (limit - median), weights=weights), 0.01)
    named = ", ".join(
        f"{name} = {value:z.3f}" for name, value in zip(readings[0].setting, limit[1:], strict=True)
    )
    return f"base = {limit[0]:z.3f}\nweights = {{ {named} }}\nspread = {spread:.3f}\n"


def _limits(takes: Sequence[Take]) -> bytes:
    """Each take counts twice: in a voice that is known, and as a first take."""
    by_speaker: dict[str, list[tuple[str, Hearing]]] = defaultdict(list)
    for take in takes:
        if take.hearing:
            by_speaker[take.clip.speaker].append((_kind_of(take.clip), take.hearing))
    found: dict[tuple[Style, Fault], list[tuple[str, Reading]]] = defaultdict(list)
    for own in by_speaker.values():
        known = VoiceProfile().with_speech(np.concatenate([hearing.pitch.hertz for _, hearing in own]))
        for kind, hearing in own:
            for voice in (known, VoiceProfile()):
                for reading in readings_of(hearing, expected_tones(hearing), voice):
                    found[style_of(hearing), reading.fault].append((kind, reading))
    entries = (
        f"[{style}.{fault}]\n{_entry(SHARES[style][fault], found[style, fault])}"
        for style, fault in sorted(found)
    )
    return "\n".join([_HEADER, *entries]).encode()


def fitted(budget: float) -> bytes:
    rng = np.random.default_rng(0)
    clips = [
        clip
        for corpus, every in _THINNING.items()
        for number, clip in enumerate(utterances(corpus, budget))
        if clip.split != "test" and (number % every == 0 or _kind_of(clip) == "home")
    ]
    return _limits(takes_of(clips, lambda clip: padded(clip.samples, 0.3, 0.3, rng)))
