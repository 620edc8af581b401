"""Which initials and finals a learner gets wrong. Disputed takes and doubtful verdicts are left out."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from tutor.learners.sound_marks import read_sound_marks
from tutor.learners.store import Store
from tutor.mandarin.text.contrasts import Contrast
from tutor.mandarin.text.spelling import initial_and_final

_PRIOR_TRIES = 5  # counted as right, so that one slip on a rare sound doesn't head the list


@dataclass(frozen=True)
class WeakSound:
    contrast: Contrast
    wrong: int
    tries: int  # syllables with the wanted sound
    items: frozenset[str]  # the keys of those in which it went wrong


@dataclass(frozen=True)
class SoundProgress:
    right: int  # syllables
    wrong: int
    weak: tuple[WeakSound, ...]  # the weakest first


def sound_progress(
    store: Store, learner: int, since: date = date.min, models: str | None = None
) -> SoundProgress:
    """With `models`, only the takes that those judged count."""
    verdicts: Counter[str] = Counter()
    syllables: Counter[str] = Counter()
    faults: Counter[Contrast] = Counter()
    items: defaultdict[Contrast, set[str]] = defaultdict(set)
    for key, marks, takes in store.database.rows(
        """SELECT item, sounds, count(*) FROM takes
           WHERE learner = ? AND lang = 'zh' AND day >= ? AND NOT disputed AND models = coalesce(?, models)
           AND sounds != '' GROUP BY item, sounds""",
        *(learner, since.toordinal(), models),
    ):
        for mark in read_sound_marks(marks):
            verdicts[mark.verdict] += takes
            syllables[mark.wanted] += takes * (mark.verdict != "unsure")
            if mark.fault:
                faults[mark.fault] += takes
                items[mark.fault].add(key)
    tries: Counter[tuple[str, str]] = Counter()
    for base, count in syllables.items():
        tries.update(dict.fromkeys(zip(("initial", "final"), initial_and_final(base), strict=True), count))
    weak = (
        WeakSound(fault, wrong, max(wrong, tries[fault.part, fault.wanted]), frozenset(items[fault]))
        for fault, wrong in faults.items()
    )
    ranked = sorted(weak, key=lambda each: (-each.wrong / (each.tries + _PRIOR_TRIES), each.contrast))
    return SoundProgress(verdicts["right"], verdicts["wrong"], tuple(ranked))
