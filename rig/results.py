"""Made-up results and dates, for a learner's history."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import get_args

import numpy as np

from tutor.languages import LANGUAGES
from tutor.mandarin.judging.sound_advice import sound_advice
from tutor.mandarin.judging.verdicts import SoundVerdict, SyllableVerdict, ToneEvidence
from tutor.mandarin.result import ToneResult
from tutor.mandarin.text.reader import read_text
from tutor.speech.profile import VoiceProfile
from tutor.speech.verdicts import Strictness

SOUND = np.random.default_rng(0).uniform(-0.5, 0.5, 4000).astype(np.float32)
PROFILE = VoiceProfile().with_speech(np.linspace(150, 260, 300))


def tone_result(text, *verdicts):
    """Syllables past the given verdicts are right."""
    syllables = read_text(text)
    padded = [*verdicts, *["right"] * (len(syllables) - len(verdicts))]
    graded = tuple(
        SyllableVerdict(each, each.tones, each.tones[0], verdict, 0.9, 0.0, 0.2, None, 0.5)
        for each, verdict in zip(syllables, padded, strict=True)
    )
    return ToneResult(
        text=text, duration=0.25, profile=PROFILE, syllables=graded, models=LANGUAGES["zh"].models
    )


def with_sounds(result, *heard):
    """`heard` has a toneless syllable, or "?" for doubt, for each of the first. The rest are right."""

    def judged(base, said):
        if said == "?":
            return SoundVerdict("unsure", None, None)
        if said == base:
            return SoundVerdict("right", base, None)
        return SoundVerdict("wrong", said, sound_advice(base, said))

    bases = [each.syllable.base for each in result.syllables]
    syllables = tuple(
        replace(each, sounds=judged(base, said))
        for each, base, said in zip(result.syllables, bases, [*heard, *bases[len(heard) :]], strict=True)
    )
    return replace(result, syllables=syllables)


def with_tip(result, place, tip):
    syllables = list(result.syllables)
    verdicts = dict.fromkeys(get_args(Strictness), syllables[place].verdict)
    syllables[place] = replace(syllables[place], evidence=ToneEvidence((), 0.5, verdicts, tip=tip))
    return replace(result, syllables=tuple(syllables))


def noon(days_ago):
    return datetime.combine(date.today() - timedelta(days_ago), time(12)).timestamp()
