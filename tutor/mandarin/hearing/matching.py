"""Whether a take is the text, and which of its syllables were really said."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.mandarin.hearing.acoustics import Percept
from tutor.mandarin.hearing.aligner import FRAME, PAUSE, STRAY, Path, align
from tutor.mandarin.hearing.limits import matching_limits
from tutor.mandarin.hearing.phones import likeness
from tutor.speech.track import Floats

_MOST_FORCED_SYLLABLES = 4


def sound_scores(percept: Percept) -> Floats:
    """Log scores that forgive a near miss: vowels and consonants place a syllable, and are not graded."""
    return np.log(percept.states @ likeness())


def misfit(scores: Floats, path: Path, owner: int | None = None) -> float:
    """How far the text's sounds, or one syllable's, trail the likeliest ones, in nats a frame."""
    frames = np.flatnonzero(path.owner >= 0 if owner is None else path.owner == owner)
    shortfall = scores[frames].max(axis=1) - scores[frames, path.state[frames]]
    return float(shortfall.mean()) if len(frames) else np.inf


def _said(path: Path) -> int:
    return len(np.unique(path.owner[path.owner >= 0]))


def _without_squeezed(scores: Floats, path: Path) -> Path:
    owners, lengths = np.unique(path.owner[path.owner >= 0], return_counts=True)
    others = (lengths.sum() - lengths) / max(1, len(lengths) - 1)
    limits = matching_limits()
    short = owners[lengths < limits.squeezed_length * others]
    squeezed = [owner for owner in short if misfit(scores, path, owner) > limits.squeezed_misfit]
    return replace(path, owner=np.where(np.isin(path.owner, squeezed), PAUSE, path.owner))


def _is_this_text(scores: Floats, path: Path, count: int) -> bool:
    share, limits = _said(path) / count, matching_limits()
    if share < limits.least_share_said:
        return False
    stray_seconds, text_seconds = FRAME * np.sum(path.owner == STRAY), FRAME * np.sum(path.owner >= 0)
    room_for_stray = (
        limits.stray_seconds + limits.stray_per_second * text_seconds
    ) * share**limits.stray_share_power
    # Chance flatters a path that skips what does not fit.
    most_misfit = (limits.misfit + limits.short_misfit / np.sqrt(text_seconds)) * share
    most_misfit *= limits.lone_leeway if count == 1 else 1
    return bool(stray_seconds <= room_for_stray and misfit(scores, path) <= most_misfit)


def matching_path(scores: Floats, bases: Sequence[str]) -> Path | None:
    """The path through the syllables that were said. None when the take is some other text."""
    paths = [_without_squeezed(scores, align(scores, bases))]
    replaced = _said(paths[0]) < len(bases) and (paths[0].owner == STRAY).any()
    if replaced and len(bases) <= min(_MOST_FORCED_SYLLABLES, len(scores) // 4):
        # Stray speech in place of a syllable may be that syllable in a strong accent.
        paths.insert(0, _without_squeezed(scores, align(scores, bases, exact=True)))
    return next((path for path in paths if _is_this_text(scores, path, len(bases))), None)
