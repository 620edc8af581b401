"""The rating that experts would give a sentence: a linear model of its sound and its timing."""

import numpy as np

from tutor.english.hearing.hearing import SentenceHearing
from tutor.english.judging.delivery import delivery_of
from tutor.english.judging.measures import length_ratios, measure
from tutor.english.judging.norms import natural_pauses, usual_delivery
from tutor.speech.models import model_file, read_arrays
from tutor.speech.track import Floats

EXPERTS_FILE = model_file("english/experts.npz")
BRISK = -0.05  # a faster pace than this earns nothing more
RATED_WORDS = 8  # about the length of the rated sentences; counts in a longer one are scaled down to it


def rating_features(hearing: SentenceHearing) -> Floats:
    """The encoder's summary, then timing."""
    assert hearing.spoken and hearing.sound is not None
    spoken = delivery_of(hearing.spoken)
    measures, words = measure(spoken), hearing.words_read
    ratios = length_ratios(spoken, usual_delivery(spoken.plan))[:, 0]
    weak = np.nan_to_num(ratios)[spoken.plan.stress == 0]
    excess = np.nan_to_num(spoken.pauses - natural_pauses(spoken.plan)).clip(0)
    share = min(1.0, RATED_WORDS / words)
    timing = [
        max(measures.pace, BRISK),
        measures.hesitation,
        measures.rhythm,
        measures.stress,
        np.nanstd(ratios),
        weak.sum() / (len(weak) + 1),
        np.log1p(share * excess.sum() / 0.2),
        np.log1p(share * (excess > 0.1).sum()),
        np.log1p(5 * excess.sum() / np.nansum(spoken.word_lengths)),
        (excess > 0).sum() / (words + 1),
        np.log1p(share * hearing.stray_seconds / 0.2),
        np.log(min(words, RATED_WORDS)),
    ]
    return np.concatenate([hearing.sound, np.array(timing)])


def expert_rating(hearing: SentenceHearing) -> float:
    """Out of ten."""
    model = read_arrays(EXPERTS_FILE)
    return float(rating_features(hearing) @ model["weights"] + model["intercept"])
