"""The experiments of Huang et al. on en-passage: the equal error rate between natives and learners."""

from dataclasses import dataclass, replace

import numpy as np

from lab.corpora.en_passage import readers
from lab.options import parser_for
from lab.train.english.hearings import hearing_of
from tutor.classes.statistics import correlation, equal_error_rate
from tutor.english.hearing.template import Template
from tutor.english.judging.huang import BEST, Distances, Variant, fused
from tutor.english.judging.huang_distances import bounds_excesses, dtw_distances, emd_distances
from tutor.english.judging.huang_features import feature_score

# Set before measuring, by the rule of the bundled passages: 2 for a sentence with a list, 1 for a plain one.
PRI = (1.0, 2.0, 1.0, 1.0)
EQUAL = (1.0,) * len(PRI)
ORDERS = 10
TEMPLATES_ONLY = replace(BEST, template_share=1)


@dataclass(frozen=True)
class Heard:
    """One sentence of one reader. It has `Distances` for each order in which the templates are taken."""

    place: int
    feature: float
    distances: list[Distances]


def heard(place: int, spoken: Template, templates: list[Template], orders: list[np.ndarray]) -> Heard:
    dtw, emd = dtw_distances(spoken, templates), emd_distances(spoken, templates)
    distances = [
        Distances(dtw[order], emd[order], bounds_excesses(spoken, [templates[each] for each in order]))
        for order in orders
    ]
    return Heard(place, feature_score(spoken), distances)


def passage_score(sentences: list[Heard], variant: Variant, weights: tuple, count: int, order: int) -> float:
    """A refused reading scores 0."""
    scores = []
    for each in sentences:
        distances = Distances(*(values[:count] for values in vars(each.distances[order]).values()))
        scores.append(fused(distances.score(variant), each.feature, variant))
    return float(np.average(scores, weights=[weights[each.place] for each in sentences])) if scores else 0.0


def _spoken(group: str, budget: float) -> list[list[Template | None]]:
    hearings = [hearing_of(each.samples, each.text) for each in readers(group, budget)]
    return [[each.spoken for each in hearing.sentences] if hearing else [] for hearing in hearings]


def main(budget: float) -> None:
    templates = _spoken("template", 1)
    assert all(len(sentences) == len(PRI) and all(sentences) for sentences in templates)
    rng = np.random.default_rng(0)
    orders = [rng.permutation(len(templates)) for _ in range(ORDERS)]
    tested = [(group == "native", each) for group in ("native", "learner") for each in _spoken(group, budget)]
    native = np.array([is_native for is_native, _ in tested])
    readings = [
        [
            heard(place, each, [t[place] for t in templates], orders)
            for place, each in enumerate(sentences)
            if each
        ]
        for _, sentences in tested
    ]
    print(f"{len(readings)} readers, {sum(not each for each in readings)} refused")

    def scores(variant: Variant, weights: tuple = PRI, count: int = 10, order: int = 0) -> np.ndarray:
        return np.array([passage_score(each, variant, weights, count, order) for each in readings])

    def eer(values: np.ndarray) -> float:
        return 100 * equal_error_rate(values[native], values[~native])

    systems = {
        "DTW, MIN": (replace(TEMPLATES_ONLY, dtw_share=1), PRI),
        "DTW, MEAN": (replace(TEMPLATES_ONLY, dtw_share=1, fusion="mean"), PRI),
        "EMD, MIN": (replace(TEMPLATES_ONLY, dtw_share=0), PRI),
        "EMD, MEAN": (replace(TEMPLATES_ONLY, dtw_share=0, fusion="mean"), PRI),
        "Both, MIN": (TEMPLATES_ONLY, PRI),
        "Both, MEAN": (replace(TEMPLATES_ONLY, fusion="mean"), PRI),
        "Both, MIN, equal weights": (TEMPLATES_ONLY, EQUAL),
        "Jia's bounds": (replace(TEMPLATES_ONLY, bounds=True), PRI),
    }
    print("| Templates |", " | ".join(map(str, range(1, 11))), "|")
    for name, system in systems.items():
        rates = [
            np.mean([eer(scores(*system, count, order)) for order in range(ORDERS)]) for count in range(1, 11)
        ]
        print(f"| {name} |", " | ".join(f"{rate:.0f}" for rate in rates), "|")
    for name, share in {"Features": 0, "Templates": 1, "Fused": BEST.template_share}.items():
        values = scores(replace(BEST, template_share=share))
        print(f"| {name} | {eer(values):.1f}% | {correlation(values, native):.2f} |")


if __name__ == "__main__":
    main(parser_for(__doc__, budget=True).parse_args().budget)
