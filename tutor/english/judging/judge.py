"""From what was heard to scores, marks and advice."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np

from tutor.english.hearing.hearing import Hearing, SentenceHearing
from tutor.english.hearing.template import Bank, Template
from tutor.english.judging.advice import advise, misread_words, wanted_ending
from tutor.english.judging.delivery import delivery_of
from tutor.english.judging.experts import expert_rating
from tutor.english.judging.huang_distances import dtw_distances, emd_distances
from tutor.english.judging.measures import measure, nearest_of
from tutor.english.judging.parts import feature_score, fused, parts_of, template_score
from tutor.english.judging.scores import Mark, Parts, Prosody, SentenceScore, unscored


@dataclass(frozen=True)
class _Judged:
    shown: SentenceScore
    credit: float  # its weight, times the share of its words that were read
    feature: float = 0.0
    template: float | None = None


def judge(hearing: Hearing, bank: Bank, weights: Sequence[float] = (), *, distances: bool = True) -> Prosody:
    """`weights` has a PRI weight for each sentence; with none, a sentence counts by its length.

    What was not read earns nothing, so leaving out a hard sentence never raises the total.
    """
    sizes = np.array([len(each.sentence.words) for each in hearing.sentences])
    weights = (
        weights
        if len(weights) == len(sizes) and sum(weights) > 0
        else np.round(sizes / sizes.mean(), 3).tolist()
    )
    judged = [
        _judged(each, bank.get(each.sentence.key, ()), weight, distances)
        for each, weight in zip(hearing.sentences, weights, strict=True)
    ]
    read = [each for each in judged if each.shown.parts]
    credits = np.array([each.credit for each in read]) + 1e-9
    earned = float(credits.sum() / sum(weights))

    def total(scores: Sequence[float | None]) -> float | None:
        known = np.array([score is not None for score in scores])
        return (
            round(earned * float(np.average(np.array(scores, dtype=float)[known], weights=credits[known])), 2)
            if known.any()
            else None
        )

    parts = np.average(
        [astuple(each.shown.parts) for each in read if each.shown.parts], axis=0, weights=credits
    )
    return Prosody(
        score=total([each.shown.score for each in read]) or 0.0,
        template_score=total([each.template for each in read]),
        feature_score=total([each.feature for each in read]) or 0.0,
        completeness=hearing.completeness,
        parts=Parts(*parts.round(2).tolist()),
        sentences=tuple(each.shown for each in judged),
    )


def _judged(
    hearing: SentenceHearing, templates: Sequence[Template], weight: float, distances: bool
) -> _Judged:
    shown = unscored(hearing, weight)
    if hearing.spoken is None:
        return _Judged(shown, 0.0)
    spoken, good = delivery_of(hearing.spoken), [delivery_of(template) for template in templates]
    stumbles = hearing.stray_seconds / (hearing.words_read + 1)

    alone = measure(spoken)
    parts = parts_of(alone, templates=0, wrong_ending=bool(wanted_ending(spoken, ())), stumbles=stumbles)
    feature, template = feature_score(expert_rating(hearing), parts.intonation, alone.pace), None
    if good:
        parts = parts_of(
            measure(spoken, good),
            templates=len(good),
            wrong_ending=bool(wanted_ending(spoken, good)),
            stumbles=stumbles,
        )
        template, nearest = template_score(parts), nearest_of(spoken, good)
        shown = replace(shown, nearest=nearest)
        if distances:
            pair = hearing.spoken, [templates[nearest]]
            shown = replace(shown, dtw=float(dtw_distances(*pair)[0]), emd=float(emd_distances(*pair)[0]))

    misread = misread_words(hearing)
    advice = advise(spoken, good, misread)
    marks: dict[int, Mark] = dict.fromkeys(hearing.repeated, "repeated")
    marks |= dict.fromkeys(misread, "misread")
    marks |= {
        each.word: each.kind
        for each in advice
        if each.word is not None and each.kind not in ("monotone", "rushed")
    }
    words = tuple(replace(word, mark=word.mark or marks.get(place)) for place, word in enumerate(shown.words))
    shown = replace(shown, score=round(fused(feature, template), 2), parts=parts, words=words, advice=advice)
    return _Judged(shown, weight * hearing.words_read / len(words), feature, template)
