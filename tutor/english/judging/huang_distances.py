"""The distances of Huang et al. from a sentence to its templates: Momel-DTW, Fujisaki-EMD, Jia's bounds."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tutor.english.hearing.template import Template
from tutor.speech.dtw import dtw_cost
from tutor.speech.fujisaki import Commands
from tutor.speech.momel import stylized
from tutor.speech.track import STEP, Floats, bridged, semitones

AMPLITUDE_SCALE = 25.0
# The paper gives a phrase command "a constant" weight: ours is that of an accent of usual length.
PHRASE_WEIGHT = 0.2
_CONTOUR_STEP, _MOST_POINTS = 0.02, 1000


@lru_cache(maxsize=256)
def _contour(reading: Template) -> Floats:
    """The Momel spline in semitones about its mean. Where Momel finds no target, the pitch itself."""
    spline = stylized(reading.pitch.hertz)
    heights = np.nan_to_num(semitones(spline if np.isfinite(spline).all() else bridged(reading.pitch.hertz)))
    return heights - heights.mean()


def _times(reading: Template) -> Floats:
    return np.linspace(0, reading.duration, int(np.clip(reading.duration / _CONTOUR_STEP, 2, _MOST_POINTS)))


def _contour_at(reading: Template, times: Floats) -> Floats:
    return np.interp(times / STEP, np.arange(len(reading.hertz)), _contour(reading))


def dtw_distances(spoken: Template, templates: Sequence[Template]) -> Floats:
    """Semitones per point between the Momel splines, each template first scaled to the same length."""
    times = _times(spoken)
    scaled = [_contour_at(template, np.linspace(0, template.duration, len(times))) for template in templates]
    return dtw_cost(_contour_at(spoken, times), np.array(scaled)) / len(times)


def tempo_scale(spoken: Template, template: Template) -> float:
    """The template's time in words over the speaker's, counting the words that both have."""
    own, theirs = (np.sum(edges[1::2] - edges[::2]) for edges in template.anchors(spoken.word_times))
    return float(theirs / own) if own > 0 and theirs > 0 else 1.0


def clusters(commands: Commands, scale: float = 1.0) -> Floats:
    """Rows of time, scaled amplitude and weight. A voice with no commands is one empty phrase command."""
    phrases = [(scale * onset, AMPLITUDE_SCALE * size, PHRASE_WEIGHT) for onset, size in commands.phrases]
    accents = [
        (scale * (onset + offset) / 2, AMPLITUDE_SCALE * size, scale * (offset - onset))
        for onset, offset, size in commands.accents
        if offset > onset
    ]
    return np.array(phrases + accents or [(0, 0, PHRASE_WEIGHT)])


def earth_movers_distance(supply: Floats, demand: Floats) -> float:
    """Work over flow, when as much is moved as the lighter set of clusters holds."""
    from ot.partial import partial_wasserstein

    ground = np.linalg.norm(supply[:, None, :2] - demand[:, :2], axis=2)
    # POT refuses a mass that rounding has put above either total.
    mass = min(supply[:, 2].sum(), demand[:, 2].sum()) * (1 - 1e-9)
    flow = partial_wasserstein(supply[:, 2], demand[:, 2], ground, m=mass)
    return float((flow * ground).sum() / mass)


def emd_distances(spoken: Template, templates: Sequence[Template]) -> Floats:
    return np.array(
        [
            earth_movers_distance(
                clusters(each.commands), clusters(spoken.commands, tempo_scale(spoken, each))
            )
            for each in templates
        ]
    )


def bounds_excesses(spoken: Template, templates: Sequence[Template]) -> Floats:
    """Jia's baseline with the first 1, 2, … templates: the mean semitones outside their highest and lowest.

    The templates are laid under the sentence word by word.
    """
    times = _times(spoken)
    anchors = (template.anchors(spoken.word_times) for template in templates)
    laid = np.array(
        [
            _contour_at(template, np.interp(times, own, theirs) if len(own) else times)
            for template, (own, theirs) in zip(templates, anchors, strict=True)
        ]
    )
    contour = _contour_at(spoken, times)
    return np.abs(contour - contour.clip(np.minimum.accumulate(laid), np.maximum.accumulate(laid))).mean(
        axis=1
    )
