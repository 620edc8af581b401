"""Verdicts on initials and finals."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tutor.mandarin.calibration import calibration, setting_of
from tutor.mandarin.hearing.acoustics import softmax
from tutor.mandarin.hearing.embedding import Embeddings
from tutor.mandarin.hearing.listener import Hearing
from tutor.mandarin.judging.sound_advice import sound_advice
from tutor.mandarin.judging.verdicts import SoundVerdict, ToneGrade
from tutor.mandarin.text.confusions import confused_with, regional_forms
from tutor.mandarin.text.spelling import BASES, initial_and_final, is_erhua, without_erhua
from tutor.mandarin.text.syllable import NEUTRAL, Syllable
from tutor.speech.models import bundled_network
from tutor.speech.track import Floats

SOUND_NETWORK = "mandarin/sounds.onnx"
SYLLABLES = sorted(BASES)
# Beforehand, the odds of a syllable that learners don't confuse with the text's, against one that they do.
_UNUSUAL_ODDS = 0.03
_CLEARLY_HEARD = 0.5  # one syllable's share of all that are wrong
# Readings that are as good as the dictionary's.
_ALSO_SAID = {"谁誰": ("shei", "shui"), "这這": ("zhei",), "那哪": ("nei",), "啊": ("ya", "wa", "na")}


def sound_input(embeddings: Embeddings, seconds: Floats) -> Floats:
    """`seconds` are as in `Contours`."""
    lengths = 2 * np.log(seconds[:, 1:] + 0.02) + 4
    return np.hstack([embeddings.reshape(len(seconds), -1), lengths], dtype=np.float32)


@cache
def _masks(bases: tuple[str, ...], initial_only: bool, regional: bool) -> tuple[NDArray[np.bool_], Floats]:
    """Over `SYLLABLES`: which are right, and the odds of each beforehand."""
    forms = {form for base in bases for form in (regional_forms(base) if regional else (base,))}
    initials = {initial_and_final(form)[0] for form in forms} if initial_only else set()
    right = np.array([each in forms or initial_and_final(each)[0] in initials for each in SYLLABLES])
    usual = np.isin(SYLLABLES, [*forms, *(other for base in bases for other in confused_with(base))])
    return right, np.where(usual, 1, _UNUSUAL_ODDS)


def _readings(syllable: Syllable) -> tuple[str, ...]:
    also = (forms for hanzi, forms in _ALSO_SAID.items() if syllable.hanzi and syllable.hanzi in hanzi)
    bases = syllable.base, *(pinyin[:-1] for pinyin in syllable.alternatives), *next(also, ())
    return tuple(map(without_erhua, bases))


def sound_supports(hearing: Hearing, *, regional: bool = False) -> list[tuple[float, str, bool]]:
    """For each syllable said: the chance that it was right, the likeliest other, and if that is clear."""
    features = sound_input(hearing.embeddings, hearing.contours.seconds)
    (logits,) = bundled_network(SOUND_NETWORK).run(None, {"input": features})
    found = []
    for index, own in zip(hearing.said, logits.astype(float), strict=True):
        syllable = hearing.syllables[index]
        # The network knows no erhua, and a neutral tone's vowel is reduced.
        initial_only = is_erhua(syllable.base) or (NEUTRAL in syllable.tones and len(hearing.said) > 1)
        right, odds = _masks(_readings(syllable), initial_only, regional)
        chances = softmax(own + np.log(odds))
        others = chances * ~right
        clear = bool(others.max() > _CLEARLY_HEARD * others.sum())
        found.append((float(chances[right].sum()), SYLLABLES[others.argmax()], clear))
    return found


def with_sounds(grade: ToneGrade, hearing: Hearing, *, regional: bool = False) -> ToneGrade:
    """`regional` also accepts what southern and Taiwan accents merge."""
    bounds, syllables = calibration()[setting_of(len(hearing.syllables))].sounds, list(grade.syllables)
    supports = sound_supports(hearing, regional=regional)
    for index, (support, other, clear) in zip(hearing.said, supports, strict=True):
        wanted = hearing.syllables[index].base
        match verdict := bounds.verdict(support):
            case "wrong":
                sounds = SoundVerdict(verdict, other if clear else None, sound_advice(wanted, other))
            case _:
                sounds = SoundVerdict(verdict, wanted if verdict == "right" else None, None)
        syllables[index] = replace(syllables[index], sounds=sounds)
    return replace(grade, syllables=tuple(syllables))
