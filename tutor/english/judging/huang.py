"""Goodness of prosody as in Huang et al., "Exploring goodness of prosody by diverse matching templates"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tutor.english.hearing.hearing import Hearing
from tutor.english.hearing.template import Bank, Template
from tutor.english.judging.huang_distances import bounds_excesses, dtw_distances, emd_distances
from tutor.english.judging.huang_features import feature_score, huang_model
from tutor.english.judging.scores import Prosody, unscored
from tutor.speech.track import Floats

# The share of 100 points that is left at the usual distance between two native readers.
USUAL_SHARE = 0.85


@dataclass(frozen=True)
class Variant:
    """The defaults are the paper's best system."""

    fusion: Literal["min", "mean"] = "min"
    dtw_share: float = 0.13  # its alpha_s; the rest is EMD's
    template_share: float = 0.22  # its alpha_p; the rest is the feature score's
    bounds: bool = False  # Jia's baseline in place of DTW and EMD


BEST = Variant()


@dataclass(frozen=True, eq=False)
class Distances:
    """From one sentence to each of its templates."""

    dtw: Floats
    emd: Floats
    bounds: Floats

    @classmethod
    def between(cls, spoken: Template, templates: Sequence[Template]) -> Distances:
        return cls(
            *(measure(spoken, templates) for measure in (dtw_distances, emd_distances, bounds_excesses))
        )

    def balanced(self, variant: Variant) -> Floats:
        """DTW and EMD together, each in units of its usual size."""
        usual, share = huang_model().usual_distances, variant.dtw_share
        return share * self.dtw / usual["dtw"] + (1 - share) * self.emd / usual["emd"]

    def score(self, variant: Variant) -> float:
        if variant.bounds:
            distance = self.bounds[-1] / huang_model().usual_distances["bounds"]
        else:
            balanced = self.balanced(variant)
            distance = balanced.min() if variant.fusion == "min" else balanced.mean()
        return float(max(0, 100 - 100 * (1 - USUAL_SHARE) * distance))


def fused(template: float | None, feature: float, variant: Variant) -> float:
    share = variant.template_share
    return feature if template is None else share * template + (1 - share) * feature


def judge_huang(
    hearing: Hearing, bank: Bank, weights: Sequence[float] = (), *, variant: Variant = BEST
) -> Prosody:
    """`weights` are the sentences' PRI, equal if not given. The passage is scored on the sentences read."""
    if len(weights) != len(hearing.sentences):
        weights = [1.0] * len(hearing.sentences)
    sentences, features, matches = [], [], []
    for each, weight in zip(hearing.sentences, weights, strict=True):
        result = unscored(each, weight)
        if spoken := each.spoken:
            feature, match = feature_score(spoken), None
            if templates := bank.get(each.sentence.key):
                distances = Distances.between(spoken, templates)
                match, nearest = distances.score(variant), int(distances.balanced(variant).argmin())
                dtw, emd = float(distances.dtw[nearest]), float(distances.emd[nearest])
                result = replace(result, nearest=nearest, dtw=dtw, emd=emd)
                matches.append((match, weight))
            features.append((feature, weight))
            result = replace(result, score=fused(match, feature, variant))
        sentences.append(result)
    return Prosody(
        score=_weighted([(each.score, each.weight) for each in sentences if each.score is not None]),
        template_score=_weighted(matches) if matches else None,
        feature_score=_weighted(features),
        completeness=hearing.completeness,
        parts=None,
        sentences=tuple(sentences),
    )


def _weighted(pairs: list[tuple[float, float]]) -> float:
    scores, weights = zip(*pairs, strict=True)
    return float(np.average(scores, weights=weights if any(weights) else None))
