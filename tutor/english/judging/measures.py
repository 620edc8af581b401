"""How a delivery differs from good ones. Each measure has one cause, and is anchored at syllables."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.english.judging.delivery import Delivery, centred
from tutor.english.judging.norms import melody_odds, natural_pauses, usual_delivery
from tutor.speech.track import Floats

# How much good readers differ where nothing more is known, in log seconds.
USUAL_SCATTER = 0.22


@dataclass(frozen=True)
class Measures:
    # From pitch.
    spread: float  # semitones
    odds: float  # see `melody_odds`
    shape: float  # correlation with the good readings' melody
    accents: float  # correlation with their Fujisaki accent commands
    # From loudness.
    stress: float  # concordance of the syllables' loudness, at most 1
    # From the syllables' shares of the time.
    rhythm: float  # root mean square of the log ratios
    # From the clock.
    pace: float  # log of the time in words over the usual time
    hesitation: float  # for each word, about 1 for a third of a second of needless pause


def average(arrays: Sequence[Floats]) -> Floats:
    """Entry by entry, leaving out NaN."""
    stack = np.array(arrays)
    known = np.isfinite(stack)
    totals, counts = np.where(known, stack, 0).sum(axis=0), known.sum(axis=0)
    return np.where(counts > 0, totals / np.maximum(counts, 1), np.nan)


def agreement(own: Floats, other: Floats, *, same_scale: bool = False, doubt: float = 0.0) -> float:
    """Correlation over the entries that both have, or with `same_scale` concordance. `doubt` shrinks it."""
    known = np.isfinite(own + other)
    own, other = centred(own[known]), centred(other[known])
    power = (own @ own + other @ other) / 2 if same_scale else np.sqrt((own @ own) * (other @ other))
    return float(own @ other / (power + doubt + 1e-9))


def length_ratios(spoken: Delivery, good: Delivery) -> Floats:
    """Log ratios of the syllables and vowels, once the tempo is taken out."""
    return centred(spoken.lengths - good.lengths)


def pace_against(spoken: Delivery, good: Delivery) -> float:
    known = np.isfinite(spoken.lengths[:, 0] + good.lengths[:, 0])
    own, theirs = (np.exp(each.lengths[known, 0]).sum() for each in (spoken, good))
    return float(np.log(own / theirs)) if known.any() else 0.0


def allowed_pauses(spoken: Delivery, templates: Sequence[Delivery]) -> Floats:
    return np.fmax.reduce([natural_pauses(spoken.plan), *(each.pauses for each in templates)])


def scaled_tones(delivery: Delivery) -> Floats:
    return centred(delivery.tones.ravel()) / np.fmax(delivery.spread, 2.0)


def measure(spoken: Delivery, templates: Sequence[Delivery] = ()) -> Measures:
    """Against the templates and the usual delivery, which counts as one more; or against that alone."""
    usual = usual_delivery(spoken.plan)
    good = [usual, *templates]
    ratios = np.array([length_ratios(spoken, each) for each in good])
    gap = average(list(ratios))
    # A syllable on which good readers disagree says less about the rhythm.
    scatter = (np.nansum((ratios - gap) ** 2, axis=0) + 3 * USUAL_SCATTER**2) / (len(templates) + 3)
    known = np.isfinite(gap)
    tones = scaled_tones(spoken)
    shape = agreement(tones, average([scaled_tones(each) for each in good]), doubt=0.05)
    closest = max(agreement(tones, scaled_tones(each), doubt=0.05) for each in templates or good)
    excess = np.nan_to_num(spoken.pauses - allowed_pauses(spoken, templates)).clip(0)
    return Measures(
        spread=spoken.spread,
        odds=melody_odds(spoken),
        shape=(2 * shape + closest) / 3,
        accents=agreement(spoken.accents, average([each.accents for each in good]), doubt=1.0),
        stress=agreement(
            spoken.loudness, average([centred(each.loudness) for each in good]), same_scale=True, doubt=4.0
        ),
        rhythm=float(np.sqrt(np.average(gap[known].clip(-0.9, 0.9) ** 2, weights=1 / scatter[known]))),
        pace=float(np.mean([pace_against(spoken, each) for each in good])),
        hesitation=float(np.log1p(excess / 0.2).sum() / (np.isfinite(spoken.pauses).sum() + 2)),
    )


def nearest_of(spoken: Delivery, templates: Sequence[Delivery]) -> int:
    """The template that is most like the reading in melody and rhythm."""

    def likeness(template: Delivery) -> float:
        rhythm = np.sqrt(np.mean(np.nan_to_num(length_ratios(spoken, template)) ** 2))
        return agreement(scaled_tones(spoken), scaled_tones(template)) - 2 * float(rhythm)

    return int(np.argmax([likeness(template) for template in templates]))
