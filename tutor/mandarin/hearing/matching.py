"""Whether a take is the text, which attempt at it counts, and which of its syllables were really said."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from tutor.mandarin.hearing.acoustics import Percept
from tutor.mandarin.hearing.aligner import FRAME, SKIP_COST, STRAY, Path, align, align_attempts
from tutor.mandarin.hearing.limits import Doubts, matching_limit
from tutor.mandarin.hearing.nearness import Frames, Nearness
from tutor.mandarin.hearing.phones import likeness, states_of
from tutor.mandarin.text.confusions import confused_with, regional_forms
from tutor.speech.track import Floats

_MOST_FORCED_SYLLABLES = 4
_CONFUSED_COST, _SQUEEZED_MISFIT = 0.6, 2.0  # nats a frame
# One attempt against another: shares of its syllables and of its last final, and misfits.
_NEARLY_ALL, _CUT_SHORT = 0.8, 0.55
_WORSE, _MUCH_WORSE = 0.3, 1.0
_TRAILS_OFF = 9  # after this many syllables the last may be too weak to find
_MOST_CHATTER = 0.3  # seconds of other speech, beyond twice the counted attempt
_LONG = 4.0  # seconds: a strong accent fits no better for going on longer
_CLEARLY_BETTER = 6.0  # nats


@dataclass(frozen=True, eq=False)
class Match:
    """The attempt that counts."""

    path: Path
    scores: Floats
    doubts: Doubts
    other_attempts: Frames
    other_voice: Frames


def sound_scores(percept: Percept) -> Floats:
    """Log scores that forgive a near miss: here vowels and consonants only place a syllable."""
    return np.log(percept.states @ likeness())


@cache
def _stand_ins(base: str) -> frozenset[tuple[int, int]]:
    glides = ("wo", "ou") if base in ("o", "lo") else ()  # few speakers keep this rare vowel plain
    others = map(states_of, (*confused_with(base), *regional_forms(base), *glides))
    pairs = (pair for other in others for pair in zip(states_of(base)[::-1], other[::-1], strict=False))
    return frozenset(pair for pair in pairs if pair[0] != pair[1])


def text_scores(percept: Percept, bases: Sequence[str]) -> Floats:
    """`sound_scores`, with what learners say for this text's sounds as good as those: it is judged later."""
    heard = sound_scores(percept)
    scores = heard.copy()
    for wanted, other in frozenset().union(*map(_stand_ins, bases)):
        np.maximum(scores[:, wanted], heard[:, other] - _CONFUSED_COST, out=scores[:, wanted])
    return scores


def misfit(scores: Floats, path: Path, owner: int | None = None) -> float:
    """How far the text's sounds, or one syllable's, trail the likeliest ones, in nats a frame."""
    frames = np.flatnonzero(path.owner >= 0 if owner is None else path.owner == owner)
    shortfall = scores[frames].max(axis=1) - scores[frames, path.state[frames]]
    return float(shortfall.mean()) if len(frames) else np.inf


def _without_squeezed(scores: Floats, path: Path) -> Path:
    """A syllable much shorter than the others, that also fits badly, was squeezed in and never said."""
    owners, lengths = np.unique(path.owner[path.owner >= 0], return_counts=True)
    others = (lengths.sum() - lengths) / max(1, len(lengths) - 1)
    short = owners[2 * lengths < others]
    squeezed = [owner for owner in short if misfit(scores, path, owner) > _SQUEEZED_MISFIT]
    return path.without(np.isin(path.owner, squeezed))


def _falls_short(path: Path, other: Path, scores: Floats, nearness: Nearness) -> bool:
    """Whether, beside the other attempt, this one was broken off or is a noise something like the text."""
    end = other.said[-1]
    if len(path.said) < _NEARLY_ALL * len(other.said) or path.said[-1] < end - (end >= _TRAILS_OFF):
        return True
    if len(other.said) >= len(path.said) and misfit(scores, path) > misfit(scores, other) + _MUCH_WORSE:
        return True
    # Shortness alone may be the very correction: a fourth tone for a third, or a neutral one.
    own, others = (nearness.sounding((each.owner == end) & each.in_final) for each in (path, other))
    return 0 < own < _CUT_SHORT * others and misfit(scores, path, end) > misfit(scores, other, end) + _WORSE


def _weighed(scores: Floats, paths: Sequence[Path], count: int, nearness: Nearness) -> Match | None:
    paths = [nearness.near_part(_without_squeezed(scores, path)) for path in paths]
    attempts = [path for path in paths if len(path.said)]
    if not attempts:
        return None
    counted = attempts[0]
    for path in attempts[1:]:
        counted = counted if _falls_short(path, counted, scores, nearness) else path
    # Other words may pass for one attempt among many, so the take is weighed as a whole.
    lengths = np.array([np.count_nonzero(path.owner >= 0) for path in attempts])
    misfits = np.array([misfit(scores, path) for path in attempts])
    alike = misfits <= misfit(scores, counted) + _MUCH_WORSE
    text = lengths[alike].sum()
    owners = np.array([path.owner for path in paths])
    unexplained = (owners == STRAY).any(axis=0) | (nearness.as_near_as(counted) & (owners < 0).all(axis=0))
    stray = lengths[~alike].sum() + unexplained.sum()
    if 2 * len(counted.said) < count or FRAME * (stray - 2 * np.sum(counted.owner >= 0)) > _MOST_CHATTER:
        return None
    doubts = Doubts(
        misfit=np.average(misfits[alike], weights=lengths[alike]),
        left_out=1 - len(counted.said) / count,
        stray=np.log1p(stray / text),
        brevity=min(FRAME * text, _LONG) ** -0.5,
    )
    others = (owners >= 0).any(axis=0) & (counted.owner < 0)
    return Match(counted, scores, doubts, others, nearness.other_voice(counted) & ~others)


def _cost(found: Match) -> float:
    path = found.path
    return misfit(found.scores, path) * np.count_nonzero(path.owner >= 0) - SKIP_COST * len(path.said)


def candidates(percept: Percept, bases: Sequence[str]) -> list[Match]:
    """The ways in which the take might be this text, the one to prefer first."""
    nearness = Nearness(percept, len(bases))
    scores = nearness.forgiving(text_scores(percept, bases))

    def weighed(*paths: Path) -> list[Match]:
        return [found] if (found := _weighed(scores, paths, len(bases), nearness)) else []

    paths = align_attempts(scores, bases)
    found = weighed(*paths)
    if sum(len(bases) - 1 in path.owner for path in paths) > 1:
        return found
    if len(paths) > 1:
        # A stumble or a filler in mid-text can pass for a new beginning, but fits worse than the real one.
        paths = [align(scores, bases)]
        once = weighed(*paths)
        if found and (not once or _cost(found[0]) < _cost(once[0]) + _CLEARLY_BETTER):
            return found
        found = once
    if len(bases) <= min(_MOST_FORCED_SYLLABLES, len(scores) // 4):
        path = _without_squeezed(scores, paths[0])
        # Stray speech in place of a syllable may be that syllable in a strong accent.
        if len(path.said) < len(bases) and (path.owner == STRAY).any():
            return weighed(align(scores, bases, exact=True)) + found
    return found


def match(percept: Percept, bases: Sequence[str]) -> Match | None:
    """The nearest voice's last complete attempt, or else its fullest. None when the take is another text."""
    return next(
        (found for found in candidates(percept, bases) if matching_limit().allows(found.doubts)), None
    )
