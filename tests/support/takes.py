"""Made-up results, for tests of what is done with a result."""

from contextlib import closing

from rig.results import SOUND, noon, tone_result
from tutor.english.judging.scores import Prosody
from tutor.english.result import ReadingResult
from tutor.languages import LANGUAGES
from tutor.learners.store import Store
from tutor.packs.model import Item


def english_result(text, score, completeness=1.0, parts=None):
    prosody = Prosody(score, None, score, completeness, parts, ())
    return ReadingResult(text=text, duration=0.25, prosody=prosody, models=LANGUAGES["en"].models)


def add(store, learner, text, *verdicts, days_ago=0, unaided=False):
    result = tone_result(text, *verdicts)
    return store.add_take(learner, Item(text), result, SOUND, unaided=unaided, when=noon(days_ago))


def save_takes(path, count):
    """For a process of its own: open the store and save takes, as the window does."""
    with closing(Store(path)) as store:
        learner = (store.learners() or [store.add_learner("Ana")])[0].id
        for number in range(count):
            add(store, learner, f"ma{number % 4 + 1}")
