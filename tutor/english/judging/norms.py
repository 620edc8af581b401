"""How native readers usually deliver a text that none of them has read: linear models of its syllables."""

from functools import lru_cache

import numpy as np

from tutor.english.judging.delivery import Delivery, centred
from tutor.english.text.lexicon import CONJUNCTIONS, LEANING_WORDS, PREPOSITIONS
from tutor.english.text.plan import Plan
from tutor.speech.models import model_file, read_arrays
from tutor.speech.track import Floats

NORMS_FILE = model_file("english/norms.npz")
USUAL_SPREAD = 6.0  # semitones

# The longest natural pause, in seconds.
AT_PUNCTUATION, BEFORE_CLAUSE, BEFORE_PREPOSITION, INSIDE_PHRASE = 0.9, 0.55, 0.25, 0.1


def syllable_features(plan: Plan) -> Floats:
    return np.hstack([plan.place, plan.sounds])


def natural_pauses(plan: Plan) -> Floats:
    """The longest pause that the text allows after each word."""
    words = plan.words
    longest = np.full(len(words), INSIDE_PHRASE)
    for place, word in enumerate(words[:-1]):
        following = words[place + 1].plain
        if word.before_break:
            longest[place] = AT_PUNCTUATION
        elif 0 < place < len(words) - 2 and word.plain not in LEANING_WORDS:
            if following in CONJUNCTIONS:
                longest[place] = BEFORE_CLAUSE
            elif following in PREPOSITIONS:
                longest[place] = BEFORE_PREPOSITION
    return longest


@lru_cache(maxsize=512)
def usual_delivery(plan: Plan) -> Delivery:
    weights, features = read_arrays(NORMS_FILE), syllable_features(plan)
    tones = plan.place @ weights["tones"] * USUAL_SPREAD
    accents = plan.place @ weights["accents"]
    lengths, loudness = features @ weights["lengths"], features @ weights["loudness"]
    return Delivery(
        plan, lengths, loudness, tones, accents, np.zeros(len(plan.words)), USUAL_SPREAD, np.nan, np.nan
    )


def melody_cues(delivery: Delivery) -> Floats:
    """Sums that all change sign when the melody is turned upside down, and that don't depend on its range."""
    known = np.isfinite(delivery.tones).all(axis=1)
    if known.sum() < 2:
        return np.zeros(2 * delivery.plan.place.shape[1] + 2)
    place = delivery.plan.place[known]
    tones = centred(delivery.tones[known].ravel()).reshape(-1, 2)
    tones /= np.hypot(tones.std(), 0.5)
    levels, slopes = tones.mean(axis=1), tones[:, 1] - tones[:, 0]
    skews = [np.tanh(levels / 2) ** 3, np.tanh(np.diff(levels) / 2) ** 3]
    return np.concatenate([levels @ place, slopes @ place, [3 * skew.sum() for skew in skews]]) / np.sqrt(
        known.sum()
    )


def melody_odds(delivery: Delivery) -> float:
    """The log odds that a native reader would use this melody, not its mirror image."""
    return float(melody_cues(delivery) @ read_arrays(NORMS_FILE)["melody"])
