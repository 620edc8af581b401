"""Made-up results and dates, for a learner's history."""

from datetime import date, datetime, time, timedelta

import numpy as np

from tutor.languages import LANGUAGES
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.result import ToneResult
from tutor.mandarin.text.reader import read_text
from tutor.speech.profile import VoiceProfile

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


def noon(days_ago):
    return datetime.combine(date.today() - timedelta(days_ago), time(12)).timestamp()
