"""Made-up results, for tests of what is done with a result."""

from contextlib import closing
from datetime import date, datetime, time, timedelta

import numpy as np

from tutor.english.judging.scores import Prosody
from tutor.english.result import ReadingResult
from tutor.languages import LANGUAGES
from tutor.learners.store import Store
from tutor.mandarin.judging.verdicts import SyllableVerdict
from tutor.mandarin.result import ToneResult
from tutor.mandarin.text.reader import read_text
from tutor.packs.model import Item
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


def english_result(text, score, completeness=1.0, parts=None):
    prosody = Prosody(score, None, score, completeness, parts, ())
    return ReadingResult(text=text, duration=0.25, prosody=prosody, models=LANGUAGES["en"].models)


def noon(days_ago):
    return datetime.combine(date.today() - timedelta(days_ago), time(12)).timestamp()


def add(store, learner, text, *verdicts, days_ago=0, unaided=False):
    result = tone_result(text, *verdicts)
    return store.add_take(learner, Item(text), result, SOUND, unaided=unaided, when=noon(days_ago))


def save_takes(path, count, receipts):
    """For a process of its own: open the store and save takes, as the window does."""
    with closing(Store(path)) as store:
        learner = (store.learners() or [store.add_learner("Ana")])[0].id
        for number in range(count):
            take = add(store, learner, f"ma{number % 4 + 1}")
            if receipts:
                receipts.send(take)
